import { counted, numeral } from "../base/wording.ts";
import type { Task, TaskAction } from "../control/tasks/schemas.ts";
import { oneLine, shortPath, table } from "./render.ts";
import { visible } from "./visible.ts";

function standingOf({ status, step, dropped_at, check }: Task): string {
  if (dropped_at) return "dropped";
  const isUnproved = (status === "review" || status === "done") && check?.verdict !== "passed";
  const note = step ?? (isUnproved && (check?.verdict === "failed" ? "checks failed" : "not checked"));
  return note ? `${status} (${note})` : status;
}

export const taskTable = (tasks: Task[]): string =>
  table(
    tasks.map((task) => [task.id, standingOf(task), task.title]),
    ["ID", "STATUS", "TITLE"],
  );

/** One line on where a task stands, then the reason if it has one. */
export const taskLine = (task: Task): string =>
  [`${task.id}  ${standingOf(task)}  ${oneLine(task.title)}`, visible(task.reason ?? "")].join("\n").trim();

const NEXT_STEPS: TaskAction[] = ["merge", "run", "revise", "check", "stop"];

export function taskPage(task: Task): string {
  const { id, folder, workspace, check, card, merged, actions } = task;
  const outcomeOf = (command: string): string => {
    const result = check?.results.find((each) => each.command === command);
    return result ? (result.passed ? "  [passed]" : "  [failed]") : "";
  };
  const rows = [
    ["Project", folder && shortPath(folder)],
    ["Branch", workspace && task.status !== "done" && `${workspace.branch}, for ${workspace.target}`],
    ["Worktree", workspace && task.status !== "done" && !task.dropped_at && shortPath(workspace.path)],
    ["Commit", workspace?.commit],
    ["Merged as", merged],
    ["After", task.after.join(", ")],
    ...task.criteria.map((criterion) => ["Criterion", criterion]),
    ...task.checks.map((command) => ["Check", command + outcomeOf(command)]),
    ["Tools", task.tools?.join(", ")],
    ["Budget", `${counted(task.tokens, "token")} used of ${numeral(task.token_budget)}`],
    ["Run", task.run],
    ["Card", card && `${card.id}, ${card.status}`],
  ].filter((row): row is string[] => Boolean(row[1]));
  const next = NEXT_STEPS.filter((action) => actions[action].allowed);
  return [
    taskLine(task),
    visible(task.body),
    table(rows),
    next.length > 0 && `Next: keryx task ${next.join("|")} ${id}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
