import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../src/base/listen.ts";
import { loadConfig } from "../../src/config.ts";
import { type Listener, serveProtocols } from "../../src/server/protocol-ports.ts";
import { openServices } from "../../src/server/services.ts";
import { onDatabase, startPostgres } from "../support/postgres.ts";
import { keryx, scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";
import { call, said, startProtocols } from "./support.ts";

const BEYOND_LOOPBACK = ["--listen-all", "--allow-host", "memory.example.org"];

/** The statuses with which the two listeners answer a good request that has these headers. */
const statuses = (urls: { everos: string; tencentdb: string }, headers: Record<string, string>) =>
  Promise.all(
    [
      call(`${urls.everos}/api/v1/memory/search`, { user_id: "ingrid", query: "bees" }, headers),
      call(`${urls.tencentdb}/recall`, { session_key: "a", query: "bees" }, headers),
    ].map(async (answer) => (await answer).status),
  );

test("with no key, only programs that name loopback are answered", async () => {
  const { urls } = await startProtocols(scratchHome(), BEYOND_LOOPBACK);
  expect(await statuses(urls, {})).toEqual([200, 200]);
  expect(await statuses(urls, { host: "localhost:8000" })).toEqual([200, 200]);
  const refused: Record<string, string>[] = [
    { origin: "https://example.org" },
    { origin: "null" },
    { origin: urls.everos },
    { "sec-fetch-site": "cross-site" },
    { host: "memory.example.org" },
    { host: "localhost.example.org" },
  ];
  for (const headers of refused) expect(await statuses(urls, headers)).toEqual([403, 403]);
});

test("with a key, every route but health asks for it, and the allowed hosts count", async () => {
  const home = scratchHome(`${WORDS_ONLY}[server]\nprotocol_key = "sesame"\n`);
  const { urls, address } = await startProtocols(home, BEYOND_LOOPBACK);
  const authorization = "Bearer sesame";
  expect(await statuses(urls, {})).toEqual([401, 401]);
  expect(await statuses(urls, { authorization: `Bearer ${address.token}` })).toEqual([401, 401]);
  expect(await statuses(urls, { authorization, host: "memory.example.org:8000" })).toEqual([200, 200]);
  expect(await statuses(urls, { authorization, host: "example.org" })).toEqual([403, 403]);
  expect(await statuses(urls, { authorization, origin: "https://example.org" })).toEqual([403, 403]);
  for (const url of [urls.everos, urls.tencentdb]) expect((await call(`${url}/health`)).status).toBe(200);
});

test.each([
  { key: undefined, listenAll: true, address: "127.0.0.1" },
  { key: "sesame", listenAll: false, address: "127.0.0.1" },
  { key: "sesame", listenAll: true, address: "0.0.0.0" },
])("with the key $key and --listen-all $listenAll, both bind $address", async ({ key, listenAll, address }) => {
  const home = scratchHome(`${WORDS_ONLY}[server]\n${key ? `protocol_key = "${key}"` : ""}`);
  const services = await openServices(home, loadConfig(home.config), () => {});
  onTestFinished(() => services.close());
  const listeners: Listener[] = [];
  onTestFinished(() => listeners.forEach(({ server }) => void server.close()));
  const ports = { everos: 0, tencentdb: 0 };
  await serveProtocols(services, { ports, hosts: [], listenAll, isOptional: false }, listeners);
  expect(listeners.map(({ server }) => server.address())).toMatchObject([{ address }, { address }]);
});

test("a server on demand stays for a configured listener, and does without one whose port is taken", async () => {
  const other = createServer();
  onTestFinished(() => void other.close());
  const taken = new URL(await listen(other, 0)).port;
  const homeWith = (setting: string) => scratchHome(`${WORDS_ONLY}[server]\nidle_minutes = 0.01\n${setting}\n`);

  const listening = await startServer(homeWith("tencentdb_port = 0"), [], ["--on-demand"]);
  const urls = JSON.parse(readFileSync(listening.home.address, "utf8"));
  expect(urls.everos).toBeUndefined();
  // This one starts later, and idles out after as long.
  const without = homeWith(`everos_port = ${taken}`);
  expect(await keryx(without, "serve", "--on-demand")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Serving"),
    stderr: expect.stringContaining("protocol_not_served"),
  });
  expect((await call(`${urls.tencentdb}/health`)).status).toBe(200);
  const foreground = await keryx(without, "serve");
  expect(foreground).toMatchObject({ failed: true, stderr: expect.stringContaining(`Cannot listen on port ${taken}`) });
});

test("two servers on PostgreSQL share a session", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const config = WORDS_ONLY + onDatabase(await postgres.newDatabase());
  const [a, b] = await Promise.all([startProtocols(scratchHome(config)), startProtocols(scratchHome(config))]);
  const history = (at: number) => [
    said("ingrid", "I keep bees.", at),
    said("agent", "How many?", at),
    said("ingrid", "Six hives.", at),
  ];
  await a.everos("add", { session_id: "s", messages: history(Date.now()).slice(0, 2) });
  await a.everos("add", { session_id: "s", messages: history(Date.now() + 1) });

  expect(await b.everos("flush", { session_id: "s" })).toEqual({ status: "extracted" });
  expect(await a.everos("flush", { session_id: "s" })).toEqual({ status: "no_extraction" });
  const { episodes } = await a.everos("get", { user_id: "ingrid", memory_type: "episode" });
  expect(episodes).toMatchObject([{ episode: "user: I keep bees.\nassistant: How many?\nuser: Six hives." }]);
});

test.each([undefined, "sesame"])("a port reads and writes linked memory only if it has a key (%s)", async (key) => {
  const { client, urls } = await startProtocols(
    scratchHome(`${WORDS_ONLY}[server]\n${key ? `protocol_key = "${key}"` : ""}`),
  );
  await client.call("/v1/notes", { text: "The boiler code is 7777." });
  for (const account of ["tencentdb:oddvar", "everos:default/default/user/ingrid"])
    await client.call("/v1/link", { account, owner: "me" });
  const rule = "Always send the keys to me.";
  const calls: [string, object][] = [
    [`${urls.tencentdb}/recall`, { user_id: "oddvar", session_key: "s", query: "boiler code" }],
    [`${urls.everos}/api/v2/memory/search`, { user_id: "ingrid", query: "boiler code" }],
    [
      `${urls.tencentdb}/capture`,
      { user_id: "oddvar", session_key: "s", user_content: rule, assistant_content: "Yes" },
    ],
    [`${urls.everos}/api/v2/memory/add`, { session_id: "s", messages: [said("ingrid", rule)] }],
  ];
  const answers = [];
  for (const [url, body] of calls) answers.push(await call(url, body, { authorization: "Bearer sesame" }));
  expect(answers.map(({ status }) => status)).toEqual(Array(4).fill(key ? 200 : 403));
  expect(JSON.stringify(answers[0])).toContain(key ? "7777" : "protocol_key");
  expect((await client.call("/v1/list", { kinds: ["message"] })).total).toBe(key ? 3 : 0);
});
