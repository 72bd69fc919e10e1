import type { Weights } from "../../src/recall/network.ts";
import { Random } from "./random.ts";

/** Rows of features that are scored together, such as the candidates of one question. */
export interface Example {
  rows: Float32Array;
  /** Whether each row is one that is sought. */
  labels: boolean[];
  weight: number;
}

/** Turns the scores of an example's rows into the loss's gradient with respect to each, in place. */
export type Loss = (scores: Float64Array, labels: boolean[]) => void;

/** Each sought row should beat all the rows that are not sought. */
export const rankingLoss: Loss = (scores, labels) => {
  const top = Math.max(...scores);
  const sought = labels.filter(Boolean).length;
  let others = 1e-12;
  scores.forEach((score, row) => {
    scores[row] = Math.exp(score - top);
    if (!labels[row]) others += scores[row];
  });
  let pull = 0;
  scores.forEach((odds, row) => {
    if (labels[row]) pull += 1 / (odds + others);
  });
  scores.forEach((odds, row) => {
    scores[row] = (labels[row] ? -others / (odds + others) : odds * pull) / sought;
  });
};

export const logisticLoss: Loss = (scores, labels) => {
  scores.forEach((score, row) => {
    scores[row] = 1 / (1 + Math.exp(-score)) - Number(labels[row]);
  });
};

export interface Training {
  names: string[];
  loss: Loss;
  hiddenUnits: number;
  epochs: number;
  /** How strongly the hidden layer's weights are drawn to zero. The direct ones are drawn a tenth as much. */
  decay: number;
  seed?: number;
}

const BATCH = 32;
const LEARNING_RATE = 0.03;
const MIN_OUTPUT = 0.1;
const DIGITS = 3;

/** Fits a network by Adam. The result depends only on the arguments. */
export function train(examples: Example[], { names, loss, hiddenUnits, epochs, decay, seed = 1 }: Training): Weights {
  const random = new Random(seed);
  const width = hiddenUnits + 1;
  // A row of `width` for each feature, then one for the bias and one for the output.
  const size = (names.length + 2) * width;
  const weights = Float64Array.from({ length: size }, (_, at) => (at % width === 0 ? 0 : 0.6 * (random.next() - 0.5)));
  const [gradient, mean, variance] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const meanWeight = examples.reduce((sum, { weight }) => sum + weight, 0) / examples.length;
  const steps = epochs * Math.ceil(examples.length / BATCH);
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = random.shuffled(examples);
    for (let start = 0; start < order.length; start += BATCH) {
      gradient.fill(0);
      for (const example of order.slice(start, start + BATCH)) {
        addGradient(gradient, weights, width, example, loss, example.weight / meanWeight / BATCH);
      }
      const rate = LEARNING_RATE * (1 - step++ / steps);
      for (let at = 0; at < size; at++) {
        const slope = (gradient[at] ?? 0) + (weights[at] ?? 0) * decay * (at % width === 0 ? 0.1 : 1);
        const first = 0.9 * (mean[at] ?? 0) + 0.1 * slope;
        const second = 0.99 * (variance[at] ?? 0) + 0.01 * slope * slope;
        [mean[at], variance[at]] = [first, second];
        weights[at] = (weights[at] ?? 0) - (rate * first) / (Math.sqrt(second) + 1e-8);
      }
    }
  }
  // Decay leaves some hidden units with no say, and each would cost time in every search.
  const hasSay = (unit: number): boolean => unit === 0 || Math.abs(weights[size - width + unit] ?? 0) >= MIN_OUTPUT;
  const row = (index: number): number[] =>
    [...weights.subarray(index * width, (index + 1) * width)]
      .filter((_, unit) => hasSay(unit))
      .map((weight) => Number(weight.toFixed(DIGITS)) || 0);
  return {
    features: Object.fromEntries(names.map((name, index) => [name, row(index)])),
    bias: row(names.length),
    output: row(names.length + 1).slice(1),
  };
}

function addGradient(
  gradient: Float64Array,
  weights: Float64Array,
  width: number,
  { rows, labels }: Example,
  loss: Loss,
  scale: number,
): void {
  const columns = rows.length / labels.length;
  const bias = columns * width;
  const output = bias + width;
  const sums = new Float64Array(labels.length * width);
  const scores = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) {
    addScaled(sums, row * width, weights, bias, 1, width);
    for (let column = 0; column < columns; column++) {
      addScaled(sums, row * width, weights, column * width, rows[row * columns + column] ?? 0, width);
    }
    let score = sums[row * width] ?? 0;
    for (let unit = 1; unit < width; unit++) {
      score += Math.max(0, sums[row * width + unit] ?? 0) * (weights[output + unit] ?? 0);
    }
    scores[row] = score;
  }
  loss(scores, labels);
  const slopes = new Float64Array(width);
  for (let row = 0; row < labels.length; row++) {
    const slope = (scores[row] ?? 0) * scale;
    slopes[0] = slope;
    for (let unit = 1; unit < width; unit++) {
      const active = Math.max(0, sums[row * width + unit] ?? 0);
      gradient[output + unit] = (gradient[output + unit] ?? 0) + slope * active;
      slopes[unit] = active > 0 ? slope * (weights[output + unit] ?? 0) : 0;
    }
    addScaled(gradient, bias, slopes, 0, 1, width);
    for (let column = 0; column < columns; column++) {
      addScaled(gradient, column * width, slopes, 0, rows[row * columns + column] ?? 0, width);
    }
  }
}

function addScaled(
  to: Float64Array,
  at: number,
  from: Float64Array,
  start: number,
  factor: number,
  count: number,
): void {
  if (factor === 0) return;
  for (let i = 0; i < count; i++) to[at + i] = (to[at + i] ?? 0) + factor * (from[start + i] ?? 0);
}
