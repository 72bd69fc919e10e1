// Each folder here holds what a release really wrote. Never change one: every later release must open it whole.
import { cpSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { Client } from "../../src/client/client.ts";
import { onDatabase, sql, startPostgres } from "../support/postgres.ts";
import { scratchHome, startServer, type TestServer } from "../support/server.ts";

const frozen = (name: string) => packageFile(`test/releases/0.1.0/${name}`);
const read = (name: string) => readFileSync(frozen(name), "utf8");

/** `expected` is what the release's own export gave. */
async function expectWhole({ client, address }: TestServer, { token, links, pauses, parcels }: any) {
  expect(await client.get("/v1/owners")).toMatchObject({ links, pauses });
  for (const { owner, records, marks } of parcels) {
    const { parcel } = await client.call("/v1/export", { owner });
    // What was only extracted from messages may be derived afresh.
    const kept = records.filter(({ origin, kind }: any) => kind !== "note" || origin !== "extract");
    for (const record of kept) expect(parcel.records.find(({ id }) => id === record.id)).toMatchObject(record);
    expect(parcel.marks).toEqual(expect.arrayContaining(marks));
  }
  expect((await client.call("/v1/opening", {})).text).toMatch(/metric units/);
  const { results } = await client.call("/v1/search", { query: "boiler code" });
  expect(results[0]!.text).toBe("The boiler code is 4471");
  const messages = [{ id: "m0", role: "user" as const, text: "The surprise party is on Friday." }];
  expect(await client.call("/v1/messages", { conversation: "secret", messages })).toEqual({ stored: 0 });
  const guest = new Client({ url: address.url, token });
  expect((await guest.call("/v1/list", { owner: "telegram:7", kinds: ["message"] })).total).toBe(2);
  expect((await client.get("/v1/status")).problems).toEqual([]);
}

test("a data folder of 0.1.0 opens whole, with its spool, outputs and tasks", async () => {
  const home = scratchHome();
  cpSync(frozen("data"), home.root, { recursive: true });
  const server = await startServer(home);
  const expected = JSON.parse(read("data.json"));
  await expectWhole(server, expected);
  const { client } = server;
  await client.call("/v1/flush", {});
  expect((await client.call("/v1/list", { conversation: "late", kinds: ["message"] })).total).toBe(1);
  const output = await client.call("/v1/outputs/search", { handle: expected.handle, query: "1234" });
  expect(output.text).toContain("line 1234");
  expect(JSON.stringify(await client.asOperator().call("/v1/tasks/list", {}))).toContain("Paint the fence");
});

test("a PostgreSQL database of 0.1.0 opens whole", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const url = await postgres.newDatabase();
  await sql(url, read("postgres.sql"));
  await expectWhole(await startServer(scratchHome(onDatabase(url))), JSON.parse(read("postgres.json")));
});
