import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { installationOf, PREPARED_VOCABULARY } from "../../src/models/install/installation.ts";
import { loadGraniteTokenizer } from "../../src/models/onnx/granite-tokenizer.ts";
import { readModelJson } from "../../src/models/onnx/layout.ts";
import { loadTokenizer } from "../../src/models/onnx/tokenizer.ts";
import { GRANITE, MINILM } from "../../src/models/settings.ts";
import { collect, dot, embedAll, INSTALLED, install, open, record, runWithVectors, unpack, until } from "./support.ts";

beforeAll(async () => {
  for (const model of [GRANITE, MINILM]) await install(model);
});

const CAT = "My cat is called Biscuit and sleeps all day.";
const TAX = "The quarterly tax return is due in April.";

test.each([GRANITE, MINILM])("with %s, a question lies nearest the passage that answers it", async (model) => {
  const vectors = open({ model });
  expect(vectors.status().embedder).toBe("loading");
  const query = (await vectors.embedQuery("What is the name of my pet?", 50_000))!;
  const { received } = await embedAll(vectors, [record("both", "", { passages: () => [CAT, TAX] })]);
  const [cat, tax] = received.get("both")!;

  expect(dot(query, query)).toBeCloseTo(1, 5);
  expect(dot(query, unpack(cat!))).toBeGreaterThan(dot(query, unpack(tax!)) + 0.05);
  expect(Math.max(...cat!.values.map(Math.abs))).toBe(127);
  expect(dot((await vectors.embedQuery(CAT, 50_000))!, unpack(cat!))).toBeGreaterThan(0.9995);
  expect(vectors.status()).toEqual({ embedder: "ready", model, pending: 0 });
  expect(vectors.englishOnly).toBe(model === MINILM);
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
});

test("a vector does not depend on what was embedded with it", async () => {
  const alone = await embedAll(open({ model: GRANITE }), [record(CAT)]);
  const together = await embedAll(open({ model: GRANITE }), [record(TAX.repeat(20)), record(CAT), record("ok")]);
  expect(together.received.get(CAT)).toEqual(alone.received.get(CAT));
});

test("the backlog goes by priority, at a low one, and a query does not wait for it", async () => {
  const vectors = open({ model: GRANITE });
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

test.each([GRANITE, MINILM])("%s reads only the first 128 tokens, however long or odd the text", async (model) => {
  const vectors = open({ model });
  const start = `word${" word".repeat(125)}`;
  const expected = await vectors.embedQuery(start, 50_000);
  expect(await vectors.embedQuery(`${" ".repeat(5000)}${start}${" other".repeat(400_000)}`, 50_000)).toEqual(expected);
  expect(await vectors.embedQuery(`word${" word".repeat(124)} cat`, 50_000)).not.toEqual(expected);
  for (const odd of ["x".repeat(2_000_000), "\ud83d", "\0", "猫".repeat(5000)]) {
    expect(await vectors.embedQuery(odd, 50_000)).toHaveLength(384);
  }
  expect(await vectors.embedQuery(" \n", 50_000)).toBeUndefined();
});

const pieces = fc.array(
  fc.oneof(
    fc.lorem({ maxCount: 2 }),
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.string({ unit: fc.constantFrom(..." \n=-ab1"), maxLength: 12 }),
    fc.constantFrom(
      " ",
      "\r\n",
      "\t",
      "\u00a0",
      "\f",
      "猫",
      "é",
      "e\u0301",
      "[SEP]",
      "don't",
      "I'LL",
      "ΟΔΟΣ",
      "한국어",
    ),
    fc.constantFrom("camelCaseName", "src/a/b.ts", "привет", "مرحبا", "नमस्ते", "สวัสดีครับ", "首都はどこですか", "👩‍👧"),
  ),
  { maxLength: 90, size: "max" },
);

test.each([
  [MINILM, () => loadTokenizer(INSTALLED.modelFolder)],
  [GRANITE, () => loadGraniteTokenizer(join(installationOf(GRANITE, "native").preparedFolder, PREPARED_VOCABULARY))],
])("the quick tokenizer for %s gives the library's tokens", (model, load) => {
  const read = (file: string) => readModelJson(installationOf(model, "native").modelFolder, file);
  const library = new Tokenizer(read("tokenizer.json"), read("tokenizer_config.json"));
  const tokenize = load();
  fc.assert(
    fc.property(pieces, (pieces) => {
      const text = `a ${pieces.join("")}`;
      const { ids } = library.encode(text);
      expect(tokenize(text)).toEqual([...ids.slice(0, -1).slice(0, 127), ids.at(-1)]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the process can exit in the middle of the backlog", async () => {
  const { stdout } = await runWithVectors(
    GRANITE,
    `const passages = () => ["word ".repeat(126)];
     const records = Array.from({ length: 500 }, (_, i) => ({ id: "r" + i, owner: "me", fingerprint: "", priority: 0, passages }));
     vectors.openFeed(["me"], () => setTimeout(() => (console.log(vectors.status().pending), process.exit(0)), 10)).want(records);`,
    process.env,
  );
  expect(Number(stdout)).toBeGreaterThan(0);
});

test("an idle model holds no process open", async () => {
  const { stdout } = await runWithVectors(
    GRANITE,
    `vectors.openFeed(["me"], console.log).want([{ id: "done", owner: "me", fingerprint: "", priority: 0, passages: () => ["a"] }]);`,
    process.env,
  );
  expect(stdout).toMatch(/^done/);
});
