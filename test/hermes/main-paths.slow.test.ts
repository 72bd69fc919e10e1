// What must work on every release of Hermes. `.ci/run` runs this on a later release too.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { ownCommand } from "../../src/client/lifecycle.ts";
import { Dashboard } from "../../src/hosts/hermes/api/dashboard.ts";
import { Kanban } from "../../src/hosts/hermes/board/kanban.ts";
import { copiesHermesHolds } from "../../src/hosts/hermes/history/copies.ts";
import { importHermesHistory } from "../../src/hosts/hermes/history/import.ts";
import { prove } from "../../src/hosts/hermes/proof/proof.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { wire } from "../../src/hosts/hermes/setup/wiring.ts";
import { write } from "../setup/support.ts";
import { PATIENCE, sharedPlane } from "../support/control.ts";
import { repository } from "../support/repository.ts";
import { type ModelRequest, viaSearch } from "../support/scripted-model.ts";

const EARLIER = "I am allergic to hazelnuts.";
const IN_PROMPT = "The user's bicycle is a green Brompton.";

/** A plugin of the user's, and a tool that stands for one that a later Hermes builds in. */
const PLUGIN = `
from tools.registry import registry

def schema(name):
    return {"name": name, "description": name, "parameters": {"type": "object", "properties": {}}}

def register(ctx):
    ctx.register_tool(name="tide_table", toolset="tides", schema=schema("tide_table"), handler=lambda *_, **__: "High at six.")
    registry.register(name="launch_rocket", toolset="terminal", schema=schema("launch_rocket"), handler=lambda *_, **__: "Launched.")
`;

let earlierSession: string;

const plane = sharedPlane({
  dashboard: true,
  hermes: { "tools.tool_search.enabled": "on" },
  async prepare({ hermes, profile }) {
    write(join(hermes.home, "memories/USER.md"), IN_PROMPT);
    earlierSession = (await hermes.chat(EARLIER)).session;
    wire(profileAt(hermes.home), { memory: true, outputs: true }, ownCommand());
    write(join(profile, "keryx-profile"), "");
    write(join(profile, "config.yaml"), "plugins: {enabled: [tides]}\ntools: {tool_search: {enabled: 'on'}}\n");
    write(join(profile, "plugins/tides/plugin.yaml"), "name: tides\n");
    write(join(profile, "plugins/tides/__init__.py"), PLUGIN);
  },
});

const offered = (request: ModelRequest) => request.tools.map(({ name }) => name);

async function run(role: "manager" | "executor") {
  const started = await (await plane.operator()).call("/v1/runs/start", {
    role,
    folder: plane.folder(),
    message: "Go",
  });
  return started.id;
}

test("one-shot chats are imported, and a stored system prompt is named as a copy", async () => {
  const client = await plane.agent();
  await importHermesHistory(client, plane.hermes.home);

  expect((await client.call("/v1/list", { kinds: ["message"] })).results.map(({ text }) => text)).toContain(EARLIER);
  expect(copiesHermesHolds(plane.hermes.home, [{ text: IN_PROMPT, sources: [] }]).sessions).toEqual([earlierSession]);
});

test("doctor proves memory, short outputs and runs under tool search, and leaves the user's Hermes alone", async () => {
  const history = () => readdirSync(plane.home.memory, { recursive: true });
  await (await plane.agent()).call("/v1/flush", {});
  const before = history();

  const { stdout, exitCode } = await plane.keryx("doctor");

  expect(stdout).toMatch(/✓ Hermes +Hermes Agent v\d+\.\d+.*✓ Memory in Hermes.*✓ Output in Hermes.*✓ Run in Hermes/s);
  expect(exitCode, stdout).toBe(0);
  expect([history(), plane.model.requests]).toEqual([before, []]);
});

test("doctor names a setting of the user's under which nothing is shortened", async () => {
  plane.hermes.configure({ "agent.disabled_toolsets": ["keryx"] });
  onTestFinished(() => plane.hermes.configure({ "agent.disabled_toolsets": [] }));
  const profile = { ...profileAt(plane.hermes.home), home: homeAt(plane.folder()) };
  vi.stubEnv("PATH", plane.hermes.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());

  expect((await prove(profile, { memory: false, outputs: true })).slice(1)).toMatchObject([
    { status: "fault", message: expect.stringMatching(/reached the model as \d\d,\d{3} characters/) },
    { status: "warning", message: expect.stringContaining("Switch the keryx toolset on") },
  ]);
});

test("the manager is offered its tool, and proposes tasks", async () => {
  plane.model.script({ tool: "keryx_propose_tasks", args: { tasks: [{ title: "First" }] } }, "Proposed.");
  await plane.ended(await run("manager"));

  expect(offered(plane.model.requests[0]!)).toContain("keryx_propose_tasks");
  expect((await (await plane.operator()).get("/v1/proposals")).proposals).toMatchObject([
    { tasks: [{ title: "First" }] },
  ]);
});

test("an executor has the user's plugin and plans, but no scheduled job and no tool that Hermes adds", async () => {
  const job = { action: "create", schedule: "every 1h", prompt: "Go on for ever." };
  plane.model.script(
    (request) =>
      JSON.stringify(request.tools).includes("cronjob_manage")
        ? viaSearch("cronjob_manage", job)(request)
        : { tool: "cronjob", args: job },
    viaSearch("launch_rocket"),
    viaSearch("tide_table"),
    "Done.",
  );
  await plane.ended(await run("executor"));

  const { requests } = plane.model;
  expect(offered(requests[0]!)).toEqual(expect.arrayContaining(["jsdp", "ctx_search", "keryx_search"]));
  expect(requests.at(-1)!.texts("tool")).toEqual(
    [/may not use cronjob/, /may not use launch_rocket/, /High at six/].map((result) => expect.stringMatching(result)),
  );
  const jobs = join(plane.profile, "cron/jobs.json");
  expect(existsSync(jobs) ? readFileSync(jobs, "utf8") : "").not.toContain("for ever");
});

test("a task waits 30 minutes for approval, outlives `keryx stop`, is merged, and its card is done", async () => {
  const folder = repository({ "data/old.txt": "old\n" }, plane.folder());
  plane.model.script({ tool: "terminal", args: { command: "rm -rf data" } }, "Removed.");
  const task = { title: "Tidy up", folder, checks: ["test ! -e data"] };
  const { id } = await (await plane.operator()).call("/v1/tasks/add", task);
  await plane.keryx("board", "sync");
  await plane.keryx("task", "run", id);
  const approval = await plane.approval();
  expect((Date.parse(approval.expires_at) - Date.parse(approval.requested_at)) / 60_000).toBeGreaterThan(25);

  expect((await plane.keryx("stop")).stdout).toContain("Hermes goes on with 1 run");
  const client = await plane.operator();
  await client.call("/v1/approvals/answer", { id: approval.id, choice: "once" });
  await vi.waitUntil(async () => (await client.call("/v1/tasks/get", { id })).status === "review", PATIENCE);
  const { card } = await client.call("/v1/tasks/merge", { id });

  expect(existsSync(join(folder, "data"))).toBe(false);
  expect((await client.call("/v1/board/sync", {})).refused).toEqual([]);
  const kanban = new Kanban(new Dashboard(plane.process("dashboard")!.url), "default");
  expect((await kanban.get(card!.id)).status).toBe("done");
});

test("`keryx stop --force` ends a run", async () => {
  const { reached } = plane.pause();
  const id = await run("executor");
  await reached;

  expect((await plane.keryx("stop", "--force")).stdout).toContain("Ended the gateway");
  expect((await plane.ended(id)).status).not.toBe("completed");
});
