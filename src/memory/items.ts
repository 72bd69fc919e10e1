import { type MemoryRecord, sourcesOf } from "../store/records.ts";
import type { Filters, Item } from "./schemas.ts";

export function toItem(record: MemoryRecord, score?: number): Item {
  const { id, kind, owner, text } = record;
  const details = record.kind === "message" ? { role: record.role, name: record.name } : { type: record.type };
  return {
    id,
    kind,
    owner,
    text,
    at: new Date(record.at).toISOString(),
    sources: sourcesOf(record),
    ...details,
    score,
  };
}

/** Undefined when the filters let everything through. */
export function matcher({ kinds, conversation, from, to }: Filters): ((record: MemoryRecord) => boolean) | undefined {
  if ([kinds, conversation, from, to].every((value) => value === undefined)) return undefined;
  return (record) =>
    (kinds === undefined || kinds.includes(record.kind)) &&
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
