// Embedders differ in where their vectors lie and how far apart. A calibration takes that out, so that nothing else in
// recall depends on the model.
import type { PackedVector } from "../../models/types.ts";
import { logOddsOf } from "./logistic.ts";
import { type Example, fitProbes, type Probes } from "./probes.ts";

export interface Calibration {
  /** What all the model's vectors have in common. */
  mean: Float32Array;
  /** The standard deviation of the cosine between unrelated texts, once they are centred. */
  spread: number;
  probes: Probes;
}

/** Real models lie well within these. Beyond them, every difference would look huge, or none would count. */
const MIN_SPREAD = 0.02;
const MAX_SPREAD = 0.15;

/** `values * scale`, less the mean, at unit length. */
export function centred(mean: Float32Array, values: Float32Array | Int8Array, scale = 1): Float32Array {
  const result = new Float32Array(mean.length);
  let squares = 0;
  for (let i = 0; i < result.length; i++) {
    const component = (values[i] ?? 0) * scale - (mean[i] ?? 0);
    result[i] = component;
    squares += component * component;
  }
  const factor = 1 / (Math.sqrt(squares) || 1);
  for (let i = 0; i < result.length; i++) result[i] = (result[i] ?? 0) * factor;
  return result;
}

/** `vectors` holds one for each example, and the examples come life by life. It can pause at each `yield`. */
export function* calibrate(
  examples: Example[],
  vectors: PackedVector[],
  size = vectors[0]?.values.length ?? 0,
): Generator<void, Calibration> {
  const mean = new Float32Array(size);
  for (const { values, scale } of vectors) {
    for (let i = 0; i < mean.length; i++) mean[i] = (mean[i] ?? 0) + ((values[i] ?? 0) * scale) / vectors.length;
  }
  const rows = vectors.map(({ values, scale }) => ({ values: centred(mean, values, scale) }));
  const squares = rows.map(({ values }, at) => {
    const unrelated = rows[(at + (rows.length >> 1)) % rows.length] ?? { values };
    return logOddsOf({ weights: values, bias: 0 }, unrelated) ** 2;
  });
  const deviation = Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / rows.length) || MAX_SPREAD;
  const spread = Math.min(MAX_SPREAD, Math.max(MIN_SPREAD, deviation));
  return { mean, spread, probes: yield* fitProbes(examples, rows, mean.length) };
}
