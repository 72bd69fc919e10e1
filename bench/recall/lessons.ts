// What each of recall's three networks is taught by a trial.
import { networkOf, type Weights } from "../../src/recall/rank/network.ts";
import { FEATURE_NAMES, finalistNames, type Judge, type Mode, order } from "../../src/recall/rank/rank.ts";
import { type MemoryRecord, sourcesOf } from "../../src/store/records.ts";
import { holds } from "../lives/lives.ts";
import { type Lesson, train } from "./train.ts";
import { isOnTopic, type Trial } from "./trials.ts";

/** The roughly best candidates are all shown to the ranker, and of the rest one in `SAMPLED` stands for that many. */
const HARD_CANDIDATES = 40;
const SAMPLED = 3;
/** The gate should open when one of this many meets a need. */
const GATE_CANDIDATES = 6;

/** What counts for other than 1. Drills are few, and each is the only one to teach its case. */
const WEIGHT = { drill: 2, variant: 0.6, onTopicMiss: 0.5, silentForRanker: 0.5, silentForGate: 1, missForGate: 0.1 };

const weightOf = ({ life }: Trial): number => (life.genre === "drill" ? WEIGHT.drill : 1);

const isFromTopic = (record: MemoryRecord, trial: Trial): boolean =>
  isOnTopic(sourcesOf(record)[0]?.conversation, trial);

/** None when the prompt has needs that no candidate meets. */
function rankerLessons(trial: Trial): Lesson[] {
  const { evidence, rows: all } = trial.assessment;
  const columns = all.length / evidence.length;
  const kept = evidence
    .map(({ entry: { record } }, place) => {
      const onTopic = isFromTopic(record, trial);
      return { place, onTopic, meets: trial.prompt.needs.map((need) => onTopic && holds(record.text, need)) };
    })
    .filter(({ place, meets }) => place < HARD_CANDIDATES || place % SAMPLED === 0 || meets.includes(true));
  const needs = trial.prompt.needs
    .map((_, need) => kept.flatMap(({ meets }, row) => (meets[need] ? row : [])))
    .filter(({ length }) => length > 0);
  if (needs.length === 0 && trial.prompt.needs.length > 0) return [];
  const rows = new Float32Array(kept.length * columns);
  for (const [row, { place }] of kept.entries())
    rows.set(all.subarray(place * columns, (place + 1) * columns), row * columns);
  const costs = kept.map(({ place, onTopic, meets }) =>
    meets.includes(true) ? 0 : (onTopic ? WEIGHT.onTopicMiss : 1) * (place < HARD_CANDIDATES ? 1 : SAMPLED),
  );
  const weight =
    (trial.variant === "whole" ? 1 : WEIGHT.variant) * (needs.length === 0 ? WEIGHT.silentForRanker : weightOf(trial));
  return [{ rows, needs, costs, weight }];
}

/** With one row, the loss is that of logistic regression. */
const yesOrNo = (rows: Float32Array, isYes: boolean, weight: number): Lesson => ({
  rows,
  needs: isYes ? [[0]] : [],
  costs: [Number(!isYes)],
  weight,
});

export function fitJudge(mode: Mode, all: Trial[]): Judge<Weights> {
  const trials = all.filter(({ assessment }) => assessment.mode === mode && assessment.evidence.length > 0);
  const ranker = train(FEATURE_NAMES[mode], trials.flatMap(rankerLessons));
  const network = networkOf(ranker, FEATURE_NAMES[mode]);
  const [gate, topic]: [Lesson[], Lesson[]] = [[], []];
  for (const trial of trials) {
    const { ranked, finalists } = order(trial.assessment, network);
    const records = ranked.map(({ evidence }) => evidence.entry.record);
    const { needs } = trial.prompt;
    const isMet = needs.some((need) => records.slice(0, GATE_CANDIDATES).some(({ text }) => holds(text, need)));
    const weight = isMet ? weightOf(trial) : needs.length === 0 ? WEIGHT.silentForGate : WEIGHT.missForGate;
    gate.push(yesOrNo(finalists[0] as Float32Array, isMet, weight));
    if (needs.length === 0 || !["whole", "small", "notes"].includes(trial.variant)) continue;
    for (const [place, record] of records.slice(0, finalists.length).entries()) {
      topic.push(yesOrNo(finalists[place] as Float32Array, isFromTopic(record, trial), 1));
    }
  }
  return {
    ranker,
    gate: train(finalistNames(mode), gate, { hidden: 8, epochs: 25, decay: 0.002 }),
    topic: train(finalistNames(mode), topic, { hidden: 8, epochs: 4, decay: 0.0005 }),
  };
}
