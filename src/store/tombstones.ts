import type { Tombstone } from "./records.ts";

/** An owner's tombstones. Of two for the same text, the one that was not left by hand stands. */
export class Tombstones {
  readonly byId = new Map<string, Tombstone[]>();
  readonly #byHash = new Map<string, string[]>();

  idsWith(hash: string): readonly string[] {
    return this.#byHash.get(hash) ?? [];
  }

  /** Those that say something new. */
  unheld(tombstones: Tombstone[]): Tombstone[] {
    return tombstones.filter(
      (tombstone) =>
        !this.byId
          .get(tombstone.id)
          ?.some((held) => held.hash === tombstone.hash && (tombstone.byHand || !held.byHand)),
    );
  }

  hold(tombstone: Tombstone): void {
    const others = (this.byId.get(tombstone.id) ?? []).filter((held) => held.hash !== tombstone.hash);
    // A spread would leave room for 16 more, in each of lists that are kept for good.
    this.byId.set(tombstone.id, others.concat(tombstone));
    const ids = this.#byHash.get(tombstone.hash) ?? [];
    if (!ids.includes(tombstone.id)) this.#byHash.set(tombstone.hash, ids.concat(tombstone.id));
  }
}
