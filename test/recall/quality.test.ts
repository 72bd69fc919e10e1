import { describe, expect, test } from "vitest";
import { MINILM } from "../../src/models/settings.ts";
import type { Vectors } from "../../src/models/types.ts";
import { BY_MEANING, BY_WORDS, type Case, HISTORY, UNRELATED } from "./corpus.ts";
import { chat, message, note, noVectors, open, useEmbedder } from "./support.ts";

const embedder = useEmbedder();
const english = useEmbedder(MINILM);

/** The real embedder, of whose vectors only every other record's have arrived. */
function halfDone(): Vectors {
  const vectors = embedder();
  const hasArrived = (id: string) => Number(id.slice(1)) % 4 < 2;
  return {
    ...vectors,
    openFeed: (owners, sink) => vectors.openFeed(owners, (id, found) => hasArrived(id) && sink(id, found)),
  };
}

type Memory = Awaited<ReturnType<typeof open>>;

async function failing(cases: Case[], passes: (found: Case) => Promise<boolean>) {
  const failed: string[] = [];
  for (const one of cases) if (!(await passes(one))) failed.push(one.ask.slice(-60));
  return failed;
}

const notWithin = (places: number, cases: Case[], { texts }: Memory) =>
  failing(cases, async ({ ask, previous, finds }) =>
    (await texts(ask, { recent: previous ? [previous] : [], limit: places })).some((text) => text.includes(finds)),
  );

const notRecalled = (cases: Case[], { recall }: Memory) =>
  failing(cases, async ({ ask, previous, finds }) =>
    (await recall(ask, { recent: previous ? [previous] : [] })).text.includes(finds),
  );

async function injectedOn(prompts: string[], { recall }: Memory) {
  const blocks = await Promise.all(prompts.map((prompt) => recall(prompt)));
  return prompts.filter((_, index) => blocks[index]!.text !== "");
}

describe.each([
  ["with vectors", embedder, 0.9],
  ["with vectors still to come", halfDone, 0.9],
  ["by words alone", noVectors, 0.8],
])("%s", (_, vectors, floor) => {
  test.each(Object.entries(BY_WORDS))("search finds the answer to %s", async (_, cases) => {
    expect(await notWithin(2, cases, await open(HISTORY, { vectors: vectors() }))).toEqual([]);
  });

  test(`${100 * floor}% of answers come first, and are recalled unasked`, async () => {
    const memory = await open(HISTORY, { vectors: vectors() });
    const cases = Object.values(BY_WORDS).flat();
    for (const missed of [await notWithin(1, cases, memory), await notRecalled(cases, memory)]) {
      expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(cases.length * (1 - floor));
    }
  });

  test("nothing is recalled for at least 19 of 20 unrelated prompts", async () => {
    const injected = await injectedOn(UNRELATED, await open(HISTORY, { vectors: vectors() }));
    expect(injected.length, injected.join("\n")).toBeLessThanOrEqual(1);
  });

  test.each([1, 2, 3])("a memory of %i messages gives only what is asked for", async (size) => {
    const said = ["My dog is called Biscuit", "I work night shifts at the port", "Thanks, that was a good explanation"];
    const records = said.slice(0, size).map((text) => message(text));
    const memory = await open(records, { vectors: vectors() });
    const { recall, search } = memory;
    expect((await recall("what's my dog's name?")).hits.map(({ record }) => record.text)).toEqual([said[0]]);
    expect(await injectedOn(["hi", "thanks", "explain TCP handshakes"], memory)).toEqual([]);
    expect((await injectedOn(UNRELATED, memory)).length).toBeLessThanOrEqual(1);
    expect((await search("dog")).relevant).toBe(true);
    expect((await search("tax return")).relevant).toBe(false);
  });

  test("a search whose words are all in one record is relevant, however it is worded", async () => {
    const { search } = await open(HISTORY, { vectors: vectors() });
    for (const ask of ["allergic to cashews", "index funds", "basil"])
      expect((await search(ask)).relevant, ask).toBe(true);
  });

  test("a search puts a passing remark with all its words above a lasting fact with none", async () => {
    const said = ["My sister keeps bees in Tromsø.", "Noted.", "A regrettable remark", "Noted."];
    const { texts } = await open(chat(said), { vectors: vectors() });
    expect(await texts("regrettable remark", { limit: 1 })).toEqual([said[2]]);
  });

  test("a note ranks above a message that says the same", async () => {
    for (const [text, ask] of [
      ["The allotment gate is locked on Sundays.", "when is the allotment locked?"],
      ["I've been learning the cello for about a year.", "how long have I been learning the cello?"],
    ] as const) {
      const { search } = await open([...HISTORY, message(text), note(text)], { vectors: vectors() });
      expect((await search(ask)).hits[0]?.record.kind).toBe("note");
    }
  });
});

