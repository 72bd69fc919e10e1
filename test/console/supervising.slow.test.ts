// Runs on a stand-in for Hermes's gateway, for what is hard to time with the real one.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { PATIENCE } from "../support/control.ts";
import { freePort } from "../support/ports.ts";
import { startServer } from "../support/server.ts";
import { StandInGateway } from "../support/stand-in-gateway.ts";
import { button, eventually, loses, PHONE, sharedBrowser, shows } from "./browser.ts";

const open = sharedBrowser();

/** With the page's clock paused, moves it on in small steps until something holds, by less than a poll's 5 s. */
const tickUntil = (page: Page, holds: () => Promise<boolean>) =>
  vi.waitUntil(() => page.clock.runFor(10).then(holds), { ...PATIENCE, interval: 150 });

async function connected() {
  const { home, client } = await startServer();
  const operator = client.asOperator();
  const gateway = new StandInGateway(home.root);
  onTestFinished(() => gateway.close());
  await gateway.connect(operator);
  async function start(message: string) {
    const { id } = await operator.call("/v1/runs/start", { folder: home.root, message });
    await vi.waitUntil(() => gateway.runs.get(id)?.stream, PATIENCE);
    const run = gateway.runs.get(id)!;
    run.confirm();
    return Object.assign(run, { id });
  }
  return { home, operator, gateway, start };
}

test("a double tap answers one approval, and the card says what allowing for the run covers", async () => {
  const { operator, start } = await connected();
  const page = await open(operator, "/approvals", PHONE);
  const runs = [];
  for (const command of ["rm -rf one", "rm -rf two"]) {
    const run = await start("Tidy up");
    run.report({ kind: "asked", ask: "1", command, reason: "recursive delete", at: Date.now() / 1000, seconds: 900 });
    await shows(page, command);
    runs.push(run);
  }
  await shows(page, /until the run ends, others that are flagged as “recursive delete”/);

  // From here on, time passes in the page only when the test says so.
  await page.clock.install();
  await page.reload();
  const allow = button(page, "Allow once").first();
  await allow.and(page.locator("[aria-disabled=false]")).waitFor();
  const { x, y } = (await allow.boundingBox())!;
  await page.clock.pauseAt(Date.now() + 120_000);
  await page.touchscreen.tap(x + 10, y + 10);
  await vi.waitUntil(() => runs[0]!.answers.length > 0, PATIENCE);
  await tickUntil(page, async () => (await page.getByText("rm -rf one").count()) === 0);
  await page.clock.runFor(250);
  expect((await allow.boundingBox())!.y).toBe(y);
  await page.touchscreen.tap(x + 10, y + 10);

  await page.clock.resume();
  await button(page, "Deny").click();
  await shows(page, "Nothing waits");
  expect(runs.map(({ answers }) => answers)).toMatchObject([[{ choice: "once" }], [{ choice: "deny" }]]);
});

test("the timeline dates and judges each event, filters by name, and drops what is forgotten", async () => {
  const { home, operator, start } = await connected();
  await operator.call("/v1/tasks/add", { title: "Paint the shed", folder: home.root });
  const run = await start("Plan the surprise party");
  const step = { call: "1", tool: "read_file", preview: "guests.txt", subagent: false };
  run.report({ kind: "tool_ended", ...step, failed: true, duration_ms: 1 });
  run.end("failed");
  const page = await open(operator, "/timeline");
  const row = (type: string) => page.locator("a.event", { hasText: type });
  for (const type of ["tool.ended", "run.ended"]) await shows(row(type).locator(".badge.bad"), "Failed");
  expect(await row("run.ended").locator("time").textContent()).toMatch(/^\d+ \w+ \d\d:\d\d:\d\d$/);

  await page.getByLabel("Task", { exact: true }).selectOption({ label: "Paint the shed" });
  await eventually(() => page.locator("a.event").count()).toBe(1);
  await page.getByLabel("Task", { exact: true }).selectOption({ label: "All tasks" });
  const runs = page.getByLabel("Run", { exact: true });
  await runs.selectOption({ label: (await runs.locator("option", { hasText: "surprise party" }).textContent())! });
  await row("run.started").click();
  await shows(page.getByRole("complementary"), "surprise party");
  await loses(page, "task.added");
  const chat = await page.context().newPage();
  await chat.goto(`/chat/${run.id}`);
  await shows(chat, "surprise party");

  await vi.waitUntil(async () => (await operator.call("/v1/forget", { conversation: run.id })).runs, PATIENCE);
  for (const each of [page, chat]) await loses(each, "surprise party");
  await shows(page, "There is no such event");
});

test("Settings gives the result and cause of Connect all, and Check again finds a gateway that has gone", async () => {
  const { home, operator, gateway } = await connected();
  await operator.call("/v1/console/invite", { hermes_home: join(home.root, "..") });
  const page = await open(operator, "/settings");
  const connection = page.getByRole("region", { name: "Connection to Hermes" });
  // The stand-in's `hermes` is Node, which exits at once when it is asked for a dashboard.
  await button(page, "Connect all").click();
  await shows(connection.getByRole("alert"), /Tasks can run.*dashboard did not start/s);

  const dashboard_url = `http://127.0.0.1:${await freePort()}`;
  await operator.call("/v1/connect", { dashboard_url });
  await button(page, "Connect all").click();
  await shows(connection.getByRole("alert"), `${dashboard_url} is not answering`);
  await shows(connection.getByRole("alert").locator("code"), "keryx connect --reset");

  // With the page's clock stopped, only the button can make it look again.
  await page.clock.install();
  await page.reload();
  const link = connection.getByRole("listitem").filter({ has: page.getByText("Gateway", { exact: true }) });
  await link.getByLabel("ok").waitFor();
  await button(page, "Check again").and(page.locator(":enabled")).waitFor();
  await page.clock.pauseAt(Date.now() + 120_000);
  gateway.close();
  await button(page, "Check again").dispatchEvent("click");
  await tickUntil(page, () => link.getByLabel("fault").isVisible());
});

test("Home shows a feature that has turned itself off, with its command as code", async () => {
  const { home, client } = await startServer();
  mkdirSync(join(home.root, "outages"));
  writeFileSync(join(home.root, "outages/x.json"), JSON.stringify({ feature: "Recall", cause: "Run `keryx setup`." }));
  const page = await open(client);
  await shows(page.getByRole("region", { name: "Needs you" }).locator("code"), "keryx setup");
});
