import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { PATIENCE, sharedPlane } from "../support/control.ts";
import {
  button,
  DESKTOP,
  eventually,
  faultsOn,
  hasFocus,
  loses,
  moveToRunning,
  PHONE,
  sharedBrowser,
  shows,
  smallTargetsOn,
} from "./browser.ts";
import { openFirefox, startProxy } from "./outside.ts";
import { addMemories, addOutput, addSavings } from "./sample.ts";
import { addWork, project, propose, terminal, totals, write } from "./sample-work.ts";

const plane = sharedPlane({
  dashboard: true,
  hermes: { "agent.verify_on_stop": false },
  prepare: ({ home }) => addSavings(home),
});
const open = sharedBrowser();

const column = (page: Page, name: string) => page.getByRole("region", { name });

test("a chat's proposal becomes a task, which is approved, reviewed, revised and merged", async () => {
  const folder = project(plane);
  const page = await open(await plane.operator(), "/approvals");
  // A headless page is never out of focus, and its notifications go nowhere.
  await page.evaluate(`document.hasFocus = () => false; window.notified = [];
    window.Notification = class { static permission = "granted"; static requestPermission = () => "granted";
      constructor(title, { body }) { notified.push(body) } }`);
  await button(page, "Notify me").click();
  await page.getByRole("link", { name: "Manager" }).click();
  plane.model.script(propose({ title: "Fix the rounding", checks: ["test ! -d build"] }), "One task is **enough**.");
  await page.getByLabel("Project folder").fill(folder);
  await page.getByLabel("Message").fill("Totals are a cent short.");
  await page.keyboard.press("Enter");
  await page.locator("strong", { hasText: "enough" }).waitFor();
  await button(page, "Add to the board").click();

  plane.model.script(terminal("rm -rf build"), write("totals.js", totals("ceil")), "It rounds up.");
  await page.getByRole("link", { name: "Fix the rounding" }).click();
  await button(page, "Run").click();
  await page.getByRole("link", { name: "Approvals 1" }).click();
  await eventually(() => page.title()).toBe("(1) Approvals · Keryx");
  await shows(page, "rm -rf build");
  await eventually(() => page.evaluate("notified")).toEqual(["recursive delete"]);
  await button(page, "Allow once").click();
  await shows(page, "Nothing waits");
  await page.goBack();
  await page.getByRole("link", { name: "Changes" }).click();
  await shows(page, "Math.ceil(cents)");

  plane.model.script(write("totals.js", totals("round")), "It rounds to the nearest.");
  await button(page, "Ask for changes").click();
  await page.getByLabel("What should change").fill("Round to the nearest cent.");
  await button(page, "Send back").click();
  await shows(page, "Math.round(cents)");
  await button(page, "Merge").click();
  await button(page.getByRole("dialog"), "Merge").click();
  await shows(page.locator("header"), "Done");
  expect(readFileSync(join(folder, "totals.js"), "utf8")).toBe(totals("round"));
  expect(existsSync(join(folder, "build"))).toBe(false);

  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Timeline" }).click();
  await page.getByLabel("Type", { exact: true }).selectOption("Proposals");
  await loses(page, "task.changed");
  await shows(page, "proposal.settled");
});

