import { digest } from "../base/hash.ts";
import { paced } from "../base/pace.ts";
import type { Embeddable, VectorFeed } from "../models/types.ts";
import type { Change, MemoryRecord } from "../store/records.ts";
import { answer, type Models } from "./answer.ts";
import { Corpus, type Entry, type Steps } from "./corpus.ts";
import { onlyQuotes } from "./derived.ts";
import { passagesOf } from "./passages.ts";
import { recall } from "./recall.ts";
import { Rehearsal } from "./rehearsal.ts";
import { readSnapshot, removeSnapshot, type Snapshot, usagesIn, writeSnapshot } from "./snapshot.ts";
import type { Found, IndexOptions, Recalled, RecallIndex, RecallQuestion, SearchQuestion } from "./types.ts";

const WANT_BATCH = 50;
/** Added to a record's time, so that a person's own words are embedded before any reply. */
const FIRST_HAND_PRIORITY = 2 ** 45;
/** Less text than this is read again more quickly than a snapshot is written. */
const SNAPSHOT_CHARS = 200_000;

/** Covers all that a record's words and passages are made from. Joined, since a concatenation keeps its parts alive. */
const fingerprintOf = (record: MemoryRecord): string =>
  [
    digest(record.text),
    record.kind === "message" ? record.role[0] : record.kind[0],
    "name" in record && record.name ? digest(record.name, 8) : "",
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
    return passagesOf(this.entry.record);
  }
}

const run = (steps: Steps): Promise<void> => paced(steps, () => {});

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
  readonly #corpus = new Corpus();
  readonly #rehearsal = new Rehearsal(this.#corpus);
  readonly #models: Models;
  readonly #cacheDir: string;
  readonly #feed: VectorFeed;
  /** How much text the snapshot on disk lacks. */
  #unsavedChars = 0;

  constructor({ owners, cacheDir, vectors, reranker }: Omit<IndexOptions, "records">) {
    this.#models = { vectors, reranker };
    this.#cacheDir = cacheDir;
    this.#feed = vectors.openFeed(owners, (id, embedded) => {
      const entry = this.#corpus.get(id);
      if (entry) this.#corpus.setVectors(entry, embedded);
    });
  }

  get pending(): number {
    return this.#feed.pending;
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
    await run(
      this.#put(records, (record, at) => {
        const slot = slots?.get(record.id);
        if (!snapshot || slot === undefined) return undefined;
        const saved = { length: snapshot.lengths[slot] ?? 0, traits: snapshot.traits[slot] ?? 0 };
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
    if (leaving.length > 0) await run(this.#remove(leaving));
    await run(this.#put(await this.#fileStatements(put)));
    if (!outdates) return;
    this.#unsavedChars = this.#corpus.chars;
    await removeSnapshot(this.#cacheDir);
  }

  async search(question: SearchQuestion): Promise<Found> {
    const { hits, relevant } = await answer(this.#corpus, this.#models, question);
    return { hits, relevant };
  }

  recall(question: RecallQuestion): Promise<Recalled> {
    return recall(this.#corpus, this.#models, question);
  }

  async close(): Promise<void> {
    this.#rehearsal.cancel();
    this.#feed.close();
    await this.#save();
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
    this.#rehearsal.putOff();
  }
}
