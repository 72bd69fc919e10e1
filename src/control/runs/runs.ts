import { realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import { setTimeout } from "node:timers/promises";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { isFolder } from "../../base/files.ts";
import { log } from "../../base/log.ts";
import { expandHome } from "../../base/paths.ts";
import { maskSecrets } from "../../text/secrets.ts";
import type { Approvals } from "../approvals.ts";
import { type Database, newId } from "../database.ts";
import type { Journal } from "../journal.ts";
import type { Run } from "../schemas.ts";
import type { Brief, Ending, LiveRun, Recorder, RunDriver } from "./driver.ts";
import { type RunFilter, RunRecords } from "./records.ts";
import { instructionsFor } from "./roles.ts";

const RETRY_MS = 5000;

export interface RunRequest {
  role: Run["role"];
  /** An existing folder, by its absolute path. Tools start there, and its `AGENTS.md` joins the prompt. */
  folder: string;
  input: string;
  task?: string | undefined;
  /** Narrows an executor to these tools. */
  tools?: string[] | undefined;
  tokenBudget?: number | undefined;
  /** Added to the system prompt, of this run and its follow-ups. */
  instructions?: string | undefined;
}

/** What a follow-up leaves out stays as it was. It counts its tokens afresh. */
export type FollowUp = Pick<RunRequest, "input"> & Partial<Pick<RunRequest, "folder" | "tools" | "tokenBudget">>;

export interface RunsOptions {
  database: Database;
  journal: Journal;
  approvals: Approvals;
  driver: RunDriver;
  defaultTokenBudget: number;
}

export function existingFolder(typed: string): string {
  const folder = expandHome(typed);
  if (!isAbsolute(folder) || !isFolder(folder))
    throw new KeryxError("invalid_input", `${JSON.stringify(typed)} is not the absolute path of a folder.`);
  return realpathSync(folder);
}

/** Starts runs, and sees each to an end. */
export class Runs {
  readonly #records: RunRecords;
  readonly #live = new Map<string, { run: LiveRun; ended: Promise<void> }>();
  #onEnd: (run: Run) => void = () => {};

  #isClosed = false;

  constructor(private readonly options: RunsOptions) {
    this.#records = new RunRecords(options.database);
  }

  get isBusy(): boolean {
    return this.#live.size > 0;
  }

  get(id: string): Run {
    return this.#records.get(id);
  }

  /** Newest first. */
  list(filter: RunFilter): Run[] {
    return this.#records.list(filter);
  }

  /** Registers, before `resume`, what to do when a run ends in any way. A restart may repeat the call. */
  onEnd(handler: (run: Run) => void): void {
    this.#onEnd = handler;
  }

  /** Picks up what the last server left. */
  resume(): void {
    for (const run of this.#records.unhandled()) {
      if (run.status === "running") this.#watch(run, this.options.driver.resume(run, this.#recorderOf(run)));
      else this.#handle(run);
    }
  }

  /** Starts a run that is told what was said in the given one's conversation. */
  followUp(id: string, { input, ...changes }: FollowUp): Promise<Run> {
    const { role, task, folder, tools, token_budget, conversation } = this.get(id);
    const instructions = this.#records.instructionsOf(id);
    const limits = { tools: changes.tools ?? tools, tokenBudget: changes.tokenBudget ?? token_budget };
    return this.start({ role, task, input, instructions, folder: changes.folder ?? folder, ...limits }, conversation);
  }

  /** Resolves once the run has ended. */
  async stop(id: string): Promise<Run> {
    const live = this.#live.get(id);
    live?.run.halt({ status: "stopped", reason: "The operator stopped it." });
    await live?.ended;
    return this.get(id);
  }

  /** Runs go on in the agent, and the next server picks them up. */
  close(): void {
    this.#isClosed = true;
    for (const { run } of this.#live.values()) run.leave();
  }

  /** Rejects when no run was made, as when the agent is not connected. Any later failure is the run's end. */
  async start(request: RunRequest, conversation?: string): Promise<Run> {
    const { database, journal, driver, defaultTokenBudget } = this.options;
    const { role, task, tools, input, instructions, tokenBudget = defaultTokenBudget } = request;
    const folder = existingFolder(request.folder);
    const progress = await driver.ready(() => this.#live.size === 0);
    if (this.#isClosed) throw new KeryxError("unavailable", "The server is stopping.");

    const earlier = conversation ? this.list({ conversation }).reverse() : [];
    if (earlier.some(({ status }) => status === "running"))
      throw new KeryxError("conflict", "That conversation has a run under way. Wait for it, or stop it.");
    const id = newId("r");
    const run: Run = {
      ...{ id, conversation: conversation ?? id, role, task, folder, tools, input: maskSecrets(input) },
      ...{ status: "running", tokens: 0, token_budget: tokenBudget, started_at: new Date().toISOString() },
    };
    const history = earlier.flatMap((turn) => this.#exchangeOf(turn));
    const brief = { input, instructions: instructionsFor(run, instructions), history };
    const live = database.transaction(() => {
      this.#records.insert(run, instructions, progress);
      journal.append("run.started", { run: id, task }, run);
      return driver.start(run, brief, this.#recorderOf(run));
    });
    this.#watch(run, live);
    return run;
  }

  #exchangeOf({ id, input, output, status, reason }: Run): Brief["history"] {
    const said = (): string =>
      this.options.journal
        .read({ run: id, types: ["run.text"] }, { limit: 10_000 })
        .map(({ data }) => data.text)
        .join("");
    return [
      { role: "user", content: input },
      { role: "assistant", content: output || `${said()}\n[This turn ended as ${status}. ${reason ?? ""}]`.trim() },
    ];
  }

  #recorderOf({ id, task, token_budget }: Run): Recorder {
    const { database, journal, approvals } = this.options;
    const append: Recorder["append"] = (type, data) => void journal.append(type, { run: id, task }, data);
    return {
      approvals,
      append,
      progress: () => this.#records.progressOf(id),
      saveProgress: (progress) => this.#records.saveProgress(id, progress),
      addUsage: (usage) => {
        this.#records.addTokens(id, usage.input_tokens + usage.output_tokens);
        append("run.usage", { ...usage, tokens: this.get(id).tokens, token_budget });
      },
      atomically: (work) => database.transaction(work),
    };
  }

  #watch(run: Run, live: LiveRun): void {
    const ended = live
      .watch()
      .then(async (ending) => {
        while (ending && !this.#isClosed) {
          try {
            return this.#finish(run, ending);
          } catch (error) {
            // As on a full disk. It must not read as running once there is room again.
            log("error", "run_end_not_recorded", { run: run.id, reason: messageOf(error) });
            await setTimeout(RETRY_MS, undefined, { ref: false });
          }
        }
      })
      .finally(() => this.#live.delete(run.id));
    this.#live.set(run.id, { run: live, ended });
  }

  #finish(running: Run, ending: Ending): void {
    const { id, task } = running;
    const { database, journal, approvals, driver } = this.options;
    driver.cleanUp(running);
    const run = database.transaction(() => {
      approvals.withdrawAllOf(id);
      this.#records.end(id, ending);
      const ended = this.get(id);
      journal.append("run.ended", { run: id, task }, { ...ending, tokens: ended.tokens });
      return ended;
    });
    this.#handle(run);
  }

  #handle(run: Run): void {
    try {
      this.#onEnd(run);
      if (!this.#isClosed) this.#records.markHandled(run.id);
    } catch (error) {
      // It stays unhandled, so the next server tries again.
      log("error", "run_end_not_handled", { run: run.id, reason: messageOf(error) });
    }
  }
}
