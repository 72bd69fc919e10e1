import { KeryxError, messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { briefly } from "../../base/pace.ts";
import type { OpenVectorCache } from "../../models/vector-cache.ts";
import { DEFAULT_OWNER } from "../records.ts";
import type { LogListener, OwnerLog, Sharing, Store } from "../store.ts";
import { Database, isOutage, type Query } from "./database.ts";
import { ownerKey, PostgresLog } from "./log.ts";
import { migrate } from "./migrations.ts";
import { inRounds } from "./rounds.ts";
import { PostgresVectors } from "./vector-cache.ts";
import { PostgresWindows } from "./windows.ts";

/** How long text that another server erased may stay in this one's memory, where no request can see it. */
const ERASURE_POLL_MS = 2000;
const EXPIRY_POLL_MS = 3_600_000;
/** How long a start waits to hear whether the database is fit for use. */
const START_WAIT_MS = 5000;

/** All that a request reads before it is answered from memory, in one round trip. */
const NEWS = `
  SELECT replace(owner::text, '-', '') AS name, version, NULL::text[] AS events FROM owners WHERE owner = ANY($1::uuid[])
  UNION ALL SELECT name, version, NULL FROM state
  UNION ALL SELECT 'window ' || name, 0, events FROM windows WHERE name = ANY($2::text[])`;
const ERASED = `
  SELECT place::integer FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY AS held (owner, seen, place)
  JOIN owners USING (owner) WHERE erased > seen`;

interface Asked {
  keys?: string[];
  window?: string;
}

interface News {
  name: string;
  version: number;
  events: string[] | null;
}

/** Memory in a database that any number of servers share. Whoever writes an owner's rows holds that owner's lock. */
export class PostgresStore implements Store, Sharing {
  readonly sharing: Sharing = this;
  readonly windows: PostgresWindows;
  readonly #logs = new Map<string, PostgresLog>();
  /** By owner, the session that holds its lock. */
  readonly #sessions = new Map<string, Query>();
  readonly #watchers: { name: string; version?: number; changed(): Promise<void> }[] = [];
  readonly #news = inRounds((asked: Asked[]) => this.#readNews(asked));
  readonly #timers: NodeJS.Timeout[];
  #model: string | undefined;

  private constructor(private readonly database: Database) {
    this.windows = new PostgresWindows(
      database.query,
      async (window) => (await this.#news({ window })).get(`window ${window}`)?.events ?? [],
    );
    // A round that fails is made up for by the next.
    const repeat = (work: () => Promise<void>, everyMs: number): NodeJS.Timeout => {
      const timer = setTimeout(() => work().then(again, again), everyMs).unref();
      const again = (): void => void timer.refresh();
      return timer;
    };
    this.#timers = [repeat(() => this.#poll(), ERASURE_POLL_MS), repeat(() => this.windows.expire(), EXPIRY_POLL_MS)];
  }

  /** Opens even while the database is down. Each call then fails as `unavailable`, until it is back. */
  static async open(url: string, schema: string): Promise<PostgresStore> {
    if (!/^postgres(ql)?:\/\//.test(url))
      throw new KeryxError("invalid_config", "The database's URL must start with postgres:// or postgresql://.");
    const database = new Database(url, schema, migrate);
    try {
      await briefly(database.ready(), START_WAIT_MS);
    } catch (error) {
      if (!isOutage(error)) {
        await database.close();
        throw error;
      }
      log("warn", "database_unavailable", { reason: messageOf(error) });
    }
    return new PostgresStore(database);
  }

  /** Call it before any owner is opened. */
  readonly openVectorCache: OpenVectorCache = (model) => {
    this.#model = model;
    return new PostgresVectors(this.database.query, model, (owner) => this.#logs.get(owner)?.vectors ?? new Map());
  };

  async owners(): Promise<string[]> {
    const rows = await this.database.query<{ name: string }>("SELECT name FROM owners");
    return [...new Set([DEFAULT_OWNER, ...rows.map(({ name }): string => JSON.parse(name))])].sort();
  }

  async open(owner: string, listener: LogListener): Promise<OwnerLog> {
    const locked = (work: (query: Query) => Promise<void>): Promise<void> => {
      const query = this.#sessions.get(owner);
      return query ? work(query) : this.exclusively([owner], () => locked(work));
    };
    const opened = new PostgresLog({
      owner,
      listener,
      model: this.#model,
      locked,
      onClose: () => this.#logs.delete(owner),
    });
    await opened.catchUp();
    this.#logs.set(owner, opened);
    return opened;
  }

  readState(name: string): Promise<unknown> {
    return readState(this.database.promptly, name);
  }

  updateState<T>(name: string, edit: (value: unknown) => T): Promise<T> {
    return this.database.locked([`state ${name}`], async (query) => {
      const value = edit(await readState(query, name));
      await query(
        "INSERT INTO state VALUES ($1, 1, $2) ON CONFLICT (name) DO UPDATE SET version = state.version + 1, body = $2",
        [name, JSON.stringify(value)],
      );
      return value;
    });
  }

  async look(owners: string[] = []): Promise<number> {
    const keys = owners.map(ownerKey);
    const news = await this.#news({ keys });
    return keys.reduce((sum, key) => sum + (news.get(key)?.version ?? 0), 0);
  }

  versionHeld(owners: string[]): number {
    return owners.reduce((sum, owner) => sum + (this.#logs.get(owner)?.version ?? 0), 0);
  }

  watch(name: string, changed: () => Promise<void>): void {
    this.#watchers.push({ name, changed });
  }

  exclusively<T>(owners: string[], work: () => Promise<T>): Promise<T> {
    const names = owners.map((owner) => `owner ${owner}`);
    return this.database.locked(names, async (query) => {
      for (const owner of owners) this.#sessions.set(owner, query);
      try {
        for (const owner of owners) await this.#logs.get(owner)?.catchUp();
        return await work();
      } finally {
        for (const owner of owners) this.#sessions.delete(owner);
      }
    });
  }

  ifFree(job: string, work: () => Promise<void>): Promise<boolean> {
    return this.database.ifFree(`job ${job}`, work);
  }

  close(): Promise<void> {
    for (const timer of this.#timers) clearTimeout(timer);
    return this.database.close();
  }

  async #readNews(asked: Asked[]): Promise<Map<string, News>> {
    const wanted = [asked.flatMap(({ keys }) => keys ?? []), asked.flatMap(({ window }) => window ?? [])];
    const news = new Map((await this.database.promptly<News>(NEWS, wanted)).map((row) => [row.name, row]));
    for (const watcher of this.#watchers) {
      const version = news.get(watcher.name)?.version ?? 0;
      if (version === watcher.version) continue;
      await watcher.changed();
      watcher.version = version;
    }
    return news;
  }

  /** Keeps up without being asked: with the watched states, and with what has been erased. */
  async #poll(): Promise<void> {
    await this.look();
    const logs = [...this.#logs.values()];
    const held = [logs.map(({ key }) => key), logs.map(({ version }) => version)];
    for (const { place } of await this.database.query<{ place: number }>(ERASED, held))
      logs[place - 1]?.options.listener.stale();
  }
}

async function readState(query: Query, name: string): Promise<unknown> {
  const [row] = await query<{ body: string }>("SELECT body FROM state WHERE name = $1", [name]);
  return row && JSON.parse(row.body);
}
