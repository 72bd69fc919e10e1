import type { Person, Upkeep } from "../memory/person.ts";
import { type Change, messageId, type Tombstone } from "../store/records.ts";
import { followCorrections, followDeletions, followEarlierCorrections, keepOutdated } from "./corrections.ts";
import { forgetSentences, repeatCuts } from "./forget/cuts.ts";

/** What a person's tombstones ask of the records that stay. */
interface Due {
  revision: number;
  /** By the id of each record that has lost something or should, the digests of the sentences of its forgotten notes. */
  cuts: Map<string, string[]>;
  /** The tombstones of notes that were changed or deleted by hand, each with its owner. */
  byHand: [string, Tombstone][];
}

function dueOf(person: Person): Due {
  const due: Due = { revision: person.tombstoneRevision, cuts: new Map(), byHand: [] };
  const add = (id: string, digests: string[]): unknown => due.cuts.set(id, [...(due.cuts.get(id) ?? []), ...digests]);
  for (const owner of person.owners) {
    for (const tombstone of [...person.log(owner).tombstones.values()].flat()) {
      const { id, cut, said, byHand } = tombstone;
      if (cut) add(id, []);
      if (said && byHand && !cut) due.byHand.push([owner, tombstone]);
      else if (said) for (const source of said.sources) add(messageId(owner, source), said.sentences);
    }
  }
  return due;
}

const bearsOnNotes = ({ put, isExternal }: Change): boolean => isExternal || put.some(({ kind }) => kind === "note");

/** What ends every transaction: forgotten sentences are cut, `derive` keeps notes in step, and corrections are followed. */
export function upkeepAround(derive: Upkeep): Upkeep {
  const known = new WeakMap<Person, Due>();
  return async (transaction, changes) => {
    const { person } = transaction;
    const last = known.get(person);
    const due = last?.revision === person.tombstoneRevision ? last : dueOf(person);
    const put = (changes ?? []).flatMap((change) => change.put.map(({ id }) => id));
    const suspects = due === last ? put.filter((id) => due.cuts.has(id)) : [...due.cuts.keys()];
    const shortened = await repeatCuts(transaction, suspects);
    for (const id of suspects) shortened.push(...(await forgetSentences(transaction, id, due.cuts.get(id) ?? [])));
    if (due !== last || changes?.some(bearsOnNotes)) await followDeletions(transaction, due.byHand);
    known.set(person, due);
    if (changes?.some(({ removed }) => removed.length > 0) ?? true) await keepOutdated(transaction);
    await derive(transaction, changes && [...changes, { put: shortened, removed: [] }]);
    await (changes ? followCorrections(transaction) : followEarlierCorrections(transaction));
  };
}
