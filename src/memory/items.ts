import { projectName } from "../base/project.ts";
import { confidenceOf, isCurrent, type MemoryRecord, sourcesOf, stateWord, subjectOf } from "../store/records.ts";
import type { Filters, Item } from "./schemas.ts";

function detailsOf(record: MemoryRecord): Partial<Item> {
  if (record.kind === "message") return { role: record.role, name: record.name, agent: record.agent };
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

const isOfProject = ({ project }: MemoryRecord, named: string): boolean =>
  project !== undefined && (project === named || projectName(project).toLowerCase() === named.toLowerCase());

/** Undefined when the filters let everything through. */
export function matcher(filters: Filters): ((record: MemoryRecord) => boolean) | undefined {
  const { kinds, types, current, conversation, project, from, to } = filters;
  if ([kinds, types, current, conversation, project, from, to].every((value) => value === undefined)) return undefined;
  return (record) =>
    (kinds === undefined || kinds.includes(record.kind)) &&
    (types === undefined || (record.kind === "note" && types.includes(record.type))) &&
    (current === undefined || current === isCurrent(record)) &&
    (project === undefined || isOfProject(record, project)) &&
    (from === undefined || record.at >= from) &&
    (to === undefined || record.at < to) &&
    (conversation === undefined ||
      (record.kind === "note" && record.addedIn === conversation) ||
      sourcesOf(record).some((source) => source.conversation === conversation));
}
