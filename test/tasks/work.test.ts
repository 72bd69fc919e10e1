import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { commitFiles, git, repository, worktreeCount, writeFiles } from "../support/repository.ts";
import { scratchFolder } from "../support/scratch.ts";
import { Desk } from "./desk.ts";

describe("a task's work", () => {
  test("is committed on its own branch and checked, and the project's checkout is untouched", async () => {
    const [desk, project] = [new Desk(), repository({ "old.txt": "old\n" })];
    const id = await desk.start(project, { checks: ["test -f new.txt", "test ! -e old.txt"] });
    rmSync(join(desk.runOf(id).folder, "old.txt"));
    const task = await desk.finish(id, { "new.txt": "new\n" });

    expect(task).toMatchObject({ status: "review", check: { verdict: "passed", commit: task.workspace!.commit } });
    expect(git(project, "rev-parse", task.workspace!.branch)).toBe(task.workspace!.commit);
    expect(git(project, "ls-files", "--cached", "--others")).toBe("old.txt");
    const { files, patch } = await desk.tasks.diff(id);
    expect(files.map(({ path, added, removed }) => [path, added, removed])).toEqual([
      ["new.txt", 1, 0],
      ["old.txt", 0, 1],
    ]);
    expect(patch).toContain("\n+new\n");
  });

  test("fails a check that only an uncommitted file would pass", async () => {
    const project = repository({ ".gitignore": "built\n" });
    const task = await new Desk().carryOut(project, { checks: ["test -f built"] }, { built: "" });
    expect(task).toMatchObject({ status: "blocked", reason: "`test -f built` failed with exit code 1." });
  });

  test("is never called checked when there are no checks", async () => {
    const task = await new Desk().carryOut(repository(), {}, {});
    expect(task).toMatchObject({ status: "review", check: { verdict: "unchecked" } });
    expect(task.reason).toBe("Not checked: the task has no check commands. No file was changed.");
  });

  test("leaves out copied files and plans, even if the agent commits them", async () => {
    const desk = new Desk();
    const project = repository({
      "keryx.toml": 'copy = ["*.local"]\nsetup = "cp a.local ready"',
      ".gitignore": "ready",
    });
    writeFiles(project, { "a.local": "private", "other.txt": "not copied" });
    const id = await desk.start(project, { checks: ["grep private ready", "test ! -e other.txt"] });
    const { folder } = desk.runOf(id);
    expect(readFileSync(join(folder, "ready"), "utf8")).toBe("private");
    writeFiles(folder, { ".jsdp/graph.json": "{}", "one.txt": "" });
    git(folder, "add", "--all");
    git(folder, "commit", "-m", "Everything");
    await desk.finish(id, { "two.txt": "" });

    expect(await desk.tasks.merge(id)).toMatchObject({ status: "done" });
    expect(git(project, "log", "--all", "--format=", "--name-only").split("\n").sort()).toEqual([
      ".gitignore",
      "keryx.toml",
      "one.txt",
      "two.txt",
    ]);
    expect(worktreeCount(project)).toBe(1);
  });

  test("happens in the same subfolder of the worktree", async () => {
    const project = repository({ "apps/web/index.js": "" });
    const desk = new Desk();
    const task = await desk.carryOut(join(project, "apps/web"), { checks: ["ls index.js new.js"] }, { "new.js": "" });
    expect(task.status).toBe("review");
    expect((await desk.tasks.diff(task.id)).files).toMatchObject([{ path: "apps/web/new.js" }]);
  });

  test("keeps titles and file names as text", async () => {
    const [desk, project] = [new Desk(), repository()];
    const title = '--force $(touch owned) `touch owned` "; touch owned #';
    const names = ["--all", ":(glob)*", "naïve\tname\n.txt"];
    const { id } = await desk.carryOut(project, { title }, Object.fromEntries(names.map((name) => [name, "x"])));
    expect((await desk.tasks.diff(id)).files.map(({ path }) => path)).toEqual(names);
    await desk.tasks.merge(id);
    expect(git(project, "log", "-1", "--format=%s")).toBe(title);
    expect(existsSync(join(project, "owned"))).toBe(false);
  });

  test("is kept when its worktree loses its link to the repository", async () => {
    const [desk, project] = [new Desk(), repository()];
    const id = await desk.start(project);
    rmSync(join(desk.runOf(id).folder, ".git"));
    expect((await desk.finish(id, { work: "" })).reason).toContain("git worktree repair");
    git(project, "worktree", "repair");
    await desk.tasks.check(id);
    expect((await desk.tasks.diff(id)).files).toMatchObject([{ path: "work" }]);
  });

  test("does not start where there is nothing to branch from, or the set-up fails", async () => {
    const [desk, empty, detached] = [new Desk(), scratchFolder(), repository()];
    git(empty, "init");
    git(detached, "checkout", "--detach");
    await expect(desk.start(empty)).rejects.toThrow(/Nothing in .* is committed/);
    await expect(desk.start(detached)).rejects.toThrow("is on no branch");
    await expect(desk.start(repository({ "keryx.toml": "setpu = 1" }))).rejects.toThrow("keryx.toml:1: setpu");
    await expect(desk.start(repository({ "keryx.toml": 'setup = "echo no disk; exit 3"' }))).rejects.toThrow(
      /set-up.*code 3.\nno disk/,
    );
    expect(desk.tasks.records.counts().blocked).toBe(4);
    expect(desk.runs.all).toEqual([]);
  });
});

