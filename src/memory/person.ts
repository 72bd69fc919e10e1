import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { paced } from "../base/pace.ts";
import type { RecallIndex } from "../recall/types.ts";
import {
  type Change,
  isDerived,
  type MemoryRecord,
  type Message,
  messageId,
  type Statement,
  type Tombstone,
} from "../store/records.ts";
import type { OwnerLog, OwnerRecords, Problem, Sharing, Store } from "../store/store.ts";
import { Listing } from "./listing.ts";
import { Transaction } from "./transaction.ts";

export type OpenIndex = (owners: string[], records: MemoryRecord[]) => Promise<RecallIndex>;

/** Keeps what is derived in step. It ends each transaction, and runs with no changes when a person is loaded. */
export type Upkeep = (transaction: Transaction, changes?: Change[]) => Promise<void>;

/** A few clients may each be paging through a filter of their own. */
const KEPT_LISTINGS = 4;

/** After a change to more records than this, sorting afresh is quicker than moving each into place. */
const BULK_RECORDS = 500;

/** An owner and the accounts linked to it: a log for each, and one index over them all. */
export class Person {
  index!: RecallIndex;
  /** Epoch milliseconds; 0 with no messages. */
  latestMessageAt = 0;
  /** Of a shared store, the version that is searchable. */
  version = 0;
  readonly #logs = new Map<string, OwnerLog>();
  readonly #conversations = new Map<string, Map<string, Message>>();
  readonly #conversationOf = new Map<string, string>();
  /** Every record that is not a message. */
  readonly #statements = new Map<string, Statement>();
  /** By conversation, the statements that have a source in it. */
  readonly #drawnFrom = new Map<string, Set<Statement>>();
  /** The conversations that have lost a message, until what was drawn from it has gone too. */
  readonly #unswept = new Set<string>();
  readonly #listings = new LRUCache<string, Listing>({ max: KEPT_LISTINGS });
  readonly #inTurn = pLimit(1);
  #unindexed: Change[] = [];
  #rewritten: MemoryRecord[] = [];
  /** Ids that a failed change removed, so that what was derived from them may still be there. */
  readonly #halfForgotten: string[] = [];
  /** Ids that a failed update left out of step in the index. */
  readonly #staleInIndex = new Set<string>();
  #closed = false;

  private constructor(
    readonly owners: string[],
    private readonly upkeep: Upkeep,
    private readonly sharing: Sharing | undefined,
  ) {}

  static async open(owners: string[], store: Store, openIndex: OpenIndex, upkeep: Upkeep): Promise<Person> {
    const person = new Person(owners, upkeep, store.sharing);
    try {
      await person.#inTurn(() => person.#load(store, openIndex));
    } catch (error) {
      await person.close();
      throw error;
    }
    return person;
  }

  log(owner: string): OwnerRecords {
    return this.#log(owner);
  }

