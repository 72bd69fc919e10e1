import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { replaceFile } from "../../src/base/files.ts";
import { homeAt } from "../../src/base/paths.ts";
import { Client } from "../../src/client/client.ts";
import { exportFolder, importFolder, serverSource } from "../../src/importers/export-folder.ts";
import { KINDS } from "../../src/store/records.ts";
import { modelEnv } from "../support/model.ts";
import { onDatabase, type Postgres, sql, startPostgres } from "../support/postgres.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { scratchHome, settle, startServer, type TestServer, WORDS_ONLY } from "../support/server.ts";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.close());

const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 25 });
const serverOn = (url: string, config = WORDS_ONLY) => startServer(scratchHome(config + onDatabase(url)));

async function twoServers(config?: string) {
  const url = await postgres.newDatabase();
  const servers = await Promise.all([serverOn(url, config), serverOn(url, config)]);
  return { url, servers, a: servers[0].client, b: servers[1].client };
}

const say = (client: Client, text: string, owner = "me", conversation = "c") =>
  client.call("/v1/messages", { owner, conversation, messages: [{ id: text.slice(0, 8), role: "user", text }] });
const list = async (client: Client, owner = "me") =>
  (await client.call("/v1/list", { owner, kinds: ["message"], limit: 1000 })).results.reverse();
const texts = async (client: Client, owner = "me") => (await list(client, owner)).map(({ text }) => text);

test("what one server acknowledges, the next request to another sees", async () => {
  const { a, b, url, servers } = await twoServers();
  const SAID = "I am allergic to Quenby nuts.";
  await texts(b);
  const twice = await Promise.all([say(a, SAID), say(b, SAID)]);
  expect(twice.map(({ stored }) => stored).sort()).toEqual([0, 1]);

  const question = { conversation: "later", query: "Am I allergic to Quenby nuts?" };
  expect((await b.call("/v1/recall", question)).text).toContain("Quenby");
  expect((await a.call("/v1/recall", question)).text).toBe("");

  await say(a, "From the phone", "telegram:1");
  await a.call("/v1/link", { account: "telegram:1" });
  expect(await texts(b)).toEqual([SAID, "From the phone"]);
  await b.call("/v1/unlink", { account: "telegram:1" });
  expect(await texts(a, "telegram:1")).toEqual(["From the phone"]);

  const { id, token } = await a.asOperator().call("/v1/tokens/create", { owners: ["telegram:1"] });
  const guest = new Client({ url: b.endpoint.url, token });
  expect(await texts(guest, "telegram:1")).toEqual(["From the phone"]);
  await a.asOperator().call("/v1/tokens/revoke", { id });
  await expect(texts(guest, "telegram:1")).rejects.toMatchObject({ code: "unauthorized" });

  await a.call("/v1/pause", { paused: true });
  expect(await say(b, "Off the record")).toEqual({ stored: 0 });
  await b.call("/v1/pause", { paused: false });
  expect(await say(a, "Back on")).toEqual({ stored: 1 });

  await Promise.all([a.call("/v1/flush", {}), b.call("/v1/flush", {})]);
  expect((await b.call("/v1/list", { kinds: ["note"] })).total).toBe(1);
  expect((await b.call("/v1/profile", {})).text).toContain("Quenby");
  await a.call("/v1/forget", { ids: [(await list(a))[0]!.id] });
  expect((await b.call("/v1/search", { query: "Quenby" })).results).toEqual([]);
  expect((await b.call("/v1/profile", {})).text).not.toContain("Quenby");
  expect(await say(b, SAID)).toEqual({ stored: 0 });
  const tables = ["owners", "records", "marks", "state", "windows"];
  const rows = await Promise.all(tables.map((table) => sql(url, `SELECT * FROM keryx.${table}`)));
  expect(JSON.stringify(rows)).toContain("Back on");
  expect(JSON.stringify(rows)).not.toMatch(/quenby/i);
  expect(servers.flatMap(({ home }) => filesHolding(home.root, "uenby"))).toEqual([]);
});

