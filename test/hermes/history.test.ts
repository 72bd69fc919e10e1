import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listAccounts } from "../../src/hosts/hermes/history/accounts.ts";
import { copiesHermesHolds } from "../../src/hosts/hermes/history/copies.ts";
import { importHermesHistory } from "../../src/hosts/hermes/history/import.ts";
import { originalsAmong } from "../../src/hosts/hermes/history/originals.ts";
import type { Row } from "../../src/hosts/hermes/history/state-db.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";
import { LONG_AGO, stateDb } from "./state-db.ts";

const SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] Earlier turns were compacted.";

async function history() {
  const { client, home } = await startServer();
  const hermesHome = dirname(home.root);
  const items = async (owner = "me") => (await client.call("/v1/list", { owner, limit: 1000 })).results.reverse();
  const texts = async (owner?: string) => (await items(owner)).map(({ text }) => text);
  const run = (onProgress?: () => void) => importHermesHistory(client, hermesHome, onProgress);
  const capture = (facts: object, user: string, reply: string, started_at = Date.now() / 1000) =>
    client.call("/v1/hermes/turn", {
      caller: { hermes_home: hermesHome, session: "s", platform: "cli", ...facts },
      id: String(started_at),
      started_at,
      ended_at: started_at + 0.5,
      messages: [
        { role: "user", text: user },
        { role: "assistant", text: reply },
      ],
    });
  return { client, hermesHome, db: stateDb(hermesHome), items, texts, run, capture };
}

function writeMemoryFile(hermesHome: string, name: string, content: string) {
  mkdirSync(join(hermesHome, "memories"), { recursive: true });
  writeFileSync(join(hermesHome, "memories", name), content);
}

test("each conversation goes to its owner, with its dates, and programs' prompts go nowhere", async () => {
  const { db, run, texts, items, hermesHome } = await history();
  const direct = { source: "telegram", user_id: "1", chat_id: "1", chat_type: "dm" };
  db.session("own", {}, ["Mine.", "Yours."]);
  db.session("direct", { ...direct, origin_json: '{"user_name": "Ada"}' }, ["Ada's."]);
  db.session("group", { ...direct, chat_id: "-5", chat_type: "group", thread_id: "2" }, ["[Bo] Shared."]);
  db.session("api", { source: "api_server" }, ["Some caller's."]);
  db.session("kanban", {}, ["work kanban task t_1", "Done."]);
  for (const source of ["cron", "subagent", "discord"]) db.session(source, { source }, ["Nobody's.", "Done."]);

  expect(await run()).toEqual({ conversations: 4, messages: 5, notes: 0, tooLarge: 0 });
  expect(await texts()).toEqual(["Mine.", "Yours."]);
  expect(Date.parse((await items())[0]!.at)).toBe((LONG_AGO + 2) * 1000);
  expect(await texts("telegram:1")).toEqual(["Ada's."]);
  expect(await items("telegram:group:-5")).toMatchObject([{ name: "Bo", text: "Shared." }]);
  expect(await texts("api")).toEqual([]);
  expect(await texts("api-history")).toEqual(["Some caller's."]);
  expect(listAccounts(hermesHome)).toMatchObject([{ owner: "telegram:1", name: "Ada", conversations: 1 }]);
});

test("what was said before a handoff stays the user's, and typing the notice moves nothing", async () => {
  const { db, run, texts, client } = await history();
  const messages = (before: string) => [
    before,
    "",
    '[Session was just handed off from CLI ("x") to this channel.]',
    "Here.",
  ];
  db.session(
    "moved",
    { source: "discord", chat_id: "7", chat_type: "thread", handoff_state: "completed" },
    messages("Private."),
  );
  db.session("typed", { source: "discord", user_id: "8", chat_type: "dm" }, messages("A stranger's."));
  await run();
  expect(await texts()).toEqual(["Private."]);
  expect(await texts("discord:group:7")).toEqual([]);

  await client.call("/v1/link", { account: "discord:group:7", owner: "me" });
  await run();
  await client.call("/v1/unlink", { account: "discord:group:7" });
  expect([await texts(), await texts("discord:group:7")]).toEqual([["Private."], ["Here."]]);
});

