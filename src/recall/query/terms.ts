import type { Language } from "../../text/language.ts";
import type { Corpus } from "../index/corpus.ts";
import { countIn, SLOT_SHIFT, type Usage } from "../index/lexicon.ts";
import { type Form, formsOf } from "./forms.ts";
import type { QueryWord } from "./query.ts";

/** BM25's constants: how soon repeats stop counting, and how much length counts against a text. */
const SATURATION = 0.9;
const LENGTH_PENALTY = 0.35;
/** In a memory of three records every word would seem common, so as many others are imagined. */
const RARITY_PRIOR = 20;

/** A word of the question with all its stored forms, and where they occur. */
export interface Term extends QueryWord {
  forms: Form[];
  /** From near 0 for a word in every record to 1 for a word in none. */
  rarity: number;
  /** The slots of the records that use it. */
  slots: Int32Array;
  /** For each of those, BM25's saturated count, from 0 to 1. */
  strengths: Float32Array;
}

const inverseFrequency = (users: number, total: number): number => Math.log(1 + (total - users + 0.5) / (users + 0.5));

const rarityOf = (users: number, total: number): number =>
  inverseFrequency(users, total + RARITY_PRIOR) / inverseFrequency(0, total + RARITY_PRIOR);

const strengthOf = (count: number, relativeLength: number): number =>
  count / (count + SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relativeLength));

/** The terms of at most `limit` of the words, which bounds the work for a long question. */
export function termsOf(words: QueryWord[], limit: number, language: Language, corpus: Corpus): Term[] {
  const counts = new Float32Array(words.length > 0 ? corpus.entries.length : 0);
  const taken = new Set<Usage | undefined>();
  const terms: Term[] = [];
  for (const { word, weight } of mostTelling(words, limit, corpus)) {
    if (taken.has(corpus.lexicon.get(word))) continue;
    const forms = formsOf(word, language, corpus.lexicon);
    for (const form of forms) if (form.weight === 1) taken.add(form.usage);
    const slots = countUses(forms, counts);
    const strengths = takeStrengths(slots, counts, corpus.columns.lengths, corpus.length / corpus.size || 1);
    terms.push({ word, weight, forms, rarity: rarityOf(slots.length, corpus.size), slots, strengths });
  }
  return terms;
}

/** Adds up the forms' uses in `counts`, and gives the slots that have any. */
function countUses(forms: Form[], counts: Float32Array): Int32Array {
  const slots = new Int32Array(forms.reduce((sum, { usage }) => sum + usage.size, 0));
  let found = 0;
  for (const { usage, weight } of forms) {
    const { postings, start, size } = usage;
    for (let i = start; i < start + size; i++) {
      const posting = postings[i] ?? 0;
      const slot = posting >>> SLOT_SHIFT;
      if (counts[slot] === 0) slots[found++] = slot;
      counts[slot] = (counts[slot] ?? 0) + weight * countIn(posting);
    }
  }
  return slots.subarray(0, found);
}

/** Leaves `counts` all zeros again. */
function takeStrengths(slots: Int32Array, counts: Float32Array, lengths: Int32Array, meanLength: number): Float32Array {
  const strengths = new Float32Array(slots.length);
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i] ?? 0;
    strengths[i] = strengthOf(counts[slot] ?? 0, (lengths[slot] ?? 0) / meanLength);
    counts[slot] = 0;
  }
  return strengths;
}

/** A word that is not stored may still have forms that are, so it comes midway. */
function mostTelling(words: QueryWord[], limit: number, corpus: Corpus): QueryWord[] {
  if (words.length <= limit) return words;
  const worth = ({ word, weight }: QueryWord): number => {
    const usage = corpus.lexicon.get(word);
    return weight * (usage ? rarityOf(usage.size, corpus.size) : 0.2);
  };
  return words
    .map((word) => ({ word, worth: worth(word) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, limit)
    .map(({ word }) => word);
}

/** How well each record and each thread matches some terms, by slot. */
export interface WordScores {
  terms: Term[];
  /** The terms' weights, each by its rarity, which no score exceeds. */
  total: number;
  /** BM25. */
  records: Float32Array;
  /** BM25 of the thread as one document. */
  threads: Float32Array;
}

export function scoreWords(terms: Term[], corpus: Corpus): WordScores {
  const records = new Float32Array(corpus.entries.length);
  const threads = new Float32Array(corpus.threadSlots);
  const uses = new Float32Array(corpus.threadSlots);
  const touched = new Int32Array(corpus.threadSlots);
  const meanLength = corpus.length / corpus.threads.size || 1;
  const { threadSlots, threadLengths } = corpus.columns;
  let total = 0;
  for (const { slots, strengths, weight, rarity } of terms) {
    total += weight * rarity;
    let threadCount = 0;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i] ?? 0;
      const strength = strengths[i] ?? 0;
      const thread = threadSlots[slot] ?? 0;
      records[slot] = (records[slot] ?? 0) + weight * rarity * strength;
      if (uses[thread] === 0) touched[threadCount++] = thread;
      uses[thread] = (uses[thread] ?? 0) + 2 * strength;
    }
    const worth = weight * rarityOf(threadCount, corpus.threads.size);
    for (let i = 0; i < threadCount; i++) {
      const thread = touched[i] ?? 0;
      const relativeLength = (threadLengths[thread] ?? 0) / meanLength;
      threads[thread] = (threads[thread] ?? 0) + worth * strengthOf(uses[thread] ?? 0, relativeLength);
      uses[thread] = 0;
    }
  }
  return { terms, total, records, threads };
}
