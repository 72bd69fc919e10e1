import { confidenceOf, isCurrent, type Note } from "../store/records.ts";
import { inert } from "../text/cut.ts";
import { standing } from "./profile/standing.ts";

const TITLE =
  "## What the user has told you before\nIn their own words, newest first. What they say now comes before it.";
const MAX_LINE_CHARS = 300;

/** In the order shown. When room is short, each section gets lines in proportion to its weight. */
const SECTIONS: { heading: string; weight: number; holds(note: Note): boolean }[] = [
  { heading: "About them:", weight: 2, holds: ({ type }) => type === "fact" },
  { heading: "Preferences:", weight: 2, holds: ({ type }) => type === "preference" },
  { heading: "Rules:", weight: 6, holds: ({ type }) => type === "rule" },
  { heading: "Active goals:", weight: 2, holds: ({ type }) => type === "goal" },
  { heading: "Open decisions:", weight: 1, holds: ({ type }) => type === "question" },
  { heading: "Decided:", weight: 0.5, holds: ({ type }) => type === "decision" },
  { heading: "Unconfirmed claims:", weight: 0.5, holds: ({ type }) => type === "claim" },
];

const lineOf = (note: Note): string => `\n- ${inert(note.text).trim()}`;

/** The notes that open a conversation in this project, within the budget. One member of a group does not speak for it. */
export function chooseOpening(notes: Note[], project: string | undefined, maxChars: number): Note[] {
  const fitting = standing(notes.filter((note) => !note.name && (note.project ?? project) === project)).filter(
    (note) => note.text.length <= MAX_LINE_CHARS || confidenceOf(note) === 1,
  );
  const queue = SECTIONS.flatMap(({ heading, weight, holds }) =>
    fitting.filter(holds).map((note, place) => ({ note, heading, turn: (place + 1) / weight })),
  ).sort((a, b) => a.turn - b.turn);
  const headings = new Set<string>();
  let room = maxChars - TITLE.length;
  return queue.flatMap(({ note, heading }) => {
    if (note.text.length > room) return [];
    const cost = lineOf(note).length + (headings.has(heading) ? 0 : "\n".length + heading.length);
    if (cost > room) return [];
    room -= cost;
    headings.add(heading);
    return note;
  });
}

/** Those of the notes that a rendered opening context holds. */
export const shownIn = (text: string, notes: Note[]): Note[] =>
  notes.filter((note) => isCurrent(note) && `${text}\n`.includes(`${lineOf(note)}\n`));

/** The same notes always give the same bytes. */
export function renderOpening(notes: Note[]): string {
  const newestFirst = notes.toSorted((a, b) => b.at - a.at);
  const sections = SECTIONS.filter(({ holds }) => notes.some(holds)).map(
    ({ heading, holds }) => heading + newestFirst.filter(holds).map(lineOf).join(""),
  );
  return sections.length === 0 ? "" : [TITLE, ...sections].join("\n");
}
