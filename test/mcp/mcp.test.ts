import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Home } from "../../src/base/paths.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { FAILURE, failingScript, handleIn, passingLine } from "../outputs/runs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { CLI, scratchHome } from "../support/server.ts";

async function connected(transport: Transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const called = new Set<string>();
  async function call(name: string, args: Record<string, unknown> = {}): Promise<string> {
    called.add(name);
    const { content, isError }: any = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  }
  const names = async () => (await client.listTools()).tools.map(({ name }) => name).sort();
  return { client, call, called, names };
}

const overStdio = (home: Home, ...flags: string[]) =>
  connected(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, "mcp", ...flags],
      env: { KERYX_HOME: home.root },
    }),
  );

async function startHttp(home: Home, ...flags: string[]) {
  const child = execa(process.execPath, [CLI, "mcp", "--http", "--port", "0", ...flags], {
    env: { KERYX_HOME: home.root },
    // It exits only once the server that it is starting is up, however long that takes.
    forceKillAfterDelay: false,
    reject: false,
  });
  onTestFinished(async () => {
    child.kill();
    expect((await child).exitCode).toBe(0);
  });
  let printed = "";
  child.stdout.on("data", (chunk) => (printed += chunk));
  const [, url, file] = await vi.waitUntil(() => /(http:\S+)\n.* is in (.+)\n/.exec(printed), 30_000);
  return { url: url!, file: file!, authorization: `Bearer ${readFileSync(file!, "utf8").trim()}` };
}

async function overHttp(home: Home, ...flags: string[]) {
  const { url, authorization } = await startHttp(home, ...flags);
  return connected(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization } } }));
}

describe.each([
  ["stdio", overStdio],
  ["Streamable HTTP", overHttp],
])("over %s", (_, open) => {
  test("a client lists and calls every tool", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "ports.json"), '{"services": [{"name": "ledger", "port": 8431}]}');
    const { call, called, names } = await open(scratchHome(), "--execute", "--dir", folder);

    const [, id] = /Saved as (\w+)/.exec(
      await call("keryx_add", { content: "The staging database is called heron." }),
    )!;
    expect(await call("keryx_flush")).toContain("stored");
    expect(await call("keryx_search", { query: "staging database" })).toContain("heron");
    expect(await call("keryx_list")).toContain("heron");
    expect(await call("keryx_forget", { ids: [id] })).toContain("Forgot 1");

    const view = await call("ctx_execute", { script: failingScript(400_000), language: "javascript" });
    expect(view).toContain("Exit code 1");
    expect(view).toContain(FAILURE);
    expect(await call("ctx_search", { query: "test_case_7001" })).toContain(passingLine(7001));
    expect(await call("ctx_execute", { command: "ls" })).toBe("[Exit code 0.]\nports.json\n");
    const handle = handleIn(await call("ctx_index", { path: "ports.json" }));
    expect(await call("ctx_read", { handle, path: "services[0].port" })).toMatch(/^8431/);
    expect(await call("ctx_stats")).toMatch(/1 output shortened.*would have sent +50,000.*schemas.* -\d/s);
    expect(await call("ctx_doctor")).toContain("2 outputs kept");

    expect([...called].sort()).toEqual(await names());
    await expect(call("ctx_read", { handle: "out-0" })).rejects.toThrow("No stored output");
    await expect(call("keryx_search")).rejects.toThrow("query");
  });
});

test("nothing can run code unless that is turned on, and forgetting is marked for the host to ask about", async () => {
  const { client, call, names } = await overStdio(scratchHome());
  expect(await names()).not.toContain("ctx_execute");
  await expect(call("ctx_execute", { command: "true" })).rejects.toThrow("not found");
  const { tools } = await client.listTools();
  expect(tools.filter((tool) => tool.annotations?.destructiveHint).map(({ name }) => name)).toEqual(["keryx_forget"]);
});

test("a command ends at its time limit", async () => {
  const { call } = await overStdio(scratchHome(), "--execute");
  const ended = await call("ctx_execute", { command: "echo began; sleep 60", timeout_seconds: 0.5 });
  expect(ended).toMatch(/Exit code 124.*began.*timed out/s);
});

test("handles outlast the server, and belong to one conversation", async () => {
  const home = scratchHome();
  const [first, same, other] = await Promise.all([
    overStdio(home, "--conversation", "work"),
    overStdio(home, "--conversation", "work"),
    overStdio(home),
  ]);
  const handle = handleIn(await first.call("ctx_index", { text: "the cut-over is at noon", label: "plan" }));
  await expect(other.call("ctx_read", { handle })).rejects.toThrow("No stored output");
  await stopServer(home);
  expect(await same.call("ctx_read", { handle })).toContain("at noon");
});

test("ctx_index stays inside its folder, and away from hidden files", async () => {
  const outside = scratchFolder();
  const folder = join(outside, "project");
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  const files = {
    "a.md": "alpha",
    "b.md": "beta",
    ".env": "x",
    "logo.png": "\0",
    "node_modules/x.js": "x",
    "../private.txt": "x",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  symlinkSync(join(outside, "private.txt"), join(folder, "link.txt"));
  const { call } = await overStdio(scratchHome(), "--dir", folder);
  expect(await call("ctx_index", { path: "." })).toMatch(/^Stored 2 files.*\n1 a.md\n2 b.md$/);
  for (const path of ["../private.txt", join(outside, "private.txt"), "link.txt", ".env", "../missing.txt"])
    await expect(call("ctx_index", { path })).rejects.toThrow("reads only inside");
  await expect(call("ctx_index", { path: "missing.md" })).rejects.toThrow("does not exist");
  await expect(call("ctx_index", {})).rejects.toThrow("either path or text");
});

test("HTTP needs the token, a loopback Host and no Origin, and keeps its token across restarts", async () => {
  const home = scratchHome();
  const { url, file, authorization } = await startHttp(home);
  const status = (headers: Record<string, string>) =>
    new Promise((resolve, reject) => {
      const json = { "content-type": "application/json", accept: "application/json, text/event-stream" };
      request(url, { method: "POST", headers: { ...json, ...headers } }, (answer) =>
        resolve(answer.resume().statusCode),
      )
        .on("error", reject)
        .end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }));
    });
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect(await status({ authorization })).toBe(200);
  expect(await status({})).toBe(401);
  expect(await status({ authorization: "Bearer wrong" })).toBe(401);
  expect(await status({ authorization, host: "example.test" })).toBe(403);
  expect(await status({ authorization, origin: "https://example.test" })).toBe(403);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await startHttp(home)).authorization).toBe(authorization);
});