describe("a failed check", () => {
  test("goes back to the agent as often as asked, on what is left of the budget", async () => {
    const desk = new Desk();
    const id = await desk.start(repository(), { checks: ["cat answer; grep -q 42 answer"] }, 1);
    await desk.finish(id, { answer: "forty" });
    expect(desk.runOf(id)).toMatchObject({ input: expect.stringContaining("exit code 1.\nforty"), token_budget: 900 });
    expect(await desk.finish(id, { answer: "fifty" })).toMatchObject({ status: "blocked", tokens: 200 });
    expect(desk.runs.all).toHaveLength(2);
  });

  test("is not retried once the budget is spent, until it is raised", async () => {
    const desk = new Desk();
    const id = await desk.start(repository(), { checks: ["false"], token_budget: 100 }, 5);
    expect((await desk.finish(id)).status).toBe("blocked");
    await expect(desk.tasks.run(id, { retries: 0 })).rejects.toThrow("used its budget of 100");
    await desk.tasks.run(id, { retries: 0, token_budget: 250 });
    expect(desk.runOf(id).token_budget).toBe(150);
  });

  test("can be mended by hand and checked again", async () => {
    const desk = new Desk();
    const { id, workspace } = await desk.carryOut(repository(), { checks: ["test -f fix"] }, {});
    writeFiles(workspace!.path, { fix: "" });
    expect(await desk.tasks.move(id, "review")).toMatchObject({ status: "review", check: { verdict: "passed" } });
  });
});

describe("several tasks", () => {
  test("run under a cap, and the highest priority goes next", async () => {
    const [desk, project] = [new Desk({ max_running: 1 }), repository()];
    const ids = [await desk.start(project), await desk.start(project), await desk.start(project, { priority: 1 })];
    expect(ids.map((id) => desk.tasks.get(id).step)).toEqual(["working", "queued", "queued"]);
    await desk.finish(ids[0]!);
    await desk.until(ids[2]!, "working");
    expect(await desk.tasks.stop(ids[1]!)).toMatchObject({ status: "todo" });
    expect(desk.tasks.get(ids[1]!).step).toBeUndefined();
  });

  test("take turns in a folder with no git, which is checked again at the merge", async () => {
    const [desk, folder] = [new Desk(), scratchFolder()];
    const [first, second] = [await desk.start(folder, { checks: ["grep one file"] }), await desk.start(folder)];
    expect([desk.runOf(first).folder, desk.tasks.get(second).step]).toEqual([folder, "queued"]);
    expect((await desk.finish(first, { file: "one" })).status).toBe("review");
    await desk.until(second, "working");
    await expect(desk.tasks.merge(first)).rejects.toThrow(`Task ${second} is working in that folder`);
    await desk.finish(second, { file: "two" });
    await expect(desk.tasks.merge(first)).rejects.toThrow("`grep one file` failed");
  });

  test("wait for their dependencies to be merged, and build on them", async () => {
    const [desk, project] = [new Desk(), repository()];
    const first = await desk.carryOut(project, {}, { "first.txt": "" });
    const { id } = desk.tasks.add({ title: "Second", folder: project, after: [first.id] });
    await expect(desk.tasks.run(id, { retries: 0 })).rejects.toThrow(`needs "Do it" (${first.id}) to be done`);
    expect(() => desk.tasks.edit(first.id, { after: [id] })).toThrow("depend on itself");
    await desk.tasks.merge(first.id);
    await desk.tasks.run(id, { retries: 0 });
    expect(existsSync(join(desk.runOf(id).folder, "first.txt"))).toBe(true);
  });
});

