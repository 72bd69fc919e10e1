import { MessagePort } from "node:worker_threads";
import pLimit from "p-limit";
import { Thread } from "../base/thread.ts";
import type { Jobs, Request, Setup } from "./jobs.ts";

/** Longer than the gaps in a piece of work: ending the thread frees some 35 MB, but a start costs 0.1 s. */
const IDLE_MS = 15 * 60_000;

/** A job that takes this long is stuck, and must not hold up those behind it for ever. */
const STUCK_MS = 60_000;

/** Runs jobs one at a time, away from the thread that answers recall. It exists only while there is work. */
export class OutputThread {
  readonly #inTurn = pLimit(1);
  readonly #thread: Thread<Request, unknown>;

  constructor(workerData: Setup) {
    this.#thread = new Thread({ file: "dist/server/output-worker.js", workerData, idleMs: IDLE_MS });
  }

  run<Job extends keyof Jobs>(job: Job, ...[input]: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    const transfer = input instanceof MessagePort ? [input] : [];
    const call = (): Promise<unknown> =>
      this.#thread.call({ job, input }, { signal: AbortSignal.timeout(STUCK_MS), transfer });
    return this.#inTurn(call) as Promise<ReturnType<Jobs[Job]>>;
  }

  /** Lets the jobs under way finish first. A later job starts the thread again. */
  close(): Promise<void> {
    return this.#inTurn(() => this.#thread.close());
  }
}
