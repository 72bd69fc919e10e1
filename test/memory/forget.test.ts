import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { Client } from "../../src/client/client.ts";
import { onDatabase, type Postgres, startPostgres } from "../support/postgres.ts";
import { filesHolding, filesUnder } from "../support/scratch.ts";
import { keryx, scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.close());

const messagesOf = (texts: string[], first = 0) =>
  texts.map((text, n) => ({ id: `${first + n}`, role: n % 2 ? ("assistant" as const) : ("user" as const), text }));

function using(client: Client) {
  const stored = async () => (await client.call("/v1/export", {})).parcel.records;
  return {
    say: (conversation: string, texts: string[], first = 0) =>
      client.call("/v1/messages", { conversation, messages: messagesOf(texts, first) }),
    stored,
    all: async () => JSON.stringify(await stored()),
    said: async () => (await stored()).flatMap(({ kind, text }) => (kind === "message" ? text : [])),
    idOf: async (kind: string, words: string) =>
      (await stored()).find((record) => record.kind === kind && record.text.includes(words))!.id,
    output: (conversation: string, words: string) =>
      client.call("/v1/outputs", { conversation, tool: "terminal", output: `${words}\n`.repeat(9000) }),
    outputs: async () => (await client.call("/v1/outputs/list", {})).outputs.map(({ handle }) => handle),
    /** A note of the kind that is drawn from a message, whatever the classifier makes of that message. */
    draw: (text: string, conversation: string, message = "0") =>
      client.call("/v1/notes", { text, sources: [{ conversation, message }] }),
  };
}

