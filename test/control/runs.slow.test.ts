import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { findServer } from "../../src/client/connect.ts";
import { Dashboard } from "../../src/hosts/hermes/api/dashboard.ts";
import { Gateway } from "../../src/hosts/hermes/api/gateway.ts";
import { gatewayAddress, readEnv, readSaved } from "../../src/hosts/hermes/connection/saved.ts";
import { sessionKeyOf } from "../../src/hosts/hermes/runs/identity.ts";
import { PATIENCE, sharedPlane } from "../support/control.ts";

const plane = sharedPlane({
  hermes: { "approvals.mode": "off", command_allowlist: ["recursive delete"] },
  prepare: ({ hermes }) =>
    writeFileSync(join(hermes.home, ".env"), "OPENROUTER_API_KEY=model-key\nTELEGRAM_BOT_TOKEN=\n"),
});

const terminal = (command: string) => ({ tool: "terminal", args: { command } });
const toolsOf = (request: any) => request.tools.map(({ name }: any) => name);

async function execute(message: string, options: object = {}) {
  return (await plane.operator()).call("/v1/runs/start", {
    role: "executor",
    folder: plane.folder(),
    message,
    ...options,
  });
}

async function chat(message: string, folder = plane.folder()) {
  return (await plane.operator()).call("/v1/runs/start", { folder, message });
}

