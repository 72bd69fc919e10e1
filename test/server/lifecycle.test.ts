import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import type { Home } from "../../src/base/paths.ts";
import { readAddress } from "../../src/client/address.ts";
import type { Client } from "../../src/client/client.ts";
import { connect } from "../../src/client/connect.ts";
import { filesHolding, filesUnder } from "../support/scratch.ts";
import { keryx, scratchHome, settle, startServer, WORDS_ONLY } from "../support/server.ts";

const batch = (id: string, text: string, conversation = "c") => ({
  conversation,
  messages: [{ id, role: "user" as const, text }],
});
const texts = async (client: Client) =>
  (await client.call("/v1/list", { limit: 1000, kinds: ["message"] })).results.map(({ text }) => text).reverse();

function spool(home: Home, name: string, content: unknown) {
  mkdirSync(home.spool, { recursive: true });
  writeFileSync(join(home.spool, "call.tmp"), typeof content === "string" ? content : JSON.stringify(content));
  renameSync(join(home.spool, "call.tmp"), join(home.spool, `${name}.json`));
}

test("clients that start a server all at once share one", async () => {
  const home = scratchHome();
  const runs = await Promise.all(Array.from({ length: 5 }, () => keryx(home, "status", "--json")));
  expect(new Set(runs.map(({ stdout }) => JSON.parse(stdout).pid))).toEqual(new Set([readAddress(home)?.pid]));
});

test("a frozen server keeps its lock, and stop ends it", async () => {
  const server = await startServer();
  server.process.kill("SIGSTOP");
  expect(await keryx(server.home, "serve")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("already runs"),
  });
  expect((await keryx(server.home, "stop")).stdout).toBe("Stopped.");
  await vi.waitFor(() => expect(server.process.signalCode).toBe("SIGKILL"), 20_000);
});

test("a server started on demand exits when idle, and the next call starts another", async () => {
  const home = scratchHome(`${WORDS_ONLY}[server]\nidle_minutes = 0.03\n`);
  await (await connect(home)).call("/v1/messages", batch("1", "Before the nap"));
  await vi.waitUntil(() => !existsSync(home.address), 20_000);
  expect(await texts(await connect(home))).toEqual(["Before the nap"]);
});

test("a copy of a running server's folder gets a server of its own", async () => {
  const original = await startServer();
  await original.client.call("/v1/messages", batch("1", "Shared past"));
  const copy = scratchHome();
  // The copy fails if the server renames a draft meanwhile.
  await vi.waitFor(() => cpSync(original.home.root, copy.root, { recursive: true }), 20_000);
  const client = await connect(copy);
  await client.call("/v1/messages", batch("2", "Only in the copy"));
  expect(await texts(client)).toEqual(["Shared past", "Only in the copy"]);
  expect(await texts(original.client)).toEqual(["Shared past"]);
});

test("deleting the cache changes no answer", async () => {
  let server = await startServer(scratchHome(""));
  const facts = [
    "I adopted a beagle in May",
    "The boiler was serviced on Monday",
    "My sister lives in Porto",
    "We hike most weekends",
  ];
  for (const [n, fact] of facts.entries()) await server.client.call("/v1/messages", batch("1", fact, `c${n}`));
  const ask = async () => {
    await settle(server.client);
    const { results } = await server.client.call("/v1/search", {
      query: "which pet do I own",
      kinds: ["message"],
      at: "2030-01-01",
    });
    return results.map(({ text, score }) => [text, score?.toFixed(3)]);
  };
  const before = await ask();
  await server.stop();
  rmSync(server.home.cache, { recursive: true });
  server = await startServer(server.home);
  expect(before[0]?.[0]).toBe(facts[0]);
  expect(await ask()).toEqual(before);
});

test("a hand edit shows in search", async () => {
  const { client, home } = await startServer();
  await client.call("/v1/messages", batch("1", "The ferry leaves from Lisbon"));
  const [path] = filesHolding(home.memory, "Lisbon").filter((file) => file.includes("conversations"));
  writeFileSync(path!, readFileSync(path!, "utf8").replace("Lisbon", "Tallinn"));
  const find = async (query: string) => (await client.call("/v1/search", { query, kinds: ["message"] })).results;
  await vi.waitFor(async () => expect(await find("Tallinn")).toHaveLength(1), 10_000);
  expect(await find("Lisbon")).toEqual([]);
});