test("turns held at the command line in a chat's conversation never reach the chat", async () => {
  const { db, run, texts, items, capture, client } = await history();
  const group = { source: "telegram", user_id: "1", chat_id: "-5", chat_type: "group" };
  db.session("s", group, ["For all.", "Heard.", "Private.", "Kept.", "Forgotten.", "Gone.", "Stopped midway."]);
  await capture({}, "Private.", "Kept.", LONG_AGO + 4.5);
  await capture({}, "Forgotten.", "Gone.", LONG_AGO + 6);
  await client.call("/v1/forget", { ids: (await items()).slice(2).map(({ id }) => id) });
  db.session("before Keryx", { ...group, end_reason: "cli_close" }, ["For all too.", "Heard.", "Private too."]);
  db.session("left open", { ...group, cwd: "/home/me" }, ["For all again.", "Heard.", "Private again.", "Kept."]);
  db.session("left with /new", { ...group, end_reason: "new_session" }, ["For all again.", "Heard.", "Private again."]);
  db.session("own", { ...group, chat_id: "1", chat_type: "dm", end_reason: "cli_close" }, ["All mine."]);
  await client.call("/v1/link", { account: "telegram:1", owner: "me" });

  await run();
  expect(await texts("telegram:group:-5")).toEqual(["For all.", "Heard."]);
  expect(await texts()).toEqual(["Private.", "Kept.", "All mine."]);
  await client.call("/v1/forget", { conversation: "s" });
  await run();
  expect(await texts("telegram:group:-5")).toEqual(["For all.", "Heard."]);
});

test("after `/resume` at the command line, a chat gets only the turns that are surely its own", async () => {
  const { db, run, texts } = await history();
  const group = (chat_id: string) => ({ source: "telegram", user_id: "1", chat_id, chat_type: "group" });
  db.session("resumed", group("-5"), ["For all.", "Heard."]);
  db.session("hi", { end_reason: "resumed_other", ended_at: LONG_AGO + 6.5 }, ["hi", "Hello."]);
  db.add("resumed", ["My salary is 91,000.", "A salary of 91,000.", "The group goes on.", "So it does."]);
  db.session("begun later", group("-6"), ["Nobody could have resumed this.", "True."]);

  await run();
  expect(await texts("telegram:group:-5")).toEqual(["For all.", "Heard."]);
  expect(await texts("telegram:group:-6")).toHaveLength(2);
});

test("a private turn that left no trace in the database is found in the logs, or in what the user typed", async () => {
  const { db, run, texts, hermesHome } = await history();
  const group = (chat_id: string) => ({ source: "telegram", user_id: "1", chat_id, chat_type: "group" });
  const turns = (secret: string) => ["For all.", "Heard.", secret, "Kept.", "The group goes on.", "So it does."];
  db.session("typed", group("-1"), turns("My salary is 91,000."));
  db.session("logged", group("-2"), turns("Don't tell:\nI earn 91,000."));
  db.session("expanded", group("-3"), turns("I earn 91,000."));
  db.session("untouched", group("-4"), ["For all.", "Heard."]);
  const typedAt = new Date((LONG_AGO + 3.5) * 1000).toLocaleString("sv");
  writeFileSync(join(hermesHome, ".hermes_history"), `\n# ${typedAt}.500000\n+/resume 1\n`);
  const line = (session: string, platform: string, preview: string) =>
    `INFO conversation turn: session=${session} model=m provider=p platform=${platform} history=2 msg=${preview}\n`;
  mkdirSync(join(hermesHome, "logs"));
  writeFileSync(join(hermesHome, "logs/agent.log.2"), line("logged", "cli", `"Don't tell: I earn 91,000."`));
  const recent = line("expanded", "tui", "'[A note] I earn'") + line("untouched", "telegram", "'For all.'");
  writeFileSync(join(hermesHome, "logs/agent.log"), recent);

  await run();
  for (const chat of [-1, -2, -4]) expect(await texts(`telegram:group:${chat}`)).toEqual(["For all.", "Heard."]);
  expect(await texts("telegram:group:-3")).toEqual([]);
});

test("a turn that Hermes redacted for its provider is stored as its history has it, once, and stays forgotten", async () => {
  const { db, run, texts, items, capture, client } = await history();
  const said = `Ring +4791234567 about sk-${"a1B2c3D4".repeat(5)}, please.`;
  db.session("s", {}, [said, "I rang +4791234567.", "Ring +4799994567 too.", "I rang +4799994567."]);
  await capture({}, "Ring +479****4567 about sk-a1B...c3D4, please.", "I rang +479****4567.", LONG_AGO + 3);
  await capture({}, "Ring *** now.", "***Never.***", LONG_AGO + 5);
  const stored = ["Ring +4791234567 about [masked], please.", "I rang +4791234567.", "Ring *** now.", "***Never.***"];
  expect(await texts()).toEqual(stored);

  await client.call("/v1/forget", { ids: (await items()).map(({ id }) => id) });
  await run();
  expect(await texts()).toEqual(["Ring +4799994567 too.", "I rang +4799994567."]);
});

