/** Tells when the server has had nothing to do for a while. */
export class Activity {
  #running = 0;
  #timer: NodeJS.Timeout | undefined;
  readonly #busyChecks: (() => boolean)[] = [];

  /** Counts as activity for as long as `work` runs. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    this.#running++;
    try {
      return await work();
    } finally {
      this.#running--;
      this.#timer?.refresh();
    }
  }

  /** Registers background work that must not be cut short. */
  keepAliveWhile(isBusy: () => boolean): void {
    this.#busyChecks.push(isBusy);
  }

  whenIdleFor(idleMs: number, onIdle: () => void): void {
    this.#timer = setTimeout(() => {
      if (this.#running > 0 || this.#busyChecks.some((isBusy) => isBusy())) this.#timer?.refresh();
      else onIdle();
    }, idleMs).unref();
  }
}