describe("an interruption", () => {
  test("by the operator keeps the work, and blocks the task without a retry", async () => {
    const desk = new Desk();
    const id = await desk.start(repository(), { checks: ["true"] }, 3);
    writeFiles(desk.runOf(id).folder, { half: "done" });
    expect(await desk.tasks.stop(id)).toMatchObject({
      status: "blocked",
      reason: expect.stringContaining("operator stopped"),
    });
    expect((await desk.tasks.diff(id)).files).toMatchObject([{ path: "half" }]);
  });

  test("of a check ends it and removes its checkout", async () => {
    const [desk, project, mark] = [new Desk(), repository(), join(scratchFolder(), "begun")];
    const id = await desk.start(project, { checks: [`touch ${mark}; sleep 100`] });
    desk.runs.end(desk.runOf(id).id);
    await vi.waitUntil(() => existsSync(mark), { timeout: 30_000 });
    expect(await desk.tasks.stop(id)).toMatchObject({ status: "blocked", reason: "The operator stopped it." });
    expect(worktreeCount(project)).toBe(2);
  });

  test("of the server at each step is made good by the next", async () => {
    const [desk, marks] = [new Desk(), scratchFolder()];
    const hangOnce = (name: string) => `test -e ${marks}/${name} || { touch ${marks}/${name}; sleep 100; }`;
    const restartAt = async (name: string) => {
      await vi.waitUntil(() => existsSync(join(marks, name)), { timeout: 30_000 });
      await desk.restart();
    };
    const project = repository({ "keryx.toml": `setup = "${hangOnce("setup")}"` });
    const checks = [hangOnce("check"), `test ! -e moved || ${hangOnce("merge")}`];
    const { id } = desk.tasks.add({ title: "Survive", folder: project, checks });
    await Promise.all([expect(desk.tasks.run(id, { retries: 0 })).rejects.toThrow("stopping"), restartAt("setup")]);
    await desk.until(id, "working");
    writeFiles(desk.runOf(id).folder, { work: "" });
    await desk.restart(() => desk.runs.end(desk.runOf(id).id));
    await restartAt("check");
    expect(await desk.until(id, undefined)).toMatchObject({ status: "review", tokens: 100 });

    const moved = commitFiles(project, { moved: "" });
    await Promise.all([expect(desk.tasks.merge(id)).rejects.toThrow("stopping"), restartAt("merge")]);
    expect((await desk.until(id, undefined)).status).toBe("review");
    expect(git(project, "rev-parse", "HEAD")).toBe(moved);

    await desk.restart(() => {
      desk.tasks.records.update(id, { step: "merging" });
      git(project, "merge", desk.tasks.get(id).workspace!.branch);
    });
    expect((await desk.until(id, undefined)).status).toBe("done");
    expect([desk.runs.all.length, worktreeCount(project)]).toEqual([1, 1]);
  });

  test("between starting a run and recording it does not start a second", async () => {
    const desk = new Desk();
    const id = await desk.start(repository());
    await desk.restart(() => desk.tasks.records.update(id, { step: "preparing", run: undefined }));
    expect((await desk.finish(id)).status).toBe("review");
    expect(desk.runs.all).toHaveLength(1);
  });
});

describe("the record", () => {
  test("can be rebuilt from the journal", async () => {
    const desk = new Desk();
    const { id } = await desk.carryOut(repository(), { checks: ["true"] }, { file: "" });
    desk.tasks.edit(id, { title: "Renamed" });
    await desk.tasks.merge(id);
    const replayed = Object.assign({}, ...desk.journal.read({ task: id }, { limit: 100 }).map(({ data }) => data));
    const { updated_at, ...stored } = desk.tasks.records.get(id);
    expect(Object.fromEntries(Object.entries(replayed).filter(([, value]) => value !== null))).toEqual({
      ...stored,
      updated_at: stored.created_at,
    });
  });

  test("gives each refused move the reason that the move itself gives", async () => {
    const desk = new Desk();
    const { id, moves } = desk.tasks.add({ title: "From the board" });
    for (const [column, { allowed, reason }] of Object.entries(moves)) {
      expect(allowed).toBe(false);
      await expect(desk.tasks.move(id, column as "todo")).rejects.toThrow(reason!);
    }
    expect(desk.tasks.edit(id, { folder: repository() }).moves.running).toEqual({ allowed: true, action: "run" });
  });

  test("is listed by page with no gap or repeat", async () => {
    const { tasks } = new Desk();
    const ids = Array.from({ length: 5 }, (_, index) => tasks.add({ title: `Task ${index}` }).id).reverse();
    await tasks.drop(ids.pop()!);
    const first = tasks.list({ dropped: false, limit: 2 });
    const second = tasks.list({ dropped: false, limit: 2, before: first.next });
    expect([...first.tasks, ...second.tasks].map(({ id }) => id)).toEqual(ids);
    expect([second.next, second.counts.todo]).toEqual([undefined, 4]);
  });
});
