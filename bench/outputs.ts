// The speed of the output store, through HTTP and in Hermes's hooks. Exits 1 on a missed target.
// Run `npm run build`, then `npx tsx bench/outputs.ts`.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { hermesPrograms } from "../scripts/python-environment.ts";
import { homeAt, packageFile } from "../src/base/paths.ts";
import type { Client } from "../src/client/client.ts";
import { connect } from "../src/client/connect.ts";
import { ownCommand, stopServer } from "../src/client/lifecycle.ts";
import { installPlugin, PLUGIN_NAME } from "../src/hermes/plugin-files.ts";

const LARGE = 10_000_000;
const REMEMBERED = 1000;
const RECALLS = 300;

const WORDS = "billing refund ledger cache parser import session queue worker invoice token schema".split(" ");
const word = (seed: number): string => WORDS[seed % WORDS.length] as string;

function repeated(chars: number, piece: (index: number) => string): string {
  const pieces: string[] = [];
  for (let length = 0; length < chars; length += pieces.at(-1)?.length ?? 0) pieces.push(piece(pieces.length));
  return pieces.join("");
}

const testRun = (chars: number): string =>
  repeated(chars, (index) => {
    const name = `tests/test_${word(index >> 6)}.py::test_${word(index)}_${word(index >> 3)}_${index}`;
    return index % 997 === 500 ? `FAILED ${name} - AssertionError: expected ${index}\n` : `${name} PASSED\n`;
  });

const LARGE_OUTPUTS: Record<string, string> = {
  "10 MB test run": testRun(LARGE),
  "10 MB of JSON on one line": `[${repeated(LARGE, (id) => `{"id":${id},"name":"${word(id)}-${id}"},`)}null]`,
  "10 MB line of one letter": "x".repeat(LARGE),
  "JSON nested 100,000 deep": `${'{"a":'.repeat(100_000)}1${"}".repeat(100_000)}`,
};

const percentile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? Number.NaN;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timesOf(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await timed(work));
  return times;
}

function report(name: string, value: number, unit: string, target = Number.POSITIVE_INFINITY): void {
  const verdict = Number.isFinite(target) ? ` (target ${target}${value <= target ? "" : ", MISSED"})` : "";
  console.log(`${name}: ${value.toFixed(2)} ${unit}${verdict}`);
  if (!(value <= target)) process.exitCode = 1;
}

/** The body is encoded once, beforehand, or this process's own work would be taken for the server's. */
function storer({ endpoint }: Client, output: string): () => Promise<string> {
  const body = Buffer.from(
    JSON.stringify({ conversation: "c", tool: "terminal", command: "run", exit_code: 1, output }),
  );
  const headers = { authorization: `Bearer ${endpoint.token}` };
  return async () => {
    const [response] = await once(
      request(`${endpoint.url}/v1/outputs`, { method: "POST", headers }).end(body),
      "response",
    );
    const answer = (await json(response)) as { handle?: string };
    if (!answer.handle) throw new Error(JSON.stringify(answer));
    return answer.handle;
  };
}

async function measureStoring(client: Client): Promise<void> {
  const small = storer(client, testRun(100_000));
  report("100 KB, with the thread to start", await timed(small), "ms");
  report("100 KB stored and viewed, median", percentile(await timesOf(30, small), 0.5), "ms", 20);
  for (const [name, output] of Object.entries(LARGE_OUTPUTS)) {
    report(`${name}, median`, percentile(await timesOf(3, storer(client, output)), 0.5), "ms", 1000);
    const [{ bytes = Number.NaN, handle = "" } = {}] = (await client.call("/v1/outputs/list", { limit: 1 })).outputs;
    report("  on disk", bytes / Buffer.byteLength(output), "times its size", 1.2);
    report("  searched", await timed(() => client.call("/v1/outputs/search", { handle, query: "refund 4485" })), "ms");
  }
}

async function measureRecall(client: Client): Promise<void> {
  const messages = Array.from({ length: REMEMBERED }, (_, id) => ({
    id: String(id),
    role: "user" as const,
    text: `The ${word(id)} of the ${word(id >> 2)} service was changed in release ${id}.`,
  }));
  await client.call("/v1/messages", { conversation: "earlier", messages });
  for (; ; await setTimeout(100)) {
    const { embedder, pending, reason } = await client.get("/v1/status");
    if (embedder === "failed") throw new Error(`The embedder failed: ${reason}`);
    if (embedder === "ready" && pending === 0) break;
  }
  let asked = 0;
  /** Turns come at moments of their own, so the questions are spaced. */
  async function recallP95(): Promise<number> {
    const times: number[] = [];
    for (; times.length < RECALLS; await setTimeout(10)) {
      const query = `When was the ${word(++asked)} changed, in release ${asked}?`;
      times.push(await timed(() => client.call("/v1/recall", { conversation: `ask-${asked}`, query })));
    }
    return percentile(times, 0.95);
  }

  await recallP95();
  const quiet = await recallP95();
  const store = storer(client, testRun(LARGE));
  let isOver = false;
  const storing = (async () => {
    while (!isOver) await store();
  })();
  const busy = await recallP95();
  isOver = true;
  await storing;
  report("Recall's p95", quiet, "ms");
  report("  while 10 MB outputs are stored without a pause", busy / quiet, "times that", 2);
}

async function measureHooks(hermesHome: string): Promise<void> {
  const python = join(await hermesPrograms(), "python");
  const { stdout } = await execa(python, [packageFile("bench/outputs.py")], { env: { HERMES_HOME: hermesHome } });
  report("The hooks, on a small result and its request, p95", percentile(JSON.parse(stdout), 0.95), "ms", 1);
}

const hermesHome = mkdtempSync(join(tmpdir(), "keryx-bench-"));
const home = homeAt(join(hermesHome, "keryx"));
try {
  installPlugin(hermesHome, { command: ownCommand(), dataFolder: home.root });
  writeFileSync(join(hermesHome, "config.yaml"), `plugins: {enabled: [${PLUGIN_NAME}]}\n`);
  const client = await connect(home);
  await measureHooks(hermesHome);
  await measureStoring(client);
  await measureRecall(client);
} finally {
  await stopServer(home);
  rmSync(hermesHome, { recursive: true, force: true });
}
