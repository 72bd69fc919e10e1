// No threshold may assume one model's scale. Unrelated texts have a cosine near 0.7 in granite, 0 in MiniLM and 0.8 in E5.
import { describe, expect, test } from "vitest";
import { GRANITE, MINILM } from "../../src/models/settings.ts";
import type { Vectors } from "../../src/models/types.ts";
import { pack } from "../../src/models/vector-math.ts";
import { BY_MEANING, BY_WORDS, HISTORY, UNRELATED } from "./corpus.ts";
import { message, open, useEmbedder } from "./support.ts";

/** It has no shipped calibration. */
const E5 = "intfloat/e5-small-v2";

describe.each([GRANITE, MINILM, E5])("%s", (model) => {
  const embedder = useEmbedder(model);

  test("recalls what is asked for, finds paraphrases, and is silent on unrelated prompts", async () => {
    const { recall, texts } = await open(HISTORY, { vectors: embedder() });
    const shareOf = async <Item>(items: Item[], passes: (item: Item) => Promise<boolean>) =>
      (await Promise.all(items.map(passes))).filter(Boolean).length / items.length;
    const plain = Object.values(BY_WORDS).flatMap((cases) => cases.filter(({ previous }) => !previous));
    expect(await shareOf(plain, async ({ ask, finds }) => (await recall(ask)).text.includes(finds))).toBeGreaterThan(
      0.8,
    );
    expect(
      await shareOf(BY_MEANING, async ({ ask, finds }) => (await texts(ask, { limit: 5 })).join().includes(finds)),
    ).toBeGreaterThan(0.7);
    expect(await shareOf(UNRELATED, async (ask) => (await recall(ask)).text === "")).toBeGreaterThan(0.8);
  }, 300_000);
});

test("a model that refuses every example still finds by meaning", async () => {
  const vectorOf = (text: string) =>
    /beagle|puppy/.test(text) ? Float32Array.of(1, 0) : text.includes("Skoda") ? Float32Array.of(0, 1) : undefined;
  const vectors: Vectors = {
    englishOnly: false,
    status: () => ({ embedder: "ready", model: "picky", pending: 0 }),
    embedQuery: async (text) => vectorOf(text),
    openFeed: (owners, sink) => ({
      pending: 0,
      want(records) {
        for (const record of records) {
          const found = owners.includes("me") ? record.passages().flatMap((text) => vectorOf(text) ?? []) : [];
          sink(record.id, found.map(pack));
        }
      },
      drop() {},
      prune() {},
      close() {},
    }),
    close: async () => {},
  };
  const { texts } = await open([message("I have a beagle"), message("I drive a Skoda")], { vectors });
  expect((await texts("puppy", { method: "vector" }))[0]).toBe("I have a beagle");
});