describe("the manager", () => {
  test("reads the project in its folder, with its AGENTS.md, and streams a reply", async () => {
    const folder = plane.folder({ "AGENTS.md": "\ufeffIndent with tabs.\r\n", "notes.txt": "the kettle is blue\n" });
    plane.model.script({ tool: "read_file", args: { path: "notes.txt" } }, "It is blue.");

    const { stdout, stderr, exitCode } = await plane.keryx("chat", "--dir", folder, "What colour is the kettle?");

    expect({ stdout, exitCode }, stderr).toEqual({ stdout: "It is blue.", exitCode: 0 });
    expect(stderr).toContain("read_file notes.txt");
    const [first, second] = plane.model.requests;
    expect(first!.system).toContain("Indent with tabs.");
    expect(second!.toolResult).toContain("the kettle is blue");
    const [run] = (await (await plane.operator()).call("/v1/runs/list", { folder })).runs;
    const events = await plane.events({ run: run!.id });
    expect(events.map(({ type }) => type).filter((type) => type !== "run.text")).toEqual([
      ...["run.started", "run.confirmed", "run.usage", "tool.started", "tool.ended", "run.usage", "run.ended"],
    ]);
    expect(events.find(({ type }) => type === "tool.ended").data).toMatchObject({
      failed: false,
      preview: expect.stringContaining("the kettle is blue"),
    });
    expect(run!.tokens).toBeGreaterThan(1000);

    plane.model.script("Still blue.");
    expect((await plane.keryx("chat", "--dir", folder, "-c", "Sure?")).stdout).toBe("Still blue.");
    expect(plane.model.requests.at(-1)!.texts().slice(1, 3)).toEqual(["What colour is the kettle?", "It is blue."]);
  });

  test("cannot write, run or delegate, and is not offered the tools", async () => {
    const folder = plane.folder();
    plane.model.script(
      [
        terminal("touch a"),
        { tool: "write_file", args: { path: "b", content: "x" } },
        { tool: "execute_code", args: { code: "open('c', 'w')" } },
        { tool: "delegate_task", args: { goal: "Make a file named d" } },
        { tool: "keryx_add", args: { content: "The manager wrote this" } },
      ],
      "I cannot.",
    );

    await plane.ended((await chat("Make some files", folder)).id);

    const [first, second] = plane.model.requests;
    expect(toolsOf(first)).toContain("read_file");
    expect(toolsOf(first)).not.toContain("terminal");
    expect(second!.texts("tool").filter((result) => result.includes("This manager may not use"))).toHaveLength(5);
    expect(["a", "b", "c"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  });

  test("proposes tasks, and is told what is wrong with a bad list", async () => {
    const propose = (tasks: object[]) => ({ tool: "keryx_propose_tasks", args: { tasks } });
    const tasks = [
      { title: "Add a parser", checks: ["make test"] },
      { title: "Use it", after: [1] },
    ];
    plane.model.script(propose([{ title: "Loop", after: [1] }]), propose(tasks), "Proposed.");

    const { stdout } = await plane.keryx("chat", "--dir", plane.folder(), "Plan it");

    expect(plane.model.requests[1]!.toolResult).toContain("earlier in the list");
    expect(stdout).toContain("1. Add a parser\n    Check: make test\n2. Use it (after 1)");
    expect((await (await plane.operator()).get("/v1/proposals")).proposals).toMatchObject([{ tasks, status: "open" }]);
  });
});

describe("an executor", () => {
  test("works in its own folder and shell, beside another", async () => {
    plane.model.fallback = ({ user, body }: any) => {
      const name = /I am (\w+)/.exec(user)![1];
      const steps = [
        terminal(`export ${name}=set; sleep 1`),
        { tool: "write_file", args: { path: "name.txt", content: name } },
        terminal('echo "$left,$right" > shell.txt'),
      ];
      return steps[body.messages.filter(({ role }: any) => role === "tool").length] ?? "Done.";
    };
    const runs = await Promise.all([execute("I am left"), execute("I am right")]);
    await Promise.all(runs.map(({ id }) => plane.ended(id)));
    plane.model.fallback = "Noted.";

    const written = runs.map(({ folder }) =>
      ["name.txt", "shell.txt"].map((name) => readFileSync(join(folder, name), "utf8")),
    );
    expect(written).toEqual([
      ["left", "set,\n"],
      ["right", ",set\n"],
    ]);
  });

  test("gets large output shortened, and has its steps previewed with secrets masked", async () => {
    const secret = `ghp_${"a1B2".repeat(9)}`;
    // On a busy machine, starting the thread for outputs can outlast the plugin's deadline.
    await (await plane.agent()).call("/v1/outputs", { conversation: "warm-up", tool: "terminal", output: "ready" });
    plane.model.script(terminal(`seq 1 40000; echo ${secret}`), "Done.");

    const { id } = await plane.ended((await execute("Count")).id);

    expect(plane.model.requests[1]!.toolResult.length).toBeLessThan(10_000);
    expect(plane.model.requests[1]!.toolResult).toContain("ctx_");
    const steps = await plane.events({ run: id, types: ["tool.started", "tool.ended"] });
    expect(steps[1].data.preview).toMatch(/^1\n2\n.*characters left out.*40000\n/s);
    expect(JSON.stringify(steps)).not.toContain(secret);
  });

  test("keeps to its narrowed tools inside a script and in a subagent", async () => {
    const script = "from hermes_tools import write_file\nprint(write_file('script.txt', 'x'))";
    const write = { tool: "write_file", args: { path: "child.txt", content: "x" } };
    plane.model.script(
      { tool: "execute_code", args: { code: script } },
      { tool: "delegate_task", args: { goal: "Write child.txt" } },
      [write, { tool: "read_file", args: { path: "here.txt" } }],
      "The child is done.",
      "Done.",
    );
    const folder = plane.folder({ "here.txt": "in the folder" });
    const { id } = await execute("Try", { folder, tools: ["execute_code", "delegate_task", "read_file"] });
    await plane.keryx("approve", (await plane.approval()).id);
    const run = await plane.ended(id);

    expect(plane.model.requests[1]!.toolResult).toContain("This executor may not use write_file");
    expect(plane.model.requests[3]!.text).toContain("This executor may not use write_file");
    expect(plane.model.requests[3]!.text).toContain("in the folder");
    expect(readdirSync(folder)).toEqual(["here.txt"]);
    const usage = await plane.events({ run: id, types: ["run.usage"] });
    expect(usage).toHaveLength(5);
    expect(run.tokens).toBe(usage.reduce((sum, { data }) => sum + data.input_tokens + data.output_tokens, 0));
  });

  test("is stopped at the model call that uses up its budget, even while Keryx is down", async () => {
    const model = plane.pause();
    const { id, folder } = await execute("Spend", { token_budget: 100 });
    await model.reached;
    await plane.kill("keryx");
    model.reply(terminal("touch late"));
    const reports = join(plane.home.root, "runs", id, "reports.jsonl");
    await vi.waitFor(() => expect(readFileSync(reports, "utf8")).toContain("tool_ended"), PATIENCE);

    expect(await plane.ended(id)).toMatchObject({ status: "over_budget", token_budget: 100 });
    expect(plane.model.requests).toHaveLength(1);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("can be stopped, and continued", async () => {
    const model = plane.pause();
    const { id } = await execute("Think hard");
    await model.reached;
    const client = await plane.operator();
    await expect(client.call("/v1/runs/continue", { id, message: "Now?" })).rejects.toThrow("under way");

    expect((await client.call("/v1/runs/stop", { id })).status).toBe("stopped");

    plane.model.script("Resumed.");
    const next = await client.call("/v1/runs/continue", { id, message: "Go on" });
    expect(await plane.ended(next.id)).toMatchObject({ conversation: id, role: "executor", output: "Resumed." });
    expect(plane.model.requests.at(-1)!.text).toContain("Think hard");
  });
});

describe("approvals", () => {
  const withScratch = (...names: string[]) => {
    const folder = plane.folder();
    for (const name of names) mkdirSync(join(folder, name));
    return folder;
  };

  test("hold a risky command for a person, even if the user's own Hermes asks nobody", async () => {
    const folder = withScratch("one", "two", "three");
    plane.model.script(terminal("rm -rf one"), terminal("rm -rf two"), terminal("rm -rf three"), "Done.");
    const { id } = await execute("Tidy", { folder });

    const first = await plane.approval();
    expect(JSON.parse((await plane.keryx("approvals", "--json")).stdout)).toMatchObject([
      { id: first.id, command: "rm -rf one", reason: expect.stringContaining("delete"), run: id },
    ]);
    expect(Date.parse(first.expires_at) - Date.now()).toBeGreaterThan(25 * 60_000);
    expect((await plane.keryx("deny", first.id)).exitCode).toBe(0);

    const second = await plane.approval();
    expect((await plane.keryx("approve", first.id)).stderr).toContain("was already denied");
    await plane.keryx("approve", second.id, "--for-run");

    expect((await plane.ended(id)).status).toBe("completed");
    expect(readdirSync(folder)).toEqual(["one"]);
  });

  test("do not let a late answer release the next command", async () => {
    const config = join(plane.profile, "config.yaml");
    const original = readFileSync(config, "utf8");
    writeFileSync(config, original.replace("timeout: 1800", "timeout: 2"));
    const folder = withScratch("one", "two");
    const next = () => {
      writeFileSync(config, original);
      return terminal("rm -rf two");
    };
    plane.model.script(terminal("rm -rf one"), next, "Done.");
    const { id } = await execute("Tidy", { folder });
    const [first, second] = await vi.waitUntil(async () => {
      const requests = await plane.events({ run: id, types: ["approval.requested"] });
      return requests.length === 2 && requests.map(({ data }) => data);
    }, PATIENCE);

    expect((await plane.keryx("approve", first.id)).stderr).toContain("has expired");

    expect(await plane.approval()).toMatchObject({ id: second.id, command: "rm -rf two" });
    await (await plane.operator()).call("/v1/runs/stop", { id });
    expect(readdirSync(folder).sort()).toEqual(["one", "two"]);
    expect((await plane.keryx("approve", second.id)).stderr).toContain("withdrawn");
  });

  test("do not let a subagent run a risky command unasked", async () => {
    const folder = withScratch("one");
    plane.model.script(
      { tool: "delegate_task", args: { goal: "Tidy" } },
      terminal("rm -rf one"),
      "Could not.",
      "Done.",
    );

    await plane.ended((await execute("Delegate", { folder })).id);

    expect(plane.model.requests).toHaveLength(4);
    expect(readdirSync(folder)).toEqual(["one"]);
  });
});

describe("memory", () => {
  test("is the user's in a run, takes no prompt as their words, and is closed to other callers", async () => {
    const agent = await plane.agent();
    const messages = [{ id: "1", role: "user" as const, text: "Our staging database is called heliotrope." }];
    await agent.call("/v1/messages", { conversation: "earlier", messages });
    const question = "What is our staging database called?";
    const model = plane.pause();
    const { id } = await execute(question);
    await model.reached;
    // It is in the opening if a note has been drawn from it by now, and otherwise in the turn's block.
    expect(plane.model.requests[0]!.text).toContain("heliotrope");

    const { url, key } = gatewayAddress(readSaved(plane.home.root)!);
    const other = new Gateway(url, key!);
    const body = { input: question, instructions: "", conversation_history: [] };
    const posing = await other.start({ ...body, session_id: `keryx-run-${id}` }, `keryx-run-${id}:guess`);
    const ordinary = await other.start({ ...body, session_id: "ordinary" }, `keryx-run-${id}:guess`);
    await vi.waitUntil(async () => (await other.state(ordinary)).status === "completed", PATIENCE);
    await other.stop(posing).catch(() => {});
    model.reply("It is heliotrope.");
    await plane.ended(id);

    expect(plane.model.requests).toHaveLength(2);
    expect(plane.model.requests[1]!.text).not.toContain("heliotrope");
    expect(toolsOf(plane.model.requests[1])).toContain("cronjob");
    expect(toolsOf(plane.model.requests[1])).not.toContain("keryx_propose_tasks");
    // The plugin reports the turn at a time of its own choosing, so the same report is made here, and waited for.
    const caller = {
      ...{ hermes_home: plane.profile, session: `keryx-run-${id}`, platform: "api_server" },
      gateway_session_key: sessionKeyOf(plane.home.root, id),
    };
    const now = Date.now() / 1000;
    const turn = { id: "t", started_at: now, ended_at: now, messages: [{ role: "user" as const, text: question }] };
    expect(await agent.call("/v1/hermes/turn", { caller, ...turn })).toEqual({ stored: 0 });
    const { results } = await agent.call("/v1/list", { kinds: ["message"] });
    expect(results.map(({ text }) => text)).toEqual([messages[0]!.text]);
  });
});

describe("the connection", () => {
  test("has a profile with the user's model and no bot, dispatcher or open port", () => {
    const env = readEnv(plane.profile);
    expect(env).toMatchObject({ OPENROUTER_API_KEY: "model-key", API_SERVER_HOST: "127.0.0.1" });
    expect(Object.keys(env).filter((name) => name.startsWith("TELEGRAM"))).toEqual([]);
    expect(parse(readFileSync(join(plane.profile, "config.yaml"), "utf8"))).toMatchObject({
      model: { default: "scripted" },
      kanban: { dispatch_in_gateway: false },
      approvals: { mode: "manual" },
    });
  });

  test("attaches to a running gateway, and starts the dashboard", async () => {
    const gateway = plane.process("gateway");

    const { stdout, exitCode } = await plane.keryx("connect", "--yes");

    expect(stdout).not.toContain("✗");
    expect(exitCode).toBe(0);
    expect(plane.process("gateway")).toEqual(gateway);
    const board = await new Dashboard(plane.process("dashboard")!.url).request("GET", "/api/plugins/kanban/board");
    expect(board).toHaveProperty("columns");
  });
});

describe("a run that loses", () => {
  test("Keryx and the dashboard keeps every event, and its request can still be answered", async () => {
    const folder = plane.folder();
    mkdirSync(join(folder, "scratch"));
    plane.model.script(terminal("echo before"));
    const model = plane.pause();
    plane.model.script("All done.");
    const { id } = await execute("Work", { folder });
    await model.reached;
    const recorded = await plane.events({ run: id });
    await plane.kill("keryx");
    if (plane.process("dashboard")) await plane.kill("dashboard");
    model.reply(terminal("rm -rf scratch"));

    // The plugin starts Keryx again, since a person is needed.
    await vi.waitUntil(() => findServer(plane.home), PATIENCE);
    const request = await plane.approval();
    await plane.kill("keryx");
    expect((await plane.keryx("approve", request.id)).exitCode).toBe(0);

    expect(await plane.ended(id)).toMatchObject({ status: "completed", output: "All done." });
    const events = await plane.events({ run: id });
    expect(events.slice(0, recorded.length)).toEqual(recorded);
    const steps = events.filter(({ type }) => type === "tool.started").map(({ data }) => data.preview);
    expect(steps).toEqual(["echo before", "rm -rf scratch"]);
    expect(events.filter(({ type }) => type === "approval.requested")).toHaveLength(1);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("its gateway is marked lost, and the next chat starts another, which a new plugin replaces and `keryx stop` ends", async () => {
    plane.model.script(terminal("rm -rf scratch"));
    const { id } = await execute("Work");
    await plane.approval();
    await plane.kill("gateway");

    expect(await plane.ended(id)).toMatchObject({ status: "lost", reason: expect.stringContaining("gateway") });
    expect((await plane.keryx("approvals", "--json")).stdout).toBe("[]");
    const status = await plane.keryx("connect", "--status");
    expect(status.stdout).toMatch(/✗ gateway.*\n +Run `keryx connect`/);
    expect(plane.process("gateway")).toBeUndefined();

    plane.model.script("Back again.");
    const { stdout, stderr } = await plane.keryx("chat", "Hello");
    expect(stdout, stderr).toBe("Back again.");

    const earlier = plane.process("gateway")!;
    appendFileSync(join(plane.profile, "plugins/keryx/__init__.py"), "# Of a later release.\n");
    expect(await plane.ended((await chat("Hello again", "~")).id)).toMatchObject({
      status: "completed",
      folder: plane.hermes.userHome,
    });
    const { pid, url } = plane.process("gateway")!;
    expect(pid).not.toBe(earlier.pid);
    await plane.keryx("stop");
    expect(
      await fetch(`${url}/health`).then(
        ({ status }) => status,
        () => "gone",
      ),
    ).toBe("gone");
  });
});
