import type { Transaction } from "../memory/transaction.ts";
import type { Message, Statement } from "../store/records.ts";
import { drawnFrom, forgottenEpisodes, isEdited, messagesBehind, sourceKey, sourceOf } from "./sources.ts";

const drawsOn = (record: Statement, keys: Set<string>): boolean =>
  keys.size > 0 && record.sources.some((source) => keys.has(sourceKey(source)));

/**
 * Erases what was drawn from a message that has been corrected since. It gets no tombstone, so it is drawn afresh.
 * Resolves to whether there was any.
 */
export async function dropOutdated(transaction: Transaction, owner: string): Promise<boolean> {
  const { person } = transaction;
  const log = person.log(owner);
  const corrected = [...log.tombstones.keys()]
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
  await transaction.erase(outdated, []);
  return outdated.length > 0;
}

/** Forgets each merged episode that has a forgotten part. */
export async function dropMergesOfForgotten(transaction: Transaction, owner: string): Promise<void> {
  const { person } = transaction;
  const merged = person.statements().filter((record) => record.owner === owner && record.origin === "reflection");
  if (merged.length === 0) return;
  const keys = new Set(forgottenEpisodes(person, owner).flat().map(sourceKey));
  const gone = merged.filter((episode) => drawsOn(episode, keys));
  await transaction.erase(gone);
}

/** To forget a statement is to have never said it, so what only it replaced stands again. */
export function restoreUnreplaced(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  const stands = (id: string): boolean => person.get(id) !== undefined || person.isMissing(id);
  const restored = person.statements().flatMap((record): Statement[] => {
    if (record.kind === "note" && record.doubtedBy && !stands(record.doubtedBy))
      return [{ ...record, doubtedBy: undefined }];
    const left = record.replacedBy?.filter(stands);
    if (!left || left.length === record.replacedBy?.length) return [];
    return [left.length > 0 ? { ...record, replacedBy: left } : { ...record, replacedBy: undefined, state: undefined }];
  });
  return transaction.put(restored);
}
