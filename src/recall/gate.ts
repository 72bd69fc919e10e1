import type { Pool } from "./candidates.ts";
import type { Evidence } from "./evidence.ts";
import { networkOf } from "./network.ts";
import type { Ranked } from "./rank.ts";
import { WEIGHTS } from "./weights.ts";

/** The gate looks at this many of the best hits. */
const LEADERS = 3;

type Feature = (pool: Pool, leaders: Evidence[]) => number;

function cosine({ meaning, corpus: { vectors } }: Pool, evidence: Evidence): number {
  const rows = vectors.rowsOf(evidence.entry.slot);
  return rows && meaning ? Math.max(...rows.map((row) => vectors.dot(row, meaning.raw))) : evidence.meaning;
}

export const WORD_GATE_FEATURES = {
  coverage: (_, leaders) => Math.max(...leaders.map((e) => e.coverage)),
  aboutSelf: ({ query }) => Number(query.intents.self),
  namesSpeaker: ({ query }) => Number(query.speakers.size > 0),
  namesPeriod: ({ query }) => Number(query.periods.length > 0),
} satisfies Record<string, Feature>;

export const HYBRID_GATE_FEATURES = {
  ...WORD_GATE_FEATURES,
  cosine: (pool, leaders) => Math.max(...leaders.map((e) => cosine(pool, e))),
} satisfies Record<string, Feature>;

const byWords = networkOf(WEIGHTS.gateByWords, Object.keys(WORD_GATE_FEATURES));
const hybrid = networkOf(WEIGHTS.gateHybrid, Object.keys(HYBRID_GATE_FEATURES));

/** The log-odds that the best hits bear on the question. The gate opens above zero. */
export function relevance(pool: Pool, ranked: Ranked[]): number {
  if (ranked.length === 0) return Number.NEGATIVE_INFINITY;
  const leaders = ranked.slice(0, LEADERS).map(({ evidence }) => evidence);
  const features: Feature[] = Object.values(pool.meaning ? HYBRID_GATE_FEATURES : WORD_GATE_FEATURES);
  return (pool.meaning ? hybrid : byWords)(Float32Array.from(features, (feature) => feature(pool, leaders)))[0] ?? 0;
}
