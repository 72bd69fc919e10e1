// The ranker's inputs. Each runs from about 0 to 1, and none depends on the embedder's scale.
import { DAY_MS } from "../../base/time.ts";
import type { Entry } from "../index/corpus.ts";
import { sigmoid } from "../probes/logistic.ts";
import type { Query } from "../query/query.ts";
import type { Pool } from "./candidates.ts";
import { CLOSE, type Evidence, most } from "./evidence.ts";

/** What is the same for all of a question's candidates. */
function fieldOf({ query, asks, words, corpus }: Pool, all: Evidence[], leader: Evidence) {
  const unknown = words.terms.reduce((sum, term) => sum + (term.slots.length === 0 ? term.weight : 0), 0);
  const tenth = all.map(({ meaning }) => meaning).sort((a, b) => b - a)[Math.min(10, all.length >> 1)] ?? 0;
  return {
    query,
    leader,
    weight: words.total,
    unknownShare: unknown / (words.total || 1),
    memorySize: Math.min(1, Math.log1p(corpus.size) / 6),
    needsMemory: asks("needsMemory"),
    asksReply: sigmoid(asks("asksReply")),
    asksTime: sigmoid(Math.max(asks("resume"), asks("past"), asks("upcoming"))),
    tenthMeaning: tenth,
    best: {
      words: most(all, "words") || 1,
      window: most(all, "window") || 1,
      coverage: most(all, "coverage"),
      threadWords: most(all, "threadWords") || 1,
      threadMass: most(all, "threadMass") || 1,
      meaning: Math.max(most(all, "meaning"), CLOSE / 2),
    },
  };
}

type Feature = (evidence: Evidence, field: ReturnType<typeof fieldOf>) => number;

const isInProject = ({ record }: Entry, { projects }: Query): boolean => projects.includes(record.project ?? "");
const clamped = (logOdds: number): number => Math.max(-1, Math.min(1, logOdds / 4));
/** Tells a page from a paragraph. */
const bulkOf = (words: number): number => Math.min(1, Math.log1p(words / 50) / 2.5);
const isLater = ({ entry }: Evidence, leader: Evidence): boolean => entry.record.at > leader.entry.record.at;

