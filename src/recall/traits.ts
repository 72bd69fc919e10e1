import { wordSet } from "./words.ts";

/** Kinds of word that tell what sort of thing a text says, whatever its subject. */
const WORD_CLASSES = {
  self: wordSet("i my me mine we our myself"),
  addressee: wordSet("you your yours"),
  time: wordSet(`yesterday today tonight tomorrow ago last next recently week weeks weekend month months year years
    since monday tuesday wednesday thursday friday saturday sunday january february march april june july august
    september october november december`),
  amount: wordSet(
    "two three four five six seven eight nine ten eleven twelve twenty thirty hundred thousand half twice",
  ),
  stance:
    wordSet(`prefer prefers preference favorite favourite love loves enjoy enjoys hate hates dislike dislikes avoid
    avoids refuse allergic allergy aversion always never only`),
  event: wordSet(`got went bought started finished had was were did made took joined met found moved began attended
    decided been`),
};

export type Trait = keyof typeof WORD_CLASSES | "question";

/** Each trait is counted up to 7, in three bits of one number. */
const TRAIT_BITS = 3;
const MAX_TRAIT = 2 ** TRAIT_BITS - 1;
export const TRAIT_SHIFT = Object.fromEntries(
  [...Object.keys(WORD_CLASSES), "question"].map((trait, index) => [trait, index * TRAIT_BITS]),
) as Record<Trait, number>;

const SHIFT_OF_WORD = new Map(
  Object.entries(WORD_CLASSES).flatMap(([trait, words]) =>
    Array.from(words, (word): [string, number] => [word, TRAIT_SHIFT[trait as Trait]]),
  ),
);

export const traitCount = (traits: number, shift: number): number => (traits >>> shift) & MAX_TRAIT;

const counted = (traits: number, shift: number, count: number): number =>
  traits + (Math.min(count, MAX_TRAIT - traitCount(traits, shift)) << shift);

/** Adds the uses of one word to a record's traits. */
export function withWord(traits: number, word: string, count: number): number {
  const shift = word.charCodeAt(0) <= 0x39 ? TRAIT_SHIFT.amount : SHIFT_OF_WORD.get(word);
  return shift === undefined ? traits : counted(traits, shift, count);
}

/** The traits that punctuation shows: `question` is 1 when the text holds one, 2 when it ends with one, 3 when it is one. */
export function punctuationTraits(text: string): number {
  const ending = text.slice(-400).trimEnd();
  if (!/[?？؟]/.test(ending)) return 0;
  const level = /[?？؟]$/.test(ending) ? (/[.!。！]\s|[。！]/.test(ending) ? 2 : 3) : 1;
  return counted(0, TRAIT_SHIFT.question, level);
}
