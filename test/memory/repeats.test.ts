// A fact is said in more places than the record that a person forgets or corrects.
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { turnsOf } from "../../src/engine/turns.ts";
import type { Person } from "../../src/memory/person.ts";
import { type Note, sentenceDigest } from "../../src/store/records.ts";
import { openMachine } from "../store/machine.ts";
import { withoutEntry } from "../store/support.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";

async function open() {
  const machine = await openMachine();
  const { client, records } = machine;
  let count = 0;
  return {
    ...machine,
    async turn(conversation: string, asked: string, reply: string) {
      const messages = [
        { id: `u${count}`, role: "user" as const, text: asked },
        { id: `a${count++}`, role: "assistant" as const, text: reply },
      ];
      await client.call("/v1/messages", { conversation, messages });
      await client.call("/v1/flush", {});
    },
    tool: (conversation: string, name: string, args: Record<string, unknown>) =>
      client.call("/v1/tools/call", { conversation, name, args, approved: true }),
    forget: (id: string) => client.call("/v1/forget", { ids: [id] }),
    said: async () => (await records()).flatMap(({ kind, text }) => (kind === "message" ? text : [])).sort(),
    /** What a search gives of a word as current. */
    async current(word: string) {
      const { results } = await client.call("/v1/search", { query: word, limit: 50 });
      return results.flatMap(({ state, text }) => (!state && text.includes(word) ? text : [])).sort();
    },
    /** Stores notes as a language model's, drawn from this sentence of the first message. */
    async draw(sentence: string, ...texts: string[]) {
      const { parcel } = await client.call("/v1/export", {});
      const first = parcel.records.find((record) => record.kind === "message" && record.key === "u0")!;
      const notes = texts.map(
        (text, n): Note => ({
          ...{ kind: "note", type: "fact", id: `n${n}`, owner: "me", text, at: first.at, origin: "llm" },
          ...{ sources: [{ conversation: "c", message: "u0" }], sentences: [sentenceDigest(sentence)] },
        }),
      );
      await client.call("/v1/import", { parcel: { ...parcel, records: notes } });
      return notes.map(({ id }) => id);
    },
  };
}

test.each([
  [
    "my cat is called miso. i live in leeds",
    "Miso is a lovely name! Leeds is nice.",
    "miso",
    ["Leeds is nice.", "i live in leeds"],
  ],
  ["我的猫叫小米。我住在杭州。", "好的，你的猫叫小米。杭州是个好地方。", "小米", ["我住在杭州。", "杭州是个好地方。"]],
])("forgetting a note of “%s” cuts it from the reply too", async (asked, reply, word, left) => {
  const { turn, find, forget, said } = await open();
  await turn("c", asked, reply);
  await forget((await find(word, "note")).id);
  expect(await said()).toEqual(left);
});

test.each([
  ["I like hiking.", "My therapist is Dr. Okonkwo.", "Dr. Okonkwo it is.", "Enjoy the hills."],
  ["I like hiking.", "My salary is 84,500 a year.", "Noted: €84500.", "Enjoy the hills."],
  ["I like hiking.", "I take sertraline every morning.", "Sertraline, got it.", "Enjoy the hills."],
  ["Lubię góry.", "Mieszkam w Krakowie.", "Kraków to piękne miasto.", "Miłej wędrówki."],
  ["मुझे घूमना पसंद है।", "मैं जयपुर में रहता हूँ।", "आप जयपुर में रहते हैं।", "यात्रा शुभ हो।"],
  ["私は登山が好きです。", "私は横浜に住んでいます。", "横浜ですね。", "登山を楽しんでください。"],
  ["저는 등산을 좋아해요.", "저는 부산에 살아요.", "부산이군요.", "즐거운 산행 되세요."],
])("beside “%s”, forgetting “%s” takes that and its repeat, and no more", async (other, fact, repeat, rest) => {
  const { client, turn, forget, said, records } = await open();
  await turn("c", `${other} ${fact}`, `${repeat} ${rest}`);
  await client.call("/v1/notes", { text: fact, sources: [{ conversation: "c", message: "u0" }] });
  await forget((await records()).find(({ kind, text }) => kind === "note" && text === fact)!.id);
  expect(await said()).toEqual([other, rest].sort());
});

test("a note in a model's words takes its own sentence, and spares that sentence's other facts", async () => {
  const { client, turn, draw, forget, said, text } = await open();
  const sentence = "Soy veterinaria y vivo en Zaragoza.";
  await turn("c", `Hace sol. ${sentence}`, "Zaragoza es bonita. Disfruta del sol.");
  const [home] = await draw(sentence, "Her home is in Aragon's capital", "She works as a vet");
  await forget(home!);
  expect(await said()).toEqual(["Disfruta del sol.", "Hace sol."]);
  expect(await text()).toContain("She works as a vet");
  await client.call("/v1/forget", { conversation: "c" });
  expect(await text()).toBe("");
});

test("the agent's note takes along the sentences of its turn that state it", async () => {
  const { tool, turn, find, forget, said } = await open();
  await tool("c", "keryx_add", { content: "The user's locker code is 8213" });
  await turn("c", "remember locker 8213 pls. And what's 2+2?", "Saved locker code 8213. It is 4.");
  await forget((await find("user's locker", "note")).id);
  expect(await said()).toEqual(["And what's 2+2?", "It is 4."]);
});

