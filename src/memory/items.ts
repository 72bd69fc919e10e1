import { confidenceOf, isCurrent, type MemoryRecord, sourcesOf, stateWord, subjectOf } from "../store/records.ts";
import type { Filters, Item } from "./schemas.ts";

function detailsOf(record: MemoryRecord): Partial<Item> {
  if (record.kind === "message") return { role: record.role, name: record.name };
  const state = stateWord(record);
  const history = { origin: record.origin, state, replaced_by: state && record.replacedBy?.[0] };
  if (record.kind !== "note") return { subject: subjectOf(record), ...history };
  return { type: record.type, name: record.name, confidence: confidenceOf(record), ...history };
}

export function toItem(record: MemoryRecord, score?: number): Item {
  const { id, kind, owner, text, project } = record;
  const at = new Date(record.at).toISOString();
  return { id, kind, owner, text, at, sources: sourcesOf(record), project, ...detailsOf(record), score };
}

/** Undefined when the filters let everything through. */
export function matcher(filters: Filters): ((record: MemoryRecord) => boolean) | undefined {
  const { kinds, types, current, conversation, from, to } = filters;
  if ([kinds, types, current, conversation, from, to].every((value) => value === undefined)) return undefined;
  return (record) =>
    (kinds === undefined || kinds.includes(record.kind)) &&
    (types === undefined || (record.kind === "note" && types.includes(record.type))) &&
    (current === undefined || current === isCurrent(record)) &&
    (from === undefined || record.at >= from) &&
    (to === undefined || record.at < to) &&
    (conversation === undefined || sourcesOf(record).some((source) => source.conversation === conversation));
}

export interface Page {
  records: MemoryRecord[];
  total: number;
  /** The cursor of the next page, if there is one. */
  next?: string | undefined;
}

/** A cursor names the last record shown, so that writes between pages neither skip nor repeat any. */
export function pageOf(newestFirst: MemoryRecord[], limit: number, cursor: string | undefined): Page {
  let start = 0;
  if (cursor !== undefined) {
    const id = cursor.slice(cursor.indexOf("_") + 1);
    const at = Number.parseInt(cursor, 10);
    // Should that record be forgotten meanwhile, its time still marks the place.
    start =
      newestFirst.findIndex((record) => record.id === id) + 1 || newestFirst.findIndex((record) => record.at <= at);
  }
  const records = start < 0 ? [] : newestFirst.slice(start, start + limit);
  const last = records.at(-1);
  return {
    records,
    total: newestFirst.length,
    next: last && last !== newestFirst.at(-1) ? `${last.at}_${last.id}` : undefined,
  };
}
