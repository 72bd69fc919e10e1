import { counted, numeral, visible } from "../base/wording.ts";
import type { CheckResult, Task, TaskAction } from "../control/tasks/schemas.ts";
import { oneLine, shortPath, table } from "./render.ts";

function noteOn({ status, step, check, refusal, request, pull_request }: Task): string | undefined {
  if (step) return step;
  if (request) return "changes pending";
  if (refusal?.conflicts) return "conflicts";
  if (pull_request) return `pull request ${pull_request.state}`;
  if ((status !== "review" && status !== "done") || check?.verdict === "passed") return undefined;
  return check?.verdict === "failed" ? "checks failed" : "not checked";
}

function standingOf(task: Task): string {
  if (task.dropped_at) return "dropped";
  const note = noteOn(task);
  return note ? `${task.status} (${note})` : task.status;
}

export const taskTable = (tasks: Task[]): string =>
  table(
    tasks.map((task) => [task.id, standingOf(task), task.title]),
    ["ID", "STATUS", "TITLE"],
  );

/** One line on where a task stands, then whatever else the operator should know. */
export function taskLine(task: Task): string {
  const { id, title, reason, refusal, request, pull_request, kept } = task;
  const notes = [
    ...[reason, refusal?.reason, request && `Its next run will be asked for these changes: ${request}`],
    ...[pull_request?.url, pull_request?.fault, kept && `\`keryx task clean ${id}\` deletes it.`],
  ];
  return [
    `${id}  ${standingOf(task)}  ${oneLine(title)}`,
    ...notes.flatMap((note) => (note ? visible(note) : [])),
  ].join("\n");
}

const NEXT_STEPS: TaskAction[] = ["merge", "publish", "run", "revise", "check", "stop"];

export function taskPage(task: Task): string {
  const { id, folder, workspace, check, card, merged, actions } = task;
  const outcomeOf = (result: CheckResult | undefined): string =>
    result ? (result.passed ? "  [passed]" : "  [failed]") : "";
  const setup = check?.results.find((result) => result.setup);
  const rows = [
    ["Project", folder && shortPath(folder)],
    ["Branch", workspace && task.status !== "done" && `${workspace.branch}, for ${workspace.target}`],
    ["Worktree", workspace && task.status !== "done" && !task.dropped_at && shortPath(workspace.path)],
    ["Commit", workspace?.commit],
    ["Merged as", merged],
    ["After", task.after.join(", ")],
    ...task.criteria.map((criterion) => ["Criterion", criterion]),
    ["Set-up", setup && setup.command + outcomeOf(setup)],
    ...task.checks.map((command, place) => ["Check", command + outcomeOf(check?.results[place + (setup ? 1 : 0)])]),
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