test("a later Hermes's local chats are the user's, its own messages are nobody's, and its ids mark a chat's turns", async () => {
  const { db, run, texts, hermesHome } = await history();
  db.database.exec("ALTER TABLE messages ADD display_kind; ALTER TABLE messages ADD platform_message_id");
  const local = {
    user_id: "uid:501",
    chat_id: "local-9f",
    chat_type: "dm",
    session_key: "agent:main:local:dm:local-9f",
  };
  const synthetic = { content: "Continue where you left off.", display_kind: "auto_continue" };
  db.session("local-9f", { source: "desktop", ...local }, ["At my desk.", "Yes.", synthetic]);
  const delivered = (content: string) => ({ content, platform_message_id: content });
  const turns = [delivered("For all."), "Heard.", "My salary is 91,000.", "Kept.", delivered("Go on."), "Gladly."];
  db.session("group", { source: "telegram", user_id: "1", chat_id: "-5", chat_type: "group" }, turns);

  await run();
  expect(await texts()).toEqual(["At my desk.", "Yes."]);
  expect(await texts("telegram:group:-5")).toEqual(["For all.", "Heard.", "Go on.", "Gladly."]);
  expect(listAccounts(hermesHome)).toEqual([]);
});

test("the history of an older Hermes, which marked no message as undone, is imported", async () => {
  const { db, run, texts } = await history();
  db.session("s", {}, ["Long ago.", "Indeed."]);
  db.database.exec("ALTER TABLE messages DROP COLUMN active; ALTER TABLE messages DROP COLUMN compacted");
  await run();
  expect(await texts()).toEqual(["Long ago.", "Indeed."]);
});

test("parts give their text, while undone, oversized and running turns are left out", async () => {
  const { db, run, texts } = await history();
  const parts = [
    { type: "text", text: "A photo." },
    { type: "image_url", image_url: { url: "data:AAAA" } },
  ];
  db.session("s", {}, [
    { content: `\0json:${JSON.stringify(parts)}`, api_content: "A photo. <recalled>" },
    { content: null },
    { content: "Undone.", active: 0 },
    { content: "Undone too.", active: 0 },
    "x".repeat(2 * 1024 * 1024 + 1),
    "That is long.",
    { content: "Still running.", timestamp: Date.now() / 1000 },
  ]);
  expect(await run()).toMatchObject({ messages: 2, tooLarge: 1 });
  expect(await texts()).toEqual(["A photo.", "That is long."]);
});

test("an import can be interrupted and repeated, and keeps every repeat of a word, across batches too", async () => {
  const { db, run, texts, capture } = await history();
  db.session("first", {}, ["Hello."]);
  db.session(
    "s",
    {},
    Array.from({ length: 450 }, (_, index) => (index % 2 ? "Fine." : "yes")),
  );
  for (const at of [1, 2]) await capture({}, "yes", "Fine.", LONG_AGO + at);

  await expect(
    run(() => {
      throw new Error("Interrupted");
    }),
  ).rejects.toThrow("Interrupted");
  expect(await run()).toMatchObject({ messages: 446 });
  expect(await run()).toMatchObject({ messages: 0 });
  expect((await texts()).filter((text) => text === "yes")).toHaveLength(225);
});

test("a turn that an import overtakes is stored once", async () => {
  const { db, run, texts, capture } = await history();
  db.session("s", {}, ["Quick.", "Very."]);
  await run();
  await capture({}, "Quick.", "Very.", LONG_AGO + 1.5);
  expect(await texts()).toEqual(["Quick.", "Very."]);
});

