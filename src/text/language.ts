import type * as Stopwords from "stopword";
import { loadPackage } from "../base/packages.ts";
import { FUNCTION_WORDS, fold, isUnspaced } from "./words.ts";

export interface Language {
  /** ISO 639-1. */
  code: string;
  functionWords: ReadonlySet<string>;
  stem(word: string): string;
}

type ListName = Exclude<keyof typeof Stopwords, "removeStopwords" | "default">;

/** Code, list of function words, script and stemmer. Of those that fit a question equally, the first is taken. */
const LANGUAGES: [string, ListName, string, string?][] = [
  ["es", "spa", "Latin", "spanish"],
  ["fr", "fra", "Latin", "french"],
  ["de", "deu", "Latin", "german"],
  ["pt", "por", "Latin", "portuguese"],
  ["it", "ita", "Latin", "italian"],
  ["nl", "nld", "Latin", "dutch"],
  ["tr", "tur", "Latin", "turkish"],
  ["pl", "pol", "Latin"],
  ["id", "ind", "Latin", "indonesian"],
  ["vi", "vie", "Latin"],
  ["sv", "swe", "Latin", "swedish"],
  ["da", "dan", "Latin", "danish"],
  ["no", "nob", "Latin", "norwegian"],
  ["fi", "fin", "Latin", "finnish"],
  ["cs", "ces", "Latin"],
  ["ro", "ron", "Latin", "romanian"],
  ["hu", "hun", "Latin", "hungarian"],
  ["ru", "rus", "Cyrillic", "russian"],
  ["uk", "ukr", "Cyrillic", "ukrainian"],
  // The Bulgarian stemmer throws on many words.
  ["bg", "bul", "Cyrillic"],
  ["el", "ell", "Greek", "greek"],
  ["ar", "ara", "Arabic", "arabic"],
  ["fa", "fas", "Arabic"],
  ["he", "heb", "Hebrew"],
  ["hi", "hin", "Devanagari", "indian"],
  ["bn", "ben", "Bengali"],
  ["ja", "jpn", "Hiragana"],
  ["zh", "zho", "Han"],
  ["ko", "kor", "Hangul"],
  ["th", "tha", "Thai"],
];

const REMEMBERED_STEMS = 20_000;

function stemmerNamed(name: string | undefined): (word: string) => string {
  if (name === undefined) return (word) => word;
  let stemmer: ((word: string) => string) | undefined;
  const stems = new Map<string, string>();
  return (word) => {
    const known = stems.get(word);
    if (known !== undefined) return known;
    stemmer ??= loadPackage<{ stemmer: (word: string) => string }>(`@orama/stemmers/${name}`).stemmer;
    if (stems.size === REMEMBERED_STEMS) stems.clear();
    const stem = stemmer(word);
    stems.set(word, stem);
    return stem;
  };
}

export const ENGLISH: Language = { code: "en", functionWords: FUNCTION_WORDS, stem: stemmerNamed("english") };
const UNLISTED: Language = { code: "und", functionWords: new Set(), stem: stemmerNamed(undefined) };

let others: (Language & { script: RegExp })[] | undefined;

function otherLanguages(): NonNullable<typeof others> {
  others ??= LANGUAGES.map(([code, list, script, stemmer]) => ({
    code,
    script: new RegExp(`\\p{sc=${script}}`, "u"),
    functionWords: new Set(fold(loadPackage<typeof Stopwords>("stopword")[list].join(" ")).split(" ")),
    stem: stemmerNamed(stemmer),
  }));
  return others;
}

const countIn = (words: string[], list: ReadonlySet<string>): number => words.filter((word) => list.has(word)).length;

function likeliest(words: string[], sample: string): Language | undefined {
  const fitting = otherLanguages().filter(({ script }) => script.test(sample));
  const votes = fitting.map(({ functionWords }) => countIn(words, functionWords));
  return fitting[votes.indexOf(Math.max(...votes))];
}

/** The language of a question, from its script and function words. When in doubt it is English. */
export function languageOf(words: string[]): Language {
  const spelled = words.filter((word) => !/\d/.test(word));
  const english = countIn(spelled, FUNCTION_WORDS);
  const otherScript = spelled.filter((word) => word.charCodeAt(0) >= 0x370);
  const weight = otherScript.reduce((sum, word) => sum + (isUnspaced(word) ? 0.5 : 1), 0);
  if (weight > english) return likeliest(otherScript, otherScript.join("")) ?? UNLISTED;
  // "was", "in", "a" and "me" belong to other languages too, so a few of them decide nothing.
  if (spelled.length < 2 || (english >= 3 && english >= spelled.length * 0.4)) return ENGLISH;
  const other = likeliest(spelled, "a") ?? ENGLISH;
  return countIn(spelled, other.functionWords) > Math.max(1, english) ? other : ENGLISH;
}
