import type { PackedVector } from "../../models/types.ts";
import { hasDirection, pack } from "../../models/vector-math.ts";
import type { MemoryRecord } from "../../store/records.ts";
import { piecesOf } from "../../text/cut.ts";
import { wordsOf } from "../../text/words.ts";
import { type Calibration, centred } from "../probes/calibration.ts";
import { logOddsOf } from "../probes/logistic.ts";
import { classify, type Probes } from "../probes/probes.ts";
import type { Passage } from "../types.ts";
import { Columns } from "./columns.ts";
import { Lexicon } from "./lexicon.ts";
import { cuesOf, isFirstHand, nameOf, passagesOf } from "./passages.ts";
import { Statements } from "./statements.ts";
import { VectorTable } from "./vector-table.ts";

/** A long text is read in pieces of this size, and its words filed in batches, with a pause allowed after each. */
const PIECE_CHARS = 8000;
const BATCH_WORDS = 1000;

/** What reading a record's text tells, apart from its words. */
export interface Reading {
  /** How many words it has. */
  length: number;
  /** The log-odds that it is worth remembering, and that it changes something said before, going by its words. */
  lastingByWords: number;
  changeByWords: number;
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
  /** The length of all the replies among them, and how many of the others seem worth remembering. */
  replyLength: number;
  lasting: number;
}

/** Vectors are searched within each of these groups, so that chatter never crowds out what is worth remembering. */
export const GROUPS = ["lasting", "said", "reply"] as const;
/** A passage with higher log-odds of being worth remembering is in the first group. */
const LASTING_GROUP = -1;

/** Work that can pause at each `yield`, where the corpus is fit to be searched. */
export type Steps<Result = void> = Generator<void, Result>;

/** The vectors, and the calibration by which they were centred. */
export interface Space {
  calibration: Calibration;
  table: VectorTable;
}

const threadKey = (record: MemoryRecord): string =>
  record.kind === "message" ? `${record.owner}\n${record.conversation}` : record.id;

/** One person's records, with their words, vectors and order. */
export class Corpus {
  readonly statements = new Statements();
  readonly columns = new Columns();
  readonly lexicon = new Lexicon();
  /** By slot. A removed record leaves a gap. */
  readonly entries: (Entry | undefined)[] = [];
  /** How many messages each named speaker has. */
  readonly speakers = new Map<string, number>();
  /** How many records each project has. */
  readonly projects = new Map<string, number>();
  readonly threads = new Map<string, Thread>();
  readonly #byId = new Map<string, Entry>();
  /** Absent until a record has vectors. */
  space: Space | undefined;
  threadSlots = 0;
  /** The sum of all lengths. */
  length = 0;
  chars = 0;

  constructor(readonly wordProbes: Probes) {}

  /** Roughly, with the records' text. */
  get bytes(): number {
    return 1.5 * this.chars + 500 * this.size + this.lexicon.bytes + (this.space?.table.bytes ?? 0);
  }

  get size(): number {
    return this.#byId.size;
  }

  get(id: string): Entry | undefined {
    return this.#byId.get(id);
  }

  /** The record as a whole, then its sentences. */
  passagesOf({ record, slot }: Entry): Passage[] {
    const { space } = this;
    const rows = space?.table.rowsOf(slot);
    return passagesOf(record).map((text, place): Passage => {
      const row = rows?.[place];
      if (!space || row === undefined) {
        return { text, row, logOdds: classify(text, this.wordProbes), similarityTo: () => undefined };
      }
      const { table, calibration } = space;
      const values = table.vectorAt(row);
      let direction: ReturnType<VectorTable["directionOf"]> | undefined;
      return {
        text,
        row,
        logOdds: classify(text, this.wordProbes, { values, probes: calibration.probes }),
        similarityTo(other) {
          direction ??= table.directionOf(values);
          return other.row === undefined ? undefined : table.similarity(other.row, direction);
        },
      };
    });
  }

