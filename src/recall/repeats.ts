import { wordSet, wordsOf } from "./words.ts";

/** The only words in which two statements may differ and still say the same. */
const FILLER = wordSet(`a an the please really just very so well oh hey hi ok okay actually also again btw reminder
  that is am are m s re`);

/** Longer texts are repeats only when they are the same to the letter. */
const COMPARED_CHARS = 600;

/** What words leave out but meaning depends on: signs, units and comparisons. */
const SYMBOLS = /[\p{S}%#]|(?<!\w)-(?=\d)/gu;

/**
 * Equal for texts that repeat each other: the same words in the same order, apart from case, punctuation and filler.
 * Any other word may be a changed number, name or negation, so it keeps two texts apart.
 */
export function repeatKey(text: string): string {
  if (text.length > COMPARED_CHARS) return text;
  const words = wordsOf(text);
  // "Plan A" ends in a name, not in filler.
  const kept = words.filter((word, index) => !FILLER.has(word) || (word.length === 1 && index === words.length - 1));
  return `${kept.join(" ")}\n${text.match(SYMBOLS)?.join("") ?? ""}${text.match(/(?<=\w )[AMS]\b/g)?.join("") ?? ""}`;
}