test("a card is moved by keyboard and mouse; a reload and a lost server leave no gap or repeat in its run", async () => {
  const page = await open(await plane.operator(), "/board", { expected: /net::ERR_/ });
  await button(page, "New task").click();
  await page.getByLabel("Title").fill("Count to three");
  await page.getByLabel("Project folder").fill(project(plane));
  await button(page, "Add task").click();
  const card = page.getByRole("link", { name: "Count to three" });

  await card.hover();
  await page.mouse.down();
  const done = (await column(page, "Done").boundingBox())!;
  await page.mouse.move(done.x + done.width / 2, done.y + 200, { steps: 5 });
  await shows(column(page, "Done"), "Only a task in review");
  await page.mouse.up();
  await shows(page.getByRole("alert"), "Only a task in review");

  plane.model.script(terminal("echo one"));
  const [second, third] = [plane.pause(), plane.pause()];
  await moveToRunning(page, "Count to three");
  await column(page, "Running").getByRole("link", { name: "Count to three" }).click();
  await second.reached;
  await shows(page, "echo one");
  await page.reload();
  await shows(page, "echo one");

  await plane.kill("keryx");
  await shows(page, "connection to Keryx is lost");
  second.reply(terminal("echo two"));
  await third.reached;
  await plane.operator();
  await loses(page, "connection to Keryx is lost");
  third.reply("And three.");
  await shows(page.locator("header"), "Review");
  await shows(page, "And three.");
  const steps = await page.locator(".transcript summary .mono, .transcript .markdown").allTextContents();
  expect(steps.map((step) => /one|two|three/.exec(step)?.[0])).toEqual(["one", "two", "three"]);
});

test("Connect all brings back a gateway that has died, and replaces a dashboard that hangs", async () => {
  await plane.kill("gateway");
  const page = await open(await plane.operator(), "/settings");
  const faults = page.getByRole("region", { name: "Connection to Hermes" }).getByLabel("fault");
  await faults.first().waitFor();
  const hung = plane.process("dashboard")!.pid;
  process.kill(hung, "SIGSTOP");
  await button(page, "Connect all").click();
  await page.getByText("Every link works").waitFor({ timeout: 200_000 });
  expect(plane.process("dashboard")!.pid).not.toBe(hung);
  await faults.first().waitFor({ state: "detached", timeout: 200_000 });
  expect((await (await plane.operator()).get("/v1/connection")).ready).toBe(true);
});

test("behind an HTTPS proxy, events arrive, and Hermes's TUI replies, resizes and reattaches without its token", async () => {
  const client = await plane.operator();
  const baseURL = await startProxy(client.endpoint.url);
  const page = await open(client, "/timeline", { baseURL, ignoreHTTPSErrors: true, hasTouch: true });
  // The first may come with the page's own read. Only the stream can tell it of the second.
  for (const title of ["Oil the gate", "Mend the fence"]) {
    await client.call("/v1/tasks/add", { title, folder: plane.folder() });
    await shows(page.locator("a.event"), title);
  }

  const traffic: string[] = [];
  page.on("websocket", (socket) => {
    traffic.push(socket.url());
    socket.on("framesent", ({ payload }) => traffic.push(String(payload)));
    socket.on("framereceived", ({ payload }) => traffic.push(String(payload)));
  });
  async function resize(size: { width: number; height: number }) {
    const sizes = () => new Set(traffic.filter((frame) => frame.includes("[RESIZE:"))).size;
    const before = sizes();
    await page.setViewportSize(size);
    await vi.waitUntil(() => sizes() > before, PATIENCE);
  }
  /** Sends the text in one piece: on a busy machine, Hermes's TUI loses some keys of a fast run. */
  async function ask(text: string) {
    await page.keyboard.insertText(text);
    await shows(page, text);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("link", { name: "Terminal", exact: true }).click();
  plane.model.script("Albatrosses sleep on the wing.");
  await page.getByText(/ready/).first().waitFor({ timeout: 200_000 });
  await ask("tell me a fact");
  await shows(page, "Albatrosses sleep on the wing.");
  expect(plane.model.requests[0]!.user).toContain("tell me a fact");

  await resize({ width: 1100, height: 800 });
  await page.reload();
  await shows(page, "Albatrosses sleep on the wing.");
  const front = await (await fetch(plane.process("dashboard")!.url)).text();
  expect(traffic.join("")).not.toContain(/SESSION_TOKEN__\s*=\s*"([^"]+)"/.exec(front)![1]);

  await resize(PHONE.viewport);
  plane.model.script(Array.from({ length: 90 }, (_, index) => `- Verse ${index + 1}.`).join("\n"));
  await ask("recite a ballad");
  await shows(page, "Verse 90.");
  const touch = await page.context().newCDPSession(page);
  async function dragDown() {
    const types = ["touchStart", "touchMove", "touchMove", "touchEnd"] as const;
    for (const [step, type] of types.entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: 200, y: 150 + 200 * step }];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    return page.getByText("Verse 90.").count();
  }
  await eventually(dragDown).toBe(0);
  await page.keyboard.press("Shift+Escape");
  await hasFocus(page.getByRole("link", { name: "Home" }));
});

