// For releases of Hermes that allow one gateway on a host.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { write } from "../setup/support.ts";
import { Plane } from "../support/control.ts";
import { Gateway } from "../support/hermes-gateway.ts";

async function user() {
  const plane = new Plane();
  await plane.create();
  onTestFinished(() => plane.hermes.close());
  return { plane, config: () => readFileSync(join(plane.hermes.home, "config.yaml"), "utf8") };
}

test("a gateway that already serves several profiles carries the runs too, and is not changed", async () => {
  const { plane, config } = await user();
  write(join(plane.hermes.home, "profiles/work/config.yaml"), config());
  const gateway = await Gateway.start(plane.hermes);
  await gateway.chat("Hello.");
  const before = config();

  expect((await plane.keryx("connect", "--no-dashboard")).stdout).toContain(`${gateway.url}/p/keryx`);
  const folder = plane.folder({ "here.txt": "" });
  plane.model.script({ tool: "terminal", args: { command: "ls; rm -rf gone" } }, "Done.");
  const client = await plane.operator();
  const { id } = await client.call("/v1/runs/start", { role: "executor", folder, message: "Look" });
  await client.call("/v1/approvals/answer", { id: (await plane.approval()).id, choice: "once" });

  expect(await plane.ended(id)).toMatchObject({ status: "completed" });
  expect(plane.model.requests.at(-1)!.toolResult).toContain("here.txt");
  expect([plane.process("gateway"), config()]).toEqual([undefined, before]);
  expect((await gateway.chat("Hello again.")).first.tools.map(({ name }) => name)).not.toContain("keryx_propose_tasks");
});

test("beside a gateway that serves one profile, runs get their own, and the user's starts again as before", async () => {
  const { plane, config } = await user();
  const gateway = await Gateway.start(plane.hermes);
  const before = config();

  expect((await plane.keryx("connect", "--no-dashboard")).stdout).toContain("Ready");
  await gateway.stop();
  await gateway.launch();

  expect(config()).toBe(before);
  expect(plane.process("gateway")!.pid).not.toBe(gateway.pid);
  await expect(gateway.request("/p/keryx/health")).rejects.toThrow("404");
  expect((await plane.keryx("chat", "Hello")).stdout).toBe("Noted.");
});

test("where a profile gets no gateway of its own, connect explains, asks, and until then leaves nothing", async () => {
  const { plane, config } = await user();
  const before = config();
  const work = write(join(plane.hermes.home, "profiles/work/config.yaml"), before);
  const connect = (...flags: string[]) => plane.keryx("connect", "--run-in", "work", "--no-dashboard", ...flags);

  expect((await connect()).stderr).toMatch(/one gateway on a host.*your bots.*API server.*--yes/s);
  expect([config(), readFileSync(work, "utf8")]).toEqual([before, before]);
  for (const path of [".env", "profiles/work/.env", "profiles/work/plugins/keryx", "keryx/connection.json"])
    expect(existsSync(join(plane.hermes.home, path)), path).toBe(false);

  expect((await connect("--yes")).stdout).toMatch(/\/p\/work.*Ready/s);
  plane.model.script("Hello back.");
  expect((await plane.keryx("chat", "Hello")).stdout).toBe("Hello back.");
});
