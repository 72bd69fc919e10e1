// How soon a page of tasks arrives over HTTP, with 10,000 of them. Run it after a build.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { homeAt } from "../src/base/paths.ts";
import type { ApiInput, Client } from "../src/client/client.ts";
import { connect } from "../src/client/connect.ts";
import { stopServer } from "../src/client/lifecycle.ts";
import { Database } from "../src/control/database.ts";
import { Journal } from "../src/control/journal.ts";
import { controlPaths } from "../src/control/paths.ts";
import { TaskRecords } from "../src/control/tasks/records.ts";

const TASKS = 10_000;

function fill(dataFolder: string): void {
  const database = new Database(controlPaths(dataFolder).database);
  const records = new TaskRecords(database, new Journal(database));
  const now = new Date().toISOString();
  database.transaction(() => {
    for (let index = 0; index < TASKS; index++) {
      records.insert({
        ...{ id: `t${index}`, title: `Task ${index}`, body: "A line that says what to do.\n".repeat(30) },
        ...{ criteria: ["It works"], checks: ["npm test"], after: index > 0 ? [`t${index - 1}`] : [] },
        ...{ status: index % 10 === 0 ? "review" : "done", folder: `/projects/${index % 100}`, priority: 0 },
        ...{ token_budget: 1000, tokens: 0, retries: 0, created_at: now, updated_at: now },
      });
    }
  });
  database.close();
}

/** Walks every page of a filter. */
async function walk(client: Client, filter: ApiInput<"/v1/tasks/list">): Promise<object> {
  const times: number[] = [];
  let listed = 0;
  let before: string | undefined;
  do {
    const start = performance.now();
    const { tasks, next } = await client.call("/v1/tasks/list", { ...filter, before });
    times.push(Number((performance.now() - start).toFixed(1)));
    listed += tasks.length;
    before = next;
  } while (before);
  const median = times.toSorted((one, other) => one - other)[times.length >> 1];
  return {
    filter: JSON.stringify(filter),
    listed,
    "first ms": times[0],
    "median ms": median,
    "worst ms": Math.max(...times),
  };
}

const home = homeAt(join(mkdtempSync(join(tmpdir(), "keryx-bench-")), "keryx"));
try {
  mkdirSync(home.root);
  writeFileSync(home.config, "[embedding]\nenabled = false\n");
  fill(home.root);
  const client = (await connect(home)).asOperator();
  // The server loads its control plane as it starts, which is no part of a listing.
  await client.get("/v1/approvals");
  const rows: object[] = [];
  for (const filter of [{}, { status: "review" }, { folder: "/projects/7" }] as const)
    rows.push(await walk(client, filter));
  console.table(rows);
} finally {
  await stopServer(home);
  rmSync(join(home.root, ".."), { recursive: true, force: true });
}
