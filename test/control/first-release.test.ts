import { readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/config.ts";
import { controlPaths } from "../../src/control/paths.ts";
import { approvalSchema, eventSchema, proposalSchema, runSchema } from "../../src/control/schemas.ts";
import { taskSchema } from "../../src/control/tasks/schemas.ts";
import { Links } from "../../src/hosts/hermes/board/links.ts";
import { HermesControl } from "../../src/hosts/hermes/control.ts";
import { scratchHome } from "../support/server.ts";

const [DONE, OPEN] = ["tc362d59acf", "t25a712f33b"];

test("the first release's control.db opens whole, and takes new work", () => {
  const home = scratchHome();
  const file = new DatabaseSync(controlPaths(home.root).database, { enableForeignKeyConstraints: false });
  file.exec(readFileSync(new URL("first-release.sql", import.meta.url), "utf8"));
  file.close();
  const control = new HermesControl(home, loadConfig(home.config));
  onTestFinished(() => control.close());
  const { tasks, runs, approvals, proposals, journal, database } = control;

  expect(taskSchema.array().parse(tasks.list({ dropped: false, limit: 10 }).tasks)).toMatchObject([
    { id: OPEN, title: "Tidy the README", status: "todo", card: { id: "t_d735c579" } },
    {
      ...{ id: DONE, title: "Reject empty names", status: "done", checks: ["npm test"], run: "r4d4f28d416" },
      ...{ workspace: { target: "main" }, check: { verdict: "passed", results: [{ exit_code: 0 }] } },
    },
  ]);
  expect(runSchema.array().parse(runs.list({}))).toMatchObject([
    { role: "executor", task: DONE, status: "completed", output: "It rejects them now.", tokens: 65882 },
    { role: "manager", input: "Empty names get through.", output: "One task is enough." },
  ]);
  expect(approvalSchema.parse(approvals.get("a7a65de467c"))).toMatchObject({ command: "rm -rf build", choice: "once" });
  expect(proposalSchema.parse(proposals.get("p9eabe68f58"))).toMatchObject({ status: "accepted", task_ids: [DONE] });
  const links = new Links(database, "default");
  expect([links.startedAt, links.all().size]).toEqual([1799074727, 2]);
  expect(links.all().get(DONE)).toMatchObject({ card: "t_e168a26b", base: { column: "done" } });
  expect(eventSchema.array().parse(journal.read({}, { limit: 100 }))).toHaveLength(15);

  tasks.edit(OPEN, { priority: 1 });
  expect(journal.read({ task: OPEN }, { limit: 1 })).toMatchObject([{ id: 103, data: { priority: 1 } }]);
});
