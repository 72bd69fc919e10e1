// The loops here are plain ones. V8 drops the compiled code of a short-lived closure at each full collection, after which
// the next dozen recalls would run it slowly.

import { closeness } from "../text/dates.ts";
import { LENT, type Meaning, type Pool } from "./candidates.ts";
import { addContext } from "./context.ts";
import type { Entry } from "./corpus.ts";
import { countIn, followerBit, postingOf } from "./lexicon.ts";
import { scratchFloats, scratchIntegers } from "./scratch.ts";
import type { Term } from "./terms.ts";

/** What speaks for one record. Word scores are shares of the question's whole weight, from 0 to 1. */
export interface Evidence {
  entry: Entry;
  previous: Entry | undefined;
  next: Entry | undefined;
  /** BM25. */
  words: number;
  /** BM25 where each term may come from a message nearby. */
  window: number;
  /** The terms it has, however often. */
  coverage: number;
  windowCoverage: number;
  /** How many terms it has. */
  matched: number;
  /** The window score on the sentence of the question that it answers best. */
  bestPart: number;
  /** The rarest term it has. */
  rarest: number;
  /** The terms it has that the leader lacks. */
  complement: number;
  /** The terms that it is the first of its thread's candidates to use. */
  introduces: number;
  /** How near it was said to a time that the question names. */
  date: number;
  previousWords: number;
  nextWords: number;
  /** Cosines: of its nearest passage, of the whole, and of its neighbours. */
  meaning: number;
  wholeMeaning: number;
  previousMeaning: number;
  nextMeaning: number;
  /** The row of its nearest passage, or -1 while it has no vectors. */
  passage: number;
  /** The words outside the question that it shares with a leader, such as the name that the leader supplies. */
  echo: number;
  /** The rough score of the best candidate near it, less with distance. */
  nearby: number;
  /** The share of the question's neighbouring words that stand together in it too. */
  phrase: number;
  /** A rough score, by which the leader is chosen. */
  rough: number;
  thread: ThreadEvidence;
}

export interface ThreadEvidence {
  words: number;
  firstHandWords: number;
  coverage: number;
  meaning: number;
  rough: number;
  /** The sum of its candidates' rough scores, the strong ones counting most. */
  mass: number;
  /** Its candidates, in rough order. */
  members: Evidence[];
}

const OFFSETS = [0, -1, -2, 1, 2];
const OFFSET_WEIGHTS = [1, LENT.next, LENT.afterNext, LENT.previous, LENT.beforePrevious];

const neighbour = ({ thread, position }: Entry, offset: number): Entry | undefined =>
  position + offset >= 0 ? thread.entries[position + offset] : undefined;

/** People often send several short messages in a row, so the turn before or after may lie this many away. */
const MAX_BURST = 3;

/** The nearest message from someone else in that direction, failing which the nearest. */
function turnBeside(entry: Entry, direction: 1 | -1): Entry | undefined {
  for (let distance = 1; distance <= MAX_BURST; distance++) {
    const other = neighbour(entry, direction * distance);
    if (other && other.speaker !== entry.speaker) return other;
  }
  return neighbour(entry, direction);
}

/** Each term's strength in the candidates and the messages around them. Row 0 is all zeros, for no message. */
export class Matches {
  readonly strengths: Float32Array;
  readonly #rows: Int32Array;
  readonly #width: number;

  constructor({ corpus, entries, terms }: Pool) {
    const rows = scratchIntegers(corpus.entries.length);
    let count = 1;
    for (const entry of entries) {
      for (const offset of OFFSETS) {
        const slot = neighbour(entry, offset)?.slot;
        if (slot !== undefined && rows[slot] === 0) rows[slot] = count++;
      }
    }
    this.#rows = rows;
    this.#width = terms.length;
    this.strengths = scratchFloats(count * terms.length);
    for (const [term, { slots, strengths }] of terms.entries()) {
      for (let i = 0; i < slots.length; i++) {
        const row = rows[slots[i] ?? 0] ?? 0;
        if (row > 0) this.strengths[row * terms.length + term] = strengths[i] ?? 0;
      }
    }
  }

