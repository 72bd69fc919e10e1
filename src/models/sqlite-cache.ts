import { closeSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { CachedVectors, RecordKey, VectorCache } from "./vector-cache.ts";

/** Writes wait this long to share a transaction. A crash costs only the time to embed them again. */
const WRITE_DELAY_MS = 200;
const PAGE_ROWS = 1000;

const SCHEMA = `
  PRAGMA page_size = 16384;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA wal_autocheckpoint = 250;
  CREATE TABLE IF NOT EXISTS model (identity TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS vectors (
    owner TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL, bytes BLOB NOT NULL, UNIQUE (owner, id)
  );
  CREATE INDEX IF NOT EXISTS vectors_by_owner ON vectors (owner);`;

/** Many rows as one, since handing a row to JavaScript costs far more than reading it. */
const READ_PAGE = `
  SELECT max(position) AS last, json_group_array(id) AS ids, json_group_array(fingerprint) AS fingerprints,
    json_group_array(length(bytes)) AS lengths, CAST(group_concat(bytes, '') AS BLOB) AS bytes
  FROM (SELECT rowid AS position, * FROM vectors WHERE owner = ? AND rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS})`;

interface Page {
  last: number | null;
  ids: string;
  fingerprints: string;
  lengths: string;
  bytes: Uint8Array;
}

const cachePath = (cacheDir: string): string => join(cacheDir, "vectors.db");

const inodeOf = (path: string): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

const isDamage = (error: unknown): boolean =>
  error instanceof SyntaxError || /malformed|not a database|no such|no column|file format/i.test(messageOf(error));

export function removeSqliteCache(cacheDir: string): void {
  try {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(cachePath(cacheDir) + suffix, { force: true });
  } catch (error) {
    log("error", "vector_cache_not_removed", { reason: messageOf(error) });
  }
}

/** The vector cache as one SQLite file, which is made anew whenever it turns out damaged or gone. */
export class SqliteCache implements VectorCache {
  private open: { database: DatabaseSyncInstance; inode: bigint | undefined } | undefined;
  private unwritten: (RecordKey & CachedVectors)[] = [];
  private timer: NodeJS.Timeout | undefined;
  private lastFault: string | undefined;

  constructor(
    private readonly cacheDir: string,
    private readonly modelIdentity: string,
  ) {
    this.attempt(() => {});
  }

  read(owner: string): Map<string, CachedVectors> {
    this.flush();
    const entries = new Map<string, CachedVectors>();
    this.attempt((database) => {
      const statement = database.prepare(READ_PAGE);
      const pageAfter = (position: number): Page => statement.get(owner, position) as Page;
      for (let page = pageAfter(0); page.last !== null; page = pageAfter(page.last)) {
        const ids: string[] = JSON.parse(page.ids);
        const fingerprints: string[] = JSON.parse(page.fingerprints);
        const lengths: number[] = JSON.parse(page.lengths);
        const { buffer, byteOffset } = page.bytes;
        let offset = byteOffset;
        for (const [row, length] of lengths.entries()) {
          const bytes = new Uint8Array(buffer, offset, length);
          entries.set(ids[row] as string, { fingerprint: fingerprints[row] as string, bytes });
          offset += length;
        }
      }
    });
    return entries;
  }

  write(key: RecordKey, vectors: CachedVectors): void {
    this.unwritten.push({ ...key, ...vectors });
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS).unref();
  }

  erase(keys: RecordKey[]): void {
    if (keys.length === 0) return;
    this.flush();
    const erased = this.attempt((database) => {
      const statement = database.prepare("DELETE FROM vectors WHERE owner = ? AND id = ?");
      database.exec("BEGIN");
      for (const { owner, id } of keys) statement.run(owner, id);
      database.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
    });
    // Erasing needs room on the disk. Removing the whole file does not.
    if (!erased) removeSqliteCache(this.cacheDir);
  }

  async close(): Promise<void> {
    this.flush();
    this.disconnect();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const rows = this.unwritten.splice(0);
    if (rows.length === 0) return;
    this.attempt((database) => {
      const statement = database.prepare("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?, ?)");
      database.exec("BEGIN");
      for (const { owner, id, fingerprint, bytes } of rows) statement.run(owner, id, fingerprint, bytes);
      database.exec("COMMIT");
    });
  }

  /** Whether the work was done: on the file as it is or, if that is damaged, on a new one. */
  private attempt(work: (database: DatabaseSyncInstance) => void, mayRebuild = true): boolean {
    try {
      work(this.connect());
      return true;
    } catch (error) {
      if (messageOf(error) !== this.lastFault) log("warn", "vector_cache_failed", { reason: messageOf(error) });
      this.lastFault = messageOf(error);
      this.disconnect();
      if (!mayRebuild || !isDamage(error)) return false;
      removeSqliteCache(this.cacheDir);
      return this.attempt(work, false);
    }
  }

  private connect(): DatabaseSyncInstance {
    const path = cachePath(this.cacheDir);
    if (this.open && this.open.inode === inodeOf(path)) return this.open.database;
    this.disconnect();
    let database = this.openFile(path);
    if (database.prepare("SELECT identity FROM model").get()?.identity !== this.modelIdentity) {
      this.disconnect();
      removeSqliteCache(this.cacheDir);
      database = this.openFile(path);
      database.prepare("INSERT INTO model VALUES (?)").run(this.modelIdentity);
    }
    return database;
  }

  private openFile(path: string): DatabaseSyncInstance {
    mkdirSync(this.cacheDir, { recursive: true, mode: 0o700 });
    // SQLite gives its journal the mode of this file.
    closeSync(openSync(path, "a", 0o600));
    this.open = { database: new DatabaseSync(path), inode: inodeOf(path) };
    this.open.database.exec(SCHEMA);
    return this.open.database;
  }

  private disconnect(): void {
    this.open?.database.close();
    this.open = undefined;
  }
}
