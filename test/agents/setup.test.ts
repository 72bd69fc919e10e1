import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { DIALECTS } from "../../src/hosts/dialects.ts";
import type { Link } from "../../src/hosts/hooks/link.ts";
import { apply, editsFor } from "../../src/hosts/hooks/setup/wiring.ts";
import { scratchUser, snapshot } from "../setup/support.ts";
import { scratchFolder } from "../support/scratch.ts";
import { WORDS_ONLY } from "../support/server.ts";

const read = (path: string) => readFileSync(path, "utf8");

function put(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o600 });
  }
  return folder;
}

const json = (value: object, indent: string | number = 2) => `${JSON.stringify(value, null, indent)}\n`;
const OWN_HOOK = { Stop: [{ hooks: [{ type: "command", command: "say done" }] }] };

const THEIRS = {
  ".claude/settings.json": json({ model: "opus", permissions: { allow: ["Bash(ls)"] }, hooks: OWN_HOOK }, "\t"),
  ".claude.json": json({ numStartups: 3, mcpServers: { keryx: { command: "keryx", args: ["mcp", "--execute"] } } }),
  ".codex/config.toml": '# Mine\nmodel = "o5" # cheap\n\n[mcp_servers.docs]\ncommand = "docs"\n',
};

const agentFiles = (home: string) =>
  Object.entries(snapshot(home)).filter(([path]) => /\.(?:claude|codex)/.test(path.slice(home.length)));

test("with no Hermes, setup keeps all else in the settings, doctor checks them, and uninstall gives them back", async () => {
  const { home, keryx, run, dataOf, program } = scratchUser();
  put(home, { ...THEIRS, ".hermes/keryx/config.toml": WORDS_ONLY });
  const before = agentFiles(home);

  const { stdout, exitCode } = await keryx("setup", "--yes", "--agent", "claude-code", "codex");
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringContaining("Claude Code's and Codex's next conversation, once you trust"),
  ]);
  const path = join(home, ".claude/settings.json");
  const settings = JSON.parse(read(path));
  expect(settings).toMatchObject({ model: "opus", hooks: { Stop: [OWN_HOOK.Stop[0], {}] } });
  expect(JSON.parse(read(join(home, ".claude.json"))).mcpServers.keryx).toMatchObject({
    args: expect.arrayContaining(["--agent", "--execute"]),
    env: { KERYX_HOME: dataOf().root },
  });
  // The home folder's name has a space and a quote in it.
  expect(await run("sh", "-c", `echo {} | ${settings.hooks.Stop[1].hooks[0].command}`)).toMatchObject({
    exitCode: 0,
    stderr: "",
  });

  expect((await keryx("doctor", "--agent", "claude-code")).exitCode).toBe(0);
  writeFileSync(path, json({ ...settings, hooks: { ...settings.hooks, Stop: OWN_HOOK.Stop } }, "\t"));
  expect(await keryx("doctor")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/missing or changed.*keryx setup --agent claude-code/s),
  });

  expect((await keryx("uninstall", "--yes")).stdout).toContain("Removed Keryx from Codex.");
  expect(agentFiles(home)).toEqual(before);
  expect(existsSync(program)).toBe(false);
});

test("setup names the agents that it finds, and changes only one that the user chooses", async () => {
  const { home, keryx, addProfile, converse } = scratchUser();
  put(home, THEIRS);
  addProfile();
  const before = agentFiles(home);
  const { stdout } = await keryx("setup", "--yes", "--quick");
  expect(stdout).toContain("`keryx setup --agent codex` gives Codex the same memory.");
  expect(agentFiles(home)).toEqual(before);

  await converse(
    ["setup", "--quick", "--no-memory", "--outputs"],
    [
      ["Which other agents", " \r"],
      ["Go ahead?", "\r"],
    ],
  );
  expect(Object.keys(JSON.parse(read(join(home, ".claude/settings.json"))).hooks)).toEqual(["Stop", "PostToolUse"]);
  expect(read(join(home, ".codex/config.toml"))).toBe(THEIRS[".codex/config.toml"]);
});

test.each([
  ["claude-code", ".claude/settings.json", '{ "apiKey": "hunter2", }', /settings.json is not valid JSON/],
  ["claude-code", ".claude/settings.json", '{ "hooks": { "Stop": "hunter2" } }', /unexpected at hooks.Stop/],
  ["codex", ".codex/config.toml", 'key = "hunter2', /config.toml:1/],
  ["codex", ".codex/config.toml", "mcp_servers = { docs = {} }", /write each MCP server as a table/],
])("a file of %s that cannot be edited stops setup before any change: %s %s", async (agent, name, text, message) => {
  const { home, keryx } = scratchUser();
  const before = snapshot(put(home, { [name]: text }));
  const { exitCode, stderr } = await keryx("setup", "--yes", "--agent", agent);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toContain("hunter2");
  expect(snapshot(home)).toEqual(before);
});

