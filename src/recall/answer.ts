import type { Reranker, Vectors } from "../models/types.ts";
import type { MemoryRecord } from "../store/records.ts";
import { gather, type Pool } from "./candidates.ts";
import type { Corpus } from "./corpus.ts";
import { excerpt, type Sought } from "./excerpt.ts";
import { relevance } from "./gate.ts";
import { ENGLISH } from "./language.ts";
import { sigmoid } from "./network.ts";
import { type Query, readQuery } from "./query.ts";
import { rank, rankByMeaning } from "./rank.ts";
import type { Found, Hit, SearchQuestion } from "./types.ts";

const RERANKED = 30;
const RERANKED_CHARS = 1000;
/** A hit this far behind the best in the ranker's score gets half its `score`. */
const HALVING_LEAD = 2;

export interface Models {
  vectors: Vectors;
  reranker?: Reranker | undefined;
}

export interface Answer extends Found {
  /** The question's words, in the forms that a record uses. */
  soughtIn(record: MemoryRecord): Sought[];
}

/** An English model's vectors for other languages are noise, which would push good matches out. */
export const understands = ({ englishOnly }: Pick<Vectors, "englishOnly">, query: Query): boolean =>
  !englishOnly || query.language === ENGLISH;

const soughtBy = ({ terms }: Pool): Sought[] =>
  terms.flatMap(({ forms, weight, rarity }) =>
    forms.map((form) => ({ word: form.usage.word, weight: weight * rarity * form.weight })),
  );

/** The one path by which every question is answered. With `gated`, an irrelevant answer has no hits. */
export async function answer(
  corpus: Corpus,
  { vectors, reranker }: Models,
  question: SearchQuestion,
  gated: boolean,
): Promise<Answer> {
  const { method, limit, timeoutMs } = question;
  const deadline = performance.now() + timeoutMs;
  const query = readQuery(question, corpus.speakers.keys());
  const embeds =
    corpus.size > 0 && query.gist && (method === "vector" || (method === "hybrid" && understands(vectors, query)));
  const vector = embeds ? await vectors.embedQuery(query.gist, timeoutMs) : undefined;

  const pool = gather(query, corpus, { ...question, vector });
  const ranked = method === "vector" ? rankByMeaning(pool) : rank(pool);
  const odds = relevance(pool, ranked);
  const sought = soughtBy(pool);
  const best = ranked[0]?.score ?? 0;
  let hits = (gated && odds <= 0 ? [] : ranked).map(({ evidence, score }) => ({
    record: evidence.entry.record,
    score: sigmoid(odds) * 2 ** ((score - best) / HALVING_LEAD),
  }));
  if (reranker && method === "hybrid" && hits.length > 1) {
    const documents = hits.slice(0, RERANKED).map(({ record }) => excerpt(record.text, sought, RERANKED_CHARS));
    const scores = await reranker(query.gist, documents, Math.max(0, Math.floor(deadline - performance.now())));
    if (scores?.length === documents.length) hits = reordered(hits, scores);
    hits = hits.filter(({ record }) => corpus.get(record.id)?.record === record);
  }
  return { hits: hits.slice(0, limit), relevant: odds > 0, soughtIn: () => sought };
}

/** Moves the records of the first hits into the reranker's order. Each place keeps its score. */
function reordered(hits: Hit[], scores: number[]): Hit[] {
  const order = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  return hits.map(({ record, score }, place) => ({ record: hits[order[place] ?? place]?.record ?? record, score }));
}
