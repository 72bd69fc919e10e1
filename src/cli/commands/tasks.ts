import { type Command, InvalidArgumentError, Option } from "commander";
import type { LineComment } from "../../control/tasks/schemas.ts";
import { wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const tasks = () => import("../actions/tasks.ts");
const plans = () => import("../actions/plans.ts");

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function lineComment(value: string, earlier: LineComment[] = []): LineComment[] {
  const [, path, line, text] = /^(.+?):(\d+):(.+)$/s.exec(value) ?? [];
  if (!path || !text) throw new InvalidArgumentError('Write it like "src/shop.ts:12: Rename this".');
  return [...earlier, { path, line: Number(line), side: "new", text }];
}

const withMessage = (command: Command): Command => command.option("-m, --message <text>", "a new commit message");

const withBudget = (command: Command): Command =>
  command.option("--budget <tokens>", "the most that all of its runs may use together", wholeNumber);

const withFields = (command: Command): Command =>
  withBudget(command)
    .option("--body <text>", "what to do, in full")
    .option("--criterion <text>", "what must be true when it is done; may be repeated", repeated)
    .option("--check <command>", "a shell command that must exit 0; may be repeated", repeated)
    .option("--after <task>", "a task that must be done first; may be repeated", repeated)
    .option("--tool <name>", "narrow the executor to these tools; may be repeated", repeated)
    .option("--priority <number>", "of the tasks that wait their turn, the highest starts first", wholeNumber);

const withRunOptions = (command: Command): Command =>
  withBudget(command).option("--retries <count>", "how often a failed check goes back to the agent", wholeNumber);

function addTaskCommand(task: Command): void {
  const on = (name: string, description: string): Command => task.command(`${name} <id>`).description(description);
  withFields(task.command("add <title>").description("add a task"))
    .option("--dir <folder>", "the project (default: the current folder)")
    .action(lazy(tasks, "add"));
  task
    .command("accept <proposal>")
    .description("add the tasks that the manager proposed")
    .action(lazy(tasks, "accept"));
  task
    .command("list")
    .description("list tasks, newest first")
    .addOption(new Option("--status <status>", "only these").choices(["todo", "running", "blocked", "review", "done"]))
    .option("--dropped", "list the dropped tasks")
    .option("--limit <count>", "how many (default: 50)", wholeNumber)
    .option("--before <id>", "start after this task in the list")
    .action(lazy(tasks, "list"));
  on("show", "show a task and its checks").action(lazy(tasks, "show"));
  withFields(on("edit", "replace the given fields of a task"))
    .option("--title <text>", "its title")
    .option("--dir <folder>", "the project")
    .action(lazy(tasks, "edit"));
  withRunOptions(on("run", "hand a task to Hermes, and return once it has started")).action(lazy(tasks, "run"));
  on("stop", "stop a task, and keep its work").action(lazy(tasks, "stop"));
  on("diff", "show what a task has changed").action(lazy(tasks, "diff"));
  withRunOptions(on("revise", "ask the agent for changes").argument("[message...]"))
    .option("--comment <path:line:text>", "a comment on a line of the new code; may be repeated", lineComment)
    .action(lazy(tasks, "revise"));
  on("check", "commit a task's files as they stand, and run its checks").action(lazy(tasks, "check"));
  withMessage(on("merge", "merge a task's checked commit")).action(lazy(tasks, "merge"));
  withMessage(on("publish", "push a task's checked commit, and open a pull request with gh or glab"))
    .alias("pr")
    .action(lazy(tasks, "publish"));
  on("clean", "delete the worktree that a merge or drop kept, with its unsaved work").action(lazy(tasks, "clean"));
  on("drop", "give a task up, and keep its work")
    .option("--discard", "delete its work too, saved or not")
    .action(lazy(tasks, "drop"));
  on("reopen", "put a dropped, blocked or reviewed task back in todo").action(lazy(tasks, "reopen"));
}

function addPlanCommand(plan: Command): void {
  plan.option("--dir <folder>", "the project (default: the current folder)");
  const action = (name: string, alias: string, description: string, isDefault = false): Command =>
    plan.command(name, { isDefault }).description(description).alias(alias);
  const horizon = new Option("--horizon <nodes>", "the most nodes in a proposal, up to 5").argParser(wholeNumber);
  action("start", "prepare", "start a plan, and print the planning context")
    .argument("[goal...]", "by default, what PROJECT_SPEC.md says")
    .addOption(horizon)
    .action(lazy(plans, "start"));
  action("apply", "commit", "add the nodes of a proposal")
    .argument("<file>", "the proposal as JSON; - reads standard input")
    .addOption(horizon)
    .action(lazy(plans, "apply"));
  action("advance", "step", "verify the running node, add a repair, or start the next node")
    .option("-y, --yes", "run the node's commands without asking")
    .action(lazy(plans, "advance"));
  action("guide", "status", "show where the plan stands", true).action(lazy(plans, "guide"));
  plan.command("tool", { hidden: true }).action(lazy(plans, "answerTool"));
}

export function addTaskCommands(program: Command): void {
  addTaskCommand(program.command("task").description("hand work to Hermes, and merge it once it is checked"));
  const board = program.command("board").description("work with Hermes's kanban board");
  board.command("sync").description("sync the tasks with Hermes's kanban board, both ways").action(lazy(tasks, "sync"));
  addPlanCommand(program.command("plan").description("work through a long job a few verified steps at a time"));
}
