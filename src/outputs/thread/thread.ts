import { once } from "node:events";
import { MessagePort, Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { type ErrorCode, KeryxError, messageOf } from "../../base/errors.ts";
import { packageFile } from "../../base/paths.ts";
import type { Quota } from "../shelf.ts";
import type { Jobs } from "./jobs.ts";

export interface Setup {
  folder: string;
  quota: Quota;
}

export interface Request {
  job: keyof Jobs;
  input: unknown;
}

export type Answer = { result: unknown } | { fault: { code: ErrorCode; message: string } };

/** Longer than the gaps in a piece of work: ending the thread frees some 35 MB, but a start costs 0.1 s. */
const IDLE_MS = 15 * 60_000;

/** A job that takes this long is stuck, and must not hold up those behind it for ever. */
const STUCK_MS = 60_000;

/** Runs jobs one at a time, away from the thread that answers recall. It exists only while there is work. */
export class OutputThread {
  readonly #inTurn = pLimit(1);
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly idleMs = IDLE_MS,
  ) {}

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  async run<Job extends keyof Jobs>(job: Job, ...[input]: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    const answer = await this.#inTurn(() => this.#ask({ job, input }));
    if ("fault" in answer) throw new KeryxError(answer.fault.code, answer.fault.message);
    return answer.result as ReturnType<Jobs[Job]>;
  }

  /** Lets the jobs under way finish first. A later job starts the thread again. */
  close(): Promise<void> {
    return this.#inTurn(() => this.#end());
  }

  async #ask(request: Request): Promise<Answer> {
    clearTimeout(this.#idle);
    this.#worker ??= new Worker(packageFile("dist/outputs/thread/worker.js"), { workerData: this.setup, execArgv: [] });
    try {
      this.#worker.postMessage(request, request.input instanceof MessagePort ? [request.input] : []);
      const [answer] = await once(this.#worker, "message", { signal: AbortSignal.timeout(STUCK_MS) });
      this.#idle = setTimeout(() => void this.close(), this.idleMs).unref();
      return answer;
    } catch (cause) {
      await this.#end();
      throw new KeryxError("internal", `The work on an output did not finish: ${messageOf(cause)}`, { cause });
    }
  }

  async #end(): Promise<void> {
    clearTimeout(this.#idle);
    await this.#worker?.terminate();
    this.#worker = undefined;
  }
}
