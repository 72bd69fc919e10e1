import pg from "pg";
import { KeryxError } from "../../base/errors.ts";
import type { Query } from "./database.ts";

/**
 * Applied in order, each in a transaction. Add steps; leave shipped ones alone.
 * Names, ids and bodies are JSON in `text` columns: PostgreSQL's own types hold neither NUL nor half a surrogate pair.
 */
const MIGRATIONS: { name: string; sql: string }[] = [
  {
    name: "memory",
    sql: `
      CREATE TABLE owners (
        owner uuid PRIMARY KEY,
        name text NOT NULL,
        version integer NOT NULL, -- raised by every write
        erased integer NOT NULL, -- the last version that removed a record or left a mark
        profile text
      ) WITH (fillfactor = 80);
      CREATE TABLE records (
        owner uuid,
        id text COLLATE "C",
        position bigint GENERATED ALWAYS AS IDENTITY,
        version integer NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (owner, id)
      );
      CREATE INDEX ON records (owner, version);
      CREATE TABLE marks (
        owner uuid,
        version integer,
        position bigint,
        body text NOT NULL,
        PRIMARY KEY (owner, version, position)
      );
      CREATE TABLE vectors (
        owner uuid,
        id text COLLATE "C",
        model text NOT NULL,
        fingerprint text NOT NULL,
        bytes bytea NOT NULL,
        PRIMARY KEY (owner, id),
        FOREIGN KEY (owner, id) REFERENCES records ON DELETE CASCADE
      );
      CREATE TABLE state (name text PRIMARY KEY, version integer NOT NULL, body text NOT NULL);
      -- Unlogged, so that a recall waits for no disk. A crash empties it, and then something is sent twice.
      CREATE UNLOGGED TABLE windows (name text COLLATE "C" PRIMARY KEY, used date NOT NULL, events text[] NOT NULL);
      -- Statistics would keep samples of texts that have since been forgotten.
      ALTER TABLE records ALTER body SET STATISTICS 0;
      ALTER TABLE owners ALTER profile SET STATISTICS 0;
      ALTER TABLE vectors ALTER bytes SET STATISTICS 0;`,
  },
];

/** Brings the schema up to date. The caller holds a lock, so that of servers that start together, one does it. */
export async function migrate(query: Query, schema: string): Promise<void> {
  const [found] = await query<{ encoding: string; schema: string | null }>(
    "SELECT current_setting('server_encoding') AS encoding, current_schema() AS schema",
  );
  if (found?.encoding !== "UTF8")
    throw new KeryxError("invalid_config", `The database's encoding is ${found?.encoding}. Keryx needs UTF8.`);
  // A role that may not create schemas can be given one.
  if (!found.schema) await query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await query("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied timestamptz DEFAULT now())");
  const applied = new Set((await query<{ name: string }>("SELECT name FROM migrations")).map(({ name }) => name));
  if (applied.size > MIGRATIONS.length)
    throw new KeryxError("conflict", "A newer Keryx has changed this database. Upgrade Keryx.");
  for (const { name, sql } of MIGRATIONS) {
    if (!applied.has(name)) await query(`${sql}; INSERT INTO migrations VALUES (${pg.escapeLiteral(name)})`);
  }
}
