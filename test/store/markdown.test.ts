import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { draftOf } from "../../src/base/files.ts";
import { folderName } from "../../src/base/names.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { type MemoryRecord, type Message, markOf, messageId, type Note } from "../../src/store/records.ts";
import type { OwnerLog } from "../../src/store/store.ts";
import { filesHolding, filesUnder, scratchFolder } from "../support/scratch.ts";

const AT = Date.parse("2027-01-02T10:00:00Z");

function message(key: string, text: string, more: Partial<Message> = {}): Message {
  const conversation = more.conversation ?? "trip";
  const id = messageId("me", { conversation, message: key });
  return { kind: "message", id, owner: "me", conversation, key, role: "user", at: AT, text, ...more };
}

const note = (id: string, text: string): Note => ({
  kind: "note",
  id,
  owner: "me",
  type: "fact",
  sources: [],
  at: AT,
  text,
});

/** A store whose log follows edits as they are made, and can be closed and opened again. */
async function openStore(...records: MemoryRecord[]) {
  const base = scratchFolder();
  const root = join(base, "memory");
  let log: OwnerLog;
  let busy = Promise.resolve();
  const open = async () => {
    const stale = () => {
      busy = busy.then(() => log.catchUp());
    };
    log = await new MarkdownStore({ root, copies: join(base, "cache") }).open("me", { changed() {}, stale });
  };
  await open();
  await log!.write({ put: records });
  onTestFinished(() => log.close());
  return {
    base,
    folder: join(root, folderName("me")),
    get log() {
      return log;
    },
    texts: () => [...log.records.values()].map(({ text }) => text),
    fileWith: (text: string) => filesHolding(root, text)[0]!,
    async whileClosed(edit: () => void = () => {}) {
      await busy;
      log.close();
      edit();
      await open();
    },
  };
}

type TestStore = Awaited<ReturnType<typeof openStore>>;

