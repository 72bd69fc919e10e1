import type { Corpus } from "./corpus.ts";
import { type Form, formsOf } from "./forms.ts";
import { countIn, SLOT_SHIFT, type Usage } from "./lexicon.ts";
import type { Query, QueryWord } from "./query.ts";
import { scratchFloats, scratchIntegers } from "./scratch.ts";

/** BM25's constants: how soon repeats stop counting, and how much length counts against a text. */
const SATURATION = 0.9;
const LENGTH_PENALTY = 0.35;
const MAX_TERMS = 64;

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

export const rarityOf = (users: number, total: number): number =>
  inverseFrequency(users, total + RARITY_PRIOR) / inverseFrequency(0, total + RARITY_PRIOR);

/** In a memory of three records every word would seem common, so as many others are imagined. */
const RARITY_PRIOR = 20;

export const strengthOf = (count: number, relativeLength: number): number =>
  count / (count + SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relativeLength));

export function termsOf(query: Query, corpus: Corpus): Term[] {
  const counts = scratchFloats(corpus.entries.length);
  const taken = new Set<Usage | undefined>();
  const terms: Term[] = [];
  for (const { word, weight, part } of mostTelling(query.words, corpus)) {
    if (taken.has(corpus.lexicon.get(word))) continue;
    const forms = formsOf(word, query.language, corpus.lexicon);
    for (const form of forms) if (form.weight === 1) taken.add(form.usage);
    const slots = countUses(forms, counts);
    const strengths = takeStrengths(slots, counts, corpus.columns.lengths, corpus.length / corpus.size || 1);
    terms.push({ word, weight, part, forms, rarity: rarityOf(slots.length, corpus.size), slots, strengths });
  }
  return terms;
}

/** Adds up the forms' uses in `counts`, and gives the slots that have any. */
function countUses(forms: Form[], counts: Float32Array): Int32Array {
  const slots = scratchIntegers(forms.reduce((sum, { usage }) => sum + usage.size, 0));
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
  const strengths = scratchFloats(slots.length);
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i] ?? 0;
    strengths[i] = strengthOf(counts[slot] ?? 0, (lengths[slot] ?? 0) / meanLength);
    counts[slot] = 0;
  }
  return strengths;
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
  /** The terms that the thread has, however often. */
  threadsCoverage: Float32Array;
}

export function scoreWords(terms: Term[], corpus: Corpus): WordScores {
  const records = scratchFloats(corpus.entries.length);
  const threads = scratchFloats(corpus.threadSlots);
  const threadsFirstHand = scratchFloats(corpus.threadSlots);
  const threadsCoverage = scratchFloats(corpus.threadSlots);
  const uses = scratchFloats(corpus.threadSlots);
  const firstHandUses = scratchFloats(corpus.threadSlots);
  const meanLength = corpus.length / corpus.threadCount || 1;
  const touched = scratchIntegers(corpus.threadSlots);
  const { threadSlots, firstHand, threadLengths } = corpus.columns;
  for (const { slots, strengths, weight, rarity } of terms) {
    let threadCount = 0;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i] ?? 0;
      const strength = strengths[i] ?? 0;
      const thread = threadSlots[slot] ?? 0;
      records[slot] = (records[slot] ?? 0) + weight * rarity * strength;
      if (uses[thread] === 0) touched[threadCount++] = thread;
      uses[thread] = (uses[thread] ?? 0) + 2 * strength;
      firstHandUses[thread] = (firstHandUses[thread] ?? 0) + 2 * strength * (firstHand[slot] ?? 0);
    }
    const worth = weight * rarityOf(threadCount, corpus.threadCount);
    for (let i = 0; i < threadCount; i++) {
      const thread = touched[i] ?? 0;
      const relativeLength = (threadLengths[thread] ?? 0) / meanLength;
      threads[thread] = (threads[thread] ?? 0) + worth * strengthOf(uses[thread] ?? 0, relativeLength);
      threadsFirstHand[thread] = (threadsFirstHand[thread] ?? 0) + worth * strengthOf(firstHandUses[thread] ?? 0, 1);
      threadsCoverage[thread] = (threadsCoverage[thread] ?? 0) + weight * rarity;
      uses[thread] = 0;
      firstHandUses[thread] = 0;
    }
  }
  return { records, threads, threadsFirstHand, threadsCoverage };
}
