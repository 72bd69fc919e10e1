import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { packageFile } from "../../src/base/paths.ts";
import { SignIn } from "../../src/server/console/sign-in.ts";
import { scratchFolder } from "../support/scratch.ts";
import { keryx, startServer, type TestServer } from "../support/server.ts";

/** A request with exactly these headers, which `fetch` would not allow. */
function send({ address }: TestServer, path: string, headers = {}, body?: object) {
  return new Promise<{ status: number; headers: any; body: Promise<string> }>((resolve, reject) => {
    request(address.url, { path, method: body ? "POST" : "GET", headers, agent: false }, (response) =>
      resolve({ status: response.statusCode!, headers: response.headers, body: text(response).catch(() => "cut") }),
    )
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

const PASS = "x-keryx-pass";

async function redeem(server: TestServer, address: string): Promise<string | undefined> {
  const { pathname, hash, host } = new URL(address);
  const answer = await send(server, pathname, { host, [PASS]: hash.slice(1) }, {});
  expect(answer.headers["set-cookie"]).toBeUndefined();
  return JSON.parse(await answer.body).session;
}

async function signIn(server: TestServer, url?: string) {
  const invitation = await server.client.asOperator().call("/v1/console/invite", { url });
  return { [PASS]: (await redeem(server, invitation.url))! };
}

test("the printed address gives one browser a session that other sites cannot use", async () => {
  const server = await startServer();
  const address = (await keryx(server.home, "console", "--no-open")).stdout;
  const { origin } = new URL(address);
  expect(origin).toBe(server.address.url);
  const pass = { [PASS]: (await redeem(server, address))! };
  expect(await redeem(server, address)).toBeUndefined();

  const status = async (...args: [string, object, object?]) => (await send(server, ...args)).status;
  expect(await status("/v1/approvals", pass)).toBe(200);
  expect(await status("/v1/approvals", {})).toBe(401);
  expect(await status("/v1/approvals", { [PASS]: `${pass[PASS]}x` })).toBe(401);
  expect(await status("/v1/approvals", { ...pass, host: "other.example" })).toBe(403);
  for (const from of [{ origin: "null" }, { origin: "http://127.0.0.1:1" }, { origin: "https://other.example" }])
    expect(await status("/v1/notes", { ...pass, ...from }, { text: "Refused." })).toBe(403);
  expect(await status("/v1/notes", { ...pass, origin }, { text: "Taken." })).toBe(200);
  expect((await server.client.call("/v1/list", {})).results.map((item) => item.text)).toEqual(["Taken."]);

  const saved = join(server.home.root, "console.json");
  expect(statSync(saved).mode & 0o777).toBe(0o600);
  expect(readFileSync(saved, "utf8")).not.toContain(pass[PASS]);
  await expect(server.client.call("/v1/console/invite", {})).rejects.toMatchObject({ code: "forbidden" });
});

test("codes and sessions expire, and a damaged file only signs browsers out", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const folder = scratchFolder();
  const gate = new SignIn(folder);
  const code = () => new URL(gate.invite("http://localhost:1", 1).url).hash.slice(1);
  const [late, pass] = [code(), { [PASS]: gate.redeem(code()) }];
  const read = { method: "GET", headers: { ...pass, host: "localhost:1" } } as any;
  vi.advanceTimersByTime(11 * 60_000);
  expect(gate.redeem(late)).toBeUndefined();
  expect(new SignIn(folder).admits(read)).toBe(true);
  writeFileSync(join(folder, "console.json"), "{");
  expect(new SignIn(folder).admits(read)).toBe(false);
  vi.advanceTimersByTime(30 * 86_400_000);
  expect(gate.admits(read)).toBe(false);
});

test("an invitation for a proxy's address works there alone, and only over HTTPS", async () => {
  const server = await startServer();
  const [host, origin] = ["keryx.example", "https://keryx.example"];
  expect((await send(server, "/", { host })).status).toBe(403);
  const pass = await signIn(server, origin);
  expect((await send(server, "/", { host })).status).toBe(200);
  expect((await send(server, "/v1/list", { ...pass, host, origin }, {})).status).toBe(200);
  expect((await send(server, "/v1/list", { ...pass, origin }, {})).status).toBe(200);
  expect((await send(server, "/v1/list", { ...pass, origin: server.address.url }, {})).status).toBe(403);
  expect((await keryx(server.home, "console", "--url", "http://keryx.example")).stderr).toContain("https://");
  expect((await keryx(server.home, "console", "--url", `${origin}/keryx`)).stderr).toContain("no path");
  expect((await keryx(server.home, "console", "--url", "keryx.example")).stderr).toContain("such as https://");
});

test("a session and its port outlive the server, and signing out ends it and its stream", async () => {
  const first = await startServer();
  const pass = await signIn(first);
  await first.stop();
  const second = await startServer(first.home);
  expect(second.address.url).toBe(first.address.url);
  const stream = await send(second, "/v1/events/stream", pass);
  expect(stream.status).toBe(200);
  await keryx(second.home, "console", "--sign-out");
  expect(await stream.body).toBe("cut");
  expect((await send(second, "/v1/approvals", pass)).status).toBe(401);
});

test("pages carry a strict policy, and no file but the console's own is served", async () => {
  const server = await startServer();
  const page = await send(server, "/tasks/t1", { accept: "text/html" });
  const policy = page.headers["content-security-policy"];
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self';/);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(await page.body).toContain(/nonce-([^']+)/.exec(policy)![1]);
  const script = readdirSync(packageFile("dist/console/assets")).find((name) => name.endsWith(".js"));
  const asset = await send(server, `/assets/${script}`, { "accept-encoding": "gzip" });
  expect(asset.headers).toMatchObject({ "content-encoding": "gzip", "content-type": expect.stringMatching("script") });
  for (const path of ["/assets/none.js", "/assets/../../index.js", "/assets/..%2f..%2findex.js"])
    expect([401, 404]).toContain((await send(server, path)).status);
  expect(readFileSync(packageFile("dist/console/LICENSES.txt"), "utf8")).toMatch(/^react-dom .*\n\nMIT License/m);
});

test("the terminal's socket opens for the console alone, and says when Hermes is not connected", async () => {
  const server = await startServer();
  const pass = await signIn(server);
  const { url: origin, token } = server.address;
  const open = (headers: Record<string, string>, ...protocols: string[]) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${origin.replace("http", "ws")}/v1/terminal?attach=12345678`, protocols, {
        headers,
      });
      socket.on("message", (data) => resolve(String(data))).on("error", ({ message }) => resolve(message));
    });
  expect(await open({ origin })).toContain("401");
  expect(await open({ origin: "https://other.example" }, pass[PASS])).toContain("403");
  expect(await open({ authorization: `Bearer ${token}` })).toContain("404");
  expect(await open({ origin }, pass[PASS])).toContain("keryx connect");
});

test("a client that merely offers HTTP/2 is answered as any other", async () => {
  const server = await startServer();
  const headers = { authorization: `Bearer ${server.address.token}`, connection: "Upgrade", upgrade: "h2c" };
  const answer = await send(server, "/v1/notes", headers, { text: "Sent from Java." });
  expect(JSON.parse(await answer.body).text).toBe("Sent from Java.");
});
