import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { Approvals } from "../../src/control/approvals.ts";
import { Database } from "../../src/control/database.ts";
import { Journal } from "../../src/control/journal.ts";
import { scratchFolder } from "../support/scratch.ts";

function open(path = ":memory:") {
  const database = new Database(path);
  onTestFinished(() => database.close());
  return { database, journal: new Journal(database) };
}

describe("the database", () => {
  test("applies each migration once, whole or not at all, and refuses a file from a newer Keryx", () => {
    const path = join(scratchFolder(), "control.db");
    const first = { create: "CREATE TABLE a (x); INSERT INTO a VALUES (1)" };
    open(path).database.migrate("area", first);
    const { database } = open(path);

    expect(() => database.migrate("area", { ...first, more: "INSERT INTO a VALUES (2); nonsense" })).toThrow();
    database.migrate("area", { ...first, more: "INSERT INTO a VALUES (3)" });

    expect(database.all("SELECT x FROM a")).toEqual([{ x: 1 }, { x: 3 }]);
    expect(() => database.migrate("area", first)).toThrow("newer Keryx");
  });
});

describe("the journal", () => {
  test("pages forwards and backwards through exactly the events that match", () => {
    const maybe = (...values: string[]) => fc.constantFrom(undefined, ...values);
    const type = fc.constantFrom("a", "b", "c");
    const subject = { run: maybe("r1", "r2"), task: maybe("t1", "t2") };
    const filters = fc.record({ ...subject, types: fc.option(fc.array(type, { minLength: 1 }), { nil: undefined }) });
    const property = fc.property(
      fc.array(fc.record({ ...subject, type }), { size: "medium" }),
      filters,
      fc.integer({ min: 1, max: 5 }),
      (events, filter, limit) => {
        const { journal } = open();
        for (const event of events) journal.append(event.type, event);
        const expected = events.flatMap(({ run, task, type }, index) =>
          (filter.run ?? run) === run && (filter.task ?? task) === task && (filter.types?.includes(type) ?? true)
            ? [index + 1]
            : [],
        );
        const [forwards, backwards]: number[][] = [[], []];
        for (let page = 0; page <= events.length / limit; page++) {
          forwards!.push(...journal.read(filter, { after: forwards!.at(-1) ?? 0, limit }).map(({ id }) => id));
          backwards!.unshift(...journal.read(filter, { before: backwards![0], limit }).map(({ id }) => id));
        }
        expect([forwards, backwards]).toEqual([expected, expected]);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 60 });
  });

  test("shows a follower nothing of a transaction that failed", async () => {
    const { database, journal } = open();
    const next = journal.follow({}, 0, new AbortController().signal).next();

    expect(() =>
      database.transaction(() => {
        journal.append("undone", {});
        throw new Error("failed");
      }),
    ).toThrow();
    journal.append("kept", {});

    expect((await next).value).toMatchObject([{ type: "kept" }]);
  });
});

test("a request whose asker did not survive a restart is withdrawn", async () => {
  const { database, journal } = open();
  const question = { command: "make deploy", reason: "A check", run: "r1" };
  const { id } = new Approvals(database, journal, undefined).raise(question, Date.now() + 3_600_000, { deliver() {} });

  const restarted = new Approvals(database, journal, undefined);
  restarted.withdrawUnattached();

  await expect(restarted.answer(id, "once")).rejects.toThrow("was already withdrawn");
});
