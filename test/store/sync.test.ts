import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { filesHolding } from "../support/scratch.ts";
import { type Machine, openMachine } from "./machine.ts";
import { change } from "./support.ts";
import { byGit, bySyncthing, SYNC_TOOLS, type SyncTool, syncStopped } from "./sync-tools.ts";

async function openPair(tool: SyncTool) {
  const [a, b] = [await openMachine(), await openMachine()];
  const exchange = tool(a, b);
  const sync = () => syncStopped(a, b, exchange);
  await a.say("first", "I live in Lisbon. I prefer window seats.");
  await sync();
  return { a, b, exchange, sync };
}

const profileOf = (machine: Machine) => readFileSync(join(machine.folder, "profile.md"), "utf8");

async function expectConverged(a: Machine, b: Machine) {
  expect(await a.records()).toEqual(await b.records());
  expect(profileOf(a)).toBe(profileOf(b));
  for (const machine of [a, b]) {
    expect(await machine.problems()).toEqual([]);
    expect([...machine.files().keys()].filter((path) => path.includes("conflict"))).toEqual([]);
  }
}

describe.each(SYNC_TOOLS)("two machines synced by %s", (_, tool) => {
  test("both chat, forget and write in the profile, and converge", async () => {
    const { a, b, sync } = await openPair(tool);
    await a.say("first", "My dog is called Biscuit.");
    await b.say("first", "I am allergic to walnuts.");
    for (const [machine, name] of [
      [a, "Ann"],
      [b, "Bo"],
    ] as const) {
      await machine.say(`with ${name}`, `Always copy ${name} on invoices.`);
      await machine.say(`about ${name}`, `The surprise for ${name} is a kayak.`);
      await machine.client.call("/v1/forget", { conversation: `about ${name}` });
      await machine.whileStopped(() =>
        appendFileSync(join(machine.folder, "profile.md"), `\n## ${name}\n\n- A colleague\n`),
      );
    }
    await sync();
    await expectConverged(a, b);
    for (const text of ["Biscuit", "walnuts", "copy Ann", "copy Bo", "Ann: A colleague", "Bo: A colleague"])
      expect(await a.text()).toContain(text);
    expect([a, b].flatMap(({ home }) => filesHolding(home.root, "kayak"))).toEqual([]);
  });

  test("keep an edit, a closed goal and a forget that are made while the other adds to the same file", async () => {
    const { a, b, sync } = await openPair(tool);
    const [gate, goal, pin] = [
      await a.add("The gate code is 1111"),
      await a.add("Run a marathon", "goal"),
      await a.add("The safe is behind the mirror"),
    ];
    await sync();
    await a.add("The bins go out on Monday");
    await b.client.call("/v1/edit", { id: gate.id, text: "The gate code is 2222" });
    await b.client.call("/v1/edit", { id: goal.id, state: "closed" });
    await b.client.call("/v1/forget", { ids: [pin.id] });
    await sync();
    await expectConverged(a, b);
    expect(await a.find("gate", "note")).toMatchObject({ id: gate.id, text: "The gate code is 2222" });
    expect(await a.find("marathon", "note")).toMatchObject({ state: "closed" });
    expect(await a.text()).toContain("bins");
    expect(
      [a, b].flatMap(({ home }) =>
        ["1111", "mirror"].flatMap((text) => filesHolding(join(home.memory, "me-2744ccd10c75"), text)),
      ),
    ).toEqual([]);
  });

  test("lose both sentences when each forgets another one of the same message", async () => {
    const { a, b, sync } = await openPair(tool);
    await a.say("second", "I live in Leeds. My bank is Monzo. I like jazz.");
    await sync();
    await a.client.call("/v1/forget", { ids: [(await a.find("Leeds", "note")).id] });
    await b.client.call("/v1/forget", { ids: [(await b.find("Monzo", "note")).id] });
    await sync();
    await expectConverged(a, b);
    const said = (await a.records()).filter((record) => record.kind === "message" && record.conversation === "second");
    expect(said.map(({ text }) => text).sort()).toEqual(["I like jazz.", "Noted."]);
    expect([a, b].flatMap(({ folder }) => ["Leeds", "Monzo"].flatMap((word) => filesHolding(folder, word)))).toEqual(
      [],
    );
  });

  test("lose a sentence that one forgets while the other corrects its message", async () => {
    const { a, b, sync } = await openPair(tool);
    await a.say("second", "My bank is Monzo. I like jazz.");
    await sync();
    await a.client.call("/v1/forget", { ids: [(await a.find("Monzo", "note")).id] });
    const { id } = await b.find("Monzo", "message");
    await b.client.call("/v1/edit", { id, text: "My bank is Monzo. I like tango." });
    await sync();
    await expectConverged(a, b);
    expect(await a.text()).toContain("I like tango.");
    expect([a, b].flatMap(({ folder }) => filesHolding(folder, "Monzo"))).toEqual([]);
  });

  test("settle alike when each replaces the same note", async () => {
    const { a, b, sync } = await openPair(tool);
    await a.say("here", "I live in Porto now.");
    await b.say("there", "I live in Berlin now.");
    await sync();
    await expectConverged(a, b);
    expect(await a.find("Lisbon", "note")).toMatchObject({ state: "replaced" });
    expect(profileOf(a)).toContain("Berlin");
  });

  test("keep only the new text when one corrects the last entry, below which the other adds", async () => {
    const { a, b, sync } = await openPair(tool);
    const { id } = await a.add("The gate code is 1111");
    await sync();
    await a.add("The bins go out on Monday");
    await b.client.call("/v1/edit", { id, text: "The gate code is 2222" });
    await sync();
    await expectConverged(a, b);
    expect((await a.text()).match(/code is \d+/g)).toEqual(["code is 2222"]);
  });

  test("keep both texts when each corrects the same note", async () => {
    const { a, b, sync } = await openPair(tool);
    const { id } = await a.add("The gate code is 1111");
    await sync();
    await a.client.call("/v1/edit", { id, text: "The gate code is 2222" });
    await b.client.call("/v1/edit", { id, text: "The gate code is 3333" });
    await sync();
    await expectConverged(a, b);
    expect((await a.text()).match(/\d{4}$/gm)?.sort()).toEqual(["2222", "3333"]);
  });
});

