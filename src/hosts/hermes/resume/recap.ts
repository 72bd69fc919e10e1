// What a conversation had come to when it was last compacted, from Hermes's database, which keeps the older messages.
import { z } from "zod";
import { jsonAs } from "../../../base/json.ts";
import type { Caller } from "../../../outputs/schemas.ts";
import type { StateDb } from "../history/state-db.ts";
import { holdsSummary, userWords } from "../notices.ts";
import { ancestryOf, consultHermes } from "./family.ts";

export interface Failure {
  command: string;
  exitCode: number;
  output: string;
}

/** Each list is oldest first. */
export interface Recap {
  /** Epoch milliseconds. */
  compactedAt: number;
  requests: string[];
  todos: string[];
  changedFiles: string[];
  /** Commands whose last run failed. */
  failures: Failure[];
}

interface Call {
  tool: string;
  args: unknown;
  result: unknown;
}

/** The messages that a compaction keeps are stored again, microseconds after its summary. */
const SAME_WRITE_MS = 10;

/** A result of another shape, such as a refusal, adds nothing to the recap. */
const readAs = <Schema extends z.ZodType>(schema: Schema, json: unknown): z.output<Schema> | undefined =>
  jsonAs(schema, String(json));

const toolCallsSchema = z.array(
  z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) }),
);
const todosSchema = z.object({ todos: z.array(z.object({ content: z.string(), status: z.string() })) });
const editSchema = z.object({ path: z.string().nullish(), patch: z.string().nullish() });
const editedSchema = z.object({ error: z.literal(["", null]).optional() });
const commandSchema = z.object({ command: z.string() });
const ranSchema = z.object({ output: z.string(), exit_code: z.int(), exit_code_meaning: z.string().optional() });

/** Each call once, with its first result: a compaction stores some again, with a stub for the result. */
function callsIn(history: StateDb, sessions: string[], untilMs: number): Call[] {
  const query = `SELECT tool_calls, tool_call_id, content FROM messages
    WHERE session_id = ? AND (active OR compacted) AND timestamp <= ${untilMs / 1000}
      AND (tool_calls IS NOT NULL OR tool_name IN ('terminal', 'todo', 'todo_list', 'tool_call', 'write_file', 'patch')) ORDER BY id`;
  const calls = new Map<unknown, Call>();
  for (const row of sessions.flatMap((session) => history.all(query, session))) {
    for (const { id, function: called } of (row.tool_calls && readAs(toolCallsSchema, row.tool_calls)) || []) {
      if (!calls.has(id)) calls.set(id, { tool: called.name, args: called.arguments, result: undefined });
    }
    const answered = calls.get(row.tool_call_id);
    // Hermes may add a hint after the result, which is one line of JSON.
    if (answered) answered.result ??= String(row.content).split("\n", 1)[0];
  }
  return [...calls.values()];
}

/** Each item once, in the place where it came last. */
const latestOf = (items: string[]): string[] => [...new Set(items.toReversed())].reverse();

/** Later releases have renamed the tool, and reach it through tool search. */
const TODO_TOOLS = ["todo", "todo_list", "tool_call"];

function openTodos(calls: Call[]): string[] {
  const lists = calls.flatMap(({ tool, result }) => (TODO_TOOLS.includes(tool) && readAs(todosSchema, result)) || []);
  const todos = lists.at(-1)?.todos ?? [];
  return todos.filter(({ status }) => ["pending", "in_progress"].includes(status)).map(({ content }) => content);
}

function filesChangedBy({ tool, args, result }: Call): string[] {
  if (!["write_file", "patch"].includes(tool) || !readAs(editedSchema, result)) return [];
  const { path, patch } = readAs(editSchema, args) ?? {};
  const patched = [...(patch ?? "").matchAll(/^\*\*\* ?(?:Add|Update|Delete|Move) File: *(.+)$/gm)];
  return patched.length > 0 ? patched.map(([, file = ""]) => file.trim()) : path ? [path] : [];
}

function unresolvedFailures(calls: Call[]): Failure[] {
  const failures = new Map<string, Failure>();
  for (const { args, result } of calls.filter(({ tool }) => tool === "terminal")) {
    const command = readAs(commandSchema, args)?.command.trim();
    const ran = readAs(ranSchema, result);
    if (!command || !ran) continue;
    failures.delete(command);
    // Hermes explains the codes that are no failure, such as that of a grep with no match.
    if (ran.exit_code !== 0 && !ran.exit_code_meaning)
      failures.set(command, { command, exitCode: ran.exit_code, output: ran.output });
  }
  return [...failures.values()];
}

function recapIn(history: StateDb, conversation: string): Recap {
  const ancestry = ancestryOf(history, conversation);
  // A subagent's story begins with its task, not with the conversation that started it.
  const isSubagent = ancestry[0]?.source === "subagent";
  const sessions = ancestry
    .filter(({ source }) => !isSubagent || source === "subagent")
    .map(({ id }) => id)
    .reverse();
  const rows = sessions.flatMap((session) => history.rows(session)).filter(({ state }) => state !== "undone");
  const compactedAt = (rows.findLast(({ text }) => holdsSummary(text))?.at ?? Date.now()) + SAME_WRITE_MS;
  const asked = rows.filter(({ role, at }) => role === "user" && at <= compactedAt);
  const [opening, ...later] = asked.map(({ text }) => userWords(text)).filter(Boolean);
  const calls = callsIn(history, sessions, compactedAt);
  return {
    compactedAt,
    requests: opening ? [opening, ...latestOf(later).filter((request) => request !== opening)] : [],
    todos: openTodos(calls),
    changedFiles: latestOf(calls.flatMap(filesChangedBy)),
    failures: unresolvedFailures(calls),
  };
}

/** The same until the next compaction, whatever is said meanwhile, which keeps the provider's prompt cache warm. */
export const recapOf = ({ conversation, hermes_home }: Caller): Recap =>
  consultHermes(hermes_home, (history) => recapIn(history, conversation)) ?? {
    compactedAt: Date.now(),
    requests: [],
    todos: [],
    changedFiles: [],
    failures: [],
  };