describe.each(["Markdown", "PostgreSQL"])("in %s", (store) => {
  async function start() {
    const server = await startServer(
      scratchHome(WORDS_ONLY + (store === "Markdown" ? "" : onDatabase(await postgres.newDatabase()))),
    );
    return { ...server, ...using(server.client) };
  }

  test("a message takes its turn's reply and outputs along, and leaves the other turns", async () => {
    const { client, all, said, idOf, output, outputs, home } = await start();
    await output("c", "Mill Lane Dental");
    // File times are coarser than the clock, so the turns are dated clearly after that output.
    const at = new Date(Date.now() + 60_000).toISOString();
    const turns = [
      "My dentist is on Mill Lane.",
      "Noted: your dentist is on Mill Lane.",
      "Convert 3 miles.",
      "4.8 km.",
    ];
    await client.call("/v1/messages", {
      conversation: "c",
      messages: messagesOf(turns).map((each) => ({ ...each, at })),
    });
    const other = await output("elsewhere", "Nothing of note");
    await client.call("/v1/flush", {});
    const ids = [await idOf("message", "My dentist")];
    expect(await client.call("/v1/forget", { ids })).toEqual({ forgotten: 1, related: 1, outputs: 1 });
    await client.call("/v1/flush", {});
    expect(await all()).not.toContain("Mill Lane");
    expect(await said()).toEqual(["Convert 3 miles.", "4.8 km."]);
    expect(await outputs()).toEqual([other.handle]);
    expect(filesHolding(home.root, "Mill Lane")).toEqual([]);
  });

  test("a conversation takes along the notes that the agent added in it, and no others", async () => {
    const { client, say, all } = await start();
    const add = (conversation: string, content: string) =>
      client.call("/v1/tools/call", { conversation, name: "keryx_add", args: { content } });
    await add("c", "The safe opens with 8213.");
    await say("c", ["Keep that for me.", "Saved."]);
    await add("other", "The shed key is under the anvil.");
    await client.call("/v1/forget", { conversation: "c" });
    expect(await all()).not.toContain("8213");
    expect(await all()).toContain("anvil");
  });

  test("a note takes only its own sentence, and later repeats wait for a review", async () => {
    const { client, say, all, said, idOf, draw, home } = await start();
    const first = "I want to learn Greek by June. My cat is called Miso. Find me a vet.";
    await say("c", [first, "Miso is a fine name. The nearest vet is on Elm Road."]);
    const goal = await draw("I want to learn Greek by June.", "c");
    await client.call("/v1/edit", { id: goal.id, state: "closed" });
    const note = await draw("My cat is called Miso.", "c");
    await say("later", ["Buy some pet food.", "I ordered salmon for Miso."]);
    await client.call("/v1/flush", {});

    const result = await client.call("/v1/forget", { ids: [note.id] });
    expect(result.similar?.map(({ text }) => text)).toEqual(["I ordered salmon for Miso."]);
    expect((await said()).slice(0, 2)).toEqual([
      "I want to learn Greek by June. Find me a vet.",
      "The nearest vet is on Elm Road.",
    ]);
    expect((await client.call("/v1/show", { id: goal.id })).item.state).toBe("closed");

    await client.call("/v1/forget", { ids: [await idOf("message", "salmon")] });
    await client.call("/v1/history", { conversation: "c", messages: messagesOf([first]) });
    await client.call("/v1/flush", {});
    expect(await all()).not.toContain("Miso");
    expect(filesHolding(home.root, "Miso")).toEqual([]);
  });

  test("after a correction, the agent's old answer is history, and other replies are not", async () => {
    const { client, say } = await start();
    const note = await client.call("/v1/notes", { text: "My birthday is on 14 March." });
    await say("asked", ["When is my birthday?", "It is on March 14th."]);
    await say("bus", ["Which bus goes to town?", "Take the 14."]);
    await client.call("/v1/edit", { id: note.id, text: "My birthday is on 4 March." });
    const stateOf = async (query: string, words: string) =>
      (await client.call("/v1/search", { query })).results.find(({ text }) => text.includes(words))!.state;
    expect([await stateOf("birthday March", "14th"), await stateOf("bus 14", "Take the")]).toEqual([
      "replaced",
      undefined,
    ]);
    const { text } = await client.call("/v1/recall", { conversation: "new", query: "When is my birthday?" });
    expect(text).toContain("on 4 March");
    expect(text.split("\n").filter((line) => line.includes("14th") && !/replaced/.test(line))).toEqual([]);

    await client.call("/v1/forget", { ids: [note.id] });
    expect((await client.call("/v1/opening", {})).text).not.toContain("March");
  });

  test("an edited note makes its source history, and outlives it", async () => {
    const { client, say, idOf } = await start();
    await say("c", ["I work at Siemens.", "Good to know."]);
    await client.call("/v1/flush", {});
    const id = await idOf("note", "Siemens");
    await client.call("/v1/edit", { id, text: "I work at Bosch." });
    await client.call("/v1/flush", {});
    const { results } = await client.call("/v1/search", { query: "where do I work", kinds: ["message", "note"] });
    expect(results.filter(({ state, text }) => !state && text.includes("work")).map(({ text }) => text)).toEqual([
      "I work at Bosch.",
    ]);
    await client.call("/v1/forget", { conversation: "c" });
    const { text } = await client.call("/v1/opening", {});
    expect([text.includes("Bosch"), text.includes("Siemens")]).toEqual([true, false]);
  });

  test("an imported message takes along the facts that it bears out", async () => {
    const { client, all, idOf } = await start();
    const [conversation, at] = ["everos:s", 1_700_000_000_000];
    const drawn = { at, origin: "everos", sources: [{ conversation, message: "ep" }] };
    const covered = ["ep", "1", "2"].map((message) => ({ conversation, message }));
    const records = [
      { kind: "message", key: "1", conversation, role: "user", at, text: "I keep bees on the roof." },
      { kind: "message", key: "2", conversation, role: "user", at, text: "My train leaves from Bergen." },
      { kind: "episode", key: "e", ...drawn, sources: covered, text: "Bees and trains" },
      { kind: "note", key: "f1", type: "fact", ...drawn, text: "Ann is an apiarist." },
      { kind: "note", key: "f2", type: "fact", ...drawn, text: "Ann takes a train from Bergen." },
    ];
    await client.call("/v1/import/records", { records });
    await client.call("/v1/forget", { ids: [await idOf("message", "bees")] });
    await client.call("/v1/import/records", { records });
    expect(await all()).not.toMatch(/bees|apiarist/i);
    expect(await all()).toContain("Ann takes a train");
  });
});

