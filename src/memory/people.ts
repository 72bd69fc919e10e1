import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Store } from "../store/store.ts";
import { type OpenIndex, Person, type Upkeep } from "./person.ts";
import { readState } from "./state.ts";

export const linksSchema = z.array(z.object({ account: z.string(), owner: z.string() }));
export type Link = z.infer<typeof linksSchema>[number];

interface Resident {
  opening: Promise<Person>;
  person?: Person;
  uses: Set<Promise<unknown>>;
}

export interface PeopleOptions {
  store: Store;
  openIndex: OpenIndex;
  /** Deletes what was cached for an index whose members have changed. */
  discardIndex(owner: string): void;
  capBytes: number;
}

/** What a loaded person costs before any record: watches, maps and empty arrays. */
const PERSON_BYTES = 64 * 1024;

/** Who is who, and who is loaded. Linked accounts keep their own records, so that unlinking parts them cleanly. */
export class People {
  upkeep: Upkeep = async () => {};
  /** Least recently used first. */
  readonly #residents = new Map<string, Resident>();
  /** Pending while people are being unloaded, as nobody may be open twice. */
  #pause: Promise<unknown> | undefined;

  private constructor(
    private readonly options: PeopleOptions,
    private ownerOf: Map<string, string>,
  ) {}

  static async open(options: PeopleOptions): Promise<People> {
    const links = (await readState(options.store, "links", linksSchema)) ?? [];
    return new People(options, new Map(links.map(({ account, owner }) => [account, owner])));
  }

  get links(): Link[] {
    return [...this.ownerOf].map(([account, owner]) => ({ account, owner }));
  }

  get loaded(): Person[] {
    return [...this.#residents.values()].flatMap(({ person }) => person ?? []);
  }

  /** The owner whose memory this account shares: itself, unless it is linked. */
  resolve(account: string): string {
    return this.ownerOf.get(account) ?? account;
  }

  /** Loads the person if need be, and keeps them loaded while `work` runs. `work` must not call `use` again. */
  async use<T>(account: string, work: (person: Person) => Promise<T> | T): Promise<T> {
    while (this.#pause) await this.#pause;
    const owner = this.resolve(account);
    const resident = this.#residents.get(owner) ?? this.#admit(owner);
    this.#residents.delete(owner);
    this.#residents.set(owner, resident);
    const use = resident.opening.then(work);
    resident.uses.add(use);
    try {
      return await use;
    } finally {
      resident.uses.delete(use);
      if (this.#residents.size > 1 && !this.#pause) this.#evict();
    }
  }

  /** Accounts that were linked to `account` follow it. */
  link(account: string, target: string): Promise<void> {
    return this.#relink([account, target], (links) => {
      const owner = this.resolve(target);
      if (owner === account)
        throw new KeryxError("invalid_input", `${target} already shares the memory of ${account}.`);
      for (const [other, current] of links) if (current === account) links.set(other, owner);
      links.set(account, owner);
    });
  }

  unlink(account: string): Promise<void> {
    return this.#relink([account], (links) => {
      if (!links.delete(account)) throw new KeryxError("not_found", `${account} is not linked to another owner.`);
    });
  }

  close(): Promise<void> {
    return this.#whilePaused(() => this.#unload([...this.#residents.keys()]));
  }

  #admit(owner: string): Resident {
    const accounts = [...this.ownerOf].filter(([, target]) => target === owner).map(([account]) => account);
    const opening = Person.open([owner, ...accounts.sort()], this.options.store, this.options.openIndex, this.upkeep);
    const resident: Resident = { opening, uses: new Set() };
    opening.then(
      (person) => (resident.person = person),
      () => this.#residents.delete(owner),
    );
    return resident;
  }

  #evict(): void {
    const bytesOf = (person: Person): number => PERSON_BYTES + person.index.bytes;
    let excess = this.loaded.reduce((sum, person) => sum + bytesOf(person), -this.options.capBytes);
    if (excess <= 0) return;
    const evicted: string[] = [];
    for (const [owner, { person, uses }] of [...this.#residents].slice(0, -1)) {
      if (excess <= 0 || !person || uses.size > 0) continue;
      excess -= bytesOf(person);
      evicted.push(owner);
    }
    // A failed close leaves nothing to repair: the person is simply loaded afresh.
    if (evicted.length > 0) this.#whilePaused(() => this.#unload(evicted)).catch(() => {});
  }

  #relink(accounts: string[], edit: (links: Map<string, string>) => void): Promise<void> {
    return this.#whilePaused(async () => {
      const links = new Map(this.ownerOf);
      edit(links);
      const affected = [...new Set(accounts.flatMap((account) => [account, this.resolve(account)]))];
      await this.#unload(affected);
      await this.options.store.writeState(
        "links",
        [...links].map(([account, owner]) => ({ account, owner })),
      );
      this.ownerOf = links;
      for (const owner of affected) this.options.discardIndex(owner);
    });
  }

  async #unload(owners: string[]): Promise<void> {
    for (const owner of owners) {
      const resident = this.#residents.get(owner);
      if (!resident) continue;
      await Promise.allSettled([resident.opening, ...resident.uses]);
      this.#residents.delete(owner);
      await resident.person?.close();
    }
  }

  async #whilePaused(work: () => Promise<void>): Promise<void> {
    while (this.#pause) await this.#pause;
    const done = work().finally(() => {
      this.#pause = undefined;
    });
    this.#pause = done.catch(() => {});
    return done;
  }
}
