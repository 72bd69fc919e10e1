// Tells whether a newer statement changes an older one: "We moved to Porto" and "I live in Leeds".
import { DAY_MS } from "../../base/time.ts";
import { sigmoid } from "../../recall/probes/logistic.ts";
import type { ProbeName } from "../../recall/probes/probes.ts";
import type { Passage } from "../../recall/types.ts";
import type { Note } from "../../store/records.ts";
import { sentencesBehind } from "../sources.ts";
import { shared, shareIn, stemsOf } from "../terms.ts";
import { chanceOf, type Features, modeOf, type NoteWeights, rowOf } from "./classifiers.ts";
import { scaled, statementPassages, type Texts } from "./judge.ts";

/** A note, with what is known of its meaning and of the exchange that it came from. */
export interface Claim {
  note: Note;
  own: Passage;
  message: Passage;
  stems: Set<string>;
  /** Those of the message and its reply, which often names the value that has gone. */
  exchangeStems: Set<string>;
}

export interface Pair {
  newer: Claim;
  older: Claim;
  /** How much more alike the two are than the newer is with any other; negative if another is more so. */
  margin: number;
  /** Of the stems that the two share, the sum of how rare each is among the person's notes. */
  rarity: number;
}

/** Matters that have one value at a time, and whose values share no word. */
const FACETS: ProbeName[] = ["name", "home", "work", "medicine", "units", "language"];
const KINDS: ProbeName[] = ["rule", "howto", "plan", "decision", "briefing", "taste", "health", "household"];
/** Added to log-odds, since a probe for something rare is slow to say yes. */
const RARE = 1.5;
const EXCHANGE_CHARS = 400;
/** How many of the likest notes the classifier is asked about. */
const RIVALS = 6;
/** The likeness of statements on one topic, and the log-odds of a sentence that just might report a change. */
const [RELATED, BARELY] = [0.25, -3];

/** Undefined until the note, or the message that it quotes, is indexed. */
export function claimOf(note: Note, texts: Texts): Claim | undefined {
  const [source] = note.sources;
  const conversation = source ? texts.messagesOf(source.conversation) : [];
  const place = conversation.findIndex(({ key, owner }) => key === source?.message && owner === note.owner);
  const passages = texts.passagesOf(conversation[place]?.id ?? "") ?? [];
  const next = conversation[place + 1];
  const reply = place >= 0 && next?.role === "assistant" ? next : undefined;
  const said = conversation[place];
  const words = (said && note.sentences && sentencesBehind(note, said)[0]?.text) || note.text;
  const own =
    texts.passagesOf(note.id)?.[0] ??
    statementPassages(passages, texts.wordProbes).find(({ text }) => text.includes(words)) ??
    passages[0];
  if (!own) return undefined;
  const [message = own] = passages;
  const exchange = [message, reply].map((each) => each?.text.slice(0, EXCHANGE_CHARS)).join("\n");
  return { note, own, message, stems: stemsOf(note.text), exchangeStems: stemsOf(exchange) };
}

type Gist = Pick<Claim, "own" | "stems">;

const chance = ({ own }: Gist, probe: ProbeName): number => sigmoid(own.logOdds(probe) + RARE);

const similarity = (a: Passage, b: Passage): number => (a.similarityTo(b) ?? 0) / 5;

/** A note is compared with hundreds of others, so these are worked out once. */
const facetChances = new WeakMap<Passage, number[]>();

function facetsOf(gist: Gist): number[] {
  const chances = facetChances.get(gist.own) ?? FACETS.map((facet) => chance(gist, facet));
  facetChances.set(gist.own, chances);
  return chances;
}

function sameFacet(a: Gist, b: Gist): number {
  const others = facetsOf(b);
  return Math.sqrt(facetsOf(a).reduce((most, own, place) => Math.max(most, own * (others[place] ?? 0)), 0));
}

const hasNumber = ({ note }: Claim): boolean => /\d/.test(note.text);

