import { Socket } from "node:net";
import pg from "pg";
import { errnoOf, KeryxError, messageOf } from "../../base/errors.ts";
import { digest } from "../../base/hash.ts";
import { briefly } from "../../base/pace.ts";

export type Query = <Row extends object>(sql: string, values?: unknown[]) => Promise<Row[]>;

/** Of each of the two pools. */
const CONNECTIONS = 8;
const WAIT_MS = 20_000;
/** A database that takes this long to connect, or to answer a statement that waits for no lock, counts as away. */
const PROMPT_MS = 5000;
const CLOSING_MS = 1000;
/** The database ends a session that is silent for this long, which frees the locks of a frozen or cut-off server. */
const SILENCE_MS = 30_000;

/** The classes of SQLSTATE that say "not now": connection, read-only standby, rollback, resources, locks, shutdown. */
const PASSING = /^(08|25|40|53|55|57|58)/;

function explain(cause: unknown): KeryxError {
  const isPassing =
    !(cause instanceof pg.DatabaseError) || cause.severity === "FATAL" || PASSING.test(cause.code ?? "");
  const reason = messageOf(cause) || errnoOf(cause);
  return isPassing
    ? new KeryxError("unavailable", `The database is not available: ${reason}.`, { cause })
    : new KeryxError("internal", `The database refused: ${reason}.`, { cause });
}

/** Whether waiting may mend a failure. It will not if the database has turned down the role, its password or the name. */
export const isOutage = (error: unknown): boolean =>
  error instanceof KeryxError && error.code === "unavailable" && !/^(28|3D)/.test(errnoOf(error.cause) ?? "");

const backendOf = async (client: pg.Client): Promise<number> =>
  (await client.query("SELECT pg_backend_pid() AS pid")).rows[0].pid;

/**
 * Rejects if the connections pass through a pooler that hands each transaction to any session. A lock or a setting
 * would then stay behind for some other program, so this takes and sets none. The caller closes what `connect` opens.
 */
async function refuseTransactionPooling(connect: () => Promise<pg.Client>): Promise<void> {
  const first = await connect();
  // A pooler gives its clients ids of its own making.
  if ((await backendOf(first)) === Reflect.get(first, "processID")) return;
  const second = await connect();
  // Whether it hands out the latest session or each in turn, in this order a client gets two, or the two share one.
  const seen: number[] = [];
  for (const client of [first, second, second, first, first]) seen.push(await backendOf(client));
  const [one, other] = seen;
  if (one !== other && seen.join() === [one, other, other, one, one].join()) return;
  throw new KeryxError(
    "invalid_config",
    "The database's URL leads to a pooler in transaction mode, such as PgBouncer, and Keryx needs whole sessions. " +
      "Set its pool_mode to session, or connect to PostgreSQL directly.",
  );
}

const statementNames = new Map<string, string>();

/** A statement with values is prepared once for each connection. */
function statement(text: string, values?: unknown[]): pg.QueryConfig {
  if (!values) return { text };
  const name = statementNames.get(text) ?? digest(text);
  statementNames.set(text, name);
  return { name, text, values };
}

/** Connections to one schema of one database. Every failure is a `KeryxError`, and the next call connects afresh. */
export class Database {
  readonly #brief: pg.Pool;
  /** Apart from the others, so that neither waits for the other's connections. */
  readonly #locking: pg.Pool;
  readonly #sockets = new Set<Socket>();
  #prepared: Promise<void> | undefined;

  /** `prepare` has to succeed once, under a lock, before anything else runs. */
  constructor(
    private readonly url: string,
    private readonly schema: string,
    private readonly prepare: (query: Query, schema: string) => Promise<void>,
  ) {
    const settings = `SET search_path = ${pg.escapeIdentifier(schema)}; SET lock_timeout = ${WAIT_MS}; SET idle_session_timeout = ${SILENCE_MS}`;
    const openPool = (connectionTimeoutMillis: number): pg.Pool =>
      new pg.Pool({
        connectionString: url,
        application_name: "keryx",
        stream: () => this.#newSocket(),
        max: CONNECTIONS,
        idleTimeoutMillis: SILENCE_MS / 2,
        connectionTimeoutMillis,
        query_timeout: 3 * WAIT_MS,
        onConnect: async (client) => void (await client.on("error", () => {}).query(settings)),
        // A connection that breaks is dropped, and whoever was using it gets the error from their query.
      }).on("error", () => {});
    this.#brief = openPool(PROMPT_MS);
    this.#locking = openPool(WAIT_MS);
  }

