import {
  appendFileSync,
  cpSync,
  lstatSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folderName } from "../../src/base/names.ts";
import { tombstoneOf } from "../../src/store/records.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { type Machine, openMachine } from "./machine.ts";
import { change, withoutEntry } from "./support.ts";

/** A memory with a corrected note, a closed goal, a line in the profile and a forgotten conversation. */
async function livedIn() {
  const machine = await openMachine();
  const { client } = machine;
  await machine.say("home", "I prefer window seats.");
  await machine.say("home", "My goal is to run a marathon.");
  await machine.say("secret", "The surprise is a kayak.");
  await machine.say("chat", "I play the oboe.", "ann");
  await client.call("/v1/edit", { id: (await machine.find("window", "note")).id, text: "I prefer aisle seats." });
  await client.call("/v1/edit", { id: (await machine.find("marathon", "note")).id, state: "closed" });
  await client.call("/v1/forget", { conversation: "secret" });
  await machine.whileStopped(() =>
    appendFileSync(join(machine.folder, "profile.md"), "\n## Garden\n\n- Roses by the wall\n"),
  );
  return machine;
}

const PLACES: Record<string, (machine: Machine) => string> = {
  "the memory folder": ({ home }) => home.memory,
  "an owner's folder": ({ folder }) => folder,
  "conversations/": ({ folder }) => join(folder, "conversations"),
  "a conversation's file": (machine) => machine.fileWith("marathon", "conversations"),
  "a file of notes": (machine) => machine.fileWith("aisle", "notes"),
};

const countOf = async (machine: Machine) => (await machine.records()).length;

describe.each(Object.entries(PLACES))("%s", (_, placeOf) => {
  test.each([
    ["runs", async (_: Machine, lose: () => void) => lose()],
    ["is stopped", (machine: Machine, lose: () => void) => machine.whileStopped(lose)],
  ])("that is lost while the server %s all comes back by import", async (_, meanwhile) => {
    const machine = await livedIn();
    const [before, exported, place] = [await machine.records(), await machine.exportTo(), placeOf(machine)];
    await meanwhile(machine, () => rmSync(place, { recursive: true }));
    await vi.waitFor(async () => expect(await countOf(machine)).toBeLessThan(before.length), 20_000);
    await machine.import(exported);
    await machine.whileStopped();
    expect(await machine.records()).toEqual(before);
    expect(await machine.text("ann")).toContain("oboe");
    expect(readFileSync(join(machine.folder, "profile.md"), "utf8")).toContain("## Garden\n\n- Roses by the wall");
  });

  test("that is moved away, over a restart, and back changes nothing", async () => {
    const machine = await livedIn();
    const [before, place, away] = [await machine.records(), placeOf(machine), join(scratchFolder(), "away")];
    renameSync(place, away);
    await vi.waitFor(async () => expect(await countOf(machine)).toBeLessThan(before.length), 20_000);
    await machine.whileStopped();
    renameSync(away, place);
    await vi.waitFor(async () => expect(await machine.records()).toEqual(before), 20_000);
  });

  test("may be a symbolic link, whose far end may come and go", async () => {
    const machine = await livedIn();
    const [before, place, far] = [await machine.records(), placeOf(machine), scratchFolder()];
    const target = join(far, "drive", "target");
    await machine.whileStopped(() => {
      cpSync(place, target, { recursive: true });
      rmSync(place, { recursive: true });
      symlinkSync(target, place);
    });
    expect(await machine.records()).toEqual(before);
    expect(filesHolding(await machine.exportTo(), "marathon")).not.toEqual([]);
    await machine.whileStopped(() => renameSync(dirname(target), join(far, "unplugged")));
    expect(await countOf(machine)).toBeLessThan(before.length);
    renameSync(join(far, "unplugged"), dirname(target));
    await vi.waitFor(async () => expect(await machine.records()).toEqual(before), 20_000);
    await machine.client.call("/v1/forget", { ids: [(await machine.find("marathon", "message")).id] });
    expect([filesHolding(far, "marathon"), lstatSync(place).isSymbolicLink()]).toEqual([[], true]);
  });
});

test("a link that leads back up, or to another owner's folder, adds nothing", async () => {
  const machine = await livedIn();
  const before = await machine.records();
  await machine.whileStopped(() => {
    symlinkSync(machine.home.root, join(machine.folder, "notes", "up"));
    symlinkSync(join(machine.home.memory, folderName("ann")), join(machine.folder, "ann"));
    symlinkSync("loop.md", join(machine.folder, "loop.md"));
  });
  expect(await machine.records()).toEqual(before);
});

test("what is forgotten while its file is away does not come back with it", async () => {
  const machine = await livedIn();
  await machine.whileStopped(() => writeFileSync(join(machine.folder, "mine.md"), "- The safe is behind the mirror\n"));
  const away = join(scratchFolder(), "away");
  await machine.whileStopped(() => renameSync(machine.folder, away));
  await machine.client.call("/v1/forget", { all: true });
  await machine.whileStopped(() => cpSync(away, machine.folder, { recursive: true }));
  expect(await machine.text()).toBe("");
  expect(["marathon", "mirror", "aisle"].flatMap((text) => filesHolding(machine.home.root, text))).toEqual([]);
});

