import fc from "fast-check";
import { expect, test } from "vitest";
import { Listing } from "../../src/memory/listing.ts";
import type { MemoryRecord, Note } from "../../src/store/records.ts";

const noteAt = (id: string, at: number, text = "listed"): Note => ({
  ...{ kind: "note", id, owner: "me", text, at, type: "fact", sources: [] },
});
const isListed = ({ text }: MemoryRecord) => text !== "hidden";

function walk(listing: Listing, limit: number) {
  const pages = [listing.page(limit, undefined)];
  for (let next = pages[0]!.next; next; next = pages.at(-1)!.next) pages.push(listing.page(limit, next));
  return pages;
}

test("after any changes, the pages hold each accepted record once, newest first", () => {
  const change = fc.record({
    id: fc.constantFrom(..."abcdefgh"),
    at: fc.integer({ min: -2, max: 2 }),
    text: fc.constantFrom("listed", "edited", "hidden", undefined),
  });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40 }), fc.integer({ min: 1, max: 4 }), (changes, limit) => {
      const records = new Map<string, MemoryRecord>([["a", noteAt("a", 0)]]);
      const listing = new Listing([...records.values()], isListed);
      for (const { id, at, text } of changes) {
        const record = text ? noteAt(id, at, text) : undefined;
        listing.replace(records.get(id), record);
        if (record) records.set(id, record);
        else records.delete(id);
      }
      const wanted = [...records.values()].filter(isListed);
      const pages = walk(listing, limit);
      const listed = pages.flatMap((page) => page.records);
      expect(listed.map(({ at }) => at)).toEqual(wanted.map(({ at }) => at).sort((a, b) => b - a));
      expect(new Set(listed)).toEqual(new Set(wanted));
      expect(pages.map(({ total }) => total)).toEqual(Array(Math.ceil(wanted.length / limit) || 1).fill(wanted.length));
    }),
    { seed: 1 },
  );
});

test("among records of the same time, the later stored comes first, and an edit keeps its place", () => {
  const [first, second] = [noteAt("a", 1), noteAt("b", 1)];
  const listing = new Listing([first, second], isListed);
  listing.replace(undefined, noteAt("c", 1));
  listing.replace(first, noteAt("a", 1, "edited"));
  expect(listing.page(3, undefined).records.map(({ id }) => id)).toEqual(["c", "b", "a"]);
});

test("among records of one time, no page repeats or skips any when those around the cursor are forgotten", () => {
  const forgettable = fc.subarray([..."abcdefgh"], { maxLength: 2 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 7 }), fc.oneof(forgettable, fc.constant("page")), (limit, gone) => {
      const listing = new Listing(
        [..."abcdefgh"].map((id) => noteAt(id, 1)),
        isListed,
      );
      const { records, next } = listing.page(limit, undefined);
      const shown = records.map(({ id }) => id);
      const forgotten = gone === "page" ? shown : gone;
      for (const id of forgotten) listing.replace(noteAt(id, 1), undefined);
      const left = [..."hgfedcba"].filter((id) => !shown.includes(id) && !forgotten.includes(id));
      expect(listing.page(10, next).records.map(({ id }) => id)).toEqual(left);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a cursor holds its place when records are added, and when its own is forgotten", () => {
  const records = [noteAt("a", 1), noteAt("b", 2), noteAt("c", 3)];
  const listing = new Listing(records, isListed);
  const { next } = listing.page(1, undefined);
  listing.replace(undefined, noteAt("d", 4));
  listing.replace(records[2], undefined);
  expect(listing.page(5, next).records.map(({ id }) => id)).toEqual(["b", "a"]);
});
