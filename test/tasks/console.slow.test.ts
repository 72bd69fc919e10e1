import { readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { Dashboard } from "../../src/hosts/hermes/api/dashboard.ts";
import { Kanban } from "../../src/hosts/hermes/board/kanban.ts";
import { button, faultsOn, loses, moveToRunning, PHONE, sharedBrowser, shows } from "../console/browser.ts";
import { terminal } from "../console/sample-work.ts";
import { node, proposal } from "../plans/proposals.ts";
import { PATIENCE, sharedPlane } from "../support/control.ts";
import { commitFiles, type Files, git, repository } from "../support/repository.ts";
import { StandInForge } from "./forge.ts";

let forge: StandInForge;
const plane = sharedPlane({
  dashboard: true,
  hermes: { "agent.verify_on_stop": false },
  prepare({ hermes }) {
    forge = new StandInForge(join(hermes.userHome, "forge"));
    hermes.env.PATH = forge.programs + delimiter + hermes.env.PATH;
  },
});
const open = sharedBrowser();

const REFUSED = { expected: /status of 409/ };

const project = (files?: Files) => repository(files, plane.folder());
const dialog = (page: Page) => page.getByRole("dialog");
const column = (page: Page, name: string) => page.getByRole("region", { name });
const get = async (id: string) => (await plane.operator()).call("/v1/tasks/get", { id });

const atRest = (id: string) =>
  vi.waitUntil(async () => {
    const task = await get(id);
    return !task.step && task;
  }, PATIENCE);

/** Has Hermes carry a new task out in these steps. */
async function carryOut(fields: { title: string; folder: string; checks?: string[] }, ...steps: any[]) {
  const client = await plane.operator();
  plane.model.script(...steps, "Done.");
  const { id } = await client.call("/v1/tasks/add", fields);
  await client.call("/v1/tasks/run", { id });
  return atRest(id);
}

test("comments on lines reach the agent as one request, and the work ends in a pull request", async () => {
  const folder = project({
    'say "hi".js': "one\ntwo\n",
    "keryx.toml": '[pull_request]\nrequired = true\nforge = "github"',
  });
  const remote = forge.host(folder);
  const { id, workspace } = await carryOut(
    { title: "Count on", folder, checks: ["true"] },
    terminal(`printf 'one\\nthree\\n' > 'say "hi".js'`),
  );
  const page = await open(await plane.operator(), `/tasks/${id}?view=changes`);
  for (const [line, text] of Object.entries({ "line 2": "Why three?", "removed line 2": "Keep this." })) {
    await button(page, `Add a comment on ${line}`).press("Enter");
    await page.keyboard.type(text);
    await button(page, "Save comment").click();
  }
  await page.reload();
  await shows(page, "Why three?");
  expect(await faultsOn(page)).toEqual([]);
  plane.model.script(terminal("echo four > more.js"), "Changed.");
  await button(page, "Send 2 comments").click();
  await button(page, "Send back").click();
  await shows(page, "more.js");
  expect(plane.model.requests.at(-1)!.user).toContain(
    'say "hi".js:2\n> three\n\nWhy three?\n\nsay "hi".js:2 (before your change)\n> two\n\nKeep this.',
  );
  await loses(page, "Why three?");

  await button(page, "Open pull request").click();
  expect(await button(page, "Merge").count()).toBe(0);
  await page.getByLabel("Commit message").fill("Count to four");
  await button(page, "Push").click();
  await page.getByRole("link", { name: "#1 (open)" }).waitFor();
  expect(git(remote, "log", "-1", "--format=%B", workspace!.branch)).toBe("Count to four");
  forge.merge();
  expect((await plane.keryx("task", "show", id)).stdout).toContain("done (pull request merged)");
  await shows(page.locator("header"), "Done");
});

test("a conflict stays on the screen and is resolved from it; the merge keeps file modes and the plan", async () => {
  const folder = project({ file: "old\n" });
  const jsdp = (action: string, fields = {}) => ({ tool: "jsdp", args: { action, ...fields } });
  const { id } = await carryOut(
    { title: "Change the file", folder, checks: ["true"] },
    ...[jsdp("start", { goal: "A new file" }), jsdp("apply", { proposal_json: proposal(node("file")) })],
    terminal("echo ours > file; mkdir new; touch new/added"),
  );
  commitFiles(folder, { file: "theirs\n" });
  const page = await open(await plane.operator(), `/tasks/${id}`, REFUSED);
  await button(page, "Merge").click();
  await button(dialog(page), "Merge").click();
  await dialog(page).waitFor({ state: "detached" });
  await page.goto("/board");
  await shows(column(page, "Review"), "Conflicts");
  await page.getByRole("link", { name: "Change the file" }).click();
  await shows(page, "The work conflicts with main in file, so nothing was merged.");
  expect(await page.getByText("Passed", { exact: true }).count()).toBe(0);

  plane.model.script(terminal("echo both > file"), "Resolved.");
  await button(page, "Resolve conflicts").click();
  await button(page, "Send back").click();
  await page.getByText("Passed", { exact: true }).waitFor();
  await button(page, "Merge").click();
  await button(dialog(page), "Merge").click();
  await shows(page.locator("header"), "Done");
  const modes = (...paths: string[]) => paths.map((path) => statSync(join(folder, path)).mode);
  writeFileSync(join(folder, "by-hand"), "");
  expect(modes("file", "new/added", "new")).toEqual(modes("by-hand", "by-hand", ".git"));
  expect(readFileSync(join(folder, "file"), "utf8")).toBe("both\n");
  await page.goto(`/tasks/${id}?view=plan`);
  await shows(page, "Make file");
});

test("review names left-out work, a check that was added, and every check after a set-up", async () => {
  const folder = project({ "keryx.toml": 'setup = "echo ready"', ".gitignore": "*.csv" });
  const { id } = await carryOut({ title: "Report", folder }, terminal("touch report.js report.csv"));
  const page = await open(await plane.operator(), `/tasks/${id}`);
  await shows(page, /no check commands.*report\.csv, which git ignores/);
  await button(page, "Edit").click();
  await page.getByLabel("Check commands").fill("ls missing\nls report.js");
  await button(page, "Save").click();
  await shows(page, "Its checks have not been run since they were changed.");
  expect(await button(page, "Merge").isDisabled()).toBe(true);
  await button(page, "Run checks").click();
  await shows(page.locator("header"), "Blocked");
  const listed = page.getByRole("region", { name: "Checks" }).locator(".mono");
  expect(await listed.allTextContents()).toEqual(["echo ready", "ls missing", "ls report.js"]);
  expect((await plane.keryx("task", "show", id)).stdout).toMatch(/ready \[passed\].*missing \[failed\].*report.js\n/s);
});

test("a moved card keeps the focus, all columns fit 1280 px, and a drop with no git says what stays", async () => {
  const client = await plane.operator();
  const folder = plane.folder();
  const { id } = await client.call("/v1/tasks/add", { title: "In place", folder });
  const page = await open(client, "/board", { viewport: { width: 1280, height: 720 } });
  const { reached, reply } = plane.pause();
  await moveToRunning(page, "In place");
  await reached;
  const focused = (name: string) => button(column(page, name), "Move In place").and(page.locator(":focus")).waitFor();
  await focused("Running");
  reply("Done.");
  await focused("Review");
  expect(await page.locator(".board").evaluate((board) => board.scrollWidth - board.clientWidth)).toBe(0);

  await page.goto(`/tasks/${id}`);
  await button(page, "Drop").click();
  await shows(dialog(page), `its changes stay in ${folder}, which has no git`);
});

test("an edit keeps what a sync brought meanwhile, and a sync's conflict shows the lost text", async () => {
  const client = await plane.operator();
  const folder = plane.folder();
  const first = await client.call("/v1/tasks/add", { title: "Lay the ground", folder });
  const { id } = await client.call("/v1/tasks/add", { title: "Old title", body: "Old\r\nbody", folder });
  await client.call("/v1/board/sync", {});
  const [kanban, card] = [
    new Kanban(new Dashboard(plane.process("dashboard")!.url), "default"),
    (await get(id)).card!.id,
  ];
  const page = await open(client, `/tasks/${id}`);
  await button(page, "Edit").click();
  await kanban.change(card, { body: "New body" });
  await client.call("/v1/board/sync", {});
  await shows(dialog(page), /Description was changed meanwhile.*New body/);
  await page.getByLabel("Title").fill("New title");
  await page.getByLabel(/^After/).selectOption(first.id);
  await button(page, "Save").click();
  await shows(page, 'It needs "Lay the ground"');
  await client.call("/v1/board/sync", {});
  const both = { title: "New title", body: "New body" };
  expect([await get(id), await kanban.get(card)]).toMatchObject([both, both]);

  await client.call("/v1/tasks/edit", { id, body: "Written here" });
  await kanban.change(card, { body: "Written there" });
  await page.goto("/board");
  await button(page, "Sync").click();
  const conflicts = page.getByRole("list", { name: "Conflicts with Hermes's board" });
  for (const text of [/the description of New title/, "Written here", "Written there"]) await shows(conflicts, text);
  const phone = await open(client, "/board", PHONE);
  await shows(phone, "Written there");
  expect(await faultsOn(phone)).toEqual([]);
  await button(conflicts, "Use Hermes's").click();
  await conflicts.waitFor({ state: "detached" });
  expect((await get(id)).body).toBe("Written there");
});
