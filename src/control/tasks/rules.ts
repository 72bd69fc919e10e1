import { actionSchema, type Status, statusSchema, type Task, type TaskAction, type TaskRecord } from "./schemas.ts";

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
  cleaning: "Its worktree is being removed.",
};

function whyNotWorkOn({ id, folder, card }: TaskRecord): string | undefined {
  if (card?.status === "running") return `A Hermes worker is running its card, ${card.id}.`;
  return folder ? undefined : `It has no project folder. Give it one with \`keryx task edit ${id} --dir FOLDER\`.`;
}

function whyNotRun({ task, awaited }: Situation): string | undefined {
  const names = awaited.map(({ id, dropped_at }) => (dropped_at ? `${id} (dropped)` : id));
  if (names.length > 0) return `It needs ${names.join(", ")} to be done first.`;
  if (task.tokens >= task.token_budget)
    return `It has used its budget of ${task.token_budget} tokens. Give it a larger one, as with --budget.`;
  return whyNotWorkOn(task);
}

function whyNotMerge({ id, status, checks, check }: TaskRecord): string | undefined {
  if (status !== "review") return `Only a task in review can be merged, and this one is in ${status}.`;
  if (check?.verdict === "failed" || (checks.length > 0 && check?.verdict !== "passed"))
    return `Keryx has not seen its checks pass. \`keryx task check ${id}\` runs them.`;
  return undefined;
}

/** The reason that an action is not allowed now, or undefined if it is. */
export function whyNot(action: TaskAction, situation: Situation): string | undefined {
  const { status, step, dropped_at, run } = situation.task;
  if (action === "stop") return step && step !== "cleaning" ? undefined : "It is not running.";
  if (step) return BUSY[step];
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
      return whyNotMerge(situation.task);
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
  const action = ({ todo: "reopen", running: "run", blocked: "stop", review: "check", done: "merge" } as const)[column];
  return { action, ...permission(whyNot(action, situation)) };
}

const permission = (reason: string | undefined): { allowed: boolean; reason?: string } =>
  reason ? { allowed: false, reason } : { allowed: true };

const keyed = <Key extends string, Value>(keys: Key[], valueAt: (key: Key) => Value): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<Key, Value>;

export const withPermissions = (situation: Situation): Task => ({
  ...situation.task,
  actions: keyed(actionSchema.options, (action) => permission(whyNot(action, situation))),
  moves: keyed(statusSchema.options, (column) => moveTo(column, situation)),
});
