// Finds the words of a query in a text, where a person would see them: in any case, accent or inflection.
import { languageOf } from "./language.ts";
import type { Span } from "./repeats.ts";
import { fold, isUnspaced, wordsOf } from "./words.ts";

const MAX_QUERY_CHARS = 500;
const MAX_SPANS = 50;
/** A word that is still being typed is shown wherever it starts another, once it is this long. */
const MIN_PREFIX_CHARS = 4;

const RUN = /[\p{L}\p{N}\p{M}]+/gu;
const CHARACTER = /\P{M}\p{M}*/gu;

/** Each word with its offset. Text without spaces comes in whole runs, parted from any word that touches it. */
function* tokensOf(text: string): Generator<{ token: string; start: number }> {
  for (const { 0: run, index } of text.matchAll(RUN)) {
    let token = "";
    let start = index;
    for (const character of /^[a-z\d]+$/i.test(run) ? [run] : (run.match(CHARACTER) ?? [])) {
      if (token && isUnspaced(token) !== isUnspaced(character)) {
        yield { token, start };
        [token, start] = ["", start + token.length];
      }
      token += character;
    }
    yield { token, start };
  }
}

function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/** The words of a query that say something of its subject. */
export class SearchWords {
  /** `start` is how every form of the word begins. */
  readonly #words: { word: string; stem: string; start: string }[];
  /** The runs of scripts that have no spaces. */
  readonly #runs: string[];
  readonly #stem: (word: string) => string;

  constructor(query: string) {
    const text = fold(query.slice(0, MAX_QUERY_CHARS));
    const { functionWords, stem } = languageOf(wordsOf(text));
    const tokens = [...new Set(Array.from(tokensOf(text), ({ token }) => token))];
    this.#stem = stem;
    this.#runs = tokens.filter(isUnspaced);
    this.#words = tokens
      .filter((word) => !isUnspaced(word) && !functionWords.has(word))
      .map((word) => ({ word, stem: stem(word), start: sharedStart(word, stem(word)) }));
  }

  /** Whether a text has every one of them. False if there are none. */
  areAllIn(text: string): boolean {
    const folded = fold(text);
    const isPlausible =
      this.#runs.every((run) => folded.includes(run)) && this.#words.every(({ start }) => folded.includes(start));
    if (!isPlausible || this.#words.length === 0) return isPlausible && this.#runs.length > 0;
    const missing = new Set(this.#words);
    for (const { token } of tokensOf(folded)) {
      for (const sought of missing)
        if (token.startsWith(sought.start) && this.#stem(token) === sought.stem) missing.delete(sought);
      if (missing.size === 0) return true;
    }
    return false;
  }

  /** The first places where a text has any of them, in order. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (const { token, start } of tokensOf(text)) {
      if (spans.length >= MAX_SPANS) break;
      if (isUnspaced(token)) spans.push(...this.#spansInRun(token, start));
      else if (this.#isForm(fold(token))) spans.push([start, start + token.length]);
    }
    return spans.slice(0, MAX_SPANS);
  }

  #isForm(token: string): boolean {
    return this.#words.some(
      ({ word, stem, start }) =>
        token.startsWith(start) &&
        (this.#stem(token) === stem || (word.length >= MIN_PREFIX_CHARS && token.startsWith(word))),
    );
  }

  /** Without spaces, a shared pair of characters is the least that can be taken for a word. */
  #spansInRun(run: string, offset: number): Span[] {
    const spans: Span[] = [];
    for (let at = 0; at < run.length && this.#runs.length > 0 && spans.length < MAX_SPANS; at++) {
      const pair = fold(run.slice(at, at + 2));
      const isPair = at + 1 < run.length && this.#runs.some((sought) => sought.includes(pair));
      if (!isPair && !this.#runs.includes(fold(run.charAt(at)))) continue;
      const last = spans.at(-1);
      const end = offset + at + (isPair ? 2 : 1);
      if (last && last[1] >= offset + at) last[1] = Math.max(last[1], end);
      else spans.push([offset + at, end]);
    }
    return spans;
  }
}
