import { existsSync } from "node:fs";
import { join } from "node:path";
import { MessagePort } from "node:worker_threads";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Jobs } from "./jobs.ts";
import { HERMES_CUT_CHARS } from "./limits.ts";
import { ReadBacks } from "./read-backs.ts";
import { Savings } from "./savings.ts";
import type { Stored } from "./schemas.ts";
import type { Quota } from "./store.ts";
import { OutputThread } from "./thread.ts";

/** Every use of the store keeps its quota. These sweeps remove what expires while nobody uses it. */
const FIRST_SWEEP_MS = 2 * 60_000;
const SWEEP_MS = 6 * 3_600_000;

type ReadBackJob = "index" | "search" | "read";

/** The outputs of a data folder, as the server holds them. */
export class Outputs {
  readonly thread: OutputThread;
  readonly savings: Savings;
  readonly readBacks: ReadBacks;
  #sweeper: NodeJS.Timeout;

  constructor(
    private readonly folder: string,
    quota: Quota,
  ) {
    this.thread = new OutputThread({ folder, quota });
    this.savings = new Savings(join(folder, "savings.json"));
    this.readBacks = new ReadBacks(this.savings);
    this.#sweeper = setTimeout(() => this.#sweep(), FIRST_SWEEP_MS).unref();
  }

  /** False until something is stored, which spares starting the thread. */
  get exist(): boolean {
    return existsSync(this.folder);
  }

  /** Stores an output, and answers with its view or with the output itself. */
  async store(body: MessagePort): Promise<Stored> {
    const { handle, view, ...delivery } = await this.thread.run("store", body);
    const { conversation, command, chars, viewed } = delivery;
    this.readBacks.noteNextCommand(this.readBacks.latestIn(conversation), command, chars);
    this.readBacks.noteDelivery(delivery);
    if (viewed) this.savings.addShortened(Math.min(chars, HERMES_CUT_CHARS), view.length);
    return { handle, view };
  }

  /** For a host that still has the output, and reports its sizes and reruns itself. Empty if it is to pass whole. */
  async shorten(body: MessagePort): Promise<Partial<Stored>> {
    const { handle, view, ...delivery } = await this.thread.run("shorten", body);
    this.readBacks.noteDelivery(delivery);
    return delivery.viewed ? { handle, view } : {};
  }

  /** Runs a job whose answer the model reads, and counts that answer against what was saved. */
  async readBack<Job extends ReadBackJob>(job: Job, ...input: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    const answer = await this.thread.run(job, ...input);
    const shown: ReturnType<Jobs[ReadBackJob]> = answer;
    this.savings.add({ read_back_chars: ("view" in shown ? shown.view : shown.text).length });
    const [request] = input;
    if (!(request instanceof MessagePort)) this.readBacks.noteRead(request);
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
