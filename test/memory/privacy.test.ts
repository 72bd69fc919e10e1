import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { draftOf, replaceFile } from "../../src/base/files.ts";
import type { Client } from "../../src/client/client.ts";
import { exportFolder, importFolder, serverSource } from "../../src/importers/export-folder.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { scratchHome, settle, startServer, WORDS_ONLY } from "../support/server.ts";

const batch = (texts: string[], more: object = {}, prefix = "") => ({
  conversation: "c",
  messages: texts.map((text, n) => ({ id: `${prefix}${n}`, role: "user" as const, text })),
  ...more,
});
const list = async (client: Client, owner = "me") =>
  (await client.call("/v1/list", { owner, limit: 1000, kinds: ["message"] })).results.reverse();
const texts = async (client: Client, owner = "me") => (await list(client, owner)).map(({ text }) => text);

test("forgotten text is gone from every file, with its notes, and neither a replay nor an import brings it back", async () => {
  let server = await startServer(scratchHome(""));
  const said = batch(["The clinic is in Quenbyville", "Thanks for that"]);
  await server.client.call("/v1/messages", said);
  await server.client.call("/v1/notes", { text: "Visits Quenbyville", sources: [{ conversation: "c", message: "0" }] });
  await settle(server.client);
  await server.stop();
  server = await startServer(server.home);
  const { id } = (await list(server.client))[0]!;
  expect((await server.client.call("/v1/forget", { ids: [id, id, "unknown"] })).forgotten).toBe(1);
  expect([...filesHolding(server.home.root, "Quenby"), ...filesHolding(server.home.root, "quenby")]).toEqual([]);
  expect((await server.client.call("/v1/forget", { ids: [id] })).forgotten).toBe(0);
  await server.stop("SIGKILL");
  server = await startServer(server.home);
  await server.client.call("/v1/messages", said);
  await server.client.call("/v1/history", batch(["The clinic is in Quenbyville", "Thanks for that"], {}, "row"));
  expect(await texts(server.client)).toEqual(["Thanks for that"]);
});

test("a forget that failed halfway is finished when it is tried again", async () => {
  const { client, home } = await startServer(scratchHome(`${WORDS_ONLY}[consolidation]\nenabled = false\n`));
  await client.call("/v1/messages", batch(["The clinic is in Quenbyville"]));
  await client.call("/v1/notes", { text: "Visits Quenbyville", sources: [{ conversation: "c", message: "0" }] });
  await client.call("/v1/notes", { text: "Another note" });
  const ids = (await list(client)).map(({ id }) => id);
  const obstacle = draftOf(filesHolding(home.memory, "Another note")[0]!);
  mkdirSync(obstacle);
  await expect(client.call("/v1/forget", { ids })).rejects.toThrow();
  rmdirSync(obstacle);
  await client.call("/v1/forget", { ids });
  expect(filesHolding(home.memory, "Quenby")).toEqual([]);
});

test("a credential typed into a file stays there, and is masked in all that is read from it", async () => {
  const { client, home } = await startServer();
  const secret = `sk-${"Ab1".repeat(8)}`;
  const placeholder = "x".repeat(secret.length);
  await client.call("/v1/messages", batch([`The harbour key is ${placeholder}`]));
  const path = filesHolding(home.memory, "harbour")[0]!;
  const typed = `${readFileSync(path, "utf8").replace(placeholder, secret)}\n## note\nThe harbour spare is ${secret}\n`;
  writeFileSync(path, typed);
  writeFileSync(join(home.memory, "keys.md"), `# harbour\n- password: hunter22\n`);
  const query = "harbour key, spare and password";
  await vi.waitFor(async () => {
    const { results } = await client.call("/v1/search", { query });
    expect(results.map(({ text }) => text).sort()).toEqual([
      "The harbour key is [masked]",
      "The harbour spare is [masked]",
      "harbour: password: [masked]",
    ]);
  }, 10_000);
  expect((await client.call("/v1/recall", { conversation: "next", query })).text).toContain("[masked]");
  expect(readFileSync(path, "utf8")).toBe(typed);
});

test("an undo that meets a damaged file waits in the spool until the file is repaired", async () => {
  const { client, home } = await startServer();
  await client.call("/v1/messages", batch(["Taken back"], {}, "turn-"));
  const path = filesHolding(home.memory, "Taken back")[0]!;
  const good = readFileSync(path, "utf8");
  writeFileSync(path, good.replace('"id"', "id"));
  const caller = { hermes_home: scratchFolder(), session: "c", platform: "cli" };
  const body = { caller, event: "rewound", at: 1, turn: "1", captured: "turn" };
  replaceFile(join(home.spool, "1.json"), JSON.stringify({ path: "/v1/hermes/event", body }));
  expect((await client.call("/v1/flush", {})).spool).toMatchObject({ waiting: 1, refused: [] });
  writeFileSync(path, good);
  await vi.waitFor(async () => expect(await texts(client)).toEqual([]), 10_000);
});

test("forget takes a conversation, a range of dates, or an owner", async () => {
  const { client } = await startServer();
  for (const [conversation, at] of [
    ["a", "2024-01-01"],
    ["b", "2024-02-01"],
    ["c", "2024-03-01"],
    ["d", "2024-04-01"],
  ] as const) {
    for (const owner of ["me", "ann"])
      await client.call("/v1/messages", {
        owner,
        conversation,
        messages: [{ id: "1", role: "user", text: conversation, at }],
      });
  }
  await client.call("/v1/forget", { conversation: "a" });
  await client.call("/v1/forget", { from: "2024-02-01", to: "2024-03-01" });
  await client.call("/v1/forget", { all: true, dry_run: true });
  await client.call("/v1/forget", { ids: [] });
  await client.call("/v1/forget", { owner: "ann", all: true });
  expect([await texts(client), await texts(client, "ann")]).toEqual([["c", "d"], []]);
});

