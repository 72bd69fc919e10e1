// The one path by which every question is answered: read it, gather candidates, rank them. A search returns the best,
// and a recall packs them into a block.
import type { Reranker, Vectors } from "../models/types.ts";
import { isCurrent, type MemoryRecord } from "../store/records.ts";
import { ENGLISH } from "../text/language.ts";
import { packBlock } from "./block/block.ts";
import { isRelevant } from "./block/choose.ts";
import { excerpt, soughtIn } from "./block/excerpt.ts";
import { WEIGHTS } from "./fitted/weights.ts";
import type { Corpus } from "./index/corpus.ts";
import { onlyQuotes } from "./index/statements.ts";
import { halvesOf, readQuery } from "./query/query.ts";
import { gather } from "./rank/candidates.ts";
import {
  type Assessment,
  assess,
  hasEveryWord,
  type Judge,
  judgeOf,
  type Mode,
  type Ranked,
  type Ranking,
  rank,
} from "./rank/rank.ts";
import { reasonsFor } from "./rank/why.ts";
import type { Found, Hit, Recalled, RecallQuestion, SearchQuestion } from "./types.ts";

const JUDGES: Record<Mode, Judge> = {
  words: judgeOf("words", WEIGHTS.words),
  hybrid: judgeOf("hybrid", WEIGHTS.hybrid),
};

const PLAIN_MATCH = 2;
const EVERY_WORD = 6;
const MOST_WORDS = 0.7;
const RERANKED = 30;
const RERANKED_CHARS = 1000;
const EXPLAINED_OMISSIONS = 8;
/** A request with lower log-odds of needing memory is explained as small talk or general knowledge. */
const SMALL_TALK = -1;
/** Turns a similarity into the cosine that a typical model would give. */
const NOMINAL_SPREAD = 0.08;

export interface Models {
  vectors: Pick<Vectors, "englishOnly" | "embedQuery">;
  reranker?: Reranker | undefined;
}

/** Reads the question and measures its candidates, and those of each half if it asks several things. */
export async function examine(
  corpus: Corpus,
  { vectors }: Pick<Models, "vectors">,
  question: SearchQuestion,
): Promise<Assessment> {
  const { method, limit, timeoutMs, accept } = question;
  const whole = readQuery(question, corpus);
  const halves = method === "hybrid" && !whole.pasted ? halvesOf(whole, corpus.wordProbes) : [];
  const queries = [whole, ...halves.map((text) => readQuery({ ...question, text, recent: [] }, corpus))];
  // An English model's vectors for other languages are noise, which would push good matches out.
  const isUnderstood = !vectors.englishOnly || whole.language === ENGLISH;
  const embeds = corpus.size > 0 && (method === "vector" || (method === "hybrid" && isUnderstood));
  const embed = async (text: string): Promise<Float32Array | undefined> =>
    embeds && text ? vectors.embedQuery(text, timeoutMs) : undefined;
  const embedded = await Promise.all(
    queries.map(({ request, context }) => Promise.all([embed(request), embed(context)])),
  );
  const [first, ...rest] = queries.map((query, place) => {
    const [request, context] = embedded[place] ?? [];
    return assess(gather(query, corpus, { method, limit, vectors: { request, context }, accept }));
  });
  return { ...(first as Assessment), halves: rest };
}

/** Whoever searches means their words more literally than a prompt does, so the plain match counts for more. */
const scoreInSearch = ({ chance, evidence }: Ranked): number =>
  Math.log(chance) + PLAIN_MATCH * evidence.rough + (hasEveryWord(evidence) && !evidence.isAsking ? EVERY_WORD : 0);

