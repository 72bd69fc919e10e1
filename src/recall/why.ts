import type { MemoryRecord } from "../store/records.ts";
import type { HYBRID_FEATURES } from "./features.ts";
import { type Assessment, FEATURE_NAMES, type Judge, type Mode } from "./rank.ts";
import type { Reason } from "./types.ts";

/** The features that each reason stands for. */
const FEATURES_OF: Partial<Record<Reason, (keyof typeof HYBRID_FEATURES)[]>> = {
  words: [
    "words",
    "window",
    "coverage",
    "windowCoverage",
    "bestPart",
    "rarest",
    "complement",
    "introduces",
    "phrase",
    "density",
  ],
  meaning: ["meaning", "cosine", "wholeMeaning"],
  neighbours: [
    "previousWords",
    "nextWords",
    "answersWords",
    "previousMeaning",
    "nextMeaning",
    "answersMeaning",
    "nearby",
  ],
  conversation: ["threadWords", "threadFirstHand", "threadCoverage", "threadBest", "threadMass", "threadMeaning"],
  date: ["date"],
  speaker: ["namedSpeaker", "otherSpeaker"],
  latest: ["latest"],
  first_hand: ["reply", "aboutSelf", "selfAsked", "liking", "constraint", "rule", "stanceAsked"],
};

const MAX_REASONS = 3;
/** What a reason must add to the ranker's score to be worth naming. */
const MIN_GAIN = 0.3;

/** How far the score would fall without each reason's features, for those that matter, strongest first. */
function strongest(rows: Float32Array, row: number, mode: Mode, judge: Judge): Reason[] {
  const names = FEATURE_NAMES[mode].ranker;
  const own = rows.slice(row * names.length, (row + 1) * names.length);
  const scoreOf = (rankerRows: Float32Array): number => judge.scores({ rankerRows })[0] ?? 0;
  const gains = Object.entries(FEATURES_OF).map(([reason, features]: [string, string[]]) => {
    // Against no match at all, since the candidates of a small memory are no fair sample.
    const without = own.map((value, column) => {
      const name = names[column] ?? "";
      return !features.includes(name) ? value : name === "reply" ? 1 : 0;
    });
    // Words that it lacks itself count for it only through the messages around it.
    const borrowed = reason === "words" && own[names.indexOf("words")] === 0;
    return { reason: borrowed ? "neighbours" : (reason as Reason), gain: scoreOf(own) - scoreOf(without) };
  });
  return gains
    .filter(({ gain }) => gain >= MIN_GAIN)
    .sort((a, b) => b.gain - a.gain)
    .map(({ reason }) => reason);
}

/** Holds numbers only, so that keeping it keeps no forgotten text. */
const lazily =
  (first: Reason[], ...rest: Parameters<typeof strongest>) =>
  (): Reason[] =>
    [...new Set([...first, ...strongest(...rest)])].slice(0, MAX_REASONS);

const replaces = (): Reason[] => ["replaces"];

export type Explain = (record: MemoryRecord) => () => Reason[];

/** A way to ask later why a record ranked where it did. One that was no candidate came along as a replacement. */
export function explainer({ evidence, rankerRows, mode }: Assessment, judge: Judge): Explain {
  const records = evidence.map(({ entry }) => entry.record);
  return (record) => {
    const row = records.indexOf(record);
    return row < 0 ? replaces : lazily(record.kind === "note" ? ["note"] : [], rankerRows, row, mode, judge);
  };
}
