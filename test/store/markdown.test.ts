import { cpSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf } from "../../src/base/files.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { filesHolding, filesUnder, scratchFolder } from "../support/scratch.ts";
import { change, message, note, openStore, THREE } from "./support.ts";

test("any text, name and id survives the round trip, a rewrite and CRLF", async () => {
  const markup = fc.constantFrom(
    ...[
      "\n",
      "\r",
      "\r\n",
      " ",
      "\t",
      "\0",
      "\ufeff",
      "\u2028",
      "\ud83d",
      "\ufffd",
      "😀",
      "&#13;",
      "&",
      "#",
      "(",
      ")",
      "-->",
      "<!--",
      "---",
      "$&",
      "```",
    ],
    ...[
      "## user",
      "\n## Goal\n",
      "\n## user (Bo) · 2027-01-01 10:00:00Z\n",
      '<!-- keryx {"id":"1"} -->',
      '<!-- keryx:file {"last":"00000001"} -->',
    ],
  );
  const text = fc
    .array(fc.oneof(markup, fc.string({ unit: "binary", maxLength: 4 })), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join(""));
  const filled = text.filter((value) => value !== "");
  const fields = fc.record({ text: filled, name: filled, at: fc.integer({ min: -2e12, max: 4e12 }) });
  await fc.assert(
    fc.asyncProperty(
      filled,
      filled,
      fc.array(fields, { minLength: 1, maxLength: 12 }),
      async (conversation, key, all) => {
        const records = all.map((more, position) => message(key + position, more.text, { ...more, conversation }));
        const store = await openStore(message("extra", "dropped", { conversation }), ...records.slice(0, 1));
        await store.log.write({ put: records.slice(1) });
        await store.log.write({ remove: [message("extra", "", { conversation }).id] });
        await store.whileClosed();
        expect([...store.log.records.values()]).toEqual(records);
        await store.whileClosed(() =>
          change(store.fileWith("keryx:file"), (source) => `\ufeff${source.replaceAll("\n", "\r\n")}`),
        );
        expect([...store.log.records.values()]).toEqual(records);
        expect(store.log.tombstones.size).toBe(0);
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

test("a draft that a crash left goes with its file", async () => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  cpSync(path, draftOf(path));
  await store.log.write({ remove: THREE.map(({ id }) => id) });
  expect(filesHolding(store.base, "Lisbon")).toEqual([]);
});

test("a draft of a file that a crash kept from being made goes at the next start", async () => {
  const store = await openStore();
  await store.whileClosed(() => writeFileSync(draftOf(join(store.folder, "notes", "2027-01.md")), "Lisbon"));
  expect(filesHolding(store.base, "Lisbon")).toEqual([]);
});

test("an append torn at any byte is dropped, and its retry is stored whole", async () => {
  const torn = message("4", "Half é\n\nof it 😀", { name: "Zoë" });
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  const before = readFileSync(path);
  await store.log.write({ put: [torn] });
  const tail = readFileSync(path).subarray(before.length);
  for (let length = 1; length < tail.length - 1; length++) {
    await store.whileClosed(() => {
      rmSync(join(store.base, "cache"), { recursive: true });
      writeFileSync(path, Buffer.concat([before, tail.subarray(0, length)]));
    });
    expect([store.texts(), store.log.problems], `cut at ${length}`).toEqual([THREE.map(({ text }) => text), []]);
    await store.log.write({ put: [torn] });
    await store.whileClosed();
    expect([...store.log.records.values()], `cut at ${length}`).toEqual([...THREE, torn]);
  }
});

test("a file cut short inside an entry's comment is repaired from the cache", async () => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  await store.whileClosed(() => truncateSync(path, statSync(path).size - 30));
  expect([...store.log.records.values()]).toEqual(THREE);
});

test("typed duplicates are removed one at a time", async () => {
  const store = await openStore();
  await store.whileClosed(() => writeFileSync(join(store.folder, "notes", "mine.md"), "- same\n- same\n- other\n"));
  const [first, second] = store.log.records.keys();
  await store.log.write({ remove: [first!] });
  await store.log.write({ remove: [second!] });
  await store.whileClosed();
  expect(store.texts()).toEqual(["other"]);
});

test("a copy of the memory folder, with no cache, holds everything", async () => {
  const records = [
    ...THREE,
    { ...note("n1", "Likes tea"), origin: "user", sources: [{ conversation: "trip", message: "1" }] },
  ];
  const store = await openStore(...records);
  const root = join(scratchFolder(), "elsewhere");
  cpSync(dirname(store.folder), root, { recursive: true });
  const log = await new MarkdownStore({ root, readOnly: true }).open("me", { changed() {}, stale() {} });
  expect([...log.records.values()]).toEqual(records);
});

test("owners whose names differ only in case or punctuation stay apart, inside the memory folder", async () => {
  const base = scratchFolder();
  const owners = ["telegram:1", "Telegram:1", "telegram-1", "../../up", "con", "名前"];
  const store = new MarkdownStore({ root: join(base, "memory") });
  for (const owner of owners) {
    const log = await store.open(owner, { changed() {}, stale() {} });
    await log.write({ put: [{ ...note("n1", "hello"), owner }] });
    log.close();
  }
  expect(await store.owners()).toEqual([...owners, "me"].sort());
  const paths = filesUnder(base).map((path) => path.slice(base.length));
  expect(paths.filter((path) => !/^\/memory\/[a-z0-9/._-]+$/.test(path))).toEqual([]);
});

test("a folder from a newer Keryx is refused", () => {
  const root = scratchFolder();
  writeFileSync(join(root, "format.json"), '{"version": 99}');
  expect(() => new MarkdownStore({ root })).toThrow("Upgrade Keryx");
});
