import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitFiles, git, repository, worktreeCount, writeFiles } from "../support/repository.ts";
import { Desk } from "./desk.ts";

const LOCAL = ["-c", "protocol.file.allow=always"];
const FETCHED = { "keryx.toml": `setup = "git ${LOCAL.join(" ")} submodule update --init"` };

function withSubmodule(files = {}) {
  const [library, project] = [
    repository({ "lib.js": "one", ".gitignore": "out\n*.pyc" }),
    repository({ "app.js": "", ...files }),
  ];
  git(project, ...LOCAL, "submodule", "add", library, "lib");
  git(project, "commit", "-m", "Add the library");
  // A setting that hides the submodule from git's own diffs.
  git(project, "config", "submodule.lib.ignore", "all");
  return { library, project };
}

test("a result that git ignores is named in review, and outlasts the merge until it is cleaned", async () => {
  const desk = new Desk();
  const project = repository({
    ".gitignore": "out\nnode_modules\n__pycache__\n.DS_Store",
    "keryx.toml": 'setup = "mkdir out; touch out/from-setup"',
  });
  const written = {
    "out/report.csv": "1,2",
    "node_modules/a/index.js": "",
    "src/__pycache__/a": "",
    ".DS_Store": "",
    "a.js": "",
  };
  const { id, reason, left_out, workspace } = await desk.carryOut(project, { checks: ["true"] }, written);
  expect(left_out).toEqual([{ path: "out/report.csv", cause: "ignored" }]);
  expect(reason).toBe("Some work is not in the commit, and will not be merged: out/report.csv, which git ignores.");

  expect(await desk.tasks.merge(id)).toMatchObject({ status: "done", kept: workspace!.path });
  expect(existsSync(join(workspace!.path, "out/report.csv"))).toBe(true);
  expect((await desk.tasks.clean(id)).actions.clean.allowed).toBe(false);
  expect([git(project, "branch"), worktreeCount(project)]).toEqual(["* main", 1]);
});

test("a nested repository is named and not committed, even if the agent stages it", async () => {
  const desk = new Desk();
  const id = await desk.start(repository());
  const { folder } = desk.runOf(id);
  writeFiles(folder, { "fresh/a.js": "", "staged/a.js": "" });
  git(join(folder, "fresh"), "init");
  repository({ "b.js": "" }, join(folder, "staged"));
  git(folder, "add", "staged");
  expect((await desk.finish(id)).left_out).toEqual([
    { path: "fresh/", cause: "repository" },
    { path: "staged/", cause: "repository" },
  ]);
  expect((await desk.tasks.diff(id)).files).toEqual([]);
  expect((await desk.tasks.drop(id)).kept).toBe(folder);
});

test.each([
  ["edited", FETCHED, writeFiles],
  ["committed to", FETCHED, commitFiles],
  ["given a file that it ignores", FETCHED, (folder: string) => writeFiles(folder, { "out/result.csv": "" })],
  ["written to without being fetched", {}, writeFiles],
])("a submodule that is %s is named, and stays as it was", async (_, files, change) => {
  const desk = new Desk();
  const id = await desk.start(withSubmodule(files).project);
  change(join(desk.runOf(id).folder, "lib"), { "lib.js": "two" });
  expect((await desk.finish(id, { "app.js": "new" })).left_out).toEqual([{ path: "lib", cause: "submodule" }]);
  expect((await desk.tasks.diff(id)).files).toMatchObject([{ path: "app.js" }]);
});

test("a submodule's move to a published commit is merged, and a task that began earlier does not undo it", async () => {
  const [desk, { library, project }] = [new Desk(), withSubmodule(FETCHED)];
  const [earlier, id] = [await desk.carryOut(project, {}, { "app.js": "new" }), await desk.start(project)];
  const release = commitFiles(library, { "lib.js": "two" });
  git(join(desk.runOf(id).folder, "lib"), "pull", "origin", "main");
  expect((await desk.finish(id, { "lib/cache/a.pyc": "" })).left_out).toBeUndefined();
  expect((await desk.tasks.diff(id)).files).toMatchObject([{ path: "lib" }]);
  await desk.tasks.merge(id);
  expect(git(project, "rev-parse", "main:lib")).toBe(release);

  await desk.tasks.revise(earlier.id, { message: "Again" }, { retries: 0 });
  expect((await desk.finish(earlier.id)).left_out).toBeUndefined();
  expect((await desk.tasks.diff(earlier.id)).files).toMatchObject([{ path: "app.js" }]);
});
