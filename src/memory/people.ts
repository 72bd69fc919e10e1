import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Store } from "../store/store.ts";
import { type OpenIndex, Person, type Upkeep } from "./person.ts";
import { readState, updateState } from "./state.ts";

export const linksSchema = z.array(z.object({ account: z.string(), owner: z.string() }));
export type Link = z.infer<typeof linksSchema>[number];

interface Resident {
  opening: Promise<Person>;
  person?: Person;
  /** As last counted. */
  bytes: number;
  uses: Set<Promise<unknown>>;
}

export interface PeopleOptions {
  store: Store;
  openIndex: OpenIndex;
  upkeep: Upkeep;
  /** Deletes what was cached for an index whose members have changed. */
  discardIndex(owner: string): void;
  /** For the whole process. */
  capBytes: number;
}

/** What a loaded person costs before any record: watches, maps and empty arrays. */
const PERSON_BYTES = 64 * 1024;
/** What the server and its model hold with nobody loaded. */
const SERVER_BYTES = 200 * 1024 * 1024;
/** What the process holds for each byte that an index counts, with the garbage of those who were unloaded. */
const OVERHEAD = 1.5;
/** An index also grows between uses, as its vectors arrive. */
const RECOUNT_MS = 1000;

/** A cap that the server alone would fill cannot be kept, and still leaves some room. */
const roomUnder = (capBytes: number): number => Math.max(capBytes - SERVER_BYTES, capBytes / 4) / OVERHEAD;

/** Who is who, and who is loaded. Linked accounts keep their own records, so that unlinking parts them cleanly. */
export class People {
  /** Least recently used first. */
  readonly #residents = new Map<string, Resident>();
  /** Pending while people are being unloaded, as nobody may be open twice. */
  #unloading: Promise<unknown> | undefined;
  #ownerOf = new Map<string, string>();
  #accountsOf = new Map<string, string[]>();
  #bytes = 0;
  #countedAt = 0;

  private constructor(private readonly options: PeopleOptions) {}

