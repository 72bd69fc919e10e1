import { appendFileSync, cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folderName } from "../../src/base/names.ts";
import { tombstoneOf } from "../../src/store/records.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { change, expectTexts, MOMENTS, message, note, openStore, THREE, withoutEntry } from "./support.ts";

describe.each(MOMENTS)("a hand edit made %s", (_, byHand) => {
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

  test("that removes the last entry forgets it and leaves a tombstone with no text", async () => {
    const store = await openStore(...THREE);
    await byHand(store, () => change(store.fileWith("Biscuit"), withoutEntry("Biscuit")));
    await expectTexts(store, ["I live in Lisbon", "Noted"]);
    await store.whileClosed(() => rmSync(join(store.base, "cache"), { recursive: true }));
    expect(store.log.tombstones.get(THREE[2]!.id)).toEqual([
      { ...tombstoneOf(THREE[2]!), byHand: true, at: expect.any(Number) },
    ]);
    expect(filesHolding(store.base, "Biscuit")).toEqual([]);
  });

  test("that deletes a file only hides its entries, until the file is back", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Biscuit");
    const saved = readFileSync(path);
    await byHand(store, () => rmSync(path));
    await expectTexts(store, []);
    expect([store.log.tombstones.size, store.log.missing.size]).toEqual([0, 3]);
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
    await store.log.write({
      put: [message("4", "Later turn")],
      remove: [THREE[2]!.id],
      tombstones: [tombstoneOf(THREE[2]!)],
    });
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
    expect(store.log.tombstones.size).toBe(0);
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
    expect([store.log.problems, [...store.log.tombstones.keys()]]).toEqual([[], [THREE[1]!.id]]);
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

  test("adds an entry above the header, and forgetting it leaves the conversation as it was", async () => {
    const store = await openStore(...THREE);
    await byHand(store, () => change(store.fileWith("Lisbon"), (source) => `## note\nI row\n${source}`));
    await expectTexts(store, [...THREE.map(({ text }) => text), "I row"]);
    await store.log.write({
      remove: [...store.log.records.values()].flatMap(({ id, kind }) => (kind === "note" ? id : [])),
    });
    await store.whileClosed();
    expect([...store.log.records.values()]).toEqual(THREE);
  });

  test("that deletes the header leaves the conversation as it was, and open to forgetting", async () => {
    const store = await openStore(...THREE);
    await byHand(store, () => change(store.fileWith("Lisbon"), (source) => `${source.replace(/.*\n/, "")}\nI row`));
    await expectTexts(store, [...THREE.map(({ text }) => text), "I row"]);
    await store.log.write({ remove: [THREE[0]!.id] });
    await store.whileClosed();
    expect([...store.log.records.values()]).toEqual([...THREE.slice(1), expect.objectContaining({ text: "I row" })]);
  });

  test.each([
    ['"trip"', '"journey"'],
    ['"conversation"', '"chat"'],
  ])("that changes %s to %s in the header leaves the conversation as it was", async (before, after) => {
    const store = await openStore(...THREE);
    await byHand(store, () => change(store.fileWith("Lisbon"), (source) => `${source.replace(before, after)}\nI row`));
    await expectTexts(store, [...THREE.map(({ text }) => text), "I row"]);
    await store.whileClosed();
    expect([...store.log.records.values()].slice(0, 3)).toEqual(THREE);
    expect(store.log.tombstones.size).toBe(0);
  });

  test("that moves another conversation's file over it only hides what it held", async () => {
    const store = await openStore(...THREE, message("1", "I row", { conversation: "sport", at: 1e12 }));
    const path = store.fileWith("Lisbon");
    await byHand(store, () => renameSync(store.fileWith("I row"), path));
    await expectTexts(store, ["I row"]);
    await store.whileClosed();
    expect([store.texts(), store.log.tombstones.size]).toEqual([["I row"], 0]);
  });

  test.each(["its file", "another"])(
    "copies an entry into %s and changes it, which outlives the original",
    async (into) => {
      const store = await openStore(note("n1", "Likes tea"));
      const path = store.fileWith("tea");
      const copy = readFileSync(path, "utf8")
        .split(/^(?=## )/m)[1]!
        .replace("tea", "jam");
      await byHand(store, () =>
        appendFileSync(into === "its file" ? path : join(dirname(path), "other.md"), `\n${copy}`),
      );
      await expectTexts(store, ["Likes tea", "Likes jam"]);
      await store.log.write({ remove: ["n1"], tombstones: [tombstoneOf(note("n1", "Likes tea"))] });
      await store.whileClosed();
      expect(store.texts()).toEqual(["Likes jam"]);
    },
  );

  test("that renames a file loses nothing and leaves no tombstone", async () => {
    const store = await openStore(...THREE);
    const path = store.fileWith("Lisbon");
    await byHand(store, () => {
      renameSync(path, join(dirname(path), "0 Holiday.md"));
      writeFileSync(join(store.folder, "notes", "seen.md"), "seen");
    });
    await expectTexts(store, [...THREE.map(({ text }) => text), "seen"]);
    await store.log.write({ put: [message("4", "More")] });
    expect(basename(store.fileWith("More"))).toBe("0 Holiday.md");
    expect(store.log.tombstones.size).toBe(0);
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
