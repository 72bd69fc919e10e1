import type { Backoff } from "../base/backoff.ts";
import type { VectorStatus } from "./types.ts";

export type DownloadProgress = NonNullable<VectorStatus["download"]>;

/** A loaded model. Its vectors have unit length. */
export interface Embedder {
  /** Tells an endpoint's model from another behind the same name. See signature.ts. */
  readonly signature?: string;
  /** How many passages to pass at a time. */
  readonly batchSize: number;
  /** Undefined when the model refuses the text. */
  embedQuery(text: string): Promise<Float32Array | undefined>;
  /** One vector for each passage, in order; undefined for a passage that the model refuses. */
  embedPassages(passages: string[]): Promise<(Float32Array | undefined)[]>;
  close(): Promise<void>;
}

export interface LoadOptions {
  signal: AbortSignal;
  /** Called while files are fetched; with undefined while another process is fetching them. */
  onDownload(progress: DownloadProgress | undefined): void;
}

/** A configured model, before it is loaded. */
export interface ModelSource {
  name: string;
  /** Changes whenever the vectors that the model gives would. */
  identity: string;
  /** The waits before it is loaded again after a failure. */
  backoff: Backoff;
  /** Changes when another process has fetched the files, which makes a retry due at once. */
  installStamp?(): string;
  load(options: LoadOptions): Promise<Embedder>;
}

export const MAX_TOKENS = 128;

/** Drops what lies far past the model's last token, so that no time is spent on it. */
export const cutText = (text: string): string =>
  text
    .trimStart()
    .slice(0, MAX_TOKENS * 12)
    .toWellFormed();
