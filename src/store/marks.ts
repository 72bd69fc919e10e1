import type { Mark } from "./records.ts";

/** An owner's marks. Of two for the same text, the one that was not left by hand stands. */
export class Marks {
  readonly byId = new Map<string, Mark[]>();
  readonly #byHash = new Map<string, string[]>();

  idsWith(hash: string): readonly string[] {
    return this.#byHash.get(hash) ?? [];
  }

  /** Those that say something new. */
  unheld(marks: Mark[]): Mark[] {
    return marks.filter(
      (mark) => !this.byId.get(mark.id)?.some((held) => held.hash === mark.hash && (mark.byHand || !held.byHand)),
    );
  }

  hold(mark: Mark): void {
    const others = (this.byId.get(mark.id) ?? []).filter((held) => held.hash !== mark.hash);
    // A spread would leave room for 16 more, in each of lists that are kept for good.
    this.byId.set(mark.id, others.concat(mark));
    const ids = this.#byHash.get(mark.hash) ?? [];
    if (!ids.includes(mark.id)) this.#byHash.set(mark.hash, ids.concat(mark.id));
  }
}
