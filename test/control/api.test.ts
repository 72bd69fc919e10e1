import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { followEvents } from "../../src/client/events.ts";
import { Database } from "../../src/control/database.ts";
import { Journal } from "../../src/control/journal.ts";
import { controlPaths } from "../../src/control/paths.ts";
import { routes } from "../../src/server/routes/index.ts";
import { keryx, scratchHome, startServer } from "../support/server.ts";

function record(root: string, ...runs: string[]) {
  const database = new Database(controlPaths(root).database);
  const journal = new Journal(database);
  for (const run of runs) journal.append("run.text", { run }, { text: `from ${run}` });
  database.close();
}

test("the plugin's token reaches nothing of the control plane, which stays unopened until the operator calls", async () => {
  const { home, client, address } = await startServer();
  const paths = controlPaths(home.root);
  const guarded = routes.filter(({ path }) =>
    /^\/v1\/(connect|runs|events|approvals|proposals|tasks|board)/.test(path),
  );

  expect(guarded.length).toBeGreaterThan(10);
  for (const { method, path } of [...guarded, { method: "GET", path: "/v1/events/stream" }]) {
    const response = await fetch(address.url + path, { method, headers: { authorization: `Bearer ${address.token}` } });
    expect(response.status, path).toBe(403);
  }
  expect(existsSync(paths.database)).toBe(false);
  expect(readFileSync(home.address, "utf8")).not.toContain(client.asOperator().endpoint.token);

  expect(await client.asOperator().get("/v1/approvals")).toEqual({ approvals: [] });
  for (const path of [paths.token, paths.database]) expect(statSync(path).mode & 0o777).toBe(0o600);
  const start = (folder: string) => client.asOperator().call("/v1/runs/start", { folder, message: "Hi" });
  await expect(start(home.root)).rejects.toThrow("Run `keryx connect`");
  await expect(start("relative")).rejects.toThrow("not the absolute path of a folder");
});

test("the stream replays after Last-Event-ID, filters, refuses a bad id, and ends with the server", async () => {
  const home = scratchHome();
  record(home.root, "r1", "r2", "r1", "r1");
  const server = await startServer(home);
  const operator = server.client.asOperator();
  const ids: number[] = [];
  const following = (async () => {
    for await (const { id } of followEvents(operator, { run: "r1", types: ["run.text", "run.ended"] }, 1)) ids.push(id);
  })();

  await vi.waitFor(() => expect(ids).toEqual([3, 4]), 20_000);
  await expect(followEvents(operator, {}, -1).next()).rejects.toThrow("must be the id of an event");
  await server.stop();
  await following;
});

test("`keryx events` shows the latest, for people or as JSON", async () => {
  const home = scratchHome();
  record(home.root, "r1", "r2", "r1");

  expect((await keryx(home, "events", "--limit", "1")).stdout).toMatch(/^3 .* r1 +run\.text +from r1$/);
  expect(JSON.parse((await keryx(home, "events", "--run", "r2", "--json")).stdout)).toMatchObject([{ id: 2 }]);
});

test("tasks work as soon as a control.db that could not be opened is mended", async () => {
  const { home, client } = await startServer();
  const { database } = controlPaths(home.root);
  writeFileSync(database, "This is not a database, though it is long enough to be taken for one.");
  await expect(client.asOperator().get("/v1/approvals")).rejects.toThrow(/control\.db cannot be opened/);

  rmSync(database);
  expect(await client.asOperator().get("/v1/approvals")).toEqual({ approvals: [] });
});
