import { sep } from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import type { Run } from "../schemas.ts";
import { repositoryOf } from "./git.ts";
import type { TaskRecord } from "./schemas.ts";
import type { TaskSettings } from "./settings.ts";
import { type StepServices, Steps } from "./steps.ts";

interface Job {
  controller: AbortController;
  /** Resolves to the fault, if there was one, once the task shows it. */
  ended: Promise<unknown>;
}

const worksInPlace = ({ workspace, folder }: TaskRecord): boolean => !workspace && !!folder && !repositoryOf(folder);

/** Whether two tasks would work on the same files. */
export function collide(one: TaskRecord, other: TaskRecord): boolean {
  const [left, right] = [one.folder + sep, other.folder + sep];
  return (left.startsWith(right) || right.startsWith(left)) && worksInPlace(one) && worksInPlace(other);
}

/** Carries each task from its recorded step to one where it rests, through stops, faults and restarts. */
export class Scheduler {
  readonly #jobs = new Map<string, Job>();
  /** By repository. Merges take turns, since each would make the other check again. */
  readonly #merges = new Map<string | undefined, LimitFunction>();
  #isClosed = false;

  constructor(
    private readonly services: StepServices,
    private readonly settings: TaskSettings,
  ) {
    services.runs.onEnd((run) => this.#runEnded(run));
  }

  get isBusy(): boolean {
    return this.#jobs.size > 0;
  }

  /** Picks up what the last server left. */
  resume(): void {
    const { records, runs } = this.services;
    for (const { id, step, run } of records.underWay()) {
      const [latest] = runs.list({ task: id, limit: 1 });
      if (latest && (step === "working" || (step === "preparing" && latest.id !== run))) {
        records.update(id, { step: "working", run: latest.id, request: undefined, check: undefined });
        if (latest.status !== "running") this.#runEnded(latest);
      } else if (step === "preparing") this.start(id, (steps) => steps.prepare());
      else if (step === "checking") this.start(id, (steps) => steps.check());
      else if (step === "merging") this.start(id, (steps) => steps.recoverMerge());
      else if (step === "cleaning") this.start(id, (steps) => steps.clean());
    }
    this.startQueued();
  }

  /** Starts as many queued tasks as there is room for. */
  startQueued(): void {
    const { records } = this.services;
    const tasks = this.#isClosed ? [] : records.underWay();
    const running = tasks.filter(({ status }) => status === "running");
    for (const task of tasks.filter(({ step }) => step === "queued").sort((a, b) => b.priority - a.priority)) {
      if (running.length >= this.settings.max_running) return;
      if (running.some((other) => collide(task, other))) continue;
      running.push(records.update(task.id, { status: "running", step: "preparing" }));
      this.start(task.id, (steps) => steps.prepare());
    }
  }

  /** Does the work of the step that the task has just been given. */
  start(id: string, work: (steps: Steps) => Promise<void>): void {
    const controller = new AbortController();
    const steps = new Steps(id, this.services, { seconds: this.settings.command_seconds, signal: controller.signal });
    const ended = work(steps)
      .catch((error) => this.#recordFault(id, error))
      .then((fault) => {
        if (this.#jobs.get(id)?.controller === controller) this.#jobs.delete(id);
        this.startQueued();
        return fault;
      })
      .catch((error) => {
        // The step stays recorded, so the next server takes it up.
        log("error", "task_not_recorded", { task: id, reason: messageOf(error) });
        this.#jobs.delete(id);
        return error;
      });
    this.#jobs.set(id, { controller, ended });
  }

  merge({ id, workspace }: TaskRecord): void {
    const inTurn = this.#merges.get(workspace?.repository) ?? pLimit(1);
    this.#merges.set(workspace?.repository, inTurn);
    this.start(id, (steps) => inTurn(() => steps.merge()));
  }

  /** Waits for the step under way, and resolves to its fault if it had one. A run is not waited for. */
  async settled(id: string): Promise<unknown> {
    return this.#jobs.get(id)?.ended;
  }

  /** Resolves once the task is at rest. */
  async stop(id: string): Promise<void> {
    const { records, runs } = this.services;
    const { step } = records.get(id);
    records.update(id, { retries: 0, step: step === "queued" ? undefined : step });
    this.#jobs.get(id)?.controller.abort(new KeryxError("conflict", "The operator stopped it."));
    await this.settled(id);
    const task = records.get(id);
    if (task.step === "working" && task.run) this.#runEnded(await runs.stop(task.run));
    await this.settled(id);
  }

  /** Ends the commands under way. Their steps stay recorded, and the next server does them again. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const { controller } of this.#jobs.values())
      controller.abort(new KeryxError("unavailable", "The server is stopping."));
    await Promise.all([...this.#jobs.values()].map(({ ended }) => ended));
  }

  #runEnded(run: Run): void {
    const { records } = this.services;
    if (!run.task || this.#isClosed) return;
    const task = records.get(run.task);
    if (task.step !== "working" || task.run !== run.id) return;
    const reason = run.status === "completed" ? undefined : `The run did not finish. ${run.reason ?? ""}`.trim();
    records.update(task.id, { step: "checking", tokens: task.tokens + run.tokens, reason });
    this.start(task.id, (steps) => steps.check());
  }

  #recordFault(id: string, fault: unknown): unknown {
    const { records } = this.services;
    const { step } = records.get(id);
    if (this.#isClosed || !step) return fault;
    const reason = messageOf(fault);
    if (step === "merging") records.update(id, { step: undefined });
    else if (step === "cleaning")
      records.update(id, { step: undefined, reason: `Its worktree may be left. ${reason}` });
    else records.update(id, { status: "blocked", step: undefined, retries: 0, reason });
    // The merge or drop itself has succeeded by the time that the worktree is removed.
    return step === "cleaning" ? undefined : fault;
  }
}
