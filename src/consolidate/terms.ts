import { LRUCache } from "lru-cache";
import { ENGLISH, languageOf } from "../text/language.ts";
import { FUNCTION_WORDS, isUnspaced, wordsOf } from "../text/words.ts";

/** Stemming is most of the cost of reading a conversation, and its words repeat. */
const stems = new LRUCache<string, string>({ max: 5000, memoMethod: (word) => ENGLISH.stem(word) });

/** The stems of the words that carry a text's subject. */
export const termsOf = (text: string): Set<string> =>
  new Set(
    wordsOf(text)
      .filter((word) => !FUNCTION_WORDS.has(word))
      .map((word) => stems.memo(word)),
  );

/** A word's first letters stand for its inflections, in any language. */
const STEM_CHARS = 5;

/** As `termsOf`, for texts in any language, and cut in a way that does not depend on which. */
export function stemsOf(text: string): Set<string> {
  const words = wordsOf(text);
  const { functionWords } = languageOf(words);
  const carries = (word: string): boolean => !functionWords.has(word) && (word.length > 1 || !isUnspaced(word));
  return new Set(words.filter(carries).map((word) => (/\d/.test(word) ? word : word.slice(0, STEM_CHARS))));
}

/** The words with which people ask for help and give it, whatever the subject. */
const CHATTER = termsOf(`look try plan wonder think thought recommend recommendation suggest suggestion idea tip advice
  help need want like love know tell give get got go make find use good great best better new really actually
  definitely check sure sound thanks thank please hi hello hey yes ok okay way thing lot bit something anything
  consider interested specific specifically information recently lately especially up out over last next week weekend
  time day today start one two few well even back keep see happy glad`);

/** The terms that tell one topic from another. */
export const topicTermsOf = (text: string): Set<string> => without(termsOf(text), CHATTER);

export const shared = (a: ReadonlySet<string>, b: ReadonlySet<string>): string[] =>
  [...a].filter((term) => b.has(term));

export const without = (a: Iterable<string>, b: ReadonlySet<string>): Set<string> =>
  new Set([...a].filter((term) => !b.has(term)));

/** The share of `part` that is in `whole`; 0 when `part` is empty. */
export const shareIn = (part: ReadonlySet<string>, whole: ReadonlySet<string>): number =>
  shared(part, whole).length / (part.size || 1);
