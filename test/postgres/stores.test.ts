import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { PostgresStore } from "../../src/store/postgres/store.ts";
import { type Change, type Message, messageId, type Note, tombstoneOf } from "../../src/store/records.ts";
import type { Store } from "../../src/store/store.ts";
import { type Postgres, sql, startPostgres } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch.ts";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.close());

async function openPostgres(url: string) {
  const store = await PostgresStore.open(url, "keryx");
  onTestFinished(() => store.close());
  return store;
}

/** Each gives a way to open one and the same store again. */
const STORES: Record<string, () => Promise<() => Promise<Store>>> = {
  async Markdown() {
    const root = scratchFolder();
    return async () => new MarkdownStore({ root });
  },
  async PostgreSQL() {
    const url = await postgres.newDatabase();
    return () => openPostgres(url);
  },
};

async function openLog(store: Store, owner = "me") {
  const changes: Change[] = [];
  const log = await store.open(owner, { changed: (change) => changes.push(change), stale() {} });
  onTestFinished(() => log.close());
  return Object.assign(log, { changes, texts: () => [...log.records.values()].map(({ text }) => text) });
}

const message = (key: string, text = key, owner = "me"): Message => ({
  ...{ kind: "message", id: messageId(owner, { conversation: "c", message: key }), owner },
  ...{ conversation: "c", key, role: "user", at: 1_700_000_000_000, text },
});

describe.each(Object.entries(STORES))("%s", (_, create) => {
  test("keeps any text and any owner's name", async () => {
    const open = await create();
    const units = fc.constantFrom(
      "\0",
      "\ud800",
      "\udfff",
      "😀",
      "\\",
      '"',
      "'",
      "{",
      ",",
      "\r\n",
      "\n## user",
      "é",
      " ",
    );
    const texts = fc.sample(fc.string({ unit: units, minLength: 1 }), { seed: 7, numRuns: 100 }).map((t) => `a${t}`);
    const owner = `\0'"\\${"語".repeat(500)}`;
    await (await openLog(await open(), owner)).write({ put: texts.map((text, n) => message(`${n}`, text, owner)) });
    const store = await open();
    expect((await openLog(store, owner)).texts()).toEqual(texts);
    await openLog(store, "unknown");
    expect(await store.owners()).toEqual([owner, "me"]);
  });

  test("replaces a record in its place, erases, and keeps tombstones and the profile", async () => {
    const open = await create();
    const log = await openLog(await open());
    const [a, b, c] = [message("a"), message("b"), message("c")];
    const sources = [{ conversation: "c", message: "a" }];
    const note: Note = {
      kind: "note",
      id: "n0123456789abcdef",
      owner: "me",
      text: "A",
      at: a.at,
      type: "rule",
      sources,
    };
    await log.write({ put: [c, a, b, note], profile: "# Me\n" });
    await log.write({ put: [{ ...c, text: "changed" }], remove: [b.id], tombstones: [tombstoneOf(b)] });
    await log.write({ tombstones: [{ ...tombstoneOf(b), byHand: true }] });
    expect(log.changes.flatMap(({ removed }) => removed)).toEqual([b.id]);
    for (const held of [log, await openLog(await open())]) {
      expect(held.texts()).toEqual(["changed", "a", "A"]);
      expect(held.records.get(note.id)).toEqual(note);
      expect([...held.tombstones]).toEqual([[b.id, [tombstoneOf(b)]]]);
      expect(await held.readProfile()).toBe("# Me\n");
    }
  });

  test("loses none of the updates made to a state at once", async () => {
    const open = await create();
    const stores = [await open(), await open()];
    expect(await stores[0]!.readState("count")).toBeUndefined();
    const raise = (count: unknown) => Number(count ?? 0) + 1;
    await Promise.all(Array.from({ length: 20 }, (_, n) => stores[n % 2]!.updateState("count", raise)));
    expect(await stores[1]!.readState("count")).toBe(20);
  });
});

test("stores that open together migrate once, and a newer or unfit database is refused", async () => {
  const url = await postgres.newDatabase();
  await Promise.all(Array.from({ length: 6 }, () => openPostgres(url)));
  expect(await sql(url, "SELECT name FROM keryx.migrations")).toEqual([{ name: "memory" }]);
  await sql(url, "INSERT INTO keryx.migrations VALUES ('later')");
  await expect(openPostgres(url)).rejects.toThrow("Upgrade Keryx");
  const latin = await postgres.newDatabase("ENCODING LATIN1 TEMPLATE template0");
  await expect(openPostgres(latin)).rejects.toThrow("Keryx needs UTF8");
  await expect(openPostgres(postgres.urlOf("misspelt"))).rejects.toThrow('"misspelt" does not exist');
  await expect(openPostgres("mysql://secret")).rejects.toThrow("must start with postgres://");
});

test("events that are appended at once reach their own windows, in order", async () => {
  const { windows } = await openPostgres(await postgres.newDatabase());
  await windows.append("b", [0]);
  await Promise.all([windows.append("b", [1, 2]), windows.append("a", ["\0"]), windows.append("b", [3])]);
  expect(await Promise.all(["a", "b", "c"].map((name) => windows.read(name)))).toEqual([["\0"], [0, 1, 2, 3], []]);
});

test("a store that has lost an owner's lock writes nothing", async () => {
  const url = await postgres.newDatabase();
  const store = await openPostgres(url);
  const log = await openLog(store);
  const attempt = store.exclusively(["me"], async () => {
    await sql(url, "SELECT pg_terminate_backend(pid, 10000) FROM pg_locks WHERE locktype = 'advisory'");
    await log.write({ put: [message("late")] });
  });
  await expect(attempt).rejects.toMatchObject({ code: "unavailable" });
  await log.write({ put: [message("next")] });
  expect([log.texts(), (await openLog(await openPostgres(url))).texts()]).toEqual([["next"], ["next"]]);
});

test("closing does not wait for a database that has gone silent", async () => {
  const url = new URL(await postgres.newDatabase());
  const port = Number(url.port);
  const relayed: Socket[] = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, "127.0.0.1");
    relayed.push(near, far);
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of relayed) socket.destroy();
    relay.close();
  });
  url.port = String((relay.address() as AddressInfo).port);
  const store = await PostgresStore.open(url.href, "keryx");
  await store.owners();
  for (const socket of relayed) socket.unpipe();
  const unanswered = store.owners().catch((error) => error.message);
  await expect.poll(() => relayed.some((socket) => socket.readableLength > 0), { timeout: 30_000 }).toBe(true);
  await store.close();
  expect(await unanswered).toContain("Connection terminated");
});
