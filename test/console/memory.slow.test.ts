import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/config.ts";
import { RunRecords } from "../../src/control/runs/records.ts";
import { HermesControl } from "../../src/hosts/hermes/control.ts";
import { filesHolding, filesUnder } from "../support/scratch.ts";
import { scratchHome, startServer } from "../support/server.ts";
import { button, faultsOn, loses, PHONE, sharedBrowser, shows } from "./browser.ts";
import { addMemories, addOutput, say } from "./sample.ts";

const open = sharedBrowser();

test("a memory is found by keyboard, edited and forgotten, and the back button retraces the way", async () => {
  const { client } = await startServer();
  const page = await open(client);
  await shows(page, "Nothing is stored yet");
  await addMemories(client);
  await page.keyboard.press("Control+k");
  await page.keyboard.type("mem\n");
  await page.getByRole("searchbox").waitFor();
  await page.keyboard.type("/cashews 100%25");
  await page.locator("[aria-busy=false] mark").first().waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const panel = page.getByRole("complementary");
  await shows(panel, "allergic to cashews");
  await page.goBack();
  await panel.waitFor({ state: "detached" });
  expect(await page.getByRole("searchbox").inputValue()).toBe("cashews 100%25");
  await page.goForward();

  const stored = async () => JSON.stringify((await client.call("/v1/list", { limit: 100 })).results);
  await button(panel, "Edit").click();
  await panel.getByLabel("Text").fill("I'm allergic to walnuts.");
  await page.keyboard.press("Control+Enter");
  await button(panel, "Forget").click();
  expect(await stored()).toContain("walnuts");
  expect(await faultsOn(page)).toEqual([]);
  await button(page.getByRole("dialog"), "Forget").click();
  await shows(page, "is forgotten");
  expect(await stored()).not.toMatch(/walnuts|cashews/);

  await page.goto("/memory?kind=note&q=Lisbon");
  await page.getByRole("link", { name: /I live in Lisbon/ }).click();
  await shows(page.getByRole("region", { name: "It replaced" }), "Leeds");
  await shows(page.getByRole("region", { name: "Source messages" }), "registering with a doctor");
});

test("a profile is edited without its comments, and merged with a note that arrives meanwhile", async () => {
  const { client } = await startServer();
  await addMemories(client);
  const page = await open(client, "/memory/profile");
  await button(page, "Edit").click();
  const profile = page.getByLabel("Profile, in Markdown");
  const text = await profile.inputValue();
  expect(text).not.toContain("<!--");
  await profile.fill(`${text.replace("in May", "in June").replace(/^.*Always run the tests.*$/m, "")}\n\nI keep bees.`);
  await client.call("/v1/notes", { text: "Learn the cello.", type: "goal" });
  await button(page, "Save").click();
  await shows(page.getByRole("region", { name: "Goals" }), "in June");
  const { results } = await client.call("/v1/list", { kinds: ["note"], current: true, limit: 100 });
  const said = results.map(({ text }) => text).join();
  expect(said.match(/in June|in May|cello|bees|run the tests/g)?.sort()).toEqual(["bees", "cello", "in June"]);

  await page.getByRole("link", { name: "Briefing" }).click();
  await shows(page.getByRole("region", { name: "Every conversation starts with" }), "Learn the cello");
  await page.setViewportSize(PHONE.viewport);
  expect(await faultsOn(page)).toEqual([]);
});

test("an account is linked only to an owner that is there", async () => {
  const { client, home } = await startServer();
  await client.asOperator().call("/v1/console/invite", { hermes_home: join(home.root, "..") });
  await client.call("/v1/notes", { owner: "telegram:4021", text: "Prefers replies in Portuguese." });
  await expect(client.call("/v1/link", { account: "telegram:4021", owner: "Me" })).rejects.toThrow('mean "me"');
  const page = await open(client, "/settings");
  await button(page, "Link telegram:4021").click();
  expect(await page.getByRole("dialog").getByRole("option").allTextContents()).toEqual(["me"]);
  await button(page, "Link").click();
  await shows(page, "Shares the memory of me");
  await button(page, "Unlink telegram:4021").click();
  await button(page, "Link telegram:4021").waitFor();
});