  /** Where an entry's strengths begin. */
  start(entry: Entry | undefined): number {
    return entry ? (this.#rows[entry.slot] ?? 0) * this.#width : 0;
  }
}

export function weighEvidence(pool: Pool): Evidence[] {
  const { terms } = pool;
  const matches = new Matches(pool);
  const total = terms.reduce((sum, { weight, rarity }) => sum + weight * rarity, 0) || 1;
  const shares = terms.map(({ weight, rarity }) => (weight * rarity) / total);
  const all = wordEvidence(pool, total);
  addWindows(all, pool, matches, shares);
  addPhrases(all, pool, matches);
  if (pool.meaning) addMeaning(all, pool, pool.meaning);
  addRoughScores(all);
  addContext(all, pool, matches, shares);
  return all;
}

/** What the pool's scores tell of each candidate, as shares of `total`. The rest starts at zero. */
function wordEvidence({ scores, entries, query }: Pool, total: number): Evidence[] {
  const threads = new Map<number, ThreadEvidence>();
  const all: Evidence[] = [];
  for (const entry of entries) {
    const { slot } = entry.thread;
    const thread = threads.get(slot) ?? {
      words: (scores.threads[slot] ?? 0) / total,
      firstHandWords: (scores.threadsFirstHand[slot] ?? 0) / total,
      coverage: (scores.threadsCoverage[slot] ?? 0) / total,
      meaning: 0,
      rough: 0,
      mass: 0,
      members: [],
    };
    threads.set(slot, thread);
    const previous = turnBeside(entry, -1);
    const next = turnBeside(entry, 1);
    all.push({
      entry,
      previous,
      next,
      words: (scores.records[entry.slot] ?? 0) / total,
      window: 0,
      coverage: 0,
      windowCoverage: 0,
      matched: 0,
      bestPart: 0,
      rarest: 0,
      complement: 0,
      introduces: 0,
      date: closeness(query.periods, entry.record.at),
      previousWords: previous ? (scores.records[previous.slot] ?? 0) / total : 0,
      nextWords: next ? (scores.records[next.slot] ?? 0) / total : 0,
      meaning: 0,
      wholeMeaning: 0,
      previousMeaning: 0,
      nextMeaning: 0,
      passage: -1,
      echo: 0,
      nearby: 0,
      phrase: 0,
      rough: 0,
      thread,
    });
  }
  return all;
}

function addWindows(all: Evidence[], { terms }: Pool, matches: Matches, shares: number[]): void {
  const partCount = Math.max(0, ...terms.map(({ part }) => part)) + 1;
  const byPart = scratchFloats(all.length * partCount);
  const bestByPart = scratchFloats(partCount);
  const { strengths } = matches;
  const starts = OFFSETS.map(() => 0);
  for (let index = 0; index < all.length; index++) {
    const evidence = all[index] as Evidence;
    for (let k = 0; k < OFFSETS.length; k++) starts[k] = matches.start(neighbour(evidence.entry, OFFSETS[k] ?? 0));
    for (let term = 0; term < terms.length; term++) {
      const { part, rarity, weight } = terms[term] as Term;
      let best = 0;
      for (let k = 0; k < OFFSETS.length; k++) {
        best = Math.max(best, (OFFSET_WEIGHTS[k] ?? 0) * (strengths[(starts[k] ?? 0) + term] ?? 0));
      }
      if (best === 0) continue;
      const share = shares[term] ?? 0;
      const own = strengths[(starts[0] ?? 0) + term] ?? 0;
      evidence.window += share * best;
      evidence.windowCoverage += share;
      if (own === 0) continue;
      evidence.coverage += share;
      evidence.matched++;
      evidence.rarest = Math.max(evidence.rarest, rarity * weight);
      const at = index * partCount + part;
      byPart[at] = (byPart[at] ?? 0) + share * own;
      bestByPart[part] = Math.max(bestByPart[part] ?? 0, byPart[at] ?? 0);
    }
  }
  // A sentence that nothing matches well must not make a winner of its best match.
  const damping = 0.3 * Math.max(...bestByPart) || 1;
  for (let index = 0; index < all.length; index++) {
    const evidence = all[index] as Evidence;
    for (let part = 0; part < partCount; part++) {
      const share = (byPart[index * partCount + part] ?? 0) / ((bestByPart[part] ?? 0) + damping);
      evidence.bestPart = Math.max(evidence.bestPart, share);
    }
  }
}

function addMeaning(all: Evidence[], { corpus: { vectors } }: Pool, meaning: Meaning): void {
  const known = new Map<Entry, Evidence>();
  let best = 0;
  for (const evidence of all) {
    const rows = vectors.rowsOf(evidence.entry.slot);
    if (!rows) continue;
    known.set(evidence.entry, evidence);
    for (const row of rows) {
      const cosine = meaning.cosine(row);
      if (evidence.passage < 0) evidence.wholeMeaning = cosine;
      else if (cosine <= evidence.meaning) continue;
      evidence.meaning = cosine;
      evidence.passage = row;
    }
    best = Math.max(best, evidence.meaning);
  }
  const bestWords = most(all, wordsOf) || 1;
  for (const evidence of all) {
    // A record whose vectors are still to come is taken to be as near in meaning as it is in words.
    if (evidence.passage < 0) {
      evidence.meaning = evidence.wholeMeaning = (Math.max(best, evidence.coverage * 0.6) * evidence.words) / bestWords;
    }
    evidence.previousMeaning = (evidence.previous && known.get(evidence.previous)?.meaning) ?? 0;
    evidence.nextMeaning = (evidence.next && known.get(evidence.next)?.meaning) ?? 0;
    evidence.thread.meaning = Math.max(evidence.thread.meaning, evidence.meaning);
  }
}

function addRoughScores(all: Evidence[]): void {
  const bestWords = most(all, wordsAround) || 1;
  for (const evidence of all) {
    const { words, window, meaning, date, entry } = evidence;
    evidence.rough = Math.max(0, (words + window) / bestWords + 2 * meaning + 0.6 * date) * (entry.firstHand ? 1 : 0.8);
  }
  const best = most(all, roughOf) || 1;
  for (const evidence of all) {
    evidence.rough /= best;
    evidence.thread.rough = Math.max(evidence.thread.rough, evidence.rough);
    evidence.thread.mass += evidence.rough ** 4;
  }
  all.sort(inRoughOrder);
}

/** The highest measure among the candidates, and at least zero. */
export function most(all: Evidence[], measure: (evidence: Evidence, place: number) => number): number {
  let best = 0;
  for (let place = 0; place < all.length; place++) best = Math.max(best, measure(all[place] as Evidence, place));
  return best;
}

const wordsOf = ({ words }: Evidence): number => words;
const wordsAround = ({ words, window }: Evidence): number => words + window;
const roughOf = ({ rough }: Evidence): number => rough;
const inRoughOrder = (a: Evidence, b: Evidence): number => b.rough - a.rough || newerFirst(a.entry, b.entry);

/** Breaks ties the same way whatever order the records were indexed in. */
export const newerFirst = ({ record: a }: Entry, { record: b }: Entry): number => b.at - a.at || (a.id < b.id ? -1 : 1);

function addPhrases(all: Evidence[], { terms, query }: Pool, matches: Matches): void {
  // Unspaced text is matched by pairs of characters, which are phrases already.
  if (query.unspaced) return;
  for (const [term, first] of terms.entries()) {
    const second = terms[term + 1];
    if (second?.part !== first.part) continue;
    const follower = followerBit(second.word);
    for (const evidence of all) {
      const at = matches.start(evidence.entry) + term;
      if (!matches.strengths[at] || !matches.strengths[at + 1]) continue;
      for (const { usage } of first.forms) {
        const posting = postingOf(usage, evidence.entry.slot);
        if ((posting & follower) === 0) continue;
        // The more often a word is used, the likelier it is that the bit is set by chance.
        evidence.phrase += 1 / terms.length / Math.sqrt(countIn(posting));
        break;
      }
    }
  }
}