export const PAIR_FEATURES: Features<Pair> = {
  similarity: ({ newer, older }) => similarity(newer.own, older.own),
  messageSimilarity: ({ newer, older }) => similarity(newer.message, older.message),
  margin: ({ margin }) => margin,
  rarity: ({ rarity }) => Math.log1p(rarity),
  shareOfOlder: ({ newer, older }) => shareIn(older.stems, newer.stems),
  shareOfNewer: ({ newer, older }) => shareIn(newer.stems, older.stems),
  shareInExchange: ({ newer, older }) => shareIn(older.stems, newer.exchangeStems),
  shareInOlderExchange: ({ newer, older }) => shareIn(newer.stems, older.exchangeStems),
  sameFacet: ({ newer, older }) => sameFacet(newer, older),
  otherFacet: ({ newer, older }) =>
    Math.max(...FACETS.map((each) => Math.abs(chance(newer, each) - chance(older, each)))),
  ...Object.fromEntries(
    KINDS.flatMap((kind) => [
      [`${kind}Both`, ({ newer, older }: Pair) => Math.min(chance(newer, kind), chance(older, kind))],
      [`${kind}Apart`, ({ newer, older }: Pair) => Math.abs(chance(newer, kind) - chance(older, kind))],
    ]),
  ),
  facetChange: ({ newer, older }) => sameFacet(newer, older) * chance(newer, "change"),
  change: ({ newer }) => scaled(newer.own.logOdds("change")),
  messageChange: ({ newer }) => scaled(newer.message.logOdds("change")),
  olderChange: ({ older }) => scaled(older.own.logOdds("change")),
  bothHaveNumbers: ({ newer, older }) => hasNumber(newer) && hasNumber(older),
  oneHasNumber: ({ newer, older }) => hasNumber(newer) !== hasNumber(older),
  sameProject: ({ newer, older }) => newer.note.project !== undefined && newer.note.project === older.note.project,
  otherProject: ({ newer, older }) => newer.note.project !== older.note.project,
  isSoonAfter: ({ newer, older }) => newer.note.at - older.note.at < DAY_MS,
};

/** A quick measure by which the likeliest pairs are picked. */
export const likeness = (a: Gist, b: Gist): number =>
  similarity(a.own, b.own) + sameFacet(a, b) + shared(a.stems, b.stems).length / Math.max(4, a.stems.size);

/** The claims that are most like this one, the likest first. */
export const likest = (claim: Claim, others: Claim[]): { other: Claim; score: number }[] =>
  others
    .map((other) => ({ other, score: likeness(claim, other) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, RIVALS);

export function pairsFor(newer: Claim, earlier: Claim[]): Pair[] {
  const rivals = likest(newer, earlier);
  const rarityOf = (stem: string): number => 1 / earlier.filter(({ stems }) => stems.has(stem)).length;
  return rivals.map(({ other: older, score }, place) => ({
    newer,
    older,
    margin: Math.min(0.5, score - (rivals[place === 0 ? 1 : 0]?.score ?? 0.5)),
    rarity: shared(newer.stems, older.stems).reduce((sum, stem) => sum + rarityOf(stem), 0),
  }));
}

export const chanceOfChange = (pair: Pair, weights: NoteWeights): number =>
  chanceOf(weights[modeOf(pair.newer.own, pair.older.own)].change, PAIR_FEATURES, rowOf(pair, PAIR_FEATURES));

/** Whether it is believable that one statement changes another. `isOnly`: it is said to change no other. */
export const mayChange = (newer: Claim, older: Claim, isOnly: boolean): boolean =>
  likeness(newer, older) >= RELATED || (isOnly && newer.own.logOdds("change") > BARELY);

/** Whether the newer says that something has changed, or gives another value for a matter that has only one. */
export const readsAsChange = ({ newer, older }: Pair): boolean =>
  chance(newer, "change") > 0.5 || sameFacet(newer, older) > 0.5;
