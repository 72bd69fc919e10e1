import { digest } from "../../base/hash.ts";
import { paced } from "../../base/pace.ts";
import type { CachedVectors } from "../../models/vector-cache.ts";
import type { MemoryRecord, MissingRecord, Tombstone } from "../records.ts";
import type { LogListener, OwnerLog, Problem, Write } from "../store.ts";
import { Tombstones } from "../tombstones.ts";
import type { Query } from "./database.ts";

/** An owner in the tables: 16 bytes, however long the name. */
export const ownerKey = (owner: string): string => digest(JSON.stringify(owner), 32);

export const recordKey = (id: string): string => JSON.stringify(id);

export interface LogOptions {
  owner: string;
  listener: LogListener;
  /** Whose vectors to read along with the records. */
  model: string | undefined;
  /** Runs `work` under the owner's lock, which the caller may hold already. */
  locked(work: (query: Query) => Promise<void>): Promise<void>;
  onClose(): void;
}

const HEAD = "SELECT version, erased, profile FROM owners WHERE owner = $1 AND version > $2";
const RECORDS = `
  SELECT body, fingerprint, bytes FROM records
  LEFT JOIN vectors ON vectors.owner = $1 AND vectors.id = records.id AND model = $3
  WHERE records.owner = $1 AND version > $2 ORDER BY position`;
const TOMBSTONES = "SELECT body FROM marks WHERE owner = $1 AND version > $2 ORDER BY version, position";

/** One statement, so one transaction. */
const WRITE = `
  WITH raised AS (
    INSERT INTO owners VALUES ($1, $2, $3, $4, $5) ON CONFLICT (owner) DO UPDATE
    SET version = $3, erased = greatest(owners.erased, $4), profile = coalesce($5, owners.profile)
  ), removed AS (
    DELETE FROM records WHERE owner = $1 AND id = ANY($6::text[])
  ), marked AS (
    INSERT INTO marks SELECT $1, $3, place, body FROM unnest($7::text[]) WITH ORDINALITY AS given (body, place)
  )
  INSERT INTO records (owner, id, version, body)
  SELECT $1, id, $3, body FROM unnest($8::text[], $9::text[]) WITH ORDINALITY AS given (id, body, place) ORDER BY place
  ON CONFLICT (owner, id) DO UPDATE SET version = $3, body = excluded.body`;

/** One owner's rows, as of one version. It changes only once the database has. */
export class PostgresLog implements OwnerLog {
  readonly records = new Map<string, MemoryRecord>();
  readonly missing = new Map<string, MissingRecord>();
  readonly changedWhileClosed: string[] = [];
  readonly problems: Problem[] = [];
  /** The stored vectors of the records that were read, for the index to take. */
  readonly vectors = new Map<string, CachedVectors>();
  readonly key: string;
  version = 0;
  readonly #tombstones = new Tombstones();
  #profile: string | undefined;

  constructor(readonly options: LogOptions) {
    this.key = ownerKey(options.owner);
  }

  get tombstones(): ReadonlyMap<string, readonly Tombstone[]> {
    return this.#tombstones.byId;
  }

  get tombstoneRevision(): number {
    return this.#tombstones.revision;
  }

  catchUp(): Promise<void> {
    return this.options.locked((query) => this.#read(query));
  }

  idsWithTombstone(hash: string): readonly string[] {
    return this.#tombstones.idsWith(hash);
  }

  async readProfile(): Promise<string | undefined> {
    return this.#profile;
  }

  async write({ put = [], remove = [], tombstones = [], profile }: Write): Promise<void> {
    if (put.length + remove.length + tombstones.length === 0 && profile === undefined) return;
    await this.options.locked(async (query) => {
      const records = new Map(put.map((record) => [record.id, record]));
      const removed = [...new Set(remove)].filter((id) => this.records.has(id) && !records.has(id));
      const fresh = this.#tombstones.unheld(tombstones);
      const version = this.version + 1;
      await query(WRITE, [
        this.key,
        JSON.stringify(this.options.owner),
        version,
        removed.length + fresh.length > 0 ? version : 0,
        JSON.stringify(profile),
        removed.map(recordKey),
        fresh.map((tombstone) => JSON.stringify(tombstone)),
        [...records.keys()].map(recordKey),
        [...records.values()].map((record) => JSON.stringify(record)),
      ]);
      this.#profile = profile ?? this.#profile;
      this.#advance(version, [...records.values()], removed, fresh);
    });
  }

  close(): void {
    this.options.onClose();
  }

  async #read(query: Query): Promise<void> {
    const since = [this.key, this.version];
    const [head] = await query<{ version: number; erased: number; profile: string | null }>(HEAD, since);
    if (!head) return;
    const hasErased = head.erased > this.version;
    const rows = await query<{ body: string; fingerprint: string; bytes: Buffer | null }>(RECORDS, [
      ...since,
      this.options.model,
    ]);
    const tombstones = hasErased ? await query<{ body: string }>(TOMBSTONES, since) : [];
    const removed = hasErased && this.records.size > 0 ? await this.#removed(query) : [];
    const put: MemoryRecord[] = [];
    await paced(rows, ({ body, fingerprint, bytes }) => {
      const record: MemoryRecord = JSON.parse(body);
      put.push(record);
      if (bytes) this.vectors.set(record.id, { fingerprint, bytes });
    });
    this.#profile = head.profile === null ? undefined : JSON.parse(head.profile);
    this.#advance(
      head.version,
      put,
      removed,
      tombstones.map(({ body }) => JSON.parse(body)),
    );
  }

  async #removed(query: Query): Promise<string[]> {
    const rows = await query<{ id: string }>("SELECT id FROM records WHERE owner = $1", [this.key]);
    const stored = new Set(rows.map(({ id }) => id));
    return [...this.records.keys()].filter((id) => !stored.has(recordKey(id)));
  }

  #advance(version: number, put: MemoryRecord[], removed: string[], tombstones: Tombstone[]): void {
    this.version = version;
    for (const tombstone of tombstones) this.#tombstones.hold(tombstone);
    for (const id of removed) this.records.delete(id);
    for (const record of put) this.records.set(record.id, record);
    if (put.length + removed.length > 0) this.options.listener.changed({ put, removed });
  }
}
