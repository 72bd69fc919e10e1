import type { Backlog, Job } from "./backlog.ts";
import { isSameModel } from "./signature.ts";
import { type Embeddable, FOLDERS_OWNER, type PackedVector, type VectorFeed, type VectorSink } from "./types.ts";
import { type CachedVectors, decodeVectors, encodeVectors, type RecordKey, type VectorCache } from "./vector-cache.ts";

/** What all feeds share. */
export interface FeedContext {
  backlog: Backlog;
  /** Of the model whose vectors the sinks hold. Until a model has loaded, it is that of the first cached vectors. */
  signature: string | undefined;
  onClose(feed: Feed): void;
}

/** In the cache, an endpoint's signature follows the fingerprint of the text, after this. */
const SIGNED = "@";
const signed = (fingerprint: string, signature = ""): string =>
  signature ? fingerprint + SIGNED + signature : fingerprint;

/** More than any two priorities of records differ by. */
const FOLDERS_LAG = 2 ** 50;

const isDelivered = (entry: CachedVectors | Embeddable): entry is Embeddable => "passages" in entry;

/** Serves an index from the cache where it can, and from the backlog otherwise. */
export class Feed implements VectorFeed {
  readonly #jobs = new Map<string, Job>();
  /** By owner and id, what the cache holds. Once the sink has the vectors, their record takes their place. */
  readonly #cached = new Map<string, Map<string, CachedVectors | Embeddable>>();
  /** Calls made while a remote cache is still being read. */
  #deferred: (() => void)[] | undefined;
  #deferredRecords = 0;
  /** Resolves once the cache has been read. */
  readonly opened: Promise<void>;

  constructor(
    private readonly owners: string[],
    private readonly sink: VectorSink,
    private readonly shared: FeedContext,
    private readonly cache: VectorCache,
  ) {
    const reads: Promise<void>[] = [];
    for (const owner of owners) {
      const keep = (entries: Map<string, CachedVectors>): void => void this.#cached.set(owner, entries);
      const entries = cache.read(owner);
      if (entries instanceof Promise) reads.push(entries.then(keep));
      else keep(entries);
    }
    if (reads.length > 0) this.#deferred = [];
    this.opened = Promise.all(reads).then(() => {
      const calls = this.#deferred ?? [];
      this.#deferred = undefined;
      this.#deferredRecords = 0;
      for (const call of calls) call();
    });
  }

  get pending(): number {
    return this.#jobs.size + this.#deferredRecords;
  }

  want(records: Embeddable[]): void {
    if (this.#deferred) this.#deferredRecords += records.length;
    this.#onceOpen(() => {
      const jobs: Job[] = [];
      const outdated: Embeddable[] = [];
      for (const record of records) {
        this.#cancel(record.id);
        const entries = this.#cached.get(record.owner);
        const cached = entries?.get(record.id);
        const vectors = cached && !isDelivered(cached) ? this.#usableVectors(record, cached) : undefined;
        if (vectors) {
          entries?.set(record.id, record);
          this.sink(record.id, vectors);
          continue;
        }
        if (cached !== undefined) outdated.push(record);
        const priority = record.priority - (record.owner === FOLDERS_OWNER ? FOLDERS_LAG : 0);
        const job = { record, priority, finish: this.#finish };
        this.#jobs.set(record.id, job);
        jobs.push(job);
      }
      this.#erase(outdated);
      this.shared.backlog.add(jobs);
    });
  }

  /** Takes every vector back from the sink and the cache, and has it made anew. */
  embedAgain(): void {
    const records = [...this.#cached.values()].flatMap((entries) => [...entries.values()].filter(isDelivered));
    for (const { id } of records) this.sink(id, []);
    this.want(records);
  }

  drop(ids: string[]): void {
    this.#onceOpen(() => {
      for (const id of ids) this.#cancel(id);
      this.#erase(this.owners.flatMap((owner) => ids.map((id) => ({ owner, id }))));
    });
  }

  prune(): void {
    this.#onceOpen(() => {
      const unwanted: RecordKey[] = [];
      for (const [owner, entries] of this.#cached) {
        for (const [id, cached] of entries) if (!isDelivered(cached)) unwanted.push({ owner, id });
      }
      this.#erase(unwanted);
    });
  }

  close(): void {
    this.#onceOpen(() => {
      for (const id of this.#jobs.keys()) this.#cancel(id);
      this.#cached.clear();
    });
    this.shared.onClose(this);
  }

  /** The cached vectors, if they are whole, and of this text and this model. */
  #usableVectors(record: Embeddable, cached: CachedVectors): PackedVector[] | undefined {
    const { fingerprint } = cached;
    const signature = fingerprint.slice(record.fingerprint.length + SIGNED.length);
    if (fingerprint !== signed(record.fingerprint, signature)) return undefined;
    this.shared.signature ??= signature;
    return isSameModel(signature, this.shared.signature) ? decodeVectors(cached.bytes) : undefined;
  }

  #onceOpen(call: () => void): void {
    if (this.#deferred) this.#deferred.push(call);
    else call();
  }

  #erase(keys: RecordKey[]): void {
    if (keys.length === 0) return;
    for (const { owner, id } of keys) this.#cached.get(owner)?.delete(id);
    this.cache.erase(keys);
  }

  #cancel(id: string): void {
    const job = this.#jobs.get(id);
    if (!job) return;
    job.record = undefined;
    this.#jobs.delete(id);
  }

  readonly #finish = (record: Embeddable, vectors: PackedVector[]): void => {
    const { owner, id } = record;
    const fingerprint = signed(record.fingerprint, this.shared.signature);
    this.#jobs.delete(id);
    this.#cached.get(owner)?.set(id, record);
    if (vectors.length > 0) this.cache.write({ owner, id }, { fingerprint, bytes: encodeVectors(vectors) });
    this.sink(id, vectors);
  };
}