  static async open(options: PeopleOptions): Promise<People> {
    const people = new People(options);
    const read = async (): Promise<Link[]> => (await readState(options.store, "links", linksSchema)) ?? [];
    options.store.watch("links", () => people.#whileClosed(async () => people.#adopt(await read())));
    if (!options.store.sharing) people.#setLinks(await read());
    return people;
  }

  /** Roughly what those who are loaded hold in memory. */
  get bytes(): number {
    return this.#bytes;
  }

  get links(): Link[] {
    return [...this.#ownerOf].map(([account, owner]) => ({ account, owner }));
  }

  get loaded(): Person[] {
    return [...this.#residents.values()].flatMap(({ person }) => person ?? []);
  }

  /** The owner whose memory this account shares: itself, unless it is linked. */
  resolve(account: string): string {
    return this.#ownerOf.get(account) ?? account;
  }

  /** All who share this account's memory, its owner first. */
  membersOf(account: string): string[] {
    const owner = this.resolve(account);
    return [owner, ...(this.#accountsOf.get(owner) ?? [])];
  }

  /**
   * Loads the person if need be, and keeps them loaded while `work` runs. A change of links waits for `work`,
   * so that must neither call `use` again nor begin a look at a shared store.
   */
  async use<T>(account: string, work: (person: Person) => Promise<T> | T): Promise<T> {
    const { sharing } = this.options.store;
    // Should the links change meanwhile, the person is loaded afresh, and the version no longer matters.
    const version = sharing ? await sharing.look(this.membersOf(account)) : 0;
    while (this.#unloading) await this.#unloading;
    const owner = this.resolve(account);
    const resident = this.#residents.get(owner) ?? this.#admit(owner);
    this.#residents.delete(owner);
    this.#residents.set(owner, resident);
    const use = resident.opening.then((person) =>
      person.version < version ? person.reach(version).then(() => work(person)) : work(person),
    );
    resident.uses.add(use);
    try {
      return await use;
    } finally {
      resident.uses.delete(use);
      if (this.#residents.get(owner) === resident) this.#count(resident);
      if (this.#residents.size > 1 && !this.#unloading) this.#evict();
    }
  }

  /** Accounts that were linked to `account` follow it. */
  link(account: string, target: string): Promise<void> {
    return this.#relink((links) => {
      const owner = links.get(target) ?? target;
      if (owner === account)
        throw new KeryxError("invalid_input", `${target} already shares the memory of ${account}.`);
      for (const [other, current] of links) if (current === account) links.set(other, owner);
      links.set(account, owner);
    });
  }

  unlink(account: string): Promise<void> {
    return this.#relink((links) => {
      if (!links.delete(account)) throw new KeryxError("not_found", `${account} is not linked to another owner.`);
    });
  }

  close(): Promise<void> {
    return this.#whileClosed(() => this.#unload([...this.#residents.keys()]));
  }

  #admit(owner: string): Resident {
    const { store, openIndex, upkeep } = this.options;
    const opening = Person.open(this.membersOf(owner), store, openIndex, upkeep);
    const resident: Resident = { opening, bytes: 0, uses: new Set() };
    opening.then(
      (person) => (resident.person = person),
      () => this.#residents.delete(owner),
    );
    return resident;
  }

  #count(resident: Resident): void {
    const bytes = resident.person ? PERSON_BYTES + resident.person.index.bytes : 0;
    this.#bytes += bytes - resident.bytes;
    resident.bytes = bytes;
  }

  #evict(): void {
    if (performance.now() > this.#countedAt + RECOUNT_MS) {
      for (const resident of this.#residents.values()) this.#count(resident);
      this.#countedAt = performance.now();
    }
    let excess = this.#bytes - roomUnder(this.options.capBytes);
    let others = this.#residents.size - 1;
    const evicted: string[] = [];
    for (const [owner, { person, bytes, uses }] of this.#residents) {
      if (excess <= 0 || others-- === 0) break;
      if (!person || uses.size > 0) continue;
      excess -= bytes;
      evicted.push(owner);
    }
    // A failed close leaves nothing to repair: the person is simply loaded afresh.
    if (evicted.length > 0) this.#whileClosed(() => this.#unload(evicted)).catch(() => {});
  }

  #relink(edit: (links: Map<string, string>) => void): Promise<void> {
    return this.#whileClosed(async () => {
      const edited = await updateState(this.options.store, "links", linksSchema, (stored = []) => {
        const links = new Map(stored.map(({ account, owner }) => [account, owner]));
        edit(links);
        return [...links].map(([account, owner]) => ({ account, owner }));
      });
      await this.#adopt(edited);
    });
  }

  /** Unloads everyone whose members these links change. Call it within `#whileClosed`. */
  async #adopt(links: Link[]): Promise<void> {
    const before = this.#ownerOf;
    this.#setLinks(links);
    const moved = [...before.keys(), ...this.#ownerOf.keys()].filter(
      (account) => before.get(account) !== this.#ownerOf.get(account),
    );
    const affected = new Set(
      moved.flatMap((account) => [account, before.get(account) ?? account, this.resolve(account)]),
    );
    await this.#unload([...affected]);
    for (const owner of affected) this.options.discardIndex(owner);
  }

  #setLinks(links: Link[]): void {
    this.#ownerOf = new Map(links.map(({ account, owner }) => [account, owner]));
    this.#accountsOf = new Map();
    for (const account of [...this.#ownerOf.keys()].sort()) {
      const owner = this.resolve(account);
      this.#accountsOf.set(owner, [...(this.#accountsOf.get(owner) ?? []), account]);
    }
  }

  async #unload(owners: string[]): Promise<void> {
    for (const owner of owners) {
      const resident = this.#residents.get(owner);
      if (!resident) continue;
      await Promise.allSettled([resident.opening, ...resident.uses]);
      this.#residents.delete(owner);
      this.#bytes -= resident.bytes;
      await resident.person?.close();
      // Another server may be told to forget what a cached index holds.
      if (this.options.store.sharing) this.options.discardIndex(owner);
    }
  }

  async #whileClosed(work: () => Promise<void>): Promise<void> {
    while (this.#unloading) await this.#unloading;
    const done = work().finally(() => {
      this.#unloading = undefined;
    });
    this.#unloading = done.catch(() => {});
    return done;
  }
}
