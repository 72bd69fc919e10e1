import type { PackedVector } from "./types.ts";

function lengthOf(vector: Float32Array | Int8Array): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += (vector[i] as number) ** 2;
  return Math.sqrt(sum);
}

const isUsable = (length: number): boolean => length > 0 && Number.isFinite(length);

export const hasDirection = (vector: Float32Array): boolean => isUsable(lengthOf(vector));

/** Scales the vector to unit length, in place. */
export function normalize(vector: Float32Array): Float32Array {
  const length = lengthOf(vector);
  if (!isUsable(length)) throw new Error("The model gave a vector with no direction.");
  for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] as number) / length;
  return vector;
}

export function pack(vector: Float32Array): PackedVector {
  let largest = 0;
  for (let i = 0; i < vector.length; i++) largest = Math.max(largest, Math.abs(vector[i] as number));
  const values = new Int8Array(vector.length);
  for (let i = 0; i < values.length; i++) values[i] = Math.round(((vector[i] as number) * 127) / largest);
  // Rounded as the cache will round it, so that a cached vector equals a fresh one.
  return { values, scale: Math.fround(1 / lengthOf(values)) };
}
