import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changedFiles } from "../../console/pages/tasks/patch.ts";
import { git, repository, writeFiles } from "../support/repository.ts";

test("a diff names each file whole, and says what happened to it besides its lines", () => {
  const folder = repository({ "gone.bin": "\0a", "my query.sql": "-- old\n", "run.sh": "a\n" });
  rmSync(join(folder, "gone.bin"));
  writeFiles(folder, {
    "a b.png": "\0b",
    "café.py": "",
    "my query.sql": "\u2028diff --git a/x b/x\u202e\r\n",
    'q"x.txt': "q\n",
    "run.sh": "b\n",
  });
  chmodSync(join(folder, "run.sh"), 0o755);
  git(folder, "add", "--all");
  const files = changedFiles(`${git(folder, "-c", "core.quotePath=false", "diff-index", "--cached", "-p", "HEAD")}\n`);
  expect(
    files.map(({ name, notes, hunks }) => [name, notes.join(", "), hunks[0]?.changes.map(({ content }) => content)]),
  ).toEqual([
    ["a b.png", "new file, binary", undefined],
    ["café.py", "new file", undefined],
    ["gone.bin", "deleted file, binary", undefined],
    ["my query.sql", "", ["-- old", "\u2028diff --git a/x b/x\\u{202e}"]],
    ['q\\"x.txt', "new file", ["q"]],
    ["run.sh", "old mode 100644, new mode 100755", ["a", "b"]],
  ]);
  expect(changedFiles("")).toEqual([]);
});
