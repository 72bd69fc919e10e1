import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { replaceJson } from "../../src/base/files.ts";
import { controlPaths } from "../../src/control/paths.ts";
import { runSettings } from "../../src/control/settings.ts";
import { Dashboard } from "../../src/hosts/hermes/api/dashboard.ts";
import { Connection } from "../../src/hosts/hermes/connection/connection.ts";
import { processEnvironment } from "../../src/hosts/hermes/connection/environment.ts";
import { OwnProcess, stopOwnProcesses } from "../../src/hosts/hermes/connection/processes.ts";
import { placeOf, prepareProfile } from "../../src/hosts/hermes/connection/profile.ts";
import { readEnv } from "../../src/hosts/hermes/connection/saved.ts";
import { connectSchema } from "../../src/hosts/hermes/connection/schemas.ts";
import { snapshot, write } from "../setup/support.ts";
import { keryx, scratchHome } from "../support/server.ts";

const MODEL = "model:\n  default: first\n  key_env: MY_SECRET\n";

function user(files: Record<string, string> = { "config.yaml": MODEL }) {
  const home = scratchHome();
  const hermes_home = dirname(home.root);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(hermes_home, name)), { recursive: true });
    writeFileSync(join(hermes_home, name), text);
  }
  async function prepare(profile?: string) {
    const saved = { program: process.execPath, hermes_home, ...placeOf(hermes_home, profile) };
    await prepareProfile(saved, home.root);
    replaceJson(controlPaths(home.root).connection, saved);
    const text = readFileSync(join(saved.profile_home, "config.yaml"), "utf8");
    return { saved, text, config: parse(text, { version: "1.1" }), env: readEnv(saved.profile_home) };
  }
  return { home, hermes_home, prepare };
}

describe("Keryx's own profile", () => {
  test("gets the model's settings and keys, and no bot, allowlist or automatic approval", async () => {
    const { prepare } = user({
      "config.yaml": `\ufeff${MODEL}approvals: {mode: off, deny: ["git push*"]}\ncommand_allowlist: [rm]\ntelegram: {token: x}\ndelegation: {subagent_auto_approve: yes}\n`,
      ".env":
        "export OPENAI_API_KEY='a b#c'\r\nMY_SECRET=s # note\r\nTELEGRAM_BOT_TOKEN=bot\r\nNEWCHAT_TOKEN=bot\r\nAPI_SERVER_KEY=theirs\r\n",
    });

    const { config, env, saved, text } = await prepare();

    expect(config).toMatchObject({
      model: { default: "first" },
      approvals: { mode: "manual", timeout: 1800, deny: ["git push*"] },
      delegation: { subagent_auto_approve: false },
      gateway: { standalone: true },
      kanban: { dispatch_in_gateway: false },
      plugins: { enabled: ["keryx"] },
    });
    expect(text).not.toMatch(/telegram|allowlist/);
    expect(env).toEqual({
      ...{ OPENAI_API_KEY: "a b#c", MY_SECRET: "s", API_SERVER_HOST: "127.0.0.1" },
      ...{ API_SERVER_KEY: expect.stringMatching(/^\w{64}$/), API_SERVER_PORT: expect.stringMatching(/^\d+$/) },
    });

    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ["DISCORD_BOT_TOKEN", "NEWCHAT_TOKEN", "HERMES_YOLO_MODE"]) vi.stubEnv(name, "inherited");
    expect(Object.values(processEnvironment(saved, saved.profile_home))).not.toContain("inherited");
  });

  test("follows a change of model, and keeps its key and what the user added", async () => {
    const { prepare, hermes_home } = user();
    const first = await prepare();
    writeFileSync(
      join(first.saved.profile_home, "config.yaml"),
      `${first.text}# Mine\nmcp_servers: {a: {enabled: no}}\n`,
    );
    writeFileSync(join(hermes_home, "config.yaml"), MODEL.replace("first", "second"));

    const second = await prepare();

    expect(second.config).toMatchObject({ model: { default: "second" }, mcp_servers: { a: { enabled: false } } });
    expect(second.text).toContain("# Mine");
    expect(second.env).toEqual(first.env);
  });

  test("is not made without a model, or over a profile of that name", async () => {
    const empty = user({});
    await expect(empty.prepare()).rejects.toThrow("names no model");
    expect(existsSync(join(empty.hermes_home, "profiles"))).toBe(false);
    await expect(user({ "profiles/keryx/config.yaml": MODEL }).prepare()).rejects.toThrow("did not make");
  });
});

test("a .env is read as Hermes reads it, on every Node", () => {
  const { hermes_home } = user({
    ".env": 'A=a#b # note\n  # B=old\nB = 2\n \nC="x\\"y"\r\nstray words\nexport D=\nE=5',
  });
  expect(readEnv(hermes_home)).toEqual({ A: "a#b", B: "2", C: 'x"y', D: "", E: "5" });
});

