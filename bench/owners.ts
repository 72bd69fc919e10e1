// Many owners on each store: errors, recall times, memory, and the database's size. Needs a build, and Linux.
//   tsx bench/owners.ts [--owners 2000] [--messages 200] [--clients 32] [--cap-mb 1024] [--words-only]
// Embedding takes most of the time. --words-only leaves it out, which also takes it out of each recall.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { type Home, homeAt } from "../src/base/paths.ts";
import { readAddress } from "../src/client/address.ts";
import { Client } from "../src/client/client.ts";
import { ownCommand } from "../src/client/lifecycle.ts";
import { onDatabase, sql, startPostgres } from "../test/support/postgres.ts";
import { makeFolder, removeFolder } from "../test/support/scratch.ts";

const { values } = parseArgs({
  options: {
    owners: { type: "string", default: "2000" },
    messages: { type: "string", default: "200" },
    clients: { type: "string", default: "32" },
    "cap-mb": { type: "string", default: "1024" },
    "words-only": { type: "boolean", default: false },
  },
});
const owners = Array.from({ length: Number(values.owners) }, (_, n) => n);
const MESSAGES = Number(values.messages);
const PER_CONVERSATION = 20;
const SAMPLE = 100;

const THINGS = "garden piano invoice bicycle passport recipe server thesis boiler camera ticket puppy".split(" ");
const PLACES = "Porto Leeds Osaka Quito Tromsø Accra Perth Lyon Cusco Hanoi Turin".split(" ");
const DEEDS = "repaired ordered cancelled photographed measured borrowed insured".split(" ");
const pick = (words: string[], n: number): string => words[n % words.length] ?? "";
const textOf = (n: number): string =>
  `Last week the ${pick(THINGS, n)} was ${pick(DEEDS, n)} in ${pick(PLACES, n)} under reference ${n}, and the ${pick(THINGS, n * 5 + 1)} comes next.`;

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

async function withServer<T>(home: Home, work: (client: Client) => Promise<T>): Promise<T & { peakMb: number }> {
  const [program = "", ...args] = ownCommand();
  const env = { ...process.env, KERYX_HOME: home.root, KERYX_DATABASE_URL: "" };
  const server = spawn(program, [...args, "serve"], { env, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(server, "exit");
  try {
    let address = readAddress(home);
    for (; !address; address = readAddress(home)) {
      if (server.exitCode !== null) throw new Error("The server exited");
      await setTimeout(20);
    }
    const client = new Client(address);
    await settle(client);
    const result = await work(client);
    const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
    return { ...result, peakMb: Number(peakKb) / 1024 };
  } finally {
    server.kill();
    await exited;
  }
}

async function settle(client: Client): Promise<void> {
  for (; ; await setTimeout(100)) {
    const { embedder, pending, unread, reason } = await client.get("/v1/status");
    if (embedder === "failed") throw new Error(reason);
    if (embedder !== "loading" && pending + unread === 0) return;
  }
}

async function measure(storeConfig: string): Promise<Record<string, number>> {
  const home = homeAt(makeFolder());
  const embedding = `[embedding]\nenabled = ${!values["words-only"]}\n`;
  writeFileSync(home.config, `${storeConfig}${embedding}[memory]\ncap_mb = ${values["cap-mb"]}\n`);
  const clients = pLimit(Number(values.clients));
  let [errors, asked] = [0, 0];

  async function timed(work: () => Promise<unknown>): Promise<number> {
    const began = performance.now();
    await work().catch((error) => errors++ === 0 && console.error(error));
    return performance.now() - began;
  }
  const recall = (client: Client, owner: number): Promise<number> => {
    const query = `Where was the ${pick(THINGS, asked)} ${pick(DEEDS, asked)}?`;
    return timed(() => client.call("/v1/recall", { owner: `user:${owner}`, conversation: `ask-${asked++}`, query }));
  };
  async function fill(client: Client, owner: number): Promise<void> {
    for (let start = 0; start < MESSAGES; start += PER_CONVERSATION) {
      const messages = Array.from({ length: Math.min(PER_CONVERSATION, MESSAGES - start) }, (_, n) => ({
        id: String(n),
        role: n % 2 ? ("assistant" as const) : ("user" as const),
        text: textOf(owner * MESSAGES + start + n),
        at: new Date(Date.UTC(2025, 0, 1 + start, 12, n)).toISOString(),
      }));
      await timed(() => client.call("/v1/messages", { owner: `user:${owner}`, conversation: `c${start}`, messages }));
    }
  }

  try {
    const { storedPerS, peakMb: storingPeakMb } = await withServer(home, async (client) => {
      const ms = await timed(() => clients.map(owners, (owner) => fill(client, owner)));
      await settle(client);
      return { storedPerS: (1000 * owners.length * MESSAGES) / ms };
    });
    const recalling = await withServer(home, async (client) => {
      const sample = owners.slice(0, SAMPLE);
      const [first, warm]: [number[], number[]] = [[], []];
      for (const owner of sample) first.push(await recall(client, owner));
      await settle(client);
      for (const owner of [...sample, ...sample, ...sample]) warm.push(await recall(client, owner));
      await clients.map(owners, (owner) => recall(client, owner));
      await settle(client);
      const began = performance.now();
      const crowded = await clients.map([...owners, ...owners], (owner) => recall(client, owner));
      const recallsPerS = (1000 * crowded.length) / (performance.now() - began);
      return { firstMs: median(first), warmMs: median(warm), crowdedMs: median(crowded), recallsPerS };
    });
    return { errors, storedPerS, storingPeakMb, ...recalling };
  } finally {
    removeFolder(home.root);
  }
}

const report = (store: string, figures: Record<string, number>): void =>
  console.log(
    store,
    JSON.stringify(figures, (_, value) => (typeof value === "number" ? +value.toFixed(1) : value)),
  );

report("markdown", await measure(""));
const postgres = await startPostgres();
try {
  const url = await postgres.newDatabase();
  const figures = await measure(onDatabase(url));
  const [{ bytes }] = await sql(
    url,
    "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables WHERE relname <> 'windows'",
  );
  report("postgres", { ...figures, bytesPerMessage: bytes / (owners.length * MESSAGES) });
} finally {
  await postgres.close();
}
