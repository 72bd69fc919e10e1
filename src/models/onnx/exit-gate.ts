const BUSY = 0;
const SHUT = 1;
const LONGEST_WAIT_MS = 5_000;

/**
 * Keeps `process.exit` from ending a worker while it is inside the native library, which would abort the process.
 * Both threads hold one over the same cells.
 */
export class ExitGate {
  constructor(readonly cells: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {}

  /** In the worker: does the work, unless the process is ending. Then it never settles. */
  async pass<T>(work: () => Promise<T>): Promise<T> {
    Atomics.store(this.cells, BUSY, 1);
    try {
      if (Atomics.load(this.cells, SHUT) === 0) return await work();
    } finally {
      Atomics.store(this.cells, BUSY, 0);
      Atomics.notify(this.cells, BUSY);
    }
    return new Promise(() => {});
  }

  /** In the main thread, as the process ends: waits for the work in hand, and lets no more begin. */
  readonly shut = (): void => {
    Atomics.store(this.cells, SHUT, 1);
    Atomics.wait(this.cells, BUSY, 1, LONGEST_WAIT_MS);
  };
}
