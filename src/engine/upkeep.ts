import type { Person, Upkeep } from "../memory/person.ts";
import { dropLapsedCorrections, followCorrections, followEarlierCorrections } from "./corrections.ts";
import { repeatCuts } from "./forget/cuts.ts";

/** What ends every transaction: forgotten sentences are cut, `derive` keeps notes in step, and corrections are followed. */
export function upkeepAround(derive: Upkeep): Upkeep {
  const tombstonesSeen = new WeakMap<Person, number>();
  return async (transaction, changes) => {
    const { person } = transaction;
    const arrived =
      tombstonesSeen.get(person) === person.tombstoneCount ? [] : person.tombstones().filter(({ cut }) => cut);
    const suspects = [...arrived, ...(changes ?? []).flatMap(({ put }) => put)].map(({ id }) => id);
    const shortened = await repeatCuts(transaction, suspects);
    tombstonesSeen.set(person, person.tombstoneCount);
    if (changes?.some(({ removed }) => removed.length > 0) ?? true) await dropLapsedCorrections(transaction);
    await derive(transaction, changes && [...changes, { put: shortened, removed: [] }]);
    await (changes ? followCorrections(transaction) : followEarlierCorrections(transaction));
  };
}
