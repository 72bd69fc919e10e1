import { backoffMs } from "../base/backoff.ts";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { DownloadProgress, Embedder, ModelSource } from "./embedder.ts";
import { EndpointError } from "./endpoint.ts";
import { ModelChangedError } from "./signature.ts";
import type { VectorStatus } from "./types.ts";

/** Whatever an endpoint's `Retry-After` asks, it is tried again after this long. */
const LONGEST_ASKED_WAIT_MS = 600_000;

type State =
  | { is: "loading" }
  | { is: "downloading"; progress: DownloadProgress | undefined }
  | { is: "ready"; embedder: Embedder }
  | { is: "failed"; reason: string };

interface Listener {
  onReady(embedder: Embedder): void;
  /** Whether anything waits for the model, which makes a retry worth a timer. */
  isWanted(): boolean;
}

/**
 * Loads a model in the background, and again after a failure. While work waits, retries run on a timer until their
 * wait has grown to its limit. After that only a use of the model brings one on, so an idle server never polls.
 */
export class ModelLoader {
  #state: State = { is: "loading" };
  #attempt: Promise<void> | undefined;
  #failures = 0;
  #retryAt = 0;
  #retriesOnTimer = true;
  /** Whether the last failure was a change of model, after which everything waits to be embedded again. */
  #hasChanged = false;
  #stampAtFailure: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  readonly #closing = new AbortController();
  #endDiskLoad: () => void = () => {};
  /** Resolves once the first load has ended, or turned out to need a download. */
  readonly diskLoad = new Promise<void>((resolve) => {
    this.#endDiskLoad = resolve;
  });

  constructor(
    private readonly source: ModelSource,
    private readonly listener: Listener,
  ) {
    this.#attempt = this.#load();
  }

  get embedder(): Embedder | undefined {
    return this.#state.is === "ready" ? this.#state.embedder : undefined;
  }

  status(): Omit<VectorStatus, "pending"> {
    const state = this.#state;
    const model = this.source.name;
    switch (state.is) {
      case "ready":
        return { embedder: "ready", model };
      case "loading":
        return { embedder: "loading", model, reason: "The model is loading." };
      case "downloading": {
        const reason = "The model is being downloaded. Until it is here, recall works by words.";
        return { embedder: "loading", model, reason, download: state.progress };
      }
      case "failed":
        return { embedder: "failed", model, reason: `${state.reason} Meanwhile, recall works by words.` };
    }
  }

  /** Says that the model is needed: loads it again if it has failed and the wait is over. */
  demand(): void {
    if (this.#state.is !== "failed" || this.#attempt || this.#closing.signal.aborted) return;
    clearTimeout(this.#timer);
    const waitMs = this.#retryAt - Date.now();
    if (waitMs <= 0 || this.source.installStamp?.() !== this.#stampAtFailure) this.#attempt = this.#load();
    else if (this.#retriesOnTimer && (this.#hasChanged || this.listener.isWanted())) {
      this.#timer = setTimeout(() => this.demand(), waitMs).unref();
    }
  }

  /** Runs work on the model. If the work throws, the model counts as failed and the result is undefined. */
  async use<T>(embedder: Embedder, work: () => Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      if (embedder === this.embedder) this.#failures = 0;
      return result;
    } catch (error) {
      if (embedder === this.embedder) {
        this.#fail(error);
        await embedder.close();
      }
      return undefined;
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#timer);
    await this.#attempt;
    const { embedder } = this;
    this.#state = { is: "failed", reason: "The server is stopping." };
    await embedder?.close();
  }

  async #load(): Promise<void> {
    try {
      const embedder = await this.source.load({
        signal: this.#closing.signal,
        onDownload: (progress) => {
          this.#state = { is: "downloading", progress };
          this.#endDiskLoad();
        },
      });
      this.#attempt = undefined;
      this.#state = { is: "ready", embedder };
      if (!this.#closing.signal.aborted) this.listener.onReady(embedder);
    } catch (error) {
      this.#attempt = undefined;
      if (!this.#closing.signal.aborted) this.#fail(error);
    }
    this.#endDiskLoad();
  }

  #fail(error: unknown): void {
    const reason = messageOf(error);
    log("warn", "embedder_failed", { model: this.source.name, reason });
    this.#state = { is: "failed", reason };
    this.#stampAtFailure = this.source.installStamp?.();
    this.#hasChanged = error instanceof ModelChangedError;
    const ownWaitMs = backoffMs(this.source.backoff, ++this.#failures);
    this.#retriesOnTimer = ownWaitMs < this.source.backoff.longestMs;
    const askedMs = error instanceof EndpointError ? (error.retryAfterMs ?? 0) : 0;
    this.#retryAt = Date.now() + Math.max(ownWaitMs, Math.min(askedMs, LONGEST_ASKED_WAIT_MS));
    this.demand();
  }
}