test("a forget shows what it covers, then what may repeat it and where copies stay; a topic is reviewed", async () => {
  const { client, home } = await startServer();
  const dentist = "My dentist is on Mill Lane.";
  const reply = { id: "2", role: "assistant" as const, text: "Noted, I will remember the street." };
  await client.call("/v1/messages", { conversation: "a", messages: [{ id: "1", role: "user", text: dentist }, reply] });
  await say(client, "b", "Is there parking near the dentist on Mill Lane?");
  await say(client, "c", "Where can I store the kayak?");
  await say(client, "d", "Does the kayak need a licence?");
  await client.call("/v1/flush", {});
  mkdirSync(join(home.memory, ".stfolder"));
  const stored = async () => (await client.call("/v1/list", { kinds: ["message"] })).results.map(({ text }) => text);
  const page = await open(client, "/memory?kind=message");
  const dialog = page.getByRole("dialog");
  await page.getByRole("link", { name: dentist }).click();
  await button(page, "Forget").click();
  await shows(dialog.getByRole("list"), reply.text);
  expect(await stored()).toHaveLength(5);
  await button(dialog, "Forget").click();
  await shows(dialog, "Syncthing may keep old versions");
  expect(await stored()).toHaveLength(3);
  expect(await faultsOn(page)).toEqual([]);
  await dialog.getByRole("checkbox", { name: "parking" }).check();
  await button(dialog, "Continue with 1 record").click();
  await button(dialog, "Forget").click();
  await button(dialog, "Done").click();

  await button(page, "Forget a topic").click();
  await page.getByLabel("Topic", { exact: true }).fill("kayak");
  await page.keyboard.press("Enter");
  await dialog.getByRole("checkbox", { name: "licence" }).uncheck();
  await button(dialog, "Continue with 1 record").click();
  await button(dialog, "Forget").click();
  await shows(dialog, "is forgotten");
  expect(await stored()).toEqual(["Does the kayak need a licence?"]);
});

test("forgetting a conversation erases its runs, unless it is another owner's of the same name", async () => {
  const home = scratchHome();
  const control = new HermesControl(home, loadConfig(home.config));
  const at = new Date().toISOString();
  for (const id of ["gone", "kept"]) {
    const run = { id, conversation: id, input: "Plan it.", folder: "/", tokens: 0, token_budget: 1, started_at: at };
    const progress = { canResume: false, offset: 0, isConfirmed: true, prompts: [] };
    new RunRecords(control.database).insert({ ...run, role: "manager", status: "running" }, undefined, progress);
  }
  control.database.run("UPDATE runs SET status = 'completed', ended_at = ?, is_handled = 1", at);
  await control.close();
  const { client } = await startServer(home);
  const page = await open(client);
  for (const [owner, conversation] of Object.entries({ guest: "kept", me: "gone" })) {
    await client.call("/v1/messages", { owner, conversation, messages: [{ id: "1", role: "user", text: "Plan it." }] });
    await page.goto(`/memory/conversations?owner=${owner}&conversation=${conversation}`);
    await button(page, "Forget").click();
    await button(page.getByRole("dialog"), "Forget").click();
    await shows(page, "is forgotten");
    expect((await client.call("/v1/list", { owner })).total).toBe(0);
  }
  expect((await client.asOperator().call("/v1/runs/list", {})).runs.map(({ id }) => id)).toEqual(["kept"]);
});

test("a past recall is explained after a restart, and keeps nothing that was forgotten", async () => {
  const first = await startServer();
  await addMemories(first.client);
  const page = await open(first.client, "/recall", { expected: /net::ERR_/ });
  await shows(page, "Which port");
  await first.stop();
  await shows(page, "connection to Keryx is lost");
  const { client, home, stop } = await startServer(first.home);
  await loses(page, "connection to Keryx is lost");
  await page.reload();
  await page.getByRole("link", { name: /Which port/ }).click();
  await shows(page.getByRole("region", { name: "Sent to Hermes" }), "5433");

  await page.getByRole("searchbox").fill("When does the staging backup start?");
  await shows(page.getByRole("region", { name: "word for word" }), "02:30");
  const recent = async () => (await client.asOperator().call("/v1/recall/recent", {})).recalls;
  expect(await recent()).toHaveLength(2);

  await client.call("/v1/recall", { conversation: "later", query: "Is the staging database up?" });
  await client.call("/v1/forget", { all: true });
  expect((await recent()).map(({ prompt, candidates }) => [prompt, candidates])).toEqual(
    Array(3).fill([undefined, []]),
  );
  await page.close();
  await stop();
  expect(filesUnder(home.root).filter((path) => readFileSync(path, "utf8").includes("staging"))).toEqual([]);
});

