import type { PackedVector } from "./types.ts";

function sumOfSquares(values: Int8Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] as number;
    sum = (sum + value * value) | 0;
  }
  return sum;
}

/** Scales the vector to unit length, in place. */
export function normalize(vector: Float32Array): Float32Array {
  let sum = 0;
  for (const value of vector) sum += value * value;
  if (!(sum > 0 && Number.isFinite(sum))) throw new Error("The model gave a vector with no direction.");
  const factor = 1 / Math.sqrt(sum);
  for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] as number) * factor;
  return vector;
}

/** The scale gives the rounded values unit length again. */
const unitScale = (values: Int8Array): number => Math.fround(1 / Math.sqrt(sumOfSquares(values)));

export function pack(vector: Float32Array): PackedVector {
  let largest = 0;
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  const values = new Int8Array(vector.length);
  for (let i = 0; i < values.length; i++) values[i] = Math.round(((vector[i] as number) * 127) / largest);
  return { values, scale: unitScale(values) };
}

const COUNT_BYTES = 4;
const SCALE_BYTES = 4;

/** A record's vectors as stored: their count, then the scale and values of each. */
export function encodeVectors(vectors: PackedVector[]): Uint8Array {
  const bytes = Buffer.alloc(vectors.reduce((sum, { values }) => sum + SCALE_BYTES + values.length, COUNT_BYTES));
  let offset = bytes.writeUInt32LE(vectors.length);
  for (const { values, scale } of vectors) {
    offset = bytes.writeFloatLE(scale, offset);
    bytes.set(values, offset);
    offset += values.length;
  }
  return bytes;
}

/** Views into `bytes`, or undefined when they are damaged: a vector's scale serves as its checksum. */
export function decodeVectors(bytes: Uint8Array): PackedVector[] | undefined {
  if (bytes.length < COUNT_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const stride = (bytes.length - COUNT_BYTES) / view.getUint32(0, true);
  if (!Number.isInteger(stride) || stride <= SCALE_BYTES) return undefined;
  const vectors: PackedVector[] = [];
  for (let offset = COUNT_BYTES; offset < bytes.length; offset += stride) {
    const values = new Int8Array(bytes.buffer, bytes.byteOffset + offset + SCALE_BYTES, stride - SCALE_BYTES);
    const scale = view.getFloat32(offset, true);
    if (scale !== unitScale(values)) return undefined;
    vectors.push({ values, scale });
  }
  return vectors;
}
