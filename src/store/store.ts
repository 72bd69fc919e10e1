import type { Change, MemoryRecord, MissingRecord, Tombstone } from "./records.ts";

/** Something in the store that a person has to repair. */
export interface Problem {
  path: string;
  line?: number | undefined;
  message: string;
}

export const placeOf = ({ path, line }: Pick<Problem, "path" | "line">): string => (line ? `${path}:${line}` : path);

export const describeProblem = (problem: Problem): string => `${placeOf(problem)}: ${problem.message}`;

export interface Write {
  put?: MemoryRecord[];
  /** Ids to erase. Only those that also get a tombstone are kept from coming back. */
  remove?: string[];
  tombstones?: Tombstone[];
  /** The new text of the profile. */
  profile?: string | undefined;
}

/** One owner's records, for reading. */
export interface OwnerRecords {
  /** In the order in which each conversation stored them. */
  readonly records: ReadonlyMap<string, MemoryRecord>;
  /** By record id. A record that was corrected has tombstones too, for its former texts. */
  readonly tombstones: ReadonlyMap<string, readonly Tombstone[]>;
  /** Rises whenever the tombstones say something new. */
  readonly tombstoneRevision: number;
  /** By id, the records that are hidden until their file comes back. */
  readonly missing: ReadonlyMap<string, MissingRecord>;
  readonly problems: Problem[];
  /** The ids that have a tombstone for content of this hash. */
  idsWithTombstone(hash: string): readonly string[];
  /** The owner's profile as it is now: one Markdown document that both Keryx and the person write in. */
  readProfile(): Promise<string | undefined>;
}

/** One owner's records, for reading and writing. Calls must not overlap. */
export interface OwnerLog extends OwnerRecords {
  /** The ids of the records that were added or changed in the files while the log was closed. */
  readonly changedWhileClosed: readonly string[];
  /** Takes in what others have changed. With `isThorough` it looks everywhere, and does not wait to be told where. */
  catchUp(isThorough?: boolean): Promise<void>;
  /** Resolves once durable. */
  write(write: Write): Promise<void>;
  close(): void;
}

export interface LogListener {
  /** Called during `catchUp` and `write`, even one that goes on to fail, as `records` changes. */
  changed(change: Change): void;
  /** Someone else has changed the records: call `catchUp`. */
  stale(): void;
}

export interface Store {
  owners(): Promise<string[]>;
  /** An owner may be open only once at a time. Opening an unknown owner stores nothing. */
  open(owner: string, listener: LogListener): Promise<OwnerLog>;
  /** A small JSON value that belongs to the memory as a whole, such as the links between owners. */
  readState(name: string): Promise<unknown>;
  /** Replaces a value with what `edit` makes of it, with no other write in between. */
  updateState<T>(name: string, edit: (value: unknown) => T): Promise<T>;
  /**
   * Calls `changed` when someone else has changed a state. In a shared store it also runs at the first `look`, since the
   * store may be away at a start, and it must not wait for one.
   */
  watch(state: string, changed: () => Promise<void>): void;
  close(): Promise<void>;
  /** Present when other servers use the store too. */
  readonly sharing?: Sharing;
}

/** Lists of small JSON values, by name. One that is not added to for some weeks expires. */
export interface SharedJournal {
  read(name: string): Promise<unknown[]>;
  append(name: string, events: unknown[]): Promise<void>;
}

/** How the servers on one store keep in step. The version of several owners is a number that each write raises. */
export interface Sharing {
  /** Resolves to these owners' version in the store, once the watchers of any state that has changed have run. */
  look(owners?: string[]): Promise<number>;
  /** The version of their open logs. */
  versionHeld(owners: string[]): number;
  /** Runs `work` with these owners' open logs caught up, while no other server can write to them. */
  exclusively<T>(owners: string[], work: () => Promise<T>): Promise<T>;
  /** Runs `work` unless another server is at this job. Resolves to whether it did. */
  ifFree(job: string, work: () => Promise<void>): Promise<boolean>;
  /** A read goes out with the next `look`, and waits for the watchers as that does. */
  readonly windows: SharedJournal;
}
