import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { connect } from "../../src/client/connect.ts";
import { DIALECTS } from "../../src/hosts/dialects.ts";
import { linkPath } from "../../src/hosts/hooks/link.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { keryx, scratchHome } from "../support/server.ts";

function scratchAgent() {
  const [home, folder] = [scratchHome(), scratchFolder()];
  writeFileSync(linkPath(folder), JSON.stringify({ agent: "claude-code", dataFolder: home.root, memory: true }));
  const run = (input: string, env = {}) =>
    execa(process.execPath, [packageFile("dist/cli/hook.cjs"), folder], {
      input,
      env: { HOME: folder, KERYX_HOOK_SECONDS: "50", ...env },
      extendEnv: false,
    });
  const hook = async (hook_event_name: string, fields: object, env = {}) =>
    (await run(JSON.stringify({ hook_event_name, session_id: "s", cwd: folder, ...fields }), env)).stdout;
  async function texts() {
    const client = await connect(home);
    await client.call("/v1/flush", {});
    return (await client.call("/v1/list", { kinds: ["message"] })).results.map(({ text }) => text).reverse();
  }
  return { home, folder, run, hook, texts };
}

test("only the user's words and the replies to them are stored, and nothing of a turn that began in a pause", async () => {
  const { home, hook, texts } = scratchAgent();
  const say = (prompt_id: string, prompt: string, more = {}, env = {}) =>
    hook("UserPromptSubmit", { prompt_id, prompt, ...more }, env);
  const reply = (prompt_id: string, last_assistant_message: string) =>
    hook("Stop", { prompt_id, last_assistant_message });
  await say("1", "Interrupted before any reply");
  await say("2", "<ide_opened_file>a.ts</ide_opened_file>\nFix it");
  await say("2", "and test it");
  await reply("2", "Both done");
  await say("3", "<task-notification>\n<result>I prefer tabs</result>\n</task-notification>");
  await reply("3", "A task ended");
  await say("4", "From a subagent", { agent_id: "a" });
  await say("5", "From Hermes", {}, { HERMES_SESSION_ID: "h" });
  await say("6", "Switched off", {}, { KERYX_HOOKS: "off" });
  await keryx(home, "pause");
  await say("7", "Private");
  const large = { tool_input: {}, tool_response: { stdout: "Private line\n".repeat(2000) } };
  expect(await hook("PostToolUse", large)).toBe("");
  await keryx(home, "resume");
  await reply("7", "Private too");
  expect(await texts()).toEqual(["Interrupted before any reply", "Fix it", "and test it", "Both done"]);
  expect(filesHolding(home.root, "Private")).toEqual([]);
});

test("a turn of several tool calls leaves a case", async () => {
  const { home, folder, hook } = scratchAgent();
  const transcript_path = join(folder, "transcript.jsonl");
  const line = (type: string, block: object, promptId?: string) =>
    JSON.stringify({
      type,
      sessionId: "s",
      timestamp: "2026-01-01T00:00:00Z",
      promptId,
      message: { content: [block] },
    });
  const call = (command: string, turn: string, error?: string) => [
    line("assistant", { type: "tool_use", id: command, name: "Bash", input: { command } }),
    line("user", { type: "tool_result", tool_use_id: command, is_error: Boolean(error), content: error }, turn),
  ];
  const calls = [
    call("earlier", "0"),
    call("make", "1", "Exit code 2\ncc: not found"),
    ...["apt update", "apt install gcc", "make clean", "make all"].map((command) => call(command, "1")),
  ];
  writeFileSync(transcript_path, `${calls.flat().join("\n")}\n{"torn`);
  await hook("UserPromptSubmit", { prompt_id: "1", prompt: "Build the firmware" });
  await hook("Stop", { prompt_id: "1", last_assistant_message: "It builds.", transcript_path });
  const client = await connect(home);
  await client.call("/v1/flush", {});
  const [found] = (await client.call("/v1/list", { kinds: ["case"] })).results;
  expect(found?.text).toMatch(/^Build the firmware.*make → cc: not found.*apt install gcc.*It builds/s);
  expect(found?.text).not.toContain("earlier");
});

test("Codex's commands are the calls of their turn", () => {
  const item = {
    type: "CommandExecution",
    command: ["/bin/bash", "-lc", "make"],
    exit_code: 2,
    aggregated_output: "no cc",
  };
  const lines = ["1", "2"].map((turn_id) => ({
    type: "event_msg",
    payload: { type: "item_completed", turn_id, item },
  }));
  expect(DIALECTS.codex.callsIn(lines, "2")).toEqual([
    { tool: "shell", args: { command: "make" }, exit_code: 2, output: "no cc" },
  ]);
});

test("a conversation is sent a record once between compactions, even if an earlier prompt of the turn lost its block", async () => {
  const { home, hook } = scratchAgent();
  const client = await connect(home);
  const messages = [{ id: "1", role: "assistant", text: "The boathouse key is under the green anchor." } as const];
  await client.call("/v1/messages", { conversation: "earlier", messages });
  const happening = { kind: "prompt", turn: "1", text: "Hello", recall_lost: true } as const;
  await client.call("/v1/hooks/event", { agent: "claude-code", session: "s", at: Date.now() - 1, happening });
  const prompt = "Where is the boathouse key?";
  expect(await hook("UserPromptSubmit", { prompt_id: "1", prompt })).toContain("green anchor");
  expect(await hook("UserPromptSubmit", { prompt_id: "2", prompt })).toBe("");
  await hook("SessionStart", { source: "compact" });
  expect(await hook("UserPromptSubmit", { prompt_id: "3", prompt })).toContain("green anchor");
});

