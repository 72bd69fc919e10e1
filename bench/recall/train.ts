// Fits a small network by Adam, so that the rows that are sought beat the others.
import type { Weights } from "../../src/recall/rank/network.ts";
import { Random } from "./random.ts";

/** The number of hidden units and of passes, and how strongly weights are drawn to zero. */
export const FIT = { hidden: 16, epochs: 10, decay: 0.001 };
const BATCH = 32;
const LEARNING_RATE = 0.02;
const DIGITS = 3;

/** One prompt's candidates. */
export interface Lesson {
  rows: Float32Array;
  /** For each need, the rows that meet it. With none, the right answer is that nothing is needed. */
  needs: number[][];
  /** How much it counts against the ranker to favour each row: nothing if it meets a need. */
  costs: number[];
  weight: number;
}

/** The gradient of a softmax loss with respect to each score. The answer that nothing is needed scores zero. */
function slopesOf(scores: Float64Array, { needs, costs }: Lesson): Float64Array {
  const odds = scores.map((score) => Math.exp(Math.min(score, 40)));
  const wrong = odds.reduce((sum, each, row) => sum + each * (costs[row] ?? 0), 1);
  const slopes = new Float64Array(scores.length);
  let pull = needs.length === 0 ? 1 / wrong : 0;
  for (const rows of needs) {
    const right = rows.reduce((sum, row) => sum + (odds[row] ?? 0), 1e-12);
    const share = 1 / Math.sqrt(needs.length);
    pull += share / (right + wrong);
    for (const row of rows)
      slopes[row] = (slopes[row] ?? 0) - (share * (odds[row] ?? 0) * wrong) / (right * (right + wrong));
  }
  return slopes.map((slope, row) => slope + pull * (odds[row] ?? 0) * (costs[row] ?? 0));
}

/** The result depends only on the arguments. */
export function train(names: string[], lessons: Lesson[], { hidden, epochs, decay: penalty } = FIT): Weights {
  const random = new Random(1);
  // A line for the direct weights and for each hidden unit: a weight for each feature, the bias, and the unit's output.
  const [units, width] = [hidden + 1, names.length + 2];
  const weights = Float64Array.from({ length: units * width }, (_, at) =>
    at < width ? 0 : 0.5 * (random.next() - 0.5),
  );
  const [gradient, mean, variance] = [0, 1, 2].map(() => new Float64Array(weights.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  const steps = epochs * Math.ceil(lessons.length / BATCH);
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = random.shuffled(lessons);
    for (let start = 0; start < order.length; start += BATCH) {
      gradient.fill(0);
      for (const lesson of order.slice(start, start + BATCH)) addGradient(gradient, weights, width, lesson);
      const rate = LEARNING_RATE * (1 - step++ / steps);
      for (let at = 0; at < weights.length; at++) {
        const decay = at % width === names.length ? 0 : at < width ? penalty / 3 : penalty;
        const slope = (gradient[at] ?? 0) / BATCH + (weights[at] ?? 0) * decay;
        const first = 0.9 * (mean[at] ?? 0) + 0.1 * slope;
        const second = 0.99 * (variance[at] ?? 0) + 0.01 * slope * slope;
        mean[at] = first;
        variance[at] = second;
        weights[at] = (weights[at] ?? 0) - (rate * first) / (Math.sqrt(second) + 1e-8);
      }
    }
  }
  // Decay leaves some hidden units with no say, and each would cost time in every search.
  const kept = [...Array(units).keys()].filter(
    (unit) => unit === 0 || Math.abs(weights[(unit + 1) * width - 1] ?? 0) > 0.05,
  );
  const column = (at: number): number[] => kept.map((unit) => Number(weights[unit * width + at]?.toFixed(DIGITS)) || 0);
  return {
    features: Object.fromEntries(names.map((name, at) => [name, column(at)])),
    bias: column(width - 2),
    output: column(width - 1).slice(1),
  };
}

function addGradient(gradient: Float64Array, weights: Float64Array, width: number, lesson: Lesson): void {
  const { rows, costs, weight } = lesson;
  const [columns, units] = [width - 2, weights.length / width];
  const sums = new Float64Array(costs.length * units);
  const scores = new Float64Array(costs.length);
  for (let row = 0; row < costs.length; row++) {
    for (let unit = 0; unit < units; unit++) {
      const line = unit * width;
      let sum = weights[line + columns] as number;
      for (let i = 0; i < columns; i++) sum += (weights[line + i] as number) * (rows[row * columns + i] as number);
      sums[row * units + unit] = sum;
      scores[row] = (scores[row] ?? 0) + (unit === 0 ? sum : Math.max(0, sum) * (weights[line + columns + 1] ?? 0));
    }
  }
  for (const [row, slope] of slopesOf(scores, lesson).entries()) {
    if (Math.abs(slope) < 1e-4) continue;
    for (let unit = 0; unit < units; unit++) {
      const [line, sum] = [unit * width, sums[row * units + unit] ?? 0];
      if (unit > 0 && sum <= 0) continue;
      const factor = weight * slope * (unit === 0 ? 1 : (weights[line + columns + 1] ?? 0));
      for (let i = 0; i < columns; i++) (gradient[line + i] as number) += factor * (rows[row * columns + i] as number);
      (gradient[line + columns] as number) += factor;
      if (unit > 0) (gradient[line + columns + 1] as number) += weight * slope * sum;
    }
  }
}
