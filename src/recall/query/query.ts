import { basename } from "node:path";
import { head, sentencesOf, tail } from "../../text/cut.ts";
import { type Period, periodsIn } from "../../text/dates.ts";
import { type Language, languageOf } from "../../text/language.ts";
import { FUNCTION_WORDS, fold, isUnspaced, wordsOf } from "../../text/words.ts";
import type { Corpus } from "../index/corpus.ts";
import { classify, type Probes } from "../probes/probes.ts";
import type { Question } from "../types.ts";
import { namedIn } from "./speakers.ts";

export interface QueryWord {
  word: string;
  weight: number;
}

/** A question, read. */
export interface Query {
  /** What the person asks, without what they pasted. */
  request: string;
  /** What the request may lean on: the pasted text, or else the conversation's last turns. */
  context: string;
  pasted: boolean;
  language: Language;
  words: QueryWord[];
  contextWords: QueryWord[];
  /** The speakers it names. The first is usually the one it is about. */
  speakers: string[];
  periods: Period[];
  at: number;
  /** The project in which it is asked, and any that it names. */
  projects: string[];
  /** Whether it is nothing but an identifier, such as an order number or a hash. */
  identifier: boolean;
}

/** A prompt with more than this has something pasted in it. */
const TYPED = { chars: 600, lines: 4 };
/** Of a long prompt, this much of each end is read. */
const END_CHARS = 1500;
const REQUEST_SENTENCES = 3;
const SENTENCE_CHARS = 250;
/** People put their request before or after what they paste, which adds this to its log-odds. */
const EDGE_LOG_ODDS = 2;
const CONTEXT_CHARS = 300;
/** How many of a conversation's last turns are read. */
export const RECENT_TURNS = 2;
/** One character of unspaced text is less often a word than two are. */
const CHARACTER_WEIGHT = 0.6;
/** A word in capitals, such as "IT", or with a capital that opens no sentence, such as "Will". */
const LIKE_A_NAME = /\b(?:[A-Z]{2,}|(?<=[\p{L},] )[A-Z][a-z]+)\b/gu;

export const isPasted = (text: string): boolean =>
  text.length > TYPED.chars || text.split(/\n\s*/).length > TYPED.lines;

/** Parts the request from what was pasted around it. */
function splitPrompt(text: string, wordProbes: Probes): { request: string; pasted: string } {
  if (!isPasted(text)) return { request: text, pasted: "" };
  const read = text.length > 2 * END_CHARS ? `${head(text, END_CHARS)}\n${tail(text, END_CHARS)}` : text;
  const sentences = sentencesOf(read).map((sentence, place, { length }) => {
    const isAtEdge = place === 0 || place === length - 1;
    return { sentence, logOdds: classify(sentence, wordProbes)("request") + (isAtEdge ? EDGE_LOG_ODDS : 0) };
  });
  const likeliest = sentences.toSorted((a, b) => b.logOdds - a.logOdds).slice(0, REQUEST_SENTENCES);
  const asking = new Set(likeliest.filter(({ logOdds }, place) => place === 0 || logOdds > 1));
  return {
    request: sentences.flatMap((each) => (asking.has(each) ? head(each.sentence, SENTENCE_CHARS) : [])).join(" "),
    pasted: sentences.flatMap((each) => (asking.has(each) ? [] : each.sentence)).join("\n"),
  };
}

/**
 * Where one ask may end and another begin, the likeliest first, and the log-odds of several asks from which it is
 * believed. A needless split costs two more embeddings, and the probe says yes to most long questions.
 */
const BREAKS = [
  { pattern: /[.!?;+]\s|[。！？；]/g, from: -2.5 },
  { pattern: /,\s|[，、،]/g, from: -1 },
];

/** The two halves of a request that seems to ask unrelated things. Otherwise none. */
export function halvesOf({ request, language }: Query, wordProbes: Probes): string[] {
  const several = classify(request, wordProbes)("asksSeveral");
  const offCentre = (at: number): number => Math.abs(at / request.length - 0.5);
  const [at] = BREAKS.filter(({ from }) => several > from).flatMap(({ pattern }) =>
    Array.from(request.matchAll(pattern), ({ index }) => index + 1)
      .filter((place) => offCentre(place) < 0.35)
      .sort((a, b) => offCentre(a) - offCentre(b)),
  );
  const halves = at === undefined ? [] : [request.slice(0, at).trim(), request.slice(at).trim()];
  return halves.every((half) => subjectsOf(half, language).length > 0) ? halves : [];
}

const isFunctionWord = (word: string, { functionWords }: Language): boolean =>
  FUNCTION_WORDS.has(word) ||
  functionWords.has(word) ||
  (isUnspaced(word) && [...word].every((character) => functionWords.has(character)));

/** The words to look for. A function word counts only when it is written as a name. */
function subjectsOf(text: string, language: Language): string[] {
  const names = new Set(/\p{Ll}/u.test(text) ? text.match(LIKE_A_NAME)?.map(fold) : []);
  return [...new Set(wordsOf(text))].filter((word) => names.has(word) || !isFunctionWord(word, language));
}

const weighed = (word: string): QueryWord => ({
  word,
  weight: word.length === 1 && isUnspaced(word) ? CHARACTER_WEIGHT : 1,
});

function projectsNamedIn(words: string[], { projects }: Corpus): string[] {
  const spaced = ` ${words.join(" ")} `;
  return [...projects.keys()].filter((project) => spaced.includes(` ${wordsOf(basename(project)).join(" ")} `));
}

export function readQuery(question: Omit<Question, "timeoutMs">, corpus: Corpus): Query {
  const { at, project, recent = [] } = question;
  const { request, pasted } = splitPrompt(question.text.trim(), corpus.wordProbes);
  const turns = recent.slice(-RECENT_TURNS).map((turn) => head(turn, CONTEXT_CHARS / RECENT_TURNS));
  const context = pasted || turns.join("\n");
  const written = wordsOf(request);
  const language = languageOf(written.length < 3 ? [...written, ...wordsOf(turns.join("\n"))] : written);
  const subjects = subjectsOf(request, language);

  // A speaker's name is in what others say to them, so it picks the speaker and is no word to look for.
  const speakers = namedIn(request, subjects, corpus);
  const unnamed = subjects.filter((word) => !speakers.some(({ words }) => words.includes(word)));
  const contextWords = subjectsOf(context, language).filter((word) => !subjects.includes(word));
  // With no subject of its own, as in "where is she?", it takes that of the context.
  const words = [unnamed, subjects, contextWords, [...new Set(written)]].find(({ length }) => length > 0) ?? [];

  return {
    request,
    context: head(context, CONTEXT_CHARS),
    pasted: pasted !== "",
    language,
    words: words.map(weighed),
    contextWords: contextWords.map(weighed),
    speakers: speakers.map(({ speaker }) => speaker),
    periods: periodsIn(request, language, at),
    at,
    projects: [...(project ? [project] : []), ...projectsNamedIn(written, corpus)],
    identifier: /\d/.test(request) && /^[!-~]+$/.test(request),
  };
}
