import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitFiles, type Files, git, repository, writeFiles } from "../support/repository.ts";
import { Desk } from "./desk.ts";

const ONCE = { retries: 0 };

/** A task whose work, `ours`, conflicts with what `theirs` then does to main. It has been sent back to its agent. */
async function sentBack(files: Files, ours: (folder: string) => unknown, theirs: (project: string) => unknown) {
  const [desk, project] = [new Desk(), repository({ other: "", ...files })];
  const id = await desk.start(project);
  const { folder } = desk.runOf(id);
  ours(folder);
  await desk.finish(id);
  theirs(project);
  await desk.tasks.revise(id, { message: "Catch up" }, ONCE);
  return { desk, project, id, folder };
}

test("a file that the task deleted and main edited blocks it, until the agent deletes it again", async () => {
  const { desk, project, id, folder } = await sentBack(
    { "old.js": "one\n" },
    (folder) => rmSync(join(folder, "old.js")),
    (project) => commitFiles(project, { "old.js": "two\n" }),
  );
  expect(desk.runOf(id).input).toMatch(/Decide these conflicts.*- old\.js: read old\.js\.keryx-conflict/s);
  expect(readFileSync(join(folder, "old.js.keryx-conflict"), "utf8")).toContain("This task deleted or moved it.");
  expect(await desk.finish(id)).toMatchObject({ status: "blocked", reason: expect.stringContaining("over old.js") });

  // As when its card is moved to done.
  desk.tasks.records.update(id, { status: "review" });
  await expect(desk.tasks.merge(id)).rejects.toThrow("old.js is not decided");

  await desk.tasks.revise(id, { message: "Decide" }, ONCE);
  rmSync(join(folder, "old.js"));
  await desk.finish(id);
  await desk.tasks.merge(id);
  expect(git(project, "ls-files")).toBe("other");
});

test("a binary that both changed keeps the task's version once the note is deleted, even where git ignores notes", async () => {
  const { desk, project, id, folder } = await sentBack(
    { "logo.png": "\0one", ".gitignore": "*.keryx-conflict" },
    (folder) => writeFiles(folder, { "logo.png": "\0ours" }),
    (project) => commitFiles(project, { "logo.png": "\0theirs" }),
  );
  expect((await desk.finish(id)).status).toBe("blocked");
  const note = join(folder, "logo.png.keryx-conflict");
  const objects = [...readFileSync(note, "utf8").matchAll(/cat-file -p (\w+)/g)];
  expect(objects.map(([, object]) => git(folder, "cat-file", "-p", object!))).toEqual(["\0ours", "\0theirs"]);
  rmSync(note);
  expect((await desk.tasks.check(id)).status).toBe("review");
  await desk.tasks.merge(id);
  expect([
    readFileSync(join(project, "logo.png"), "utf8"),
    existsSync(join(project, "logo.png.keryx-conflict")),
  ]).toEqual(["\0ours", false]);
});

test.each(["-diff", "conflict-marker-size=20"])("markers block the task in a file that is %s", async (attribute) => {
  const { desk, id, folder } = await sentBack(
    { lock: "one\n", ".gitattributes": `lock ${attribute}` },
    (folder) => writeFiles(folder, { lock: "ours\n" }),
    (project) => commitFiles(project, { lock: "theirs\n" }),
  );
  const lock = `${readFileSync(join(folder, "lock"), "utf8")}more\n`;
  expect(await desk.finish(id, { lock })).toMatchObject({
    status: "blocked",
    reason: "Conflict markers are left in lock.",
  });
});

test("a file that main deletes while it still holds markers gets a note", async () => {
  const { desk, project, id } = await sentBack(
    { file: "one\n" },
    (folder) => writeFiles(folder, { file: "ours\n" }),
    (project) => commitFiles(project, { file: "theirs\n" }),
  );
  await desk.finish(id);
  git(project, "rm", "file");
  git(project, "commit", "-m", "Delete it");
  await desk.tasks.run(id, ONCE);
  expect(desk.runOf(id).input).toContain("read file.keryx-conflict");
});

test.each([
  ["edited here and deleted there", (folder: string) => writeFiles(folder, { file: "ours\n" }), ["rm", "file"]],
  ["moved to two places", (folder: string) => git(folder, "mv", "file", "here"), ["mv", "file", "there"]],
  [
    "made a folder here and moved onto there",
    (folder: string) => writeFiles(folder, { "new/a": "" }),
    ["mv", "file", "new"],
  ],
])("a file that is %s blocks the task too", async (_, ours, command) => {
  const { desk, id } = await sentBack({ file: "one\n" }, ours, (project) => {
    git(project, ...command);
    git(project, "commit", "-m", "Theirs");
  });
  expect(await desk.finish(id)).toMatchObject({ status: "blocked", reason: expect.stringContaining("is not decided") });
});
