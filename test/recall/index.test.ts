import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Reranker } from "../../src/models/types.ts";
import type { MemoryRecord } from "../../src/store/records.ts";
import { scratchFolder } from "../support/scratch.ts";
import { HISTORY, MINUTES } from "./corpus.ts";
import { daysAgo, message, open } from "./support.ts";

test("after any changes, the answers are those of an index built afresh", async () => {
  const words = fc.array(fc.constantFrom("otter", "otters", "kiln", "glaze", "harbour", "ferry", "the", "猫"), {
    minLength: 1,
  });
  const step = fc.record({ id: fc.nat(9), text: fc.option(words.map((list) => list.join(" "))) });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 40 }), async (steps) => {
      const live = await open([]);
      const records = new Map<string, MemoryRecord>();
      for (const { id, text } of steps) {
        const record = message(text ?? "", {
          id: `r${id}`,
          key: `r${id}`,
          conversation: `c${id % 3}`,
          at: daysAgo(id),
        });
        if (text === null) records.delete(record.id);
        else records.set(record.id, record);
        await live.index.apply(text === null ? { put: [], removed: [record.id] } : { put: [record], removed: [] });
      }
      const fresh = await open([...records.values()]);
      for (const ask of ["otter ferry", "kiln glaze harbor", "猫"])
        expect(await live.search(ask)).toEqual(await fresh.search(ask));
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("a filter is applied before ranking, so it never empties a page", async () => {
  const wanted = message("The kiln is somewhere among a good many other words in this one.");
  const { texts } = await open([...Array.from({ length: 400 }, () => message("kiln")), wanted]);
  expect(await texts("kiln", { accept: (record) => record === wanted })).toEqual([wanted.text]);
  expect(await texts("kiln", { limit: 100 })).toHaveLength(100);
});

test("searches are answered while a 2 MB message is indexed, and its last word is then found", async () => {
  const { index, texts, recall } = await open([message("My dog is called Biscuit")]);
  const text = `${Array.from({ length: 250_000 }, (_, count) => `w${count}`).join(" ")} my locker is zanzibar`;
  let done = false;
  const applying = index.apply({ put: [message(text)], removed: [] }).then(() => {
    done = true;
  });
  let answered = 0;
  for (; !done; answered++) {
    expect(await texts("dog")).toEqual(["My dog is called Biscuit"]);
    await setImmediate();
  }
  await applying;
  expect(answered).toBeGreaterThan(10);
  expect((await recall("what is my locker?")).text).toContain("my locker is zanzibar");
});

test("any question gets an answer", async () => {
  const { search, recall } = await open(HISTORY);
  const odd = fc.constantFrom(
    "",
    "constructor __proto__",
    "31 February 99999",
    "\ud800",
    "a".repeat(5000),
    "1000000 years ago",
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(odd, fc.string({ unit: "binary" })), async (text) => {
      for (const { score } of (await search(text)).hits) expect(score >= 0 && score <= 1).toBe(true);
      expect((await recall(text, { recent: [text] })).text.length).toBeLessThanOrEqual(3000);
    }),
    { seed: 5 },
  );
});

describe("the snapshot", () => {
  const secret = message("The safe word is quetzalcoatl.");
  const records = [secret, ...HISTORY, ...Array.from({ length: 15 }, () => message(MINUTES))];
  const asks = ["what's my address?", "safe word", "出差", "drainage estimate", "restuarant"];
  const answers = async ({ search }: Awaited<ReturnType<typeof open>>) => Promise.all(asks.map((ask) => search(ask)));
  const stored = (cacheDir: string) =>
    readdirSync(cacheDir)
      .map((name) => readFileSync(join(cacheDir, name), "latin1"))
      .join();

  async function saved() {
    const cacheDir = scratchFolder();
    const memory = await open(records, { cacheDir });
    expect(stored(cacheDir)).toContain("quetzalcoatl");
    return { ...memory, cacheDir, file: join(cacheDir, readdirSync(cacheDir)[0]!) };
  }

  test("is private, is used, and gives the answers of a rebuild when records have been added", async () => {
    const { cacheDir, file } = await saved();
    const { ino, mode } = statSync(file);
    const grown = [message("My address is a houseboat."), ...records];
    expect(await answers(await open(grown, { cacheDir }))).toEqual(await answers(await open(grown)));
    expect(statSync(file).ino).toBe(ino);
    expect(mode & 0o077).toBe(0);
  });

  test.each([
    ["removed", { put: [], removed: [secret.id] }],
    ["corrected", { put: [{ ...secret, text: "The safe word is gone." }], removed: [] }],
  ])("holds no word of a %s record, whether or not the index was open", async (_, change) => {
    const changed = [...change.put, ...records.slice(1)];
    const expected = await answers(await open(changed));
    const live = await saved();
    await live.index.apply(change);
    expect(stored(live.cacheDir)).not.toContain("quetzalcoatl");
    await live.index.close();
    expect(stored(live.cacheDir)).toContain("biscuit");
    for (const { cacheDir } of [live, await saved()]) {
      expect(await answers(await open(changed, { cacheDir }))).toEqual(expected);
      expect(stored(cacheDir)).not.toContain("quetzalcoatl");
    }
  });

  test.each([
    ["cut short", (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)],
    ["altered", (bytes: Buffer) => Buffer.from(bytes.toString("latin1").replace("address", "addrexx"), "latin1")],
    ["empty", () => Buffer.alloc(0)],
  ])("is rebuilt when it is %s", async (_, damage) => {
    const { cacheDir, file, ...memory } = await saved();
    writeFileSync(file, damage(readFileSync(file)));
    expect(await answers(await open(records, { cacheDir }))).toEqual(await answers(memory));
  });

  test("is not needed: its folder may vanish", async () => {
    const { cacheDir, index, texts } = await saved();
    rmSync(cacheDir, { recursive: true });
    await index.apply({ put: [], removed: [secret.id] });
    expect(await texts("quetzalcoatl")).toEqual([]);
  });
});

describe("a reranker", () => {
  const records = [message("The kiln is in the shed."), message("A kiln fires pots slowly over a very long day.")];

  test("reorders the hits, within the time allowed", async () => {
    const timeouts: number[] = [];
    const reranker: Reranker = async (_, documents, timeoutMs) => {
      timeouts.push(timeoutMs);
      return documents.map((document) => Number(document.includes("pots")));
    };
    const { texts } = await open(records, { reranker });
    expect((await (await open(records)).texts("kiln shed"))[0]).toContain("shed");
    expect((await texts("kiln shed", { timeoutMs: 5000 }))[0]).toContain("pots");
    expect(timeouts).toEqual([expect.toSatisfy((timeoutMs) => timeoutMs > 0 && timeoutMs <= 5000)]);
  });

  test("is skipped when it fails", async () => {
    const { search } = await open(records, { reranker: async () => undefined });
    expect(await search("kiln shed")).toEqual(await (await open(records)).search("kiln shed"));
  });

  test("cannot bring back what was forgotten while it worked", async () => {
    const reranker: Reranker = async () => {
      await memory.index.apply({ put: [], removed: [records[0]!.id] });
      return [1, 0];
    };
    const memory = await open(records, { reranker });
    expect(await memory.texts("kiln shed")).toEqual([records[1]!.text]);
  });
});
