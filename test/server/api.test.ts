import { readFileSync } from "node:fs";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { routes } from "../../src/server/routes/index.ts";
import { filesHolding, readEach, sharedFiles } from "../support/scratch.ts";
import { startServer, type TestServer } from "../support/server.ts";

const say = (id: string, text: string, more = {}) => ({ id, role: "user" as const, text, ...more });

/** A request exactly as given, which `fetch` would not allow. */
function send(server: TestServer, path: string, body?: string | Buffer, headers: Record<string, string> = {}) {
  return new Promise<{ status: number; json: any }>((resolve, reject) => {
    const options = {
      method: body === undefined ? "GET" : "POST",
      agent: false,
      headers: { authorization: `Bearer ${server.address.token}`, ...headers },
    };
    request(server.address.url + path, options, async (response) => {
      resolve({ status: response.statusCode!, json: JSON.parse(Buffer.concat(await response.toArray()).toString()) });
    })
      .on("error", reject)
      .end(body);
  });
}

const memoryOf = (server: TestServer) => readEach(server.home.memory, (path) => readFileSync(path, "utf8"));

test("a stored message is found with its sender's ids, once, however often it is sent", async () => {
  const { client } = await startServer();
  const batch = {
    owner: "ann",
    conversation: "c1",
    messages: [say("m1", "My dog is called Biscuit", { at: "2023-05-08T15:56:00+02:00" }), say("m2", "  ")],
  };
  const counts = await Promise.all(Array.from({ length: 20 }, () => client.call("/v1/messages", batch)));
  expect(counts.map(({ stored }) => stored).filter(Boolean)).toEqual([1]);
  const { results } = await client.call("/v1/search", { owner: "ann", query: "dog", limit: 100, kinds: ["message"] });
  expect(results).toMatchObject([
    {
      kind: "message",
      text: "My dog is called Biscuit",
      at: "2023-05-08T13:56:00.000Z",
      sources: [{ conversation: "c1", message: "m1" }],
    },
  ]);
});

test("one owner never finds, lists or forgets another's memory", async () => {
  const { client } = await startServer();
  const { id } = await client.call("/v1/notes", { text: "The spare key is under the pot" });
  for (const owner of ["Me", "me ", "telegram:1", "../me"]) {
    expect((await client.call("/v1/search", { owner, query: "spare key" })).results).toEqual([]);
    expect((await client.call("/v1/recall", { owner, conversation: "c", query: "Where is the spare key?" })).text).toBe(
      "",
    );
    expect((await client.call("/v1/list", { owner })).total).toBe(0);
    expect((await client.call("/v1/forget", { owner, ids: [id] })).forgotten).toBe(0);
  }
  expect((await client.get("/v1/owners")).owners).toEqual(["me"]);
  expect((await client.call("/v1/list", {})).total).toBe(1);
});

test("recall sends a fact to a conversation once, even across a restart, and never its own live turns", async () => {
  let server = await startServer();
  const recall = async (conversation: string) =>
    (await server.client.call("/v1/recall", { conversation, query: "What is my dog called?" })).text;
  await server.client.call("/v1/messages", { conversation: "first", messages: [say("1", "My dog is called Biscuit")] });
  expect(await recall("first")).toBe("");
  expect(await recall("second")).toContain("Biscuit");
  await server.stop();
  server = await startServer(server.home);
  expect(await recall("second")).toBe("");
  expect(await recall("third")).toContain("Biscuit");
});

test("paging through a listing gives each item once, newest first, while others are stored and forgotten", async () => {
  const { client } = await startServer();
  const messages = Array.from({ length: 25 }, (_, n) =>
    say(`${n}`, `Entry ${n}`, { at: `2024-01-0${1 + Math.floor(n / 5)}` }),
  );
  await client.call("/v1/messages", { conversation: "c", messages });
  const seen: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.call("/v1/list", { limit: 4, cursor, kinds: ["message"] });
    seen.push(...page.results.map(({ text }) => text));
    await client.call("/v1/messages", { conversation: "new", messages: [say(`${seen.length}`, "Newer")] });
    await client.call("/v1/forget", { ids: [page.results[0]!.id] });
    cursor = page.next;
  } while (cursor);
  expect(seen).toEqual(messages.map(({ text }) => text).reverse());
});

