import type { Pool } from "./candidates.ts";
import type { Entry } from "./corpus.ts";
import type { Evidence } from "./evidence.ts";
import type { Query } from "./query.ts";
import { isConstraint, STANCE, TRAIT_SHIFT, traitCount } from "./traits.ts";

/** What a candidate is measured against. */
interface Field {
  query: Query;
  leader: Evidence;
  /** When the last was made of several statements that match about equally, since a value may have changed. */
  latest: number | undefined;
  /** The best among the candidates; never zero. */
  best: Record<
    "words" | "window" | "coverage" | "meaning" | "threadWords" | "threadFirstHand" | "threadMass" | "threadCoverage",
    number
  >;
}

const isRival = ({ rough, entry }: Evidence): boolean => rough >= 0.7 && entry.firstHand;

type Feature = (evidence: Evidence, field: Field) => number;

const trait = (entry: Entry | undefined, shift: number): number => (entry ? traitCount(entry.traits, shift) : 0);
const some = (entry: Entry, shift: number): number => Math.min(trait(entry, shift), 2) / 2;
const takes = (entry: Entry, stance: number): number =>
  Number(entry.firstHand && trait(entry, TRAIT_SHIFT.stance) === stance);

/** Each feature runs from about 0 to 1. These need no vectors. */
const SHARED_FEATURES = {
  words: (e, { best }) => e.words / best.words,
  window: (e, { best }) => e.window / best.window,
  coverage: (e) => e.coverage,
  windowCoverage: (e) => e.windowCoverage,
  bestCoverage: (_, { best }) => best.coverage,
  bestPart: (e) => e.bestPart,
  density: (e) => Math.min(1, e.matched / Math.sqrt(e.entry.length + 1)),
  rarest: (e) => e.rarest,
  complement: (e, { best }) => e.complement / best.words,
  introduces: (e, { best }) => e.introduces / best.words,
  previousWords: (e, { best }) => Math.min(1, e.previousWords / best.words),
  nextWords: (e, { best }) => Math.min(1, e.nextWords / best.words),
  answersWords: (e, { best }) =>
    trait(e.previous, TRAIT_SHIFT.question) ? Math.min(1, e.previousWords / best.words) : 0,
  threadWords: (e, { best }) => e.thread.words / best.threadWords,
  threadFirstHand: (e, { best }) => e.thread.firstHandWords / best.threadFirstHand,
  threadCoverage: (e, { best }) => e.thread.coverage / best.threadCoverage,
  nearby: (e) => e.nearby,
  phrase: (e) => 2 * e.phrase,
  threadSize: (e) => Math.min(1, Math.log(e.entry.thread.entries.length) / 3.5),
  questionSize: (_, { query }) => Math.min(1, Math.log1p(query.words.length) / 4),
  rough: (e) => e.rough,
  latest: (e, { latest, query }) => Number(isRival(e) && e.entry.record.at === latest && !query.intents.past),
  threadBest: (e) => e.thread.rough,
  threadMass: (e, { best }) => e.thread.mass / best.threadMass,
  bestOfThread: (e) => Number(e.rough === e.thread.rough),
  nearLeader: (e, { leader }) =>
    e.thread === leader.thread ? 1 / (1 + Math.abs(e.entry.position - leader.entry.position) / 3) : 0,
  date: (e) => e.date,
  namedSpeaker: (e, { query }) => Number(query.speakers[0] === e.entry.speaker),
  otherSpeaker: ({ entry }, { query: { speakers } }) =>
    Number(speakers.length > 0 && entry.speaker !== "" && !speakers.includes(entry.speaker)),
  reply: (e, { query }) => Number(!e.entry.firstHand && e.entry.record.kind === "message" && !query.intents.reply),
  replyAsked: (e, { query }) => Number(!e.entry.firstHand && query.intents.reply),
  summaryAsked: (e, { query }) => Number(!e.entry.firstHand && query.intents.summary),
  selfAsked: (e, { query }) => Number(e.entry.firstHand && query.intents.self),
  survey: (_, { query }) => Number(query.intents.survey),
  size: (e) => Math.min(1, Math.log1p(e.entry.record.text.length) / 9),
  length: (e) => Math.min(1, Math.log1p(e.entry.length) / 5),
  asks: (e) => trait(e.entry, TRAIT_SHIFT.question) / 3,
  answers: (e) => Number(trait(e.previous, TRAIT_SHIFT.question) > 0),
  aboutSelf: ({ entry }) => (entry.record.kind === "note" ? 0.5 : Math.min(1, trait(entry, TRAIT_SHIFT.self) / 4)),
  aboutAddressee: (e) => some(e.entry, TRAIT_SHIFT.addressee),
  event: (e) => some(e.entry, TRAIT_SHIFT.event),
  eventAsked: (e, { query }) => (query.intents.past ? some(e.entry, TRAIT_SHIFT.event) : 0),
  time: (e) => some(e.entry, TRAIT_SHIFT.time),
  timeAsked: (e, { query }) => (query.intents.time ? some(e.entry, TRAIT_SHIFT.time) : 0),
  amount: (e) => some(e.entry, TRAIT_SHIFT.amount),
  amountAsked: (e, { query }) => (query.intents.amount ? some(e.entry, TRAIT_SHIFT.amount) : 0),
  liking: (e) => takes(e.entry, STANCE.liking),
  constraint: (e) => Number(e.entry.firstHand && isConstraint(e.entry.traits)),
  rule: (e, { query }) => (query.intents.past ? 0 : takes(e.entry, STANCE.rule)),
  stanceAsked: (e, { query }) => (query.intents.advice ? some(e.entry, TRAIT_SHIFT.stance) : 0),
} satisfies Record<string, Feature>;

