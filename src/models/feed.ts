import type { Backlog, Job } from "./backlog.ts";
import type { Embeddable, PackedVector, VectorFeed, VectorSink } from "./types.ts";
import type { CachedVectors, VectorCache } from "./vector-cache.ts";
import { decodeVectors, encodeVectors } from "./vector-math.ts";

/** Serves an index from the cache where it can, and from the backlog otherwise. */
export class Feed implements VectorFeed {
  private readonly jobs = new Map<string, Job>();
  /** By owner and id, the cached vectors that nothing has asked for yet. Each is let go once the sink has it. */
  private readonly unclaimed = new Map<string, Map<string, CachedVectors>>();
  /** Calls made while a remote cache is still being read. */
  private deferred: (() => void)[] | undefined;
  private deferredRecords = 0;
  /** Resolves once the cache has been read. */
  readonly opened: Promise<void>;

  constructor(
    private readonly owners: string[],
    private readonly sink: VectorSink,
    private readonly shared: { cache: VectorCache; backlog: Backlog; onClose(feed: Feed): void },
  ) {
    const reads: Promise<void>[] = [];
    for (const owner of owners) {
      const keep = (entries: Map<string, CachedVectors>): void => void this.unclaimed.set(owner, entries);
      const entries = shared.cache.read(owner);
      if (entries instanceof Promise) reads.push(entries.then(keep));
      else keep(entries);
    }
    if (reads.length > 0) this.deferred = [];
    this.opened = Promise.all(reads).then(() => {
      const calls = this.deferred ?? [];
      this.deferred = undefined;
      this.deferredRecords = 0;
      for (const call of calls) call();
    });
  }

  get pending(): number {
    return this.jobs.size + this.deferredRecords;
  }

  want(records: Embeddable[]): void {
    if (this.deferred) this.deferredRecords += records.length;
    this.onceOpen(() => {
      const jobs: Job[] = [];
      const outdated: Embeddable[] = [];
      for (const record of records) {
        this.cancel(record.id);
        const cached = this.claim(record.owner, record.id);
        const vectors = cached?.fingerprint === record.fingerprint ? decodeVectors(cached.bytes) : undefined;
        if (vectors) {
          this.sink(record.id, vectors);
          continue;
        }
        if (cached) outdated.push(record);
        const job = { record, priority: record.priority, finish: this.finish };
        this.jobs.set(record.id, job);
        jobs.push(job);
      }
      this.shared.cache.erase(outdated);
      this.shared.backlog.add(jobs);
    });
  }

  drop(ids: string[]): void {
    this.onceOpen(() => {
      const keys = this.owners.flatMap((owner) => ids.map((id) => ({ owner, id })));
      for (const id of ids) this.cancel(id);
      for (const { owner, id } of keys) this.claim(owner, id);
      this.shared.cache.erase(keys);
    });
  }

  prune(): void {
    this.onceOpen(() => {
      const keys = [...this.unclaimed].flatMap(([owner, entries]) => [...entries.keys()].map((id) => ({ owner, id })));
      this.unclaimed.clear();
      this.shared.cache.erase(keys);
    });
  }

  close(): void {
    this.onceOpen(() => {
      for (const id of this.jobs.keys()) this.cancel(id);
      this.unclaimed.clear();
    });
    this.shared.onClose(this);
  }

  private onceOpen(call: () => void): void {
    if (this.deferred) this.deferred.push(call);
    else call();
  }

  private claim(owner: string, id: string): CachedVectors | undefined {
    const entries = this.unclaimed.get(owner);
    const cached = entries?.get(id);
    entries?.delete(id);
    return cached;
  }

  private cancel(id: string): void {
    const job = this.jobs.get(id);
    if (!job) return;
    job.record = undefined;
    this.jobs.delete(id);
  }

  private readonly finish = ({ owner, id, fingerprint }: Embeddable, vectors: PackedVector[]): void => {
    this.jobs.delete(id);
    if (vectors.length > 0) this.shared.cache.write({ owner, id }, { fingerprint, bytes: encodeVectors(vectors) });
    this.sink(id, vectors);
  };
}
