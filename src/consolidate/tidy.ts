import type { Person } from "../memory/person.ts";
import { type Message, markOf, type Statement } from "../store/records.ts";
import { drawnFrom, forgottenEpisodes, isEdited, messagesBehind, sourceKey, sourceOf, store } from "./sources.ts";

const drawsOn = (record: Statement, keys: Set<string>): boolean =>
  keys.size > 0 && record.sources.some((source) => keys.has(sourceKey(source)));

/**
 * Erases what was drawn from a message that has been corrected since, unmarked, so that it is drawn afresh.
 * Resolves to whether there was any.
 */
export async function dropOutdated(person: Person, owner: string): Promise<boolean> {
  const log = person.log(owner);
  const corrected = [...log.marks.keys()]
    .map((id) => log.records.get(id))
    .filter((record): record is Message => record?.kind === "message");
  const keys = new Set(corrected.map((message) => sourceKey(sourceOf(message))));
  const isOutdated = (record: Statement): boolean =>
    record.owner === owner &&
    record.basis !== undefined &&
    drawsOn(record, keys) &&
    !isEdited(person, record) &&
    drawnFrom(messagesBehind(person, record)).basis !== record.basis;
  const outdated = person.statements().filter(isOutdated);
  await log.write({ remove: outdated.map(({ id }) => id) });
  return outdated.length > 0;
}

/** Forgets each merged account that holds a forgotten episode. */
export async function dropAccountsOfForgotten(person: Person, owner: string): Promise<void> {
  const accounts = person.statements().filter((record) => record.owner === owner && record.origin === "reflection");
  if (accounts.length === 0) return;
  const keys = new Set(forgottenEpisodes(person, owner).flat().map(sourceKey));
  const gone = accounts.filter((account) => drawsOn(account, keys));
  await person.log(owner).write({ remove: gone.map(({ id }) => id), marks: gone.map(markOf) });
}

/** To forget a statement is to have never said it, so what only it replaced stands again. */
export function restoreUnreplaced(person: Person): Promise<void> {
  const restored = person.statements().flatMap((record): Statement[] => {
    const left = record.replacedBy?.filter((id) => person.get(id));
    if (!left || left.length === record.replacedBy?.length) return [];
    return [left.length > 0 ? { ...record, replacedBy: left } : { ...record, replacedBy: undefined, state: undefined }];
  });
  return store(person, restored);
}
