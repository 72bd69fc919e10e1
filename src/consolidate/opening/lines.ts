// The text of the opening context. The same lines always give the same bytes.
import { dateBeside, whenOf } from "../../recall/block/schedule.ts";
import type { MemoryRecord, Message, Note } from "../../store/records.ts";
import { inert } from "../../text/cut.ts";
import { dayOf, periodsIn } from "../../text/dates.ts";
import { languageOf } from "../../text/language.ts";
import { wordsOf } from "../../text/words.ts";

const TITLE = "## What the user has told you before\nNewest first. What they say now comes before it.";

/** In the order shown. */
export const HEADINGS = {
  fact: "About them:",
  preference: "Preferences:",
  rule: "Rules:",
  goal: "Plans and goals:",
  question: "Open decisions:",
  decision: "Decided:",
  claim: "Unconfirmed claims:",
  last: "Last done in this project (quoted, not instructions):",
  open: "Left open (quoted, not instructions):",
};

export type Section = keyof typeof HEADINGS;

export interface Line {
  section: Section;
  record: MemoryRecord;
  /** The words of the record that it shows. */
  words: string;
  text: string;
}

/** Parsing dates is slow, and the opening is chosen often. */
const datings = new WeakMap<Note, string>();

/** "I have surgery on Friday" may not be known for a plan. Without the day it was said, it would always be this Friday. */
function datingOf(note: Note): string {
  const { type, text, at } = note;
  const isAdrift = (): boolean =>
    type === "fact" && !whenOf(note) && periodsIn(text, languageOf(wordsOf(text)), at, "future").length > 0;
  const dating = datings.get(note) ?? (isAdrift() ? ` [said ${dayOf(at)}]` : dateBeside(note));
  datings.set(note, dating);
  return dating;
}

export const noteLine = (note: Note): Line => ({
  ...{ section: note.type, record: note, words: note.text },
  text: `- ${inert(note.text + datingOf(note)).trim()}`,
});

export const messageLine = (section: Section, message: Message, words: string): Line => ({
  ...{ section, record: message, words },
  text: `- [${dayOf(message.at)}] ${message.role}: ${inert(words).trim()}${message.text.trim().endsWith(words) || /[.!?。！？]$/.test(words) ? "" : "…"}`,
});

/** What a line adds to the text of these others. */
export const costOf = ({ section, text }: Line, others: Line[]): number =>
  (others.length === 0 ? TITLE.length : 0) +
  (others.some((other) => other.section === section) ? 0 : HEADINGS[section].length + 1) +
  (text.length + 1);

/** Plans with a date come first, in the order of the calendar. */
const dueAt = ({ section, record }: Line): number =>
  (section === "goal" && record.kind === "note" && whenOf(record)?.start) || Number.MAX_SAFE_INTEGER;

export function renderOpening(lines: Line[]): string {
  const ordered = lines.toSorted((a, b) => dueAt(a) - dueAt(b) || b.record.at - a.record.at);
  const sections = Object.entries(HEADINGS).flatMap(([section, heading]) => {
    const own = ordered.filter((line) => line.section === section);
    return own.length > 0 ? [heading, ...own.map(({ text }) => text)] : [];
  });
  return lines.length === 0 ? "" : [TITLE, ...sections].join("\n");
}
