import { join } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { existingFolder, type Runs } from "../runs/runs.ts";
import { checkCheckout, checkFolder, failureOf, type Limits } from "./checks.ts";
import { findMerged, mergeWork } from "./merge.ts";
import { briefOf, commitMessageOf } from "./prompts.ts";
import type { TaskRecords } from "./records.ts";
import type { Check, TaskRecord, Workspace } from "./schemas.ts";
import { planWorkspace, Worktree } from "./worktree.ts";

export type TaskRuns = Pick<Runs, "start" | "followUp" | "stop" | "get" | "list" | "onEnd">;

export interface StepServices {
  records: TaskRecords;
  runs: TaskRuns;
  /** The folder that holds every task's worktree. */
  worktrees: string;
}

/** What the operator should know about work that has reached review. */
function caveatOf({ workspace }: TaskRecord, { verdict }: Check): string | undefined {
  const caveats = [
    verdict === "unchecked" && "Not checked: the task has no check commands.",
    workspace && workspace.commit === workspace.base && "No file was changed.",
  ];
  return caveats.filter(Boolean).join(" ") || undefined;
}

/** The work of each step of one task. Each records what it did before the next begins, and is safe to repeat. */
export class Steps {
  constructor(
    private readonly id: string,
    private readonly services: StepServices,
    private readonly limits: Required<Limits>,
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
    signal?.throwIfAborted();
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
    this.#update({ step: "working", run: run.id, request: undefined, check: undefined });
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
      : ({ status: "review", reason: caveatOf(this.#task, check) } as const);
    this.#update({ ...outcome, step: undefined, check, retries: 0 });
  }

  /** Rejects, with the task back in review, if nothing was merged and the checks are not to blame. */
  async merge(): Promise<void> {
    const task = this.#task;
    const { workspace, checks } = task;
    // Nothing holds the files of a folder with no git still, so they are always checked again.
    const { merged, check = task.check } = workspace
      ? await mergeWork(task, workspace, this.limits)
      : {
          check: checks.length > 0 ? await checkFolder(checks, this.#folder, this.limits) : undefined,
          merged: undefined,
        };
    const failure = failureOf(check);
    if (failure) {
      const cause = workspace ? `${workspace.target} has moved, and with its changes` : "On a second check,";
      const reason = `Nothing was merged. ${cause} ${failure}`;
      this.#update({ status: "blocked", step: undefined, check, reason });
      throw new KeryxError("conflict", reason);
    }
    this.#update({ status: "done", step: "cleaning", merged, check, reason: undefined });
    await this.clean();
  }

  /** Finds out how far a merge got before the server ended. */
  async recoverMerge(): Promise<void> {
    const { workspace } = this.#task;
    if (workspace) await new Worktree(workspace).removeScratch();
    const merged = workspace && (await findMerged(workspace));
    if (!merged) return this.#update({ step: undefined });
    this.#update({ status: "done", step: "cleaning", merged, reason: undefined });
    await this.clean();
  }

  async clean(discard = false): Promise<void> {
    const { workspace, status } = this.#task;
    const reason = workspace && (await new Worktree(workspace).remove({ discard, isMerged: status === "done" }));
    // A dropped task that left nothing behind starts afresh if it is reopened.
    this.#update({ step: undefined, reason, workspace: reason || status === "done" ? workspace : undefined });
  }

  async #readyWorktree(): Promise<Worktree | undefined> {
    const workspace = this.#task.workspace ?? (await planWorkspace(this.#task, this.#folder, this.services.worktrees));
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
    this.#update({ workspace, check: holds ? check : undefined });
    return new Worktree(workspace);
  }

  async #checkCommit(worktree: Worktree): Promise<Check> {
    const { base, commit = base } = worktree.workspace;
    const unresolved = await worktree.unresolved();
    if (unresolved.length > 0)
      throw new KeryxError("conflict", `Conflict markers are left in ${unresolved.join(", ")}.`);
    const check = await worktree.withScratch(commit, ({ folder }) =>
      checkCheckout(this.#task.checks, folder, worktree.workspace, this.limits),
    );
    return { ...check, commit };
  }

  #update(changes: Partial<TaskRecord>): void {
    this.services.records.update(this.id, changes);
  }
}
