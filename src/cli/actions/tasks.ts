import { resolve } from "node:path";
import { counted, visible } from "../../base/wording.ts";
import type { ApiInput } from "../../client/client.ts";
import type { Changes, LineComment, Status, Task } from "../../control/tasks/schemas.ts";
import type { SyncReport } from "../../hosts/hermes/board/schemas.ts";
import type { Action, Context } from "../context.ts";
import { oneLine } from "../render.ts";
import { taskLine, taskPage, taskTable } from "../render-tasks.ts";

/** The server limits each set-up and check command, and there may be many. */
const NO_TIMEOUT = 0;

interface Fields {
  title?: string;
  dir?: string;
  body?: string;
  criterion?: string[];
  check?: string[];
  after?: string[];
  tool?: string[];
  priority?: number;
  budget?: number;
}

type RunOptions = { retries?: number; budget?: number };

const changesOf = ({ title, dir, body, criterion, check, after, tool, priority, budget }: Fields): Changes => ({
  ...{ title, body, after, priority, folder: dir === undefined ? undefined : resolve(dir) },
  ...{ criteria: criterion, checks: check, tools: tool, token_budget: budget },
});

type Verb = "edit" | "run" | "revise" | "stop" | "check" | "merge" | "publish" | "clean" | "drop" | "reopen";

/** Does something to the task that the first argument names, and prints where that leaves it. */
async function act<Name extends Verb>(
  context: Context,
  verb: Name,
  fields?: Omit<ApiInput<`/v1/tasks/${Name}`>, "id">,
): Promise<Task> {
  const path = `/v1/tasks/${verb}` as "/v1/tasks/stop";
  const task = await (await context.operator()).call(path, { ...fields, id: context.args[0] ?? "" }, NO_TIMEOUT);
  await context.print(task, taskLine);
  return task;
}

export const add: Action<Fields> = async (context) => {
  const { args, options, print } = context;
  const fields = { ...changesOf(options), title: args[0] ?? "", folder: resolve(options.dir ?? ".") };
  await print(await (await context.operator()).call("/v1/tasks/add", fields), (task) => {
    const caveat =
      task.checks.length === 0 ? "It has no --check, so Keryx cannot tell whether the work is right.\n" : "";
    return `${taskLine(task)}\n${caveat}Start it with \`keryx task run ${task.id}\`.`;
  });
};

export const accept: Action = async (context) => {
  const { tasks } = await (await context.operator()).call("/v1/proposals/accept", { id: context.args[0] ?? "" });
  await context.print(tasks, taskTable);
};

export const list: Action<{ status?: Status; dropped?: boolean; limit?: number; before?: string }> = async (
  context,
) => {
  const { status, dropped, limit, before } = context.options;
  const { tasks, next } = await (await context.operator()).call("/v1/tasks/list", { status, dropped, limit, before });
  await context.print(tasks, () => (tasks.length > 0 ? taskTable(tasks) : "No tasks. `keryx task add` makes one."));
  if (next) process.stderr.write(`There are more: add --before ${next}\n`);
};

export const show: Action = async (context) => {
  const [client, id] = [await context.operator(), context.args[0] ?? ""];
  const task = await client.call("/v1/tasks/get", { id });
  const { state } = task.pull_request ?? {};
  // The server may be half-way through completing a task whose pull request was merged.
  const mayBeStale = state === "merged" || (state === "open" && task.actions.refresh.allowed);
  await context.print(mayBeStale ? await client.call("/v1/tasks/refresh", { id }, NO_TIMEOUT) : task, taskPage);
};

export const diff: Action = async (context) => {
  const found = await (await context.operator()).call("/v1/tasks/diff", { id: context.args[0] ?? "" });
  const patch = found.patch.replace(/\n$/, "");
  await context.print(found, () => (process.stdout.isTTY ? visible(patch) || "No file was changed." : patch));
  if (found.truncated) process.stderr.write(`This is cut short. See \`git diff ${found.base} ${found.commit}\`.\n`);
};

export const edit: Action<Fields> = async (context) => void (await act(context, "edit", changesOf(context.options)));

export const run: Action<RunOptions> = async (context) => {
  const { retries, budget } = context.options;
  await act(context, "run", { retries, token_budget: budget });
};

export const revise: Action<RunOptions & { comment?: LineComment[] }> = async (context) => {
  const { retries, budget, comment: comments } = context.options;
  await act(context, "revise", { message: context.args.slice(1).join(" "), comments, retries, token_budget: budget });
};

export const check: Action = async (context) => {
  if ((await act(context, "check")).status === "blocked") process.exitCode = 1;
};

export const drop: Action<{ discard?: boolean }> = async (context) =>
  void (await act(context, "drop", { discard: context.options.discard }));

export const merge: Action<{ message?: string }> = async (context) =>
  void (await act(context, "merge", { message: context.options.message }));

export const publish: Action<{ message?: string }> = async (context) =>
  void (await act(context, "publish", { message: context.options.message }));

export const stop: Action = async (context) => void (await act(context, "stop"));
export const clean: Action = async (context) => void (await act(context, "clean"));
export const reopen: Action = async (context) => void (await act(context, "reopen"));

/** A first sync may start the dashboard, and makes one call for each task. */
const SYNC_TIMEOUT_MS = 600_000;

function describeSync({ created, imported, pushed, pulled, conflicts, refused }: SyncReport): string {
  const lines = [
    created > 0 && `Made ${counted(created, "card")}.`,
    pushed > 0 && `Changed ${counted(pushed, "card")}.`,
    imported > 0 && `Added ${counted(imported, "task")}.`,
    pulled > 0 && `Changed ${counted(pulled, "task")}.`,
    ...conflicts.map(({ task, field, discarded }) => `${task}: kept its ${field}, over the board's: ${discarded}`),
    ...refused.map(({ task, reason }) => `${task}: Hermes refused a change, which will be tried again: ${reason}`),
  ];
  return lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n") || "Nothing to change.";
}

export const sync: Action = async ({ operator, print }) =>
  print(await (await operator()).call("/v1/board/sync", {}, SYNC_TIMEOUT_MS), describeSync);
