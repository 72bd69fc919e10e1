import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/config.ts";
import { RunRecords } from "../../src/control/runs/records.ts";
import { HermesControl } from "../../src/hosts/hermes/control.ts";
import { filesUnder } from "../support/scratch.ts";
import { scratchHome } from "../support/server.ts";

const daysAgo = (days: number) => Date.now() - days * 86_400_000;

function past() {
  const home = scratchHome();
  const control = new HermesControl(home, loadConfig(home.config));
  onTestFinished(() => control.close());
  const records = new RunRecords(control.database);
  function ran(id: string, days: number, { task = undefined as string | undefined, conversation = id } = {}) {
    const [at, input] = [new Date(daysAgo(days)).toISOString(), `said in ${id}`];
    const run = { id, conversation, task, input, folder: "/", tokens: 0, token_budget: 1, started_at: at };
    const progress = { canResume: false, offset: 0, isConfirmed: true, prompts: [] };
    records.insert({ ...run, role: "manager", status: "running" }, undefined, progress);
    control.journal.append("run.text", { run: id, task }, { text: input });
    control.proposals.add(records.get(id), [{ title: input, body: "", criteria: [], checks: [], after: [] }]);
    control.approvals.raise({ command: input, reason: "", run: id }, Date.now() + 3_600_000, { deliver() {} });
    control.approvals.withdrawAllOf(id);
    control.database.run("UPDATE runs SET status = 'completed', ended_at = ?, is_handled = 1 WHERE id = ?", at, id);
    if (task) control.tasks.records.update(task, { run: id });
  }
  const onDisk = () => {
    const bytes = filesUnder(home.root).map((path) => readFileSync(path, "latin1"));
    return [...new Set(bytes.join().match(/(?<=said in )r\d/g))].sort();
  };
  return { ...control, ran, onDisk };
}

test("forgetting erases the runs of a conversation or of some dates from the disk", async () => {
  const { history, tasks, ran, onDisk } = past();
  const { id: task } = tasks.add({ title: "Open" });
  ran("r1", 9);
  ran("r2", 1, { conversation: "r1" });
  ran("r3", 7, { task });
  ran("r4", 5, { task });
  ran("r5", 3);

  expect(await history.forget({ dry_run: true })).toBe(5);
  expect(await history.forget({ conversation: "r1" })).toBe(2);
  expect(await history.forget({ from: daysAgo(6), to: daysAgo(4) })).toBe(1);

  expect([onDisk(), tasks.get(task).run]).toEqual([["r3", "r5"], "r3"]);
  tasks.records.update(task, { step: "queued" });
  expect([await history.forget({}), onDisk()]).toEqual([1, ["r3"]]);
});

test("old runs expire, except those of a task that is open", async () => {
  const { history, tasks, ran, onDisk } = past();
  const [open, done] = [tasks.add({ title: "Open" }).id, tasks.add({ title: "Done" }).id];
  ran("r1", 91);
  ran("r2", 89);
  ran("r3", 91, { task: open });
  ran("r4", 91, { task: done });
  tasks.records.update(done, { status: "done" });

  await history.expire(90);

  expect(onDisk()).toEqual(["r2", "r3"]);
  expect(tasks.get(done).run).toBeUndefined();
});
