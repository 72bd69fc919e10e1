import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Note } from "../../src/store/records.ts";
import { message, openStore } from "./support.ts";

test.each([
  [
    "## Rules\n\n- Be brief\n- Use tabs\n\n## Garden\n\n- Roses",
    ["rule Be brief", "rule Use tabs", "fact Garden: Roses"],
  ],
  ["## rule:\nBe brief", ["rule Be brief"]],
  ["### rule\nBe brief", ["rule Be brief"]],
  ["# **My goals**\n## Sport\n1. Run", ["goal Sport: Run"]],
  ["## Rule: be brief\n## Decision: database\nSQLite", ["rule be brief", "decision database: SQLite"]],
  ["## note\nLikes tea\n\n## Preferences\n- Aisle seats", ["fact Likes tea", "preference Aisle seats"]],
  ["## Rules of chess\n- Castle early", ["fact Rules of chess: Castle early"]],
  [
    "## note\nWrite:\n```md\n## note\n## Rules\n```\nand save",
    ["fact Write:\n```md\n## note\n## Rules\n```\nand save"],
  ],
  ["~~~~\n```\n## rule\n<<<<<<< HEAD\n~~~~", ["fact ~~~~\n```\n## rule\n<<<<<<< HEAD\n~~~~"]],
  ["## note\n```\nunclosed\n## rule\nBe brief", ["fact ```\nunclosed", "rule Be brief"]],
])("a hand-written %j is read as it is meant", async (source, notes) => {
  const store = await openStore();
  for (const lineEnd of ["\n", "\r\n"]) {
    await store.whileClosed(() => writeFileSync(join(store.folder, "mine.md"), source.replaceAll("\n", lineEnd)));
    expect([...store.log.records.values()].map((note) => `${(note as Note).type} ${note.text}`)).toEqual(notes);
  }
});

test("a message that quotes headings and a git conflict stays whole, also as release 0.1.0 wrote it", async () => {
  const quoting = message("1", "## Rules\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main");
  const store = await openStore(quoting);
  const path = store.fileWith("HEAD");
  await store.whileClosed(() =>
    writeFileSync(path, readFileSync(path, "utf8").replace("&#60;", "<").replace("&#62;", ">")),
  );
  expect([[...store.log.records.values()], store.log.problems]).toEqual([[quoting], []]);
});
