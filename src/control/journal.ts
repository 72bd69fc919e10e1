import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { type Database, type Migrations, type Row, withoutNulls } from "./database.ts";
import type { EventType } from "./event-types.ts";
import type { EventFilter, JournalEvent } from "./schemas.ts";

const MIGRATIONS: Migrations = {
  "create events": `
    CREATE TABLE events (
      id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, type TEXT NOT NULL, run TEXT, task TEXT, data TEXT NOT NULL
    );
    CREATE INDEX events_by_type ON events (type);
    CREATE INDEX events_by_run ON events (run);
    CREATE INDEX events_by_task ON events (task);`,
};

const FOLLOW_BATCH = 500;

/** What an event is about. */
export interface Subject {
  run?: string | undefined;
  task?: string | undefined;
}

export interface Page {
  /** The earliest events after this id. Without it, the latest. */
  after?: number | undefined;
  before?: number | undefined;
  limit: number;
}

/** Everything that happens in the control plane, in order. */
export class Journal {
  readonly #database: Database;
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(database: Database) {
    this.#database = database;
    database.migrate("journal", MIGRATIONS);
  }

  /** Call it in the transaction that makes the change. Followers read the table, so they see only what commits. */
  append(type: EventType, { run, task }: Subject, data: object = {}): void {
    this.#database.run(
      "INSERT INTO events (at, type, run, task, data) VALUES (?, ?, ?, ?, ?)",
      new Date().toISOString(),
      type,
      run ?? null,
      task ?? null,
      JSON.stringify(data),
    );
    this.#changes.emit("append");
  }

  get latestId(): number {
    return this.#database.get<{ id: number | null }>("SELECT max(id) AS id FROM events")?.id ?? 0;
  }

  /** A page of events, oldest first. */
  read({ run, task, types }: EventFilter, { after, before = Number.MAX_SAFE_INTEGER, limit }: Page): JournalEvent[] {
    const index = run ? "run" : task ? "task" : types && "type";
    const select = (type?: string): Row<Omit<JournalEvent, "data"> & { data: string }>[] => {
      const terms = Object.entries({ run, task, type }).filter((term): term is [string, string] => !!term[1]);
      return this.#database.all(
        `SELECT * FROM events ${index ? `INDEXED BY events_by_${index}` : ""}
         WHERE id > ? AND id < ? ${terms.map(([column]) => `AND ${column} = ?`).join(" ")}
         ORDER BY id ${after === undefined ? "DESC" : "ASC"} LIMIT ?`,
        after ?? 0,
        before,
        ...terms.map(([, value]) => value),
        limit,
      );
    };
    // Asked for several types at once, SQLite would sort every match before it gave the first.
    const rows = (types ? [...new Set(types)].flatMap(select) : select()).sort((left, right) => left.id - right.id);
    return (after === undefined ? rows.slice(-limit) : rows.slice(0, limit)).map((row) =>
      withoutNulls<JournalEvent>({ ...row, data: JSON.parse(row.data) }),
    );
  }

  /** Yields the events after an id, then each as it happens, with no gap or repeat, until `signal` aborts. */
  async *follow(filter: EventFilter, after: number, signal: AbortSignal): AsyncGenerator<JournalEvent[]> {
    for (let cursor = after; !signal.aborted; ) {
      const events = this.read(filter, { after: cursor, limit: FOLLOW_BATCH });
      const last = events.at(-1);
      if (last) {
        cursor = last.id;
        yield events;
        await setImmediate();
      } else {
        cursor = Math.max(cursor, this.latestId);
        // It rejects only when the signal aborts, which ends the loop.
        await once(this.#changes, "append", { signal }).catch(() => {});
      }
    }
  }
}
