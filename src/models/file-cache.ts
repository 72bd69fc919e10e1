import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { errnoOf, messageOf } from "../base/errors.ts";
import { makePrivateFolder, PRIVATE_FILE } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import { log } from "../base/log.ts";
import type { CachedVectors, RecordKey, VectorCache } from "./vector-cache.ts";

/** The lengths of an entry's id, fingerprint and vectors, which follow in that order. */
const HEADER_BYTES = 12;

/** One record's place in a shard. It makes its views only when asked, as many live ones slow the collector. */
class Entry implements CachedVectors {
  constructor(
    private readonly shard: Buffer,
    private readonly start: number,
    private readonly idEnd: number,
    private readonly fingerprintEnd: number,
    private readonly end: number,
  ) {}

  get id(): string {
    return this.shard.toString("utf8", this.start + HEADER_BYTES, this.idEnd);
  }

  get fingerprint(): string {
    return this.shard.toString("utf8", this.idEnd, this.fingerprintEnd);
  }

  get bytes(): Uint8Array {
    return new Uint8Array(
      this.shard.buffer,
      this.shard.byteOffset + this.fingerprintEnd,
      this.end - this.fingerprintEnd,
    );
  }

  get whole(): Buffer {
    return this.shard.subarray(this.start, this.end);
  }
}

function encodeEntry(id: string, { fingerprint, bytes }: CachedVectors): Buffer {
  const parts = [Buffer.from(id), Buffer.from(fingerprint), bytes];
  const header = Buffer.alloc(HEADER_BYTES);
  for (const [i, part] of parts.entries()) header.writeUInt32LE(part.length, 4 * i);
  return Buffer.concat([header, ...parts]);
}

/** Shows each entry of a shard to `keep`. Those it refuses, and a torn or damaged tail, are cut out of the file. */
function sweep(path: string, keep: (entry: Entry) => boolean): void {
  if (!existsSync(path)) return;
  const shard = readFileSync(path);
  const kept: Entry[] = [];
  let keptBytes = 0;
  for (let start = 0; start + HEADER_BYTES < shard.length; ) {
    const idEnd = start + HEADER_BYTES + shard.readUInt32LE(start);
    const fingerprintEnd = idEnd + shard.readUInt32LE(start + 4);
    const end = fingerprintEnd + shard.readUInt32LE(start + 8);
    if (end > shard.length || end === fingerprintEnd) break;
    const entry = new Entry(shard, start, idEnd, fingerprintEnd, end);
    if (keep(entry)) {
      kept.push(entry);
      keptBytes += end - start;
    }
    start = end;
  }
  // In place, so that it needs no room and leaves no copy. A crash here costs only the time to embed again.
  if (keptBytes < shard.length) writeFileSync(path, Buffer.concat(kept.map((entry) => entry.whole)));
}

function append(path: string, bytes: Buffer): void {
  makePrivateFolder(dirname(path));
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  try {
    appendFileSync(path, bytes, { mode: PRIVATE_FILE });
  } catch (error) {
    // Half an entry would hide the next one from erasing.
    truncateSync(path, size);
    throw error;
  }
}

const SHARDS = 16;

function shardOf(id: string): number {
  let hash = 0;
  for (let i = 0; i < id.length; i++) hash = (hash * 33 + id.charCodeAt(i)) | 0;
  return (hash >>> 0) % SHARDS;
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
      const models = existsSync(parent) ? readdirSync(parent) : [];
      for (const model of models) if (model !== modelIdentity) remove(join(parent, model));
    }, parent);
  }

  read(owner: string): Map<string, CachedVectors> {
    const entries = new Map<string, CachedVectors>();
    for (let shard = 0; shard < SHARDS; shard++) {
      const keep = (entry: Entry): boolean => {
        const { id } = entry;
        // An id that is damaged could never be erased by name.
        if (shardOf(id) !== shard) return false;
        entries.set(id, entry);
        return true;
      };
      const path = this.#pathOf(owner, shard);
      this.#attempt(() => sweep(path, keep), path);
    }
    return entries;
  }

  write({ owner, id }: RecordKey, vectors: CachedVectors): void {
    this.#attempt(() => append(this.#pathOf(owner, shardOf(id)), encodeEntry(id, vectors)));
  }

  erase(keys: RecordKey[]): void {
    const ids = new Map<string, Set<string>>();
    for (const key of keys) {
      const path = this.#pathOf(key.owner, shardOf(key.id));
      ids.set(path, (ids.get(path) ?? new Set<string>()).add(key.id));
    }
    for (const [path, erased] of ids) this.#attempt(() => sweep(path, (entry) => !erased.has(entry.id)), path);
  }

  clear(): void {
    remove(this.#folder);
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
