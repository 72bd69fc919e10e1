import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { Savings } from "./savings.ts";
import type { Quota } from "./shelf.ts";
import type { Jobs } from "./thread/jobs.ts";
import { OutputThread } from "./thread/thread.ts";

/** Every use of the store keeps its quota. These sweeps remove what expires while nobody uses it. */
const FIRST_SWEEP_MS = 2 * 60_000;
const SWEEP_MS = 6 * 3_600_000;

type ReadBackJob = "index" | "search" | "read";

/** The outputs of a data folder, as the server holds them. */
export class Outputs {
  readonly thread: OutputThread;
  readonly savings: Savings;
  #sweeper: NodeJS.Timeout;

  constructor(
    private readonly folder: string,
    quota: Quota,
  ) {
    this.thread = new OutputThread({ folder, quota });
    this.savings = new Savings(join(folder, "savings.json"));
    this.#sweeper = setTimeout(() => this.#sweep(), FIRST_SWEEP_MS).unref();
  }

  /** False until something is stored, which spares starting the thread. */
  get exist(): boolean {
    return existsSync(this.folder);
  }

  /** Runs a job whose answer the model reads, and counts that answer against what was saved. */
  async readBack<Job extends ReadBackJob>(job: Job, ...input: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    const answer = await this.thread.run(job, ...input);
    const shown: ReturnType<Jobs[ReadBackJob]> = answer;
    this.savings.add({ read_back_chars: ("view" in shown ? shown.view : shown.text).length });
    return answer;
  }

  async close(): Promise<void> {
    clearTimeout(this.#sweeper);
    await this.thread.close();
    this.savings.save();
  }

  #sweep(): void {
    this.#sweeper = setTimeout(() => this.#sweep(), SWEEP_MS).unref();
    if (!this.exist) return;
    this.thread.run("trim").catch((error) => log("warn", "outputs_not_swept", { reason: messageOf(error) }));
  }
}