test("a past turn shows the passage that was sent, the opening, and what has changed since", async () => {
  const first = await startServer();
  const filler = "We went over the garden plans again and nothing much changed. ".repeat(40);
  await say(first.client, "long", `To begin with. ${filler}The boiler's service code is 7741. ${filler}`);
  const note = await first.client.call("/v1/notes", { text: "The boiler is serviced by Hartley.", type: "claim" });
  const rule = await first.client.call("/v1/notes", { text: "Never use emojis.", type: "rule" });
  const query = "What is the boiler's service code?";
  await first.client.call("/v1/opening", { conversation: "now" });
  const { text: block, results } = await first.client.call("/v1/recall", { conversation: "now", query });
  await say(first.client, "now", query);
  await first.stop();

  const { client, home, stop } = await startServer(first.home);
  const { id } = results.find(({ text }) => text.includes("7741"))!;
  await client.call("/v1/edit", { id, text: "The boiler's service code is 9000." });
  await client.call("/v1/edit", { id: rule.id, state: "closed" });
  const page = await open(client, "/recall");
  await page.getByRole("link", { name: query }).click();
  const sent = page.getByRole("region", { name: "Sent to Hermes" }).getByRole("link", { name: /7741/ });
  const passage = (await sent.locator(".plain").textContent())!;
  expect(block).toContain(passage);
  expect(passage).not.toContain("To begin with");
  for (const sign of ["Edited since", /Now: .*9000/, /Shares words: boiler/]) await shows(sent, sign);
  const opening = page.getByRole("region", { name: "The opening" });
  await shows(opening.getByRole("link", { name: /emojis/ }), "Since closed");
  await shows(opening, "Hartley");

  await client.call("/v1/forget", { ids: [note.id] });
  await shows(page, "no longer in memory");
  for (const text of ["Hartley", "7741"]) await loses(page, text);
  await page.close();
  await stop();
  expect(filesHolding(home.root, "Hartley")).toEqual([]);
  expect(filesHolding(home.cache, "code is 7741")).toEqual([]);
});

test("an output is searched and read beside its first view, which counts as no read-back", async () => {
  const { client } = await startServer();
  const { view } = await addOutput(client);
  const page = await open(client, "/outputs");
  await page.getByRole("link", { name: /npm test/ }).click();
  expect(await page.getByRole("region", { name: "First view" }).locator("pre").textContent()).toBe(view);
  const original = page.getByRole("region", { name: "Original" });
  await original.getByRole("searchbox").fill("CASE 3333 (");
  await shows(original, "1–1 of 1");
  await original.getByRole("link", { name: "3335" }).click();
  await shows(original, "case 3332 (");
  await button(original, "Last page").click();
  await shows(original, "case 3999 (");
  expect((await client.get("/v1/outputs/stats")).total.read_back_chars).toBe(0);

  const { handle } = await addOutput(client, `${"lorem ipsum ".repeat(100_000)}needle`);
  const { rows } = await client.asOperator().call("/v1/outputs/rows", { handle, containing: "needle" });
  expect(rows).toMatchObject([{ line: 1, text: expect.stringMatching(/^.{0,500}needle$/) }]);
});

test("stored text stays text, and a signed-out page shows none of it", async () => {
  const { client } = await startServer();
  const text =
    '<img src=x onerror="alert(1)"> <b>raw</b>\n\n[run](javascript:alert(1)) [local](/v1/stop) ' +
    "![chart](https://images.invalid/a.png) [docs](https://docs.invalid/) **strong**";
  await client.call("/v1/messages", { conversation: "c", messages: [{ id: "1", role: "assistant", text }] });
  const page = await open(client, "/memory/conversations?conversation=c", { expected: /401|net::ERR_/ });
  const reply = page.locator(".markdown");
  await reply.locator("strong").waitFor();
  expect(await reply.textContent()).toContain('<img src=x onerror="alert(1)"> <b>raw</b>');
  expect(await page.locator("main img, main b").count()).toBe(0);
  const links = await reply.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  expect(links).toEqual(["https://images.invalid/a.png", "https://docs.invalid/"]);

  const nested = [`${">".repeat(4000)} quoted`, `${"- ".repeat(1500)}listed`];
  const messages = nested.map((text, id) => ({ id: String(id), role: "assistant" as const, text }));
  await client.call("/v1/messages", { conversation: "deep", messages });
  await page.goto("/memory/conversations?conversation=deep");
  await shows(page, "listed");
  expect(await reply.allTextContents()).toEqual(nested);

  expect(await page.context().cookies()).toEqual([]);
  await client.asOperator().call("/v1/console/sign-out", {});
  await shows(page, "not signed in");
  expect(await reply.count()).toBe(0);
  expect(await faultsOn(page)).toEqual([]);
});