test("what was said in a pause is neither captured nor imported", async () => {
  const { db, run, texts, capture, client, hermesHome } = await history();
  await client.call("/v1/pause", { paused: true });
  const during = Date.now() / 1000 + 0.001;
  await capture({}, "Off the record.", "Understood.", during);
  writeMemoryFile(hermesHome, "USER.md", "Said something off the record");
  utimesSync(join(hermesHome, "memories/USER.md"), during + 0.01, during + 0.01);
  await expect.poll(() => Date.now() / 1000).toBeGreaterThan(during + 0.02);
  await client.call("/v1/pause", { paused: false });
  db.session("s", {}, [
    { content: "Off the record.", timestamp: during },
    { content: "Understood.", timestamp: during + 60 },
  ]);
  await run();
  expect(await texts()).toEqual([]);
});

test("Hermes's memory files become notes as editors save them, and a forgotten one stays gone", async () => {
  const { run, texts, items, client, hermesHome } = await history();
  writeMemoryFile(hermesHome, "USER.md", "\ufeffLikes § signs\r\non two lines\r\n§\r\nLives in Porto\r\n");
  expect(await run()).toMatchObject({ notes: 2 });
  expect((await texts()).sort()).toEqual(["Likes § signs\non two lines", "Lives in Porto"]);

  const porto = (await items()).filter(({ text }) => text === "Lives in Porto");
  await client.call("/v1/forget", { ids: porto.map(({ id }) => id) });
  expect(copiesHermesHolds(hermesHome, porto)).toEqual({ sessions: [], files: [join(hermesHome, "memories/USER.md")] });
  writeMemoryFile(hermesHome, "USER.md", "Lives in Porto\n§\nRows");
  await run();
  expect(await texts()).toEqual(["Rows"]);

  rmSync(join(hermesHome, "memories"), { recursive: true });
  await run();
  expect(await texts()).toEqual(["Rows"]);
});

test("the memory files of a backup stand beside those of the home in use", async () => {
  const { run, texts, client, hermesHome } = await history();
  const backup = scratchFolder();
  writeMemoryFile(hermesHome, "USER.md", "Lives in Porto");
  writeMemoryFile(backup, "USER.md", "Grew up in Lund");
  await run();
  await importHermesHistory(client, backup, undefined, { foreign: true });
  await run();
  expect((await texts()).sort()).toEqual(["Grew up in Lund", "Lives in Porto"]);
});

test("a forgotten entry of Hermes's memory does not come back from a backup", async () => {
  const { run, texts, client, hermesHome } = await history();
  const backup = scratchFolder();
  for (const home of [hermesHome, backup]) writeMemoryFile(home, "USER.md", "Lives in Porto");
  await run();
  await client.call("/v1/forget", { all: true });
  await importHermesHistory(client, backup, undefined, { foreign: true });
  expect(await texts()).toEqual([]);
});

test("a damaged database is named, and does not stop recall", async () => {
  const { client } = await startServer();
  const hermes_home = scratchFolder();
  writeFileSync(join(hermes_home, "state.db"), "This is not a database.".repeat(100));
  await expect(importHermesHistory(client, hermes_home)).rejects.toThrow(/state\.db cannot be read/);
  await client.call("/v1/notes", { text: "Ingrid keeps bees in Tromsø." });
  const caller = { hermes_home, session: "s", platform: "cli" };
  const question = { caller, turn: "1", first: true, query: "Where does Ingrid keep bees?" };
  expect((await client.call("/v1/hermes/recall", question)).text).toContain("Tromsø");
});

test("any run of compactions leaves each message once, and a repeated word as often as it was said", () => {
  const stretch = fc.record({ turns: fc.integer({ min: 3, max: 6 }), head: fc.nat(3), tail: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 1, maxLength: 4 }), (stretches) => {
      const said: Pick<Row, "role" | "text">[] = [];
      const rows: Row[] = [];
      const store = (messages: typeof said) => {
        for (const message of messages)
          rows.push({ ...message, id: rows.length, at: 0, state: "active", callsTools: false });
      };
      for (const [index, { turns, head, tail }] of stretches.entries()) {
        if (index > 0) {
          for (const row of rows) row.state = "compacted";
          store([...said.slice(0, head), { role: "user", text: SUMMARY }, ...said.slice(said.length - tail)]);
        }
        for (let turn = 0; turn < turns; turn++) {
          said.push(
            { role: "user", text: turn % 3 === 1 ? "yes" : `Question ${said.length}` },
            { role: "assistant", text: `Answer ${said.length}` },
          );
          store(said.slice(-2));
        }
      }
      expect(originalsAmong(rows).map(({ text }) => text)).toEqual(said.map(({ text }) => text));
    }),
    { seed: 1, numRuns: 300 },
  );
});
