import { sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import type { Run } from "../schemas.ts";
import type { TaskSettings } from "../settings.ts";
import { Upstream } from "./pull-request.ts";
import { caveatOf } from "./rules.ts";
import type { TaskRecord } from "./schemas.ts";
import { type StepServices, Steps, takenUpBy } from "./steps.ts";
import { worksInPlace } from "./worktree.ts";

interface Job {
  controller: AbortController;
  /** Resolves to the fault, if there was one, once the task shows it. */
  ended: Promise<unknown>;
}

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
  readonly #closing = new AbortController();

  constructor(
    private readonly services: StepServices,
    private readonly settings: TaskSettings,
  ) {
    services.runs.onEnd((run) => this.#runEnded(run));
  }

  get isBusy(): boolean {
    return this.#jobs.size > 0;
  }

  get #isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Picks up what the last server left. */
  resume(): void {
    const { records, runs } = this.services;
    for (const task of records.underWay()) {
      const { id, step, run } = task;
      const [latest] = runs.list({ task: id, limit: 1 });
      if (latest && (step === "working" || (step === "preparing" && latest.id !== run))) {
        records.update(id, takenUpBy(latest.id, task));
        if (latest.status !== "running") this.#runEnded(latest);
      } else if (step === "preparing") this.start(id, (steps) => steps.prepare());
      else if (step === "checking") this.start(id, (steps) => steps.check());
      else if (step === "merging") this.start(id, (steps) => steps.adoptMerge());
      else if (step === "publishing") this.start(id, (steps) => steps.publish());
      else if (step === "cleaning") this.start(id, (steps) => steps.clean());
    }
    this.startQueued();
    void this.#followPullRequests();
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

  /** Starts work that moves the task's target, once no other such work is under way in its repository. */
  startMerge({ id, workspace }: TaskRecord, work: (steps: Steps) => Promise<void>): void {
    const inTurn = this.#merges.get(workspace?.repository) ?? pLimit(1);
    this.#merges.set(workspace?.repository, inTurn);
    this.start(id, (steps) => inTurn(() => work(steps)));
  }

  /** Asks the forge how a task's pull request stands, and completes the task if it has been merged. */
  async refresh(id: string): Promise<void> {
    const { records } = this.services;
    const { workspace, pull_request: known } = records.get(id);
    if (!workspace || !known) return;
    const answer = await new Upstream(workspace, this.#closing.signal).lookUp(known).catch(messageOf);
    if (this.#isClosed) return;
    // A task that has been put to work meanwhile is left for the next time.
    const task = records.get(id);
    if (task.pull_request?.state === "merged") return void (await this.settled(id));
    if (task.step || task.dropped_at || task.status === "done" || task.pull_request?.url !== known.url) return;
    if (typeof answer === "string") return void records.update(id, { pull_request: { ...known, fault: answer } });
    const pull_request = { ...known, state: answer.state, fault: undefined };
    if (answer.state !== "merged") return void records.update(id, { pull_request });
    const merging = records.update(id, { pull_request, merged: answer.merged, step: "merging" });
    this.startMerge(merging, (steps) => steps.adoptMerge());
    await this.settled(id);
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
    this.#cancelRequest(records.get(id));
  }

  /** Ends the commands under way. Their steps stay recorded, and the next server does them again. */
  async close(): Promise<void> {
    this.#closing.abort(new KeryxError("unavailable", "The server is stopping."));
    for (const { controller } of this.#jobs.values()) controller.abort(this.#closing.signal.reason);
    await Promise.all([...this.#jobs.values()].map(({ ended }) => ended));
  }

  /** Changes that no run has taken up must not be made by a later one, which the operator starts for another reason. */
  #cancelRequest(task: TaskRecord): void {
    if (!task.request || task.step) return;
    const status = task.check && task.check.verdict !== "failed" ? "review" : "blocked";
    const caveat = (status === "review" && caveatOf(task)) || "";
    const reason = `${caveat} Stopping it cancelled this request for changes: ${task.request}`.trim();
    this.services.records.update(task.id, { status, reason, request: undefined });
  }

  /** This does not keep an idle server up: the next one asks as soon as it starts. */
  async #followPullRequests(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        for (const { id } of this.services.records.published()) if (!signal.aborted) await this.refresh(id);
      } catch (error) {
        log("error", "pull_requests_not_refreshed", { reason: messageOf(error) });
      }
      // The wait rejects only at closing.
      await setTimeout(this.settings.pull_request_seconds * 1000, undefined, { signal, ref: false }).catch(() => {});
    }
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
    if (step === "merging" || step === "publishing") records.update(id, { step: undefined, refusal: { reason } });
    else if (step === "cleaning")
      records.update(id, { step: undefined, reason: `Its worktree may be left. ${reason}` });
    else records.update(id, { status: "blocked", step: undefined, retries: 0, reason });
    // The merge or drop itself has succeeded by the time that the worktree is removed.
    return step === "cleaning" ? undefined : fault;
  }
}
