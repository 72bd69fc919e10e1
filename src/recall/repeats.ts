import { wordSet } from "../text/words.ts";

/** The only words in which two statements may differ and still say the same. */
const FILLER = wordSet("a an the please really just very oh hey hi ok okay actually also btw");

/** Longer texts are repeats only when they are the same to the letter. */
const COMPARED_CHARS = 600;

/** Words and numbers as written, and the signs that change what they mean. */
const TOKEN = /[\p{L}\p{M}\p{N}]+(?:['.,:/-][\p{L}\p{N}]+)*|[\p{S}%#?]|-(?=\d)/gu;

/**
 * Equal for texts that repeat each other: the same words in the same order, apart from case, punctuation and filler.
 * Any other word may be a changed number, name or negation, so it keeps two texts apart.
 */
export function repeatKey(text: string): string {
  if (text.length > COMPARED_CHARS) return text;
  const tokens = text.replaceAll("’", "'").match(TOKEN) ?? [];
  // Past the first word a capital makes a name, as in "plan A".
  return tokens
    .filter((token, index) => !FILLER.has(index === 0 ? token.toLowerCase() : token))
    .join(" ")
    .toLowerCase();
}
