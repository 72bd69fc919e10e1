import type { Corpus, Entry, Thread } from "./corpus.ts";
import { type Form, formsOf } from "./forms.ts";
import { COUNT_BITS, MAX_COUNT } from "./lexicon.ts";
import type { Query, QueryWord } from "./query.ts";

/** BM25's constants: how soon repeats stop counting, and how much length counts against a text. */
const SATURATION = 0.9;
const LENGTH_PENALTY = 0.5;
const MAX_TERMS = 64;

/** A word of the question with all its stored forms, and where they occur. */
export interface Term extends QueryWord {
  forms: Form[];
  /** From near 0 for a word in every record to 1 for a word in none. */
  rarity: number;
  /** The slots of the records that use it. */
  slots: number[];
  /** For each of those, BM25's saturated count, from 0 to 1. */
  strengths: number[];
}

const inverseFrequency = (users: number, total: number): number => Math.log(1 + (total - users + 0.5) / (users + 0.5));

export const rarityOf = (users: number, total: number): number =>
  inverseFrequency(users, total + RARITY_PRIOR) / inverseFrequency(0, total + RARITY_PRIOR);

/** In a memory of three records every word would seem common, so as many others are imagined. */
const RARITY_PRIOR = 20;

export const strengthOf = (count: number, relativeLength: number): number =>
  count / (count + SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relativeLength));

export function termsOf(query: Query, corpus: Corpus): Term[] {
  const counts = new Float32Array(corpus.entries.length);
  const meanLength = corpus.length / corpus.size || 1;
  const taken = new Set<unknown>();
  const terms: Term[] = [];
  for (const queryWord of mostTelling(query.words, corpus)) {
    if (taken.has(corpus.lexicon.get(queryWord.word))) continue;
    const forms = formsOf(queryWord.word, query.language, corpus.lexicon);
    const slots: number[] = [];
    for (const { usage, weight } of forms) {
      if (weight === 1) taken.add(usage);
      for (let i = 0; i < usage.size; i++) {
        const posting = usage.postings[i] ?? 0;
        const slot = posting >>> COUNT_BITS;
        if (counts[slot] === 0) slots.push(slot);
        counts[slot] = (counts[slot] ?? 0) + weight * (posting & MAX_COUNT);
      }
    }
    const strengths = slots.map((slot) => {
      const count = counts[slot] ?? 0;
      counts[slot] = 0;
      return strengthOf(count, (corpus.entries[slot] as Entry).length / meanLength);
    });
    terms.push({ ...queryWord, forms, rarity: rarityOf(slots.length, corpus.size), slots, strengths });
  }
  return terms;
}

/** Bounds the work for a long question. A word that is not stored may still have forms that are, so it comes midway. */
function mostTelling(words: QueryWord[], corpus: Corpus): QueryWord[] {
  if (words.length <= MAX_TERMS) return words;
  const worth = ({ word, weight }: QueryWord): number => {
    const usage = corpus.lexicon.get(word);
    return weight * (usage ? rarityOf(usage.size, corpus.size) : 0.2);
  };
  return words
    .map((word) => ({ word, worth: worth(word) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MAX_TERMS)
    .map(({ word }) => word);
}

/** How well each record and each thread matches the terms, by slot. */
export interface WordScores {
  records: Float32Array;
  /** BM25 of the thread as one document. */
  threads: Float32Array;
  /** The same, counting only what the person said. */
  threadsFirstHand: Float32Array;
}

export function scoreWords(terms: Term[], corpus: Corpus): WordScores {
  const records = new Float32Array(corpus.entries.length);
  const threads = new Float32Array(corpus.threadSlots);
  const threadsFirstHand = new Float32Array(corpus.threadSlots);
  const uses = new Float32Array(corpus.threadSlots);
  const firstHandUses = new Float32Array(corpus.threadSlots);
  const meanLength = corpus.length / corpus.threadCount || 1;
  for (const { slots, strengths, weight, rarity } of terms) {
    const touched: Thread[] = [];
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i] ?? 0;
      const strength = strengths[i] ?? 0;
      const { thread, firstHand } = corpus.entries[slot] as Entry;
      records[slot] = (records[slot] ?? 0) + weight * rarity * strength;
      if (uses[thread.slot] === 0) touched.push(thread);
      uses[thread.slot] = (uses[thread.slot] ?? 0) + 2 * strength;
      if (firstHand) firstHandUses[thread.slot] = (firstHandUses[thread.slot] ?? 0) + 2 * strength;
    }
    const worth = weight * rarityOf(touched.length, corpus.threadCount);
    for (const { slot, length } of touched) {
      threads[slot] = (threads[slot] ?? 0) + worth * strengthOf(uses[slot] ?? 0, length / meanLength);
      threadsFirstHand[slot] = (threadsFirstHand[slot] ?? 0) + worth * strengthOf(firstHandUses[slot] ?? 0, 1);
      uses[slot] = firstHandUses[slot] = 0;
    }
  }
  return { records, threads, threadsFirstHand };
}
