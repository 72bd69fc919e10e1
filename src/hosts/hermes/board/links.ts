import type { Database, Migrations } from "../../../control/database.ts";
import type { Base } from "./reconcile.ts";

const MIGRATIONS: Migrations = {
  "create links": `
    CREATE TABLE board_links (
      board TEXT NOT NULL, task TEXT NOT NULL REFERENCES tasks (id), card TEXT NOT NULL, base TEXT NOT NULL,
      PRIMARY KEY (board, task), UNIQUE (board, card)
    );`,
  "note the start": "CREATE TABLE board_start AS SELECT unixepoch() AS at",
};

export interface Link {
  task: string;
  card: string;
  base: Base;
}

/** Which card is which task's. A push that is owed is a difference from the base, so it outlives the server. */
export class Links {
  constructor(
    private readonly database: Database,
    private readonly board: string,
  ) {
    database.migrate("board", MIGRATIONS);
  }

  /** When Keryx began to supervise, in Hermes's unit: seconds since 1970. */
  get startedAt(): number {
    return this.database.get<{ at: number }>("SELECT at FROM board_start")?.at ?? 0;
  }

  /** By task. */
  all(): Map<string, Link> {
    const sql = "SELECT task, card, base FROM board_links WHERE board = ?";
    const rows = this.database.all<Record<keyof Link, string>>(sql, this.board);
    return new Map(rows.map((row) => [row.task, { ...row, base: JSON.parse(row.base) }]));
  }

  save({ task, card, base }: Link): void {
    const sql = "INSERT OR REPLACE INTO board_links VALUES (?, ?, ?, ?)";
    this.database.run(sql, this.board, task, card, JSON.stringify(base));
  }
}
