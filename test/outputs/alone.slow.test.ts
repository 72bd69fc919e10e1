// The output half in Hermes's command line, where it needs no memory provider.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { NOTE_CHARS } from "../../src/hosts/hermes/resume/resume-note.ts";
import { type HermesSettings, scratchHermes } from "../support/hermes.ts";
import { addKeryx } from "../support/hermes-keryx.ts";
import { startPython } from "../support/hermes-python.ts";
import { type ModelRequest, viaSearch } from "../support/scripted-model.ts";
import { WORDS_ONLY } from "../support/server.ts";
import { failingCommand, fileIn, RAISED, sourceCode, terminal } from "./in-hermes.ts";
import { FAILURE, failingRun, handleIn, passingLine } from "./runs.ts";

async function withOutputsOnly(settings: HermesSettings = {}) {
  const hermes = await scratchHermes({ ...RAISED, ...settings });
  const keryx = await addKeryx(hermes, WORDS_ONLY);
  hermes.configure({ "memory.provider": "" });
  await (await keryx.client()).call("/v1/outputs/check", {});
  return { hermes, keryx };
}

const notesIn = (request: ModelRequest) => request.text.match(/\[Keryx resume note.*?(?=\n\n)/gs) ?? [];

test.each([
  ["keeps its id", true],
  ["gets a new id, and Keryx is its memory too", false],
])("each compaction in the middle of a turn brings one note, when the conversation %s", async (_, inPlace) => {
  const small = { "model.context_length": 64_000, "compression.protect_last_n": 4, "compression.in_place": inPlace };
  const { hermes } = await withOutputsOnly(small);
  if (!inPlace) hermes.configure({ "memory.provider": "keryx" });
  const todos = [
    { id: "1", content: "Reproduce it", status: "completed" },
    { id: "2", content: "Round half to even", status: "pending" },
  ];
  const flaky = `test -f ${hermes.userHome}/fix.py || exit 3`;
  const bulk = (from: number) =>
    Array.from({ length: 8 }, (_, n) =>
      terminal(`cat ${fileIn(hermes, `${from + n}.ts`, sourceCode(26_000 + 40 * (from + n)))}`),
    );
  hermes.model.script(
    terminal(failingCommand(hermes, 400_000)),
    terminal(flaky),
    (request) =>
      request.tools.some(({ name }) => name === "todo")
        ? { tool: "todo", args: { todos } }
        : viaSearch("todo_list", { todos })(request),
    { tool: "write_file", args: { path: "fix.py", content: "x = 1\n" } },
    terminal(flaky),
    ...bulk(0),
    { tool: "write_file", args: { path: "later.py", content: "x = 2\n" } },
    ...bulk(8),
    (request) => ({ tool: "ctx_search", args: { handle: handleIn(notesIn(request)[0]!), query: "test_case_3071" } }),
    "Done.",
  );
  const { requests, last, session } = await hermes.chat("Fix the refund rounding.");

  for (const request of requests)
    expect(notesIn(request).length).toBe(request.count("[CONTEXT COMPACTION") > 0 ? 1 : 0);
  const notes = [...new Set(requests.flatMap(notesIn))];
  expect(hermes.model.sideRequests.length).toBeGreaterThan(1);
  expect(notes.length).toBe(2);
  expect(notes[0]!.length).toBeLessThanOrEqual(NOTE_CHARS);
  expect(notes[0]).toContain('request: "Fix the refund rounding."');
  expect(notes[0]).not.toContain("Latest request");
  expect(notes[0]).toContain('Open to-dos: "Round half to even"\n');
  expect(notes[0]).toContain('Files changed: "fix.py"\n');
  expect(notes[0]).toMatch(new RegExp(`exited with 1: ".*${FAILURE}"\n`));
  expect(notes[0]).not.toContain("exited with 3");
  expect(notes[1]).toContain('Files changed: "later.py"; "fix.py"\n');
  expect(last.toolResult).toContain(passingLine(3071));

  // Another process sends the same bytes, so the provider's prompt cache holds.
  if (inPlace) expect(notesIn((await hermes.chat("Thanks!", { resume: session })).last)).toEqual([notes[1]]);
});

test("installed from a repository, it names the step that is left, and cuts as Hermes did", async () => {
  const hermes = await scratchHermes(RAISED);
  const repository = join(hermes.userHome, "repository");
  cpSync(packageFile("plugin"), join(repository, "plugin"), { recursive: true });
  const git = execa({ cwd: repository, env: hermes.env, extendEnv: false });
  await git`git init -q`;
  await git`git add .`;
  await git`git -c user.name=Test -c user.email=test@example.test commit -qm plugin`;
  const { stdout } = await hermes.run("plugins", "install", `file://${repository}#plugin/keryx`, "--enable");
  expect(stdout).toContain("keryx setup");

  hermes.model.script(terminal(failingCommand(hermes, 400_000)), "Done.");
  const { first, last } = await hermes.chat("Run the tests.");
  expect(first.tools.map(({ name }) => name)).not.toContain("ctx_search");
  expect(JSON.parse(last.toolResult).output).toMatch(/^.{19000,20000}\[OUTPUT TRUNCATED.{29000,30100}$/s);
});

test("through Hermes's own dispatch: other request formats, MCP results, missing tools and local commands", async () => {
  const { hermes } = await withOutputsOnly();
  const python = startPython(hermes);
  await python`
    import json
    from hermes_cli import plugins
    from hermes_cli.middleware import run_llm_execution_middleware
    from model_tools import handle_function_call
    plugins.discover_plugins()
    def send(session, **request):
        return run_llm_execution_middleware(request, lambda sent: sent, session_id=session)
    def transformed(tool, result):
        ids = dict(session_id="full", tool_call_id="1")
        return plugins.invoke_hook("transform_tool_result", tool_name=tool, args={}, result=json.dumps(result), **ids)
    send("full", tools=[{"name": "mcp__ctx_search"}, {"name": "mcp__ctx_read"}])
    send("bare", toolConfig={"tools": [{"toolSpec": {"name": "terminal"}}]})
  `;
  const call = (session: string, tool: string, args: object) =>
    python`handle_function_call(${tool}, ${args}, task_id="t", session_id=${session}, tool_call_id="1")`;

  const command = failingCommand(hermes, 400_000);
  const view = await call("full", "terminal", { command });
  expect(view).toContain(FAILURE);
  expect(await call("bare", "terminal", { command })).toContain("[OUTPUT TRUNCATED");
  expect(await call("full", "ctx_index", { path: fileIn(hermes, "a.md", "a") })).toContain("no file tools");

  const data = { rows: Array.from({ length: 900 }, (_, id) => ({ id, name: `row ${id}` })) };
  const [twice] =
    await python`transformed("mcp__db__query", ${{ result: JSON.stringify(data), structuredContent: data }})`;
  expect(Object.keys(JSON.parse(twice))).toEqual(["result"]);
  expect(await call("full", "ctx_read", { handle: handleIn(twice), path: "rows[700].name" })).toContain("row 700");
  const [apart] = await python`transformed("mcp__db__query", ${{ result: "900 rows", structuredContent: data }})`;
  const path = "structuredContent.rows[700].name";
  expect(await call("full", "ctx_read", { handle: handleIn(apart), path })).toContain("row 700");
  for (const tool of ["mcp__keryx__ctx_read", "skill_view", "browser_snapshot"])
    expect(await python`transformed(${tool}, ${{ result: failingRun(20_000) }})`).toEqual([]);

  const summary = "[CONTEXT COMPACTION] So far.\n\n--- END OF CONTEXT SUMMARY ---";
  const tools = [{ name: "ctx_search" }, { name: "ctx_read" }];
  const input = [
    { role: "user", content: [{ type: "input_text", text: summary }] },
    { role: "user", content: [{ type: "tool_result", content: summary }] },
  ];
  const sent = await python`send("full", tools=${tools}, input=${input})`;
  expect(sent.input[0].content[0].text).toMatch(new RegExp(`So far.*resume note.*${handleIn(view)}.*--- END`, "s"));
  expect(sent.input[1]).toEqual(input[1]);

  const search = () => python`plugins.get_plugin_command_handler("ctx-search")("test_case_3071")`;
  expect(await search()).toContain("not shown here");
  await python`import tui_gateway.server`;
  expect(await search()).toContain(passingLine(3071));
});
