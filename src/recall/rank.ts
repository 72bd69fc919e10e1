import { isCurrent, type MemoryRecord } from "../store/records.ts";
import type { Pool } from "./candidates.ts";
import { type Evidence, newerFirst, weighEvidence } from "./evidence.ts";
import { featuresOf, HYBRID_FEATURES, WORD_FEATURES } from "./features.ts";
import { gateFeaturesOf, HYBRID_GATE_FEATURES, WORD_GATE_FEATURES } from "./gate.ts";
import { isGrounded, matches } from "./grounds.ts";
import { networkOf, sigmoid, type Weights } from "./network.ts";
import type { Query } from "./query.ts";
import type { Hit } from "./types.ts";

/** Whether a question has a vector to be judged by. Each mode has its own weights. */
export type Mode = "words" | "hybrid";

export const FEATURE_NAMES: Record<Mode, { ranker: string[]; gate: string[] }> = {
  words: { ranker: Object.keys(WORD_FEATURES), gate: Object.keys(WORD_GATE_FEATURES) },
  hybrid: { ranker: Object.keys(HYBRID_FEATURES), gate: Object.keys(HYBRID_GATE_FEATURES) },
};

export type ModeWeights = Record<"ranker" | "gate", Weights>;

/** All that is measured about a question's candidates, before any fitted weight is applied. */
export interface Assessment {
  mode: Mode;
  query: Query;
  evidence: Evidence[];
  rankerRows: Float32Array;
  /** Absent when there is nothing to judge. */
  gateRow: Float32Array | undefined;
}

/** The gate sees only what is news: a conversation always matches its own earlier turns. */
export function assess(pool: Pool, isSent?: (record: MemoryRecord) => boolean): Assessment {
  const evidence = weighEvidence(pool);
  const news = isSent ? evidence.filter(({ entry }) => !isSent(entry.record)) : evidence;
  return {
    mode: pool.meaning ? "hybrid" : "words",
    query: pool.query,
    evidence,
    rankerRows: featuresOf(pool, evidence),
    gateRow: news.length > 0 ? gateFeaturesOf(pool, news) : undefined,
  };
}

export interface Judge {
  /** Only differences mean anything: a lead of 1 makes a record e times as likely to be the one sought. */
  scores(assessment: Pick<Assessment, "rankerRows">): number[];
  /** The log-odds that something stored bears on the question. The gate opens above zero. */
  relevance(assessment: Assessment): number;
}

/** The gate leans towards any question about oneself, even when nothing stored is like it. */
const UNMATCHED_RELEVANCE = -1;

export function judgeOf(mode: Mode, weights: ModeWeights): Judge {
  const ranker = networkOf(weights.ranker, FEATURE_NAMES[mode].ranker);
  const gate = networkOf(weights.gate, FEATURE_NAMES[mode].gate);
  return {
    scores: ({ rankerRows }) => ranker(rankerRows),
    relevance({ gateRow, query, evidence }) {
      const fitted = gateRow ? (gate(gateRow)[0] ?? 0) : Number.NEGATIVE_INFINITY;
      return query.lookup && !evidence.some(matches) ? Math.min(fitted, UNMATCHED_RELEVANCE) : fitted;
    },
  };
}

/** A hit this far behind the best in the ranker's score gets half its `score`. */
const HALVING_LEAD = 2;

/** Someone thought a note worth keeping, so it leads a message that says the same. What is history falls behind. */
const NOTE_LEAD = 0.5;
const HISTORY_LAG = 1;

const matchAlike = (a: Evidence, b: Evidence): boolean =>
  a.words > 0 && Math.abs(a.words - b.words) <= 0.05 * a.words && Math.abs(a.meaning - b.meaning) <= 0.02;

/** A note has no conversation to speak for it, so it scores at least as any message that matches as it does. */
function adjusted(evidence: Evidence, score: number, all: Evidence[], scores: number[]): number {
  const { record } = evidence.entry;
  if (!isCurrent(record)) return score - HISTORY_LAG;
  if (record.kind !== "note") return score;
  return NOTE_LEAD + Math.max(score, ...scores.filter((_, index) => matchAlike(evidence, all[index] as Evidence)));
}

const EXACT_LEAD = 1;

/** Identifiers of one pattern are all alike in meaning, so the records that hold the very one are put ahead. */
function exactFirst({ query, evidence }: Assessment, scores: number[]): number[] {
  if (!query.identifier) return scores;
  const isExact = (index: number): boolean => (evidence[index]?.coverage ?? 0) > 0.999;
  const bestOther = Math.max(...scores.filter((_, index) => !isExact(index)));
  const lift = Math.max(0, bestOther + EXACT_LEAD - Math.min(...scores.filter((_, index) => isExact(index))));
  return scores.map((score, index) => (isExact(index) ? score + lift : score));
}

interface Ranked {
  evidence: Evidence;
  score: number;
}

const bestFirst = (a: Ranked, b: Ranked): number => b.score - a.score || newerFirst(a.evidence.entry, b.evidence.entry);

/** Best first. The best hit's score is the gate's confidence. With `grounded`, the others must be tied to the question. */
export function hitsOf(assessment: Assessment, fitted: number[], relevance: number, { grounded = false } = {}): Hit[] {
  const scores = exactFirst(assessment, fitted);
  const { evidence: all, query } = assessment;
  const ranked: Ranked[] = [];
  for (const evidence of all)
    ranked.push({ evidence, score: adjusted(evidence, scores[ranked.length] ?? 0, all, scores) });
  const best = ranked.sort(bestFirst)[0]?.score ?? 0;
  const confidence = sigmoid(relevance);
  const hits: Hit[] = [];
  for (const { evidence, score } of ranked) {
    const share = 2 ** ((score - best) / HALVING_LEAD);
    if (grounded && hits.length > 0 && !isGrounded(evidence, share, query)) continue;
    hits.push({ record: evidence.entry.record, score: confidence * share });
  }
  return hits;
}
