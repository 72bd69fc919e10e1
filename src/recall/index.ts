import { digest } from "../base/hash.ts";
import { briefly, finish, paced } from "../base/pace.ts";
import type { Embeddable, PackedVector, VectorFeed } from "../models/types.ts";
import type { Change, MemoryRecord } from "../store/records.ts";
import { Corpus, type Entry, type Steps } from "./index/corpus.ts";
import { cuesOf, nameOf, textsToEmbed } from "./index/passages.ts";
import { readSnapshot, removeSnapshot, type Snapshot, usagesIn, writeSnapshot } from "./index/snapshot.ts";
import { onlyQuotes } from "./index/statements.ts";
import type { Calibration } from "./probes/calibration.ts";
import { Calibrator } from "./probes/calibrator.ts";
import { wordProbes } from "./probes/word-probes.ts";
import { type Models, recall, search } from "./search.ts";
import type { Found, IndexOptions, Passage, Recalled, RecallIndex, RecallQuestion, SearchQuestion } from "./types.ts";
import { warmUp } from "./warm-up.ts";

/** Raise it when records are cut into other passages, so that cached vectors are made again. */
const PASSAGE_FORMAT = 2;
const WANT_BATCH = 50;
/** Added to a record's time, so that a person's own words are embedded before any reply. */
const FIRST_HAND_PRIORITY = 2 ** 45;
/** Less text than this is read again more quickly than a snapshot is written. */
const SNAPSHOT_CHARS = 200_000;

/** Covers all that a record's words and passages are made from. Joined, since a concatenation keeps its parts alive. */
const fingerprintOf = (record: MemoryRecord): string =>
  [
    PASSAGE_FORMAT,
    digest([record.text, ...cuesOf(record)].join("\n")),
    record.kind === "message" ? record.role[0] : record.kind[0],
    nameOf(record) && digest(nameOf(record), 8),
  ].join("");

/** A view of an entry. An import queues one for every record, so it holds nothing of its own. */
class EmbeddableEntry implements Embeddable {
  constructor(private readonly entry: Entry) {}

  get id(): string {
    return this.entry.record.id;
  }

  get owner(): string {
    return this.entry.record.owner;
  }

  get fingerprint(): string {
    return this.entry.fingerprint;
  }

  get priority(): number {
    return this.entry.record.at + (this.entry.firstHand ? FIRST_HAND_PRIORITY : 0);
  }

  passages(): string[] {
    return textsToEmbed(this.entry.record);
  }
}

export async function openIndex({ records, ...options }: IndexOptions): Promise<RecallIndex> {
  const index = new Index(options);
  await index.load(records);
  return index;
}

/** The snapshot's slot for each id, or undefined when it holds a record that has since changed or gone. */
function slotsIn(snapshot: Snapshot, records: MemoryRecord[], fingerprints: string[]): Map<string, number> | undefined {
  const slots = new Map<string, number>();
  for (const [slot, id] of snapshot.ids.entries()) slots.set(id, slot);
  const unchanged = records.filter(({ id }, at) => snapshot.fingerprints[slots.get(id) ?? -1] === fingerprints[at]);
  return unchanged.length === slots.size ? slots : undefined;
}

class Index implements RecallIndex {
  readonly #corpus = new Corpus(wordProbes);
  readonly #calibrator: Calibrator;
  /** Vectors that wait for their model to be calibrated. */
  readonly #uncalibrated = new Map<Entry, PackedVector[]>();
  readonly #listeners: ((id: string) => void)[] = [];
  readonly #models: Models;
  readonly #cacheDir: string;
  readonly #feed: VectorFeed;
  /** How much text the snapshot on disk lacks. */
  #unsavedChars = 0;
  #calibrating: Promise<void> | undefined;

