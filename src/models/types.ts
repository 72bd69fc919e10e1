export const EMBEDDER_STATES = ["ready", "loading", "off", "failed"] as const;

export interface VectorStatus {
  /** `loading` covers downloading too. */
  embedder: (typeof EMBEDDER_STATES)[number];
  /** Why it is not ready, and the fix. */
  reason?: string | undefined;
  model?: string | undefined;
  download?: { receivedBytes: number; totalBytes: number } | undefined;
  /** Records that still lack a vector. */
  pending: number;
}

/** A unit vector, scaled so that its largest component is ±127. `values[i] * scale` is the component. */
export interface PackedVector {
  values: Int8Array;
  scale: number;
}

/** A record's text, cut into the pieces that each get a vector. */
export interface Embeddable {
  id: string;
  /** The record's own owner, under whom its vectors are cached. */
  owner: string;
  /** A hash of the text, so that cached vectors are found without building the passages. */
  fingerprint: string;
  /** Called only when the vectors are not cached. */
  passages(): string[];
  /** Higher goes first. */
  priority: number;
}

/**
 * Stands for the notes folders where an owner is asked for. Their vectors are made only when no record waits, and are
 * cached on this machine even if the store keeps those of records.
 */
export const FOLDERS_OWNER = "\0folders";

/** One index's link to the embedder and the vector cache. */
export interface VectorFeed {
  /** Each record's vectors reach the sink, at once from the cache or later from the backlog. A repeated id replaces. */
  want(records: Embeddable[]): void;
  /** Cancels these records and erases their cached vectors. */
  drop(ids: string[]): void;
  /** Erases the cached vectors of this feed's owners that nothing has asked for. Call it after the first `want`. */
  prune(): void;
  /** How many of this feed's records lack a vector. */
  readonly pending: number;
  close(): void;
}

export type VectorSink = (id: string, vectors: PackedVector[]) => void;

export interface Vectors {
  status(): VectorStatus;
  /** Whether the model understands only English, so that its vectors should count for little on other text. */
  readonly englishOnly: boolean;
  /**
   * Never waits behind the backlog. While the model is loading from disk it waits, up to `timeoutMs`.
   * Resolves to undefined when there is no vector in time: recall then works by words.
   */
  embedQuery(text: string, timeoutMs: number): Promise<Float32Array | undefined>;
  openFeed(owners: string[], sink: VectorSink): VectorFeed;
  close(): Promise<void>;
}

/** A relevance score for each document, in order. Resolves to undefined on any failure or timeout. */
export type Reranker = (query: string, documents: string[], timeoutMs: number) => Promise<number[] | undefined>;
