// Granite's tokenizer is byte-level BPE. The tokenizer library needs seconds and hundreds of megabytes to load its
// 25 MB definition, so the vocabulary is packed at install into a file that is searched as it is. No list of merges is
// needed: in this vocabulary any two neighbours that spell a token merge, and the token with the lowest id goes first.
import { readFileSync, writeFileSync } from "node:fs";
import { cutText, MAX_TOKENS } from "../embedder.ts";
import { readModelJson, TOKENIZER_FILE } from "./layout.ts";
import type { Tokenize } from "./tokenizer.ts";

const OPENING_TOKEN = 179_934;
const CLOSING_TOKEN = 179_938;
const NO_TOKEN = Number.POSITIVE_INFINITY;

const LEAD = String.raw`[^\r\n\p{L}\p{N}]?`;
const UPPER = String.raw`[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]`;
const LOWER = String.raw`[\p{Ll}\p{Lm}\p{Lo}\p{M}]`;
const CONTRACTION = "(?:'(?:[sStTmMdD]|[rRvV][eE]|[lL][lL]))?";
const SPACE = String.raw`\p{White_Space}`;

/** The pieces that no token crosses. It is the pattern in the model's `tokenizer.json`, in JavaScript's syntax. */
const WORDS = new RegExp(
  [
    `${LEAD}${UPPER}*${LOWER}+${CONTRACTION}`,
    `${LEAD}${UPPER}+${LOWER}*${CONTRACTION}`,
    String.raw`\p{N}{1,3}`,
    String.raw` ?[^${SPACE}\p{L}\p{N}]+[\r\n/]*`,
    String.raw`${SPACE}*[\r\n]+`,
    `${SPACE}+(?![^${SPACE}])`,
    `${SPACE}+`,
  ].join("|"),
  "gu",
);

/** In `tokenizer.json`, these bytes are spelt as the characters from U+0100 on, and any other byte as itself. */
const UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte)).filter((byte) =>
  /[^!-~¡-¬®-ÿ]/.test(byte),
);

/**
 * Writes the vocabulary, sorted by its tokens' bytes: their count, each one's id, where each one's bytes start and the
 * last one's end, and then the bytes.
 */
export function packVocabulary(modelFolder: string, path: string): void {
  const { vocab } = readModelJson(modelFolder, TOKENIZER_FILE).model as { vocab: Record<string, number> };
  const tokens = Object.entries(vocab)
    .map(([spelling, id]) => ({
      id,
      bytes: spelling.replace(/[\u0100-\u0143]/g, (char) => UNPRINTABLE[char.charCodeAt(0) - 0x100] as string),
    }))
    .sort((a, b) => (a.bytes < b.bytes ? -1 : 1));
  let end = 0;
  const ends = tokens.map(({ bytes }) => (end += bytes.length));
  const index = Uint32Array.from([tokens.length, ...tokens.map(({ id }) => id), 0, ...ends]);
  const spellings = Buffer.from(tokens.map(({ bytes }) => bytes).join(""), "latin1");
  writeFileSync(path, Buffer.concat([Buffer.from(index.buffer), spellings]));
}

/** Gives the id of the token with these bytes, which are passed as a Latin-1 string, or `NO_TOKEN`. */
type FindToken = (bytes: string) => number;

function readVocabulary(path: string): FindToken {
  const file = readFileSync(path);
  const count = file.readUInt32LE();
  const index = new Uint32Array(file.buffer, file.byteOffset, 2 * count + 2);
  const [ids, starts] = [index.subarray(1), index.subarray(count + 1)];
  const spellings = file.toString("latin1", index.byteLength);
  return (bytes) => {
    for (let low = 0, high = count; low < high; ) {
      const middle = (low + high) >>> 1;
      const token = spellings.slice(starts[middle], starts[middle + 1]);
      if (token === bytes) return ids[middle] as number;
      if (token < bytes) low = middle + 1;
      else high = middle;
    }
    return NO_TOKEN;
  };
}

function encodeWord(bytes: string, find: FindToken): number[] {
  const whole = find(bytes);
  if (whole !== NO_TOKEN) return [whole];
  const parts = [...bytes];
  const joinedAt = (i: number): number => (i + 1 < parts.length ? find(`${parts[i]}${parts[i + 1]}`) : NO_TOKEN);
  const joined = parts.map((_, i) => joinedAt(i));
  for (let best = Math.min(...joined); best !== NO_TOKEN; best = Math.min(...joined)) {
    const i = joined.indexOf(best);
    parts.splice(i, 2, `${parts[i]}${parts[i + 1]}`);
    joined.splice(i, 2, joinedAt(i));
    if (i > 0) joined[i - 1] = joinedAt(i - 1);
  }
  // A few bytes, such as NUL, have no token.
  return parts.map(find).filter((id) => id !== NO_TOKEN);
}

/** Unlike the library, it reads the name of a special token, such as `<|return|>`, as ordinary text. */
export function loadGraniteTokenizer(vocabularyPath: string): Tokenize {
  const find = readVocabulary(vocabularyPath);
  return (text) => {
    const ids = [OPENING_TOKEN];
    for (const [word] of cutText(text).matchAll(WORDS)) {
      if (ids.push(...encodeWord(Buffer.from(word).toString("latin1"), find)) >= MAX_TOKENS) break;
    }
    return [...ids.slice(0, MAX_TOKENS - 1), CLOSING_TOKEN];
  };
}