test("under load, killing a server and crashing the database loses no acknowledged write and doubles none", async () => {
  const { a, b, url, servers } = await twoServers();
  const owners = ["ann", "bob", "cy"];
  const acknowledged = new Map(owners.map((owner) => [owner, [] as string[]]));
  const codes = new Set<string>();
  let [count, isOver] = [0, false];
  const writers = Array.from({ length: 9 }, async (_, writer) => {
    const owner = owners[writer % 3]!;
    for (let n = 0; !isOver && n < 300; n++) {
      let attempt = writer + n;
      await eventually(() =>
        say(attempt++ % 2 ? a : b, `w${writer}-${n}`, owner).catch((error) => {
          codes.add(error.code);
          throw error;
        }),
      );
      acknowledged.get(owner)!.push(`w${writer}-${n}`);
      count++;
    }
  });
  const progress = (target = count + 40) => eventually(() => expect(count).toBeGreaterThan(target));
  await progress();
  await servers[0].stop("SIGKILL");
  await progress();
  await postgres.crash();
  try {
    await expect(texts(b, "ann")).rejects.toThrow("The database is not available");
    const probe = async (path: string) => (await fetch(b.endpoint.url + path)).status;
    expect([await probe("/healthz"), await probe("/readyz")]).toEqual([200, 503]);
    const spooled = { conversation: "c", messages: [{ id: "1", role: "user", text: "Spooled" }] };
    replaceFile(join(servers[1].home.spool, "1.json"), JSON.stringify({ path: "/v1/messages", body: spooled }));
  } finally {
    await postgres.start();
  }
  await progress();
  isOver = true;
  await Promise.all(writers);
  expect([...codes]).toEqual(["unavailable"]);
  for (const client of [b, (await serverOn(url)).client]) {
    for (const owner of owners) expect((await texts(client, owner)).sort()).toEqual(acknowledged.get(owner)!.sort());
    expect(await texts(client)).toEqual(["Spooled"]);
  }
});

test("a server that starts while the database is down answers 503, and then catches up with all that it holds", async () => {
  const [url, empty] = [await postgres.newDatabase(), await postgres.newDatabase()];
  const first = await serverOn(url);
  await say(first.client, "From the phone", "telegram:1");
  await first.client.call("/v1/link", { account: "telegram:1" });
  const { token } = await first.client.asOperator().call("/v1/tokens/create", { prefixes: ["me", "telegram:"] });
  await first.client.call("/v1/pause", { paused: true });
  await first.stop();

  await postgres.crash();
  const output = { conversation: "c", tool: "terminal", output: "In a pause" };
  const probe = async ({ address }: TestServer, path: string) => (await fetch(address.url + path)).status;
  async function startWithoutDatabase() {
    const servers = await Promise.all([serverOn(url), serverOn(empty)]);
    for (const server of servers) {
      expect([await probe(server, "/healthz"), await probe(server, "/readyz")]).toEqual([200, 503]);
      await expect(say(server.client, "Early")).rejects.toThrow("The database is not available");
      await expect(server.client.call("/v1/outputs", output)).rejects.toMatchObject({ code: "unavailable" });
    }
    // Where the database is, and why it fails, is no business of a token's holder.
    const refusal = await texts(new Client({ url: servers[0].address.url, token })).catch((error) => error);
    expect(refusal).toMatchObject({ code: "unavailable", message: expect.not.stringContaining(new URL(url).port) });
    const body = { conversation: "c", messages: [{ id: "1", role: "user", text: "Spooled" }] };
    replaceFile(join(servers[1].home.spool, "1.json"), JSON.stringify({ path: "/v1/messages", body }));
    return servers;
  }
  const [old, fresh] = await startWithoutDatabase().finally(postgres.start);

  for (const server of [old, fresh]) await eventually(async () => expect(await probe(server, "/readyz")).toBe(200));
  expect(await texts(new Client({ url: old.address.url, token }))).toEqual(["From the phone"]);
  expect(await say(old.client, "Off the record")).toEqual({ stored: 0 });
  await expect(old.client.call("/v1/outputs", output)).rejects.toMatchObject({ code: "forbidden" });
  await eventually(async () => expect(await texts(fresh.client)).toEqual(["Spooled"]));
});

test("owners who do not fit the cap together are not loaded in turn for ever", async () => {
  const { client } = await serverOn(await postgres.newDatabase(), `${WORDS_ONLY}[memory]\ncap_mb = 0.01\n`);
  const owners = ["ann", "bob", "cy"];
  for (const owner of owners) await say(client, "Hello", owner);
  await client.call("/v1/flush", {});
  for (const owner of owners) await texts(client, owner);
  await eventually(async () => expect((await client.get("/v1/status")).unread).toBe(0));
});

