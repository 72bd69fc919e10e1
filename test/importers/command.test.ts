import { readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import type { Client } from "../../src/client/client.ts";
import { importHermesHistory } from "../../src/hosts/hermes/history/import.ts";
import { withSource } from "../../src/hosts/imports.ts";
import { importFolder } from "../../src/importers/export-folder.ts";
import { importSource } from "../../src/importers/import.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { type Note, noteId } from "../../src/store/records.ts";
import { addHistory } from "../setup/support.ts";
import { onDatabase, startPostgres } from "../support/postgres.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { keryx, scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";
import { ANN, chatgpt, chats, type Files, fileOf, folderOf, iso, SAMPLES, T0, type Turn, zipOf } from "./support.ts";

async function take(client: Client, files: Files, owner = "me") {
  const reasons: string[] = [];
  const options = { dryRun: false, onProgress() {}, onSkip: ({ reason }: { reason: string }) => reasons.push(reason) };
  const summary = await withSource(folderOf(files), owner, (source) => importSource(client, source, options));
  return { ...summary, reasons };
}

const messagesOf = async (client: Client, owner = "me") =>
  (await client.call("/v1/list", { owner, kinds: ["message"] })).results.reverse();

/** Each resolves to a client of the server that an import talks to. */
const STORES = {
  "a folder": async () => (await startServer()).client,
  async "PostgreSQL, through a remote server"() {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const server = await startServer(scratchHome(WORDS_ONLY + onDatabase(await postgres.newDatabase())));
    const { token } = await server.client.asOperator().call("/v1/tokens/create", { prefixes: ["ann/"] });
    const remote = `[remote]\nurl = "${server.address.url}"\ntoken = "${token}"\nprefix = "ann/"\n`;
    return (await startServer(scratchHome(WORDS_ONLY + remote))).client;
  },
};

/** A dry run of Hermes's history or of an export counts what the import after it then adds. */
async function checkDryRuns(client: Client) {
  const hermesHome = folderOf({ "memories/USER.md": "Rows daily." });
  addHistory(hermesHome, [{ id: "past", said: ["I keep bees.", "Lovely."] }]);
  for (const dryRun of [true, false])
    expect(await importHermesHistory(client, hermesHome, undefined, { dryRun })).toMatchObject({
      messages: 2,
      notes: 1,
    });

  const exported = scratchFolder();
  const store = new MarkdownStore({ root: exported });
  await store.updateState("links", () => [{ account: "cy", owner: "me" }]);
  const log = await store.open("cy", { changed() {}, stale() {} });
  const note = {
    kind: "note",
    type: "fact",
    text: "Sails.",
    at: T0,
    sources: [],
    origin: "user",
  } satisfies Partial<Note>;
  await log.write({ put: [{ ...note, id: noteId("cy", "1"), owner: "cy" }] });
  log.close();
  const { links } = await client.get("/v1/owners");
  expect((await importFolder(client, exported, () => {}, { dry_run: true })).stored).toBe(1);
  expect((await client.get("/v1/owners")).links).toEqual(links);
  expect((await importFolder(client, exported, () => {})).stored).toBe(1);
}

test.each(Object.entries(STORES))(
  "into %s, a later export doubles nothing and brings nothing back, and a dry run only counts",
  async (_, start) => {
    const client = await start();
    const turns: Turn[] = [
      ["1", "user", "yes"],
      ["2", "assistant", "The key is in the shed."],
      ["3", "user", "yes"],
      ["4", "assistant", "Nul \0 and half \ud83d"],
      ["5", "user", "My password is hunter2000"],
    ];
    expect((await take(client, chats(chatgpt("c", turns.slice(0, 3))))).added.message).toBe(3);
    await client.call("/v1/forget", { ids: [(await messagesOf(client))[1]!.id] });
    await client.call("/v1/link", { account: "old" });
    expect(await take(client, chats(chatgpt("c", turns)), "old")).toMatchObject({
      added: { message: 2 },
      unchanged: 2,
      reasons: ["It was forgotten here"],
    });
    expect((await messagesOf(client)).map(({ at, role, text }) => [at, role, text])).toEqual([
      [iso(0), "user", "yes"],
      [iso(2), "user", "yes"],
      [iso(3), "assistant", "Nul \0 and half \ufffd"],
      [iso(4), "user", "My password is [masked]"],
    ]);

    // A memory goes with the message that it was drawn from, and a scene follows its file.
    const owner = "tencentdb";
    expect((await take(client, SAMPLES.tencentdb)).added).toEqual({ message: 3, note: 2, episode: 1, case: 0 });
    expect((await client.call("/v1/profile", { owner })).text).toContain("Answer in Chinese.");
    await client.call("/v1/forget", { owner, ids: [(await messagesOf(client, owner))[0]!.id] });
    const scene = SAMPLES.tencentdb["scene_blocks/搬家.md"].replace("late", "early").replace(iso(4), iso(5));
    expect(await take(client, { ...SAMPLES.tencentdb, "scene_blocks/搬家.md": scene })).toMatchObject({
      added: { message: 0, note: 0, episode: 0 },
      updated: 1,
      reasons: Array(3).fill("It was forgotten here"),
    });
    expect((await take(client, SAMPLES.tencentdb)).updated).toBe(0);
    expect((await client.call("/v1/search", { owner, query: "van" })).results[0]?.text).toContain("came early");

    await client.call("/v1/import", { pauses: [{ from: iso(0), to: iso(0.5) }] });
    await take(client, chats(chatgpt("paused", turns.slice(0, 3))), "bo");
    expect((await messagesOf(client, "bo")).map(({ at }) => at)).toEqual([iso(2)]);

    await checkDryRuns(client);
  },
);

test("a newer profile replaces the lines of an older one, whichever comes first, and corrections stand", async () => {
  const { client } = await startServer();
  const owner = "everos:default/default/user/ann";
  const takeProfile = (day: number, ...lines: string[]) =>
    take(client, {
      [`${ANN}/user.md`]: `---\nexplicit_info: [${lines}]\nprofile_timestamp_ms: ${T0 + day * 864e5}\n---\n`,
    });
  const current = async () => (await client.call("/v1/list", { owner, current: true })).results;
  await takeProfile(2, "Lives in Oslo", "Rows", "Has a cat");
  const { id } = (await current()).find(({ text }) => text === "Has a cat")!;
  await client.call("/v1/edit", { owner, id, text: "Has a dog" });
  await takeProfile(3, "Lives in Bergen", "Rows", "Has a cat");
  await takeProfile(1, "Lives in Bodø", "Lives in Oslo");
  expect((await current()).map(({ text }) => text).sort()).toEqual(["Has a dog", "Lives in Bergen", "Rows"]);
});

test("the command says what it would do, what it did, what it skipped, and whom to link", async () => {
  const { home, client } = await startServer();
  const zip = await zipOf(
    chats(
      chatgpt("c", [
        ["q", "user", "Quenby tea"],
        ["t", "tool", "Quenby"],
      ]),
    ),
  );
  const list = `${home.root}/import-skipped.tsv`;
  const skipped = `\n\nSkipped, and each listed in ${list}:\n  1  It is a tool call or its result`;
  expect((await keryx(home, "import", zip, "--dry-run")).stdout).toBe(
    `Would import 1 new message from a ChatGPT export.${skipped}`,
  );
  expect(filesHolding(home.root, "Quenby")).toEqual([]);
  expect(readFileSync(list, "utf8")).toBe(`It is a tool call or its result\t${zip}/conversations.json\tc/t\n`);
  expect(statSync(list).mode & 0o777).toBe(0o600);

  const torn = fileOf(String(SAMPLES.chatgpt["conversations.json"]).replace(/]$/, ',{"mapp'));
  const { stdout, stderr, exitCode } = await keryx(home, "import", torn, "--owner", "bo", "--json");
  expect([JSON.parse(stdout), exitCode]).toMatchObject([{ imported: 2, owners: ["bo"] }, 1]);
  expect(stderr).toContain(`${torn} cannot be read: it ends too soon`);

  const everos = folderOf(SAMPLES.everos);
  expect((await keryx(home, "import", everos, "--owner", "me")).stderr).toContain("without --owner");
  expect((await keryx(home, "import", home.root, "--owner", "bo")).stderr).toContain("Nothing was imported");
  expect((await keryx(home, "import", everos)).stdout).toContain("keryx link 'everos:shop/default/user/ann' me");
  expect((await client.call("/v1/list", {})).total).toBe(0);
});
