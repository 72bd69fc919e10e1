import { join } from "node:path";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { existingFolder, type Runs } from "../runs/runs.ts";
import { checkCheckout, checkFolder, failureOf, type Limits } from "./checks.ts";
import { Git } from "./git.ts";
import { conversationOf, type TaskConversation } from "./memory.ts";
import { findMerged, type MergeOutcome, mergeWork } from "./merge.ts";
import { briefOf, commitMessageOf } from "./prompts.ts";
import { Upstream } from "./pull-request.ts";
import type { TaskRecords } from "./records.ts";
import { caveatOf } from "./rules.ts";
import type { Check, TaskRecord, Workspace } from "./schemas.ts";
import { chooseWorkspace, readPlanOf, Worktree } from "./worktree.ts";

export type TaskRuns = Pick<Runs, "start" | "followUp" | "stop" | "get" | "list" | "onEnd">;

export interface StepServices {
  records: TaskRecords;
  runs: TaskRuns;
  /** The folder that holds every task's worktree. */
  worktrees: string;
  /** Stores a finished task in memory. Safe to repeat. */
  remember(conversation: TaskConversation): Promise<void>;
}

/** What changes in a task when a run has started on it. */
export const takenUpBy = (run: string, { request, reviews }: TaskRecord): Partial<TaskRecord> => ({
  ...{ step: "working", run, request: undefined, check: undefined },
  reviews: request ? [...(reviews ?? []), { run, text: request }] : reviews,
});

/** The work of each step of one task. Each records what it did before the next begins, and is safe to repeat. */
export class Steps {
  constructor(
    private readonly id: string,
    private readonly services: StepServices,
    private readonly limits: Limits & { signal: AbortSignal },
  ) {}

