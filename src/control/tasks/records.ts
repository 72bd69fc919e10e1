import { isDeepStrictEqual } from "node:util";
import { KeryxError } from "../../base/errors.ts";
import type { Database, Migrations } from "../database.ts";
import type { Journal } from "../journal.ts";
import { type Status, statusSchema, type TaskFilter, type TaskRecord } from "./schemas.ts";

const MIGRATIONS: Migrations = {
  "create tasks": `
    CREATE TABLE tasks (
      position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
      status TEXT NOT NULL, step TEXT, folder TEXT, dropped INTEGER NOT NULL, data TEXT NOT NULL
    );
    CREATE INDEX tasks_by_dropped ON tasks (dropped);
    CREATE INDEX tasks_by_status ON tasks (dropped, status);
    CREATE INDEX tasks_under_way ON tasks (step) WHERE step IS NOT NULL;`,
  "keep plans": "CREATE TABLE task_plans (task TEXT PRIMARY KEY REFERENCES tasks (id), graph TEXT NOT NULL)",
};

type Columns = [status: string, step: string | null, folder: string | null, dropped: number, data: string, id: string];

const columnsOf = (task: TaskRecord): Columns => [
  task.status,
  task.step ?? null,
  task.folder ?? null,
  task.dropped_at ? 1 : 0,
  JSON.stringify(task),
  task.id,
];

/** The table of tasks. Each write is also an event of the journal, in the same transaction. */
export class TaskRecords {
  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
  ) {
    database.migrate("tasks", MIGRATIONS);
  }

  get(id: string): TaskRecord {
    const [task] = this.#select("WHERE id = ?", id);
    if (!task) throw new KeryxError("not_found", `There is no task "${id}". \`keryx task list\` shows them.`);
    return task;
  }

  /** Oldest first. */
  all(): TaskRecord[] {
    return this.#select("ORDER BY position");
  }

  /** Those that have a step, oldest first. */
  underWay(): TaskRecord[] {
    return this.#select("INDEXED BY tasks_under_way WHERE step IS NOT NULL ORDER BY position");
  }

  /** Those that are open and have an open pull request. */
  published(): TaskRecord[] {
    return this.#select("WHERE dropped = 0 AND status != 'done' AND data ->> '$.pull_request.state' = 'open'");
  }

  /** Newest first. */
  page({ status, folder, dropped, before, limit }: TaskFilter): TaskRecord[] {
    const terms = Object.entries({
      "dropped = ?": Number(dropped),
      "status = ?": status,
      "folder = ?": folder,
      "position < (SELECT position FROM tasks WHERE id = ?)": before && this.get(before).id,
    }).filter((term): term is [string, string | number] => term[1] !== undefined);
    const where = terms.map(([sql]) => sql).join(" AND ");
    return this.#select(`WHERE ${where} ORDER BY position DESC LIMIT ?`, ...terms.map(([, value]) => value), limit);
  }

  counts(): Record<Status, number> {
    const sql = "SELECT count(*) AS count FROM tasks WHERE dropped = 0 AND status = ?";
    const countOf = (status: Status): number => this.database.get<{ count: number }>(sql, status)?.count ?? 0;
    return Object.fromEntries(statusSchema.options.map((each) => [each, countOf(each)])) as Record<Status, number>;
  }

  insert(task: TaskRecord): void {
    this.database.transaction(() => {
      const sql = "INSERT INTO tasks (status, step, folder, dropped, data, id) VALUES (?, ?, ?, ?, ?, ?)";
      this.database.run(sql, ...columnsOf(task));
      this.journal.append("task.added", { task: task.id }, task);
    });
  }

  /** A field given as undefined is cleared, which the event shows as null. */
  update(id: string, changes: Partial<TaskRecord>): TaskRecord {
    const old = this.get(id);
    const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
    const changed = Object.entries(changes)
      .map(([field, value]) => [field, plain(value)] as const)
      .filter(([field, value]) => !isDeepStrictEqual(value, old[field as keyof TaskRecord] ?? null));
    if (changed.length === 0) return old;
    const task = { ...old, ...changes, updated_at: new Date().toISOString() };
    this.database.transaction(() => {
      const sql = "UPDATE tasks SET status = ?, step = ?, folder = ?, dropped = ?, data = ? WHERE id = ?";
      this.database.run(sql, ...columnsOf(task));
      this.journal.append("task.changed", { task: id }, Object.fromEntries(changed));
    });
    return task;
  }

  /** Erases the request for changes that a run took up, from the task and from the events that repeat it. */
  eraseReview(id: string, run: string): void {
    const { reviews = [] } = this.get(id);
    const review = reviews.find((each) => each.run === run);
    if (!review) return;
    const erase = (field: string): string =>
      `UPDATE events SET data = json_remove(data, '$.${field}') WHERE task = ? AND type = 'task.changed'`;
    this.database.run(`${erase("request")} AND data ->> '$.request' = ?`, id, review.text);
    this.database.run(erase("reviews"), id);
    this.update(id, { reviews: reviews.filter((each) => each !== review) });
  }

  /** Keeps a copy of the file that holds a task's plan, to outlast its worktree. */
  keepPlan(id: string, graph: string): void {
    this.database.run("INSERT OR REPLACE INTO task_plans VALUES (?, ?)", id, graph);
  }

  keptPlan(id: string): string | undefined {
    return this.database.get<{ graph: string }>("SELECT graph FROM task_plans WHERE task = ?", id)?.graph;
  }

  #select(clauses: string, ...values: (string | number)[]): TaskRecord[] {
    const rows = this.database.all<{ data: string }>(`SELECT data FROM tasks ${clauses}`, ...values);
    return rows.map(({ data }) => JSON.parse(data));
  }
}
