import { readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Folder } from "../../src/store/markdown/folder.ts";
import { tombstoneOf } from "../../src/store/records.ts";
import { change, expectTexts, message, openStore, THREE } from "./support.ts";

test("an edit of the same length, straight after a write, is not lost to the next write", async () => {
  const store = await openStore(...THREE);
  change(store.fileWith("Lisbon"), (source) => source.replace("Lisbon", "Berlin"));
  await store.log.write({ put: [message("4", "Next")] });
  expect(store.texts()).toEqual(["I live in Berlin", "Noted", "My dog is Biscuit", "Next"]);
});

test("a heading that an editor saves while it is being typed is left in the file", async () => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  change(path, (source) => `${source.replace("Lisbon", "Porto")}\n## note`);
  await vi.waitFor(() => expect(store.texts()).toContain("I live in Porto"), 10_000);
  expect(readFileSync(path, "utf8")).toMatch(/## note$/);
});

test.each([
  ["moved the file aside", (path: string) => renameSync(path, `${path}~`)],
  ["emptied the file", (path: string) => truncateSync(path)],
])("a write that comes when an editor has just %s loses nothing", async (_, beginSave) => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  const buffer = readFileSync(path);
  await store.log.write({ put: [message("4", "After the buffer")] });
  beginSave(path);
  const written = store.log.write({ put: [message("5", "During the save")] });
  await setImmediate();
  writeFileSync(path, buffer);
  await written;
  expect(store.texts()).toEqual([...THREE.map(({ text }) => text), "After the buffer", "During the save"]);
  expect(store.log.tombstones.size).toBe(0);
});

/** Has an editor save just before, or just after, Keryx looks at a file for the nth time in a write. */
function saveAt(moment: "before" | "after", nth: number, save: () => void) {
  const look = Folder.prototype.expect;
  let looks = 0;
  const spy = vi.spyOn(Folder.prototype, "expect").mockImplementation(function (this: Folder, ...args) {
    const isDue = ++looks === nth;
    if (isDue && moment === "before") save();
    look.apply(this, args);
    if (isDue && moment === "after") save();
  });
  onTestFinished(() => spy.mockRestore());
}

test.each([1, 2])("an old buffer saved before look %i of a rewrite keeps its edit and the later turns", async (nth) => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  const buffer = readFileSync(path, "utf8").replace("Lisbon", "Porto");
  await store.log.write({ put: [message("4", "Later")] });
  saveAt("before", nth, () => writeFileSync(path, buffer));
  await store.log.write({ remove: [THREE[2]!.id], tombstones: [tombstoneOf(THREE[2]!)] });
  expect(store.texts()).toEqual(["I live in Porto", "Noted", "Later"]);
  await store.whileClosed(() => rmSync(join(store.base, "cache"), { recursive: true }));
  expect(store.texts()).toEqual(["I live in Porto", "Noted", "Later"]);
});

test.each([
  ["before", "Porto"],
  ["after", "Porto"],
  ["after", "Berlin"],
  ["after", "Santa Cruz de Tenerife"],
] as const)("a save just %s the look of an append, with %s for Lisbon, loses nothing", async (moment, city) => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  saveAt(moment, 1, () => change(path, (source) => source.replace("Lisbon", city)));
  await store.log.write({ put: [message("4", "Next")] });
  await expectTexts(store, [`I live in ${city}`, "Noted", "My dog is Biscuit", "Next"]);
  expect(store.log.problems).toEqual([]);
});

test("an old buffer saved inside an append does not make the turns that it lacks look deleted", async () => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  const buffer = readFileSync(path);
  await store.log.write({ put: [message("4", "Later")] });
  saveAt("after", 1, () => writeFileSync(path, buffer));
  await store.log.write({ put: [message("5", "Last")] });
  await expectTexts(store, [...THREE.map(({ text }) => text), "Later", "Last"]);
  expect(readFileSync(path, "utf8")).toContain("Later");
});

test("a profile saved while Keryx writes its own is kept", async () => {
  const store = await openStore();
  saveAt("before", 1, () => writeFileSync(join(store.folder, "profile.md"), "Mine"));
  await store.log.write({ profile: "Keryx's" });
  expect(await store.log.readProfile()).toBe("Mine");
});
