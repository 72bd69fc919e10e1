// Claude Code, Codex and Hermes themselves, in one scratch home. The tests build on each other.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { AgentName } from "../../src/hosts/hooks/link.ts";
import { agentPrograms, type Move, startAgentModel } from "../support/agents.ts";
import { Hermes } from "../support/hermes.ts";
import { addKeryx, type Keryx, waitForColdStarts } from "../support/hermes-keryx.ts";
import { filesHolding } from "../support/scratch.ts";
import { CLI, WORDS_ONLY } from "../support/server.ts";

const TOLD_TO_HERMES = {
  "claude-code": {
    fact: "The spare key to the boathouse is under the green anchor.",
    question: "Where is the spare key to the boathouse?",
  },
  codex: { fact: "The tide tables hang behind the galley door.", question: "Where do the tide tables hang?" },
};

let hermes: Hermes;
let memory: Keryx;
let model: Awaited<ReturnType<typeof startAgentModel>>;
let programs: Awaited<ReturnType<typeof agentPrograms>>;
let project: string;

const inHome = (path: string) => join(hermes.userHome, path);

function run([program, ...args]: string[], stdin: "ignore" | "pipe" = "ignore") {
  const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
  const env = { HOME: hermes.userHome, PATH, LANG: "C.UTF-8", KERYX_HOOK_SECONDS: "50", ...model.env };
  return execa(program!, args, { env, extendEnv: false, cwd: project, stdin, reject: false });
}

const keryx = (...args: string[]) => run([process.execPath, CLI, ...args]);

/** One turn. Resolves to what the model was last sent. */
async function turn(
  agent: AgentName,
  prompt: string,
  { resume = false, script = [] as typeof model.script, flags = [] as string[] } = {},
) {
  model.script.push(...script);
  const args =
    agent === "codex"
      ? ["exec", "--skip-git-repo-check", ...(resume ? ["resume", "--last"] : []), prompt]
      : ["-p", prompt, ...(resume ? ["--continue"] : []), ...flags];
  const { exitCode, stdout, all, stderr } = await run([...programs[agent], ...args]);
  expect(exitCode, `${all ?? stdout}${stderr}`).toBe(0);
  return { sent: model.requests.at(-1)!, reply: stdout };
}

const count = (text: string, part: string) => text.split(part).length - 1;

async function stored() {
  await (await memory.client()).call("/v1/flush", {});
  return (await memory.items()).filter(({ kind }) => kind === "message");
}

