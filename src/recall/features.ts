import type { Pool } from "./candidates.ts";
import type { Entry } from "./corpus.ts";
import { closeness } from "./dates.ts";
import type { Evidence } from "./evidence.ts";
import type { Query } from "./query.ts";
import { TRAIT_SHIFT, traitCount } from "./traits.ts";

/** What a candidate is measured against. */
interface Field {
  query: Query;
  leader: Evidence;
  /** The best among the candidates; never zero. */
  best: Record<"words" | "window" | "coverage" | "meaning" | "threadWords" | "threadFirstHand" | "threadMass", number>;
}

type Feature = (evidence: Evidence, field: Field) => number;

const trait = (entry: Entry | undefined, shift: number): number => (entry ? traitCount(entry.traits, shift) : 0);
const some = (entry: Entry, shift: number): number => Math.min(trait(entry, shift), 2) / 2;
const speakerOf = ({ record }: Entry): string => (record.kind === "message" && (record.name ?? record.role)) || "";
const isNamed = (entry: Entry, { speakers }: Query): boolean => speakers.size > 0 && speakers.has(speakerOf(entry));

/** Each feature runs from about 0 to 1. These need no vectors. */
export const WORD_FEATURES = {
  words: (e, { best }) => e.words / best.words,
  window: (e, { best }) => e.window / best.window,
  coverage: (e) => e.coverage,
  windowCoverage: (e) => e.windowCoverage,
  bestCoverage: (_, { best }) => best.coverage,
  bestPart: (e) => e.bestPart,
  rarest: (e) => e.rarest,
  complement: (e, { best }) => e.complement / best.words,
  introduces: (e, { best }) => e.introduces / best.words,
  previousWords: (e, { best }) => Math.min(1, e.previousWords / best.words),
  nextWords: (e, { best }) => Math.min(1, e.nextWords / best.words),
  answersWords: (e, { best }) =>
    trait(e.previous, TRAIT_SHIFT.question) ? Math.min(1, e.previousWords / best.words) : 0,
  threadWords: (e, { best }) => e.thread.words / best.threadWords,
  threadFirstHand: (e, { best }) => e.thread.firstHandWords / best.threadFirstHand,
  threadBest: (e) => e.thread.rough,
  threadMass: (e, { best }) => e.thread.mass / best.threadMass,
  bestOfThread: (e) => Number(e.rough === e.thread.rough),
  nearLeader: (e, { leader }) =>
    e.thread === leader.thread ? 1 / (1 + Math.abs(e.entry.position - leader.entry.position) / 3) : 0,
  date: (e, { query }) => closeness(query.periods, e.entry.record.at),
  namedSpeaker: (e, { query }) => Number(isNamed(e.entry, query)),
  otherSpeaker: (e, { query }) =>
    Number(query.speakers.size > 0 && e.entry.record.kind === "message" && !isNamed(e.entry, query)),
  reply: (e, { query }) => Number(!e.entry.firstHand && !query.intents.reply),
  length: (e) => Math.min(1, Math.log1p(e.entry.length) / 5),
  opening: (e) => 1 / (1 + e.entry.position / 2),
  asks: (e) => trait(e.entry, TRAIT_SHIFT.question) / 3,
  answers: (e) => Number(trait(e.previous, TRAIT_SHIFT.question) > 0),
  aboutSelf: (e) => Math.min(1, trait(e.entry, TRAIT_SHIFT.self) / 4),
  aboutAddressee: (e) => some(e.entry, TRAIT_SHIFT.addressee),
  event: (e) => some(e.entry, TRAIT_SHIFT.event),
  time: (e) => some(e.entry, TRAIT_SHIFT.time),
  timeAsked: (e, { query }) => (query.intents.time ? some(e.entry, TRAIT_SHIFT.time) : 0),
  amountAsked: (e, { query }) => (query.intents.amount ? some(e.entry, TRAIT_SHIFT.amount) : 0),
  stanceAsked: (e, { query }) => (query.intents.advice ? Math.min(1, trait(e.entry, TRAIT_SHIFT.stance)) : 0),
} satisfies Record<string, Feature>;

export const HYBRID_FEATURES = {
  ...WORD_FEATURES,
  meaning: (e, { best }) => e.meaning / best.meaning,
  wholeMeaning: (e, { best }) => e.wholeMeaning / best.meaning,
  bestMeaning: (_, { best }) => best.meaning,
  previousMeaning: (e, { best }) => e.previousMeaning / best.meaning,
  nextMeaning: (e, { best }) => e.nextMeaning / best.meaning,
  answersMeaning: (e, { best }) => (trait(e.previous, TRAIT_SHIFT.question) ? e.previousMeaning / best.meaning : 0),
  threadMeaning: (e, { best }) => e.thread.meaning / best.meaning,
} satisfies Record<string, Feature>;

/** One row of features for each candidate, in the order of the table that the pool calls for. */
export function featuresOf(pool: Pool, all: Evidence[]): Float32Array {
  const features: Feature[] = Object.values(pool.meaning ? HYBRID_FEATURES : WORD_FEATURES);
  const rows = new Float32Array(all.length * features.length);
  const leader = all[0];
  if (!leader) return rows;
  const most = (measure: (evidence: Evidence) => number, least = 1e-6): number =>
    all.reduce((best, evidence) => Math.max(best, measure(evidence)), least);
  const best = {
    words: most((e) => e.words),
    window: most((e) => e.window),
    coverage: most((e) => e.coverage),
    meaning: most((e) => e.meaning, 0.2),
    threadWords: most((e) => e.thread.words),
    threadFirstHand: most((e) => e.thread.firstHandWords),
    threadMass: most((e) => e.thread.mass),
  };
  const field = { query: pool.query, leader, best };
  features.forEach((feature, column) => {
    for (let row = 0; row < all.length; row++)
      rows[row * features.length + column] = feature(all[row] as Evidence, field);
  });
  return rows;
}
