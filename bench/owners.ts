// Many owners on each store: errors, recall times, CPU time, memory and disk. Needs a build, and Linux.
//   tsx bench/owners.ts DATA_FOLDER [--keep FOLDER] [--fill-only] [--store postgres] [--set locomo]
//                       [--owners 2000] [--messages 200] [--clients 32] [--cap-mb 1024]
// Each owner has their own copy of the start of one of ten histories. With --keep, a later run skips the filling.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { type Home, homeAt } from "../src/base/paths.ts";
import { readAddress } from "../src/client/address.ts";
import { Client } from "../src/client/client.ts";
import { ownCommand } from "../src/client/lifecycle.ts";
import { onDatabase, sql, startPostgres } from "../test/support/postgres.ts";
import { filesUnder, makeFolder, removeFolder } from "../test/support/scratch.ts";
import { percentile, usageOf } from "./measure.ts";
import { fill } from "./owners/fill.ts";
import { type History, readSet, type SetName } from "./recall/data.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    keep: { type: "string" },
    "fill-only": { type: "boolean", default: false },
    store: { type: "string" },
    set: { type: "string", default: "locomo" },
    owners: { type: "string", default: "2000" },
    messages: { type: "string", default: "200" },
    clients: { type: "string", default: "32" },
    "cap-mb": { type: "string", default: "1024" },
  },
});
if (!positionals[0]) throw new Error("Usage: npx tsx bench/owners.ts DATA_FOLDER [--keep FOLDER]");
/** How many owners have their first recall timed, and how many are kept warm. The rest then overflow the cap. */
const SAMPLE = 100;
const ACTIVE = 400;

const histories = (await readSet(positionals[0], values.set as SetName)).slice(0, 10);
const owners = Array.from({ length: Number(values.owners) }, (_, n) => ({
  owner: `user:${n}`,
  history: histories[n % histories.length] as History,
}));
type Owner = (typeof owners)[number];

async function withServer<T>(home: Home, work: (client: Client, pid: number) => Promise<T>): Promise<T> {
  const [program = "", ...args] = ownCommand();
  const env = { ...process.env, KERYX_HOME: home.root };
  const server = spawn(program, [...args, "serve"], { env, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(server, "exit");
  try {
    let address = readAddress(home);
    for (; !address || address.pid !== server.pid; address = readAddress(home)) {
      if (server.exitCode !== null) throw new Error("The server exited");
      await setTimeout(20);
    }
    const client = new Client(address);
    await settle(client);
    return await work(client, address.pid);
  } finally {
    server.kill();
    await exited;
  }
}

async function settle(client: Client): Promise<void> {
  for (; ; await setTimeout(100)) {
    const { embedder, pending, unread, reason } = await client.get("/v1/status");
    if (embedder === "failed") throw new Error(reason);
    if (pending > 0) throw new Error("The stored vectors do not fit this build. Fill a new folder.");
    if (embedder !== "loading" && unread === 0) return;
  }
}

async function measure(client: Client, pid: number): Promise<Record<string, number>> {
  let [errors, asked] = [0, 0];

  async function recall({ owner, history: { questions } }: Owner): Promise<number> {
    const query = questions[Math.floor(asked++ / histories.length) % questions.length]?.text ?? "";
    const began = performance.now();
    await client
      .call("/v1/recall", { owner, conversation: randomUUID(), query })
      .catch((error) => errors++ === 0 && console.error(error));
    return performance.now() - began;
  }
  /** One recall for each. Every round asks the same questions. */
  async function round(some: Owner[], clients: number): Promise<{ ms: number; perS: number; cpuMs: number }> {
    asked = 0;
    const [began, before] = [performance.now(), usageOf(pid)];
    const ms = percentile(await pLimit(clients).map(some, recall), 0.5);
    const perS = (1000 * some.length) / (performance.now() - began);
    await settle(client);
    return { ms, perS, cpuMs: (usageOf(pid).cpuMs - before.cpuMs) / some.length };
  }

  const clients = Number(values.clients);
  const first = await round(owners.slice(0, SAMPLE), 1);
  const sampledKb = usageOf(pid).nowKb;
  const active = owners.slice(0, ACTIVE);
  await round(active, clients);
  const kbPerOwner = (usageOf(pid).nowKb - sampledKb) / (active.length - SAMPLE);
  const crowded = await round([...active, ...active, ...active], clients);
  const warm = await round(active, 1);
  const swept = await round(owners.slice(ACTIVE), clients);
  return {
    errors,
    firstMs: first.ms,
    warmMs: warm.ms,
    crowdedMs: crowded.ms,
    recallsPerS: crowded.perS,
    recallCpuMs: crowded.cpuMs,
    loadsPerS: swept.perS,
    loadCpuMs: swept.cpuMs,
    kbPerOwner,
    peakMb: usageOf(pid).peakKb / 1024,
  };
}

async function run(store: string, config: string, bytesIn: (home: Home) => Promise<number> | number): Promise<void> {
  if (store !== (values.store ?? store)) return;
  const home = homeAt(join(folder, store));
  mkdirSync(home.root, { recursive: true });
  writeFileSync(home.config, `${config}[memory]\ncap_mb = ${values["cap-mb"]}\n`);
  const filled = join(folder, `${store}-${values.set}-${values.owners}-${values.messages}.filled`);
  if (!existsSync(filled)) {
    const count = Number(values.messages);
    await fill(home, new Map(owners.map(({ owner, history }) => [owner, history.messages.slice(0, count)])));
    writeFileSync(filled, "");
  }
  if (values["fill-only"]) return;
  const figures = {
    ...(await withServer(home, measure)),
    diskKbPerOwner: (await bytesIn(home)) / 1024 / owners.length,
  };
  console.log(
    store,
    JSON.stringify(figures, (_, value) => (typeof value === "number" ? +value.toFixed(1) : value)),
  );
}

delete process.env.KERYX_DATABASE_URL;
const folder = values.keep ? resolve(values.keep) : makeFolder();
mkdirSync(join(folder, "cluster"), { recursive: true });
// PostgreSQL may run as another user.
chmodSync(folder, 0o755);
try {
  await run("markdown", "", ({ root }) => filesUnder(root).reduce((sum, path) => sum + statSync(path).size, 0));
  const postgres = await startPostgres(join(folder, "cluster"));
  const url = postgres.urlOf("postgres");
  const sizes =
    "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables WHERE relname <> 'windows'";
  await run("postgres", onDatabase(url), async () => (await sql(url, sizes))[0].bytes).finally(postgres.stop);
} finally {
  if (!values.keep) removeFolder(folder);
}
