import type { Pool } from "./candidates.ts";
import { type Evidence, most } from "./evidence.ts";
import type { Query } from "./query.ts";
import { isConstraint, TRAIT_SHIFT, traitCount } from "./traits.ts";

/** The gate looks at this many of the candidates with the best rough scores. */
const LEADERS = 8;

/** What the gate sees of a question and its best candidates. */
interface Outlook extends Pick<Pool, "query" | "terms" | "corpus"> {
  all: Evidence[];
  leaders: Evidence[];
  /** The sum of the terms' weights, each by its rarity. */
  weight: number;
  /** Each leader's cosine with the question as it came, which unlike the centred one means the same in any memory. */
  cosines: number[];
}

type Feature = (outlook: Outlook) => number;

const isAboutSelf = ({ entry }: Evidence): boolean =>
  entry.firstHand && (entry.record.kind === "note" || traitCount(entry.traits, TRAIT_SHIFT.self) > 0);

/** A request for advice should hear of a constraint on slight grounds, since it seldom shares words with one. */
const constrains = ({ entry }: Evidence, { intents }: Query): boolean =>
  intents.advice && entry.firstHand && isConstraint(entry.traits);

/** These need no vectors. */
export const WORD_GATE_FEATURES = {
  coverage: ({ leaders }) => most(leaders, (e) => e.coverage),
  firstHandCoverage: ({ leaders }) => most(leaders, (e) => (e.entry.firstHand ? e.coverage : 0)),
  windowCoverage: ({ leaders }) => most(leaders, (e) => e.windowCoverage),
  words: ({ leaders }) => most(leaders, (e) => e.words),
  matchedWeight: ({ leaders, weight }) => Math.log1p(weight * most(leaders, (e) => e.words)),
  anyMatch: ({ leaders }) => Number(leaders.some((e) => e.words > 0)),
  firstHandRarest: ({ leaders }) => most(leaders, (e) => (e.entry.firstHand ? e.rarest : 0)),
  phrase: ({ leaders }) => 2 * most(leaders, (e) => e.phrase),
  /** How much of a match is about the question: a long text has many words by chance. */
  focus: ({ leaders, weight }) =>
    most(leaders, (e) => Math.min(1, (e.coverage * weight) / Math.sqrt(e.entry.length + 1))),
  unknownShare: ({ terms, weight }) =>
    terms.reduce((sum, term) => sum + (term.slots.length === 0 ? term.weight : 0), 0) / (weight || 1),
  questionWeight: ({ weight }) => Math.log1p(weight) / 3,
  memorySize: ({ corpus }) => Math.min(1, Math.log1p(corpus.size) / 8),
  aboutSelf: ({ query }) => Number(query.intents.self),
  aboutPast: ({ query }) => Number(query.intents.past || query.intents.reply),
  seeksAdvice: ({ query }) => Number(query.intents.advice),
  unspaced: ({ query }) => Number(query.unspaced),
  namesSpeaker: ({ query }) => Number(query.speakers.length > 0),
  date: ({ leaders }) => most(leaders, (e) => e.date),
  constraintCoverage: ({ query, leaders }) => most(leaders, (e) => (constrains(e, query) ? e.coverage : 0)),
} satisfies Record<string, Feature>;

export const HYBRID_GATE_FEATURES = {
  ...WORD_GATE_FEATURES,
  cosine: ({ leaders, cosines }) => 2 * most(leaders, (_, place) => cosines[place] ?? 0),
  selfCosine: ({ leaders, cosines }) => 2 * most(leaders, (e, place) => (isAboutSelf(e) ? (cosines[place] ?? 0) : 0)),
  firstHandMeaning: ({ all }) => 2 * most(all, (e) => (e.entry.firstHand ? e.meaning : 0)),
  meaning: ({ all }) => 2 * most(all, (e) => e.meaning),
  constraintMeaning: ({ query, all }) => 2 * most(all, (e) => (constrains(e, query) ? e.meaning : 0)),
} satisfies Record<string, Feature>;

/** One row of features, by which to judge whether anything stored bears on the question. `all` is in rough order. */
export function gateFeaturesOf(pool: Pool, all: Evidence[]): Float32Array {
  const { query, meaning, terms, corpus } = pool;
  const leaders = all.slice(0, LEADERS);
  const cosines = leaders.map((e) =>
    meaning && e.passage >= 0 ? corpus.vectors.dot(e.passage, meaning.raw) : e.meaning,
  );
  const weight = terms.reduce((sum, term) => sum + term.weight * term.rarity, 0);
  const outlook = { query, terms, corpus, all, leaders, weight, cosines };
  const features: Feature[] = Object.values(meaning ? HYBRID_GATE_FEATURES : WORD_GATE_FEATURES);
  return Float32Array.from(features, (feature) => feature(outlook));
}
