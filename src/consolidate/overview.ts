// What Keryx holds to be true of a person now, how that has changed, and what lies ahead.
import type { Person } from "../memory/person.ts";
import { eventsIn } from "../recall/block/schedule.ts";
import { isCurrent, type Note } from "../store/records.ts";
import type { Mention } from "../text/dates.ts";
import { successorsOf } from "./lineage.ts";
import { byTime, notesOf } from "./notes/ledger.ts";

const MAX_LISTED = 100;

export interface Overview {
  /** Each current note that changed others, with those, newest first. */
  values: { current: Note; earlier: Note[] }[];
  upcoming: { note: Note; when: Mention }[];
}

export function overviewOf(person: Person, at: number): Overview {
  const notes = notesOf(person).sort((a, b) => byTime(b, a));
  const earlier = new Map<string, Note[]>();
  for (const note of notes) {
    const successor = successorsOf(note).findLast((id) => person.get(id));
    if (successor) earlier.set(successor, [...(earlier.get(successor) ?? []), note]);
  }
  const values = notes.filter((note) => isCurrent(note) && earlier.has(note.id)).slice(0, MAX_LISTED);
  return {
    values: values.map((current) => ({ current, earlier: earlier.get(current.id) ?? [] })),
    upcoming: eventsIn(notes, { start: at, end: Number.POSITIVE_INFINITY }).slice(0, MAX_LISTED),
  };
}
