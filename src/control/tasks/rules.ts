import { messageOf } from "../../base/errors.ts";
import { readProject } from "./project.ts";
import { commitMessageOf } from "./prompts.ts";
import {
  actionSchema,
  type LeftOut,
  type Status,
  statusSchema,
  type Task,
  type TaskAction,
  type TaskRecord,
} from "./schemas.ts";
import { worksInPlace } from "./worktree.ts";

/** A task, with those of its dependencies that are not done. */
export interface Situation {
  task: TaskRecord;
  awaited: TaskRecord[];
}

const BUSY: Record<NonNullable<TaskRecord["step"]>, string> = {
  queued: "It is waiting for its turn. Stop it first.",
  preparing: "It is running. Stop it first.",
  working: "It is running. Stop it first.",
  checking: "Its checks are running. Wait for them, or stop it.",
  merging: "It is being merged.",
  publishing: "It is being pushed.",
  cleaning: "Its worktree is being removed.",
};

function whyNotWorkOn({ folder, card }: TaskRecord): string | undefined {
  if (card?.status === "running") return `A Hermes worker is running its card, ${card.id}.`;
  return folder ? undefined : "It has no project folder. Edit it to give it one.";
}

function whyNotRun({ task, awaited }: Situation): string | undefined {
  const names = awaited.map(({ id, title, dropped_at }) => `"${title}" (${id}${dropped_at ? ", dropped" : ""})`);
  if (names.length > 0) return `It needs ${names.join(", ")} to be done first.`;
  if (task.tokens >= task.token_budget)
    return `It has used its budget of ${task.token_budget} tokens. Give it a larger one.`;
  return whyNotWorkOn(task);
}

function whyNotAccept({ status, checks, check }: TaskRecord): string | undefined {
  if (status !== "review") return `Only a task in review can be merged, and this one is in ${status}.`;
  if (check?.verdict === "failed" || (checks.length > 0 && check?.verdict !== "passed"))
    return "Keryx has not seen its checks pass. Run them first.";
  return undefined;
}

function whyNotByMerge({ workspace, pull_request }: TaskRecord): string | undefined {
  if (pull_request?.state === "open") return "It is done when its pull request is merged.";
  if (!workspace?.commit || workspace.commit === workspace.base) return undefined;
  try {
    const { required } = readProject(workspace.repository).pull_request;
    return required ? "The project's keryx.toml requires a pull request." : undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function whyNotByPullRequest({ workspace, pull_request }: TaskRecord): string | undefined {
  if (!workspace?.commit || workspace.commit === workspace.base) return "It has no commit to push.";
  const isCurrent = pull_request?.state === "open" && workspace.pushed === workspace.commit;
  return isCurrent ? "Its pull request has all of its work." : undefined;
}

const LEFT_OUT: Record<LeftOut["cause"], string> = {
  ignored: "which git ignores",
  repository: "which is a git repository of its own",
  submodule: "which is a submodule",
};

/** What the operator should know about work that is in review. */
export function caveatOf({ workspace, checks, check, left_out = [] }: TaskRecord): string | undefined {
  const leftOut = left_out.map(({ path, cause }) => `${path}, ${LEFT_OUT[cause]}`).join("; ");
  const caveats = [
    checks.length === 0 && "Not checked: the task has no check commands.",
    checks.length > 0 && !check && "Its checks have not been run since they were changed.",
    workspace && workspace.commit === workspace.base && (leftOut ? "Nothing was committed." : "No file was changed."),
    leftOut && `Some work is not in the commit, and will not be merged: ${leftOut}.`,
  ];
  return caveats.filter(Boolean).join(" ") || undefined;
}

/** The reason that an action is not allowed now, or undefined if it is. */
export function whyNot(action: TaskAction, situation: Situation): string | undefined {
  const { status, step, dropped_at, run, kept, pull_request } = situation.task;
  if (action === "stop") return step && step !== "cleaning" ? undefined : "It is not running.";
  if (step) return BUSY[step];
  if (action === "clean") return kept ? undefined : "No worktree was kept for it.";
  if (status === "done") return "It is done. Add a new task for further work.";
  if (dropped_at) return action === "reopen" || action === "drop" ? undefined : "It was dropped. Reopen it first.";
  switch (action) {
    case "run":
      return status === "review" ? "It is in review. Ask for changes to send it back." : whyNotRun(situation);
    case "revise":
      return run ? whyNotRun(situation) : "It has not been run, so there is nothing to change. Edit it, or run it.";
    case "check":
      return status === "todo" && !run
        ? "It has not been run, so there is nothing to check."
        : whyNotWorkOn(situation.task);
    case "merge":
      return whyNotAccept(situation.task) ?? whyNotByMerge(situation.task);
    case "publish":
      return whyNotAccept(situation.task) ?? whyNotByPullRequest(situation.task);
    case "refresh":
      return pull_request ? undefined : "It has no pull request.";
    case "reopen":
      return status === "todo" ? "It is open already." : undefined;
    default:
      return undefined;
  }
}

/** What dragging a task to a column means. */
export function moveTo(column: Status, situation: Situation): Task["moves"][Status] {
  const { status, dropped_at } = situation.task;
  if (column === status && !dropped_at) return { allowed: false, reason: `It is in ${status} already.` };
  if (column === "blocked" && status !== "running")
    return { allowed: false, reason: "A task is blocked only by a failed check or a run that did not finish." };
  const done = whyNot("merge", situation) && !whyNot("publish", situation) ? "publish" : "merge";
  const action = ({ todo: "reopen", running: "run", blocked: "stop", review: "check", done } as const)[column];
  return { action, ...permission(whyNot(action, situation)) };
}

const permission = (reason: string | undefined): { allowed: boolean; reason?: string } =>
  reason ? { allowed: false, reason } : { allowed: true };

const keyed = <Key extends string, Value>(keys: Key[], valueAt: (key: Key) => Value): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<Key, Value>;

export const withPermissions = (situation: Situation): Task => ({
  ...situation.task,
  in_place: worksInPlace(situation.task),
  commit_message: commitMessageOf(situation.task).trim(),
  actions: keyed(actionSchema.options, (action) => permission(whyNot(action, situation))),
  moves: keyed(statusSchema.options, (column) => moveTo(column, situation)),
});
