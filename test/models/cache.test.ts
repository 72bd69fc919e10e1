import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FileCache } from "../../src/models/file-cache.ts";
import { embeddingSettings } from "../../src/models/settings.ts";
import type { Embeddable, PackedVector } from "../../src/models/types.ts";
import { decodeVectors, encodeVectors } from "../../src/models/vector-cache.ts";
import { openVectors } from "../../src/models/vectors.ts";
import { bundleOf } from "../support/bundle.ts";
import { filesUnder, scratchFolder } from "../support/scratch.ts";
import { collect, embedAll, open, record, serve } from "./support.ts";

const noise = (seed: string, outputLength: number) => createHash("shake256", { outputLength }).update(seed).digest();

const allBytes = (folder: string) => Buffer.concat(filesUnder(folder).map((path) => readFileSync(path)));

const holds = (folder: string, vectors: PackedVector[] | undefined) =>
  allBytes(folder).includes(Buffer.from(vectors![0]!.values));

/** A cache that has embedded these records and been closed, with an endpoint as its model. */
async function filledCache(records: Embeddable[]) {
  const { url } = await serve((_, body) => ({
    data: body.input.map((text: string) => ({ embedding: [...noise(body.model + text, 32)].map((n) => n - 128) })),
  }));
  const [settings, cacheDir] = [{ base_url: url, model: "small" }, join(scratchFolder(), "cache")];
  const vectors = open(settings, cacheDir);
  const { feed, received, done } = collect(vectors, ["me", "you"]);
  feed.want(records);
  await done();
  await vectors.close();
  return { settings, cacheDir, before: received, reopen: (more = {}) => open({ ...settings, ...more }, cacheDir) };
}