  constructor({ owners, cacheDir, vectors, reranker }: Omit<IndexOptions, "records">) {
    this.#models = { vectors, reranker };
    this.#calibrator = Calibrator.of(vectors);
    this.#cacheDir = cacheDir;
    this.#feed = vectors.openFeed(owners, (id, embedded) => {
      const entry = this.#corpus.get(id);
      if (entry) this.#receive(entry, embedded);
    });
  }

  get pending(): number {
    return this.#feed.pending + this.#uncalibrated.size;
  }

  get bytes(): number {
    return this.#corpus.bytes;
  }

  async load(all: MemoryRecord[]): Promise<void> {
    const reading = readSnapshot(this.#cacheDir);
    const records = await this.#fileStatements(all);
    const fingerprints: string[] = [];
    await paced(records, (record) => fingerprints.push(fingerprintOf(record)));
    const snapshot = await reading;
    const slots = snapshot && slotsIn(snapshot, records, fingerprints);
    if (snapshot && slots) {
      this.#corpus.reserve(slots.size);
      await paced(usagesIn(snapshot), (usage) => this.#corpus.lexicon.adopt(usage));
    } else {
      await removeSnapshot(this.#cacheDir);
    }
    await finish(
      this.#put(records, (record, at) => {
        const slot = slots?.get(record.id);
        if (!snapshot || slot === undefined) return undefined;
        const saved = {
          length: snapshot.lengths[slot] ?? 0,
          lastingByWords: snapshot.lastingByWords[slot] ?? 0,
          changeByWords: snapshot.changeByWords[slot] ?? 0,
        };
        return this.#corpus.place(record, fingerprints[at] ?? "", saved, slot);
      }),
    );
    this.#feed.prune();
    await this.#save();
  }

  async apply({ put, removed }: Change): Promise<void> {
    // A record that has become a mere quotation leaves the index as a removed one does.
    const leaving = [...removed, ...put.filter(onlyQuotes).map(({ id }) => id)].filter((id) => this.#corpus.get(id));
    const outdates = leaving.length > 0 || put.some(({ id }) => this.#corpus.get(id));
    for (const id of removed) this.#corpus.statements.delete(id);
    if (leaving.length > 0) await finish(this.#remove(leaving));
    await finish(this.#put(await this.#fileStatements(put)));
    if (!outdates) return;
    this.#unsavedChars = this.#corpus.chars;
    await removeSnapshot(this.#cacheDir);
  }

  async search(question: SearchQuestion): Promise<Found> {
    await this.#awaitCalibration(question.timeoutMs);
    return search(this.#corpus, this.#models, question);
  }

  async recall(question: RecallQuestion): Promise<Recalled> {
    await this.#awaitCalibration(question.timeoutMs / 2);
    return recall(this.#corpus, this.#models, question);
  }

  passagesOf(id: string): Passage[] | undefined {
    const entry = this.#corpus.get(id);
    return entry && this.#corpus.passagesOf(entry);
  }

  isEmbedded(id: string): boolean {
    return this.#corpus.space?.table.rowsOf(this.#corpus.get(id)?.slot ?? -1) !== undefined;
  }

  onEmbedded(listener: (id: string) => void): void {
    this.#listeners.push(listener);
  }

  async close(): Promise<void> {
    this.#uncalibrated.clear();
    this.#feed.close();
    await this.#save();
  }

  #receive(entry: Entry, vectors: PackedVector[]): void {
    const calibration = vectors[0] && this.#calibrator.calibration(vectors[0].values.length);
    if (calibration instanceof Promise) {
      if (this.#uncalibrated.size === 0) {
        this.#calibrating = calibration.then((fitted) =>
          paced(this.#uncalibrated, ([waiting, own]) => this.#setVectors(waiting, own, fitted)),
        );
      }
      this.#uncalibrated.set(entry, vectors);
    } else if (calibration) {
      this.#setVectors(entry, vectors, calibration);
    } else {
      this.#uncalibrated.delete(entry);
      this.#corpus.space?.table.delete(entry.slot);
    }
  }

  #setVectors(entry: Entry, vectors: PackedVector[], calibration: Calibration): void {
    this.#uncalibrated.delete(entry);
    if (this.#corpus.get(entry.record.id) !== entry) return;
    this.#corpus.setVectors(entry, vectors, calibration);
    for (const listener of this.#listeners) listener(entry.record.id);
  }

  /** The fit takes a moment, and is worth a wait. Embedding its examples can take minutes, and is not. */
  async #awaitCalibration(limitMs: number): Promise<void> {
    if (this.#uncalibrated.size > 0 && this.#calibrating && this.#calibrator.hasExamples) {
      await briefly(this.#calibrating, limitMs);
    }
  }

  /** Notes where each statement comes from, and resolves to the records that are to be indexed. */
  async #fileStatements(records: MemoryRecord[]): Promise<MemoryRecord[]> {
    await paced(records, (record) => record.kind !== "message" && this.#corpus.statements.put(record));
    return records.filter((record): boolean => !onlyQuotes(record));
  }

  async #save(): Promise<void> {
    if (this.#unsavedChars < SNAPSHOT_CHARS) return;
    this.#unsavedChars = 0;
    await writeSnapshot(this.#cacheDir, this.#corpus);
  }

  *#remove(ids: string[]): Steps {
    this.#feed.drop(ids);
    // From the end, so that the rest of a conversation is not renumbered for each message.
    for (const id of ids.toReversed()) {
      const entry = this.#corpus.get(id);
      if (entry) yield* this.#corpus.remove(entry);
    }
  }

  /** Reads each record that `restore` does not know, and asks for the vectors of all. */
  *#put(records: MemoryRecord[], restore?: (record: MemoryRecord, at: number) => Entry | undefined): Steps {
    const batch: Embeddable[] = [];
    for (const [at, record] of records.entries()) {
      const restored = restore?.(record, at);
      if (!restored) this.#unsavedChars += record.text.length;
      batch.push(new EmbeddableEntry(restored ?? (yield* this.#corpus.put(record, fingerprintOf(record)))));
      if (batch.length < WANT_BATCH) continue;
      this.#feed.want(batch.splice(0));
      yield;
    }
    this.#feed.want(batch);
    warmUp(this.#corpus);
  }
}
