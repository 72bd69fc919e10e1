import { MAX_TIMER_MS } from "../base/time.ts";

/** One timer, set by the clock, that does not keep the process alive. It may ring early, so check what is due. */
export class Alarm {
  /** Epoch milliseconds; undefined while it is not set. */
  at: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(private readonly ring: () => void) {}

  set(at: number): void {
    this.clear();
    if (this.#closed) return;
    this.at = at;
    this.#timer = setTimeout(
      () => {
        this.clear();
        this.ring();
      },
      Math.min(Math.max(at - Date.now(), 1), MAX_TIMER_MS),
    ).unref();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.at = undefined;
  }

  close(): void {
    this.#closed = true;
    this.clear();
  }
}