  get(id: string): MemoryRecord | undefined {
    for (const { records } of this.#logs.values()) if (records.has(id)) return records.get(id);
    return undefined;
  }

  /** Whether the record is hidden because its file is missing. It may come back, so nothing should count it as gone. */
  isMissing(id: string): boolean {
    return [...this.#logs.values()].some(({ missing }) => missing.has(id));
  }

  /** The ids under which content of this hash was forgotten or corrected. */
  idsWithTombstone(hash: string): string[] {
    return [...this.#logs.values()].flatMap((ownerLog) => ownerLog.idsWithTombstone(hash));
  }

  /** It never falls, so it tells cheaply whether the tombstones say anything new. */
  get tombstoneRevision(): number {
    return [...this.#logs.values()].reduce((sum, { tombstoneRevision }) => sum + tombstoneRevision, 0);
  }

  tombstones(): Tombstone[] {
    return [...this.#logs.values()].flatMap(({ tombstones }) => [...tombstones.values()].flat());
  }

  get size(): number {
    return this.#conversationOf.size + this.#statements.size;
  }

  get problems(): Problem[] {
    return [...this.#logs.values()].flatMap((ownerLog) => ownerLog.problems);
  }

  records(): MemoryRecord[] {
    return [...this.#logs.values()].flatMap(({ records }) => [...records.values()]);
  }

  /** In the order in which they were stored. */
  messagesOf(conversation: string): Message[] {
    return [...(this.#conversations.get(conversation)?.values() ?? [])];
  }

  conversations(): string[] {
    return [...this.#conversations.keys()];
  }

  /** Every record that is not a message. */
  statements(): Statement[] {
    return [...this.#statements.values()];
  }

  /** The statements that have a source in this conversation. */
  statementsFrom(conversation: string): Statement[] {
    return [...(this.#drawnFrom.get(conversation) ?? [])];
  }

  /** The records that a filter accepts. The same name must always stand for the same filter. */
  listing(name: string, accepts: (record: MemoryRecord) => boolean): Listing {
    const listing = this.#listings.get(name) ?? new Listing(this.records(), accepts);
    this.#listings.set(name, listing);
    return listing;
  }

  /** Runs `work` alone. Resolves once all that it changed is searchable. */
  change<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#inTurn(() => this.#change(work));
  }

  /** Takes in what other servers have stored, up to this version at least. */
  reach(version: number): Promise<void> {
    return this.#inTurn(() => (this.version < version ? this.#change(async () => {}) : undefined));
  }

  /** Has this change finish what failed ones began, whose records a second forget would no longer find. */
  resumeForgetting(): void {
    const removed = this.#halfForgotten.splice(0).filter((id) => !this.get(id));
    if (removed.length > 0) this.#unindexed.push({ put: [], removed });
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#inTurn(async () => {
      for (const ownerLog of this.#logs.values()) ownerLog.close();
      await this.index?.close();
    });
  }

  #log(owner: string): OwnerLog {
    const found = this.#logs.get(owner);
    if (!found) throw new Error(`${owner} is not part of this person`);
    return found;
  }

  #transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    this.#rewritten = [];
    const transaction = new Transaction(this, this.#rewritten, (owner) => this.#log(owner));
    const run = (): Promise<T> => work(transaction).finally(() => transaction.end());
    return this.sharing ? this.sharing.exclusively(this.owners, run) : run();
  }

  async #change<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    try {
      return await this.#transact(async (transaction) => {
        const result = await work(transaction);
        const added = this.#unindexed.flatMap(({ put }) => put.filter((record) => record.kind !== "message"));
        if (this.#unindexed.some(({ removed, isExternal }) => removed.length > 0 || isExternal))
          await this.#sweep(transaction);
        await this.#forgetOrphans(
          transaction,
          added.filter(({ id }) => this.#statements.has(id)),
        );
        await this.#keepUp(transaction, [...this.#unindexed]);
        return result;
      });
    } catch (error) {
      for (const { removed } of this.#unindexed) for (const id of removed) this.#halfForgotten.push(id);
      throw error;
    } finally {
      await this.#updateIndex();
      this.version = this.sharing?.versionHeld(this.owners) ?? 0;
    }
  }

  /** Upkeep may itself forget a message, and what was derived from that one must follow. */
  async #keepUp(transaction: Transaction, changes?: Change[]): Promise<void> {
    const messages = this.#conversationOf.size;
    await this.upkeep(transaction, changes);
    if (this.#conversationOf.size >= messages) return;
    await this.#sweep(transaction);
    await this.upkeep(transaction, [...this.#unindexed]);
  }

  /** What a failed update covered is tried again with the next change, as those records are by then. */
  async #updateIndex(): Promise<void> {
    const stale = [...this.#staleInIndex];
    const changes = this.#unindexed.splice(0);
    if (stale.length > 0)
      changes.push({ put: stale.flatMap((id) => this.get(id) ?? []), removed: stale.filter((id) => !this.get(id)) });
    this.#staleInIndex.clear();
    const faults: unknown[] = [];
    for (const change of changes) {
      try {
        await this.index.apply(change);
      } catch (fault) {
        faults.push(fault);
        for (const id of change.removed.concat(change.put.map((record) => record.id))) this.#staleInIndex.add(id);
      }
    }
    if (faults.length > 0) throw faults[0];
  }

  async #load(store: Store, openIndex: OpenIndex): Promise<void> {
    let isLoaded = false;
    await this.#transact(async (transaction) => {
      for (const owner of this.owners) {
        const changed = (change: Change): void => void (isLoaded && this.#noteChange(change));
        this.#logs.set(owner, await store.open(owner, { changed, stale: () => this.#catchUp(owner) }));
      }
      await paced(this.records(), (record) => this.#file(record));
      isLoaded = true;
      await this.#forgetOrphans(transaction, this.statements()).catch((error) => {
        // A file that cannot be read must not keep the rest from loading; its orphans go at the next sweep.
        for (const conversation of this.#drawnFrom.keys()) this.#unswept.add(conversation);
        log("warn", "orphans_kept", { reason: messageOf(error) });
      });
      await this.#keepUp(transaction);
      const put = [...this.#logs.values()]
        .flatMap(({ changedWhileClosed }) => changedWhileClosed)
        .flatMap((id) => this.#statements.get(id) ?? []);
      if (put.length > 0) await this.upkeep(transaction, [{ put, removed: [], isExternal: true }]);
    });
    this.#unindexed = [];
    this.index = await openIndex(this.owners, this.records());
    this.version = this.sharing?.versionHeld(this.owners) ?? 0;
  }

  #catchUp(owner: string): void {
    if (this.#closed) return;
    this.change(() => this.#log(owner).catchUp()).catch((error) =>
      log("error", "catch_up_failed", { reason: messageOf(error) }),
    );
  }

  #noteChange(change: Change): void {
    if (change.removed.length + change.put.length > BULK_RECORDS) this.#listings.clear();
    for (const id of change.removed) {
      const old = this.#filed(id);
      for (const listing of this.#listings.values()) listing.replace(old, undefined);
      if (old) this.#unfile(old);
    }
    for (const record of change.put) {
      const old = this.#filed(record.id);
      for (const listing of this.#listings.values()) listing.replace(old, record);
      if (old && old.kind !== "message") this.#untie(old);
      if (old && old.text !== record.text) this.#rewritten.push(old);
      this.#file(record);
    }
    // Tombstones have arrived from elsewhere, perhaps for messages that never did.
    if (change.isExternal && change.profile)
      for (const conversation of this.#drawnFrom.keys()) this.#unswept.add(conversation);
    this.#unindexed.push(change);
  }

  /** The record as it was before the change that the logs are announcing. */
  #filed(id: string): MemoryRecord | undefined {
    const conversation = this.#conversationOf.get(id);
    return conversation === undefined ? this.#statements.get(id) : this.#conversations.get(conversation)?.get(id);
  }

  #file(record: MemoryRecord): void {
    if (record.kind !== "message") {
      this.#statements.set(record.id, record);
      for (const { conversation } of record.sources)
        this.#drawnFrom.set(conversation, (this.#drawnFrom.get(conversation) ?? new Set<Statement>()).add(record));
      return;
    }
    const messages = this.#conversations.get(record.conversation) ?? new Map<string, Message>();
    this.#conversations.set(record.conversation, messages.set(record.id, record));
    this.#conversationOf.set(record.id, record.conversation);
    this.latestMessageAt = Math.max(this.latestMessageAt, record.at);
  }

  #untie(statement: Statement): void {
    for (const { conversation } of statement.sources) {
      const drawn = this.#drawnFrom.get(conversation);
      if (drawn?.delete(statement) && drawn.size === 0) this.#drawnFrom.delete(conversation);
    }
  }

  #unfile(record: MemoryRecord): void {
    if (record.kind !== "message") {
      this.#statements.delete(record.id);
      this.#untie(record);
      return;
    }
    const { id, conversation } = record;
    this.#unswept.add(conversation);
    this.#conversationOf.delete(id);
    const messages = this.#conversations.get(conversation);
    if (messages?.delete(id) && messages.size === 0) this.#conversations.delete(conversation);
  }

  async #sweep(transaction: Transaction): Promise<void> {
    const conversations = [...this.#unswept];
    await this.#forgetOrphans(transaction, [...new Set(conversations.flatMap((each) => this.statementsFrom(each)))]);
    for (const conversation of conversations) this.#unswept.delete(conversation);
  }

  /** Forgets those of these statements that were derived from a forgotten message. */
  async #forgetOrphans(transaction: Transaction, statements: Statement[]): Promise<void> {
    const tombstonesBehind = (record: Statement): Tombstone[] => {
      const { records, tombstones } = this.log(record.owner);
      const ids = tombstones.size === 0 ? [] : record.sources.map((source) => messageId(record.owner, source));
      return ids.flatMap((id) => (records.has(id) ? [] : (tombstones.get(id) ?? [])));
    };
    // Two kinds get no tombstone, so that they can be derived again: an extract when its source file is restored,
    // and a merged episode from its remaining sources.
    const isForGood = (record: Statement): boolean =>
      record.origin !== "reflection" && !(isDerived(record) && tombstonesBehind(record).every(({ byHand }) => byHand));
    const orphans = statements.filter((record) => tombstonesBehind(record).length > 0);
    if (orphans.length > 0) await transaction.erase(orphans, orphans.filter(isForGood));
  }
}
