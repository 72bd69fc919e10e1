import type { MemoryRecord } from "../store/records.ts";
import { Lexicon } from "./lexicon.ts";
import { isFirstHand } from "./passages.ts";
import { piecesOf } from "./text.ts";
import { punctuationTraits, withWord } from "./traits.ts";
import { VectorTable } from "./vector-table.ts";
import { FUNCTION_WORDS, wordsOf } from "./words.ts";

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
  thread: Thread;
  position: number;
}

/** A conversation's messages in order. Any other record is a thread of its own. */
export interface Thread {
  key: string;
  /** Its number in per-thread arrays. */
  slot: number;
  entries: Entry[];
  length: number;
}

/** Work that can pause at each `yield`, where the corpus is fit to be searched. */
export type Steps<Result = void> = Generator<void, Result>;

const threadKey = (record: MemoryRecord): string =>
  record.kind === "message" ? `${record.owner}\n${record.conversation}` : record.id;

/** One person's records, with their words, vectors and order. */
export class Corpus {
  readonly vectors = new VectorTable();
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

  constructor(readonly lexicon = new Lexicon()) {}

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
    const position = old?.thread.key === threadKey(record) ? old.position : undefined;
    const { counts, ...reading } = yield* read(record.text);
    if (old) yield* this.remove(old);
    const entry = this.place(record, fingerprint, reading, old?.slot ?? this.entries.length, position);
    let filed = 0;
    for (const [word, count] of counts) {
      this.lexicon.add(word, entry.slot, count);
      if (++filed % BATCH_WORDS === 0) yield;
    }
    return entry;
  }

  /** Adds a record whose words the lexicon holds, or is about to. */
  place(record: MemoryRecord, fingerprint: string, { length, traits }: Reading, slot: number, at?: number): Entry {
    const key = threadKey(record);
    const thread = this.#threads.get(key) ?? { key, slot: this.threadSlots++, entries: [], length: 0 };
    const position = at ?? thread.entries.length;
    const entry = { record, slot, fingerprint, firstHand: isFirstHand(record), thread, position, length, traits };
    this.#threads.set(key, thread);
    this.#byId.set(record.id, entry);
    while (this.entries.length < slot) this.entries.push(undefined);
    this.entries[slot] = entry;
    thread.entries.splice(position, 0, entry);
    this.#account(entry, 1);
    return entry;
  }

  *remove(entry: Entry): Steps {
    const { counts } = yield* read(entry.record.text);
    let unfiled = 0;
    for (const word of counts.keys()) {
      this.lexicon.remove(word, entry.slot);
      if (++unfiled % BATCH_WORDS === 0) yield;
    }
    this.vectors.delete(entry.slot);
    this.#byId.delete(entry.record.id);
    this.entries[entry.slot] = undefined;
    entry.thread.entries.splice(entry.position, 1);
    if (entry.thread.entries.length === 0) this.#threads.delete(entry.thread.key);
    this.#account(entry, -1);
  }

  #account({ record, thread, position, length }: Entry, sign: 1 | -1): void {
    thread.length += sign * length;
    this.length += sign * length;
    this.chars += sign * record.text.length;
    for (let at = position; at < thread.entries.length; at++) (thread.entries[at] as Entry).position = at;
    if (record.kind !== "message" || !record.name) return;
    const messages = (this.speakers.get(record.name) ?? 0) + sign;
    if (messages > 0) this.speakers.set(record.name, messages);
    else this.speakers.delete(record.name);
  }
}

function* read(text: string): Steps<Reading & { counts: Map<string, number> }> {
  const counts = new Map<string, number>();
  for (const piece of piecesOf(text, PIECE_CHARS)) {
    for (const word of wordsOf(piece)) counts.set(word, (counts.get(word) ?? 0) + 1);
    yield;
  }
  let length = 0;
  let traits = punctuationTraits(text);
  let seen = 0;
  for (const [word, count] of counts) {
    traits = withWord(traits, word, count);
    if (FUNCTION_WORDS.has(word)) counts.delete(word);
    else length += count;
    if (++seen % BATCH_WORDS === 0) yield;
  }
  return { counts, length, traits };
}
