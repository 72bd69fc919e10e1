// Chooses the notes that make the best briefing within a budget.
import { DAY_MS } from "../../base/time.ts";
import { whenOf } from "../../recall/block/schedule.ts";
import { confidenceOf, type Note } from "../../store/records.ts";
import { isRepeat } from "../notes/ledger.ts";
import { salienceOf, standing } from "../profile/standing.ts";
import { costOf, type Line, noteLine } from "./lines.ts";
import { remnantsOf } from "./remnants.ts";

export interface Occasion {
  project?: string | undefined;
  /** When the conversation begins. */
  at: number;
}

/** A note that is worth less than this stays out, even when there is room. */
const LEAST_WORTH = 0.2;
/** How much a note's length counts against it, as a power. */
const LENGTH_COST = 0.3;
/** What a plan or a taste is worth, times its confidence. A plan is worth more once its day is near. */
const WORTH = { soon: 0.5, goal: 0.36, preference: 0.36 };
const SOON_MS = 14 * DAY_MS;
/** Each further line of a section counts this much of the one before, so that no section takes all the room. */
const CROWDING = 0.97;
const MAX_CONSIDERED = 400;

function worthOf(note: Note, at: number): number {
  const when = note.type === "goal" ? whenOf(note) : undefined;
  const isSoon = when !== undefined && when.start - at < SOON_MS;
  const least = isSoon ? WORTH.soon : note.type === "goal" || note.type === "preference" ? WORTH[note.type] : 0;
  return Math.max(salienceOf(note), least * confidenceOf(note));
}

/** `taken` are lines that the opening has already. One member of a group does not speak for it. */
export function chooseNotes(notes: Note[], { project, at }: Occasion, maxChars: number, taken: Line[] = []): Note[] {
  const placed = new Map<string, number>();
  const ranked = standing(
    [...notes, ...remnantsOf(notes)].filter((note) => !note.name && (note.project ?? project) === project),
    at,
  )
    .map((note) => ({ note, worth: worthOf(note, at) }))
    .filter(({ worth }) => worth >= LEAST_WORTH)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MAX_CONSIDERED)
    .map(({ note, worth }) => {
      const place = placed.get(note.type) ?? 0;
      placed.set(note.type, place + 1);
      return { note, value: (worth * CROWDING ** place) / Math.max(60, note.text.length) ** LENGTH_COST };
    })
    .sort((a, b) => b.value - a.value);
  const lines = [...taken];
  const chosen: Note[] = [];
  let room = taken.reduce((left, line, place) => left - costOf(line, taken.slice(0, place)), maxChars);
  for (const { note } of ranked) {
    if (note.text.length > room) continue;
    const line = noteLine(note);
    const cost = costOf(line, lines);
    if (cost > room || chosen.some((other) => isRepeat(note, other))) continue;
    room -= cost;
    lines.push(line);
    chosen.push(note);
  }
  return chosen;
}
