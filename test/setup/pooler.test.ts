import { chmodSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { findProgram, pathFolders } from "../../src/base/processes.ts";
import { PostgresStore } from "../../src/store/postgres/store.ts";
import { freePort } from "../support/ports.ts";
import { installPackage, type Postgres, sql, startPostgres } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch.ts";
import { write } from "./support.ts";

const findPooler = () => findProgram("pgbouncer", [...pathFolders(), "/usr/sbin"]);

let postgres: Postgres;

beforeAll(async () => {
  if (!findPooler()) await installPackage("pgbouncer");
  postgres = await startPostgres();
});

afterAll(() => postgres.close());

/** Resolves to the URL of a new database, behind a real PgBouncer that has a few sessions open already. */
async function pooled(settings: string) {
  const url = new URL(await postgres.newDatabase());
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const lines = [
    ...["[databases]", `* = host=127.0.0.1 port=${url.port} user=keryx`],
    ...["[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any"],
  ];
  const config = write(join(folder, "pgbouncer.ini"), [...lines, settings].join("\n"), 0o644);
  // It refuses to run as root.
  const pooler = execa(findPooler()!, [...(process.getuid?.() === 0 ? ["-u", "nobody"] : []), config], {
    reject: false,
  });
  onTestFinished(async () => void (pooler.kill("SIGKILL") && (await pooler)));
  url.port = String(port);
  await vi.waitFor(() => Promise.all([1, 2, 3].map(() => sql(url.href, "SELECT pg_sleep(0.05)"))), 30_000);
  return url.href;
}

test.each(["server_round_robin = 0", "server_round_robin = 1"])(
  "a pooler in transaction mode is refused by name, and its sessions are left as they were: %s",
  async (order) => {
    const url = await pooled(`pool_mode = transaction\n${order}`);

    await expect(PostgresStore.open(url, "keryx")).rejects.toThrow(/transaction mode.*PgBouncer/);

    const state =
      "SELECT current_setting('search_path') AS path, (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory') AS locks";
    for (let turn = 0; turn < 4; turn++)
      expect(await sql(url, state)).toEqual([{ path: '"$user", public', locks: "0" }]);
  },
);

test("a pooler in session mode works", async () => {
  const store = await PostgresStore.open(await pooled("pool_mode = session"), "keryx");
  onTestFinished(() => store.close());
  await store.updateState("probe", () => ({ works: true }));
  expect(await store.readState("probe")).toEqual({ works: true });
});