test("the turn that asks the agent to forget is stored without the fact, and later turns whole", async () => {
  const { client, home, add, tool, turn, said } = await open();
  const { id } = await add("My dentist is on Mill Lane");
  await tool("c", "keryx_forget", { ids: [id] });
  const asked = "Forget that my dentist is on Mill Lane. Is rain due?";
  await turn("c", asked, "I no longer know of Mill Lane. No rain is due.");
  await client.call("/v1/history", { conversation: "c", messages: [{ id: "0", role: "user", text: asked }] });
  expect(await said()).toEqual(["Is rain due?", "No rain is due."]);
  expect(filesHolding(home.root, "Mill Lane")).toEqual([]);
  await turn("c", "Is Mill Lane closed?", "Yes.");
  expect(await said()).toContain("Is Mill Lane closed?");
});

test.each([
  ["My cat is called Miso. I live in Leeds.", ["Good to know.", "I live in Leeds."]],
  ["My cat is called Miso.", []],
])("a note that is forgotten while its conversation is away is cut from “%s” on its return", async (asked, left) => {
  const { home, turn, find, forget, said, fileWith, whileStopped } = await open();
  await turn("c", asked, "Miso is a fine name. Good to know.");
  const [path, away] = [fileWith("Miso", "conversations"), join(scratchFolder(), "away")];
  await whileStopped(() => renameSync(path, away));
  await forget((await find("Miso", "note")).id);
  await whileStopped(() => cpSync(away, path));
  expect([await said(), filesHolding(home.root, "Miso")]).toEqual([left, []]);
});

test("two sentences of one message that are forgotten on two machines both go", async () => {
  const [a, b] = [await open(), await open()];
  const facts = ["My cat is called Miso.", "I live in Leeds."];
  await a.turn("c", `Is rain due? ${facts.join(" ")}`, "No.");
  const sources = [{ conversation: "c", message: "u0" }];
  const notes = await Promise.all(facts.map((text) => a.client.call("/v1/notes", { text, sources })));
  await b.import(await a.exportTo());
  await a.forget(notes[0]!.id);
  await b.forget(notes[1]!.id);
  await b.import(await a.exportTo());
  await a.import(await b.exportTo());
  for (const machine of [a, b]) expect(await machine.said()).toEqual(["Is rain due?", "No."]);
});

test("a note that is deleted from its file leaves its sentence as history, until it is put back", async () => {
  const { turn, current, fileWith, whileStopped } = await open();
  await turn("c", "My cat is called Miso. I live in Leeds.", "Miso is a fine name.");
  const [before, path] = [await current("Miso"), fileWith("Miso", "notes")];
  const source = readFileSync(path, "utf8");
  await whileStopped(() => writeFileSync(path, withoutEntry("Miso")(source)));
  expect(await current("Miso")).toEqual([]);
  const entry = source.split(/^(?=## )/m).find((each) => each.includes("Miso"));
  await whileStopped(() => writeFileSync(path, `${readFileSync(path, "utf8")}\n${entry}`));
  expect([before.length, await current("Miso")]).toEqual([2, before]);
});

test("a correction makes history of each repeat, for good, and leaves other facts with that value", async () => {
  const { client, tool, turn, records, forget, current } = await open();
  await tool("c", "keryx_add", { content: "User works at Siemens" });
  await turn("c", "I work at Siemens.", "Siemens is a big employer.");
  const { id } = (await records()).find(({ kind, text }) => kind === "note" && text === "I work at Siemens.")!;
  await turn("bio", "Write a bio. Mention that I work at Siemens.", "Ann works at Siemens.");
  const other = ["Does Tom still play chess? Tom works at Siemens.", "So Tom works at Siemens."] as const;
  await turn("tom", ...other);
  await client.call("/v1/edit", { id, text: "I work at Bosch." });
  expect([await current("Siemens"), await current("Bosch")]).toEqual([other, ["I work at Bosch."]]);
  await forget(id);
  expect(await current("Siemens")).toEqual(other);
});

test("a corrected note of the agent's is the person's own, and outlives its conversation", async () => {
  const { client, tool, turn, find, current } = await open();
  await tool("c", "keryx_add", { content: "The user's locker code is 8213" });
  await turn("c", "remember locker 8213 pls", "Saved.");
  await client.call("/v1/edit", { id: (await find("user's locker", "note")).id, text: "My locker code is 9999" });
  expect(await current("8213")).toEqual([]);
  await client.call("/v1/forget", { conversation: "c" });
  expect(await current("9999")).toEqual(["My locker code is 9999"]);
});

test.each([
  ["when they began and ended", [10, 15, 30, 35], 30],
  ["when they were stored", [15, 15, 35, 35], 16],
])("of turns that are dated %s, each owns the time of its work", (_, times, boundary) => {
  const messages = times.map((at, n) => ({ owner: "me", role: n % 2 ? "assistant" : "user", at }));
  const [first, second] = turnsOf({ messagesOf: () => messages } as unknown as Person, "me", "c");
  expect([first?.time.to, second?.time.from]).toEqual([boundary, boundary]);
});