const change = (path: string, edit: (text: string) => string) => writeFileSync(path, edit(readFileSync(path, "utf8")));
const withoutEntry = (text: string) => (source: string) =>
  source
    .split(/^(?=## )/m)
    .filter((entry) => !entry.includes(text))
    .join("");
const THREE = [
  message("1", "I live in Lisbon"),
  message("2", "Noted", { role: "assistant" }),
  message("3", "My dog is Biscuit"),
];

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
        expect(store.log.marks.size).toBe(0);
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

describe.each([
  ["while the store is open", async (_: TestStore, edit: () => void) => edit()],
  ["while the store is closed", (store: TestStore, edit: () => void) => store.whileClosed(edit)],
])("a hand edit made %s", (_, byHand) => {
  const expectTexts = (store: TestStore, texts: string[]) =>
    vi.waitFor(() => expect(store.texts().sort()).toEqual(texts.toSorted()), 10_000);

  test("is taken in when saved by rename, with CRLF and a byte order mark, and appends go on", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    await byHand(store, () => {
      writeFileSync(
        `${path}.tmp`,
        `\ufeff${readFileSync(path, "utf8").replace("Lisbon", "Berlin").replaceAll("\n", "\r\n")}`,
      );
      renameSync(`${path}.tmp`, path);
    });
    await expectTexts(store, ["I live in Berlin", "Noted", "My dog is Biscuit"]);
    await store.log.write({ put: [message("4", "Thanks")] });
    await store.whileClosed();
    expect(store.texts()).toEqual(["I live in Berlin", "Noted", "My dog is Biscuit", "Thanks"]);
    expect(filesHolding(store.base, "Lisbon")).toEqual([]);
  });

  test("that removes the last entry forgets it and leaves a mark with no text", async () => {
    const store = await openStore(...THREE);
    await byHand(store, () => change(store.fileWith("Biscuit"), withoutEntry("Biscuit")));
    await expectTexts(store, ["I live in Lisbon", "Noted"]);
    await store.whileClosed(() => rmSync(join(store.base, "cache"), { recursive: true }));
    expect(store.log.marks.get(THREE[2]!.id)).toEqual([{ ...markOf(THREE[2]!), byHand: true }]);
    expect(filesHolding(store.base, "Biscuit")).toEqual([]);
  });

  test("that deletes a file forgets its entries, and restoring the file brings them back", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Biscuit");
    const saved = readFileSync(path);
    await byHand(store, () => rmSync(path));
    await expectTexts(store, []);
    await byHand(store, () => writeFileSync(path, saved));
    await expectTexts(
      store,
      THREE.map(({ text }) => text),
    );
  });

  test("from an old buffer keeps the turns added since, and does not bring back what was forgotten", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    const buffer = readFileSync(path, "utf8");
    await store.log.write({ put: [message("4", "Later turn")], remove: [THREE[2]!.id], marks: [markOf(THREE[2]!)] });
    await byHand(store, () => writeFileSync(path, buffer.replace("Lisbon", "Porto")));
    await expectTexts(store, ["I live in Porto", "Noted", "Later turn"]);
    expect(readFileSync(path, "utf8")).toContain("Later turn");
    expect(filesHolding(store.base, "Biscuit")).toEqual([]);
  });

  test("adds an entry with no id, and a copy that kept its original's id", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    const copy = readFileSync(path, "utf8")
      .split(/^(?=## )/m)[3]!
      .replace("dog is Biscuit", "cat is Miso");
    await byHand(store, () => appendFileSync(path, `\n${copy}\n## User (Bo) - 2027/01/03 9:30\nI play the oboe`));
    await expectTexts(store, [...THREE.map(({ text }) => text), "My cat is Miso", "I play the oboe"]);
    expect([...store.log.records.values()].at(-1)).toMatchObject({
      name: "Bo",
      conversation: "trip",
      at: new Date(2027, 0, 3, 9, 30).getTime(),
    });
  });

  test("adds a note file in a new folder, one note for each paragraph or list item", async () => {
    const store = await openStore();
    const path = join(store.folder, "home", "garden", "Plants.md");
    await byHand(store, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(
        path,
        "---\ntags: [x]\n---\nThe shed key\nis under the pot.\n\n# Roses\n- prune in March\n- feed in May\n",
      );
    });
    await expectTexts(store, ["The shed key\nis under the pot.", "Roses: prune in March", "Roses: feed in May"]);
    await store.log.write({ remove: [[...store.log.records.keys()][1]!] });
    expect(readFileSync(path, "utf8")).toBe(
      "---\ntags: [x]\n---\nThe shed key\nis under the pot.\n\n# Roses\n- feed in May\n",
    );
  });

  test.each([
    ["a conversation", THREE],
    ["a file of notes", [note("n1", " Likes tea\n\n## note\nand cake\n")]],
  ])("that adds lines to the end of %s makes notes, and leaves the entry above as it was", async (_, records) => {
    const store = await openStore(...records);
    const path = store.fileWith("keryx:file");
    const typed = ["I row", "Owns a kayak", "Shopping: milk"];
    await byHand(store, () =>
      change(path, (source) => `${source}I row\n- Owns a kayak\n\n---\n## Shopping\n* milk`.replaceAll("\n", "\r\n")),
    );
    await expectTexts(store, [...records.map(({ text }) => text), ...typed]);
    expect(store.log.marks.size).toBe(0);
    const later = records === THREE ? message("4", "Later") : note("n2", "Later");
    await store.log.write({ put: [later], remove: records.map(({ id }) => id) });
    await store.whileClosed(() => rmSync(join(store.base, "cache"), { recursive: true }));
    expect(store.texts()).toEqual([...typed, "Later"]);
  });

  test.each([
    ["its text alone", /^Noted\n/m],
    ["its heading and text, but not its comment", /^## assistant.*\n|^Noted\n/gm],
  ])("removes an entry by deleting %s", async (_, lines) => {
    const store = await openStore(...THREE);
    await byHand(store, () => change(store.fileWith("Noted"), (source) => source.replace(lines, "")));
    await expectTexts(store, ["I live in Lisbon", "My dog is Biscuit"]);
    expect([store.log.problems, [...store.log.marks.keys()]]).toEqual([[], [THREE[1]!.id]]);
  });

  test("adds files beside the owners' folders, which are the default owner's, unlike a copy of another's folder", async () => {
    const store = await openStore();
    const root = dirname(store.folder);
    await byHand(store, () => {
      for (const [path, text] of [
        [`${folderName("ann")}/a.md`, "Ann's"],
        ["old/Ann/owner.json", '{"owner":"ann"}'],
        ["old/Ann/a.md", "Ann's, copied"],
        ["notes/b.md", "In a folder"],
        ["a.md", "At the top"],
      ] as const) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
    });
    await expectTexts(store, ["At the top", "In a folder"]);
    await byHand(store, () => writeFileSync(join(root, "a.md"), "Changed"));
    await expectTexts(store, ["Changed", "In a folder"]);
    await store.log.write({ remove: [...store.log.records.keys()] });
    expect(["top", "Changed", "In a"].flatMap((text) => filesHolding(store.base, text))).toEqual([]);
  });

  test.each(["", ".."])("that moves the whole folder %j away, then back, is followed both times", async (level) => {
    const store = await openStore(...THREE);
    const [here, away] = [join(store.folder, level), join(scratchFolder(), "trash")];
    await byHand(store, () => renameSync(here, away));
    await expectTexts(store, []);
    expect(filesHolding(store.base, "Biscuit")).toEqual([]);
    await byHand(store, () => cpSync(away, here, { recursive: true }));
    await expectTexts(
      store,
      THREE.map(({ text }) => text),
    );
  });

  test("that ends in a heading with no line break is left in the file", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    await byHand(store, () => change(path, (source) => `${source.replace("Lisbon", "Porto")}\n## question for Bo`));
    await expectTexts(store, ["I live in Porto", "Noted", "My dog is Biscuit"]);
    expect(readFileSync(path, "utf8")).toMatch(/## question for Bo$/);
  });

  test("that renames a file loses nothing and marks nothing", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    await byHand(store, () => {
      renameSync(path, join(dirname(path), "0 Holiday.md"));
      writeFileSync(join(store.folder, "notes", "seen.md"), "seen");
    });
    await expectTexts(store, [...THREE.map(({ text }) => text), "seen"]);
    await store.log.write({ put: [message("4", "More")] });
    expect(basename(store.fileWith("More"))).toBe("0 Holiday.md");
    expect(store.log.marks.size).toBe(0);
  });

  test.each([
    ["a damaged comment", (source: string) => source.replace('"id":"2"', '"id":2"'), 10],
    ["a time that is none", (source: string) => source.replace("assistant · 2027-01-02", "assistant · 02/01/2027"), 9],
    [
      "another encoding",
      (source: string) => Buffer.from(source.replaceAll("·", "-").replace("Noted", "Noté."), "latin1"),
      12,
    ],
  ])("with %s is reported by line, never overwritten, and blocks no write", async (_, damage, line) => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    const good = readFileSync(path, "utf8");
    const damaged = Buffer.from(damage(good));
    await byHand(store, () => writeFileSync(path, damaged));
    await vi.waitFor(() => expect(store.log.problems).toMatchObject([{ path, line }]), 10_000);
    await store.log.write({ put: [message("4", "Goes on")] });
    await expect(store.log.write({ remove: [THREE[0]!.id] })).rejects.toThrow(`${path}:${line}`);
    expect(readFileSync(path)).toEqual(damaged);
    await byHand(store, () => writeFileSync(path, good));
    await vi.waitFor(() => expect(store.log.problems).toEqual([]), 10_000);
    await expectTexts(store, [...THREE.map(({ text }) => text), "Goes on"]);
  });
});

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
  expect(store.log.marks.size).toBe(0);
});

test("a draft that a crash left goes with its file", async () => {
  const store = await openStore(...THREE);
  const path = store.fileWith("Lisbon");
  cpSync(path, draftOf(path));
  await store.log.write({ remove: THREE.map(({ id }) => id) });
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

test("typed twins are removed one at a time", async () => {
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