test("history is matched by role and text, counting repeats", async () => {
  const { client } = await startServer();
  await client.call("/v1/messages", batch(["Ship it?", "yes"]));
  const history = batch(["Ship it?", "yes", "And the docs?", "yes"], {}, "row");
  expect(await client.call("/v1/history", history)).toEqual({ stored: 2 });
  expect(await client.call("/v1/history", history)).toEqual({ stored: 0 });
  expect(await texts(client)).toEqual(["Ship it?", "yes", "And the docs?", "yes"]);
});

test("what is said in a pause, and the reply to it, is neither captured nor imported later", async () => {
  let server = await startServer();
  await server.client.call("/v1/pause", { paused: true });
  const during = new Date().toISOString();
  await server.stop();
  server = await startServer(server.home);
  await server.client.call("/v1/messages", batch(["Off the record"]));
  await setTimeout(5);
  await server.client.call("/v1/pause", { paused: false });
  await server.client.call("/v1/history", {
    conversation: "c",
    messages: [
      { id: "1", role: "user", text: "Off the record", at: during },
      { id: "2", role: "assistant", text: "A late reply" },
      { id: "3", role: "user", text: "Back on" },
    ],
  });
  expect(await texts(server.client)).toEqual(["Back on"]);
});

test("linked accounts share one memory, and unlinking gives each its own back", async () => {
  let server = await startServer();
  await server.client.call("/v1/messages", batch(["From the laptop"]));
  await server.client.call("/v1/link", { account: "telegram:1", owner: "me" });
  await server.client.call("/v1/link", { account: "slack:U2", owner: "telegram:1" });
  await server.client.call("/v1/messages", batch(["From the phone"], { owner: "telegram:1" }));
  await expect(server.client.call("/v1/link", { account: "me", owner: "slack:U2" })).rejects.toThrow("already shares");
  await server.stop();
  server = await startServer(server.home);
  for (const owner of ["me", "telegram:1", "slack:U2"])
    expect(await texts(server.client, owner)).toEqual(["From the laptop", "From the phone"]);
  await server.client.call("/v1/unlink", { account: "telegram:1" });
  expect([await texts(server.client), await texts(server.client, "telegram:1")]).toEqual([
    ["From the laptop"],
    ["From the phone"],
  ]);
});

test("owners past the memory cap are unloaded, and come back whole", async () => {
  const { client } = await startServer(scratchHome(`${WORDS_ONLY}[memory]\ncap_mb = 0.2\n`));
  const owners = Array.from({ length: 12 }, (_, n) => `guest:${n}`);
  for (const round of ["a", "b"])
    await Promise.all(
      owners.map((owner) => client.call("/v1/messages", batch([`${owner} ${round}`], { owner }, round))),
    );
  expect(await Promise.all(owners.map((owner) => texts(client, owner)))).toEqual(
    owners.map((owner) => [`${owner} a`, `${owner} b`]),
  );
});

test("export, then import, keeps records, tombstones, links and pauses, and can be repeated", async () => {
  const { client: from } = await startServer();
  const many = Array.from({ length: 1100 }, (_, n) => `Line ${n}\r\n## user`);
  await from.call("/v1/messages", batch(["Forget me", ...many]));
  await from.call("/v1/messages", batch(["Hello from afar"], { owner: "telegram:1" }));
  await from.call("/v1/notes", { text: "Finish the book", type: "goal" });
  await from.call("/v1/forget", {
    ids: [(await from.call("/v1/search", { query: "forget", kinds: ["message"] })).results[0]!.id],
  });
  await from.call("/v1/link", { account: "telegram:1", owner: "me" });
  for (const paused of [true, false]) await from.call("/v1/pause", { paused });

  const folder = join(scratchFolder(), "backup");
  await from.call("/v1/flush", {});
  await exportFolder(serverSource(from), folder, () => {});
  const { client: to } = await startServer();
  expect((await importFolder(to, folder, () => {})).stored).toBeGreaterThanOrEqual(1102);
  expect((await importFolder(to, folder, () => {})).stored).toBe(0);
  await to.call("/v1/messages", batch(["Forget me"]));

  const everything = async (client: Client) => [
    await client.get("/v1/owners"),
    await client.call("/v1/list", { limit: 1000, kinds: ["message"] }),
    await client.call("/v1/list", { kinds: ["note"] }),
  ];
  expect(await everything(to)).toEqual(await everything(from));
  expect(existsSync(join(folder, "format.json"))).toBe(true);
});

test("an export does not double, or revive, turns that the other folder imported from the same history", async () => {
  const said = ["We moved to Ghent", "Forget this one"];
  const { client: from } = await startServer();
  await from.call("/v1/messages", batch(said));
  await from.call("/v1/forget", { ids: [(await list(from))[1]!.id] });
  const folder = join(scratchFolder(), "backup");
  await from.call("/v1/flush", {});
  await exportFolder(serverSource(from), folder, () => {});

  const { client: to } = await startServer();
  const history = batch([...said, "Said only here"], {}, "row");
  await to.call("/v1/history", history);
  await importFolder(to, folder, () => {});
  await to.call("/v1/history", history);
  expect((await texts(to)).sort()).toEqual(["Said only here", "We moved to Ghent"]);
});
