import { expect, onTestFinished, test } from "vitest";
import { Person } from "../../src/memory/person.ts";
import type { Transaction } from "../../src/memory/transaction.ts";
import type { RecallIndex } from "../../src/recall/types.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import type { Change, Note } from "../../src/store/records.ts";
import { scratchFolder } from "../support/scratch.ts";

const note = (id: string): Note => ({ kind: "note", id, owner: "me", text: id, at: 1, type: "fact", sources: [] });

/** A person whose index is a set of ids, and fails as often as `faults` says. */
async function withIndex() {
  const index = { ids: new Set<string>(), faults: 0 };
  async function apply({ put, removed }: Change) {
    if (index.faults-- > 0) throw new Error("The index is out of memory");
    for (const id of removed) index.ids.delete(id);
    for (const { id } of put) index.ids.add(id);
  }
  const store = new MarkdownStore({ root: scratchFolder() });
  const openIndex = async () => ({ apply, close() {} }) as unknown as RecallIndex;
  const person = await Person.open(["me"], store, openIndex, async () => {});
  onTestFinished(() => person.close());
  return { person, index };
}

test("a failed index update drops no removal after it, and is made up for by the next change", async () => {
  const { person, index } = await withIndex();
  await person.change((transaction) => transaction.put([note("old")]));
  index.faults = 1;
  const failing = person.change(async (transaction) => {
    await transaction.put([note("new"), note("brief")]);
    await transaction.erase([note("old"), note("brief")]);
  });
  await expect(failing).rejects.toThrow("out of memory");
  expect([...index.ids]).toEqual([]);
  await person.change(async () => {});
  expect([...index.ids]).toEqual(["new"]);
});

test("a transaction cannot write once its change is over", async () => {
  const { person } = await withIndex();
  const kept = await person.change(async (transaction): Promise<Transaction> => transaction);
  await expect(kept.put([note("late")])).rejects.toThrow("has ended");
  expect(person.size).toBe(0);
});
