// How soon an event reaches a client, and how soon a replay starts, with a million events in the journal.
// Run it after a build.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { homeAt } from "../src/base/paths.ts";
import type { Client } from "../src/client/client.ts";
import { connect } from "../src/client/connect.ts";
import { followEvents } from "../src/client/events.ts";
import { stopServer } from "../src/client/lifecycle.ts";
import { Database } from "../src/control/database.ts";
import { Journal } from "../src/control/journal.ts";
import { controlPaths } from "../src/control/paths.ts";
import type { EventFilter } from "../src/control/schemas.ts";
import { StandInGateway } from "../test/support/stand-in-gateway.ts";

const EVENTS = 1_000_000;
const EVENTS_PER_RUN = 1000;
const LIVE_ROUNDS = 500;
const REPLAY_ROUNDS = 21;

function fill(dataFolder: string): void {
  const database = new Database(controlPaths(dataFolder).database);
  const journal = new Journal(database);
  database.transaction(() => {
    for (let index = 0; index < EVENTS; index++) {
      const run = Math.floor(index / EVENTS_PER_RUN);
      const isLast = (index + 1) % EVENTS_PER_RUN === 0;
      const type = isLast ? "run.ended" : index % 10 === 0 ? "tool.ended" : "run.text";
      const text = type === "tool.ended" ? "A line of a command's output.\n".repeat(20) : "a few words ";
      journal.append(type, { run: `r${run}`, task: `t${run >> 2}` }, { text });
    }
  });
  database.close();
}

function summary(measure: string, times: number[], target: number): object {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number => Number(sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1));
  return { measure, "median ms": at(0.5), "p95 ms": at(0.95), "worst ms": at(1), target };
}

/** From the request to the first event, on a new connection. */
async function replay(client: Client, filter: EventFilter, after: number): Promise<number[]> {
  const times: number[] = [];
  for (let round = 0; round < REPLAY_ROUNDS; round++) {
    const leave = new AbortController();
    const start = performance.now();
    if ((await followEvents(client, filter, after, leave.signal).next()).done) throw new Error("No event came");
    times.push(performance.now() - start);
    leave.abort();
    await setTimeout(50);
  }
  return times;
}

/** From the moment that Hermes or the plugin sends an event, which is before Keryx reads it, to its arrival. */
async function live(client: Client, gateway: StandInGateway, folder: string): Promise<object[]> {
  const { id } = await client.call("/v1/runs/start", { folder, message: "Go" });
  while (!gateway.runs.get(id)?.stream) await setTimeout(10);
  const run = gateway.runs.get(id);
  const events = followEvents(client, { run: id, types: ["run.confirmed", "run.text", "tool.started"] }, 0);
  run?.confirm();
  await events.next();
  const step = { kind: "tool_started", call: "1", tool: "terminal", preview: "make test", subagent: false };
  const sources = {
    "text, from Hermes": () => run?.emit({ event: "message.delta", delta: "a few words " }),
    "a step, from the plugin": () => run?.report(step),
  };
  const rows: object[] = [];
  for (const [name, send] of Object.entries(sources)) {
    const times: number[] = [];
    for (let round = 0; round < LIVE_ROUNDS; round++) {
      const start = performance.now();
      send();
      if ((await events.next()).done) throw new Error("The stream ended");
      times.push(performance.now() - start);
      await setTimeout(5);
    }
    rows.push(summary(name, times, 20));
  }
  return rows;
}

const folder = mkdtempSync(join(tmpdir(), "keryx-bench-"));
const home = homeAt(join(folder, "keryx"));
const gateway = new StandInGateway(home.root);
try {
  mkdirSync(home.root);
  writeFileSync(home.config, "[embedding]\nenabled = false\n");
  fill(home.root);
  const client = (await connect(home)).asOperator();
  await gateway.connect(client);
  const rows = await live(client, gateway, folder);
  const replays: [string, EventFilter, number][] = [
    ["replay from the start", {}, 0],
    ["replay from the middle", {}, EVENTS / 2],
    ["replay one late run", { run: "r990" }, 0],
    ["replay one task's ends", { task: "t240", types: ["run.ended"] }, 0],
    ["replay two types", { types: ["run.text", "run.ended"] }, 0],
  ];
  for (const [name, filter, after] of replays) rows.push(summary(name, await replay(client, filter, after), 100));
  console.table(rows);
} finally {
  await stopServer(home);
  gateway.close();
  rmSync(folder, { recursive: true });
}
