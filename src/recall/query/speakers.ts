// Finds whom a question is about, under whatever form of their name it uses.

import { FUNCTION_WORDS, fold, isUnspaced, wordSet, wordsOf } from "../../text/words.ts";
import type { Corpus, Entry } from "../index/corpus.ts";
import { endOf, SLOT_SHIFT, type Usage } from "../index/lexicon.ts";
import { isTypo } from "./forms.ts";

/** A speaker, and the words of the question that stand for them. */
export interface Naming {
  speaker: string;
  words: string[];
}

const TITLES = wordSet("the dr mr mrs ms prof");
/** A possessive, or a word with a capital that opens no sentence. */
const LIKE_A_NAME = /(?<![\p{L}\p{N}])(?:\p{L}+(?=['’]s\b)|(?<=[\p{L},] )\p{Lu}\p{L}+)/gu;
const GREETED =
  /\b(?:hi+|he+y+|hello|hiya|yo|morning|night|bye|thanks|thx|thank you|congrats|birthday),? (\p{L}+)(?! *[\p{L}'])/gu;
/** A greeting is looked for this far into this many of the messages that use a word. */
const GREETING_CHARS = 80;
const GREETING_MESSAGES = 24;
/** Whoever is greeted speaks within this many messages. */
const GREETING_REACH = 6;
const MIN_SHORT_NAME_CHARS = 3;
const MIN_MISSPELT_NAME_CHARS = 5;

/** The words of a name, without a title. A handle such as `mia92` counts with and without its digits. */
function nameWords(speaker: string): string[] {
  const words = wordsOf(speaker);
  return (words.length > 1 ? words.filter((word) => !TITLES.has(word)) : words).flatMap((word) => [
    ...new Set([word.replace(/(?<=\p{L}{3})\d+$/u, ""), word]),
  ]);
}

/** The one other person who speaks around a message. */
function listenerTo({ thread, position, speaker }: Entry): string | undefined {
  const around = thread.entries.slice(Math.max(0, position - GREETING_REACH), position + GREETING_REACH + 1);
  const others = new Set(around.map((entry) => entry.speaker).filter((other) => other !== speaker));
  return others.size === 1 ? [...others][0] : undefined;
}

/** The speaker who has been greeted with this word, as in "hey Bobby!". */
function greetedAs(usage: Usage, { entries }: Corpus): string | undefined {
  for (let at = usage.start; at < Math.min(endOf(usage), usage.start + GREETING_MESSAGES); at++) {
    const entry = entries[(usage.postings[at] ?? 0) >>> SLOT_SHIFT];
    const greetings = fold(entry?.record.text.slice(0, GREETING_CHARS) ?? "").matchAll(GREETED);
    if (entry && [...greetings].some(([, greeted]) => greeted === usage.word)) return listenerTo(entry);
  }
  return undefined;
}

/** Whether a word is a name cut short or misspelt. */
const resembles = (word: string, name: string): boolean =>
  (word.length >= MIN_SHORT_NAME_CHARS && name.startsWith(word)) ||
  (word.length >= MIN_MISSPELT_NAME_CHARS && isTypo(word, name));

/**
 * The speakers that a question names, in the order in which it does. `subjects` are the words that it searches for.
 * A first name always counts. A stored word may be a thing or someone else, so it counts only as a proven nickname.
 */
export function namedIn(text: string, subjects: string[], corpus: Corpus): Naming[] {
  if (corpus.speakers.size === 0) return [];
  const marked = new Set(text.match(LIKE_A_NAME)?.map(fold));
  const written = wordsOf(text);
  const isAsked = (word: string): boolean => marked.has(word) || isUnspaced(word) || subjects.includes(word);
  const asked = [...new Set([...written.filter(isAsked), ...subjects])];
  const names = new Map(Array.from(corpus.speakers.keys(), (speaker) => [speaker, nameWords(speaker)]));
  const firstNames = new Set(Array.from(names.values(), ([first]) => first));

  const namings = Array.from(names, ([speaker, name]): Naming => {
    const [first = ""] = name;
    if (isUnspaced(first)) return { speaker, words: name.every((word) => asked.includes(word)) ? name : [] };
    const standsFor = (word: string): boolean => {
      if (asked.includes(first) && name.includes(word)) return true;
      if (firstNames.has(word) || FUNCTION_WORDS.has(word)) return false;
      const usage = corpus.lexicon.get(word);
      if (!usage) return word === `${first}s` || (marked.has(word) && (name.includes(word) || resembles(word, first)));
      return (marked.has(word) || word.startsWith(first.slice(0, 2))) && greetedAs(usage, corpus) === speaker;
    };
    return { speaker, words: asked.filter(standsFor) };
  }).filter(({ words }) => words.length > 0);

  // "Ana Costa" does not name Ana Silva.
  const isWithin = ({ words }: Naming, other: Naming): boolean =>
    words.length < other.words.length && words.every((word) => other.words.includes(word));
  return namings
    .filter((naming) => !namings.some((other) => isWithin(naming, other)))
    .sort((a, b) => asked.indexOf(a.words[0] ?? "") - asked.indexOf(b.words[0] ?? ""));
}
