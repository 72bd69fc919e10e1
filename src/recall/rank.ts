import type { Pool } from "./candidates.ts";
import { type Evidence, newerFirst, weighEvidence } from "./evidence.ts";
import { featuresOf, HYBRID_FEATURES, WORD_FEATURES } from "./features.ts";
import { networkOf } from "./network.ts";
import { WEIGHTS } from "./weights.ts";

export interface Ranked {
  evidence: Evidence;
  /** Only differences mean anything: a lead of 1 makes a record e times as likely to be the one sought. */
  score: number;
}

const byWords = networkOf(WEIGHTS.rankByWords, Object.keys(WORD_FEATURES));
const hybrid = networkOf(WEIGHTS.rankHybrid, Object.keys(HYBRID_FEATURES));

export const bestFirst = (all: Evidence[], scores: number[]): Ranked[] =>
  all
    .map((evidence, index) => ({ evidence, score: scores[index] ?? 0 }))
    .sort((a, b) => b.score - a.score || newerFirst(a.evidence.entry, b.evidence.entry));

export function rank(pool: Pool): Ranked[] {
  const all = weighEvidence(pool);
  return bestFirst(all, (pool.meaning ? hybrid : byWords)(featuresOf(pool, all)));
}

/** Turns a difference in cosine into one in score. */
const COSINE_SCALE = 15;

export function rankByMeaning(pool: Pool): Ranked[] {
  const all = weighEvidence(pool);
  return bestFirst(
    all,
    all.map(({ meaning }) => COSINE_SCALE * meaning),
  );
}