test("an existing profile keeps its comments, key and choices, and the status names what is unsafe", async () => {
  const files = {
    "profiles/work/config.yaml": "# Mine\napprovals:\n  mode: smart\n",
    "profiles/work/.env": "# Keys\nA=b\n",
  };
  const { prepare, home } = user(files);

  const { text, config, saved, env } = await prepare("work");

  expect(text).toContain("# Mine");
  expect(config.approvals).toEqual({ mode: "smart", timeout: 1800 });
  expect(readFileSync(join(saved.profile_home, ".env"), "utf8")).toMatch(/^# Keys\nA=b\nAPI_SERVER_KEY=/);
  expect((await prepare("work")).env).toEqual(env);
  expect((await keryx(home, "connect", "--status")).stdout).toMatch(/✗ approvals +Hermes approves some/);
  await expect(prepare("absent")).rejects.toThrow("no profile named");
});

test.each([
  ["approvals.mode", "approvals: {mode: off}", ""],
  ["approvals.mode", "approvals: {mode: smart}", ""],
  ["subagent_auto_approve", "delegation: {subagent_auto_approve: yes}", ""],
  ["HERMES_YOLO_MODE", "", "HERMES_YOLO_MODE=1"],
])("no run starts in a profile that approves by itself through %s", async (cause, config, env) => {
  const { prepare, home } = user({ "profiles/work/config.yaml": `${MODEL}${config}\n`, "profiles/work/.env": env });
  await prepare("work");

  await expect(new Connection(home, runSettings.parse({})).readyGateway()).rejects.toThrow(cause);
});

test("a status check writes nothing and starts nothing", async () => {
  const { prepare, home, hermes_home } = user();
  await prepare();
  const before = snapshot(hermes_home);

  const { stdout, exitCode } = await keryx(home, "connect", "--status", "--json");

  expect(exitCode).toBe(1);
  const failed = JSON.parse(stdout).checks.filter(({ ok }: any) => !ok);
  expect(failed.map(({ name }: any) => name)).toEqual(["gateway", "api", "plugin", "model", "dashboard", "board"]);
  expect(failed.every(({ fix }: any) => fix.includes("keryx connect"))).toBe(true);
  expect(snapshot(hermes_home)).toEqual(before);
});

test("a stopped gateway is started for a run unless that is turned off, and a failed start says why", async () => {
  const { prepare, home } = user();
  await prepare();

  const off = new Connection(home, runSettings.parse({ start_gateway: false }));
  await expect(off.readyGateway()).rejects.toThrow(/not answering.*keryx connect/);
  // Node stands in for a Hermes that fails: it takes `-p keryx` as code to print.
  await expect(new Connection(home, runSettings.parse({})).readyGateway()).rejects.toThrow(/did not start\.\n.*Node/s);
});

test.each([
  ["Keryx's own profile", undefined],
  ["a profile of the user's", "work"],
])("a failed connect in %s quotes the start of what Hermes said, and leaves nothing behind", async (_, profile) => {
  const { home, hermes_home } = user({ "config.yaml": MODEL, "profiles/work/config.yaml": MODEL });
  const program = write(join(hermes_home, "hermes"), "#!/bin/sh\necho The cause; seq 1 50; exit 1\n", 0o700);
  const state = () => Object.entries(snapshot(hermes_home)).filter(([path]) => !path.includes("keryx/hermes/"));
  const before = state();

  const options = connectSchema.parse({ program, hermes_home, profile });
  const connecting = new Connection(home, runSettings.parse({})).connect(options, () => false);

  await expect(connecting).rejects.toThrow(/did not start\.\nThe cause\n.*\n50$/s);
  expect(state()).toEqual(before);
  expect(existsSync(join(hermes_home, "profiles/keryx"))).toBe(false);
});

test("stopping leaves alone a process that only has the id of one that Keryx started", async () => {
  const { root } = scratchHome();
  const idle = ["-e", "setInterval(() => {}, 1000)"];
  const other = spawn(process.execPath, idle, { detached: true });
  onTestFinished(() => void other.kill());
  const [gateway, dashboard] = [new OwnProcess(root, "gateway"), new OwnProcess(root, "dashboard")];
  await gateway.launch({ program: process.execPath, args: idle, cwd: root, env: {}, url: "" });
  const record = JSON.parse(readFileSync(join(root, "hermes", "gateway.json"), "utf8"));
  writeFileSync(join(root, "hermes", "dashboard.json"), JSON.stringify({ ...record, pid: other.pid, birth: "1" }));

  expect(dashboard.find()).toBeUndefined();
  expect(await stopOwnProcesses(root)).toEqual(["gateway"]);
  expect(other.kill(0)).toBe(true);
});

describe("the dashboard's client", () => {
  async function standIn() {
    const state = { token: "first", hasLogin: false };
    const server = createServer(({ url, headers }, response) => {
      if (url === "/api/status") return response.end(JSON.stringify({ auth_required: state.hasLogin }));
      if (state.hasLogin) return response.writeHead(302, { location: "/login" }).end();
      if (url === "/") return response.end(`<script>window.__HERMES_SESSION_TOKEN__="${state.token}";</script>`);
      return response.writeHead(headers["x-hermes-session-token"] === state.token ? 200 : 401).end('{"ok":true}');
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    return { state, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  test("renews its token when the dashboard has restarted", async () => {
    const { state, url } = await standIn();
    const dashboard = new Dashboard(url);
    await dashboard.request("GET", "/api/anything");

    state.token = "second";

    expect(await dashboard.request("GET", "/api/anything")).toEqual({ ok: true });
  });

  test("names a login as the cause when it can get no token", async () => {
    const { state, url } = await standIn();
    state.hasLogin = true;
    const { prepare, home } = user();
    replaceJson(controlPaths(home.root).connection, { ...(await prepare()).saved, dashboard_url: url });

    const { checks } = await new Connection(home, runSettings.parse({})).status();

    expect(checks.find(({ name }) => name === "dashboard")).toMatchObject({
      ok: false,
      detail: expect.stringContaining("asks for a login"),
    });
  });
});