const linkOf = (agent: Link["agent"], node = "/bin/node"): Link => ({
  agent,
  dataFolder: "/data",
  memory: true,
  command: [node, "/share/keryx/program/dist/cli/main.js"],
});

test("a linked file stays a link with its mode, and a new command takes the place of the old", () => {
  const dialect = DIALECTS["claude-code"];
  const folder = put(scratchFolder(), { "dotfiles/claude.json": "\uFEFF{}" });
  const [path, target] = [join(folder, "settings.json"), join(folder, "dotfiles/claude.json")];
  chmodSync(target, 0o644);
  symlinkSync(target, path);
  apply(editsFor(dialect, folder, linkOf("claude-code")));
  const settings = JSON.parse(read(path));
  settings.hooks.Stop.push(...OWN_HOOK.Stop);
  writeFileSync(path, json(settings));
  apply(editsFor(dialect, folder, linkOf("claude-code", "/new/node")));
  const commands = JSON.parse(read(target)).hooks.Stop.map(({ hooks }: any) => hooks[0].command);
  expect(commands).toEqual([expect.stringContaining("/new/node"), "say done"]);
  expect([lstatSync(path).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o644]);
});

test("an entry and a permission that the user added by hand outlast setup and uninstall", () => {
  const keryx = { command: "keryx", args: ["mcp", "--agent", "claude-code"], env: { HTTPS_PROXY: "proxy" } };
  const folder = put(scratchFolder(), {
    "settings.json": json({ permissions: { allow: ["mcp__keryx__ctx_read"] } }),
    ".claude.json": json({ mcpServers: { keryx } }),
  });
  const before = snapshot(folder);
  for (const node of ["/bin/node", "/new/node"])
    apply(editsFor(DIALECTS["claude-code"], folder, linkOf("claude-code", node)));
  expect(JSON.parse(read(join(folder, ".claude.json"))).mcpServers.keryx.env).toMatchObject(keryx.env);
  apply(editsFor(DIALECTS["claude-code"], folder, undefined));
  expect(snapshot(folder)).toEqual(before);
});

test("uninstall leaves the user's hooks in the positions by which Codex trusts them", () => {
  const folder = scratchFolder();
  const path = join(folder, "hooks.json");
  apply(editsFor(DIALECTS.codex, folder, linkOf("codex")));
  const settings = JSON.parse(read(path));
  settings.hooks.Stop.push(...OWN_HOOK.Stop);
  writeFileSync(path, json(settings));
  apply(editsFor(DIALECTS.codex, folder, undefined));
  expect(JSON.parse(read(path))).toEqual({ hooks: { Stop: [{ hooks: [] }, ...OWN_HOOK.Stop] } });
});

test("Codex's config keeps every line through setup and uninstall", () => {
  const folder = scratchFolder();
  const path = join(folder, "config.toml");
  const tables = [
    '[mcp_servers.keryx2]\nargs = [\n  "a",\n]\n',
    "# A note\n[tui]\nx = 1 # why\n",
    "\n[[skills]]\nn = 1\n",
  ];
  const some = fc.shuffledSubarray(tables).map((chosen) => chosen.length);
  fc.assert(
    fc.property(
      fc.shuffledSubarray(tables, { minLength: 3 }),
      some,
      fc.constantFrom("\n", "\r\n"),
      (order, cut, eol) => {
        const [first, later] = [["a = 1\n", ...order.slice(0, cut)], order.slice(cut)].map((part) =>
          part.join("").replaceAll("\n", eol),
        );
        writeFileSync(path, first!);
        apply(editsFor(DIALECTS.codex, folder, linkOf("codex")));
        writeFileSync(path, read(path) + later);
        expect(parse(read(path))).toMatchObject({ mcp_servers: { keryx: { command: "/bin/node" } } });
        expect(editsFor(DIALECTS.codex, folder, linkOf("codex"))).toEqual([]);
        apply(editsFor(DIALECTS.codex, folder, undefined));
        expect(snapshot(folder)).toEqual({ [path]: first! + later });
      },
    ),
    { seed: 20, numRuns: 20 },
  );
});
