// Three small networks judge the candidates: the ranker orders them, the gate says whether the best are worth sending,
// and a third says which are at least on the prompt's topic.
import { isCurrent } from "../../store/records.ts";
import type { Entry } from "../index/corpus.ts";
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

/** The later networks see a finalist's features, its score, that of all candidates, and its conversation's share. */
export const finalistNames = (mode: Mode): string[] => [...FEATURE_NAMES[mode], "score", "totalScore", "threadChance"];

/** Each gives log-odds. */
export interface Judge<Model = Network> {
  /** That a candidate is what the prompt needs, against its needing nothing. */
  ranker: Model;
  /** From the best finalist: that the finalists hold something that the prompt needs. */
  gate: Model;
  /** That a finalist is on the prompt's topic. */
  topic: Model;
}

export const judgeOf = (mode: Mode, { ranker, gate, topic }: Judge<Weights>): Judge => ({
  ranker: networkOf(ranker, FEATURE_NAMES[mode]),
  gate: networkOf(gate, finalistNames(mode)),
  topic: networkOf(topic, finalistNames(mode)),
});

/** All that is measured about a question's candidates, before any network is applied. */
export interface Assessment {
  pool: Pool;
  mode: Mode;
  evidence: Evidence[];
  /** The features of each candidate in turn. */
  rows: Float32Array;
  /** The same for each half of a prompt that asks several things. */
  halves?: Assessment[];
}

export function assess(pool: Pool): Assessment {
  const evidence = weighEvidence(pool);
  return { pool, mode: pool.meaning ? "hybrid" : "words", evidence, rows: featuresOf(pool, evidence) };
}

export interface Ranked {
  evidence: Evidence;
  /** The chance that this record is the one that the prompt needs most, if it needs any. */
  chance: number;
  /** The chance that it is on the prompt's topic. Zero unless it is a finalist. */
  onTopic: number;
}

export interface Ranking {
  /** Best first. */
  ranked: Ranked[];
  /** The chance that anything stored is needed. */
  relevance: number;
}

const FINALISTS = 14;
/** Brings scores to the range of the other features. */
const SCORE_UNIT = 5;

/** What is added to a score for things that are certain, and too rare in the lives to be learnt well. */
const LEAD = {
  /** Identifiers of one pattern are all alike in meaning, so the records that hold the very one come first. */
  exact: 20,
  /** Over a message that matches as it does. A note has no conversation to speak for it, and was thought worth keeping. */
  note: 0.3,
  history: -1,
  /** An earlier asking of the same thing matches best, and tells nothing. */
  asking: -2.5,
  otherSpeaker: -2.5,
  otherDate: -1,
  /** A question about a named person's day is often about a passing remark, which a weaker but lasting match must not beat. */
  looseMatch: -4,
};

export const hasEveryWord = ({ coverage }: Evidence): boolean => coverage > 0.999;

const isExact = (evidence: Evidence, { query }: Pool): boolean => query.identifier && hasEveryWord(evidence);

/** The share of a prompt's words, by their rarity, that makes a match plain. */
const PLAIN_COVERAGE = 0.55;

/** The person's own statement with most of the prompt's words is sent, whatever the gate has learnt of larger memories. */
const isPlainMatch = ({ entry, matched, coverage, isAsking, asks }: Evidence): boolean =>
  entry.firstHand && !isAsking && asks === 0 && matched >= 2 && coverage >= PLAIN_COVERAGE;

function leadOf(evidence: Evidence, pool: Pool): number {
  const { speakers, periods } = pool.query;
  const { record, speaker } = evidence.entry;
  return (
    (isExact(evidence, pool) ? LEAD.exact : 0) +
    (evidence.isAsking ? LEAD.asking : 0) +
    (isCurrent(record) ? 0 : LEAD.history) +
    (speakers.length > 0 && !speakers.includes(speaker) ? LEAD.otherSpeaker : 0) +
    (periods.length > 0 ? LEAD.otherDate * (1 - evidence.date) : 0) +
    (speakers.length > 0 && periods.length > 0 ? LEAD.looseMatch * (1 - evidence.rough ** 3) : 0)
  );
}

const isMessageLike = (note: Evidence, { entry, words, meaning }: Evidence): boolean =>
  entry.record.kind === "message" &&
  words > 0 &&
  Math.abs(note.words - words) <= 0.05 * words &&
  Math.abs(note.meaning - meaning) <= 0.5;

const bestFirst = (a: Ranked, b: Ranked): number =>
  b.chance - a.chance || newerFirst(a.evidence.entry, b.evidence.entry);

/** Orders the candidates, and gives a row of inputs for each of the first few. There must be some. */
export function order(
  { pool, evidence: all, rows }: Assessment,
  ranker: Network,
): { ranked: Ranked[]; finalists: Float32Array[] } {
  const fitted = ranker(rows);
  const scores = all.map((evidence, place) => (fitted[place] ?? 0) + leadOf(evidence, pool));
  const ranked = all.map((evidence, place) => {
    const { record } = evidence.entry;
    const isNote = record.kind === "note" && isCurrent(record);
    const alike = isNote ? scores.filter((_, at) => isMessageLike(evidence, all[at] as Evidence)) : [];
    return {
      evidence,
      place,
      onTopic: 0,
      chance: Math.exp(Math.max(scores[place] ?? 0, LEAD.note + Math.max(...alike))),
    };
  });
  const odds = ranked.reduce((sum, { chance }) => sum + chance, 0);
  for (const each of ranked) each.chance /= odds;
  const best = ranked.sort(bestFirst).slice(0, FINALISTS);
  const columns = rows.length / all.length;
  const finalists = best.map(({ evidence: { entry }, place }) => {
    const threadChance = best.reduce(
      (sum, { evidence, chance }) => sum + (evidence.entry.thread === entry.thread ? chance : 0),
      0,
    );
    const row = new Float32Array(columns + 3);
    row.set(rows.subarray(place * columns, (place + 1) * columns));
    row.set([(scores[place] ?? 0) / SCORE_UNIT, Math.log(odds) / SCORE_UNIT, threadChance], columns);
    return row;
  });
  return { ranked, finalists };
}

function judged(assessment: Assessment, { ranker, gate, topic }: Judge): Ranking {
  if (assessment.evidence.length === 0) return { ranked: [], relevance: 0 };
  const { ranked, finalists } = order(assessment, ranker);
  const chanceBy = (network: Network, place: number): number =>
    sigmoid(network(finalists[place] as Float32Array)[0] ?? 0);
  for (const place of finalists.keys()) (ranked[place] as Ranked).onTopic = chanceBy(topic, place);
  const { evidence: best } = ranked[0] as Ranked;
  return { ranked, relevance: isExact(best, assessment.pool) || isPlainMatch(best) ? 1 : chanceBy(gate, 0) };
}

/** A record counts for as much as it does for the whole prompt or for either half. */
export function rank(assessment: Assessment, judges: Record<Mode, Judge>): Ranking {
  const rankings = [assessment, ...(assessment.halves ?? [])].map((each) => judged(each, judges[each.mode]));
  if (rankings.length === 1) return rankings[0] as Ranking;
  const relevance = Math.max(...rankings.map((ranking) => ranking.relevance));
  const all = rankings.flatMap((ranking) =>
    ranking.ranked.map((each) => ({ ...each, chance: (each.chance * ranking.relevance) / (relevance || 1) })),
  );
  const best = new Map<Entry, Ranked>();
  for (const each of all.sort(bestFirst)) if (!best.has(each.evidence.entry)) best.set(each.evidence.entry, each);
  return { ranked: [...best.values()], relevance };
}
