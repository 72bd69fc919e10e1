import { isDeepStrictEqual } from "node:util";
import { KeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import type { Database } from "../database.ts";
import { newId } from "../ids.ts";
import type { Journal } from "../journal.ts";
import { existingFolder } from "../runs/runs.ts";
import type { Proposal } from "../schemas.ts";
import { TaskRecords } from "./records.ts";
import { moveTo, type Situation, whyNot, withPermissions } from "./rules.ts";
import { collide, Scheduler } from "./scheduler.ts";
import {
  type Changes,
  type Diff,
  newTaskSchema,
  type RunOptions,
  type Status,
  type Task,
  type TaskAction,
  type TaskFilter,
  type TaskRecord,
} from "./schemas.ts";
import type { TaskSettings } from "./settings.ts";
import type { TaskRuns } from "./steps.ts";
import { Worktree } from "./worktree.ts";

export interface TasksOptions {
  database: Database;
  journal: Journal;
  runs: TaskRuns;
  /** The folder that holds every task's worktree. */
  worktrees: string;
  settings: TaskSettings;
  defaultTokenBudget: number;
  /** Called before a task is queued. It rejects if the task cannot be run, which leaves it as it was. */
  beforeRun(task: TaskRecord): Promise<void>;
}

export interface TaskPage {
  tasks: Task[];
  next: string | undefined;
  counts: Record<Status, number>;
}

/** What the operator can do with tasks. An action that is not allowed rejects with the reason. */
export class Tasks {
  readonly records: TaskRecords;
  readonly scheduler: Scheduler;

  constructor(private readonly options: TasksOptions) {
    const { database, journal, runs, worktrees, settings } = options;
    this.records = new TaskRecords(database, journal);
    this.scheduler = new Scheduler({ records: this.records, runs, worktrees }, settings);
  }

  get(id: string): Task {
    return this.#present(this.records.get(id));
  }

  list(filter: TaskFilter): TaskPage {
    const found = this.records.page({ ...filter, limit: filter.limit + 1 });
    const tasks = found.slice(0, filter.limit).map((task) => this.#present(task));
    return { tasks, next: found.length > tasks.length ? tasks.at(-1)?.id : undefined, counts: this.records.counts() };
  }

  add(fields: Changes & { title: string }): Task {
    const id = newId("t");
    const now = new Date().toISOString();
    const blank = { body: "", criteria: [], checks: [], after: [], priority: 0, tokens: 0, retries: 0 };
    this.records.insert({
      ...{ id, title: fields.title, status: "todo", ...blank, token_budget: this.options.defaultTokenBudget },
      ...{ ...this.#verified(id, fields), created_at: now, updated_at: now },
    });
    return this.get(id);
  }

  /** Makes the tasks of a proposal, and returns their ids. */
  addProposed({ folder, tasks }: Proposal): string[] {
    const ids: string[] = [];
    for (const task of tasks) {
      const after = task.after.map((position) => ids[position - 1]);
      ids.push(this.add(parseInput(newTaskSchema, { ...task, folder, after })).id);
    }
    return ids;
  }

  edit(id: string, given: Changes): Task {
    const task = this.#allow("edit", id);
    const changes = this.#verified(id, given);
    const { folder = task.folder, checks = task.checks } = changes;
    if (folder !== task.folder && task.workspace)
      throw new KeryxError("conflict", `Task ${id} has work in ${task.folder}, so its folder cannot change.`);
    const isSameTest = folder === task.folder && isDeepStrictEqual(checks, task.checks);
    return this.#present(this.records.update(id, { ...changes, ...(!isSameTest && { check: undefined }) }));
  }

  /** Resolves once its run has started, or at once if it has to wait its turn. */
  run(id: string, options: RunOptions): Promise<Task> {
    return this.#queue("run", id, options, this.records.get(id).request);
  }

  revise(id: string, request: string, options: RunOptions): Promise<Task> {
    return this.#queue("revise", id, options, request);
  }

  async stop(id: string): Promise<Task> {
    this.#allow("stop", id);
    await this.scheduler.stop(id);
    return this.get(id);
  }

  /** Commits the files as they stand and runs the checks, with no agent. Resolves once they have ended. */
  async check(id: string): Promise<Task> {
    this.#requireOwnFiles(this.#allow("check", id));
    this.records.update(id, { status: "running", step: "checking", reason: undefined, check: undefined });
    this.scheduler.start(id, (steps) => steps.check());
    await this.scheduler.settled(id);
    return this.get(id);
  }

  /** `reviewed` is the commit that the operator looked at, if they name one. */
  async merge(id: string, reviewed?: string): Promise<Task> {
    const task = this.#allow("merge", id);
    if (reviewed !== undefined && reviewed !== task.workspace?.commit)
      throw new KeryxError("conflict", `Task ${id} has changed since that commit. Look at its diff again.`);
    this.#requireOwnFiles(task);
    this.scheduler.merge(this.records.update(id, { step: "merging" }));
    return this.#outcome(id);
  }

  /** The task is marked as dropped before this returns its promise. */
  drop(id: string, discard = false): Promise<Task> {
    const { dropped_at = new Date().toISOString() } = this.#allow("drop", id);
    this.records.update(id, { status: "todo", step: "cleaning", dropped_at, check: undefined, reason: undefined });
    this.scheduler.start(id, (steps) => steps.clean(discard));
    return this.#outcome(id);
  }

  reopen(id: string): Task {
    this.#allow("reopen", id);
    return this.#present(this.records.update(id, { status: "todo", dropped_at: undefined, reason: undefined }));
  }

  async move(id: string, column: Status): Promise<Task> {
    const { action, reason } = moveTo(column, this.#situationOf(this.records.get(id)));
    if (!action || reason) throw new KeryxError("conflict", `Task ${id} cannot move to ${column}. ${reason}`);
    return action === "run" ? this.run(id, { retries: 0 }) : this[action](id);
  }

  async diff(id: string): Promise<Diff> {
    const { workspace, run } = this.records.get(id);
    if (workspace?.commit) return new Worktree(workspace).diff();
    const cause = run && !workspace ? "it has no worktree" : "its work is committed when a run ends";
    throw new KeryxError("conflict", `Task ${id} has no diff: ${cause}.`);
  }

  async #queue(action: "run" | "revise", id: string, options: RunOptions, request: string | undefined): Promise<Task> {
    const { retries, token_budget = this.records.get(id).token_budget } = options;
    await this.options.beforeRun(this.#allow(action, id, { token_budget }));
    this.#allow(action, id, { token_budget });
    this.records.update(id, { status: "todo", step: "queued", reason: undefined, request, retries, token_budget });
    this.scheduler.startQueued();
    return this.#outcome(id);
  }

  async #outcome(id: string): Promise<Task> {
    const fault = await this.scheduler.settled(id);
    if (fault) throw fault;
    return this.get(id);
  }

  #allow(action: TaskAction, id: string, assumed: Partial<TaskRecord> = {}): TaskRecord {
    const task = { ...this.records.get(id), ...assumed };
    const reason = whyNot(action, this.#situationOf(task));
    if (reason) throw new KeryxError("conflict", `Cannot ${action} task ${id}. ${reason}`);
    return task;
  }

  #requireOwnFiles(task: TaskRecord): void {
    const other = this.records.underWay().find((each) => each.status === "running" && collide(task, each));
    if (other) throw new KeryxError("conflict", `Task ${other.id} is working in that folder, which has no git.`);
  }

  #situationOf(task: TaskRecord): Situation {
    return { task, awaited: task.after.map((id) => this.records.get(id)).filter(({ status }) => status !== "done") };
  }

  #present(task: TaskRecord): Task {
    const liveTokens = task.step === "working" && task.run ? this.options.runs.get(task.run).tokens : 0;
    return withPermissions(this.#situationOf({ ...task, tokens: task.tokens + liveTokens }));
  }

  /** The changes that were given, once the folder and the dependencies are known to be sound. */
  #verified(id: string, changes: Changes): Changes {
    const { folder, after } = changes;
    const needed = new Set(after);
    for (const each of needed) for (const next of this.records.get(each).after) needed.add(next);
    if (needed.has(id)) throw new KeryxError("invalid_input", `Task ${id} would come to depend on itself.`);
    const verified = { ...changes, folder: folder && existingFolder(folder), after: after && [...new Set(after)] };
    return Object.fromEntries(Object.entries(verified).filter(([, value]) => value !== undefined));
  }
}
