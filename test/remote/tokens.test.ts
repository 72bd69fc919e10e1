import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { type ApiInput, Client } from "../../src/client/client.ts";
import { memoryTools } from "../../src/engine/tools/memory.ts";
import { readBackTools, reportTools } from "../../src/engine/tools/outputs.ts";
import { EVENT_STREAM_PATH } from "../../src/server/event-stream.ts";
import { routes } from "../../src/server/routes/index.ts";
import { filesHolding } from "../support/scratch.ts";
import { keryx, scratchHome, startServer, type TestServer } from "../support/server.ts";

const issue = async ({ client }: TestServer, grant: ApiInput<"/v1/tokens/create">) =>
  (await client.asOperator().call("/v1/tokens/create", grant)).token;

function send({ address }: TestServer, token: string, path: string, body?: object, host?: string) {
  const headers = { authorization: `Bearer ${token}`, ...(host && { host }) };
  return new Promise<{ status?: number; text: string; retryAfter?: string }>((resolve, reject) => {
    request(address.url + path, { method: body ? "POST" : "GET", headers }, async (response) =>
      resolve({ status: response.statusCode, retryAfter: response.headers["retry-after"], text: await text(response) }),
    )
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

const say = (client: Client, owner: string, said: string) =>
  client.call("/v1/messages", { owner, conversation: "c", messages: [{ id: "1", role: "user", text: said }] });

test("on every route and tool, a token reaches only its owners, and a read-only one changes nothing", async () => {
  const server = await startServer();
  const { client } = server;
  for (const owner of ["me", "bob"]) await say(client, owner, "I like the secret Quenby tea.");
  await say(client, "team/ann", "I like green tea.");
  await client.call("/v1/flush", {});
  const limited = await issue(server, { prefixes: ["team/"] });
  const reader = await issue(server, { prefixes: ["team/"], read_only: true });
  const everything = (owners: string[]) => Promise.all(owners.map((owner) => client.call("/v1/export", { owner })));
  const before = await everything(["me", "bob", "team/ann"]);
  const idOf = (n: number) => before[n]!.parcel.records.at(-1)!.id;

  /** Valid for each route that is open to tokens. */
  const bodyFor = (path: string, owner: string | undefined, id: string, name: string) =>
    path === "/v1/forget"
      ? { owner, ids: [id] }
      : {
          ...{ owner, account: owner ?? "me", conversation: "c", query: "tea", text: "Changed", id, ids: [id], name },
          ...{
            turn: "t",
            known: [],
            fresh: true,
            began_at: 0,
            steps: [],
            change: { voided: "t" },
            origin: "o",
            texts: ["A"],
          },
          messages:
            path === "/v1/cases"
              ? ["1"]
              : [{ id: "2", role: "user", text: "New", at: path.includes("agent") ? 1 : null }],
          parcel: { owner: owner ?? "me", records: [], marks: [{ id, hash: "h" }] },
          args: { query: "tea", content: "New", ids: [id] },
          approved: true,
        };
  const toolNames = [...memoryTools, ...readBackTools, ...reportTools].map(({ name }) => name);
  async function answered(token: string, owner: string | undefined, id: string) {
    const open: string[] = [];
    for (const { method, path } of [...routes, { method: "GET", path: EVENT_STREAM_PATH }]) {
      for (const name of /\/tool(s\/call)?$/.test(path) ? toolNames : [""]) {
        const answer = await send(server, token, path, method === "GET" ? undefined : bodyFor(path, owner, id, name));
        expect(answer.text, path).not.toMatch(/Quenby|"bob"/);
        if (answer.status !== 403) open.push(`${path} ${name}`.trim());
      }
    }
    return open.sort();
  }

  const harmless = ["/v1/check/model", "/v1/owners", "/v1/ping"];
  expect(await answered(limited, "bob", idOf(1))).toEqual(harmless);
  expect(await answered(limited, undefined, idOf(0))).toEqual(harmless);
  expect(await answered(reader, "team/ann", idOf(2))).toEqual(
    expect.arrayContaining(["/v1/search", "/v1/recall", "/v1/tools/call keryx_search"]),
  );
  expect(await everything(["me", "bob", "team/ann"])).toEqual(before);

  const open = await answered(limited, "team/ann", idOf(1));
  const declared = routes.filter(({ reach }) => reach === "memory").map(({ path }) => path);
  expect(new Set(open.map((entry) => entry.split(" ")[0]))).toEqual(new Set(declared));
  expect(open.filter((entry) => /hermes|outputs|ctx_|runs|tasks|tokens|stop|pause/.test(entry))).toEqual([]);
  expect(await everything(["me", "bob"])).toEqual(before.slice(0, 2));
  const onDisk = { ...bodyFor("", "team/ann", "", "keryx_search"), hermes_home: server.home.root };
  expect((await send(server, limited, "/v1/tools/call", onDisk)).status).toBe(403);

  const guest = new Client({ url: server.address.url, token: limited });
  await expect(guest.call("/v1/link", { account: "team/ann", owner: "bob" })).rejects.toThrow("does not reach bob");
  for (const link of [
    { account: "team/ann", owner: "bob" },
    { account: "bob", owner: "team/ann" },
  ]) {
    await client.call("/v1/link", link);
    expect(await answered(limited, "team/ann", idOf(1))).toEqual(harmless);
    await client.call("/v1/unlink", link);
  }
});

test("a token neither erases the server's tool outputs nor learns of its pauses", async () => {
  const server = await startServer();
  const { client } = server;
  await client.call("/v1/outputs", { conversation: "c", tool: "terminal", output: "Quenby\n".repeat(9000) });
  for (const paused of [true, false]) await client.call("/v1/pause", { paused });
  const guest = new Client({ url: server.address.url, token: await issue(server, { owners: ["me", "ann"] }) });
  for (const owner of ["ann", "me"]) {
    await say(guest, owner, "A conversation of the same name");
    expect(await guest.call("/v1/forget", { owner, all: true })).toEqual({ forgotten: 1 });
  }
  expect(await client.call("/v1/forget", { all: true })).toEqual({ forgotten: 0, outputs: 1 });
  expect((await guest.get("/v1/owners")).pauses).toEqual([]);
});

test("a request whose body arrives after its token was revoked is refused", async () => {
  const server = await startServer();
  const operator = server.client.asOperator();
  const { id, token } = await operator.call("/v1/tokens/create", { owners: ["me"] });
  const headers = { authorization: `Bearer ${token}`, expect: "100-continue" };
  const slow = request(`${server.address.url}/v1/notes`, { method: "POST", headers });
  await once(slow, "continue");
  await operator.call("/v1/tokens/revoke", { id });
  const [response] = await once(slow.end(JSON.stringify({ text: "Late" })), "response");
  expect([response.resume().statusCode, (await operator.call("/v1/list", {})).total]).toEqual([401, 0]);
});

test("a token is kept hashed, has a rate limit, and ends when it is revoked", async () => {
  const server = await startServer();
  const { stdout: token } = await keryx(server.home, "token", "create", "--owner", "ann", "--rate", "2");
  expect(filesHolding(server.home.root, token)).toEqual([]);
  const ask = () => send(server, token, "/v1/list", { owner: "ann" });
  const answers = [await ask(), await ask(), await ask()];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Number(answers[2]!.retryAfter)).toBeGreaterThan(0);
  const [id] = /^[0-9a-f]{8}/m.exec((await keryx(server.home, "token", "list")).stdout)!;
  await keryx(server.home, "token", "revoke", id);
  expect((await ask()).status).toBe(401);
  await expect(issue(server, {})).rejects.toThrow("Say what the token may reach");
  expect((await keryx(server.home, "token", "create", "--prefix", "")).stderr).toContain("use --everyone");
  const { stdout: forAll } = await keryx(server.home, "token", "create", "--everyone");
  expect((await send(server, forAll, "/v1/list", { owner: "bob" })).status).toBe(200);
});

test("a deployed server takes issued tokens on its allowed hosts, and has probes and metrics", async () => {
  expect((await keryx(scratchHome(), "serve", "--listen-all")).stderr).toContain("needs --allow-host");
  const server = await startServer(scratchHome(), [], ["--listen-all", "--allow-host", "https://Keryx.test/"]);
  const [token, scraper] = [await issue(server, { owners: ["ann"] }), await issue(server, { metrics: true })];
  const statusOf = async (given: string, host: string) =>
    (await send(server, given, "/v1/list", { owner: "ann" }, host)).status;
  expect(await statusOf(token, "keryx.test:443")).toBe(200);
  expect(await statusOf(token, "other.test")).toBe(403);
  expect(await statusOf(server.address.token, "keryx.test")).toBe(401);
  for (const path of ["/healthz", "/readyz"]) expect((await send(server, "", path)).status).toBe(200);
  expect([(await send(server, "", "/metrics")).status, (await send(server, token, "/metrics")).status]).toEqual([
    401, 403,
  ]);
  const metrics = (await send(server, scraper, "/metrics")).text;
  expect(metrics).toContain('keryx_requests_total{route="/v1/list",status="200"} 1');
  expect(metrics).toContain("keryx_loaded_owners 2");
});
