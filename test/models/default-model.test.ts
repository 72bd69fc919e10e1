import { readdirSync, readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { readModelJson } from "../../src/models/onnx/layout.ts";
import { loadTokenizer } from "../../src/models/onnx/tokenizer.ts";
import { modelEnv } from "../support/model.ts";
import { collect, dot, embedAll, INSTALLED, open, record, runWithVectors, unpack, until } from "./support.ts";

beforeAll(async () => void (await modelEnv()));

const CAT = "My cat is called Biscuit and sleeps all day.";
const TAX = "The quarterly tax return is due in April.";

test("a question lies nearest the passage that answers it", async () => {
  const vectors = open();
  expect(vectors.status().embedder).toBe("loading");
  const query = (await vectors.embedQuery("What is the name of my pet?", 50_000))!;
  const { received } = await embedAll(vectors, [record("both", "", { passages: () => [CAT, TAX] })]);
  const [cat, tax] = received.get("both")!;

  expect(dot(query, query)).toBeCloseTo(1, 5);
  expect(dot(query, unpack(cat!))).toBeGreaterThan(0.35);
  expect(dot(query, unpack(tax!))).toBeLessThan(0.15);
  expect(Math.max(...cat!.values.map(Math.abs))).toBe(127);
  expect(dot((await vectors.embedQuery(CAT, 50_000))!, unpack(cat!))).toBeGreaterThan(0.9995);
  expect(vectors.status()).toEqual({ embedder: "ready", model: "Xenova/all-MiniLM-L6-v2", pending: 0 });
  expect(vectors.englishOnly).toBe(true);
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
});

test("a vector does not depend on what was embedded with it", async () => {
  const alone = await embedAll(open(), [record(CAT)]);
  const together = await embedAll(open(), [record(TAX.repeat(20)), record(CAT), record("ok")]);
  expect(together.received.get(CAT)).toEqual(alone.received.get(CAT));
});

test("the backlog goes by priority, at a low one, and a query does not wait for it", async () => {
  const vectors = open();
  const { feed, received } = collect(vectors);
  feed.want(Array.from({ length: 2000 }, (_, i) => record(`${i}`, `${TAX} ${i}`, { priority: (i * 7) % 2000 })));
  await until(() => received.size > 0);

  expect(await vectors.embedQuery(CAT, 50_000)).toHaveLength(384);
  expect(vectors.status().pending).toBeGreaterThan(1000);
  expect([...received.keys()].slice(0, 3).map((id) => (Number(id) * 7) % 2000)).toEqual([1999, 1998, 1997]);
  if (process.platform === "linux") {
    const niceness = (id: unknown) =>
      Number(readFileSync(`/proc/self/task/${id}/stat`, "utf8").split(") ")[1]!.split(" ")[16]);
    expect(Math.max(...readdirSync("/proc/self/task").map(niceness))).toBe(Math.max(niceness(process.pid), 10));
  }
});

test("only the first 128 tokens count, however long or odd the text", async () => {
  const vectors = open();
  const start = "word ".repeat(126);
  const expected = await vectors.embedQuery(start, 50_000);
  expect(await vectors.embedQuery(`${" ".repeat(5000)}${start}${"other ".repeat(400_000)}`, 50_000)).toEqual(expected);
  expect(await vectors.embedQuery(`${"word ".repeat(125)}cat`, 50_000)).not.toEqual(expected);
  for (const odd of ["x".repeat(2_000_000), "\ud83d", "\0", "猫".repeat(5000)]) {
    expect(await vectors.embedQuery(odd, 50_000)).toHaveLength(384);
  }
  expect(await vectors.embedQuery(" \n", 50_000)).toBeUndefined();
});

test("tokenising word by word gives the tokenizer's own ids", () => {
  const read = (file: string) => readModelJson(INSTALLED.modelFolder, file);
  const whole = new Tokenizer(read("tokenizer.json"), read("tokenizer_config.json"));
  const tokenize = loadTokenizer(INSTALLED.modelFolder);
  const piece = fc.oneof(
    fc.lorem({ maxCount: 2 }),
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(" ", "\n", "\t", "\u00a0", "\f", "猫", "é", "e\u0301", "[SEP]", "don't", "ΟΔΟΣ", "한국어"),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 90, size: "max" }), (pieces) => {
      const text = `a ${pieces.join("")}`;
      expect(tokenize(text)).toEqual([...whole.encode(text).ids.slice(0, -1).slice(0, 127), 102]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the process can exit in the middle of the backlog", async () => {
  const { stdout } = await runWithVectors(
    `const passages = () => ["word ".repeat(126)];
     const records = Array.from({ length: 500 }, (_, i) => ({ id: "r" + i, owner: "me", fingerprint: "", priority: 0, passages }));
     vectors.openFeed(["me"], () => setTimeout(() => (console.log(vectors.status().pending), process.exit(0)), 10)).want(records);`,
    process.env,
  );
  expect(Number(stdout)).toBeGreaterThan(0);
});

test("an idle model holds no process open", async () => {
  const { stdout } = await runWithVectors(
    `vectors.openFeed(["me"], console.log).want([{ id: "done", owner: "me", fingerprint: "", priority: 0, passages: () => ["a"] }]);`,
    process.env,
  );
  expect(stdout).toMatch(/^done/);
});
