import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commitFiles, git, repository, worktreeCount, writeFiles } from "../support/repository.ts";
import { Desk } from "./desk.ts";

/** All that a refused merge must leave as it was. */
const stateOf = (project: string) =>
  [["for-each-ref"], ["status", "--porcelain", "--ignored"], ["diff", "HEAD"], ["worktree", "list"]].map((args) =>
    git(project, ...args),
  );

async function reviewed(checks = ["grep new file"]) {
  const [desk, project] = [new Desk(), repository({ file: "old\n", other: "old\n" })];
  const { id, workspace } = await desk.carryOut(project, { checks }, { file: "new\n", added: "new\n" });
  return { desk, project, id, ...workspace! };
}

describe("a merge", () => {
  test("moves the target to the checked commit, and removes the worktree and branch", async () => {
    const { desk, project, id, commit, path } = await reviewed();
    await expect(desk.tasks.merge(id, { commit: "0".repeat(40) })).rejects.toThrow("has changed since");
    expect(await desk.tasks.merge(id, { commit })).toMatchObject({ status: "done", merged: commit });
    expect(readFileSync(join(project, "file"), "utf8")).toBe("new\n");
    expect([git(project, "branch"), worktreeCount(project), existsSync(path)]).toEqual(["* main", 1, false]);
    expect((await desk.tasks.diff(id)).files).toHaveLength(2);
  });

  test("takes nothing that came after the check, and does not delete it", async () => {
    const { desk, project, id, commit, path, branch } = await reviewed();
    const later = commitFiles(path, { later: "" });
    writeFiles(path, { unsaved: "" });
    expect((await desk.tasks.merge(id)).reason).toContain("unsaved work");
    expect([git(project, "rev-parse", "main"), git(project, "rev-parse", branch)]).toEqual([commit, later]);
    expect(existsSync(join(path, "unsaved"))).toBe(true);
  });

  test("checks the merged result when the target has moved", async () => {
    const { desk, project, id, commit } = await reviewed(["cat other"]);
    const moved = commitFiles(project, { other: "moved\n" });
    const { merged, check } = await desk.tasks.merge(id);
    expect(check).toMatchObject({ commit: merged, results: [{ view: "moved" }] });
    expect(git(project, "log", "-1", "--format=%H %P")).toBe(`${merged} ${moved} ${commit}`);
  });

  test("is refused if that check fails, and the agent is then shown the newer work", async () => {
    const { desk, project, id, path } = await reviewed(["grep old other"]);
    commitFiles(project, { other: "moved\n" });
    const before = stateOf(project);
    await expect(desk.tasks.merge(id)).rejects.toThrow("main has moved");
    expect([desk.tasks.get(id).status, stateOf(project)]).toEqual(["blocked", before]);
    await desk.tasks.run(id, { retries: 0 });
    expect(readFileSync(join(path, "other"), "utf8")).toBe("moved\n");
  });

  test("starts again if the target moves during the check", async () => {
    const [desk, project] = [new Desk(), repository()];
    const race = `git -C ${project} -c user.name=T -c user.email=t@localhost commit --allow-empty -m Race`;
    const check = `if test -e moved && ! git log --format=%s | grep Race; then ${race}; fi`;
    const { id } = await desk.carryOut(project, { checks: [check] }, { file: "" });
    commitFiles(project, { moved: "" });
    expect((await desk.tasks.merge(id)).check!.results[0]!.view).toBe("Race");
  });

  test("changes nothing on a conflict, which a revision resolves", async () => {
    const { desk, project, id, path } = await reviewed();
    commitFiles(project, { file: "theirs\n" });
    const before = stateOf(project);
    await expect(desk.tasks.merge(id)).rejects.toThrow("conflicts with main in file");
    expect([desk.tasks.get(id).status, stateOf(project)]).toEqual(["review", before]);

    await desk.tasks.revise(id, { message: "Keep both lines" }, { retries: 0 });
    expect(desk.runOf(id).input).toMatch(/conflict markers.*- file.*Keep both lines/s);
    expect(readFileSync(join(path, "file"), "utf8")).toMatch(/<{7}.*new.*theirs/s);
    expect(await desk.finish(id)).toMatchObject({ status: "blocked", reason: "Conflict markers are left in file." });
    await desk.tasks.run(id, { retries: 0 });
    await desk.finish(id, { file: "new\ntheirs\n" });
    await desk.tasks.merge(id);
    expect(git(project, "log", "--format=%s")).toBe("Do it\nChange files\nStart");
  });

  test.each([
    ["an uncommitted change", { other: "mine" }, "uncommitted changes"],
    ["an untracked file in the way", { added: "mine" }, "added"],
    ["an ignored file in the way", { added: "mine", ".git/info/exclude": "added" }, "added"],
  ])("changes nothing in a checkout with %s", async (_, files, fault) => {
    const { desk, project, id } = await reviewed();
    writeFiles(project, files);
    const before = stateOf(project);
    await expect(desk.tasks.merge(id)).rejects.toThrow(fault);
    expect([desk.tasks.get(id).status, stateOf(project)]).toEqual(["review", before]);
  });

  test("goes to the branch that the task started from, whatever is checked out", async () => {
    const { desk, project, id, commit, base } = await reviewed();
    git(project, "switch", "--create", "elsewhere");
    await desk.tasks.merge(id);
    expect(git(project, "rev-parse", "main", "HEAD")).toBe(`${commit}\n${base}`);
  });

  test("does not bring back a commit that was amended away", async () => {
    const { desk, project, id } = await reviewed();
    git(project, "rm", "other");
    git(project, "commit", "--amend", "-m", "Amended");
    await desk.tasks.merge(id);
    expect(git(project, "log", "--all", "--format=%s")).toBe(`Merge task ${id}: Do it\nAmended`);
    expect(git(project, "ls-files")).toBe("added\nfile");
  });

  test("needs the present checks to have passed", async () => {
    const { desk, id } = await reviewed();
    desk.tasks.edit(id, { checks: ["false"] });
    await expect(desk.tasks.merge(id)).rejects.toThrow("has not seen its checks pass");
  });

  test("does not count an earlier commit's pass", async () => {
    const { desk, id, path } = await reviewed();
    writeFiles(path, { file: "broken" });
    desk.runs.followUp = () => Promise.reject(new Error("The gateway is down"));
    await expect(desk.tasks.revise(id, { message: "More" }, { retries: 0 })).rejects.toThrow("gateway");
    // As when its card is moved to done.
    desk.tasks.records.update(id, { status: "review" });
    await expect(desk.tasks.merge(id)).rejects.toThrow("has not seen its checks pass");
  });

  test("of two tasks at once takes both", async () => {
    const { desk, project, id } = await reviewed();
    const second = await desk.carryOut(project, {}, { second: "" });
    await Promise.all([desk.tasks.merge(id), desk.tasks.merge(second.id)]);
    expect(git(project, "ls-files")).toBe("added\nfile\nother\nsecond");
  });
});

describe("dropping a task", () => {
  test("removes its worktree, and keeps its work for when it is reopened", async () => {
    const { desk, project, id, branch, path } = await reviewed();
    expect((await desk.tasks.drop(id)).reason).toContain(branch);
    expect(worktreeCount(project)).toBe(1);
    desk.tasks.reopen(id);
    await desk.tasks.run(id, { retries: 0 });
    expect(readFileSync(join(path, "added"), "utf8")).toBe("new\n");
  });

  test("spares unsaved work unless told to discard it", async () => {
    const { desk, project, id, path } = await reviewed();
    writeFiles(path, { file: "by hand" });
    expect((await desk.tasks.drop(id)).reason).toContain(path);
    expect(readFileSync(join(path, "file"), "utf8")).toBe("by hand");
    await desk.tasks.drop(id, true);
    expect([git(project, "branch"), worktreeCount(project)]).toEqual(["* main", 1]);
  });
});
