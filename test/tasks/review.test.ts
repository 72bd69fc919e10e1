import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { git, repository } from "../support/repository.ts";
import { Desk } from "./desk.ts";

const ONCE = { retries: 0 };

describe("a request for changes", () => {
  test("carries comments with their places and lines, and refuses a place that is not there", async () => {
    const desk = new Desk();
    const { id } = await desk.carryOut(repository({ "a b.js": "one\ntwo\n" }), {}, { "a b.js": "one\n  three\n" });
    const comment = { path: "a b.js", line: 2, side: "new" as const, text: "Why three?" };
    const revise = (review: object) => desk.tasks.revise(id, review, ONCE);
    await expect(revise({})).rejects.toThrow("Say what should change");
    await expect(revise({ comments: [{ ...comment, line: 3 }] })).rejects.toThrow("no line 3 in a b.js");
    await expect(revise({ comments: [comment], commit: "0".repeat(40) })).rejects.toThrow("has changed since");
    await revise({ message: "Two things.", comments: [comment, { ...comment, side: "old", text: "Keep this." }] });
    expect(desk.runOf(id).input.split("changes\n\n").at(-1)).toBe(
      "Two things.\n\na b.js:2\n> three\n\nWhy three?\n\na b.js:2 (before your change)\n> two\n\nKeep this.",
    );
  });

  test("that is still waiting its turn is cancelled by Stop, and no later run carries it out", async () => {
    const [desk, project] = [new Desk({ max_running: 1 }), repository()];
    const { id } = await desk.carryOut(project, { checks: ["true"] }, { file: "" });
    const other = await desk.start(project);
    expect((await desk.tasks.revise(id, { message: "Delete it all" }, ONCE)).step).toBe("queued");
    expect(await desk.tasks.stop(id)).toMatchObject({
      ...{ status: "review", actions: { merge: { allowed: true } } },
      reason: "Stopping it cancelled this request for changes: Delete it all",
    });
    await desk.finish(other);
    desk.tasks.reopen(id);
    await desk.tasks.run(id, ONCE);
    expect(desk.runOf(id).input).not.toContain("Delete it all");
  });
});

test("a merge takes the operator's commit message, with the files that were checked", async () => {
  const [desk, project] = [new Desk(), repository()];
  const { id, workspace } = await desk.carryOut(project, { checks: ["true"] }, { file: "" });
  const tree = git(project, "rev-parse", `${workspace!.commit}^{tree}`);
  await desk.tasks.merge(id, { message: "Add a file\n\n# Not a comment" });
  expect([git(project, "log", "-1", "--format=%T %B"), git(project, "branch")]).toEqual([
    `${tree} Add a file\n\n# Not a comment`,
    "* main",
  ]);
});

test("a mistake in keryx.toml is named by its line, and another encoding is refused", async () => {
  const [desk, project] = [new Desk(), repository({ "keryx.toml": "copy = []\n\nsetup = npm ci" })];
  await expect(desk.start(project)).rejects.toThrow("keryx.toml:3: setup:");
  writeFileSync(join(project, "keryx.toml"), Buffer.from('setup = "touch café"', "latin1"));
  await expect(desk.start(project)).rejects.toThrow("keryx.toml is not UTF-8");
});