async function answer(
  corpus: Corpus,
  models: Models,
  question: SearchQuestion,
  isTurn = false,
): Promise<[Assessment, Ranking]> {
  const deadline = performance.now() + question.timeoutMs;
  const assessment = await examine(corpus, models, question);
  const { pool } = assessment;
  const ranking = rank(assessment, JUDGES);
  if (!isTurn) ranking.ranked = reordered(ranking.ranked, ranking.ranked.map(scoreInSearch));
  const { ranked } = ranking;
  if (question.method === "vector") {
    ranking.ranked = reordered(
      ranked,
      ranked.map(({ evidence }) => evidence.meaning),
    );
  } else if (models.reranker && question.method === "hybrid" && ranked.length > 1) {
    const documents = ranked
      .slice(0, RERANKED)
      .map(({ evidence }) => excerpt(evidence.entry.record.text, soughtIn(pool, evidence), RERANKED_CHARS));
    const timeoutMs = Math.max(0, Math.floor(deadline - performance.now()));
    const order = await models.reranker(pool.query.request, documents, timeoutMs);
    // A record may have been forgotten while the reranker worked.
    ranking.ranked = (order?.length === documents.length ? reordered(ranked, order) : ranked).filter(
      ({ evidence: { entry } }) => corpus.get(entry.record.id) === entry,
    );
  }
  return [assessment, ranking];
}

export async function search(corpus: Corpus, models: Models, question: SearchQuestion): Promise<Found> {
  const { limit, admits } = question;
  // Without a filter nearly every record is shown, so none is looked at until the end.
  const accept = question.accept && ((record: MemoryRecord): boolean => standIns(record, corpus, question).length > 0);
  const [{ pool }, { ranked, relevance }] = await answer(corpus, models, { ...question, accept });
  const needsMemory = pool.asks("needsMemory");
  const hits = new Map<MemoryRecord, Hit>();
  for (const { evidence, chance } of ranked) {
    if (hits.size >= limit) break;
    // The best hit's score is the chance that anything is relevant.
    const score = relevance * (chance / (ranked[0]?.chance || 1)) ** (1 / 3);
    if (admits && !admits({ words: evidence.words, meaning: evidence.meaning * NOMINAL_SPREAD, score, needsMemory }))
      continue;
    for (const record of standIns(evidence.entry.record, corpus, question)) {
      if (!hits.has(record)) hits.set(record, { record, score, state: corpus.statements.stateOf(record) });
    }
  }
  // The gate doubts that a prompt wants memory at all, which is not in doubt for a search.
  const hasItsWords = ranked.some(({ evidence }) => evidence.coverage >= MOST_WORDS && hits.has(evidence.entry.record));
  return { hits: [...hits.values()].slice(0, limit), relevant: isRelevant(relevance, pool) || hasItsWords };
}

export async function recall(corpus: Corpus, models: Models, question: RecallQuestion): Promise<Recalled> {
  const { conversation, isSent } = question;
  // A conversation always matches its own turns best, and they would hide what is news to it.
  const isLive = (record: MemoryRecord): boolean =>
    record.kind === "message" && record.conversation === conversation && isSent(record);
  const accept = (record: MemoryRecord): boolean =>
    !isLive(record) && (record.kind !== "episode" || isCurrent(record)) && (question.accept?.(record) ?? true);
  const [assessment, ranking] = await answer(corpus, models, { ...question, accept, method: "hybrid", limit: 0 }, true);
  const { text, hits, isOpen, outcomeOf } = packBlock(assessment.pool, ranking, { ...question, accept });
  const leftOut = ranking.ranked
    .slice(0, hits.length + EXPLAINED_OMISSIONS)
    .map(({ evidence, chance }) => ({ record: evidence.entry.record, score: chance }))
    .filter(({ record }) => outcomeOf(record) !== "shown");
  const candidates = [...hits, ...leftOut].map(({ record, score }) => {
    const reasons = reasonsFor(record, assessment);
    return { id: record.id, score, outcome: outcomeOf(record), reasons: () => reasons };
  });
  const verdict = isOpen ? "recalled" : assessment.pool.asks("needsMemory") < SMALL_TALK ? "small_talk" : "irrelevant";
  return { text, hits, why: { verdict, candidates } };
}

/** What is returned when a record matches: itself or, if a filter refuses it, the records that quote it. */
function standIns(record: MemoryRecord, { statements }: Corpus, { accept }: SearchQuestion): MemoryRecord[] {
  if (!accept) return record.kind === "episode" && !isCurrent(record) ? [] : [record];
  return accept(record) ? [record] : statements.drawnFrom(record).filter((other) => onlyQuotes(other) && accept(other));
}

/** Moves the first candidates into the order of these scores. Each place keeps its chance. */
function reordered(ranked: Ranked[], scores: number[]): Ranked[] {
  const order = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  return ranked.map((each, place) => ({ ...(ranked[order[place] ?? place] ?? each), chance: each.chance }));
}