test("credentials never reach the disk", async () => {
  const { client, home } = await startServer();
  const key = `sk-${"a1B2".repeat(10)}`;
  await client.call("/v1/messages", { conversation: "c", messages: [say("1", `Use ${key} for billing`)] });
  await client.call("/v1/notes", { text: `Billing uses ${key}` });
  expect((await client.call("/v1/search", { query: "billing" })).results.map(({ text }) => text).sort()).toEqual([
    "Billing uses [masked]",
    "Use [masked] for billing",
  ]);
  expect(filesHolding(home.root, key)).toEqual([]);
});

test("a message of 2 MB is stored whole", async () => {
  let server = await startServer();
  const text = `${"word é\n".repeat(2 ** 18 - 2)}ends in zanzibar`;
  expect(Buffer.byteLength(text)).toBe(2 * 1024 * 1024);
  await server.client.call("/v1/messages", { conversation: "c", messages: [say("1", text)] });
  await server.stop();
  server = await startServer(server.home);
  const { results } = await server.client.call("/v1/search", { query: "zanzibar", kinds: ["message"] });
  expect(results.map((result) => result.text === text)).toEqual([true]);
});

test("bad input gets a 4xx that names the cause, and changes nothing", async () => {
  const server = await startServer();
  const before = memoryOf(server);
  const batch = (message: object) =>
    JSON.stringify({ conversation: "c", messages: [say("ok", "Fine"), { ...say("1", "Hello"), ...message }] });
  const cases: [string, string | Buffer, number, string][] = [
    ["/v1/messages", '{"conversation": ', 400, "not valid JSON"],
    ["/v1/messages", Buffer.from(batch({ text: "café" }), "latin1"), 400, "not UTF-8"],
    ["/v1/messages", "[".repeat(100_000) + "]".repeat(100_000), 400, "expected object"],
    ["/v1/messages", batch({ role: "robot" }), 400, "messages.1.role"],
    ["/v1/messages", batch({ text: 7 }), 400, "messages.1.text"],
    ["/v1/messages", batch({ at: "2027-02-30T10:00:00Z" }), 400, "messages.1.at"],
    ["/v1/messages", batch({ text: "é".repeat(2 ** 20 + 1) }), 413, "messages.1.text: is over the limit of 2 MB"],
    ["/v1/messages", " ".repeat(32 * 2 ** 20 + 1), 413, "32 MB"],
    ["/v1/search", '{"query": "a", "limit": 101}', 400, "limit"],
    ["/v1/search", '{"query": "a", "owner": ""}', 400, "owner"],
    ["/v1/forget", "{}", 400, "Say what to forget"],
    ["/v1/nothing", "{}", 404, "No such route"],
  ];
  for (const [path, body, status, cause] of cases) {
    const answer = await send(server, path, body, { connection: "keep-alive" });
    expect(answer, cause).toEqual({
      status,
      json: { error: { code: expect.any(String), message: expect.stringContaining(cause) } },
    });
  }
  expect(memoryOf(server)).toEqual(before);
});

describe("the guard", () => {
  test("refuses every route without the token", async () => {
    const server = await startServer();
    for (const { method, path } of routes) {
      for (const authorization of ["", `Bearer ${"x".repeat(server.address.token.length)}`]) {
        expect((await send(server, path, method === "GET" ? undefined : "{}", { authorization })).status, path).toBe(
          401,
        );
      }
    }
  });

  test("refuses another site's page, a rebound host name, and a client of another folder", async () => {
    const server = await startServer();
    expect((await send(server, "/v1/status", undefined, { origin: "https://example.com" })).status).toBe(403);
    expect((await send(server, "/v1/status", undefined, { host: "example.com" })).status).toBe(403);
    expect(
      (await send(server, "/v1/status", undefined, { "x-keryx-home": encodeURIComponent(server.home.memory) })).status,
    ).toBe(409);
    expect((await send(server, "/v1/status")).status).toBe(200);
  });

  test("keeps every file private to the user", async () => {
    const { client, home } = await startServer();
    await client.call("/v1/messages", { conversation: "c", messages: [say("1", "Private")] });
    expect(sharedFiles(home.root)).toEqual([]);
  });
});

test("the OpenAPI document describes every route, with the limits that are enforced", async () => {
  const { json } = await send(await startServer(), "/v1/openapi.json");
  expect(Object.keys(json.paths)).toEqual(expect.arrayContaining(routes.map(({ path }) => path)));
  const { schema } = json.paths["/v1/search"].post.requestBody.content["application/json"];
  expect(schema.required).toEqual(["query"]);
  expect(JSON.stringify(schema.properties.limit)).toContain('"maximum":100');
});