test("a sentence that was cut is cut again in another folder that imports the forget", async () => {
  const [here, there] = await Promise.all([startServer(), startServer()]);
  const { say, draw } = using(here.client);
  const share = async () =>
    there.client.call("/v1/import", { parcel: (await here.client.call("/v1/export", {})).parcel });
  await say("c", ["My cat is called Miso. Find me a vet."]);
  const note = await draw("My cat is called Miso.", "c");
  await share();
  await here.client.call("/v1/forget", { ids: [note.id] });
  await share();
  expect(await using(there.client).said()).toEqual(["Find me a vet."]);
});

test("a correction in the file counts as one through the API does", async () => {
  const { client, home } = await startServer();
  const { say } = using(client);
  await client.call("/v1/notes", { text: "My locker number is 212." });
  await say("c", ["Which locker is mine?", "Your locker is 212."]);
  const path = filesUnder(home.memory).find((each) => /notes/.test(each))!;
  writeFileSync(path, readFileSync(path, "utf8").replace("212", "340"));
  await vi.waitFor(async () => {
    const { results } = await client.call("/v1/search", { query: "locker 212" });
    expect(results.find(({ text }) => text.includes("212"))!.state).toBe("replaced");
  }, 20_000);
});

test("a forget through one server erases that turn's outputs on another", async () => {
  const config = WORDS_ONLY + onDatabase(await postgres.newDatabase());
  const [first, second] = [await startServer(scratchHome(config)), await startServer(scratchHome(config))];
  const { say, output, outputs } = using(second.client);
  await output("c", "Quenby");
  const kept = await output("other", "Nothing of note");
  await say("c", ["Read my letters.", "Done."]);
  await first.client.call("/v1/forget", { conversation: "c" });
  expect(await outputs()).toEqual([kept.handle]);
  expect(filesHolding(second.home.root, "Quenby")).toEqual([]);
});

test("a forget covers what waits in a stalled spool, and what the spool refused", async () => {
  const { client, home } = await startServer();
  const { say, said } = using(client);
  await say("first", ["Hello there."]);
  // No new conversation can be stored while a file stands where its folder should be.
  const folder = filesUnder(home.memory)
    .find((path) => path.includes("first"))!
    .replace(/[\\/][^\\/]+$/, "");
  await client.call("/v1/forget", { conversation: "first" });
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(folder, "");
  function leave(name: string, body: object) {
    writeFileSync(join(home.root, name), JSON.stringify({ path: "/v1/messages", body }));
    renameSync(join(home.root, name), join(home.spool, `${name}.json`));
  }
  leave("1", { conversation: "secret", messages: messagesOf(["The party is at Quenby Hall."]) });
  leave("2", { conversation: "secret", messages: [{ text: "Quenby Hall, as I said." }] });
  leave("3", { conversation: "plain", messages: messagesOf(["Buy some milk."]) });
  expect((await client.call("/v1/flush", {})).spool).toMatchObject({ waiting: 2, refused: [expect.anything()] });

  await client.call("/v1/forget", { conversation: "secret" });
  expect(filesHolding(home.root, "Quenby")).toEqual([]);
  rmSync(folder);
  await client.call("/v1/flush", {});
  await client.call("/v1/history", { conversation: "secret", messages: messagesOf(["The party is at Quenby Hall."]) });
  expect(await said()).toEqual(["Buy some milk."]);
});

