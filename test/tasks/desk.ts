import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { Database } from "../../src/control/database.ts";
import { Journal } from "../../src/control/journal.ts";
import type { RunRequest } from "../../src/control/runs/runs.ts";
import type { Run } from "../../src/control/schemas.ts";
import { taskSettings } from "../../src/control/settings.ts";
import type { Changes, TaskRecord } from "../../src/control/tasks/schemas.ts";
import type { TaskRuns } from "../../src/control/tasks/steps.ts";
import { Tasks } from "../../src/control/tasks/tasks.ts";
import { type Files, writeFiles } from "../support/repository.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Runs that last until the test ends them, so that the test can play the agent. The slow tests use Hermes's. */
class ManualRuns implements TaskRuns {
  readonly all: Run[] = [];
  private handler: (run: Run) => unknown = () => {};

  onEnd(handler: (run: Run) => unknown) {
    this.handler = handler;
  }

  async start({ tokenBudget, ...request }: RunRequest) {
    const id = `r${this.all.length}`;
    this.all.push({
      ...request,
      id,
      conversation: id,
      status: "running",
      tokens: 0,
      token_budget: tokenBudget!,
      started_at: "",
    });
    return this.get(id);
  }

  followUp(id: string, request: Pick<RunRequest, "input">) {
    return this.start({ ...this.get(id), ...request });
  }

  get(id: string) {
    return this.all.find((run) => run.id === id)!;
  }

  list({ task }: { task?: string | undefined }) {
    return this.all.filter((run) => run.task === task).reverse();
  }

  async stop(id: string) {
    return this.end(id, { status: "stopped", reason: "The operator stopped it." });
  }

  end(id: string, ending: Partial<Run> = {}) {
    const run = Object.assign(this.get(id), { status: "completed", tokens: 100 }, ending);
    this.handler(run);
    return run;
  }
}

/** Tasks on a real database, real git and a real shell, for the current test. */
export class Desk {
  readonly root = scratchFolder();
  readonly runs = new ManualRuns();
  readonly database = new Database(join(this.root, "control.db"));
  readonly journal = new Journal(this.database);
  tasks: Tasks;
  beforeRun: (task: TaskRecord) => Promise<void> = async () => {};

  constructor(private readonly settings: object = {}) {
    this.tasks = this.open();
    onTestFinished(async () => {
      await this.tasks.scheduler.close();
      this.database.close();
    });
  }

  private open() {
    return new Tasks({
      ...{ database: this.database, journal: this.journal, runs: this.runs, worktrees: join(this.root, "worktrees") },
      ...{ settings: taskSettings.parse(this.settings), defaultTokenBudget: 1000 },
      beforeRun: (task) => this.beforeRun(task),
    });
  }

  /** Stops the tasks' side of the server, and starts it again after `meanwhile`. */
  async restart(meanwhile?: () => unknown) {
    await this.tasks.scheduler.close();
    await meanwhile?.();
    this.tasks = this.open();
    this.tasks.scheduler.resume();
  }

  /** Adds a task and runs it. Gives its id. */
  async start(folder: string, fields: Changes = {}, retries = 0) {
    const { id } = this.tasks.add({ title: "Do it", folder, ...fields });
    await this.tasks.run(id, { retries });
    return id;
  }

  runOf(id: string) {
    return this.runs.list({ task: id })[0]!;
  }

  /** Plays an agent that writes these files and ends. Gives the task once it rests or works again. */
  finish(id: string, files: Files = {}, ending?: Partial<Run>) {
    writeFiles(this.runOf(id).folder, files);
    this.runs.end(this.runOf(id).id, ending);
    return this.until(id, undefined, "working");
  }

  async carryOut(folder: string, fields: Changes, files: Files) {
    return this.finish(await this.start(folder, fields), files);
  }

  until(id: string, ...steps: TaskRecord["step"][]) {
    const options = { timeout: 30_000, interval: 5 };
    return vi.waitUntil(() => steps.includes(this.tasks.get(id).step) && this.tasks.get(id), options);
  }
}
