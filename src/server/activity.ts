/** Tells when the server has had nothing to do for a while. */
export class Activity {
  #running = 0;
  #timer: NodeJS.Timeout | undefined;

  /** `isBusy` tells of background work that must not be cut short. */
  constructor(private readonly isBusy: () => boolean) {}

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

  whenIdleFor(idleMs: number, onIdle: () => void): void {
    this.#timer = setTimeout(() => {
      if (this.#running > 0 || this.isBusy()) this.#timer?.refresh();
      else onIdle();
    }, idleMs).unref();
  }
}
