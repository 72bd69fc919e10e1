// Finding one's way through a memory that is too large for one screen.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Client } from "../../src/client/client.ts";
import { startServer } from "../support/server.ts";
import { button, DESKTOP, eventually, hasFocus, loses, PHONE, sharedBrowser, shows } from "./browser.ts";
import { addOutput, say } from "./sample.ts";

const open = sharedBrowser();

const addParcels = (client: Client) =>
  say(client, "parcels", ...Array.from({ length: 70 }, (_, number) => `Parcel ${number} went to the depot.`));

const rows = (page: Page) => page.locator(".split-list a.row");
const scrolled = (page: Page) => page.locator(".split-list .scroll").evaluate((frame) => frame.scrollTop);

test("a search counts, marks and pages what has its words, and lists nothing unrelated", async () => {
  const { client } = await startServer();
  await addParcels(client);
  await say(client, "parcels", `${"We talked of many things. ".repeat(40)}Then the quokkas came.`);
  // It shares a character with the search, but no word.
  await say(client, "climate", "要保护环境");
  await say(client, "travel", "我的护照在抽屉里");
  await client.call("/v1/flush", {});
  const page = await open(client, "/memory");
  for (const [query, marked] of Object.entries({ quokka: "quokkas", 护照: "护照" })) {
    await page.getByRole("searchbox").fill(query);
    await eventually(() => page.locator("mark").allTextContents()).toEqual([marked]);
    await shows(page, /^1 match$/);
    expect(await rows(page).count()).toBe(1);
  }

  await page.getByRole("searchbox").fill("depot");
  await shows(page, "70 matches");
  for (const count of [60, 70]) {
    await button(page, "Show more").click();
    await eventually(() => rows(page).count()).toBe(count);
  }
  expect(new Set(await rows(page).allTextContents()).size).toBe(70);
  await page.getByRole("searchbox").fill("zeppelin");
  await shows(page, "Nothing matches");
});

test("Back and a reload keep the place in a list, and a closed panel gives the focus back", async () => {
  const { client } = await startServer();
  await addParcels(client);
  for (const device of [DESKTOP, PHONE]) {
    const page = await open(client, "/memory?kind=message", device);
    await button(page, "Show more").click();
    const row = rows(page).nth(50);
    await row.click();
    await shows(page.getByRole("complementary"), "Parcel");
    await page.keyboard.press("Escape");
    await hasFocus(row);
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(1500);
    // A scroll is announced with the next frame.
    await page.evaluate("new Promise(requestAnimationFrame)");

    await page.getByRole("link", { name: "Approvals" }).click();
    await shows(page, "Nothing waits");
    await page.goBack();
    await eventually(() => scrolled(page)).toBe(place);
    await page.reload();
    await eventually(() => scrolled(page)).toBe(place);
  }
});

test("a conversation is listed under each of its days, and opens at its messages", async () => {
  const { client } = await startServer();
  const messages = ["2026-03-01T10:00", "2026-03-01T20:00", "2026-03-09T10:00"].map((time, id) => ({
    ...{ id: `${id}`, role: "user" as const, at: `${time}:00Z` },
    text: `I planted the ${["beans", "leeks", "onions"][id]} in the garden today.`,
  }));
  await client.call("/v1/messages", { conversation: "garden", messages });
  await client.call("/v1/flush", {});
  const page = await open(client, "/memory/conversations", { timezoneId: "Asia/Tokyo" });
  await shows(page, "1 message");
  expect(await page.getByRole("heading", { level: 2 }).allTextContents()).toEqual(
    [9, 2, 1].map((day) => `${day} Mar 2026`),
  );
  await page.getByRole("region", { name: "2 Mar 2026" }).getByRole("link").click();
  await shows(page.getByRole("article"), "leeks");
  expect(await page.getByRole("article").count()).toBe(1);
  await page.getByRole("link", { name: "Show the whole conversation" }).click();
  await shows(page.getByRole("article"), "onions");
  expect(await rows(page).count()).toBe(0);
  await page.getByRole("link", { name: "Episodes and notes" }).click();
  await shows(rows(page), "Episode");
});

test("a match's line number, and Go to line, bring that line into view", async () => {
  const { client } = await startServer();
  const { handle } = await addOutput(client);
  const page = await open(client, `/outputs/${handle}?q=case+3333+(`, { viewport: { width: 390, height: 560 } });
  const showsLine = async (line: number) => {
    const chosen = page.locator(".line.chosen", { hasText: new RegExp(`^${line}`) });
    await hasFocus(chosen);
    const [box, frame] = [(await chosen.boundingBox())!, (await page.locator(".lines").boundingBox())!];
    expect(box.y).toBeGreaterThanOrEqual(frame.y);
    expect(box.y + box.height).toBeLessThanOrEqual(frame.y + frame.height + 1);
  };
  await page.getByRole("link", { name: "3335" }).click();
  await showsLine(3335);
  for (const [typed, line] of Object.entries({ 1200: 1200, 99999: 4001 })) {
    await page.getByLabel("Go to line").fill(typed);
    await page.keyboard.press("Enter");
    await showsLine(line);
  }
});

test("a form survives Esc and words its faults plainly, and Arabic runs from the right", async () => {
  const { client } = await startServer();
  const page = await open(client, "/memory", { expected: /status of 400/ });
  await button(page, "New note").click();
  await page.keyboard.press("Escape");
  await hasFocus(button(page, "New note"));

  await button(page, "New note").click();
  const text = page.getByLabel("What to remember");
  await text.fill("  ");
  await button(page, "Save").click();
  await shows(page.getByRole("alert"), /^Text is blank$/);
  await text.fill("أسكن في عمّان.");
  for (const _ of [1, 2, 3]) await page.keyboard.press("Escape");
  await shows(page, "not saved yet");
  await button(page, "Save").click();
  for (const place of [page.locator(".lead"), page.locator("a.row .clamp")])
    await place.and(page.locator(":dir(rtl)")).waitFor();

  await button(page, "Edit").click();
  await page.keyboard.type("!");
  await button(page, "Save").press("Escape");
  await button(page, "Save").click();
  await hasFocus(button(page, "Edit"));

  await page.goto(`/timeline?task=${"t".repeat(65)}`);
  await shows(page, /^Task must have at most 64 characters$/);
});

test("with the server down the console says how to start it, and a page first opened then recovers", async () => {
  const { client, home, stop } = await startServer();
  const page = await open(client, "/", { expected: /net::ERR_|dynamically imported module/ });
  await shows(page, "Nothing is stored yet");
  await stop();
  await shows(page.getByRole("status").locator("code"), "keryx console");
  await page.getByRole("navigation").getByRole("link", { name: "Outputs" }).click();
  await shows(page, "as soon as Keryx is back");
  await startServer(home);
  await shows(page, "No output is stored");
  await loses(page, "connection to Keryx is lost");
});
