import { LRUCache } from "lru-cache";
import { ENGLISH } from "../recall/language.ts";
import { FUNCTION_WORDS, wordsOf } from "../recall/words.ts";

/** Stemming is most of the cost of reading a conversation, and its words repeat. */
const stems = new LRUCache<string, string>({ max: 5000, memoMethod: (word) => ENGLISH.stem(word) });

/** The stems of the words that carry a text's subject. */
export const termsOf = (text: string): Set<string> =>
  new Set(
    wordsOf(text)
      .filter((word) => !FUNCTION_WORDS.has(word))
      .map((word) => stems.memo(word)),
  );

export const shared = (a: ReadonlySet<string>, b: ReadonlySet<string>): string[] =>
  [...a].filter((term) => b.has(term));

export const without = (a: Iterable<string>, b: ReadonlySet<string>): Set<string> =>
  new Set([...a].filter((term) => !b.has(term)));

export const isSubset = (a: ReadonlySet<string>, b: ReadonlySet<string>): boolean =>
  [...a].every((term) => b.has(term));

/** The share of `part` that is in `whole`; 0 when `part` is empty. */
export const shareIn = (part: ReadonlySet<string>, whole: ReadonlySet<string>): number =>
  shared(part, whole).length / (part.size || 1);

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
