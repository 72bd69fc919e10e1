import { randomBytes } from "node:crypto";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { KeryxError, messageOf } from "../base/errors.ts";

const OPEN_WAIT_MS = 10_000;

type Value = string | number | null;

/** An area's schema, as named steps of SQL in the order they apply. Add steps; leave released ones alone. */
export type Migrations = Record<string, string>;

/** A record as SQLite holds it, with null for what is absent. */
export type Row<T> = { [Key in keyof T]-?: undefined extends T[Key] ? NonNullable<T[Key]> | null : T[Key] };

export const withoutNulls = <T>(row: Row<T>): T =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as T;

/** An id that is short enough to type, such as `r3f9a01c2d4`. The letter tells its kind. */
export const newId = (letter: string): string => letter + randomBytes(5).toString("hex");

/** `control.db`. Every call is synchronous, and a commit survives the death of the process. */
export class Database {
  readonly #connection: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();

  constructor(readonly path: string) {
    this.#connection = new DatabaseSync(path);
    try {
      // A server that has just stopped holds the file for a moment longer, as its process exits.
      this.#connection.exec(`
      PRAGMA busy_timeout = ${OPEN_WAIT_MS};
      PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
      CREATE TABLE IF NOT EXISTS migrations (area TEXT, name TEXT, applied_at TEXT, PRIMARY KEY (area, name));
      PRAGMA busy_timeout = 0`);
    } catch (cause) {
      this.close();
      throw new KeryxError("unavailable", `${path} cannot be opened: ${messageOf(cause)}.`, { cause });
    }
  }

  /** Applies the steps that this file has not had, each whole or not at all. */
  migrate(area: string, steps: Migrations): void {
    const applied = this.all<{ name: string }>("SELECT name FROM migrations WHERE area = ?", area);
    if (applied.some(({ name }) => !(name in steps)))
      throw new KeryxError("conflict", `${this.path} was written by a newer Keryx. Upgrade this one.`);
    for (const [name, sql] of Object.entries(steps)) {
      if (applied.some((step) => step.name === name)) continue;
      this.transaction(() => {
        this.#connection.exec(sql);
        this.run("INSERT INTO migrations VALUES (?, ?, ?)", area, name, new Date().toISOString());
      });
    }
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepare(sql).get(...values);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(...values);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#prepare(sql).run(...values).changes);
  }

  /** Commits all that `work` does, or none of it. Transactions nest. `work` must not be asynchronous. */
  transaction<T>(work: () => T): T {
    this.#connection.exec("SAVEPOINT work");
    try {
      const result = work();
      this.#connection.exec("RELEASE work");
      return result;
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back by itself.
      if (this.#connection.isTransaction) this.#connection.exec("ROLLBACK TO work; RELEASE work");
      throw error;
    }
  }

  /** Until this is done, the write-ahead log holds a copy of what was deleted. */
  emptyLog(): void {
    this.#connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    this.#connection.close();
  }

  #prepare(sql: string): StatementSyncInstance {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
