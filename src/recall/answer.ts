import type { Reranker, Vectors } from "../models/types.ts";
import { isCurrent, type MemoryRecord } from "../store/records.ts";
import { ENGLISH } from "../text/language.ts";
import { gather } from "./candidates.ts";
import type { Corpus } from "./corpus.ts";
import { onlyQuotes } from "./derived.ts";
import { excerpt } from "./excerpt.ts";
import { focusOf, type SoughtIn } from "./focus.ts";
import { type Query, readQuery } from "./query.ts";
import { assess, hitsOf, judgeOf } from "./rank.ts";
import type { Found, Hit, SearchQuestion } from "./types.ts";
import { WEIGHTS } from "./weights.ts";
import { type Explain, explainer } from "./why.ts";

const RERANKED = 30;
const RERANKED_CHARS = 1000;
/** Puts a difference in cosine on the ranker's scale. */
const COSINE_SCALE = 15;

const JUDGES = { words: judgeOf("words", WEIGHTS.words), hybrid: judgeOf("hybrid", WEIGHTS.hybrid) };

export interface Models {
  vectors: Pick<Vectors, "englishOnly" | "embedQuery">;
  reranker?: Reranker | undefined;
}

export interface Answer extends Found {
  soughtIn: SoughtIn;
  explain: Explain;
}

/** An English model's vectors for other languages are noise, which would push good matches out. */
export const understands = ({ englishOnly }: Pick<Vectors, "englishOnly">, query: Query): boolean =>
  !englishOnly || query.language === ENGLISH;

/** The one path by which every question is answered. With `isSent` it is for a block, which nobody asked for. */
export async function answer(
  corpus: Corpus,
  { vectors, reranker }: Models,
  question: SearchQuestion,
  isSent?: (record: MemoryRecord) => boolean,
): Promise<Answer> {
  const { method, limit, timeoutMs } = question;
  const deadline = performance.now() + timeoutMs;
  const query = readQuery(question, corpus);
  const embeds = corpus.size > 0 && (method === "vector" || (method === "hybrid" && understands(vectors, query)));
  const vector = embeds ? await vectors.embedQuery(query.gist, timeoutMs) : undefined;

  const shownFor = (record: MemoryRecord): MemoryRecord[] => standIns(record, corpus, question);
  // Without a filter nearly every record is shown, so none is looked at until the end.
  const accept = question.accept && ((record: MemoryRecord): boolean => shownFor(record).length > 0);
  const pool = gather(query, corpus, { method, limit, vector, accept });
  const assessment = assess(pool, isSent);
  const judge = JUDGES[assessment.mode];
  const relevance = judge.relevance(assessment);
  const scores =
    method === "vector" ? assessment.evidence.map(({ meaning }) => COSINE_SCALE * meaning) : judge.scores(assessment);
  const soughtIn = focusOf(pool, assessment.evidence);
  let hits = hitsOf(assessment, scores, relevance, { grounded: isSent !== undefined });
  const { admits } = question;
  if (admits) {
    const found = new Map(assessment.evidence.map((evidence) => [evidence.entry.record, evidence]));
    hits = hits.filter(({ record, score }) => {
      const { words = 0, meaning = 0 } = found.get(record) ?? {};
      return admits({ words, meaning, score });
    });
  }

  if (reranker && method === "hybrid" && hits.length > 1 && (relevance > 0 || !isSent)) {
    const documents = hits
      .slice(0, RERANKED)
      .map(({ record }) => excerpt(record.text, soughtIn(record), RERANKED_CHARS));
    const order = await reranker(query.gist, documents, Math.max(0, Math.floor(deadline - performance.now())));
    if (order?.length === documents.length) hits = reordered(hits, order);
    // A record may have been forgotten while the reranker worked.
    hits = hits.filter(({ record }) => corpus.get(record.id)?.record === record);
  }
  const shown = new Map<MemoryRecord, Hit>();
  for (const { record: match, score } of hits) {
    if (shown.size >= limit) break;
    for (const record of shownFor(match)) {
      if (!shown.has(record)) shown.set(record, { record, score, state: corpus.statements.stateOf(record) });
    }
  }
  const explain = explainer(assessment, judge);
  return { hits: [...shown.values()].slice(0, limit), relevant: relevance > 0, soughtIn, explain };
}

/** What is returned when a record matches: itself or, if a filter refuses it, the records that quote it. */
function standIns(record: MemoryRecord, { statements }: Corpus, { accept }: SearchQuestion): MemoryRecord[] {
  if (!accept) return record.kind === "episode" && !isCurrent(record) ? [] : [record];
  return accept(record) ? [record] : statements.drawnFrom(record).filter((other) => onlyQuotes(other) && accept(other));
}

/** Moves the records of the first hits into the reranker's order. Each place keeps its score. */
function reordered(hits: Hit[], scores: number[]): Hit[] {
  const order = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  return hits.map(({ record, score }, place) => ({ record: hits[order[place] ?? place]?.record ?? record, score }));
}