/** Without meaning, more must be read from a conversation's shape. Beside it, these add nothing. */
export const WORD_FEATURES = {
  ...SHARED_FEATURES,
  opening: (e) => 1 / (1 + e.entry.position / 2),
  echo: (e) => e.echo,
} satisfies Record<string, Feature>;

export const HYBRID_FEATURES = {
  ...SHARED_FEATURES,
  meaning: (e, { best }) => e.meaning / best.meaning,
  cosine: (e) => 2 * e.meaning,
  wholeMeaning: (e, { best }) => e.wholeMeaning / best.meaning,
  bestMeaning: (_, { best }) => best.meaning,
  previousMeaning: (e, { best }) => e.previousMeaning / best.meaning,
  nextMeaning: (e, { best }) => e.nextMeaning / best.meaning,
  answersMeaning: (e, { best }) => (trait(e.previous, TRAIT_SHIFT.question) ? e.previousMeaning / best.meaning : 0),
  threadMeaning: (e, { best }) => e.thread.meaning / best.meaning,
} satisfies Record<string, Feature>;

/** One row of features for each candidate, in the order of the table that the pool calls for. */
export function featuresOf(pool: Pool, all: Evidence[]): Float32Array {
  const features: Feature[] = Object.values(pool.meaning ? HYBRID_FEATURES : WORD_FEATURES);
  const rows = new Float32Array(all.length * features.length);
  const leader = all[0];
  if (!leader) return rows;
  const times = all.filter(isRival).map(({ entry }) => entry.record.at);
  const latest = times.length > 1 ? Math.max(...times) : undefined;
  const field = { query: pool.query, leader, latest, best: bestAmong(all) };
  for (const [column, feature] of features.entries()) {
    for (let row = 0; row < all.length; row++)
      rows[row * features.length + column] = feature(all[row] as Evidence, field);
  }
  return rows;
}

function bestAmong(all: Evidence[]): Field["best"] {
  const least = 1e-6;
  const best = {
    words: least,
    window: least,
    coverage: least,
    meaning: 0.2,
    threadWords: least,
    threadFirstHand: least,
    threadCoverage: least,
    threadMass: least,
  };
  for (const { words, window, coverage, meaning, thread } of all) {
    best.words = Math.max(best.words, words);
    best.window = Math.max(best.window, window);
    best.coverage = Math.max(best.coverage, coverage);
    best.meaning = Math.max(best.meaning, meaning);
    best.threadWords = Math.max(best.threadWords, thread.words);
    best.threadFirstHand = Math.max(best.threadFirstHand, thread.firstHandWords);
    best.threadCoverage = Math.max(best.threadCoverage, thread.coverage);
    best.threadMass = Math.max(best.threadMass, thread.mass);
  }
  return best;
}
