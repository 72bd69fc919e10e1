// Measures what speaks for each candidate: its own match, that of the turns around it, and how it stands to the others.
import { closeness } from "../../text/dates.ts";
import { FUNCTION_WORDS, wordsOf } from "../../text/words.ts";
import type { Entry } from "../index/corpus.ts";
import { READ_CHARS } from "../probes/hashed-words.ts";
import { sigmoid } from "../probes/logistic.ts";
import { combined } from "../probes/probes.ts";
import type { Pool } from "./candidates.ts";

/** Word scores are shares of the question's whole weight. Similarities are in standard deviations. */
export class Evidence {
  /** BM25. */
  words = 0;
  /** BM25 where each term may come from a message nearby. */
  window = 0;
  /** The terms it has, however often, and the same with those of the messages nearby. */
  coverage = 0;
  windowCoverage = 0;
  /** How many terms it has. */
  matched = 0;
  /** The rarest term it has. */
  rarest = 0;
  /** The terms it has that the leader lacks, since a prompt may ask several things. */
  complement = 0;
  /** The terms that no earlier candidate of its conversation has. */
  introduces = 0;
  previousWords = 0;
  nextWords = 0;
  threadWords = 0;
  contextWords = 0;
  /** The similarity of its nearest passage, of the whole, and of the turns beside it. */
  meaning = 0;
  wholeMeaning = 0;
  previousMeaning = 0;
  nextMeaning = 0;
  contextMeaning = 0;
  /** The row of its nearest passage, or -1 while it has no vectors. */
  row = -1;
  /** The similarity of that passage to the leader's. */
  likeLeader = 0;
  /** The log-odds that that passage is worth remembering, says how a thing is done, and changes something. */
  lasting = 0;
  howto = 0;
  change = 0;
  /** How near it was said to a time that the question names. */
  date = 0;
  /** A rough score from 0 to 1, by which the leader is chosen. */
  rough = 0;
  /** The best rough score among the other candidates near it, and among all those of its conversation. */
  nearby = 0;
  threadBest = 0;
  /** The sum of its conversation's rough scores, the strong ones counting most. */
  threadMass = 0;
  /** Whether it is an earlier asking of the same thing. */
  isAsking = false;
  /** How plainly it asks something, and how plainly the turn before it does. See `questioning`. */
  readonly asks: number;
  readonly answers: number;
  readonly previous: Entry | undefined;
  readonly next: Entry | undefined;

  constructor(readonly entry: Entry) {
    this.previous = turnBeside(entry, -1);
    this.next = turnBeside(entry, 1);
    this.asks = questioning(entry);
    this.answers = questioning(this.previous);
  }
}

/** The messages whose words count for a candidate, by their place beside it, and how much. */
const OFFSETS = [0, -1, -2, 1, 2];
const OFFSET_WEIGHTS = [1, 0.7, 0.5, 0.5, 0.35];
/** People often send several short messages in a row, so the turn before or after may lie this many away. */
const MAX_BURST = 3;
const NEARBY_MESSAGES = 4;
const ASKING = { words: 20, otherWords: 2, times: 5, plainFact: 1.5 };
/** Someone thought a note worth keeping. */
const NOTE_LASTING = 3;
/** About the similarity of a text to a question that it answers. */
export const CLOSE = 5;

const neighbour = ({ thread, position }: Entry, offset: number): Entry | undefined =>
  position + offset >= 0 ? thread.entries[position + offset] : undefined;

const QUESTION_MARK = /[?？؟]/;

/** 1 when a message ends with a question, and a half when it has one near its end. */
function questioning(entry: Entry | undefined): number {
  const ending = entry?.record.text.slice(-200) ?? "";
  return !QUESTION_MARK.test(ending) ? 0 : QUESTION_MARK.test(ending.slice(-2)) ? 1 : 0.5;
}

/** The nearest message from someone else in that direction, failing which the nearest. */
function turnBeside(entry: Entry, direction: 1 | -1): Entry | undefined {
  for (let distance = 1; distance <= MAX_BURST; distance++) {
    const other = neighbour(entry, direction * distance);
    if (other && other.speaker !== entry.speaker) return other;
  }
  return neighbour(entry, direction);
}

/** Each term's strength in the candidates and the messages around them. Row 0 is all zeros, for no message. */
class Matches {
  readonly strengths: Float32Array;
  /** Each term's share of the question. */
  readonly shares: number[];
  readonly #rows: Int32Array;

