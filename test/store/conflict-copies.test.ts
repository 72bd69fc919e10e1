import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { tombstoneOf } from "../../src/store/records.ts";
import { filesHolding } from "../support/scratch.ts";
import { change, expectTexts, MOMENTS, message, note, openStore, type TestStore, THREE } from "./support.ts";

const TEXTS = THREE.map(({ text }) => text);
const copyOf = (path: string, suffix = " copy") => path.replace(/\.\w+$/, `${suffix}$&`);

/** Leaves a note, by which the test knows that the store has seen what came before. */
const signal = (store: TestStore) => writeFileSync(join(store.folder, "notes", "seen.md"), "seen");

test.each([
  ["Dropbox", (path: string) => copyOf(path, " (laptop's conflicted copy 2027-01-03)")],
  ["Syncthing", (path: string) => copyOf(path, ".sync-conflict-20270103-101500-ABCDEFG")],
  ["iCloud", (path: string) => copyOf(path, " 2")],
  ["Windows", (path: string) => copyOf(path, " - Copy")],
  ["a copied folder", (path: string) => path.replace(/(conversations|notes)(?=.[^/]*$)/, "$1 copy")],
])("a copy made by %s doubles nothing, takes no new turns, and can be deleted", async (_, nameOf) => {
  const store = await openStore(...THREE, note("n1", "Likes tea"));
  const typed = join(store.folder, "notes", "mine.md");
  writeFileSync(typed, "- Rows\n- Rows\n");
  const paths = [store.fileWith("Lisbon"), store.fileWith("Likes tea"), typed];
  const texts = [...TEXTS, "Likes tea", "Rows", "Rows"];
  await store.whileClosed(() => {
    for (const path of paths) cpSync(path, nameOf(path));
  });
  expect(store.texts()).toEqual(texts);
  await store.log.write({ put: [message("4", "Later")] });
  await store.whileClosed(() => {
    for (const path of paths) rmSync(nameOf(path), { force: true });
  });
  expect([store.texts().sort(), store.log.tombstones.size]).toEqual([[...texts, "Later"].sort(), 0]);
});

describe.each(MOMENTS)("a conflict copy that appears %s", (_, byHand) => {
  async function storeWithCopy(edit = (source: string) => source) {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    await byHand(store, () => {
      writeFileSync(copyOf(path), edit(readFileSync(path, "utf8")));
      signal(store);
    });
    await vi.waitFor(() => expect(store.texts()).toContain("seen"), 10_000);
    return { store, path };
  }

  test("loses what is forgotten or corrected, as its original does", async () => {
    const { store } = await storeWithCopy();
    const corrected = { ...THREE[0]!, text: "I live in Porto" };
    await store.log.write({ put: [corrected], remove: [THREE[2]!.id], tombstones: [tombstoneOf(THREE[2]!)] });
    expect(["Biscuit", "Lisbon"].flatMap((text) => filesHolding(store.base, text))).toEqual([]);
    await store.whileClosed();
    await expectTexts(store, ["I live in Porto", "Noted", "seen"]);
  });

  test("adds the text that was changed in it", async () => {
    const { store } = await storeWithCopy((source) => source.replace("Lisbon", "Porto"));
    await expectTexts(store, [...TEXTS, "I live in Porto", "seen"]);
  });

  test("does not bring back a text that is then corrected in the original", async () => {
    const { store, path } = await storeWithCopy();
    await byHand(store, () => change(path, (source) => source.replace("Lisbon", "Porto")));
    await expectTexts(store, ["I live in Porto", ...TEXTS.slice(1), "seen"]);
    await store.whileClosed(() => rmSync(join(store.base, "cache"), { recursive: true }));
    await expectTexts(store, ["I live in Porto", ...TEXTS.slice(1), "seen"]);
  });

  test("takes over when the original is deleted", async () => {
    const { store, path } = await storeWithCopy();
    await byHand(store, () => {
      rmSync(path);
      rmSync(store.fileWith("seen"));
    });
    await expectTexts(store, TEXTS);
    expect(THREE.filter(({ id }) => store.log.tombstones.has(id))).toEqual([]);
  });

  test("keeps the turns of both machines", async () => {
    const [store, other] = [await openStore(...THREE), await openStore(...THREE)];
    await store.log.write({ put: [message("here", "Said here")] });
    await other.log.write({ put: [message("there", "Said there")] });
    const path = store.fileWith("Lisbon");
    await byHand(store, () => {
      renameSync(path, copyOf(path));
      cpSync(other.fileWith("Lisbon"), path);
    });
    await expectTexts(store, [...TEXTS, "Said here", "Said there"]);
  });
});

test("a conflict copy of the tombstones forgets what the other machine forgot", async () => {
  const store = await openStore(...THREE);
  const path = copyOf(join(store.folder, "forgotten.jsonl"));
  await store.whileClosed(() => writeFileSync(path, JSON.stringify(tombstoneOf(THREE[2]!))));
  expect(filesHolding(store.base, "Biscuit")).toEqual([]);
});

test("a conflict copy of the profile is named, and not read as notes", async () => {
  const store = await openStore(note("n1", "Likes tea"));
  const path = join(dirname(store.fileWith("tea")), "..", "profile copy.md");
  await store.whileClosed(() =>
    writeFileSync(path, "- Likes tea <!-- keryx:note n1 abcdef -->\n\n<!-- keryx:shown n1 -->\n"),
  );
  expect(store.texts()).toEqual(["Likes tea"]);
  expect(store.log.problems).toEqual([{ path, line: 3, message: expect.stringContaining("a copy of profile.md") }]);
});