/** Does what /hooks does, with the keys and hashes that Codex itself gives. */
async function trustHooks() {
  const server = run([...programs.codex, "app-server"], "pipe");
  const send = (message: object) => server.stdin!.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
  for await (const line of createInterface({ input: server.stdout! })) {
    const { id, result } = JSON.parse(line);
    if (id === 1) send({ id: 2, method: "hooks/list", params: { cwds: [project] } });
    if (id !== 2) continue;
    for (const { key, currentHash } of result.data[0].hooks)
      appendFileSync(inHome(".codex/config.toml"), `\n[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
    server.stdin!.end();
  }
  await server;
}

beforeAll(async () => {
  [hermes, model, programs] = await Promise.all([Hermes.create(), startAgentModel(), agentPrograms()]);
  memory = await addKeryx(hermes, WORDS_ONLY);
  waitForColdStarts(hermes);
  project = inHome("harbour");
  await execa("git", ["init", "--quiet", project]);
  mkdirSync(inHome(".codex"));
  writeFileSync(inHome(".codex/config.toml"), model.codexConfig);
  const { exitCode, stdout } = await keryx("setup", "--yes", "--agent", "claude-code", "codex");
  expect(exitCode, stdout).toBe(0);
  // Codex waits only briefly for an MCP server that is not required.
  const config = inHome(".codex/config.toml");
  const patience = "[mcp_servers.keryx]\nrequired = true\nstartup_timeout_sec = 120";
  writeFileSync(config, readFileSync(config, "utf8").replace("[mcp_servers.keryx]", patience));
  await (await memory.client()).call("/v1/notes", { text: "Always answer in British English.", type: "rule" });
  for (const { fact } of Object.values(TOLD_TO_HERMES)) {
    await hermes.chat(fact);
    await memory.stored(fact);
  }
});

afterAll(async () => {
  model?.close();
  await hermes?.close();
});

test("doctor says that Codex skips the hooks until they are trusted", async () => {
  const before = await keryx("doctor", "--agent", "codex");
  expect([before.exitCode, before.stdout]).toEqual([1, expect.stringContaining("type /hooks")]);
  await trustHooks();
  const after = await keryx("doctor", "--agent", "codex", "claude-code");
  expect([after.exitCode, after.stdout]).toEqual([0, expect.stringContaining("Codex trusts the hooks")]);
});

const FACTS = {
  "claude-code": "The ferry to Skerry leaves from pier nineteen.",
  codex: "The lighthouse keeper is called Ottoline Marsh.",
};

describe.each(["claude-code", "codex"] as const)("%s", (agent) => {
  const { fact, question } = TOLD_TO_HERMES[agent];

  test("is sent the opening and what Hermes was told, each once", async () => {
    const { sent } = await turn(agent, question);
    expect([count(sent, "British English"), count(sent, fact)]).toEqual([1, 1]);
    const script = [{ say: "Any time.", tokens: 5_000_000 }];
    const again = await turn(agent, "Thanks.", { resume: true, script });
    expect([count(again.sent, "British English"), count(again.sent, fact)]).toEqual([1, 1]);
  });

  test("is sent both again after a compaction", async () => {
    // Codex compacts by itself, since the last reply filled its context.
    if (agent === "claude-code") await turn(agent, "/compact", { resume: true });
    const { sent } = await turn(agent, question, { resume: true });
    expect([count(sent, "British English"), count(sent, fact)]).toEqual([1, 1]);
    expect(sent).toMatch(/summary/i);
  });

  test("has its turn stored with its name and project, masked, and its tools reach the same memory", async () => {
    const search: Move = { namespace: "mcp__keryx", tool: "keryx_search", args: { query: "green anchor" } };
    const flags = ["--allowedTools", "mcp__keryx__keryx_search"];
    const secret = `ghp_${"aB3d".repeat(9)}`;
    const { sent } = await turn(agent, `${FACTS[agent]} ${secret}`, {
      script: [search, { say: `Noted by ${agent}.` }],
      flags,
    });
    expect(sent).toContain("under the green anchor");
    expect((await stored()).slice(-2)).toMatchObject([
      { role: "user", text: `${FACTS[agent]} [masked]`, agent, project },
      { role: "assistant", text: `Noted by ${agent}.`, agent, project },
    ]);
    expect(filesHolding(memory.home.root, secret)).toEqual([]);
  });

  test("loses no turn to a server that cannot start", async () => {
    await memory.stop();
    writeFileSync(memory.home.config, "not toml");
    const { reply } = await turn(agent, `The ${agent} dinghy is yellow.`, { script: [{ say: "Yellow it is." }] });
    expect(reply).toBe("Yellow it is.");
    writeFileSync(memory.home.config, WORDS_ONLY);
    expect((await stored()).slice(-2).map(({ text }) => text)).toEqual([`The ${agent} dinghy is yellow.`, reply]);
  });
});

test("Hermes recalls what each was told", async () => {
  const { first } = await hermes.chat("Which pier does the ferry to Skerry leave from? Who is the lighthouse keeper?");
  expect(first.user).toContain("pier nineteen");
  expect(first.user).toContain("Ottoline Marsh");
  expect((await stored())[0]).toMatchObject({ agent: "hermes" });
});

test("Claude Code gets a view of a large output, and can read the rest back", async () => {
  const lines = Array.from({ length: 4000 }, (_, index) => `INFO berth ${index} was inspected and found in order`);
  writeFileSync(join(project, "berths.log"), lines.with(3456, "ERROR the mooring has snapped").join("\n"));
  writeFileSync(join(project, "inspect.js"), 'process.stdout.write(require("fs").readFileSync("berths.log"))');
  let view = "";
  const readBack = (request: string): Move => {
    view = request;
    return {
      namespace: "mcp__keryx",
      tool: "ctx_read",
      args: { handle: /\bout-[\da-f]{10}/.exec(request)?.[0], from: 2001, to: 2001 },
    };
  };
  const script = [{ tool: "Bash", args: { command: "node inspect.js" } }, readBack];
  const { sent } = await turn("claude-code", "Inspect the berths.", {
    script,
    flags: ["--allowedTools", "Bash(node:*)"],
  });
  expect(view).toContain("the mooring has snapped");
  expect(view).not.toContain("berth 2000 ");
  expect(sent).toContain("berth 2000 ");
});

test("an import of the transcripts doubles nothing, and gives an empty memory the same turns", async () => {
  await turn("claude-code", "Carry on in a fork.", { resume: true, flags: ["--fork-session"] });
  const said = (items: Awaited<ReturnType<typeof stored>>) =>
    items.flatMap(({ agent, role, text, project, sources }) =>
      !(agent! in FACTS) ? [] : { agent, role, text, project, sources },
    );
  const captured = said(await stored());
  for (const folder of [".claude", ".codex"])
    expect((await keryx("import", inHome(folder))).stdout).toMatch(/^Imported nothing new/);
  for (const folder of [".claude", ".codex"]) await keryx("import", inHome(folder), "--owner", "empty");
  expect(said((await memory.items("empty")).filter(({ kind }) => kind === "message"))).toEqual(captured);
});

test("after uninstall both run without Keryx, and Hermes keeps it", async () => {
  expect((await keryx("uninstall", "--yes", "--agent", "claude-code", "codex")).exitCode).toBe(0);
  for (const agent of ["claude-code", "codex"] as const)
    expect((await turn(agent, "Where is the spare key to the boathouse?")).sent).not.toMatch(
      /green anchor|keryx_search/,
    );
  expect(readFileSync(join(hermes.home, "config.yaml"), "utf8")).toContain("provider: keryx");
});
