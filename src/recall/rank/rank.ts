import { isCurrent } from "../../store/records.ts";
import { sigmoid } from "../probes/logistic.ts";
import type { Pool } from "./candidates.ts";
import { type Evidence, newerFirst, weighEvidence } from "./evidence.ts";
import { featuresOf, HYBRID_FEATURES, WORD_FEATURES } from "./features.ts";
import { type Network, networkOf, type Weights } from "./network.ts";

/** Whether a question has a vector to be judged by. Each mode has its own weights. */
export type Mode = "words" | "hybrid";

export const FEATURE_NAMES: Record<Mode, string[]> = {
  words: Object.keys(WORD_FEATURES),
  hybrid: Object.keys(HYBRID_FEATURES),
};

/** The gate sees the features of the best candidate, its score, and that of all the candidates together. */
export const gateNames = (mode: Mode): string[] => [...FEATURE_NAMES[mode], "score", "totalScore"];

export interface Judge<Model = Network> {
  /** Gives each candidate's log-odds against the answer that nothing stored is needed, which scores zero. */
  ranker: Model;
  /** Gives the log-odds that the best candidates hold something that the prompt needs. */
  gate: Model;
}

export const judgeOf = (mode: Mode, { ranker, gate }: Judge<Weights>): Judge => ({
  ranker: networkOf(ranker, FEATURE_NAMES[mode]),
  gate: networkOf(gate, gateNames(mode)),
});

/** All that is measured about a question's candidates, before the ranker's weights are applied. */
export interface Assessment {
  pool: Pool;
  mode: Mode;
  evidence: Evidence[];
  /** The features of each candidate in turn. */
  rows: Float32Array;
}

export function assess(pool: Pool): Assessment {
  const evidence = weighEvidence(pool);
  return { pool, mode: pool.meaning ? "hybrid" : "words", evidence, rows: featuresOf(pool, evidence) };
}

export interface Ranked {
  evidence: Evidence;
  /** The chance that this record is the one that the prompt needs most, if it needs any. */
  chance: number;
}

export interface Ranking {
  /** Best first. */
  ranked: Ranked[];
  /** The chance that anything stored is needed. */
  relevance: number;
}

/** What is history falls this far behind in log-odds. */
const HISTORY_LAG = 1;
/** Identifiers of one pattern are all alike in meaning, so the records that hold the very one are put this far ahead. */
const EXACT_LEAD = 20;

/** A note has no conversation to speak for it, and someone thought it worth keeping, so it leads a message that matches as it does. */
const NOTE_LEAD = 0.3;

const matchAlike = (a: Evidence, b: Evidence): boolean =>
  a.words > 0 && Math.abs(a.words - b.words) <= 0.05 * a.words && Math.abs(a.meaning - b.meaning) <= 0.5;

/** A question that names a speaker or a date means it more firmly than the lives, which seldom do, can teach. */
const OTHER_SPEAKER_LAG = 2;
const OTHER_DATE_LAG = 1;
/** Brings scores to the range of the other features. */
const SCORE_UNIT = 5;

export function gateRowOf({ rows }: Assessment, scores: number[]): Float32Array {
  const best = Math.max(...scores);
  const columns = rows.length / scores.length;
  const start = scores.indexOf(best) * columns;
  const total = best + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - best), 0));
  return Float32Array.of(...rows.subarray(start, start + columns), best / SCORE_UNIT, total / SCORE_UNIT);
}

export function rank(assessment: Assessment, { ranker, gate }: Judge): Ranking {
  const { pool, evidence: all, rows } = assessment;
  if (all.length === 0) return { ranked: [], relevance: 0 };
  const { identifier, speakers, periods } = pool.query;
  const scores = ranker(rows);
  const isExact = ({ coverage }: Evidence): boolean => identifier && coverage > 0.999;
  const adjusted = all.map(
    (evidence, place) =>
      (scores[place] ?? 0) +
      EXACT_LEAD * Number(isExact(evidence)) -
      HISTORY_LAG * Number(!isCurrent(evidence.entry.record)) -
      OTHER_SPEAKER_LAG * Number(speakers.length > 0 && !speakers.includes(evidence.entry.speaker)) -
      (periods.length > 0 ? OTHER_DATE_LAG * (1 - evidence.date) : 0),
  );
  const ranked = all.map((evidence, place) => {
    const { record } = evidence.entry;
    const isAlike = (other: Evidence | undefined): boolean =>
      other?.entry.record.kind === "message" && matchAlike(evidence, other);
    const alike = record.kind === "note" && isCurrent(record) ? adjusted.filter((_, at) => isAlike(all[at])) : [];
    return { evidence, chance: Math.exp(Math.max(adjusted[place] ?? 0, NOTE_LEAD + Math.max(...alike))) };
  });
  const odds = ranked.reduce((sum, { chance }) => sum + chance, 0);
  for (const each of ranked) each.chance /= odds;
  ranked.sort((a, b) => b.chance - a.chance || newerFirst(a.evidence.entry, b.evidence.entry));
  return { ranked, relevance: all.some(isExact) ? 1 : sigmoid(gate(gateRowOf(assessment, scores))[0] ?? 0) };
}
