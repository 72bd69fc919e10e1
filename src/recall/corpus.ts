import { KeryxError } from "../base/errors.ts";
import type { PackedVector } from "../models/types.ts";
import type { MemoryRecord } from "../store/records.ts";
import { piecesOf } from "../text/cut.ts";
import { FUNCTION_WORDS, wordsOf } from "../text/words.ts";
import { Columns } from "./columns.ts";
import { Statements } from "./derived.ts";
import { followerBit, Lexicon, MAX_SLOTS, withUse } from "./lexicon.ts";
import { isFirstHand } from "./passages.ts";
import { isConstraint, phraseTraits, withWord } from "./traits.ts";
import { VectorTable } from "./vector-table.ts";

/** A long text is read in pieces of this size, and its words filed in batches, with a pause allowed after each. */
const PIECE_CHARS = 8000;
const BATCH_WORDS = 1000;

/** What reading a record's text tells, apart from its words. */
export interface Reading {
  /** How many indexed words it has. */
  length: number;
  traits: number;
}

export interface Entry extends Reading {
  record: MemoryRecord;
  /** Its number in postings and vector rows. */
  slot: number;
  fingerprint: string;
  firstHand: boolean;
  /** A name, else a role. Empty for a statement that names nobody. */
  speaker: string;
  thread: Thread;
  position: number;
}

/** A conversation's messages in order. Any other record is a thread of its own. */
export interface Thread {
  key: string;
  /** Its number in per-thread arrays. */
  slot: number;
  entries: Entry[];
}

/** Vectors are searched within each of these, so that a flood of one never crowds out another. */
export const VOICES = ["statement", "constraint", "reply"] as const;

/** Work that can pause at each `yield`, where the corpus is fit to be searched. */
export type Steps<Result = void> = Generator<void, Result>;

const threadKey = (record: MemoryRecord): string =>
  record.kind === "message" ? `${record.owner}\n${record.conversation}` : record.id;

/** One person's records, with their words, vectors and order. */
export class Corpus {
  readonly statements = new Statements();
  readonly columns = new Columns();
  readonly lexicon = new Lexicon();
  readonly vectors = new VectorTable(VOICES.length);
  /** By slot. A removed record leaves a gap. */
  readonly entries: (Entry | undefined)[] = [];
  /** How many messages each named speaker has. */
  readonly speakers = new Map<string, number>();
  readonly #byId = new Map<string, Entry>();
  readonly #threads = new Map<string, Thread>();
  threadSlots = 0;
  /** The sum of all lengths. */
  length = 0;
  chars = 0;

  /** Roughly, with the records' text. */
  get bytes(): number {
    return 1.5 * this.chars + 500 * this.size + this.lexicon.bytes + this.vectors.bytes;
  }

  get size(): number {
    return this.#byId.size;
  }

  get threadCount(): number {
    return this.#threads.size;
  }

  get(id: string): Entry | undefined {
    return this.#byId.get(id);
  }

  /** Adds a record, or replaces the one with its id in its place. */
  *put(record: MemoryRecord, fingerprint: string): Steps<Entry> {
    const old = this.#byId.get(record.id);
    if (!old && this.entries.length === MAX_SLOTS) {
      throw new KeryxError("too_large", `One person's memory can index at most ${MAX_SLOTS} records.`);
    }
    const position = old?.thread.key === threadKey(record) ? old.position : undefined;
    const { postings, ...reading } = yield* read(record.text);
    if (old) yield* this.remove(old);
    const entry = this.place(record, fingerprint, reading, old?.slot ?? this.entries.length, position);
    let filed = 0;
    for (const [word, posting] of postings) {
      this.lexicon.add(word, entry.slot, posting);
      if (++filed % BATCH_WORDS === 0) yield;
    }
    return entry;
  }

  setVectors({ slot, firstHand, traits }: Entry, vectors: PackedVector[]): void {
    this.vectors.set(
      slot,
      VOICES.indexOf(firstHand ? (isConstraint(traits) ? "constraint" : "statement") : "reply"),
      vectors,
    );
  }

  /** Keeps the first slots for records that will be placed in them. */
  reserve(slots: number): void {
    while (this.entries.length < slots) this.entries.push(undefined);
  }

  /** Adds a record whose words the lexicon holds, or is about to. */
  place(record: MemoryRecord, fingerprint: string, { length, traits }: Reading, slot: number, at?: number): Entry {
    const key = threadKey(record);
    const thread = this.#threads.get(key) ?? { key, slot: this.threadSlots++, entries: [] };
    const position = at ?? thread.entries.length;
    const speaker = ("name" in record && record.name) || (record.kind === "message" ? record.role : "");
    const firstHand = isFirstHand(record);
    const entry = { record, slot, fingerprint, firstHand, speaker, thread, position, length, traits };
    this.#threads.set(key, thread);
    this.#byId.set(record.id, entry);
    this.entries[slot] = entry;
    thread.entries.splice(position, 0, entry);
    this.columns.add(entry);
    this.#account(entry, 1);
    return entry;
  }

  *remove(entry: Entry): Steps {
    const { postings } = yield* read(entry.record.text);
    let unfiled = 0;
    for (const word of postings.keys()) {
      this.lexicon.remove(word, entry.slot);
      if (++unfiled % BATCH_WORDS === 0) yield;
    }
    this.vectors.delete(entry.slot);
    this.#byId.delete(entry.record.id);
    this.entries[entry.slot] = undefined;
    this.columns.remove(entry);
    entry.thread.entries.splice(entry.position, 1);
    if (entry.thread.entries.length === 0) this.#threads.delete(entry.thread.key);
    this.#account(entry, -1);
  }

  #account({ record, thread, position, length }: Entry, sign: 1 | -1): void {
    this.length += sign * length;
    this.chars += sign * record.text.length;
    for (let at = position; at < thread.entries.length; at++) (thread.entries[at] as Entry).position = at;
    if (record.kind !== "message" || !record.name) return;
    const messages = (this.speakers.get(record.name) ?? 0) + sign;
    if (messages > 0) this.speakers.set(record.name, messages);
    else this.speakers.delete(record.name);
  }
}

function* read(text: string): Steps<Reading & { postings: Map<string, number> }> {
  const postings = new Map<string, number>();
  const reading = { postings, length: 0, traits: phraseTraits(text) };
  for (const piece of piecesOf(text, PIECE_CHARS)) {
    readWords(wordsOf(piece), reading);
    yield;
  }
  return reading;
}

function readWords(words: string[], reading: Reading & { postings: Map<string, number> }): void {
  const { postings } = reading;
  let follower = 0;
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at] ?? "";
    reading.traits = withWord(reading.traits, word);
    if (FUNCTION_WORDS.has(word)) continue;
    postings.set(word, withUse(postings.get(word) ?? 0) | follower);
    follower = followerBit(word);
    reading.length++;
  }
}
