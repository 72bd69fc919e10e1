import { closeness } from "../text/dates.ts";
import { NONE } from "./columns.ts";
import { type Corpus, type Entry, VOICES } from "./corpus.ts";
import type { Query } from "./query.ts";
import { reclaimScratch } from "./scratch.ts";
import { scoreWords, type Term, termsOf, type WordScores } from "./terms.ts";
import { Top } from "./top.ts";
import type { Method, Question } from "./types.ts";
import type { VectorTable } from "./vector-table.ts";

/** How many records are ranked in full, chosen by words and by meaning. */
const BY_WORDS = 80;
const BY_MEANING = { statement: 40, constraint: 8, reply: 10 };
/** The first scan of the vectors is rough, so it gives this many times the rows that are kept. */
const OVERSCAN = 2;

/** What a match lends to the messages one and two after it, and before it: an answer lacks the question's words. */
export const LENT = { next: 0.7, afterNext: 0.5, previous: 0.5, beforePrevious: 0.35 };

/** In choosing by words: what a thread's score, a neighbour's, a date with no word, and a reply count for. */
const THREAD_SHARE = 0.4;
const NEIGHBOUR_SHARE = 0.7;
const DATE_ALONE = 0.2;
const REPLY_SHARE = 0.7;

/** A question's vector, and the cosines with it that have been asked for. */
export class Meaning {
  readonly #cosines = new Map<number, number>();

  constructor(
    /** As it came. */
    readonly raw: Float32Array,
    readonly centred: Float32Array,
    private readonly vectors: VectorTable,
  ) {}

  /** With the centred vector. */
  cosine(row: number): number {
    const known = this.#cosines.get(row);
    if (known !== undefined) return known;
    const cosine = this.vectors.dot(row, this.centred);
    this.#cosines.set(row, cosine);
    return cosine;
  }
}

/** The records worth ranking for a question, and what was learnt while choosing them. */
export interface Pool {
  query: Query;
  corpus: Corpus;
  terms: Term[];
  scores: WordScores;
  /** Absent when ranking goes by words alone. */
  meaning: Meaning | undefined;
  entries: Entry[];
}

export interface PoolOptions extends Pick<Question, "accept"> {
  vector: Float32Array | undefined;
  method: Method;
  limit: number;
}

const acceptsAll = (): boolean => true;

/** The numbers in a pool hold until the next is gathered. */
export function gather(query: Query, corpus: Corpus, { vector, method, limit, accept }: PoolOptions): Pool {
  reclaimScratch();
  const accepts = accept ? (slot: number): boolean => accept((corpus.entries[slot] as Entry).record) : acceptsAll;
  const terms = method === "vector" ? [] : termsOf(query, corpus);
  const scores = scoreWords(terms, corpus);
  const centred = vector && corpus.vectors.centre(vector);
  const meaning = centred && new Meaning(vector, centred, corpus.vectors);
  const slots = new Set<number>();
  if (method !== "vector") {
    for (const slot of bestByWords(query, corpus, scores, Math.max(BY_WORDS, limit), accepts)) slots.add(slot);
  }
  if (meaning) {
    const counts = VOICES.map((voice) => (method === "vector" ? 2 * limit + 10 : BY_MEANING[voice]));
    for (const slot of bestByMeaning(meaning, corpus, counts, accepts)) slots.add(slot);
  }
  const entries = Array.from(slots, (slot) => corpus.entries[slot] as Entry);
  return { query, corpus, terms, scores, meaning, entries };
}

function bestByMeaning(
  meaning: Meaning,
  { vectors }: Corpus,
  counts: number[],
  accepts: (slot: number) => boolean,
): number[] {
  const scanned = counts.map((count) => Math.ceil(count * OVERSCAN));
  const slots: number[] = [];
  for (const [voice, rows] of vectors.roughlyNearest(meaning.centred, scanned, accepts).entries()) {
    const top = new Top(counts[voice] ?? 0);
    for (const row of rows) {
      const cosine = meaning.cosine(row);
      if (cosine > top.floor) top.add(vectors.slotOf(row), cosine);
    }
    slots.push(...top.items);
  }
  return slots;
}

function bestByWords(
  { periods }: Query,
  { entries, columns }: Corpus,
  { records, threads, threadsCoverage }: WordScores,
  count: number,
  accepts: (slot: number) => boolean,
): Int32Array {
  const { threadSlots, before, after, firstHand, times } = columns;
  const top = new Top(count, 0);
  // From the end, so that of equal matches the later are kept.
  for (let slot = entries.length - 1; slot >= 0; slot--) {
    const thread = threadSlots[slot] ?? NONE;
    if (thread === NONE) continue;
    let score = threads[thread] ?? 0;
    // No message scores more than its thread's coverage, so most need no look at their neighbours.
    const atMost =
      THREAD_SHARE * score + (records[slot] ?? 0) + NEIGHBOUR_SHARE * LENT.next * (threadsCoverage[thread] ?? 0);
    if ((periods.length > 0 ? 2 * atMost + DATE_ALONE : atMost) <= top.floor) continue;
    if (score > 0) {
      const earlier = before[slot] ?? NONE;
      const later = after[slot] ?? NONE;
      const fromEarlier = earlier === NONE ? 0 : LENT.next * (records[earlier] ?? 0);
      const fromLater = later === NONE ? 0 : LENT.previous * (records[later] ?? 0);
      score = THREAD_SHARE * score + (records[slot] ?? 0) + NEIGHBOUR_SHARE * Math.max(fromEarlier, fromLater);
    }
    if (periods.length > 0) {
      const near = closeness(periods, times[slot] ?? 0);
      if (near > 0.3) score = score * (1 + near) + DATE_ALONE * near;
    }
    if (firstHand[slot] === 0) score *= REPLY_SHARE;
    if (score > top.floor && accepts(slot)) top.add(slot, score);
  }
  return top.items;
}
