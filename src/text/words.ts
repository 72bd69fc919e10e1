/** Scripts that put no spaces between words. Korean does, but joins its particles to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const SPACED_RUN = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`;
const JOINERS = "[-_.@/:']";
/** Names such as C++ and F#, in which the signs are part of the word. */
const SIGNED_NAME = String.raw`[a-z](?:\+\+|#(?![a-z0-9]))`;
const TOKEN = new RegExp(
  `${SIGNED_NAME}|[${UNSPACED}]+|${SPACED_RUN}(?:${JOINERS}(?!${SIGNED_NAME})${SPACED_RUN})*`,
  "gu",
);
/** The same as `TOKEN` on text with no letter beyond ASCII, and several times faster. */
const ASCII_TOKEN = new RegExp(`${SIGNED_NAME}|[a-z0-9]+(?:${JOINERS}(?!${SIGNED_NAME})[a-z0-9]+)*`, "g");
const JOINER = new RegExp(JOINERS);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
/** Anything but ASCII and the dashes, quotes and bullets of typeset English. */
const NEEDS_FOLDING = /[^\0-\x7f\u2010-\u2022]/;
const CHARACTER = /\P{M}\p{M}*/gu;
const WORD_BY_ITSELF = /[\p{sc=Han}\p{sc=Hangul}]/u;

/** Longer runs are encoded data. They are found by how they start. */
const MAX_WORD_CHARS = 64;

/** Accents, the vowel points of Hebrew and Arabic, and invisible joiners. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Variation_Selector}|\u00ad|\u200c|\u200d/gu;
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** Removes the differences that a person does not mean: case, accents and width. */
export function fold(text: string): string {
  const plain = NEEDS_FOLDING.test(text)
    ? text
        .normalize("NFKD")
        .toLowerCase()
        .replace(OPTIONAL_MARKS, "")
        .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
        .normalize("NFC")
    : text.toLowerCase();
  return plain.replaceAll("’", "'");
}

export const isUnspaced = (word: string): boolean => word.charCodeAt(0) >= 0xe00 && STARTS_UNSPACED.test(word);

/**
 * The folded words of a text, in order. An identifier such as `INV-2024-07` gives its parts and then itself.
 * Unspaced text gives each pair of characters, so that a word is found wherever its edges lie.
 */
export function wordsOf(text: string): string[] {
  const folded = fold(text);
  const words: string[] = [];
  for (const token of folded.match(NEEDS_FOLDING.test(folded) ? TOKEN : ASCII_TOKEN) ?? []) {
    if (isUnspaced(token)) pushCharacterPairs(token, words);
    else if (JOINER.test(token)) pushCompound(token, words);
    else words.push(token.slice(0, MAX_WORD_CHARS));
  }
  return words;
}

function pushCharacterPairs(run: string, words: string[]): void {
  const characters = run.match(CHARACTER) ?? [];
  characters.forEach((character, index) => {
    if (characters.length === 1 || WORD_BY_ITSELF.test(character)) words.push(character);
    const next = characters[index + 1];
    if (next) words.push(character + next);
  });
}

function pushCompound(token: string, words: string[]): void {
  if (token.endsWith("n't")) {
    words.push("not");
    return;
  }
  for (const part of token.split(JOINER)) words.push(part.slice(0, MAX_WORD_CHARS));
  if (token.length <= MAX_WORD_CHARS && /[\d_.@/]/.test(token)) words.push(token);
}

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** English words that say nothing of a subject, some as typed without their apostrophe. */
export const FUNCTION_WORDS = wordSet(`
  a about after again all also am an and any are as at be because been before being both but by can could d did do
  does doing during each for from had has have having he her here hers herself him himself his how i if in into is it
  its itself just ll m me might mine more most must my myself no nor not of on once only or other our ours ourselves
  re s shall she should so some such t than that the their theirs them themselves then there these they this those
  through to too until us ve very was we were what when where which while who whom whose why will with would you your
  yours yourself
  arent didnt doesnt dont hasnt havent hows isnt ive thats theres wasnt whats whens wheres whos youre`);