test("a paraphrase is found, and mostly recalled", async () => {
  const memory = await open(HISTORY, { vectors: embedder() });
  expect(await notWithin(5, BY_MEANING, memory)).toEqual([]);
  const missed = await notRecalled(BY_MEANING, memory);
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(2);
});

test("the keyword method needs a shared word, and the vector method does not", async () => {
  const { texts } = await open(HISTORY, { vectors: embedder() });
  expect(await texts("puppy", { method: "keyword" })).toEqual([]);
  expect((await texts("my puppy", { method: "vector", limit: 3 })).join()).toContain("Biscuit");
});

test("an English model's vectors leave other languages as words rank them", async () => {
  const { search } = await open(HISTORY, { vectors: english() });
  for (const ask of ["我什么时候去北京？", "где гуляет моя собака?", "¿dónde compré la guitarra?"]) {
    expect(await search(ask)).toEqual(await search(ask, { method: "keyword" }));
  }
});

test("a long message that matches only in meaning is shown where it does", async () => {
  const { recall } = await open(HISTORY, { vectors: embedder() });
  expect((await recall("When is my mum's joint surgery?")).text).toContain("hip replaced on the ninth");
});

describe("in a small memory", () => {
  const named = (conversation: string, ...turns: string[]) =>
    turns.map((text, turn) => message(text, { conversation, role: turn % 2 ? "assistant" : "user" }));
  const records = [
    ...named(
      "facts",
      "My dog is called Biscuit.",
      "Okay, thanks for letting me know!",
      "I prefer green tea.",
      "Noted.",
      "I drive a 2019 Skoda Octavia.",
      "Got it, I'll remember that.",
      "I'm allergic to cashews.",
      "Noted.",
    ),
    ...named("port", "The staging port is 5433.", "Noted.", "Actually, make that 6001.", "Got it."),
    ...named("key", "Where did we leave it?", "The spare key is under the anvil.", "Thanks!", "Any time."),
    ...named("flight", "Mi vuelo sale el lunes.", "Anotado.", "Perdón, me equivoqué, es el jueves.", "Vale."),
  ];

  test.each([
    ["What is my dog called?", ["My dog is called Biscuit."]],
    ["Biscuit", ["My dog is called Biscuit."]],
    ["what car do I have?", ["I drive a 2019 Skoda Octavia."]],
    ["what's the staging port?", ["The staging port is 5433.", "Actually, make that 6001."]],
    ["¿Cuándo sale mi vuelo?", ["Mi vuelo sale el lunes.", "Perdón, me equivoqué, es el jueves."]],
  ])("%j brings its answer and any correction, without thanks or bystanders", async (ask, expected) => {
    const { recall } = await open(records, { vectors: embedder() });
    expect((await recall(ask)).hits.map(({ record }) => record.text).sort()).toEqual(expected.sort());
  });

  test.each([
    ["Octavai", "Skoda"],
    ["where is the spare key?", "anvil"],
  ])("%j brings no acknowledgement from around its answer", async (ask, answer) => {
    const { text } = await (await open(records, { vectors: embedder() })).recall(ask);
    expect(text).toContain(answer);
    expect(text).not.toMatch(/thanks|noted|got it|any time/i);
  });

  test.each(["Is there any food I can't eat?", "Suggest a snack for me"])("%j brings the allergy", async (ask) => {
    const { recall } = await open(records, { vectors: embedder() });
    expect((await recall(ask)).text).toContain("cashews");
  });

  test("a question about oneself finds a note like it", async () => {
    const notes = [note("My dog is called Biscuit."), note("I prefer green tea.")];
    const { recall } = await open(notes, { vectors: embedder() });
    expect((await recall("puppy name?")).hits.map(({ record }) => record)).toEqual([notes[0]]);
    expect((await recall("When is my flight?")).text).toBe("");
  });
});

test("an identifier by itself puts its message ahead of those with one like it", async () => {
  const records = Array.from({ length: 60 }, (_, count) =>
    message(count % 2 ? `The parcel has left the depot, and its reference is zq${count}x.` : `I need zq${count}x`, {
      conversation: `orders-${count >> 3}`,
      role: count % 2 ? "assistant" : "user",
    }),
  );
  const { texts } = await open(records, { vectors: embedder() });
  for (const [count, { text }] of records.entries()) expect((await texts(`zq${count}x`))[0]).toBe(text);
});