  constructor({ corpus, entries, words: { terms, total } }: Pool) {
    const rows = new Int32Array(corpus.entries.length);
    let count = 1;
    for (const entry of entries) {
      for (const offset of OFFSETS) {
        const slot = neighbour(entry, offset)?.slot;
        if (slot !== undefined && rows[slot] === 0) rows[slot] = count++;
      }
    }
    this.#rows = rows;
    this.shares = terms.map(({ weight, rarity }) => (weight * rarity) / total);
    this.strengths = new Float32Array(count * terms.length);
    for (const [term, { slots, strengths }] of terms.entries()) {
      for (let i = 0; i < slots.length; i++) {
        const row = rows[slots[i] ?? 0] ?? 0;
        if (row > 0) this.strengths[row * terms.length + term] = strengths[i] ?? 0;
      }
    }
  }

  /** Where an entry's strengths begin. */
  start(entry: Entry | undefined): number {
    return entry ? (this.#rows[entry.slot] ?? 0) * this.shares.length : 0;
  }
}

/** In rough order, so the first is the leader. */
export function weighEvidence(pool: Pool): Evidence[] {
  const matches = new Matches(pool);
  const all = pool.entries.map((entry) => new Evidence(entry));
  for (const evidence of all) addWords(evidence, pool, matches);
  addMeaning(all, pool);
  markAskings(all);
  addRoughScores(all);
  addLeader(all, pool, matches);
  const threads = new Map<unknown, Evidence[]>();
  for (const evidence of all) {
    const members = threads.get(evidence.entry.thread);
    if (members) members.push(evidence);
    else threads.set(evidence.entry.thread, [evidence]);
  }
  for (const members of threads.values()) addThread(members, matches);
  return all;
}

function addWords(evidence: Evidence, { words, contextWords, query }: Pool, matches: Matches): void {
  const { entry, previous, next } = evidence;
  const { strengths, shares } = matches;
  const total = words.total || 1;
  evidence.words = (words.records[entry.slot] ?? 0) / total;
  evidence.previousWords = previous ? (words.records[previous.slot] ?? 0) / total : 0;
  evidence.nextWords = next ? (words.records[next.slot] ?? 0) / total : 0;
  evidence.threadWords = (words.threads[entry.thread.slot] ?? 0) / total;
  evidence.contextWords = contextWords?.records[entry.slot] ?? 0;
  evidence.date = closeness(query.periods, entry.record.at);
  const starts = OFFSETS.map((offset) => matches.start(neighbour(entry, offset)));
  for (let term = 0; term < shares.length; term++) {
    let best = 0;
    for (let k = 0; k < starts.length; k++) {
      best = Math.max(best, (OFFSET_WEIGHTS[k] ?? 0) * (strengths[(starts[k] ?? 0) + term] ?? 0));
    }
    if (best === 0) continue;
    const share = shares[term] ?? 0;
    evidence.window += share * best;
    evidence.windowCoverage += share;
    if (strengths[(starts[0] ?? 0) + term] === 0) continue;
    evidence.matched++;
    evidence.coverage += share;
    evidence.rarest = Math.max(evidence.rarest, share * total);
  }
}

function addMeaning(all: Evidence[], { meaning, corpus }: Pool): void {
  const probes = corpus.space?.calibration.probes;
  const bestWords = most(all, "words") || 1;
  const ofWhole = (entry: Entry | undefined): number => {
    const row = entry && meaning?.table.rowsOf(entry.slot)?.[0];
    return meaning && row !== undefined ? meaning.table.similarity(row, meaning.request) : 0;
  };
  for (const evidence of all) {
    const { slot, record, lastingByWords, changeByWords } = evidence.entry;
    const rows = meaning?.table.rowsOf(slot);
    evidence.lasting = lastingByWords;
    evidence.change = changeByWords;
    if (meaning && rows && probes) {
      const { table, request, context } = meaning;
      for (const row of rows) {
        const similarity = table.similarity(row, request);
        if (context) evidence.contextMeaning = Math.max(evidence.contextMeaning, table.similarity(row, context));
        if (evidence.row < 0) evidence.wholeMeaning = similarity;
        else if (similarity <= evidence.meaning) continue;
        evidence.meaning = similarity;
        evidence.row = row;
      }
      const { lasting, howto, change } = probes;
      const lastingByMeaning = lasting.bias + table.dot(evidence.row, lasting.weights);
      // The words of a long text were judged by its start, which may be far from this passage.
      evidence.lasting = combined(
        record.text.length > READ_CHARS ? lastingByMeaning : lastingByWords,
        lastingByMeaning,
      );
      evidence.howto = howto.bias + table.dot(evidence.row, howto.weights);
      evidence.change = combined(changeByWords, change.bias + table.dot(evidence.row, change.weights));
    } else if (meaning) {
      // A record whose vectors are still to come is taken to be as near in meaning as it is in words.
      evidence.meaning = evidence.wholeMeaning = (CLOSE * (0.7 + evidence.coverage) * evidence.words) / bestWords;
      evidence.howto = -NOTE_LASTING;
    }
    if (record.kind === "note") evidence.lasting = Math.max(evidence.lasting, NOTE_LASTING);
    evidence.previousMeaning = ofWhole(evidence.previous);
    evidence.nextMeaning = ofWhole(evidence.next);
  }
}

/**
 * A message with the question's words and little else is an asking if it is a question. So is one of several such, when
 * another match is clearly more worth remembering, or tells how the thing is done.
 */
function markAskings(all: Evidence[]): void {
  const subjectsIn = ({ record }: Entry): number =>
    wordsOf(record.text).filter((word) => !FUNCTION_WORDS.has(word)).length;
  const matching = all.filter(({ entry, matched }) => entry.firstHand && matched > 0);
  const alike = matching.filter(
    ({ entry, matched }) =>
      entry.speaker === "user" && entry.length <= ASKING.words && subjectsIn(entry) - matched <= ASKING.otherWords,
  );
  const bar =
    alike.length >= ASKING.times
      ? Math.min(1, Math.max(...matching.map(({ lasting }) => lasting)) - 1)
      : Number.NEGATIVE_INFINITY;
  const isExplained = alike.length >= ASKING.times && matching.some((each) => each.howto > 0 && !alike.includes(each));
  for (const evidence of alike) {
    const { asks, lasting, coverage } = evidence;
    evidence.isAsking =
      (isExplained && lasting < ASKING.plainFact) ||
      (coverage >= 0.5 ? asks === 1 || lasting < bar : lasting < Math.min(-1, bar));
  }
}

function addRoughScores(all: Evidence[]): void {
  const bestWords = most(all, "words") + most(all, "window") + 0.1;
  for (const evidence of all) {
    const { words, window, meaning, date, lasting } = evidence;
    const match = (words + window) / bestWords + meaning / CLOSE + 0.6 * date;
    evidence.rough = Math.max(0, match) * (0.7 + 0.3 * sigmoid(lasting));
  }
  const best = most(all, "rough") || 1;
  for (const evidence of all) evidence.rough /= best;
  all.sort((a, b) => b.rough - a.rough || newerFirst(a.entry, b.entry));
}

function addLeader(all: Evidence[], { meaning }: Pool, matches: Matches): void {
  const [leader] = all;
  if (!leader) return;
  const { strengths, shares } = matches;
  const leaderStart = matches.start(leader.entry);
  const direction = meaning && leader.row >= 0 && meaning.table.directionOf(meaning.table.vectorAt(leader.row));
  for (const evidence of all.slice(1)) {
    if (direction && evidence.row >= 0) evidence.likeLeader = meaning.table.similarity(evidence.row, direction);
    const start = matches.start(evidence.entry);
    for (let term = 0; term < shares.length; term++) {
      if (strengths[leaderStart + term] === 0)
        evidence.complement += (shares[term] ?? 0) * (strengths[start + term] ?? 0);
    }
  }
}

/** `members` are the candidates of one conversation, in rough order. */
function addThread(members: Evidence[], matches: Matches): void {
  const { strengths, shares } = matches;
  const best = members[0]?.rough ?? 0;
  const mass = members.reduce((sum, { rough }) => sum + rough ** 4, 0);
  const isUsed = new Uint8Array(shares.length);
  members.sort((a, b) => a.entry.position - b.entry.position);
  for (const [place, evidence] of members.entries()) {
    evidence.threadBest = best;
    evidence.threadMass = mass;
    for (const other of members.slice(Math.max(0, place - NEARBY_MESSAGES), place + NEARBY_MESSAGES + 1)) {
      const distance = Math.abs(other.entry.position - evidence.entry.position);
      if (distance === 0 || distance > NEARBY_MESSAGES) continue;
      evidence.nearby = Math.max(evidence.nearby, other.rough ** 2 * (1.1 - 0.1 * distance));
    }
    const start = matches.start(evidence.entry);
    for (let term = 0; term < shares.length; term++) {
      const strength = strengths[start + term] ?? 0;
      if (strength === 0 || isUsed[term]) continue;
      isUsed[term] = 1;
      evidence.introduces += (shares[term] ?? 0) * strength;
    }
  }
}

type Measure = { [Key in keyof Evidence]: Evidence[Key] extends number ? Key : never }[keyof Evidence];

/** The highest measure among the candidates, and at least zero. */
export function most(all: Evidence[], measure: Measure): number {
  let best = 0;
  for (const evidence of all) best = Math.max(best, evidence[measure]);
  return best;
}

/** Breaks ties the same way whatever order the records were indexed in. */
export const newerFirst = ({ record: a }: Entry, { record: b }: Entry): number => b.at - a.at || (a.id < b.id ? -1 : 1);
