import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tombstoneOf } from "../../src/store/records.ts";
import { recordSchema } from "../../src/store/schemas.ts";
import { message, note, openStore, THREE } from "../store/support.ts";

const scrap = fc.oneof(
  fc.constantFrom(..."\n\r\t ()#-:·\ufeff", "\n\n", "\r\n", "\n- same", "\n# Title\n", "\n---\n", "\n```\n", "&#10;"),
  fc.constantFrom("\n## user\n", "\n## note (by Bo, closed)", " · 2027-01-02", "\n## episode\n", "<!--", "-->", "word"),
  fc.constantFrom('\n<!-- keryx {"id":"1"} -->\n', '<!-- keryx:file {"last":"9"} -->', '"n":', "99"),
  fc.string({ unit: "grapheme", maxLength: 3 }),
);

/** Each replaces some characters, at a share of the way through the file, with scraps. */
const splices = fc.array(fc.tuple(fc.nat(100), fc.constantFrom(0, 0, 1, 40), fc.array(scrap, { maxLength: 4 })), {
  minLength: 1,
  maxLength: 4,
});

test("a file edited in any way is either named and left alone, or read the same again after writes", async () => {
  await fc.assert(
    fc.asyncProperty(splices, fc.nat(), async (edits, choice) => {
      const store = await openStore(...THREE);
      const path = store.fileWith("Lisbon");
      let source = readFileSync(path, "utf8");
      for (const [percent, cut, scraps] of edits) {
        const at = Math.floor((source.length * percent) / 100);
        source = (source.slice(0, at) + scraps.join("") + source.slice(at + cut)).toWellFormed();
      }
      await store.whileClosed(() => writeFileSync(path, source));
      if (store.log.problems.length > 0) {
        expect(store.log.problems).toMatchObject([{ path, line: expect.any(Number) }]);
        return void expect(readFileSync(path, "utf8")).toBe(source);
      }
      const records = [...store.log.records.values()];
      for (const record of records) recordSchema.parse(record);
      const gone = records.splice(choice % Math.max(1, records.length), 1);
      await store.log.write({
        put: [message("4", "Later")],
        remove: gone.map(({ id }) => id),
        tombstones: gone.map(tombstoneOf),
      });
      const expected = [...records.map(({ text }) => text), "Later"].sort();
      expect(store.texts().sort()).toEqual(expected);
      await store.whileClosed();
      expect([store.texts().sort(), store.log.problems]).toEqual([expected, []]);
    }),
    { seed: 1, numRuns: 100, examples: [[[[15, 0, ['\n## user\n<!-- keryx:file {"last":"9"} -->']]], 0]] },
  );
});

test("20,000 identical lines are as many notes", async () => {
  const store = await openStore();
  await store.whileClosed(() => writeFileSync(join(store.folder, "log.md"), "- ran\n".repeat(20_000)));
  expect(store.log.records.size).toBe(20_000);
});

test("a heading of a megabyte is not repeated whole in each note under it", async () => {
  const store = await openStore(note("n1", "Likes tea"));
  await store.whileClosed(() => writeFileSync(join(store.folder, "a.md"), `# ${"a".repeat(1e6)}\n- one\n- two`));
  expect(store.texts().slice(0, 2)).toEqual(["one", "two"].map((item) => `${"a".repeat(200)}: ${item}`));
});