test("no acknowledged write is lost, or doubled, over repeated kill -9", async () => {
  const home = scratchHome();
  const acknowledged: string[] = [];
  let next = 0;
  for (let round = 0; round < 6; round++) {
    const server = await startServer(home);
    const goal = acknowledged.length + 10 + round * 7;
    const write = async (writer: number) => {
      for (;;) {
        const text = `${next++} ${"filler ".repeat(writer * 300)}end`;
        await server.client.call("/v1/messages", batch(text.split(" ")[0]!, text, `c${writer % 2}`));
        if (acknowledged.push(text) === goal) server.process.kill("SIGKILL");
      }
    };
    await Promise.allSettled([0, 1, 2, 3].map(write));
    await server.stop();
  }
  const { client } = await startServer(home);
  const stored = await texts(client);
  expect(acknowledged.length).toBeGreaterThan(150);
  expect(acknowledged.filter((text) => !stored.includes(text))).toEqual([]);
  expect(new Set(stored).size).toBe(stored.length);
  expect((await client.get("/v1/status")).problems).toEqual([]);
});

test("a write that does not fit on the disk is an error, and leaves the file whole", async () => {
  // A cap on file size fails a write part of the way through, as a full disk does.
  const server = await startServer(scratchHome(), ["sh", "-c", 'ulimit -f 256; exec "$@"', "sh"]);
  await server.client.call("/v1/messages", batch("1", "Fits"));
  for (const conversation of ["c", "new"]) {
    await expect(
      server.client.call("/v1/messages", batch("2", "big ".repeat(100_000), conversation)),
    ).rejects.toMatchObject({ code: "disk_full" });
  }
  await server.client.call("/v1/messages", batch("2", "Fits too"));
  await server.stop("SIGKILL");
  expect(await texts((await startServer(server.home)).client)).toEqual(["Fits", "Fits too"]);
});

test("the spool is taken in at start and as calls appear; a refused call is set aside and blocks nothing", async () => {
  const home = scratchHome();
  spool(home, "1", { path: "/v1/messages", body: batch("1", "First") });
  spool(home, "2", "{ torn");
  spool(home, "3", { path: "/v1/messages", body: { conversation: "c" } });
  spool(home, "4", { path: "/v1/forget", body: { all: true } });
  spool(home, "5", { path: "/v1/messages", body: batch("2", "Second") });
  const { client } = await startServer(home);
  spool(home, "6", { path: "/v1/messages", body: batch("3", "Third") });
  await vi.waitFor(() => expect(readdirSync(home.spool)).toEqual(["refused"]), 10_000);
  expect(await texts(client)).toEqual(["First", "Second", "Third"]);
  expect((await client.get("/v1/status")).spool.refused.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("not valid JSON"),
    expect.stringContaining("messages"),
    expect.stringContaining("does not take"),
  ]);
});

test("disk use stays in proportion to what is stored, however much is repeated or forgotten", async () => {
  const server = await startServer();
  const text = (n: number) => `Entry ${n}. ${"Some words about a long day at the harbour. ".repeat(100)}`;
  for (let round = 0; round < 8; round++) {
    for (let n = 0; n < 25; n++) await server.client.call("/v1/messages", batch(`${n}`, text(n), "kept"));
    for (let n = 0; n < 25; n++) await server.client.call("/v1/messages", batch(`${round}-${n}`, text(n), "dropped"));
    await server.client.call("/v1/forget", { conversation: "dropped" });
  }
  await server.stop();
  const bytes = filesUnder(server.home.root).reduce((sum, path) => sum + statSync(path).size, 0);
  expect(bytes).toBeLessThan(4 * 25 * text(0).length);
});

test.each([
  ['\ufeff[server]\r\n\r\nport = "80"\r\n', "config.toml:3: server.port: "],
  [
    "# Mine\n[embedding]\nmodle = 'x'\n",
    "config.toml:3: embedding.modle: unknown key; expected one of base_url, model",
  ],
  ["[server]\nport = 1\n[embeding]\n", "config.toml:3: embeding: unknown key"],
  ["[rerank]\napi_key = hunter2\n", "config.toml:2: api_key: "],
])("a mistake in the config is named by key and line: %j", async (config, message) => {
  const { exitCode, stderr } = await keryx(scratchHome(config), "status");
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toContain("hunter2");
});
