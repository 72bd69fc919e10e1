import { stemmer } from "@orama/stemmers/english";
import { escapeRegExp } from "../../base/regexp.ts";
import { clip } from "../text/clip.ts";

/** One thing to look for. */
export interface Term {
  /** As the query spells it. */
  text: string;
  /** Global and case-insensitive. */
  pattern: RegExp;
  /** Looser patterns, tried in turn when `pattern` matches nothing. */
  near: RegExp[];
  /** An identifier or quoted phrase: any match but an exact one has to be announced. */
  isExact: boolean;
  /** Below 1 for what the query only implies. */
  weight: number;
}

const MOST_TERMS = 24;
const LONGEST_QUERY = 1000;
/** Loose patterns for anything longer are slow, and would match nothing that its parts do not. */
const LONGEST_NEAR = 100;

const STOP_WORDS = new Set(
  `a about an and any are as at be been but by can could did do does for from get had has have how i if in into is it its
  just many me much my not of on or our should show so some tell than that the their them then there these they this those
  to us was we were what when where which while who whom whose why will with would you your`.split(/\s+/),
);

/** Words that programs use for the same event. A query with one also looks, less keenly, for the others. */
const KINDRED = [
  "fail error exception panic fatal crash wrong broke not.ok ✗ ✘ ✖ ✕",
  "crash segfault segmentation sigsegv abort killed core.dumped",
  "skip ignored pending todo disabled",
  "timeout timed deadline hang",
  "missing cannot unresolved undefined undeclared enoent no.such not.found",
  "deprecat obsolete legacy",
  "slow took duration latency elapsed",
  "delet remov drop",
  "chang modif updat switch",
  "setting config parameter option",
  "disk space storage volume",
  "memory heap oom",
  "denied forbidden unauthori refused reject",
].map((group) => group.split(" "));

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;

/** A pattern for `text` as it stands, or as JSON writes it when it escapes all but ASCII. */
export const escaped = (text: string): string =>
  escapeRegExp(text).replace(
    /[\u0080-\uffff]/g,
    (unit) => `(?:${unit}|\\\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")})`,
  );

const search = (source: string): RegExp => new RegExp(source, "gi");

/** The start that a word shares with its other forms: `retries` and `retry` give `retr`. */
function stemOf(word: string): string {
  const stem = stemmer(word).replace(/(?<=.{4})[eiy]$/, "");
  const shared = [...stem].findIndex((letter, index) => letter !== word[index]);
  return word.slice(0, Math.max(3, shared < 0 ? stem.length : shared));
}

function wordTerm(word: string, weight = 1): Term {
  const stem = escaped(stemOf(word));
  // A long stem may stand anywhere, as in camelCase. A short one would match by accident.
  const source = stem.length > 3 ? stem : `(?<![a-z])${stem}(?:s|e[sd]|ing|.ed|.ing)?(?![a-z])`;
  const near = stem.length > 3 ? (word.length > 6 ? [escaped(word.slice(0, -3).slice(0, 6))] : []) : [stem];
  return { text: word, pattern: search(source), near: near.map(search), isExact: false, weight };
}

const partsOf = (name: string): string[] => name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{Lo}+/gu) ?? [];

/** Punctuation and spaces. A letter of any script here could also be a part, and the ways to match would multiply. */
const BETWEEN_PARTS = String.raw`[^a-z0-9\n\u00aa-\u1fff\u2070-\uffff]{0,3}`;

function exactTerm(text: string): Term {
  const literal = escaped(text).replace(/\s+/g, String.raw`\s+`);
  const edge = (character: string): string => (/\d/.test(character) ? String.raw`\d` : "[a-z0-9]");
  const before = /^[a-z\d]/i.test(text) ? String.raw`(?<!(?<!\\)${edge(text.charAt(0))}${literal})` : "";
  const after = /[a-z\d]$/i.test(text) ? `(?!${edge(text.slice(-1))})` : "";
  const parts = partsOf(text);
  const near = [literal];
  if (parts.length > 1) near.push(parts.map(escaped).join(BETWEEN_PARTS));
  for (const cut of [1, 2]) if (text.length - cut >= 4) near.push(escaped(text.slice(0, -cut)));
  return {
    text: clip(text, 80),
    pattern: search(literal + before + after),
    near: text.length > LONGEST_NEAR ? [] : near.map(search),
    isExact: true,
    weight: 1,
  };
}

/** Scripts without spaces are searched by pairs of characters. */
function pairTerms(run: string): Term[] {
  const letters = [...run];
  const pairs = letters.length < 3 ? [run] : letters.slice(1).map((letter, index) => letters[index] + letter);
  return pairs.map((text) => ({ text, pattern: search(escaped(text)), near: [], isExact: false, weight: 1 }));
}

const isIdentifier = (token: string): boolean => /[^\p{L}\p{M}]|\p{Ll}\p{Lu}/u.test(token);

/** The terms of a query: identifiers and quoted phrases as they are, and other words in any of their forms. */
export function termsOf(query: string): Term[] {
  const terms: Term[] = [];
  const whole = query.slice(0, LONGEST_QUERY).trim();
  const tokens = whole
    .replace(/(?<!\S)["`“]([^"`”]+)["`”](?![\w:])/g, (_, phrase: string) => {
      if (phrase.trim() !== "") terms.push(exactTerm(phrase.trim()));
      return " ";
    })
    .replace(UNSPACED, (run) => {
      terms.push(...pairTerms(run));
      return " ";
    })
    .split(/[\s，。？！、：；]+/)
    .map((token) => token.replace(/^[("'`‘[{<]+|(?:['’]s)?[)"'`’\]}>.,;:?!(]*$/g, ""))
    .filter((token) => /[\p{L}\p{N}]/u.test(token));
  const telling = tokens.filter((token) => !STOP_WORDS.has(token.toLowerCase()));
  const chosen = telling.length + terms.length > 0 ? telling : tokens;
  terms.push(...chosen.map((token) => (isIdentifier(token) ? exactTerm(token) : wordTerm(token.toLowerCase()))));
  if (terms.length === 0 && whole !== "") terms.push(exactTerm(whole));
  if (tokens.length > 1 && whole.length < 200) terms.push({ ...exactTerm(whole), near: [], weight: 0.9 });
  if (terms.length > 1) terms.push(...impliedTerms(chosen));
  return [...new Map(terms.reverse().map((term) => [term.pattern.source, term])).values()]
    .reverse()
    .slice(0, MOST_TERMS);
}

/** What else a query of several words may be after: kindred words, and the parts of a compound such as `Hub.Count`. */
function impliedTerms(tokens: string[]): Term[] {
  const kindred = KINDRED.flatMap((group): Term[] => {
    const others = group.filter((stem) => !tokens.some((token) => token.toLowerCase().startsWith(stem)));
    if (others.length === group.length || others.length === 0) return [];
    return [{ text: others.join("|"), pattern: search(others.join("|")), near: [], isExact: false, weight: 0.4 }];
  });
  const parts = tokens
    .filter((token) => isIdentifier(token) && !/\d/.test(token))
    .flatMap(partsOf)
    .filter((part) => part.length > 3)
    .map((part) => ({ ...wordTerm(part.toLowerCase(), 0.25), near: [] }));
  return [...kindred, ...parts];
}
