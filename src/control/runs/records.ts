import { KeryxError } from "../../base/errors.ts";
import { type Database, type Migrations, type Row, withoutNulls } from "../database.ts";
import type { Run } from "../schemas.ts";
import type { Ending } from "./driver.ts";

const MIGRATIONS: Migrations = {
  "create runs": `
    CREATE TABLE runs (
      id TEXT PRIMARY KEY, conversation TEXT NOT NULL, role TEXT NOT NULL, task TEXT, folder TEXT NOT NULL, tools TEXT,
      input TEXT NOT NULL, status TEXT NOT NULL, reason TEXT, output TEXT, tokens INTEGER NOT NULL,
      token_budget INTEGER NOT NULL, started_at TEXT NOT NULL, ended_at TEXT,
      instructions TEXT, progress TEXT NOT NULL, is_handled INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX runs_by_conversation ON runs (conversation);
    CREATE INDEX runs_by_task ON runs (task);
    CREATE INDEX runs_unhandled ON runs (status) WHERE NOT is_handled;`,
};

const COLUMNS =
  "id, conversation, role, task, folder, tools, input, status, reason, output, tokens, token_budget, started_at, ended_at";

export interface RunFilter {
  task?: string | undefined;
  conversation?: string | undefined;
  role?: Run["role"] | undefined;
  folder?: string | undefined;
  status?: Run["status"] | undefined;
  /** Only runs that started before this one. */
  before?: string | undefined;
  limit?: number | undefined;
}

type RunRow = Row<Omit<Run, "tools"> & { tools?: string }>;

const fromRow = (row: RunRow): Run => withoutNulls<Run>({ ...row, tools: row.tools ? JSON.parse(row.tools) : null });

/** The table of runs. */
export class RunRecords {
  constructor(private readonly database: Database) {
    database.migrate("runs", MIGRATIONS);
  }

  insert(run: Run, instructions: string | undefined, progress: object): void {
    this.database.run(
      `INSERT INTO runs (${COLUMNS}, instructions, progress) VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, 0, ?, ?, NULL, ?, ?)`,
      run.id,
      run.conversation,
      run.role,
      run.task ?? null,
      run.folder,
      run.tools ? JSON.stringify(run.tools) : null,
      run.input,
      run.status,
      run.token_budget,
      run.started_at,
      instructions ?? null,
      JSON.stringify(progress),
    );
  }

  get(id: string): Run {
    const row = this.database.get<RunRow>(`SELECT ${COLUMNS} FROM runs WHERE id = ?`, id);
    if (!row) throw new KeryxError("not_found", `There is no run "${id}".`);
    return fromRow(row);
  }

  /** Newest first. */
  list({ before, limit = -1, ...equal }: RunFilter): Run[] {
    const terms = (["task", "conversation", "role", "folder", "status"] as const).filter((column) => equal[column]);
    const conditions = terms.map((column) => `${column} = ?`);
    if (before) conditions.push("rowid < (SELECT rowid FROM runs WHERE id = ?)");
    const sql = `SELECT ${COLUMNS} FROM runs WHERE ${conditions.join(" AND ") || "true"} ORDER BY rowid DESC LIMIT ?`;
    const values = [...terms.map((column) => equal[column] ?? null), ...(before ? [before] : [])];
    return this.database.all<RunRow>(sql, ...values, limit).map(fromRow);
  }

  /** Those that are running, or whose end has not been dealt with. */
  unhandled(): Run[] {
    return this.database.all<RunRow>(`SELECT ${COLUMNS} FROM runs WHERE NOT is_handled`).map(fromRow);
  }

  instructionsOf(id: string): string | undefined {
    const sql = "SELECT instructions FROM runs WHERE id = ?";
    return this.database.get<{ instructions: string | null }>(sql, id)?.instructions ?? undefined;
  }

  progressOf(id: string): unknown {
    return JSON.parse(
      this.database.get<{ progress: string }>("SELECT progress FROM runs WHERE id = ?", id)?.progress ?? "",
    );
  }

  saveProgress(id: string, progress: object): void {
    this.database.run("UPDATE runs SET progress = ? WHERE id = ?", JSON.stringify(progress), id);
  }

  addTokens(id: string, tokens: number): void {
    this.database.run("UPDATE runs SET tokens = tokens + ? WHERE id = ?", tokens, id);
  }

  end(id: string, { status, reason, output }: Ending): void {
    const sql = "UPDATE runs SET status = ?, reason = ?, output = ?, ended_at = ? WHERE id = ?";
    this.database.run(sql, status, reason ?? null, output ?? null, new Date().toISOString(), id);
  }

  markHandled(id: string): void {
    this.database.run("UPDATE runs SET is_handled = 1 WHERE id = ?", id);
  }
}
