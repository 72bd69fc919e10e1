// An endpoint can put another model behind the same name. A model is recognised by its signature, which is a SimHash
// of the vector that it gives one fixed text: rounding noise changes a few of the bits, and another model about half.
import { createHash } from "node:crypto";

const BITS = 256;
/** Vectors with a cosine of 0.99 differ in about 12 bits, and those with a cosine of 0.8 in about 52. */
const MOST_DIFFERING_BITS = 36;

/** Thrown by an embedder whose model is no longer the one that it was loaded with. */
export class ModelChangedError extends Error {}

/** Each bit says on which side of a fixed, pseudo-random plane the vector lies. Other sizes get other planes. */
export function signatureOf(vector: Float32Array): string {
  const size = vector.length;
  const planes = createHash("shake256", { outputLength: BITS * size })
    .update(String(size))
    .digest();
  let bits = 0n;
  for (let plane = 0; plane < BITS; plane++) {
    let side = 0;
    for (let i = 0; i < size; i++) side += (vector[i] as number) * ((planes[plane * size + i] as number) - 127.5);
    bits = (bits << 1n) | (side > 0 ? 1n : 0n);
  }
  return bits.toString(16);
}

const bitsOf = (signature: string): bigint => (/^[0-9a-f]+$/.test(signature) ? BigInt(`0x${signature}`) : 0n);

/** A local model's signature is empty, since its files identify it. */
export const isSameModel = (a: string, b: string): boolean =>
  a === b || (bitsOf(a) ^ bitsOf(b)).toString(2).replaceAll("0", "").length <= MOST_DIFFERING_BITS;
