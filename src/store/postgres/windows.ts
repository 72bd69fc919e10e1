import type { SharedJournal } from "../store.ts";
import type { Query } from "./database.ts";
import { inRounds } from "./rounds.ts";

const KEPT_DAYS = 30;

/** In order of name, so that two servers never wait for each other's rows. */
const APPEND = `
  INSERT INTO windows
  SELECT name, current_date, array_agg(event ORDER BY place)
  FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS given (name, event, place) GROUP BY name ORDER BY name
  ON CONFLICT (name) DO UPDATE SET used = current_date, events = windows.events || excluded.events`;

/** What each conversation has been sent, as one row of events. */
export class PostgresWindows implements SharedJournal {
  readonly #append = inRounds((lists: { name: string; event: string }[][]) => {
    const added = lists.flat();
    return this.query(APPEND, [added.map(({ name }) => name), added.map(({ event }) => event)]);
  });

  constructor(
    private readonly query: Query,
    /** Reads a row's events along with whatever else the request needs. */
    private readonly eventsOf: (name: string) => Promise<string[]>,
  ) {}

  async read(name: string): Promise<unknown[]> {
    return (await this.eventsOf(name)).map((event) => JSON.parse(event));
  }

  async append(name: string, events: unknown[]): Promise<void> {
    await this.#append(events.map((event) => ({ name, event: JSON.stringify(event) })));
  }

  async expire(): Promise<void> {
    await this.query("DELETE FROM windows WHERE used < current_date - $1::integer", [KEPT_DAYS]);
  }
}
