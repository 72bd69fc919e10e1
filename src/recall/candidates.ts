import type { Corpus, Entry } from "./corpus.ts";
import { closeness } from "./dates.ts";
import type { Query } from "./query.ts";
import { scoreWords, type Term, termsOf, type WordScores } from "./terms.ts";
import { Top } from "./top.ts";
import type { Method, Question } from "./types.ts";

/** How many records are ranked in full, chosen by words and by meaning. */
const BY_WORDS = 80;
const BY_MEANING = 70;

/** What a match lends to the messages one and two after it, and before it: an answer lacks the question's words. */
export const LENT = { next: 0.7, afterNext: 0.5, previous: 0.5, beforePrevious: 0.35 };

/** The records worth ranking for a question, and what was learnt while choosing them. */
export interface Pool {
  query: Query;
  corpus: Corpus;
  terms: Term[];
  scores: WordScores;
  /** The question's vector, as it came and centred. Absent when ranking goes by words alone. */
  meaning: { raw: Float32Array; centred: Float32Array } | undefined;
  entries: Entry[];
}

export interface PoolOptions extends Pick<Question, "accept"> {
  vector: Float32Array | undefined;
  method: Method;
  limit: number;
}

export function gather(query: Query, corpus: Corpus, { vector, method, limit, accept }: PoolOptions): Pool {
  const accepts = (slot: number): boolean => accept?.((corpus.entries[slot] as Entry).record) ?? true;
  const terms = method === "vector" ? [] : termsOf(query, corpus);
  const scores = scoreWords(terms, corpus);
  const centred = vector && corpus.vectors.centre(vector);
  const slots = new Set<number>();
  if (method !== "vector") {
    for (const slot of bestByWords(query, corpus, scores, Math.max(BY_WORDS, limit), accepts)) slots.add(slot);
  }
  if (centred) {
    const rows = method === "vector" ? 4 * Math.max(BY_MEANING, limit) : Math.max(BY_MEANING, limit);
    for (const slot of corpus.vectors.nearest(centred, rows, accepts)) slots.add(slot);
  }
  const entries = Array.from(slots, (slot) => corpus.entries[slot] as Entry);
  return { query, corpus, terms, scores, meaning: centred && { raw: vector, centred }, entries };
}

function bestByWords(
  { periods }: Query,
  { entries }: Corpus,
  { records, threads }: WordScores,
  count: number,
  accepts: (slot: number) => boolean,
): readonly number[] {
  const scoreOf = (entry: Entry | undefined): number => (entry ? (records[entry.slot] ?? 0) : 0);
  const top = new Top(count, 0);
  for (const entry of entries) {
    if (!entry) continue;
    const { slot, position, thread } = entry;
    let score = threads[thread.slot] ?? 0;
    if (score > 0) {
      const before = position > 0 ? scoreOf(thread.entries[position - 1]) : 0;
      const around = Math.max(LENT.next * before, LENT.previous * scoreOf(thread.entries[position + 1]));
      score = 0.4 * score + scoreOf(entry) + 0.7 * around;
    }
    if (periods.length > 0) {
      const near = closeness(periods, entry.record.at);
      if (near > 0.3) score = score * (1 + near) + 0.2 * near;
    }
    if (!entry.firstHand) score *= 0.7;
    if (score > top.floor && accepts(slot)) top.add(slot, score);
  }
  return top.items;
}
