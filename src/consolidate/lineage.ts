import { KeryxError } from "../base/errors.ts";
import type { Person } from "../memory/person.ts";
import { type MemoryRecord, type Statement, sourcesOf } from "../store/records.ts";
import { messagesBehind, sourceKey } from "./sources.ts";

export function requireRecord(person: Person, id: string): MemoryRecord {
  const record = person.get(id);
  if (record) return record;
  throw new KeryxError(
    "not_found",
    `Nothing is stored under the id ${JSON.stringify(id)}. Search and list show the ids.`,
  );
}

export type Lineage = { item: MemoryRecord } & Record<
  "sources" | "replaced" | "replaced_by" | "derived",
  MemoryRecord[]
>;

/** The ids of what took its place, or may have. */
export const successorsOf = (record: Statement): string[] =>
  record.state ? (record.replacedBy ?? []) : record.kind === "note" && record.doubtedBy ? [record.doubtedBy] : [];

export function lineageOf(person: Person, id: string): Lineage {
  const item = requireRecord(person, id);
  const keys = new Set(item.kind === "message" || item.kind === "episode" ? sourcesOf(item).map(sourceKey) : []);
  const statements = person.statements().filter((record) => record !== item);
  const derived = statements
    .filter((record) => record.owner === item.owner && (item.kind === "message" || record.kind !== "episode"))
    .filter(({ sources }) => sources.some((source) => keys.has(sourceKey(source))));
  const successors = item.kind === "message" ? [] : successorsOf(item);
  return {
    item,
    sources: item.kind === "message" ? [] : messagesBehind(person, item),
    replaced: statements.filter((record) => successorsOf(record).includes(id)),
    replaced_by: successors.flatMap((successor) => person.get(successor) ?? []),
    derived,
  };
}
