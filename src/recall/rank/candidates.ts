// Chooses the hundred or so records that are worth ranking in full.
import { closeness } from "../../text/dates.ts";
import { NONE } from "../index/columns.ts";
import { type Corpus, type Entry, GROUPS } from "../index/corpus.ts";
import { Top } from "../index/top.ts";
import type { Direction, VectorTable } from "../index/vector-table.ts";
import { centred } from "../probes/calibration.ts";
import { classify, type ProbeName } from "../probes/probes.ts";
import type { Query } from "../query/query.ts";
import { scoreWords, termsOf, type WordScores } from "../query/terms.ts";
import type { Method, Question } from "../types.ts";

const MAX_TERMS = { request: 48, context: 12 };
const BY_WORDS = 70;
const BY_PROJECT = 16;
const BY_MEANING = { lasting: 48, said: 20, reply: 12 };
const BY_CONTEXT = { lasting: 10, said: 2, reply: 2 };
/** The first scan of the vectors is rough, so it gives this many times the rows that are kept. */
const OVERSCAN = 2;
/** The turns on either side of this many of the nearest records are candidates too. */
const WITH_NEIGHBOURS = 4;

/** In choosing by words, what each counts for beside a record's own match. An answer lacks the question's words. */
const SHARE = { thread: 0.4, previous: 0.5, next: 0.35, context: 0.3, date: 0.2 };

/** The vectors of a query's request and context, as the embedder gave them. */
export interface QueryVectors {
  request?: Float32Array | undefined;
  context?: Float32Array | undefined;
}

/** The records worth ranking for a question, and what was learnt while choosing them. */
export interface Pool {
  query: Query;
  corpus: Corpus;
  /** The log-odds of a probe for the request. */
  asks(probe: ProbeName): number;
  words: WordScores;
  contextWords: WordScores | undefined;
  /** Absent when ranking goes by words alone. */
  meaning: { table: VectorTable; request: Direction; context: Direction | undefined } | undefined;
  entries: Entry[];
}

export interface PoolOptions extends Pick<Question, "accept"> {
  vectors: QueryVectors;
  method: Method;
  limit: number;
}

type Accepts = (slot: number) => boolean;

export function gather(query: Query, corpus: Corpus, { vectors, method, limit, accept }: PoolOptions): Pool {
  const accepts: Accepts = (slot) => !accept || accept((corpus.entries[slot] as Entry).record);
  const score = (words: Query["words"], most: number): WordScores =>
    scoreWords(method === "vector" ? [] : termsOf(words, most, query.language, corpus), corpus);
  const pool: Pool = {
    query,
    corpus,
    words: score(query.words, MAX_TERMS.request),
    contextWords: query.context ? score(query.contextWords, MAX_TERMS.context) : undefined,
    ...understand(query, vectors, corpus),
    entries: [],
  };

  const slots = new Set<number>(method === "vector" ? [] : bestByWords(pool, Math.max(BY_WORDS, limit), accepts));
  if (method === "hybrid") for (const slot of bestOfProject(pool, accepts)) slots.add(slot);
  if (pool.meaning) {
    const { table, request, context } = pool.meaning;
    const counts = GROUPS.map((group) => (method === "vector" ? 2 * limit + 10 : BY_MEANING[group]));
    const nearest = nearestTo(request, table, counts, accepts);
    const { before, after } = corpus.columns;
    const beside = nearest.slice(0, WITH_NEIGHBOURS).flatMap((slot) => [before[slot] ?? NONE, after[slot] ?? NONE]);
    const contextCounts = GROUPS.map((group) => BY_CONTEXT[group]);
    const nearContext = context ? nearestTo(context, table, contextCounts, accepts) : [];
    for (const slot of [...nearest, ...nearContext]) slots.add(slot);
    for (const slot of beside) if (slot !== NONE && accepts(slot)) slots.add(slot);
  }
  pool.entries = Array.from(slots, (slot) => corpus.entries[slot] as Entry);
  return pool;
}

function understand(query: Query, vectors: QueryVectors, corpus: Corpus): Pick<Pool, "asks" | "meaning"> {
  const { space, wordProbes } = corpus;
  if (!space?.table.size || vectors.request?.length !== space.table.dimensions) {
    return { asks: classify(query.request, wordProbes), meaning: undefined };
  }
  const { table, calibration } = space;
  const values = centred(calibration.mean, vectors.request);
  const context = vectors.context && table.directionOf(centred(calibration.mean, vectors.context));
  return {
    asks: classify(query.request, wordProbes, { values, probes: calibration.probes }),
    meaning: { table, request: table.directionOf(values), context },
  };
}

/** The slots of the nearest rows of each group, nearest first. */
function nearestTo(direction: Direction, table: VectorTable, counts: number[], accepts: Accepts): number[] {
  const scanned = counts.map((count) => count * OVERSCAN);
  const nearestFirst = (a: { similarity: number }, b: { similarity: number }): number => b.similarity - a.similarity;
  return table
    .roughlyNearest(direction, scanned, accepts)
    .flatMap((rows, group) =>
      Array.from(rows, (row) => ({ row, similarity: table.similarity(row, direction) }))
        .sort(nearestFirst)
        .slice(0, counts[group]),
    )
    .sort(nearestFirst)
    .map(({ row }) => table.slotOf(row));
}

function bestByWords({ query, corpus, words, contextWords }: Pool, count: number, accepts: Accepts): Int32Array {
  const { threadSlots, before, after, priors, times } = corpus.columns;
  const { records, threads } = words;
  const { periods } = query;
  const top = new Top(count, 0);
  // From the end, so that of equal matches the later are kept.
  for (let slot = corpus.entries.length - 1; slot >= 0; slot--) {
    const thread = threadSlots[slot] ?? NONE;
    if (thread === NONE) continue;
    let score = SHARE.thread * (threads[thread] ?? 0);
    if (score > 0) {
      const earlier = before[slot] ?? NONE;
      const later = after[slot] ?? NONE;
      const fromEarlier = earlier === NONE ? 0 : SHARE.previous * (records[earlier] ?? 0);
      const fromLater = later === NONE ? 0 : SHARE.next * (records[later] ?? 0);
      score += (records[slot] ?? 0) + Math.max(fromEarlier, fromLater);
    }
    if (contextWords) score += SHARE.context * (contextWords.records[slot] ?? 0);
    if (periods.length > 0 && 2 * score + SHARE.date > top.floor) {
      const near = closeness(periods, times[slot] ?? 0);
      if (near > 0.3) score = score * (1 + near) + SHARE.date * near;
    }
    score *= priors[slot] ?? 0;
    if (score > top.floor && accepts(slot)) top.add(slot, score);
  }
  return top.items;
}

/** What was laid down in a project bears on requests there that share nothing with it, such as "ship it". */
function bestOfProject({ query, corpus }: Pool, accepts: Accepts): Int32Array {
  const { threadSlots, projects, priors } = corpus.columns;
  const top = new Top(BY_PROJECT, 0);
  for (const project of query.projects) {
    for (let slot = projects.length - 1; slot >= 0; slot--) {
      const prior = priors[slot] ?? 0;
      if (prior <= top.floor || projects[slot] !== project || threadSlots[slot] === NONE) continue;
      if (accepts(slot)) top.add(slot, prior);
    }
  }
  return top.items;
}
