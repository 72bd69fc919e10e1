import { wordsOf } from "../../text/words.ts";
import type { Row } from "./logistic.ts";

export const HASHED_SIZE = 2 ** 13;
/** What sort of text it is shows well before this. */
export const READ_CHARS = 300;
/** A word's first letters stand for its inflections, in any language. */
const STEM_CHARS = 5;

/** FNV-1a of a word's stem, carrying on from `seed`. */
function hashOf(word: string, seed: number): number {
  let hash = seed;
  for (let i = 0; i < Math.min(STEM_CHARS, word.length); i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
  return hash;
}

/** A text's words, pairs of words and shape as a sparse vector of about unit length, which needs no embedder. */
export function hashedWords(text: string): Row {
  const start = text.slice(0, READ_CHARS);
  const shape = [String(Math.round(Math.log2(text.length + 1))), ...new Set(start.match(/[?？¿!！\n:"`{=]/g))];
  const hashes = shape.map((sign) => hashOf(sign, 1));
  let previous = 2;
  for (const written of wordsOf(start)) {
    const word = written.charCodeAt(0) <= 0x39 ? "0" : written;
    const hash = hashOf(word, 0x811c9dc5);
    hashes.push(hash, hashOf(word, previous));
    previous = hash + 1;
  }
  const indices = new Uint16Array(hashes.map((hash) => (hash ^ (hash >>> 15)) & (HASHED_SIZE - 1)));
  return { indices, values: new Float32Array(indices.length).fill(1 / Math.sqrt(indices.length)) };
}
