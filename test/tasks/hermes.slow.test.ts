import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { Task } from "../../src/control/tasks/schemas.ts";
import { node, proposal } from "../plans/proposals.ts";
import { PATIENCE, sharedPlane } from "../support/control.ts";
import { type Files, git, repository, worktreeCount } from "../support/repository.ts";
import type { ModelRequest } from "../support/scripted-model.ts";

const plane = sharedPlane();
afterEach(() => {
  plane.model.fallback = "Noted.";
});

const project = (files?: Files) => repository(files, plane.folder());
const terminal = (command: string) => ({ tool: "terminal", args: { command } });
const write = (path: string, content = "done\n") => ({ tool: "write_file", args: { path, content } });
const jsdp = (action: string, fields = {}) => ({ tool: "jsdp", args: { action, ...fields } });
const offersPlans = (request: ModelRequest) => request.tools.some(({ name }) => name === "jsdp");

async function cli(...args: string[]) {
  const { stdout, stderr, exitCode } = await plane.keryx(...args, "--json");
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function start(fields: Partial<Task>, retries = 0) {
  const client = await plane.operator();
  const { id } = await client.call("/v1/tasks/add", { title: "Do it", folder: project(), ...fields });
  return client.call("/v1/tasks/run", { id, retries });
}

const atRest = (id: string) =>
  vi.waitUntil(async () => {
    const task = await (await plane.operator()).call("/v1/tasks/get", { id });
    return !task.step && task;
  }, PATIENCE);

describe("a task", () => {
  test("runs in its worktree, waits on rm -rf, is denied, finishes, passes its check and is merged", async () => {
    const folder = project({ "data/keep.txt": "kept\n" });
    plane.model.script(terminal("rm -rf data"), write("hello.txt"), "I wrote hello.txt.");
    const { id } = await cli("task", "add", "Say hello", "--dir", folder, "--check", "test -f hello.txt");
    expect((await cli("task", "run", id)).status).toBe("running");
    const approval = await plane.approval();
    expect(approval).toMatchObject({ command: "rm -rf data", task: id });
    await cli("deny", approval.id);
    await atRest(id);
    expect((await plane.keryx("task", "show", id)).stdout).toMatch(
      /review {2}Say hello.*test -f hello.txt \[passed\]/s,
    );
    expect((await plane.keryx("task", "diff", id)).stdout).toMatch(/\+\+\+ b\/hello.txt\n.*\n\+done$/);
    expect(existsSync(join(folder, "hello.txt"))).toBe(false);

    await expect((await plane.agent()).call("/v1/tasks/merge", { id })).rejects.toThrow(/operator/);
    expect((await cli("task", "merge", id)).status).toBe("done");
    expect([git(folder, "ls-files"), worktreeCount(folder)]).toEqual(["data/keep.txt\nhello.txt", 1]);
  });

  test("ends blocked when its agent only claims success, and can be revised", async () => {
    plane.model.script("All done, and the checks pass.", "They really do pass.", write("proof"), "Now it is there.");
    const { id } = await start({ checks: ["ls proof"] }, 1);
    expect(await atRest(id)).toMatchObject({ status: "blocked", reason: expect.stringContaining("`ls proof` failed") });
    expect(plane.model.requests.at(-1)!.user).toContain("No such file");
    await expect((await plane.operator()).call("/v1/tasks/merge", { id })).rejects.toThrow("Only a task in review");
    await cli("task", "revise", id, "Write", "the", "file");
    expect((await atRest(id)).status).toBe("review");
    expect(plane.model.requests.at(-1)!.text).toMatch(/They really do pass.*Write the file/s);
  });

  test("runs beside another without touching its files", async () => {
    const folder = project();
    const arrived = new Set<string>();
    plane.model.fallback = async (request) => {
      const name = /# Task: (\w+)/.exec(request.user)![1]!;
      if (request.toolResult) return "Done.";
      await vi.waitUntil(() => arrived.add(name).size === 2, PATIENCE);
      return [write(name), terminal(`touch ${name}.log`)];
    };
    const started = await Promise.all(["left", "right"].map((title) => start({ title, folder })));
    for (const { id, title } of started) {
      await atRest(id);
      const { files } = await (await plane.operator()).call("/v1/tasks/diff", { id });
      expect(files.map(({ path }) => path)).toEqual([title, `${title}.log`]);
    }
  });

  test("is stopped at its budget", async () => {
    plane.model.fallback = terminal("true");
    const task = await atRest((await start({ token_budget: 100 })).id);
    expect(task).toMatchObject({ status: "blocked", reason: expect.stringContaining("budget of 100") });
    expect(task.actions.run.allowed).toBe(false);
  });

  test("is made from each that the manager proposes, once", async () => {
    const client = await plane.operator();
    const tasks = [
      { title: "First", checks: ["true"] },
      { title: "Second", after: [1] },
    ];
    plane.model.script({ tool: "keryx_propose_tasks", args: { tasks } }, "Proposed.");
    const folder = project();
    await plane.ended((await client.call("/v1/runs/start", { role: "manager", folder, message: "Plan it" })).id);
    expect(offersPlans(plane.model.requests.at(-1)!)).toBe(false);
    const { id } = (await client.get("/v1/proposals")).proposals[0]!;
    const [first, second] = await cli("task", "accept", id);
    expect([first, second]).toMatchObject([{ folder, checks: ["true"], status: "todo" }, { after: [first.id] }]);
    await expect(client.call("/v1/proposals/accept", { id })).rejects.toThrow("already accepted");
  });
});

describe("memory", () => {
  const remembered = async (conversation: string) =>
    (await (await plane.agent()).call("/v1/list", { conversation, kinds: ["message"] })).results.map(
      ({ text }) => text,
    );

  test("learns what a task asked, changed and was asked in review, and its project's next runs get the rule", async () => {
    const [folder, rule] = [project(), "In this repo, always indent with tabs."];
    plane.model.script(write("invoice.js"), "I added invoices.", "They are indented now.");
    const { id, run } = await start({ title: "Add invoices", body: "Bill in whole cents.", folder });
    await atRest(id);
    await cli("task", "revise", id, rule, "--comment", "invoice.js:1: Too short.");
    await atRest(id);
    expect(await remembered(run!)).toEqual([]);
    await cli("task", "merge", id, "--message", "Bill people");
    expect((await remembered(run!)).join("\n")).toMatch(
      /Finished the task "Add invoices". It changed invoice.js.*always indent with tabs.*Too short.*Bill in whole cents/s,
    );

    const client = await plane.operator();
    await cli("flush");
    const systemPromptIn = async (role: "manager" | "executor", where: string) => {
      if (role === "executor") await atRest((await start({ folder: where })).id);
      else await plane.ended((await client.call("/v1/runs/start", { folder: where, message: "Hello" })).id);
      return plane.model.requests.at(-1)!.system;
    };
    expect(await systemPromptIn("executor", folder)).toContain("indent with tabs");
    expect(await systemPromptIn("manager", folder)).toContain("indent with tabs");
    expect(await systemPromptIn("executor", project())).not.toContain("indent with tabs");
    await client.call("/v1/forget", { conversation: run });
    const history = [await client.call("/v1/tasks/get", { id }), await plane.events({ task: id })];
    expect(JSON.stringify(history)).not.toContain("indent with tabs");
    expect(await systemPromptIn("manager", folder)).not.toContain("indent with tabs");
  });

  test("keeps nothing of a task that was forgotten before its merge, or that ran or was merged in a pause", async () => {
    await cli("pause");
    const ranInPause = await atRest((await start({})).id);
    await cli("resume");
    const [forgotten, mergedInPause] = [await atRest((await start({})).id), await atRest((await start({})).id)];
    await (await plane.agent()).call("/v1/forget", { conversation: forgotten.run });
    const client = await plane.operator();
    for (const { id } of [ranInPause, forgotten]) await client.call("/v1/tasks/merge", { id });
    await cli("pause");
    await client.call("/v1/tasks/merge", { id: mergedInPause.id });
    await cli("resume");
    for (const { run } of [ranInPause, forgotten, mergedInPause]) expect(await remembered(run!)).toEqual([]);
  });
});

describe("a plan", () => {
  test("of five nodes, with one failure and its repair, reaches operator_merge", async () => {
    const names = ["a", "b", "c", "d", "e"];
    const nodes = names.map((name, index) => node(name, { dependencies: names.slice(0, index) }));
    const advance = jsdp("advance");
    plane.model.script(
      [
        { tool: "skill_view", args: { name: "keryx:jsdp-rolling-horizon" } },
        jsdp("start", { goal: "Five files", horizon: 5 }),
      ],
      jsdp("apply", { proposal_json: proposal(...nodes) }),
      ...[advance, [write("a"), terminal("cd /")], advance],
      ...[advance, advance, advance, write("b"), advance],
      ...["c", "d", "e"].flatMap((name) => [advance, [write(name), advance]]),
      "The plan is verified.",
    );
    const { id } = await start({ checks: ["cat a b c d e"] });
    expect((await atRest(id)).status).toBe("review");
    const last = plane.model.requests.at(-1)!;
    expect(last.text).toMatch(/# Rolling-horizon plans.*Node 002 failed/s);
    expect(JSON.parse(last.toolResult).phase).toBe("operator_merge");
    const client = await plane.operator();
    const { plan } = await client.call("/v1/tasks/plan", { id });
    expect(plan!.nodes.map(({ id }) => id)).toEqual(["001", "002", "003", "004", "005", "002R1"]);
    expect((await client.call("/v1/tasks/diff", { id })).files.map(({ path }) => path)).toEqual(names);
  });

  test("puts a risky command to the operator, and does not run it when that is denied", async () => {
    const verificationCommands = ["rm -rf data"];
    plane.model.script(
      jsdp("start", { goal: "Tidy" }),
      jsdp("apply", { proposal_json: proposal(node("a", { verificationCommands })) }),
      ...[jsdp("advance"), jsdp("advance"), "It was denied."],
    );
    const { id, workspace } = await start({ folder: project({ "data/keep.txt": "" }) });
    const approval = await plane.approval();
    expect(approval.command).toBe("rm -rf data");
    await (await plane.operator()).call("/v1/approvals/answer", { id: approval.id, choice: "deny" });
    await atRest(id);
    expect(plane.model.requests.at(-1)!.toolResult).toContain("`rm -rf data` was not run");
    expect(existsSync(join(workspace!.path, "data/keep.txt"))).toBe(true);
  });

  test("is out of reach of an executor that has no terminal", async () => {
    plane.model.script(jsdp("start", { goal: "Get a shell" }), "No plans here.");
    const { id, workspace } = await start({ tools: ["read_file", "jsdp"] });
    await atRest(id);
    expect(offersPlans(plane.model.requests.at(-1)!)).toBe(false);
    expect(existsSync(join(workspace!.path, ".jsdp"))).toBe(false);
  });
});

describe("a kill in the middle of a run", () => {
  test("of Keryx loses nothing", async () => {
    const { reached, reply } = plane.pause();
    const { id } = await start({ checks: ["test -f late"] });
    await reached;
    const before = await plane.events({ task: id });
    await plane.kill("keryx");
    reply(write("late"));
    expect((await atRest(id)).status).toBe("review");
    expect((await plane.events({ task: id })).slice(0, before.length)).toEqual(before);
  });

  test("of the gateway blocks the task, with its work kept", async () => {
    plane.model.script(write("half"));
    const { reached } = plane.pause();
    const { id, workspace } = await start({ checks: ["true"] });
    await reached;
    await plane.kill("gateway");
    expect(await atRest(id)).toMatchObject({ status: "blocked", reason: expect.stringContaining("gateway") });
    expect(git(workspace!.repository, "show", `${workspace!.branch}:half`)).toBe("done");
  });
});
