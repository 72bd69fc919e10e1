// Telling, by shared words, where a statement is said again. It needs no model, so it works the same on any machine.
import { sentencesOf } from "./cut.ts";
import { languageOf } from "./language.ts";
import { wordsOf } from "./words.ts";

/** A stretch of a text, from its first character up to its end. */
export type Span = [start: number, end: number];

export interface Sentence {
  text: string;
  span: Span;
}

export function sentencesIn(text: string): Sentence[] {
  let end = 0;
  return sentencesOf(text).map((sentence) => {
    const start = text.indexOf(sentence, end);
    end = start + sentence.length;
    return { text: sentence, span: [start, end] };
  });
}

/** The text without these stretches, and without the spaces after each. */
export function withoutSpans(text: string, spans: Span[]): string {
  let [kept, from] = ["", 0];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    kept += text.slice(from, Math.max(from, start));
    from = Math.max(from, end);
    while (text[from] === " ") from++;
  }
  return (kept + text.slice(from)).trim();
}

const REPEATS = 0.5;
/** A word this long is rare enough to stand for its statement. */
const RARE_WORD = /(?<![\p{L}\p{M}])[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{10,}/gu;
/** What parts the thousands of a number, which each writer does in their own way. */
const THOUSANDS = /(?<=(?<!\d)\d{1,3})[,.'’\u00a0\u202f](?=\d{3}(?!\d))/g;

/**
 * Where a statement's value stands if no capital or digit shows it. That tends to be its end, but Japanese and Korean
 * end in a verb: there it is the last noun that is not written in kana, or the start of one of the last two words.
 */
function likelyValues(text: string): string[] {
  if (/\p{sc=Hiragana}/u.test(text)) return text.match(/[\p{sc=Han}\p{sc=Katakana}ー]{2,}/gu)?.slice(-1) ?? [];
  return text.match(/(?<!\S)\p{sc=Hangul}{2}/gu)?.slice(-2) ?? text.match(RARE_WORD) ?? [];
}

/** Whether two terms differ only in a short ending, as a name does in a language with cases and no stemmer. */
const areForms = (a: string, b: string): boolean =>
  Math.min(a.length, b.length) >= 6 &&
  Math.abs(a.length - b.length) <= 2 &&
  !/\d/.test(a) &&
  (a.startsWith(b) || b.startsWith(a));

/** The words that carry a statement, by which it is recognised in other texts. */
export class Wording {
  readonly terms: Set<string>;
  /** Its names and numbers. Where no capital or digit shows one, they are its last term and its likely values. */
  readonly #particulars: string[];
  readonly #termsOf: (text: string) => Set<string>;

  constructor(readonly text: string) {
    const { functionWords, stem } = languageOf(wordsOf(text));
    // "14th" is the same day as "14".
    const termOf = (word: string): string => /^\d+(?=\p{L}{1,2}$)/u.exec(word)?.[0] ?? stem(word);
    this.#termsOf = (other) =>
      new Set(wordsOf(other.replace(THOUSANDS, "")).flatMap((word) => (functionWords.has(word) ? [] : termOf(word))));
    this.terms = this.#termsOf(text);
    // A word that only begins the statement is not taken for a name.
    const shown = this.#termsOf(text.match(/\S*\d\S*|(?<=\S )\p{Lu}\p{L}+/gu)?.join(" ") ?? "");
    const longer = (terms: Set<string>): string[] => [...terms].filter((term) => term.length > 1);
    this.#particulars =
      shown.size > 0
        ? [...shown]
        : [...longer(this.terms).slice(-1), ...longer(this.#termsOf(likelyValues(text).join(" ")))];
  }

  /** Those of its terms that a text has. */
  termsIn(text: string): string[] {
    const others = this.#termsOf(text);
    return [...this.terms].filter((term) => others.has(term));
  }

  /** The share of its terms that a text has, from 0 to 1. */
  shareIn(text: string): number {
    return this.terms.size === 0 ? 0 : this.termsIn(text).length / this.terms.size;
  }

  /** Whether a sentence says it again: it has half of the terms, or one of the particulars. */
  isRepeatedIn(sentence: string): boolean {
    const isParticular = (term: string): boolean =>
      this.#particulars.some((own) => own === term || areForms(own, term));
    return this.shareIn(sentence) >= REPEATS || [...this.#termsOf(sentence)].some(isParticular);
  }

  /** The sentences of a text from which it was drawn: those that hold it word for word, or else the nearest one. */
  sourceIn(text: string): Sentence[] {
    const sentences = sentencesIn(text);
    const start = text.indexOf(this.text);
    const exact = sentences.filter(({ span }) => start >= 0 && span[1] > start && span[0] < start + this.text.length);
    if (exact.length > 0 || sentences.length === 1) return exact.length > 0 ? exact : sentences;
    const shares = sentences.map((sentence) => this.shareIn(sentence.text));
    const best = shares.reduce((a, b) => Math.max(a, b), 0);
    return sentences.filter((_, index) => best > 0 && shares[index] === best);
  }
}