test("cached vectors reach the sink at once, from a private file", async () => {
  const records = Array.from({ length: 100 }, (_, i) => record(`"${i}é`));
  records.push(record("long", "", { passages: () => Array.from({ length: 70 }, (_, i) => `part ${i}`) }));
  const { cacheDir, before, reopen } = await filledCache(records);
  const { feed, received } = collect(reopen());
  feed.want(records.map((each) => ({ ...each, passages: () => expect.unreachable() })));

  expect(received.get("long")).toHaveLength(70);
  expect(received).toEqual(before);
  expect([cacheDir, ...filesUnder(cacheDir)].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

test("a changed text gets new vectors, and its old ones are erased", async () => {
  const { cacheDir, before, reopen } = await filledCache([record("a", "old")]);
  expect(holds(cacheDir, before.get("a"))).toBe(true);
  const { received } = await embedAll(reopen(), [record("a", "new")]);
  expect(received.get("a")).not.toEqual(before.get("a"));
  expect(holds(cacheDir, before.get("a"))).toBe(false);
});

test("a text that changes while the server runs leaves no trace of its old vectors", async () => {
  const { cacheDir, before, reopen } = await filledCache([record("a", "old")]);
  const { feed, received, done } = await embedAll(reopen(), [record("a", "old")]);
  feed.want([record("a", "new")]);
  await done();
  expect(received.get("a")).not.toEqual(before.get("a"));
  expect(holds(cacheDir, received.get("a"))).toBe(true);
  expect(holds(cacheDir, before.get("a"))).toBe(false);
});

test("erasing some records while others are still unread costs the others nothing", async () => {
  const records = Array.from({ length: 100 }, (_, i) => record(`r${i}`));
  const { before, reopen } = await filledCache(records);
  const { feed, received } = collect(reopen());
  for (const [i, each] of records.entries()) {
    if (i % 2 === 0) feed.drop([each.id]);
    else feed.want([each]);
  }
  expect([...received]).toEqual(records.filter((_, i) => i % 2).map(({ id }) => [id, before.get(id)]));
});

test("a dropped record is erased, whether cached, just embedded or in flight", async () => {
  const { cacheDir, before, reopen } = await filledCache([record("cached"), record("kept")]);
  const vectors = reopen();
  const { feed, received, done } = await embedAll(vectors, [record("cached"), record("fresh")]);
  feed.want([record("in flight")]);
  feed.drop(["cached", "fresh", "in flight"]);
  expect(["cached", "fresh"].map((id) => holds(cacheDir, received.get(id)))).toEqual([false, false]);

  feed.want([record("later")]);
  await done();
  await vectors.close();
  expect(received.has("in flight")).toBe(false);
  expect(allBytes(cacheDir).includes("in flight")).toBe(false);
  expect(holds(cacheDir, before.get("kept"))).toBe(true);
});

test("pruning erases what nothing asked for, of this feed's owners only", async () => {
  const { cacheDir, before, reopen } = await filledCache([
    record("a"),
    record("b"),
    record("c", "c", { owner: "you" }),
  ]);
  const { feed } = await embedAll(reopen(), [record("a")]);
  feed.prune();
  expect(["a", "b", "c"].map((id) => holds(cacheDir, before.get(id)))).toEqual([true, false, true]);
});

test.each([{ model: "large" }, { passage_prefix: "p: " }, { enabled: false }])(
  "the old vectors go when the settings change to %o",
  async (change) => {
    const { cacheDir, before, reopen } = await filledCache([record("a")]);
    const { received } = await embedAll(reopen(change), [record("a")]);
    expect(received.get("a")).not.toEqual(before.get("a"));
    expect(holds(cacheDir, before.get("a"))).toBe(false);
  },
);

const eachFile = (change: (bytes: Buffer) => Buffer) => (folder: string) => {
  for (const path of filesUnder(folder)) writeFileSync(path, change(readFileSync(path)));
};

test.each([
  ["deleted", (folder: string) => rmSync(folder, { recursive: true })],
  ["overwritten", eachFile(() => Buffer.from("not a database"))],
  ["cut short", eachFile((bytes) => bytes.subarray(0, bytes.length / 2))],
  ["speckled", eachFile((bytes) => Buffer.from(bytes.map((byte, i) => (i % 997 === 500 ? ~byte : byte))))],
])("a cache that is %s, stopped or running, gives the same vectors and is rebuilt", async (_, spoil) => {
  const records = Array.from({ length: 100 }, (_, i) => record(`r${i}`));
  const { cacheDir, before, reopen } = await filledCache(records);
  spoil(cacheDir);
  const running = reopen();
  const { feed, received, done } = await embedAll(running, records);
  expect(received).toEqual(before);

  spoil(cacheDir);
  feed.want([record("new")]);
  await done();
  feed.drop(["new"]);
  await running.close();

  const healing = reopen();
  expect((await embedAll(healing, records)).received).toEqual(before);
  await healing.close();
  const healed = collect(reopen());
  healed.feed.want(records);
  expect(healed.received).toEqual(before);
});

test("a cache deleted while the server runs is written anew", async () => {
  const { cacheDir, reopen } = await filledCache([record("old")]);
  const vectors = reopen();
  rmSync(cacheDir, { recursive: true });
  const { received } = await embedAll(vectors, [record("a")]);
  await vectors.close();
  expect(holds(cacheDir, received.get("a"))).toBe(true);
});

test("a full disk is survived, and erasing still erases", () => {
  const cacheDir = scratchFolder();
  const script = `
    import { FileCache } from ${bundleOf("models/file-cache.ts")};
    const cache = new FileCache(process.argv[1], "model");
    const write = (id, text) => cache.write({ owner: "me", id }, { fingerprint: "", bytes: Buffer.from(text) });
    write("a", "a secret");
    for (let i = 0; i < 100; i++) write("r" + i, "x".repeat(50_000));
    console.log(...cache.read("me").keys());
    for (let i = 0; i < 100; i++) write("r" + i, "x".repeat(50_000));
    cache.erase([{ owner: "me", id: "a" }]);`;
  const limited = ["-c", 'ulimit -f 10; exec "$@"', "sh", process.execPath, "--input-type=module", "-e", script];
  expect(execFileSync("sh", [...limited, cacheDir], { encoding: "utf8", stdio: "pipe" })).toBe("a\n");
  expect(allBytes(cacheDir).includes("a secret")).toBe(false);
});

test("a cache that answers later, as a database server does, is waited for", async () => {
  const { settings, cacheDir, before } = await filledCache([record("a")]);
  const vectors = openVectors({
    cacheDir,
    settings: embeddingSettings.parse(settings),
    openCache(identity) {
      const cache = new FileCache(cacheDir, identity);
      const read = cache.read.bind(cache);
      const later = (owner: string) => new Promise<any>((resolve) => setTimeout(resolve, 200, read(owner)));
      return Object.assign(cache, { read: later });
    },
  });
  const { feed, received } = collect(vectors);
  feed.want([record("a", "a", { passages: () => expect.unreachable() })]);
  feed.prune();
  expect(feed.pending).toBe(1);
  await vectors.embedQuery("why", 50_000);
  expect(received).toEqual(before);
  await vectors.close();
});

test("no order of writing and erasing leaves a trace in the files", async () => {
  const ids = Array.from({ length: 100 }, (_, i) => i);
  const stored = ids.map((id) => noise(`${id}`, 396 * (1 + (id % 3))));
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(ids, { minLength: 60 }), async (order) => {
      const cacheDir = scratchFolder();
      const cache = new FileCache(cacheDir, "model");
      const key = (id: number) => ({ owner: "me", id: `${id}` });
      for (const id of ids) cache.write(key(id), { fingerprint: "", bytes: stored[id]! });
      for (let start = 0; start < order.length; start += 20) {
        const erased = order.slice(start, start + 20);
        cache.erase(erased.map(key));
        const disk = allBytes(cacheDir);
        const traced = (id: number) => [0, 190, 380].some((at) => disk.includes(stored[id]!.subarray(at, at + 16)));
        expect(erased.filter(traced)).toEqual([]);
      }
      expect(cache.read("me").size).toBe(ids.length - order.length);
      await cache.close();
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
});

test("vectors survive encoding, and any changed byte is noticed", () => {
  const vectors = fc.integer({ min: 1, max: 40 }).chain((size) => {
    const vector = fc.record({ values: fc.int8Array({ minLength: size, maxLength: size }), scale: fc.float() });
    return fc.array(vector, { minLength: 1, maxLength: 4 });
  });
  fc.assert(
    fc.property(vectors, fc.nat(), fc.integer({ min: 1, max: 255 }), (original, at, flip) => {
      const bytes = encodeVectors(original);
      expect(decodeVectors(bytes)).toEqual(original);
      bytes[at % bytes.length]! ^= flip;
      expect(decodeVectors(bytes)).toBeUndefined();
    }),
    { seed: 1 },
  );
});
