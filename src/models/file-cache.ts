import { rmSync } from "node:fs";
import { join } from "node:path";
import { errnoOf, messageOf } from "../base/errors.ts";
import { namesIn } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import { log } from "../base/log.ts";
import { appendEntry, filterShard, ShardReader } from "./shard.ts";
import type { CachedVectors, RecordKey, VectorCache } from "./vector-cache.ts";

const SHARDS = 16;

function shardOf(id: string): number {
  let hash = 0;
  for (let i = 0; i < id.length; i++) hash = (hash * 33 + id.charCodeAt(i)) | 0;
  return (hash >>> 0) % SHARDS;
}

class UnreadVectors implements CachedVectors {
  constructor(
    private readonly reader: ShardReader,
    private readonly id: string,
    readonly fingerprint: string,
  ) {}

  get bytes(): Uint8Array {
    return this.reader.read(this.id, this.fingerprint);
  }
}

const vectorFolder = (cacheDir: string): string => join(cacheDir, "vectors");

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch (error) {
    log("error", "vectors_not_erased", { reason: messageOf(error) });
  }
}

export const removeFileCache = (cacheDir: string): void => remove(vectorFolder(cacheDir));

/**
 * The vector cache as files that grow by appending: `vectors/<model>/<owner>/<shard>`. Erasing rewrites one shard.
 * SQLite would not do, since it leaves copies of moved rows in its pages even with `secure_delete`.
 */
export class FileCache implements VectorCache {
  readonly #folder: string;
  #lastFault: string | undefined;

  constructor(cacheDir: string, modelIdentity: string) {
    const parent = vectorFolder(cacheDir);
    this.#folder = join(parent, modelIdentity);
    this.#attempt(() => {
      for (const model of namesIn(parent)) if (model !== modelIdentity) remove(join(parent, model));
    }, parent);
  }

  read(owner: string): Map<string, CachedVectors> {
    const entries = new Map<string, CachedVectors>();
    for (let shard = 0; shard < SHARDS; shard++) {
      const path = this.#pathOf(owner, shard);
      const reader = new ShardReader(path);
      // An id that is damaged could never be erased by name.
      this.#attempt(() => {
        for (const { id, fingerprint } of reader.scan((id) => shardOf(id) === shard)) {
          entries.set(id, new UnreadVectors(reader, id, fingerprint));
        }
      }, path);
    }
    return entries;
  }

  write({ owner, id }: RecordKey, vectors: CachedVectors): void {
    this.#attempt(() => appendEntry(this.#pathOf(owner, shardOf(id)), id, vectors));
  }

  erase(keys: RecordKey[]): void {
    const ids = new Map<string, Set<string>>();
    for (const key of keys) {
      const path = this.#pathOf(key.owner, shardOf(key.id));
      ids.set(path, (ids.get(path) ?? new Set<string>()).add(key.id));
    }
    for (const [path, erased] of ids) this.#attempt(() => filterShard(path, (id) => !erased.has(id)), path);
  }

  async close(): Promise<void> {}

  #pathOf(owner: string, shard: number): string {
    return join(this.#folder, digest(owner), String(shard));
  }

  /** Carries on after a fault, such as a full disk, and removes what that may have left in a wrong state. */
  #attempt(work: () => void, spoiled?: string): void {
    try {
      work();
    } catch (error) {
      const fault = errnoOf(error) ?? messageOf(error);
      if (fault !== this.#lastFault) log("warn", "vector_cache_failed", { reason: messageOf(error) });
      this.#lastFault = fault;
      if (spoiled) remove(spoiled);
    }
  }
}
