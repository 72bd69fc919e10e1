import { delimiter } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { detectForge } from "../../src/control/tasks/forge.ts";
import { commitFiles, git, repository, worktreeCount, writeFiles } from "../support/repository.ts";
import { Desk } from "./desk.ts";
import { StandInForge } from "./forge.ts";

afterEach(() => void vi.unstubAllEnvs());

async function reviewed(settings = 'forge = "github"') {
  const [desk, forge] = [new Desk(), new StandInForge()];
  vi.stubEnv("PATH", forge.programs + delimiter + process.env.PATH);
  const project = repository({ file: "old\n", "keryx.toml": `[pull_request]\n${settings}` });
  const remote = forge.host(project);
  const task = await desk.carryOut(project, { body: "Private", checks: ["grep new file"] }, { file: "new\n" });
  return { desk, tasks: desk.tasks, forge, project, remote, id: task.id, ...task.workspace! };
}

test("a task is pushed, revised in the same pull request, and done once that is merged", async () => {
  const { desk, tasks, forge, project, remote, id, branch, commit, base } = await reviewed();
  const message = "--Say new; $(date)\n\nThe old word misled.";
  const { status, pull_request, workspace, check } = await tasks.publish(id, { commit, message });
  expect([status, pull_request?.url, check?.commit]).toEqual(["review", forge.pulls[0].url, workspace!.commit]);
  expect(git(remote, "log", "-1", "--format=%H %T%n%B", branch)).toBe(
    `${workspace!.commit} ${git(project, "rev-parse", `${commit}^{tree}`)}\n${message}`,
  );
  expect(forge.pulls[0].options).toEqual({
    ...{ head: branch, base: "main", repo: remote, title: "--Say new; $(date)" },
    body: "The old word misled.\n\nThese checks passed:\n\n    grep new file",
  });
  await expect(tasks.merge(id)).rejects.toThrow("done when its pull request is merged");

  await tasks.revise(id, { message: "Newer" }, { retries: 0 });
  await desk.finish(id, { file: "newer\n" });
  await tasks.publish(id);
  expect([forge.pulls.length, git(remote, "show", `${branch}:file`)]).toEqual([1, "newer"]);
  expect(git(project, "rev-parse", "main")).toBe(base);

  let merged = "";
  await desk.restart(() => (merged = forge.merge()));
  await vi.waitUntil(() => desk.tasks.get(id).status === "done", { timeout: 30_000 });
  expect(await desk.until(id, undefined)).toMatchObject({ merged, pull_request: { state: "merged" } });
  expect([git(project, "rev-parse", "HEAD"), git(project, "branch"), worktreeCount(project)]).toEqual([
    merged,
    "* main",
    1,
  ]);
});

test("keryx.toml can allow nothing else, and a task that follows waits until the merge has been pulled", async () => {
  const { tasks, forge, project, id, branch } = await reviewed('required = true\nforge = "gitlab"');
  await expect(tasks.merge(id)).rejects.toThrow("requires a pull request");
  await tasks.move(id, "done");
  expect(forge.pulls).toMatchObject([{ noun: "mr", options: { "source-branch": branch, "target-branch": "main" } }]);

  const next = tasks.add({ title: "Next", folder: project, after: [id] }).id;
  await expect(tasks.run(next, { retries: 0 })).rejects.toThrow("to be done first");
  forge.merge();
  writeFiles(project, { file: "uncommitted" });
  await expect(tasks.run(next, { retries: 0 })).rejects.toThrow('main does not have the work of "Do it" yet');
  expect(tasks.get(id)).toMatchObject({ status: "done", reason: expect.stringContaining("Pull main yourself") });
  git(project, "reset", "--hard", "origin/main");
  expect((await tasks.run(next, { retries: 0 })).step).toBe("working");
});

test("a forge that refuses pushes nothing, and a closed pull request leaves the task in review", async () => {
  const { tasks, forge, remote, id } = await reviewed();
  forge.change({ fault: "Please run: gh auth login" });
  await expect(tasks.publish(id)).rejects.toThrow("gh auth login");
  expect([tasks.get(id).refusal?.reason, git(remote, "branch")]).toEqual([
    expect.stringContaining("auth login"),
    "* main",
  ]);

  forge.change({});
  await tasks.publish(id);
  forge.change({ fault: "No network" });
  expect((await tasks.refresh(id)).pull_request).toMatchObject({ state: "open", fault: "`gh` failed: No network" });
  forge.change({ pulls: [{ ...forge.pulls[0], state: "closed" }] });
  expect(await tasks.refresh(id)).toMatchObject({ status: "review", actions: { merge: { allowed: true } } });
  expect((await tasks.publish(id)).pull_request?.url).toBe(forge.pulls[1].url);
});

test("a push that the remote rejects opens nothing, and can be tried again", async () => {
  const { tasks, forge, remote, id, branch, commit } = await reviewed();
  git(remote, "config", "receive.hideRefs", "refs/heads/keryx");
  await expect(tasks.publish(id)).rejects.toThrow("remote rejected");
  expect(tasks.get(id)).toMatchObject({ status: "review", refusal: { reason: expect.stringContaining("rejected") } });
  expect(forge.pulls).toEqual([]);
  git(remote, "config", "--unset", "receive.hideRefs");
  await tasks.publish(id);
  expect([forge.pulls.length, git(remote, "rev-parse", branch)]).toEqual([1, commit]);
});

test("a push publishes none of the user's unpushed commits, and replaces nobody else's", async () => {
  const { desk, tasks, project, remote, id, branch } = await reviewed();
  await tasks.publish(id);
  commitFiles(project, { secret: "" });
  await tasks.revise(id, { message: "More" }, { retries: 0 });
  await desk.finish(id);
  await expect(tasks.publish(id)).rejects.toThrow("builds on 1 commit that main on origin does not have");

  git(project, "push", "origin", "main");
  const theirs = git(remote, "commit-tree", `${branch}^{tree}`, "-p", branch, "-m", "A colleague's");
  git(remote, "update-ref", `refs/heads/${branch}`, theirs);
  await expect(tasks.publish(id)).rejects.toThrow("Someone else has pushed");
  expect(git(remote, "rev-parse", branch)).toBe(theirs);
});

test("the forge is told by the remote's host, and never by its path", () => {
  vi.stubEnv("PATH", new StandInForge().programs);
  expect(["git@github.com:a/gitlab.git", "https://me@gitlab.example.org/github/b"].map(detectForge)).toEqual([
    "github",
    "gitlab",
  ]);
  expect(() => detectForge("ssh://git@example.org/github/b")).toThrow("cannot tell");
});
