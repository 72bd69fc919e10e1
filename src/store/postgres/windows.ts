import type { SharedJournal } from "../store.ts";
import type { Query } from "./database.ts";

const KEPT_DAYS = 30;

/** What each conversation has been sent, as one row of events. */
export class PostgresWindows implements SharedJournal {
  constructor(private readonly query: Query) {}

  async read(name: string): Promise<unknown[]> {
    const [row] = await this.query<{ events: string[] }>("SELECT events FROM windows WHERE name = $1", [name]);
    return row?.events.map((event) => JSON.parse(event)) ?? [];
  }

  async append(name: string, events: unknown[]): Promise<void> {
    await this.query(
      `INSERT INTO windows VALUES ($1, current_date, $2)
       ON CONFLICT (name) DO UPDATE SET used = current_date, events = windows.events || excluded.events`,
      [name, events.map((event) => JSON.stringify(event))],
    );
  }

  async expire(): Promise<void> {
    await this.query("DELETE FROM windows WHERE used < current_date - $1::integer", [KEPT_DAYS]);
  }
}
