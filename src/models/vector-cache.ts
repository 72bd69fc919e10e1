import type { PackedVector } from "./types.ts";

export interface RecordKey {
  owner: string;
  id: string;
}

export interface CachedVectors {
  /** Of the text that was embedded, and of an endpoint's model. */
  readonly fingerprint: string;
  readonly bytes: Uint8Array;
}

/**
 * Keeps one model's vectors between runs. Calls take effect in order. None throws or rejects:
 * whatever a cache loses is embedded again.
 */
export interface VectorCache {
  /** All that is cached for an owner, by record id. The caller may keep and change the map. */
  read(owner: string): Map<string, CachedVectors> | Promise<Map<string, CachedVectors>>;
  write(key: RecordKey, vectors: CachedVectors): void;
  /** Leaves no trace of these records' vectors. */
  erase(keys: RecordKey[]): void;
  close(): Promise<void>;
}

/** Opens the cache for the model with this identity, and drops the vectors of any other. */
export type OpenVectorCache = (modelIdentity: string) => VectorCache;

const WORD_BYTES = 4;
const HEADER_BYTES = 2 * WORD_BYTES;

/** FNV-1a by words, of all that follows the checksum. */
function checksum(view: DataView): number {
  const end = view.byteLength;
  let hash = 0x811c9dc5 | 0;
  let at = WORD_BYTES;
  for (; at + WORD_BYTES <= end; at += WORD_BYTES) hash = Math.imul(hash ^ view.getInt32(at, true), 0x01000193);
  for (; at < end; at++) hash = Math.imul(hash ^ view.getUint8(at), 0x01000193);
  return hash;
}

/** A record's vectors as cached: a checksum, their count, then the scale and values of each. */
export function encodeVectors(vectors: PackedVector[]): Uint8Array {
  const bytes = new Uint8Array(vectors.reduce((sum, { values }) => sum + WORD_BYTES + values.length, HEADER_BYTES));
  const view = new DataView(bytes.buffer);
  view.setUint32(WORD_BYTES, vectors.length, true);
  let at = HEADER_BYTES;
  for (const { values, scale } of vectors) {
    view.setFloat32(at, scale, true);
    bytes.set(values, at + WORD_BYTES);
    at += WORD_BYTES + values.length;
  }
  view.setInt32(0, checksum(view), true);
  return bytes;
}

/** Views into `bytes`, or undefined when they are damaged. */
export function decodeVectors({ buffer, byteOffset, length }: Uint8Array): PackedVector[] | undefined {
  const view = new DataView(buffer, byteOffset, length);
  if (length < HEADER_BYTES || view.getInt32(0, true) !== checksum(view)) return undefined;
  const stride = (length - HEADER_BYTES) / view.getUint32(WORD_BYTES, true);
  const vectors: PackedVector[] = [];
  for (let at = HEADER_BYTES; at < length; at += stride) {
    const values = new Int8Array(buffer, byteOffset + at + WORD_BYTES, stride - WORD_BYTES);
    vectors.push({ values, scale: view.getFloat32(at, true) });
  }
  return vectors;
}