  get #task(): TaskRecord {
    return this.services.records.get(this.id);
  }

  get #folder(): string {
    return existingFolder(this.#task.folder ?? "");
  }

  /** Gets the workspace ready and starts a run in it. */
  async prepare(): Promise<void> {
    const { runs } = this.services;
    const { signal } = this.limits;
    let worktree = await this.#readyWorktree();
    let conflicts: string[] = [];
    if (worktree?.workspace.commit) {
      worktree = await this.#commit(worktree.workspace);
      await worktree.catchUp();
      worktree = await this.#commit(worktree.workspace);
      conflicts = await worktree.unresolved();
    }
    signal.throwIfAborted();
    const task = this.#task;
    const request = {
      folder: task.workspace ? join(task.workspace.path, task.workspace.subfolder) : this.#folder,
      input: briefOf(task, conflicts),
      // A plan only ever runs commands, so it comes with the terminal.
      tools: task.tools?.includes("terminal") ? [...task.tools, "jsdp"] : task.tools,
      tokenBudget: task.token_budget - task.tokens,
    };
    const run = await (task.run
      ? runs.followUp(task.run, request)
      : runs.start({ ...request, role: "executor", task: task.id }));
    this.#update(takenUpBy(run.id, task));
  }

  /** Commits the work and judges it. A task that comes with a reason is blocked for that, and only has its work saved. */
  async check(): Promise<void> {
    const { reason, checks, retries, tokens, token_budget, workspace } = this.#task;
    if (reason) {
      if (workspace && new Worktree(workspace).exists) await this.#commit(workspace);
      return this.#update({ status: "blocked", step: undefined, retries: 0 });
    }
    const ready = await this.#readyWorktree();
    const check = ready
      ? await this.#checkCommit(await this.#commit(ready.workspace))
      : await checkFolder(checks, this.#folder, this.limits);
    const failure = failureOf(check);
    if (failure && retries > 0 && tokens < token_budget) {
      this.#update({ step: "preparing", check, retries: retries - 1 });
      return this.prepare();
    }
    const outcome = failure
      ? ({ status: "blocked", reason: failure } as const)
      : ({ status: "review", reason: caveatOf({ ...this.#task, check }) } as const);
    this.#update({ ...outcome, step: undefined, check, retries: 0 });
  }

  /** Rejects, with the task back in review, if nothing was merged and the checks are not to blame. */
  async merge(): Promise<void> {
    const workspace = await this.#finalWork();
    const task = this.#task;
    const { merged, conflicts, check = task.check } = await this.#mergeOrCheck(task, workspace);
    if (conflicts) {
      const reason = `The work conflicts with ${workspace?.target} in ${conflicts.join(", ")}, so nothing was merged.`;
      this.#update({ step: undefined, refusal: { reason, conflicts } });
      throw new KeryxError("conflict", `${reason} Ask for changes to have the agent resolve that.`);
    }
    const failure = failureOf(check);
    if (failure) {
      const cause = workspace ? `${workspace.target} has moved, and with its changes` : "On a second check,";
      const reason = `Nothing was merged. ${cause} ${failure}`;
      this.#update({ status: "blocked", step: undefined, check, reason });
      throw new KeryxError("conflict", reason);
    }
    await this.#complete({ merged, check });
  }

  /** Pushes the checked commit, and opens its pull request if none is open. The task stays in review. */
  async publish(): Promise<void> {
    const workspace = await this.#finalWork();
    if (!workspace?.commit) throw new KeryxError("conflict", "It has no commit to push.");
    const onPushed = (): void => this.#update({ workspace: { ...workspace, pushed: workspace.commit } });
    const upstream = new Upstream(workspace, this.limits.signal);
    this.#update({ pull_request: await upstream.publish(this.#task, workspace.commit, onPushed), step: undefined });
  }

  /** Completes a task that was merged on the forge, or just before the last server ended. */
  async adoptMerge(): Promise<void> {
    const { workspace, pull_request } = this.#task;
    if (workspace && pull_request?.state === "merged") {
      const reason = await new Upstream(workspace, this.limits.signal).pull(pull_request.remote).then(
        () => undefined,
        (error) => `Pull ${workspace.target} yourself, since Keryx could not. ${messageOf(error)}`,
      );
      return this.#complete({ reason });
    }
    if (workspace) await new Worktree(workspace).removeScratch();
    const merged = workspace && (await findMerged(workspace));
    return merged ? this.#complete({ merged }) : this.#update({ step: undefined });
  }

  /** Keeps what should outlast a task that is done or dropped, and removes the rest. `discard` spares no work. */
  async clean(discard?: "worktree" | "worktree and branch"): Promise<void> {
    const task = this.#task;
    const { workspace, status, pull_request } = task;
    const isDone = status === "done";
    const notes = [task.reason];
    // A worktree that was kept has been through this once.
    if (!task.kept) {
      const graph = readPlanOf(task);
      if (graph) this.services.records.keepPlan(this.id, graph);
      if (isDone) notes.push(await this.#remember());
    }
    const worktree = workspace && new Worktree(workspace);
    const kept = (await worktree?.remove(discard !== undefined)) === "kept" ? workspace?.path : undefined;
    const merged = !isDone ? undefined : pull_request?.state === "merged" ? workspace?.pushed : workspace?.commit;
    const keepsBranch = !kept && (await worktree?.removeBranch(discard === "worktree and branch", merged)) === "kept";
    if (kept) notes.push(`Its worktree holds unsaved work, so it was kept: ${kept}`);
    if (keepsBranch) notes.push(`Work that was not merged is kept on the branch ${workspace?.branch}.`);
    this.#update({
      ...{ step: undefined, reason: notes.filter(Boolean).join(" ") || undefined },
      ...{ kept, left_out: kept ? task.left_out : undefined },
      // A dropped task that left nothing behind starts afresh if it is reopened.
      workspace: isDone || kept || keepsBranch || workspace?.pushed ? workspace : undefined,
    });
  }

  async #complete(outcome: Partial<TaskRecord>): Promise<void> {
    const cleared = { reason: undefined, refusal: undefined, request: undefined };
    this.#update({ status: "done", step: "cleaning", ...cleared, ...outcome });
    await this.clean();
  }

  /** Resolves to a note if it fails, which must not undo a merge. */
  async #remember(): Promise<string | undefined> {
    const task = this.#task;
    try {
      const files = task.workspace?.commit ? (await new Worktree(task.workspace).diff()).files : [];
      const conversation = conversationOf(task, this.services.runs.list({ task: task.id }), files);
      if (conversation) await this.services.remember(conversation);
      return undefined;
    } catch (error) {
      return `It could not be stored in memory. ${messageOf(error)}`;
    }
  }

  /** The checked work, with the operator's commit message if they gave one. Rejects if it has conflicts left. */
  async #finalWork(): Promise<Workspace | undefined> {
    const task = this.#task;
    if (!task.workspace) return undefined;
    const worktree = new Worktree(task.workspace);
    await worktree.requireResolved();
    const workspace = task.commit_message ? await worktree.reword(commitMessageOf(task)) : task.workspace;
    this.#update({ workspace, check: task.check && { ...task.check, commit: workspace.commit } });
    return workspace;
  }

  /** Nothing holds the files of a folder with no git still, so they are always checked again. */
  async #mergeOrCheck(task: TaskRecord, workspace: Workspace | undefined): Promise<MergeOutcome> {
    if (workspace) return mergeWork(task, workspace, this.limits);
    return task.checks.length > 0 ? { check: await checkFolder(task.checks, this.#folder, this.limits) } : {};
  }

  /** A dependency that was merged on the forge is of no use until the local branch has it. */
  async #newWorkspace(): Promise<Workspace | undefined> {
    const { records, worktrees } = this.services;
    const workspace = await chooseWorkspace(this.#task, this.#folder, worktrees);
    for (const { title, pull_request, merged, workspace: theirs } of this.#task.after.map((id) => records.get(id))) {
      if (!workspace || pull_request?.state !== "merged" || !merged) continue;
      const { repository, target, base } = workspace;
      if (theirs?.repository !== repository || theirs.target !== target) continue;
      const git = new Git(repository);
      if (!(await git.resolve(`${merged}^{commit}`)) || !(await git.isAncestor(merged, base)))
        throw new KeryxError("conflict", `${target} does not have the work of "${title}" yet. Pull it first.`);
    }
    return workspace;
  }

  async #readyWorktree(): Promise<Worktree | undefined> {
    const workspace = this.#task.workspace ?? (await this.#newWorkspace());
    if (!workspace) return undefined;
    this.#update({ workspace });
    const worktree = new Worktree(workspace);
    await worktree.prepare(this.limits);
    return worktree;
  }

  async #commit(of: Workspace): Promise<Worktree> {
    const workspace = await new Worktree(of).commit(commitMessageOf(this.#task));
    const { check } = this.#task;
    // A pass holds for one commit only. A failure is kept for the agent to read.
    const holds = check?.verdict === "failed" || check?.commit === workspace.commit;
    const worktree = new Worktree(workspace);
    this.#update({ workspace, check: holds ? check : undefined });
    const leftOut = await worktree.leftOut();
    this.#update({ left_out: leftOut.length > 0 ? leftOut : undefined });
    return worktree;
  }

  async #checkCommit(worktree: Worktree): Promise<Check> {
    const { base, commit = base } = worktree.workspace;
    await worktree.requireResolved();
    const check = await worktree.withScratch(commit, ({ folder }) =>
      checkCheckout(this.#task.checks, folder, worktree.workspace, this.limits),
    );
    return { ...check, commit };
  }

  #update(changes: Partial<TaskRecord>): void {
    this.services.records.update(this.id, changes);
  }
}
