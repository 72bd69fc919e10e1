// One file of the vector cache. It is a run of entries, each with three lengths and then the id, the fingerprint and
// the vectors that they measure.
import { appendFileSync, closeSync, openSync, readSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { freeNow } from "../base/buffers.ts";
import { makePrivateFolder, PRIVATE_FILE, readIfPresent } from "../base/files.ts";
import type { CachedVectors } from "./vector-cache.ts";

const HEADER_BYTES = 12;

/** An entry, and where it lies in its file. */
interface Place {
  id: string;
  fingerprint: string;
  start: number;
  vectorsStart: number;
  end: number;
}

/** The entry that starts here, or undefined at the end and where the rest is torn or damaged. */
function placeAt(shard: Buffer, start: number): Place | undefined {
  if (start + HEADER_BYTES >= shard.length) return undefined;
  const idEnd = start + HEADER_BYTES + shard.readUInt32LE(start);
  const vectorsStart = idEnd + shard.readUInt32LE(start + 4);
  const end = vectorsStart + shard.readUInt32LE(start + 8);
  if (end > shard.length || end === vectorsStart) return undefined;
  const id = shard.toString("utf8", start + HEADER_BYTES, idEnd);
  return { id, fingerprint: shard.toString("utf8", idEnd, vectorsStart), start, vectorsStart, end };
}

/** Cuts the entries that `keep` refuses, and a damaged tail, out of the file. Returns the places of the rest. */
export function filterShard(path: string, keep: (id: string) => boolean): Place[] {
  const shard = readIfPresent(path);
  if (!shard) return [];
  const kept: Place[] = [];
  let size = 0;
  for (let place = placeAt(shard, 0); place; place = placeAt(shard, place.end)) {
    if (!keep(place.id)) continue;
    const shift = place.start - size;
    if (shift > 0) shard.copyWithin(size, place.start, place.end);
    kept.push(
      shift > 0 ? { ...place, start: size, vectorsStart: place.vectorsStart - shift, end: place.end - shift } : place,
    );
    size = place.end - shift;
  }
  // In place, so that it needs no room and leaves no copy. A crash here costs only the time to embed again.
  if (size < shard.length) writeFileSync(path, shard.subarray(0, size));
  freeNow(shard);
  return kept;
}

export function appendEntry(path: string, id: string, { fingerprint, bytes }: CachedVectors): void {
  const parts = [Buffer.from(id), Buffer.from(fingerprint), bytes];
  const header = Buffer.alloc(HEADER_BYTES);
  for (const [i, part] of parts.entries()) header.writeUInt32LE(part.length, 4 * i);
  makePrivateFolder(dirname(path));
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  try {
    appendFileSync(path, Buffer.concat([header, ...parts]), { mode: PRIVATE_FILE });
  } catch (error) {
    // Half an entry would hide the next one from erasing.
    truncateSync(path, size);
    throw error;
  }
}

/** Reads a record's vectors only when they are asked for, so that a start never holds the whole cache in memory. */
export class ShardReader {
  #places = new Map<string, Place>();
  #file: number | undefined;

  constructor(private readonly path: string) {}

  /** Finds the file's entries, after cutting out those that `keep` refuses. */
  scan(keep: (id: string) => boolean = () => true): Iterable<Place> {
    this.#places = new Map(filterShard(this.path, keep).map((place) => [place.id, place]));
    return this.#places.values();
  }

  /** Gives no bytes for an entry that has gone or changed since it was found. */
  read(id: string, fingerprint: string): Uint8Array {
    try {
      const bytes = this.#readAtPlace(id, fingerprint);
      if (bytes || !this.#places.has(id)) return bytes ?? new Uint8Array();
      // Erasing moves the entries that follow.
      this.scan();
      return this.#readAtPlace(id, fingerprint) ?? new Uint8Array();
    } catch {
      // What cannot be read is embedded again.
      return new Uint8Array();
    }
  }

  #readAtPlace(id: string, fingerprint: string): Uint8Array | undefined {
    const place = this.#places.get(id);
    if (!place) return undefined;
    const buffer = Buffer.allocUnsafe(place.end - place.start);
    const entry = buffer.subarray(0, readSync(this.#open(), buffer, 0, buffer.length, place.start));
    const found = placeAt(entry, 0);
    if (found?.id !== id || found.fingerprint !== fingerprint) return undefined;
    return entry.subarray(found.vectorsStart, found.end);
  }

  /** Records are asked for in batches, and the file stays open for one batch. */
  #open(): number {
    if (this.#file !== undefined) return this.#file;
    const file = openSync(this.path, "r");
    this.#file = file;
    queueMicrotask(() => {
      this.#file = undefined;
      closeSync(file);
    });
    return file;
  }
}
