import { type MemoryRecord, type Tombstone, tombstoneOf } from "../store/records.ts";
import type { OwnerLog, Write } from "../store/store.ts";
import type { Person } from "./person.ts";

/**
 * The only object that can write to a person's records. `Person.change` hands one out, to one holder at a time.
 * Each write is durable when it resolves, and a later failure does not take it back.
 */
export class Transaction {
  #hasEnded = false;

  constructor(
    readonly person: Person,
    /** Each record whose text has changed in this transaction, as it was before. It grows as the transaction goes on. */
    readonly rewritten: readonly MemoryRecord[],
    private readonly logOf: (owner: string) => OwnerLog,
  ) {}

  write(owner: string, write: Write): Promise<void> {
    if (this.#hasEnded) throw new Error("This transaction has ended");
    return this.logOf(owner).write(write);
  }

  /** Stores each record under its own owner. One whose file is only missing is not derived again in its place. */
  async put(records: MemoryRecord[]): Promise<void> {
    for (const owner of this.person.owners)
      await this.write(owner, {
        put: records.filter((record) => record.owner === owner && !this.person.isMissing(record.id)),
      });
  }

  /** Erases the records. Those that are also in `forGood` get a tombstone, which keeps them from coming back. */
  async erase(
    records: MemoryRecord[],
    forGood = records,
    toTombstone: (record: MemoryRecord) => Tombstone = tombstoneOf,
  ): Promise<void> {
    for (const owner of this.person.owners) {
      const isOwn = (record: MemoryRecord): boolean => record.owner === owner;
      await this.write(owner, {
        remove: records.filter(isOwn).map(({ id }) => id),
        tombstones: forGood.filter(isOwn).map(toTombstone),
      });
    }
  }

  /** Takes in every change to an owner's files, even one that has yet to be noticed. */
  catchUp(owner: string): Promise<void> {
    return this.logOf(owner).catchUp(true);
  }

  end(): void {
    this.#hasEnded = true;
  }
}
