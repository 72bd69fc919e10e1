// Tasks in a backup. Past runs stay out of it, so that a restore cannot bring back one that was forgotten.
import { existsSync } from "node:fs";
import { Database } from "../database.ts";
import { Journal } from "../journal.ts";
import { TaskRecords } from "./records.ts";
import type { TaskRecord } from "./schemas.ts";

/** The tasks in a `control.db`, as of one moment, whether or not a server is using it. */
export function readTasks(path: string): TaskRecord[] {
  if (!existsSync(path)) return [];
  const database = new Database(path);
  try {
    if (!database.get("SELECT 1 FROM sqlite_schema WHERE name = 'tasks'")) return [];
    return database
      .all<{ data: string }>("SELECT data FROM tasks ORDER BY position")
      .map(({ data }) => JSON.parse(data));
  } finally {
    database.close();
  }
}

/** A restored task has no run, and is not started until the operator says so. */
function atRest({ step: _, run: __, ...task }: TaskRecord): TaskRecord {
  const { status, workspace } = task;
  if (status !== "done" && workspace && !existsSync(workspace.path)) {
    const reason = `Restored from a backup, without its worktree. Earlier work may be on the branch ${workspace.branch}.`;
    return { ...task, status: "todo", workspace: undefined, check: undefined, reason };
  }
  return status === "running"
    ? { ...task, status: "blocked", reason: "Restored from a backup made while it ran." }
    : task;
}

/** Adds tasks to a `control.db` that no server is using. */
export function addTasks(path: string, tasks: TaskRecord[]): void {
  const database = new Database(path);
  try {
    const records = new TaskRecords(database, new Journal(database));
    database.transaction(() => {
      for (const task of tasks) records.insert(atRest(task));
    });
  } finally {
    database.close();
  }
}
