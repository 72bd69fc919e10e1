import type { Weights } from "../../src/recall/network.ts";
import { FEATURE_NAMES, type Mode, type ModeWeights } from "../../src/recall/rank.ts";
import { type Example, logisticLoss, rankingLoss, train } from "./train.ts";
import type { Kind, Trial } from "./trials.ts";

/** How much each kind of question counts in fitting the ranker. Any other counts 1. */
const RANKER_SHARES: Partial<Record<Kind, number>> = {
  lookups: 0.4,
  everyday: 0.4,
  prefeval: 0.6,
  beam: 1.3,
  memdaily: 1.3,
};
/** Words alone take a larger network, since it must make up for meaning by the shape of the matches. */
const RANKER_SHAPES = {
  hybrid: { hiddenUnits: 16, epochs: 20, decay: 0.002 },
  words: { hiddenUnits: 24, epochs: 25, decay: 0.0005 },
};
/** The same for the gate. A missed constraint costs most, and is the hardest to tell from an unrelated prompt. */
const GATE_SHARES: Partial<Record<Kind, number>> = {
  prefeval: 2,
  everyday: 1.5,
  unrelated: 2.5,
  offTopic: 2,
  unanswered: 1,
};
/** The ranker is shown this many of the roughly best candidates, those that are sought, and a sample of the rest. */
const HARD_CANDIDATES = 50;

export const isSilent = ({ kind }: Trial): boolean => ["unrelated", "offTopic", "unanswered"].includes(kind);

/** Weighs trials so that a group with four times as many counts twice as much. */
function balanced(trials: Trial[], groupOf: (trial: Trial) => string): (trial: Trial) => number {
  const sizes = new Map<string, number>();
  for (const trial of trials) sizes.set(groupOf(trial), (sizes.get(groupOf(trial)) ?? 0) + 1);
  return (trial) => 1 / Math.sqrt(sizes.get(groupOf(trial)) ?? 1);
}

export function fitRanker(mode: Mode, all: Trial[]): Weights {
  const names = FEATURE_NAMES[mode].ranker;
  const trials = all.filter((trial) => !isSilent(trial) && (trial.whole || trial.kind === "everyday"));
  const weightOf = balanced(trials, ({ kind }) => kind);
  const examples = trials.map((trial): Example => {
    const { evidence, rankerRows } = trial.assessment;
    const labels = evidence.map(({ entry }) => trial.question.evidence.includes(entry.record.id));
    const kept = [...labels.keys()].filter((row) => row < HARD_CANDIDATES || row % 4 === 0 || labels[row]);
    const rows = new Float32Array(kept.length * names.length);
    for (const [at, row] of kept.entries()) {
      rows.set(rankerRows.subarray(row * names.length, (row + 1) * names.length), at * names.length);
    }
    const weight = weightOf(trial) * (RANKER_SHARES[trial.kind] ?? 1);
    return { rows, labels: kept.map((row) => labels[row] === true), weight };
  });
  const answerable = examples.filter(({ labels }) => labels.includes(true));
  return train(answerable, { names, loss: rankingLoss, ...RANKER_SHAPES[mode] });
}

export function fitGate(mode: Mode, all: Trial[]): Weights {
  const names = FEATURE_NAMES[mode].gate;
  // A question whose answer is not among its candidates gains nothing from an open gate.
  const trials = all.filter((trial) => {
    const { evidence } = trial.assessment;
    return evidence.some(({ entry }) => isSilent(trial) || trial.question.evidence.includes(entry.record.id));
  });
  const weightOf = balanced(trials, ({ kind, whole }) => `${kind} ${whole}`);
  const examples = trials.map(
    (trial): Example => ({
      rows: trial.assessment.gateRow as Float32Array,
      labels: [!isSilent(trial)],
      weight: weightOf(trial) * (GATE_SHARES[trial.kind] ?? 1),
    }),
  );
  return train(examples, { names, loss: logisticLoss, hiddenUnits: 12, epochs: 20, decay: 0.0002 });
}

export function fit(mode: Mode, trials: Trial[]): ModeWeights {
  const own = trials.filter(({ assessment }) => assessment.mode === mode);
  return { ranker: fitRanker(mode, own), gate: fitGate(mode, own) };
}
