export interface RecordKey {
  owner: string;
  id: string;
}

export interface CachedVectors {
  /** Of the text that was embedded. */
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
  /** Erases every vector. */
  clear(): void;
  close(): Promise<void>;
}

/** Opens the cache for the model with this identity, and drops the vectors of any other. */
export type OpenVectorCache = (modelIdentity: string) => VectorCache;