  /** Adds a record, or replaces the one with its id in its place. */
  *put(record: MemoryRecord, fingerprint: string): Steps<Entry> {
    const old = this.#byId.get(record.id);
    const position = old?.thread.key === threadKey(record) ? old.position : undefined;
    const { counts, length } = yield* countWords(record);
    const logOdds = classify(record.text, this.wordProbes);
    const reading = { length, lastingByWords: logOdds("lasting"), changeByWords: logOdds("change") };
    if (old) yield* this.remove(old);
    const entry = this.place(record, fingerprint, reading, old?.slot ?? this.entries.length, position);
    let filed = 0;
    for (const [word, count] of counts) {
      this.lexicon.add(word, entry.slot, count);
      if (++filed % BATCH_WORDS === 0) yield;
    }
    return entry;
  }

  setVectors({ slot, firstHand, record }: Entry, vectors: PackedVector[], calibration: Calibration): void {
    const { mean, spread, probes } = calibration;
    // Vectors under another calibration come from another model, and cannot be compared with these.
    if (this.space?.calibration !== calibration) {
      this.space = { calibration, table: new VectorTable(mean.length, spread, GROUPS.length) };
    }
    const rows = vectors.map(({ values: raw, scale }) => {
      const values = centred(mean, raw, scale);
      const isLasting = (): boolean => record.kind === "note" || logOddsOf(probes.lasting, { values }) > LASTING_GROUP;
      const group = GROUPS.indexOf(firstHand ? (isLasting() ? "lasting" : "said") : "reply");
      return { group, vector: hasDirection(values) ? pack(values) : { values: raw, scale: 0 } };
    });
    this.space.table.set(slot, rows);
  }

  /** Keeps the first slots for records that will be placed in them. */
  reserve(slots: number): void {
    while (this.entries.length < slots) this.entries.push(undefined);
  }

  /** Adds a record whose words the lexicon holds, or is about to. */
  place(record: MemoryRecord, fingerprint: string, reading: Reading, slot: number, at?: number): Entry {
    const { length, lastingByWords, changeByWords } = reading;
    const key = threadKey(record);
    const thread = this.threads.get(key) ?? { key, slot: this.threadSlots++, entries: [], replyLength: 0, lasting: 0 };
    const position = at ?? thread.entries.length;
    const speaker = nameOf(record) || (record.kind === "message" ? record.role : "");
    const firstHand = isFirstHand(record);
    const entry = {
      record,
      slot,
      fingerprint,
      firstHand,
      speaker,
      thread,
      position,
      length,
      lastingByWords,
      changeByWords,
    };
    this.threads.set(key, thread);
    this.#byId.set(record.id, entry);
    this.entries[slot] = entry;
    thread.entries.splice(position, 0, entry);
    this.columns.add(entry);
    this.#tally(entry, 1);
    return entry;
  }

  *remove(entry: Entry): Steps {
    const { counts } = yield* countWords(entry.record);
    let unfiled = 0;
    for (const word of counts.keys()) {
      this.lexicon.remove(word, entry.slot);
      if (++unfiled % BATCH_WORDS === 0) yield;
    }
    this.space?.table.delete(entry.slot);
    this.#byId.delete(entry.record.id);
    this.entries[entry.slot] = undefined;
    this.columns.remove(entry);
    entry.thread.entries.splice(entry.position, 1);
    if (entry.thread.entries.length === 0) this.threads.delete(entry.thread.key);
    this.#tally(entry, -1);
  }

  #tally({ record, thread, position, length, firstHand, lastingByWords }: Entry, sign: 1 | -1): void {
    if (!firstHand) thread.replyLength += sign * length;
    else if (lastingByWords > 0) thread.lasting += sign;
    this.length += sign * length;
    this.chars += sign * record.text.length;
    for (let at = position; at < thread.entries.length; at++) (thread.entries[at] as Entry).position = at;
    if (record.kind === "message" && record.name) tally(this.speakers, record.name, sign);
    if (record.project) tally(this.projects, record.project, sign);
  }
}

function tally(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

function* countWords(record: MemoryRecord): Steps<{ counts: Map<string, number>; length: number }> {
  const counts = new Map<string, number>();
  let length = 0;
  for (const piece of [...piecesOf(record.text, PIECE_CHARS), ...cuesOf(record)]) {
    const words = wordsOf(piece);
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    length += words.length;
    yield;
  }
  return { counts, length };
}
