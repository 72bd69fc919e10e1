import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { percentile, repeat, settle, type Timed, timed } from "../../measure.ts";
import { fillHistory } from "../history.ts";
import type { Part, Site } from "../site.ts";

const EARLIER_OUTPUTS = 50;
const RECALLS = 200;
const HANDLE = /out-[0-9a-f]{10}/;

const handleIn = ({ result }: Timed<string>): string => HANDLE.exec(result)?.[0] ?? "";

/** The body is encoded once, beforehand, or this process's own work would be taken for the server's. */
async function storer(site: Site, output: string): Promise<() => Promise<Timed<string>>> {
  const { url, token } = (await site.client()).endpoint;
  const ran = { conversation: "bench", tool: "terminal", command: "make test", exit_code: 1, output };
  const body = Buffer.from(JSON.stringify(ran));
  const options = { method: "POST", headers: { authorization: `Bearer ${token}` } };
  return () =>
    timed(async () => {
      const [response] = await once(request(`${url}/v1/outputs`, options).end(body), "response");
      const answer = (await json(response)) as { view?: string };
      if (!answer.view) throw new Error(JSON.stringify(answer));
      return answer.view;
    });
}

const terminalResult = (output: string): string => JSON.stringify({ output, exit_code: 1, error: null });

/** An output of the usual 100 kB, or of ten times that, among as many earlier ones. */
async function timeEveryInterface(site: Site): Promise<void> {
  const output = site.inputs.testRun(100_000 * site.scale);
  const store = await storer(site, output);
  await site.time("Store 100 kB as a server's first output", { HTTP: store }, { rounds: 1 });
  await repeat(EARLIER_OUTPUTS * site.scale, await storer(site, site.inputs.testRun(10_000)));

  writeFileSync(join(site.project, "run.log"), output);
  const stores = {
    Hermes: () => site.hermes("command_result", terminalResult(output)),
    CLI: () => site.cli("run", "--", "cat", "run.log"),
    MCP: () => site.mcp("ctx_execute", { command: "cat run.log" }),
    HTTP: store,
  };
  const targets = { HTTP: site.scale === 1 ? 20 : undefined };
  await site.time("Store and view 100 kB", stores, { shows: /FAILED/, rounds: 11, targets });

  // Each host reads only its own.
  const [handle, ofHermes, ofMcp] = [await store(), await stores.Hermes(), await stores.MCP()].map(handleIn) as [
    string,
    string,
    string,
  ];
  const query = (): string => `${site.inputs.thing()} ${site.inputs.below(1000)}`;
  await site.time(
    "Search 100 kB",
    {
      Hermes: () => site.hermes("tool", "ctx_search", { handle: ofHermes, query: query() }),
      CLI: () => site.cli("outputs", "search", "--handle", handle, query()),
      MCP: () => site.mcp("ctx_search", { handle: ofMcp, query: query() }),
      HTTP: () => site.http("/v1/outputs/search", { handle, query: query() }),
    },
    { shows: /PASSED/, rounds: 15 },
  );
  const lines = { from: 1000, to: 1050 };
  await site.time(
    "Read 50 lines of 100 kB",
    {
      Hermes: () => site.hermes("tool", "ctx_read", { handle: ofHermes, ...lines }),
      CLI: () => site.cli("outputs", "read", handle, "--from", String(lines.from), "--to", String(lines.to)),
      MCP: () => site.mcp("ctx_read", { handle: ofMcp, ...lines }),
      HTTP: () => site.http("/v1/outputs/read", { handle, ...lines }),
    },
    { shows: /_1020 / },
  );
  await site.time("List outputs", {
    CLI: () => site.cli("outputs"),
    HTTP: () => site.http("/v1/outputs/list", {}),
    Console: () => site.load("/outputs", "a.row"),
  });

  const small = terminalResult(site.inputs.testRun(2000));
  const passes = await repeat(500, async () => (await site.hermes("command_result", small)).ms);
  site.spread("The hooks, on a small result and its request", "Hermes", passes, 1);
}

/** Outputs of 1 MB, or of ten times that. */
async function timeLarge(site: Site): Promise<void> {
  const chars = 1_000_000 * site.scale;
  const depth = chars / 100;
  const testRun = site.inputs.testRun(chars);
  const kinds = {
    "JSON nested 10,000 deep": `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`,
    "1 MB of JSON on one line": site.inputs.jsonLine(chars),
    "1 MB of one letter": "x".repeat(chars),
    "1 MB of a test run": testRun,
  };
  for (const [name, output] of Object.entries(kinds))
    await site.time(
      `Store and view ${name}`,
      { HTTP: await storer(site, output) },
      { rounds: 3, targets: { HTTP: 1000 } },
    );

  const [{ handle = "", bytes = Number.NaN } = {}] = (await site.http("/v1/outputs/list", { limit: 1 })).result.outputs;
  const value = bytes / Buffer.byteLength(testRun);
  site.figures.push({ feature: "Disk use against the original", through: "HTTP", value, unit: "×", target: 1.2 });
  const search = { HTTP: () => site.http("/v1/outputs/search", { handle, query: `${site.inputs.thing()} 4485` }) };
  await site.time("Search 1 MB", search, { rounds: 3, shows: /4485/ });
  await site.time("Show 1 MB", { Console: () => site.load(`/outputs/${handle}`, ".line") });
  await site.timeTyping("Search 1 MB: a keystroke", `/outputs/${handle}`, ".line", "painted_ledger_1 FAILED");
  await timeRecallMeanwhile(site, await storer(site, testRun));
}

async function timeRecallMeanwhile(site: Site, store: () => Promise<unknown>): Promise<void> {
  const question = await site.once(fillHistory);
  await settle(await site.client());
  async function recallP95(): Promise<number> {
    const times = await repeat(RECALLS, async () => {
      // Turns come at moments of their own.
      await setTimeout(10);
      return (await site.http("/v1/recall", { conversation: site.inputs.name(), query: question() })).ms;
    });
    return percentile(times, 0.95);
  }

  const quiet = await recallP95();
  let isOver = false;
  const storing = (async () => {
    while (!isOver) await store();
  })();
  const busy = await recallP95();
  isOver = true;
  await storing;
  const feature = "Recall's p95 while 1 MB outputs are stored without a pause, against its p95 without them";
  site.figures.push({ feature, through: "HTTP", value: busy / quiet, unit: "×", target: 2 });
}

export const outputs: Part = async (site) => {
  await timeEveryInterface(site);
  await timeLarge(site);
};