test("in Firefox, behind the proxy, memory is searched and added to, events arrive and the TUI takes typing", async () => {
  const client = await plane.operator();
  const url = await startProxy(client.endpoint.url);
  const { page, faults } = await openFirefox();
  const sees = (text: string, within = "main") =>
    page.waitForFunction(`document.querySelector("${within}")?.innerText.includes("${text}")`);
  const goTo = (path: string) => page.locator(`nav a[href="${path}"]`).click();
  await page.goto((await client.call("/v1/console/invite", { url })).url);
  await goTo("/memory");
  await page.locator("button[aria-label='New note']").click();
  await page.keyboard.type("The spare key is under the geranium.");
  await page.keyboard.press("Escape");
  await sees("not saved yet", "dialog");
  await page.locator("dialog button[type=submit]").click();
  await sees("under the geranium", "aside");
  await page.locator("input[type=search]").click();
  await page.keyboard.type("geraniums");
  await sees("geranium", "mark");

  await goTo("/board");
  for (const title of ["Sweep the yard", "Clear the gutter"]) {
    await client.call("/v1/tasks/add", { title, folder: plane.folder() });
    await sees(title);
  }
  await goTo("/terminal");
  await sees("ready");
  let typed = "";
  for (const key of "halloo") {
    await page.keyboard.type(key);
    typed += key;
    await sees(typed);
  }
  expect(faults).toEqual([]);
});

test("every page is free of serious faults, wide in light and on a phone in dark", async () => {
  const client = await plane.operator();
  await addMemories(client);
  const { handle } = await addOutput(client);
  const { reviewed, blocked, running, chat } = await addWork(plane);
  const [note] = (await client.call("/v1/search", { query: "Lisbon", kinds: ["note"] })).results;
  const pages = {
    "/": "characters in all",
    "/approvals": "Remove the old build output",
    [`/memory?q=Lisbon&item=${note!.id}`]: "Source messages",
    "/memory/conversations": "2 messages",
    "/memory/profile": "half marathon",
    "/recall?q=staging+database+port": "Shares words",
    "/outputs": "npm test",
    [`/outputs/${handle}?q=case+12`]: "characters",
    "/chat": "several currencies",
    [`/chat/${chat}`]: "Add to the board",
    "/board": "Show VAT",
    [`/tasks/${running}`]: "Allow once",
    [`/tasks/${blocked}`]: "The export is finished",
    [`/tasks/${reviewed}?view=changes`]: "Math.round(cents)",
    [`/tasks/${reviewed}?view=plan`]: "Test half cents",
    "/timeline": "approval.requested",
    "/timeline?event=1": '"type"',
    "/terminal": "Connected",
    "/settings": "Data folder",
  };
  for (const options of [DESKTOP, { ...PHONE, colorScheme: "dark" as const }]) {
    const page = await open(client, "/", options);
    for (const [path, sign] of Object.entries(pages)) {
      await page.evaluate(`history.pushState(null, "", ${JSON.stringify(path)})`);
      await shows(page, sign);
      await loses(page, "Loading…");
      expect.soft(await faultsOn(page), path).toEqual([]);
      if (options !== DESKTOP) expect.soft(await smallTargetsOn(page), path).toEqual([]);
    }
  }
});