/** These need no vectors. */
export const WORD_FEATURES = {
  words: (e, { best }) => e.words / best.words,
  matchedWeight: (e, { weight }) => Math.log1p(weight * e.words),
  window: (e, { best }) => e.window / best.window,
  coverage: (e) => e.coverage,
  windowCoverage: (e) => e.windowCoverage,
  rarest: (e) => e.rarest,
  complement: (e, { best }) => e.complement / best.words,
  introduces: (e, { best }) => e.introduces / best.words,
  previousWords: (e, { best }) => Math.min(1, e.previousWords / best.words),
  nextWords: (e, { best }) => Math.min(1, e.nextWords / best.words),
  answersWords: (e, { best }) => e.answers * Math.min(1, e.previousWords / best.words),
  threadWords: (e, { best }) => e.threadWords / best.threadWords,
  contextWords: (e) => Math.log1p(e.contextWords),

  rough: (e) => e.rough,
  nearby: (e) => e.nearby,
  threadBest: (e) => e.threadBest,
  threadMass: (e, { best }) => e.threadMass / best.threadMass,
  bestOfThread: (e) => Number(e.rough === e.threadBest),
  later: (e, { leader }) => (isLater(e, leader) ? e.rough * sigmoid(e.lasting) : 0),

  lasting: (e) => clamped(e.lasting),
  change: (e) => clamped(e.change + 2),
  note: (e) => Number(e.entry.record.kind === "note"),
  reply: (e) => Number(!e.entry.firstHand),
  replyAsked: (e, { asksReply }) => (e.entry.firstHand ? 0 : asksReply),
  length: (e) => Math.min(1, Math.log1p(e.entry.length) / 5),
  /** A message that has little but the question's words, such as an earlier asking of it, tells nothing new. */
  restates: (e) =>
    Number(e.entry.speaker === "user") * Math.min(1, (2 * e.matched) / (e.entry.length + 1)) * sigmoid(-e.lasting),
  slight: (e) => Math.max(0, 1 - e.entry.length / 6),
  asks: (e) => e.asks,
  answers: (e) => e.answers,
  /** Long replies mark a general chat. A person's own long message may hold anything. */
  bulk: ({ entry }) => (entry.firstHand ? 0 : bulkOf(entry.length)),
  threadBulk: ({ entry: { thread } }) => bulkOf((2 * thread.replyLength) / thread.entries.length),
  threadSize: (e) => Math.min(1, Math.log(e.entry.thread.entries.length) / 4),
  threadLasting: ({ entry: { thread } }) => Math.min(1, (2 * thread.lasting) / thread.entries.length),
  previousLasting: ({ entry, previous }) => (previous && !entry.firstHand ? sigmoid(previous.lastingByWords) : 0),
  named: (e) => Number(e.entry.speaker !== "user" && e.entry.speaker !== "" && e.entry.firstHand),

  date: (e) => e.date,
  recent: (e, { query }) => 1 / (1 + Math.max(0, query.at - e.entry.record.at) / (14 * DAY_MS)),
  sameProject: (e, { query }) => Number(isInProject(e.entry, query)),
  otherProject: (e, { query }) => Number(e.entry.record.project !== undefined && !isInProject(e.entry, query)),
  namedSpeaker: (e, { query }) => Number(query.speakers[0] === e.entry.speaker),
  otherSpeaker: ({ entry }, { query: { speakers } }) =>
    Number(speakers.length > 0 && entry.speaker !== "" && !speakers.includes(entry.speaker)),

  needsMemory: (_, { needsMemory }) => 2 * clamped(needsMemory / 2),
  asksTime: (_, { asksTime }) => asksTime,
  inProject: (_, { query }) => Number(query.projects.length > 0),
  namesSpeaker: (_, { query }) => Number(query.speakers.length > 0),
  pasted: (_, { query }) => Number(query.pasted),
  hasContext: (_, { query }) => Number(query.context !== ""),
  questionWeight: (_, { weight }) => Math.min(1, Math.log1p(weight) / 2.5),
  unknownShare: (_, { unknownShare }) => unknownShare,
  bestCoverage: (_, { best }) => best.coverage,
  memorySize: (_, { memorySize }) => memorySize,
} satisfies Record<string, Feature>;

export const HYBRID_FEATURES = {
  ...WORD_FEATURES,
  meaning: (e) => Math.min(2, e.meaning / CLOSE),
  meaningShare: (e, { best }) => e.meaning / best.meaning,
  meaningLead: (e, { tenthMeaning }) => Math.min(2, (e.meaning - tenthMeaning) / CLOSE),
  wholeMeaning: (e, { best }) => e.wholeMeaning / best.meaning,
  previousMeaning: (e, { best }) => e.previousMeaning / best.meaning,
  nextMeaning: (e, { best }) => e.nextMeaning / best.meaning,
  answersMeaning: (e, { best }) => (e.answers * e.previousMeaning) / best.meaning,
  contextMeaning: (e) => Math.min(2, e.contextMeaning / CLOSE),
  likeLeader: (e) => Math.min(2, e.likeLeader / CLOSE),
  updatesLeader: (e, { leader }) => (isLater(e, leader) ? Math.min(2, e.likeLeader / CLOSE) * sigmoid(e.lasting) : 0),
  howto: (e) => sigmoid(e.howto),
  changesLeader: (e, { leader }) => (isLater(e, leader) ? (2 * e.likeLeader * sigmoid(e.change + 1)) / CLOSE : 0),
  bestMeaning: (_, { best }) => Math.min(2, best.meaning / CLOSE),
} satisfies Record<string, Feature>;

/** One row of features for each candidate, in the order of the table that the pool calls for. */
export function featuresOf(pool: Pool, all: Evidence[]): Float32Array {
  const features: Feature[] = Object.values(pool.meaning ? HYBRID_FEATURES : WORD_FEATURES);
  const rows = new Float32Array(all.length * features.length);
  if (!all[0]) return rows;
  const field = fieldOf(pool, all, all[0]);
  for (const [column, feature] of features.entries()) {
    for (let row = 0; row < all.length; row++)
      rows[row * features.length + column] = feature(all[row] as Evidence, field);
  }
  return rows;
}