test("a second server embeds nothing again, and each episode goes to the language model once", async () => {
  const [embedded, prompts] = [[] as string[], [] as unknown[]];
  const endpoint = createServer(async (request, response) => {
    const { input, messages }: any = await json(request);
    if (input) embedded.push(...input);
    else prompts.push(messages);
    const content = JSON.stringify({ subject: "Lessons", summary: "Lessons.", notes: [] });
    const data = input?.map((text: string, index: number) => ({ index, embedding: [1, text.length, 2] }));
    response.end(JSON.stringify({ data, choices: [{ message: { content } }], usage: { total_tokens: 100 } }));
  });
  await once(endpoint.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void endpoint.close().closeAllConnections());
  const model = `base_url = "http://127.0.0.1:${(endpoint.address() as AddressInfo).port}/v1"\nmodel = "m"\n`;
  const { a, b, url } = await twoServers(`[embedding]\n${model}[llm]\n${model}`);
  const isStored = async (count: number) => {
    const joined = `SELECT FROM keryx.vectors JOIN keryx.records USING (owner, id) WHERE body::json->>'kind' = 'message'`;
    expect(await sql(url, joined)).toHaveLength(count);
  };
  for (const [n, text] of ["Cello lessons", "Viola lessons"].entries()) {
    await say(a, text, "ann", text);
    await eventually(() => isStored(n + 1));
    await texts(b, "ann");
    await settle(b);
    // A server that is reading for notes may meet the next message before its vectors are stored.
    await eventually(async () => expect((await b.get("/v1/status")).unread).toBe(0));
    expect(embedded.filter((passage) => passage.includes(text))).toHaveLength(1);
  }
  await Promise.all([a.call("/v1/flush", {}), b.call("/v1/flush", {})]);
  await eventually(async () => {
    const { results } = await b.call("/v1/list", { owner: "ann", kinds: ["episode"] });
    expect(results.map(({ origin }) => origin)).toEqual(["llm", "llm"]);
  });
  expect(prompts).toHaveLength(2);
  expect(await sql(url, "SELECT body::json->'tokens' AS n FROM keryx.state WHERE name = 'llm'")).toEqual([{ n: 200 }]);
  await b.call("/v1/forget", { owner: "ann", all: true });
  expect(await sql(url, "SELECT FROM keryx.vectors")).toEqual([]);
});

test("a folder moves into the database and out again whole, and both stores rank alike", async () => {
  await modelEnv();
  const url = await postgres.newDatabase();
  const [{ client: folder }, { client: database }, { client: back }] = await Promise.all([
    startServer(scratchHome("")),
    serverOn(url, "[memory]\ncap_mb = 0.1\n"),
    startServer(),
  ]);
  const said = ["My dog is called Miso.", "I prefer tea to coffee.", "Forget this", "We moved to Porto in May."];
  for (const text of said) await say(folder, text, "me", text);
  for (const owner of ["telegram:1", "ann"]) await say(folder, `The vet of ${owner} is away`, owner);
  await folder.call("/v1/forget", { conversation: "Forget this" });
  await folder.call("/v1/link", { account: "telegram:1" });
  for (const paused of [true, false]) await folder.call("/v1/pause", { paused });
  for (const owner of ["me", "ann"]) await folder.call("/v1/flush", { owner });
  for (const [from, to] of [
    [folder, database],
    [database, back],
  ] as const) {
    const root = join(scratchFolder(), "export");
    await from.call("/v1/flush", {});
    await exportFolder(serverSource(from), root, () => {});
    await importFolder(to, root, () => {});
  }
  const everything = async (client: Client) => [
    await say(client, "Forget this", "me", "Forget this"),
    await client.get("/v1/owners"),
    await client.call("/v1/list", { owner: "ann" }),
    ...(await Promise.all(KINDS.map((kind) => client.call("/v1/list", { kinds: [kind] })))),
    await client.call("/v1/profile", {}),
  ];
  expect(await everything(database)).toEqual(await everything(folder));
  expect(await everything(back)).toEqual(await everything(folder));
  await Promise.all([settle(folder), settle(database)]);
  for (const query of ["Which pet do I have?", "favourite drink", "Porto"]) {
    const ranked = async (client: Client) => (await client.call("/v1/search", { query })).results.map(({ id }) => id);
    expect(await ranked(database)).toEqual(await ranked(folder));
  }
});

test("Hermes profiles that inherit one database stay apart", async () => {
  const url = await postgres.newDatabase();
  const home = homeAt(join(scratchFolder(), "profiles", "work", "keryx"));
  mkdirSync(home.root, { recursive: true });
  writeFileSync(home.config, WORDS_ONLY);
  const [work, { client }] = await Promise.all([
    startServer(home, ["env", `KERYX_DATABASE_URL=${url}`]),
    serverOn(url),
  ]);
  onTestFinished(() => work.stop());
  await say(work.client, "At work");
  expect([await texts(work.client), await texts(client)]).toEqual([["At work"], []]);
  expect(filesHolding(home.root, "At work")).toEqual([]);
});