test("a frozen server is given up on, and the prompt waits in the spool, masked", async () => {
  const { home, hook } = scratchAgent();
  const frozen = createServer(() => {}).listen(0, "127.0.0.1");
  onTestFinished(() => frozen.close().closeAllConnections());
  await once(frozen, "listening");
  const url = `http://127.0.0.1:${(frozen.address() as AddressInfo).port}`;
  writeFileSync(home.address, JSON.stringify({ url, token: "t", home: home.root }));
  const prompt = `Use ghp_${"aB3d".repeat(9)}`;
  expect(await hook("UserPromptSubmit", { prompt_id: "1", prompt }, { KERYX_HOOK_SECONDS: "0.1" })).toBe("");
  expect(filesHolding(home.spool, "Use [masked]")).toHaveLength(1);
  await hook("SessionStart", { source: "compact" }, { KERYX_HOOK_SECONDS: "0.1" });
  expect(filesHolding(home.spool, '"compacted"')).toHaveLength(1);
});

test.each(["", "not json", "null", '{"hook_event_name":"PostToolUse"}'])(
  "the input %j fails no turn",
  async (input) => {
    expect(await scratchAgent().run(input)).toMatchObject({ exitCode: 0, stdout: "" });
  },
);

test.each([
  ["claude-code", "Why does <system-reminder> show up?", "Why does <system-reminder> show up?"],
  ["claude-code", "<command-name>/model</command-name>\n   <command-args></command-args>", ""],
  ["claude-code", "[Request interrupted by user for tool use]", ""],
  ["claude-code", "<bash-stdout>ok</bash-stdout><bash-stderr>I prefer tabs</bash-stderr>", ""],
  ["claude-code", "<ide_opened_file>a</ide_opened_file> <ide_selection>b</ide_selection>Fix it", "Fix it"],
  ["claude-code", "<task-notification>\ndone\n</task-notification>\nRead the output file: /tmp/a", ""],
  ["claude-code", '<channel source="telegram" user="bo">I am vegan</channel>', ""],
  ["claude-code", "<channel>\n<title>News</title>\n</channel>", "<channel>\n<title>News</title>\n</channel>"],
  ["codex", "<skill> is a tag\nthat I left open", "<skill> is a tag\nthat I left open"],
  ["codex", "# Context from my IDE setup:\n\n## Open tabs:\n- a.ts\n\n## My request for Codex:\nFix it\n", "Fix it"],
] as const)("the user's words in a prompt to %s: %j", (agent, prompt, words) => {
  expect(DIALECTS[agent].wordsIn(prompt)).toBe(words);
});

test("an import reads older transcripts, passes over subagents, and names a torn line", async () => {
  const { home, folder, texts } = scratchAgent();
  let second = 0;
  const stamp = () => new Date(Date.UTC(2026, 0, 1, 0, 0, second++)).toISOString();
  const save = (name: string, lines: object[], rest = "") => {
    writeFileSync(
      join(folder, name),
      lines.map((line) => `${JSON.stringify({ timestamp: stamp(), ...line })}\r\n`).join("") + rest,
    );
    return join(folder, name);
  };
  const event = (type: string, message: string) => ({ type: "event_msg", payload: { type, message } });
  const meta = (payload: object) => ({ type: "session_meta", payload });
  save(
    "rollout-1.jsonl",
    [
      meta({ id: "a", source: "cli" }),
      event("user_message", "Plan it"),
      event("agent_message", "Looking"),
      event("agent_message", "Planned"),
    ],
    '{"torn',
  );
  save("rollout-2.jsonl", [meta({ id: "b", source: { subagent: "review" } }), event("user_message", "Review this")]);
  const { stdout } = await keryx(home, "import", folder);
  expect(stdout).toMatch(/2 new messages from Codex's transcripts.*1 {2}It is not valid JSON/s);

  const line = (type: string, content: string, flags = {}) => ({
    type,
    sessionId: "c",
    message: { content },
    ...flags,
  });
  const path = save(`${crypto.randomUUID()}.jsonl`, [
    line("user", "<command-name>/model</command-name>\n<command-message>model</command-message>"),
    line(
      "user",
      "<command-message>build</command-message>\n<command-name>/build</command-name>\n<command-args>it</command-args>",
    ),
    {
      type: "attachment",
      sessionId: "c",
      attachment: { type: "queued_command", commandMode: "prompt", prompt: "Quickly" },
    },
    line("user", "Search the code", { isSidechain: true }),
    line("assistant", "Built"),
    line("assistant", "Found", { isSidechain: true }),
    line("user", "The user prefers tabs", { isCompactSummary: true }),
    line("assistant", "API Error: 500", { isApiErrorMessage: true }),
  ]);
  for (const _ of ["once", "again"]) await keryx(home, "import", path);
  expect(await texts()).toEqual(["Plan it", "Planned", "/build it", "Quickly", "Built"]);
});
