import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import type { CachedVectors, RecordKey, VectorCache } from "../../models/vector-cache.ts";
import type { Query } from "./database.ts";
import { ownerKey, recordKey } from "./log.ts";
import { inRounds } from "./rounds.ts";

/** Without vectors it erases. */
type Edit = RecordKey & { vectors?: CachedVectors };

/** The join leaves out a record that has been forgotten, or is being forgotten, since it was embedded. */
const WRITE = `
  INSERT INTO vectors
  SELECT owner, id, $1, fingerprint, bytes
  FROM unnest($2::uuid[], $3::text[], $4::text[], $5::bytea[]) AS given (owner, id, fingerprint, bytes)
  JOIN records USING (owner, id) ORDER BY owner, id FOR KEY SHARE OF records SKIP LOCKED
  ON CONFLICT (owner, id) DO UPDATE SET model = $1, fingerprint = excluded.fingerprint, bytes = excluded.bytes`;
const ERASE = "DELETE FROM vectors WHERE (owner, id) IN (SELECT * FROM unnest($1::uuid[], $2::text[]))";

const columnsOf = (keys: RecordKey[]): string[][] => [
  keys.map(({ owner }) => ownerKey(owner)),
  keys.map(({ id }) => recordKey(id)),
];

/** Vectors beside their records, which take them along when they are deleted. */
export class PostgresVectors implements VectorCache {
  readonly #save = inRounds((edits: Edit[][]) => this.#apply(edits.flat()));
  #saved: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly query: Query,
    private readonly model: string,
    /** An open log reads the vectors with the records, and adds to the same map as it catches up. */
    readonly read: (owner: string) => Map<string, CachedVectors>,
  ) {}

  write(key: RecordKey, vectors: CachedVectors): void {
    this.#attempt(this.#save([{ ...key, vectors }]));
  }

  erase(keys: RecordKey[]): void {
    this.#attempt(this.#save(keys));
  }

  async close(): Promise<void> {
    await this.#saved;
  }

  #attempt(work: Promise<unknown>): void {
    this.#saved = work.catch((error) => log("warn", "vector_cache_failed", { reason: messageOf(error) }));
  }

  async #apply(edits: Edit[]): Promise<void> {
    const last = [...new Map(edits.map((edit) => [JSON.stringify([edit.owner, edit.id]), edit])).values()];
    const erased = last.filter(({ vectors }) => !vectors);
    const written = last.filter(({ vectors }) => vectors);
    if (erased.length > 0) await this.query(ERASE, columnsOf(erased));
    if (written.length === 0) return;
    await this.query(WRITE, [
      this.model,
      ...columnsOf(written),
      written.map(({ vectors }) => vectors?.fingerprint),
      written.map(({ vectors }) => vectors?.bytes),
    ]);
  }
}