describe.each(Object.entries({ git: byGit, Syncthing: bySyncthing }))("while both servers run, %s", (_, tool) => {
  test("brings turns, forgets, links and pauses", async () => {
    const { a, b, exchange } = await openPair(tool);
    await a.say("here", "My dog is called Biscuit.");
    await b.say("there", "I am allergic to walnuts.");
    await a.client.call("/v1/forget", { conversation: "first" });
    for (const [machine, account] of [
      [a, "slack:1"],
      [b, "slack:2"],
    ] as const) {
      await machine.client.call("/v1/link", { account });
      await machine.client.call("/v1/pause", { paused: true });
      await machine.client.call("/v1/pause", { paused: false });
    }
    exchange();
    await a.comesToHold("walnuts");
    await b.comesToHold("Biscuit");
    await b.comesToHold("Lisbon", false);
    const expectLinks = (machine: Machine, accounts: string[]) =>
      vi.waitFor(async () => {
        const { links, pauses } = await machine.client.get("/v1/owners");
        expect([links.map(({ account }) => account), pauses.length]).toEqual([accounts, 2]);
      }, 20_000);
    await expectLinks(b, ["slack:1", "slack:2"]);
    await b.client.call("/v1/unlink", { account: "slack:1" });
    await a.whileStopped(() => b.whileStopped(exchange));
    await expectLinks(a, ["slack:2"]);
  });
});

test("tombstones that arrive alone erase the text at once, and those that they overwrite are written back", async () => {
  const [a, b] = [await openMachine(), await openMachine()];
  await a.say("first", "I live in Lisbon.");
  await a.say("second", "My dog is called Biscuit.");
  await a.whileStopped(() => writeFileSync(join(a.folder, "mine.md"), "- The safe is behind the mirror\n- Rows\n"));
  await b.whileStopped(() => cpSync(a.home.memory, b.home.memory, { recursive: true }));
  await a.client.call("/v1/forget", { conversation: "first" });
  await a.client.call("/v1/forget", { ids: [(await a.find("mirror", "note")).id] });
  const own = await b.find("Biscuit", "message");
  await b.client.call("/v1/forget", { conversation: "second" });
  cpSync(join(a.folder, "forgotten.jsonl"), join(b.folder, "forgotten.jsonl"));
  await vi.waitFor(
    () => expect(["Lisbon", "mirror"].flatMap((text) => filesHolding(b.home.root, text))).toEqual([]),
    20_000,
  );
  await b.comesToHold("Lisbon", false);
  expect(await b.text()).toBe("Rows");
  expect(readFileSync(join(b.folder, "forgotten.jsonl"), "utf8")).toContain(own.id);
});

test.each(["profile.md", "mine.md", "forgotten.jsonl"])(
  "a git conflict in %s is named, and nothing of it is stored",
  async (name) => {
    const machine = await openMachine();
    await machine.say("first", "Always run the tests first.");
    const path = join(machine.folder, name);
    appendFileSync(path, "");
    const before = readFileSync(path, "utf8");
    const sides = name.endsWith(".md") ? ["- Use tabs", "- Use spaces"] : ["", ""];
    change(path, (source) => `${source}<<<<<<< HEAD\n${sides.join("\n=======\n")}\n>>>>>>> 0a9f31c\n`);
    const problem = { path, line: before.split("\n").length, message: expect.stringContaining("git conflict") };
    await vi.waitFor(async () => expect(await machine.problems()).toContainEqual(problem), 20_000);
    expect(await machine.text()).not.toMatch(/0a9f|HEAD|tabs/);
    writeFileSync(path, before);
    await vi.waitFor(async () => expect(await machine.problems()).toEqual([]), 20_000);
  },
);
