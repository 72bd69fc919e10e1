import { isDeepStrictEqual } from "node:util";
import { KeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import { type Database, newId } from "../database.ts";
import type { Journal } from "../journal.ts";
import { existingFolder } from "../runs/runs.ts";
import type { Proposal } from "../schemas.ts";
import type { TaskSettings } from "../settings.ts";
import { commentOn } from "./prompts.ts";
import { TaskRecords } from "./records.ts";
import { caveatOf, moveTo, type Situation, whyNot, withPermissions } from "./rules.ts";
import { collide, Scheduler } from "./scheduler.ts";
import {
  type Acceptance,
  type Changes,
  type Diff,
  newTaskSchema,
  type Review,
  type RunOptions,
  type Status,
  type Task,
  type TaskAction,
  type TaskFilter,
  type TaskRecord,
} from "./schemas.ts";
import type { StepServices, TaskRuns } from "./steps.ts";
import { readPlanOf, Worktree } from "./worktree.ts";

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

/** What was said of a task's last step no longer holds once it takes another. */
const CLEARED = { reason: undefined, refusal: undefined };

/** What the operator can do with tasks. An action that is not allowed rejects with the reason. */
export class Tasks {
  readonly records: TaskRecords;
  readonly scheduler: Scheduler;
  /** Set it, before `resume`, to what is to be done with a finished task. A restart may repeat the call. */
  onDone: StepServices["remember"] = async () => {};

  constructor(private readonly options: TasksOptions) {
    const { database, journal, runs, worktrees, settings } = options;
    this.records = new TaskRecords(database, journal);
    const remember: StepServices["remember"] = (conversation) => this.onDone(conversation);
    this.scheduler = new Scheduler({ records: this.records, runs, worktrees, remember }, settings);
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
    if (folder === task.folder && isDeepStrictEqual(checks, task.checks))
      return this.#present(this.records.update(id, changes));
    // The verdict no longer holds, and neither does a reason that came from it.
    const isFromCheck = task.status === "review" || (task.status === "blocked" && task.check?.verdict === "failed");
    const reason = isFromCheck ? caveatOf({ ...task, checks, check: undefined }) : task.reason;
    return this.#present(this.records.update(id, { ...changes, check: undefined, reason }));
  }

  /** Resolves once its run has started, or at once if it has to wait its turn. */
  async run(id: string, options: RunOptions): Promise<Task> {
    for (const { id: other, pull_request } of this.#situationOf(this.records.get(id)).awaited)
      if (pull_request?.state === "open") await this.scheduler.refresh(other);
    return this.#queue("run", id, options, this.records.get(id).request);
  }

  /** Sends a message and comments on lines to the agent, as one request for changes. */
  async revise(id: string, { message, comments = [], commit }: Review, options: RunOptions): Promise<Task> {
    const { workspace } = this.#requireCommit(this.records.get(id), commit);
    const parts = message ? [message] : [];
    for (const comment of comments) {
      const code = workspace && (await new Worktree(workspace).lineAt(comment));
      if (code === undefined)
        throw new KeryxError("invalid_input", `The diff of task ${id} has no line ${comment.line} in ${comment.path}.`);
      parts.push(commentOn(comment, code));
    }
    if (parts.length === 0) throw new KeryxError("invalid_input", "Say what should change, or comment on a line.");
    return this.#queue("revise", id, options, parts.join("\n\n"));
  }

  async stop(id: string): Promise<Task> {
    this.#allow("stop", id);
    await this.scheduler.stop(id);
    return this.get(id);
  }

  /** Commits the files as they stand and runs the checks, with no agent. Resolves once they have ended. */
  async check(id: string): Promise<Task> {
    this.#requireOwnFiles(this.#allow("check", id));
    this.records.update(id, { status: "running", step: "checking", ...CLEARED, check: undefined });
    this.scheduler.start(id, (steps) => steps.check());
    await this.scheduler.settled(id);
    return this.get(id);
  }

  async merge(id: string, { commit, message }: Acceptance = {}): Promise<Task> {
    const task = this.#requireCommit(this.#allow("merge", id), commit);
    this.#requireOwnFiles(task);
    const changes = { refusal: undefined, commit_message: message ?? task.commit_message };
    this.scheduler.startMerge(this.records.update(id, { step: "merging", ...changes }), (steps) => steps.merge());
    return this.#outcome(id);
  }

  /** Pushes the checked commit, and opens or updates its pull request. */
  async publish(id: string, { commit, message }: Acceptance = {}): Promise<Task> {
    // One that has just been merged must not be opened a second time.
    if (this.records.get(id).pull_request?.state === "open") await this.scheduler.refresh(id);
    const task = this.#requireCommit(this.#allow("publish", id), commit);
    this.records.update(id, { step: "publishing", refusal: undefined, commit_message: message ?? task.commit_message });
    this.scheduler.start(id, (steps) => steps.publish());
    return this.#outcome(id);
  }

  /** Asks the forge how the task's pull request stands. A failure to ask shows in the task. */
  async refresh(id: string): Promise<Task> {
    // The server may be completing it at this moment.
    if (this.records.get(id).pull_request?.state === "merged") await this.scheduler.settled(id);
    else await this.scheduler.refresh(this.#allow("refresh", id).id);
    return this.get(id);
  }

  /** The task is marked as dropped before this returns its promise. */
  drop(id: string, discard = false): Promise<Task> {
    const { dropped_at = new Date().toISOString() } = this.#allow("drop", id);
    this.records.update(id, {
      status: "todo",
      step: "cleaning",
      dropped_at,
      ...CLEARED,
      check: undefined,
      request: undefined,
    });
    this.scheduler.start(id, (steps) => steps.clean(discard ? "worktree and branch" : undefined));
    return this.#outcome(id);
  }

  /** Deletes a worktree that a merge or drop kept, with the unsaved work in it. */
  clean(id: string): Promise<Task> {
    this.#allow("clean", id);
    this.records.update(id, { step: "cleaning", ...CLEARED });
    this.scheduler.start(id, (steps) => steps.clean("worktree"));
    return this.#outcome(id);
  }

  reopen(id: string): Task {
    this.#allow("reopen", id);
    return this.#present(
      this.records.update(id, { status: "todo", dropped_at: undefined, kept: undefined, ...CLEARED }),
    );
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

  /** The text of the graph of a task's plan, if its executor made one. */
  planOf(id: string): string | undefined {
    const task = this.records.get(id);
    const isClosed = !task.step && (task.status === "done" || task.dropped_at);
    // Once a task is closed, a plan in a folder with no git may be another task's.
    return isClosed ? this.records.keptPlan(id) : (readPlanOf(task) ?? this.records.keptPlan(id));
  }

  async #queue(action: "run" | "revise", id: string, options: RunOptions, request: string | undefined): Promise<Task> {
    const { retries, token_budget = this.records.get(id).token_budget } = options;
    await this.options.beforeRun(this.#allow(action, id, { token_budget }));
    this.#allow(action, id, { token_budget });
    this.records.update(id, { status: "todo", step: "queued", ...CLEARED, request, retries, token_budget });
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

  /** `reviewed` is the commit that the operator looked at, if they name one. */
  #requireCommit(task: TaskRecord, reviewed: string | undefined): TaskRecord {
    if (reviewed === undefined || reviewed === task.workspace?.commit) return task;
    throw new KeryxError("conflict", `Task ${task.id} has changed since that commit. Look at its diff again.`);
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
