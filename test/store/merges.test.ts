// Git merges a page by its lines, and so mixes up neighbouring entries that two machines have changed.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { correctionOf, type MemoryRecord, type Note, tombstoneOf } from "../../src/store/records.ts";
import { note, openStore, type TestStore } from "./support.ts";

const CHANGES = ["none", "none", "forget", "correct", "rebase"] as const;
type Change = (typeof CHANGES)[number];

async function apply(store: TestStore, record: Note, change: Change, side: string) {
  if (change === "forget") await store.log.write({ remove: [record.id], tombstones: [tombstoneOf(record)] });
  if (change === "rebase") await store.log.write({ put: [{ ...record, basis: side }] });
  if (change === "correct")
    await store.log.write({ put: [{ ...record, text: `${record.text} ${side}` }], tombstones: [correctionOf(record)] });
}

const facts = (...pairs: [Change, Change][]): [{ type: "fact" | "rule"; ours: Change; theirs: Change }[]] => [
  pairs.map(([ours, theirs]) => ({ type: "fact", ours, theirs })),
];

/** A text under another's comment, an erased text below and above one that stays, and a comment with no heading. */
const TANGLES = [
  facts(["none", "forget"], ["rebase", "correct"]),
  facts(["forget", "none"], ["correct", "forget"]),
  facts(["none", "correct"], ["forget", "forget"]),
  facts(["rebase", "forget"], ["forget", "rebase"], ["rebase", "rebase"]),
];

const described = (record: MemoryRecord): string => `${record.kind === "note" && record.type}: ${record.text}`;

test("whatever two machines do to neighbouring notes, each keeps its type and text, and the forgotten ones go", async () => {
  const change = fc.constantFrom(...CHANGES);
  const row = fc.record({ type: fc.constantFrom("fact", "fact", "rule"), ours: change, theirs: change });
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 2, maxLength: 5 }), async (rows) => {
      const notes = rows.map(({ type }, n): Note => ({ ...note(`n${n}`, `Note ${n}`), type }));
      const last = note("last", "Stays");
      const [ours, theirs] = [await openStore(...notes, last), await openStore(...notes, last)];
      const page = ours.fileWith("Stays");
      const base = join(ours.base, "base.md");
      cpSync(page, base);
      for (const [n, each] of rows.entries()) {
        await apply(ours, notes[n]!, each.ours, "here");
        await apply(theirs, notes[n]!, each.theirs, "there");
      }
      await ours.whileClosed(() => {
        mkdirSync(join(ours.base, "memory", ".git"));
        execFileSync("git", ["merge-file", "--union", page, base, join(theirs.folder, relative(ours.folder, page))]);
        const lines = theirs.log.tombstones.size > 0 ? readFileSync(join(theirs.folder, "forgotten.jsonl")) : "";
        writeFileSync(join(ours.folder, "forgotten.abcdef.jsonl"), lines);
      });
      const expected = rows.flatMap((each, n) => {
        if (each.ours === "forget" || each.theirs === "forget") return [];
        const corrections = [each.ours === "correct" ? " here" : [], each.theirs === "correct" ? " there" : []].flat();
        return (corrections.length > 0 ? corrections : [""]).map((side) => `${each.type}: Note ${n}${side}`);
      });
      const state = () => [[...ours.log.records.values()].map(described).sort(), ours.log.problems];
      expect(state()).toEqual([[...expected, "fact: Stays"].sort(), []]);
      await ours.whileClosed();
      expect(state()).toEqual([[...expected, "fact: Stays"].sort(), []]);
    }),
    { seed: 1, numRuns: 40, examples: TANGLES },
  );
}, 300_000);
