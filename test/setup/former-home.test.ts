import { join } from "node:path";
import { expect, test } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { moveOn, wouldRevive } from "../../src/setup/former-home.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { write } from "./support.ts";

const DATABASE = '[server]\ndatabase_url = "postgres://localhost/keryx"\n';
const TOMBSTONE = '{"id":"m1","hash":"h1"}\n';

function dataFolder({ config = "", hasForgotten = false } = {}) {
  const home = homeAt(scratchFolder());
  write(home.config, config);
  if (hasForgotten) write(join(home.memory, "me/forgotten.jsonl"), TOMBSTONE);
  return home;
}

test.each([
  ["from a database to files", { config: DATABASE }, {}],
  ["from files to a database", { hasForgotten: true }, { config: DATABASE }],
])("after a move %s, no later setup imports history unasked, in that folder or the next", (_, from, to) => {
  const [first, second, third] = [dataFolder(from), dataFolder(to), dataFolder()];
  expect(moveOn(first, second)[0]!.message).toContain("History is not imported");
  expect(wouldRevive(second, second)).toBe(true);
  moveOn(second, third);
  expect(wouldRevive(third, third)).toBe(true);
});

test("tombstones follow a run of moves between folders, so history may be imported", () => {
  const [first, second, third] = [dataFolder({ hasForgotten: true }), dataFolder(), dataFolder()];
  moveOn(first, second);
  moveOn(second, third);
  expect(filesHolding(third.memory, TOMBSTONE)).toHaveLength(1);
  expect(wouldRevive(third, third)).toBe(false);
});

test("pointing a folder that holds tombstones at a remote server imports no history unasked", () => {
  const home = dataFolder({ hasForgotten: true });
  expect([wouldRevive(home, home), wouldRevive(home, home, true)]).toEqual([false, true]);
});

test("a folder that turns to a database imports no history unasked, if its files hold tombstones", () => {
  const [used, fresh] = [dataFolder({ config: DATABASE, hasForgotten: true }), dataFolder({ config: DATABASE })];
  expect([wouldRevive(used, used), wouldRevive(fresh, fresh)]).toEqual([true, false]);
});
