// Times the built console in Chromium, over 80,000 of LongMemEval's messages, 1,000 tasks and a 10 MB output.
//   npx tsx bench/console.ts DATA_FOLDER [--words-only] [--keep FOLDER] [--messages COUNT]
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { makePrivateFolder } from "../src/base/files.ts";
import { homeAt } from "../src/base/paths.ts";
import type { Client } from "../src/client/client.ts";
import { connect } from "../src/client/connect.ts";
import { stopServer } from "../src/client/lifecycle.ts";
import { readSet } from "./recall/data.ts";

const {
  positionals: [dataFolder],
  values: options,
} = parseArgs({
  allowPositionals: true,
  options: {
    "words-only": { type: "boolean" },
    keep: { type: "string" },
    messages: { type: "string", default: "80000" },
  },
});
if (!dataFolder)
  throw new Error("Usage: npx tsx bench/console.ts DATA_FOLDER [--words-only] [--keep FOLDER] [--messages COUNT]");

const MESSAGES = Number(options.messages);
const TASKS = 1000;
const OUTPUT_CHARS = 10_000_000;
const LOADS = 7;

const histories = await readSet(dataFolder, "longmemeval");

async function addMessages(client: Client): Promise<void> {
  const conversations = new Map<string, (typeof histories)[number]["messages"]>();
  const pool = histories.flatMap(({ id, messages }) => messages.map((message) => ({ id, message }))).slice(0, MESSAGES);
  if (pool.length < MESSAGES) throw new Error(`The data holds only ${pool.length} messages.`);
  for (const { id, message } of pool) {
    const name = `${id}-${message.conversation}`;
    conversations.set(name, [...(conversations.get(name) ?? []), message]);
  }
  for (const [conversation, all] of conversations) {
    const messages = all.map(({ key, role, text, at }) => ({ id: key, role, text, at: new Date(at).toISOString() }));
    await client.call("/v1/messages", { conversation, messages });
  }
}

/** Adds what the data folder lacks, and waits until the server has nothing left to do. */
async function fill(client: Client, folder: string): Promise<void> {
  const stored = await client.call("/v1/list", { kinds: ["message"], limit: 1 }, 600_000);
  if (stored.total < MESSAGES) await addMessages(client);
  const { counts } = await client.call("/v1/tasks/list", { limit: 1 });
  for (let task = counts.todo; task < TASKS; task++)
    await client.call("/v1/tasks/add", { title: `Task ${task}`, folder });
  await client.call("/v1/flush", {}, 600_000);
  for (; ; await setTimeout(500)) {
    const { embedder, pending } = await client.get("/v1/status");
    if (embedder !== "loading" && (embedder !== "ready" || pending === 0)) return console.log(`Embedder: ${embedder}`);
  }
}

async function addOutput(client: Client): Promise<string> {
  const line = (_: unknown, number: number): string =>
    `2027-01-04 worker-${number % 13} request ${number} served in ${number % 997} ms\n`;
  const output = Array.from({ length: OUTPUT_CHARS / 40 }, line)
    .join("")
    .slice(0, OUTPUT_CHARS);
  return (await client.call("/v1/outputs", { conversation: "bench", tool: "terminal", command: "cat log", output }))
    .handle;
}

/** From the start of the navigation to the frame that shows `selector`. */
async function timeLoad(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path, { waitUntil: "commit" });
  const shown = await page.waitForFunction((sought) => document.querySelector(sought) && performance.now(), selector);
  return Number(await shown.jsonValue());
}

/** For each key, from its event until the frame after the answer to it is on the page. */
async function timeTyping(page: Page, phrases: string[]): Promise<number[]> {
  const times: number[] = [];
  const box = page.getByRole("searchbox");
  for (const phrase of phrases) {
    await box.fill("");
    for (const key of phrase) {
      // A space changes no search of memory.
      if (key === " ") {
        await page.keyboard.type(key);
        continue;
      }
      await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
      const timer = await page.evaluateHandle(() => ({
        done: new Promise<number>((resolve) => {
          addEventListener(
            "input",
            async ({ timeStamp }) => {
              do await new Promise(requestAnimationFrame);
              while (document.querySelector("[aria-busy=true]"));
              window.setTimeout(() => resolve(performance.now() - timeStamp));
            },
            { once: true },
          );
        }),
      }));
      await page.keyboard.type(key);
      times.push(await timer.evaluate(({ done }) => done));
    }
  }
  return times;
}

function row(measure: string, values: number[], target: number): object {
  const at = (share: number): number =>
    Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0);
  return { measure, median: at(0.5), p95: at(0.95), target };
}

const folder = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), "keryx-bench-"));
const home = homeAt(folder);
makePrivateFolder(folder);
if (options["words-only"] && !existsSync(home.config))
  writeFileSync(home.config, "[embedding]\nenabled = false\n", { mode: 0o600 });
const browser = await launchChromium();
try {
  const client = (await connect(home)).asOperator();
  await fill(client, folder);
  console.log(`Filled after ${Math.round(performance.now() / 1000)} s`);
  const handle = await addOutput(client);

  /** Signed in, with nothing in its cache. */
  async function freshPage(): Promise<Page> {
    const context = await browser.newContext({ baseURL: client.endpoint.url, viewport: { width: 1440, height: 900 } });
    await context.request.get((await client.call("/v1/console/invite", {})).url);
    return context.newPage();
  }

  const loads: Record<string, [path: string, selector: string]> = {
    Home: ["/", "main:has(.chart):has(a.row):not(:has([aria-busy=true]))"],
    Board: ["/board", ".task-card"],
    "10 MB output": [`/outputs/${handle}`, ".line"],
  };
  const rows: object[] = [];
  const scripts: number[] = [];
  for (const [name, [path, selector]] of Object.entries(loads)) {
    const times: number[] = [];
    for (let load = 0; load < LOADS; load++) {
      const page = await freshPage();
      times.push(await timeLoad(page, path, selector));
      const files = await page.evaluate(() => JSON.stringify(performance.getEntriesByType("resource")));
      const loaded = (JSON.parse(files) as PerformanceResourceTiming[]).filter((file) => file.name.endsWith(".js"));
      if (path === "/") scripts.push(loaded.reduce((kb, file) => kb + file.encodedBodySize / 1000, 0));
      await page.context().close();
    }
    rows.push(row(`${name}: first load, ms`, times, 1000));
  }
  rows.push(row("Home: compressed script, kB", scripts, 200));

  const page = await freshPage();
  const questions = histories.flatMap((history) => history.questions).slice(0, 4);
  await timeLoad(page, "/memory", "a.row");
  rows.push(
    row(
      "Memory: keystroke, ms",
      await timeTyping(
        page,
        questions.map(({ text }) => text.slice(0, 50)),
      ),
      100,
    ),
  );
  await timeLoad(page, `/outputs/${handle}`, ".line");
  rows.push(
    row("10 MB output: keystroke, ms", await timeTyping(page, ["request 171234", "served in 996", "timeout"]), 100),
  );
  console.table(rows);
} finally {
  await browser.close();
  await stopServer(home);
  if (!options.keep) rmSync(folder, { recursive: true });
}