test("an import says what it left out, even when the tombstones were lost with the folder", async () => {
  const machine = await openMachine();
  const notes = [];
  for (const text of ["Kept", "Forgotten", "Deleted", "Corrected"]) notes.push(await machine.add(`${text} thing`));
  const exported = await machine.exportTo();
  await machine.client.call("/v1/forget", { ids: [notes[1]!.id] });
  await machine.client.call("/v1/edit", { id: notes[3]!.id, text: "Another thing" });
  await machine.whileStopped(() => change(machine.fileWith("Deleted", "notes"), withoutEntry("Deleted")));
  expect(await machine.import(exported)).toEqual({
    stored: 0,
    left_out: { present: 1, forgotten: 1, deleted: 1, differing: 1 },
  });
  await machine.whileStopped(() => rmSync(machine.home.memory, { recursive: true }));
  expect(await machine.import(exported)).toEqual({ stored: 1, left_out: { forgotten: 1, deleted: 2 } });
  await machine.import(exported, { include_deleted: true });
  expect(await machine.text()).toMatch(/Deleted/);
  expect(await machine.text()).not.toMatch(/Forgotten/);
});

test("what release 0.1.0 took for deleted when a file was lost comes back by import, and a real deletion does not", async () => {
  const machine = await openMachine();
  await machine.say("lost", "I prefer window seats.");
  await machine.say("edited", "The first thing.");
  await machine.say("edited", "The second thing.");
  const source = await machine.find("window", "message");
  await machine.client.call("/v1/notes", {
    text: "Book early",
    sources: [{ conversation: "lost", message: (source as any).key }],
  });
  const [records, exported] = [await machine.records(), await machine.exportTo()];
  const lost = records.filter(
    (record) => record.kind === "message" && (record.conversation === "lost" || record.text.includes("second")),
  );
  const lines = [
    ...lost.map((record) => ({ ...tombstoneOf(record), byHand: true })),
    tombstoneOf(await machine.find("Book early", "note")),
  ];
  await machine.whileStopped(() => {
    rmSync(machine.fileWith("window", "conversations"));
    change(machine.fileWith("second", "conversations"), withoutEntry("second"));
    writeFileSync(join(machine.folder, "forgotten.jsonl"), lines.map((line) => `\n${JSON.stringify(line)}`).join(""));
    rmSync(machine.home.cache, { recursive: true });
  });
  expect(await machine.text()).not.toMatch(/window|Book early/);
  await machine.import(exported);
  expect((await machine.import(exported)).stored).toBe(0);
  await machine.whileStopped();
  expect(await machine.find("window", "message")).toEqual(source);
  expect(await machine.text()).toContain("Book early");
  expect(await machine.text()).not.toContain("second");
});

test("an export holds all that was there when it began, whatever is written between its parcels", async () => {
  const machine = await openMachine("[consolidation]\nenabled = false\n");
  const { client } = machine;
  await machine.say("early", "Goes first");
  for (const batch of [0, 1, 2]) {
    const messages = Array.from({ length: 400 }, (_, n) => ({
      id: `${batch}-${n}`,
      role: "user" as const,
      text: `Line ${n}`,
    }));
    await client.call("/v1/messages", { conversation: "long", messages });
  }
  const { parcel, next, snapshot } = await client.call("/v1/export", {});
  await machine.add("Comes before every message");
  const rest = await client.call("/v1/export", { offset: next, snapshot });
  const ids = [...parcel.records, ...rest.parcel.records].map(({ id }) => id);
  expect([ids.length, new Set(ids).size]).toEqual([1202, 1202]);
});

test.each([
  ["emptied", () => ""],
  ["filled with zeros", (source: string) => "\0".repeat(source.length)],
])("a file that is %s stays in the backup, and comes back from it", async (_, wreck) => {
  const machine = await livedIn();
  const [before, backup] = [await machine.records(), await machine.exportTo()];
  await machine.whileStopped(() => change(machine.fileWith("marathon", "conversations"), wreck));
  expect(await countOf(machine)).toBeLessThan(before.length);
  await machine.import(await machine.exportTo(backup));
  expect([await machine.records(), await machine.problems()]).toEqual([before, []]);
});

test("a copy of an owner's folder is named, and a forget names each unread copy that holds the text", async () => {
  const machine = await openMachine();
  await machine.say("secret", "The surprise is a kayak.");
  await machine.say("home", "I prefer window seats.");
  const [page, copy] = [machine.fileWith("kayak", "conversations"), `${machine.folder} copy`];
  cpSync(machine.folder, copy, { recursive: true });
  cpSync(page, `${page}~`);
  cpSync(machine.fileWith("window", "conversations"), `${page}.orig`);
  expect(await machine.problems()).toMatchObject([{ path: copy }]);
  const { copies = [] } = await machine.client.call("/v1/forget", { conversation: "secret" });
  const named = copies.map((line) => line.split(" is a copy")[0]);
  expect(named.sort()).toEqual(filesHolding(machine.home.memory, "kayak").sort());
  expect(named).toContain(`${page}~`);
});