  ready(): Promise<void> {
    this.#prepared ??= this.#refusePooling()
      .then(() => this.#locked(["migrations"], (query) => this.prepare(query, this.schema)))
      .catch((error) => {
        this.#prepared = undefined;
        throw error;
      });
    return this.#prepared;
  }

  readonly query: Query = (sql, values) => this.#send(statement(sql, values));

  /** As `query`, for a short read. It fails soon when the database is frozen or cut off. */
  readonly promptly: Query = (sql, values) => this.#send({ ...statement(sql, values), query_timeout: PROMPT_MS });

  /** Runs `work` while no other session holds any of these locks. Its queries fail once the locks may have been lost. */
  async locked<T>(names: string[], work: (query: Query) => Promise<T>): Promise<T> {
    await this.ready();
    return this.#locked(names, work);
  }

  /** Runs `work` unless another session holds the lock. Resolves to whether it did. */
  async ifFree(name: string, work: () => Promise<void>): Promise<boolean> {
    await this.ready();
    return this.#session(async (query) => {
      const [row] = await query<{ won: boolean }>("SELECT pg_try_advisory_lock($1) AS won", [this.#lockKey(name)]);
      if (row?.won) await work();
      return row?.won === true;
    });
  }

  async close(): Promise<void> {
    await briefly(Promise.all([this.#brief.end(), this.#locking.end()]), CLOSING_MS);
    // A database that is frozen or cut off never hangs up, which would keep the process alive.
    for (const socket of this.#sockets) socket.destroy();
  }

  async #refusePooling(): Promise<void> {
    const clients: pg.Client[] = [];
    const connect = async (): Promise<pg.Client> => {
      const limits = { connectionTimeoutMillis: WAIT_MS, query_timeout: WAIT_MS };
      const client = new pg.Client({ connectionString: this.url, stream: () => this.#newSocket(), ...limits });
      clients.push(client.on("error", () => {}));
      await client.connect();
      return client;
    };
    try {
      await refuseTransactionPooling(connect);
    } catch (cause) {
      throw cause instanceof KeryxError ? cause : explain(cause);
    } finally {
      for (const client of clients) client.end().catch(() => {});
    }
  }

  #newSocket(): Socket {
    const socket: Socket = new Socket().once("close", () => this.#sockets.delete(socket));
    this.#sockets.add(socket);
    return socket;
  }

  async #send<Row extends object>(config: pg.QueryConfig & { query_timeout?: number }): Promise<Row[]> {
    await this.ready();
    return (await this.#brief.query(config).catch((cause) => Promise.reject(explain(cause)))).rows;
  }

  #locked<T>(names: string[], work: (query: Query) => Promise<T>): Promise<T> {
    return this.#session(async (query) => {
      const keys = names.map((name) => this.#lockKey(name)).sort();
      await query("SELECT pg_advisory_lock(key) FROM unnest($1::bigint[]) AS key", [keys]);
      return work(query);
    });
  }

  #lockKey(name: string): string {
    return BigInt(`0x${digest(JSON.stringify([this.schema, name]), 15)}`).toString();
  }

  async #session<T>(work: (query: Query) => Promise<T>): Promise<T> {
    const client = await this.#locking.connect().catch((cause) => Promise.reject(explain(cause)));
    let fault: KeryxError | undefined;
    let latest: Promise<unknown> = Promise.resolve();
    const query: Query = (sql, values) => {
      const result = latest.then(async () => {
        // A statement that failed may yet have been committed, so nothing may build on it.
        if (fault) throw fault;
        try {
          return (await client.query(statement(sql, values))).rows;
        } catch (cause) {
          fault = explain(cause);
          throw fault;
        }
      });
      latest = result.catch(() => {});
      return result;
    };
    const heartbeat = setInterval(() => query("SELECT").catch(() => {}), SILENCE_MS / 6);
    try {
      return await work(query);
    } finally {
      clearInterval(heartbeat);
      // Closing the connection frees its locks as well.
      query("SELECT pg_advisory_unlock_all()").then(
        () => client.release(),
        () => client.release(true),
      );
    }
  }
}