test("a forget names the copies that it cannot erase, and has a provider erase its own", async () => {
  const module = (name: string) => `[providers.modules.${name}]\npath = "${name}.mjs"\n`;
  const home = scratchHome(WORDS_ONLY + module("keeps") + module("erases"));
  const erased = join(home.root, "erased.json");
  writeFileSync(join(home.root, "keeps.mjs"), "export default { isAvailable: () => true };");
  writeFileSync(
    join(home.root, "erases.mjs"),
    `import { writeFileSync } from "node:fs";
    export default { isAvailable: () => true, forget(ids, call) {
      writeFileSync(${JSON.stringify(erased)}, JSON.stringify([call.conversation, ids]));
      return true;
    } };`,
  );
  const log = join(home.root, "../logs/agent.log");
  for (const folder of [join(log, ".."), join(home.memory, ".git")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(home.root, "../config.yaml"), "");
  writeFileSync(log, "INFO conversation turn: msg='My dentist is on Mill Lane.'\n");
  const { client } = await startServer(home);
  await using(client).say("c", ["My dentist is on Mill Lane.", "Noted."]);
  const { copies } = await client.call("/v1/forget", { conversation: "c" });
  expect(copies).toEqual([
    expect.stringContaining(log),
    expect.stringContaining("provider keeps"),
    expect.stringContaining("Git"),
  ]);
  expect(JSON.parse(readFileSync(erased, "utf8"))).toEqual(["c", ["0", "1"]]);
});

test("forgetting by topic lists what bears on it, and erases only once that is confirmed", async () => {
  const { client, home } = await startServer();
  const { say, said } = using(client);
  await say("a", ["Book the dentist for Friday.", "Booked."]);
  await say("b", ["Is rain due?", "No, so walk to the dentist."]);
  expect((await keryx(home, "forget", "--owner", "me", "--about", "", "--yes")).stderr).toContain("needs a topic");
  const unconfirmed = await keryx(home, "forget", "--about", "dentist");
  expect([unconfirmed.exitCode, unconfirmed.stderr]).toEqual([1, expect.stringContaining("Book the dentist")]);
  expect(await said()).toHaveLength(4);
  await keryx(home, "forget", "--about", "dentist", "--yes");
  expect(await said()).toEqual(["Is rain due?"]);
  await expect(client.call("/v1/forget", { about: "rain", all: true })).rejects.toThrow("only searches");
});

test("the agent's forget reaches a linked account's turn, and the turn that asks for it, in remote mode", async () => {
  const far = await startServer();
  const { token } = await far.client.asOperator().call("/v1/tokens/create", { prefixes: ["ann/"] });
  const remote = `[remote]\nurl = "${far.address.url}"\ntoken = "${token}"\nprefix = "ann/"\n`;
  const { client } = await startServer(scratchHome(WORDS_ONLY + remote));
  const tool = (conversation: string, name: string, args: Record<string, unknown>, owner = "me") =>
    client.call("/v1/tools/call", { owner, conversation, name, args, approved: true });
  const owner = "telegram:7";
  await client.call("/v1/link", { account: owner });
  const saved = await tool("phone", "keryx_add", { content: "The user's dentist is on Mill Lane" }, owner);
  const messages = messagesOf(["Note that my dentist is on Mill Lane. Is rain due?", "Saved Mill Lane. No rain."]);
  await client.call("/v1/messages", { owner, conversation: "phone", messages });

  await tool("desk", "keryx_forget", { ids: JSON.stringify(saved).match(/n[0-9a-f]{16}/) });
  await using(client).say("desk", ["Forget my dentist on Mill Lane. Buy some milk.", "Done."]);
  const { results } = await client.call("/v1/list", { kinds: ["message"] });
  expect(results.map(({ text }) => text).sort()).toEqual(["Buy some milk.", "Done.", "Is rain due?", "No rain."]);
  expect(filesHolding(far.home.root, "Mill Lane")).toEqual([]);
});
