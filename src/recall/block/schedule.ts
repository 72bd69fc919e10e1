// When a note's event takes place, going by its words and by when they were said.
import { DAY_MS } from "../../base/time.ts";
import { isCurrent, type MemoryRecord, type Note } from "../../store/records.ts";
import { head, inert } from "../../text/cut.ts";
import { describePeriod, type Mention, type Period, periodsIn } from "../../text/dates.ts";
import { ENGLISH, languageOf } from "../../text/language.ts";
import { fold, wordsOf } from "../../text/words.ts";

const READ_CHARS = 520;
/** Outside a plan, a day of the year that is further off than this is more likely an anniversary, or past. */
const NEAR_MS = 120 * DAY_MS;
/** "Zahnarzt am 5. März" has too few words to tell its language by, so a day and month are tried in these too. */
const LIKE_ENGLISH = ["es", "de", "fr", "pt", "it", "nl"];
const FEW_WORDS = 10;
const DAY_AND_WORD = /\b\d\d?\.? (?:de )?\p{L}{3}/u;

const resolved = new WeakMap<Note, Mention | undefined>();

function resolve({ text: whole, at, type }: Pick<Note, "text" | "at" | "type">): Mention | undefined {
  // What a rule says of Fridays, it says of every Friday.
  if (type === "rule" || type === "preference") return undefined;
  const text = head(whole, READ_CHARS);
  const [written] = /\b\d{4}-\d\d-\d\d\b/.exec(text) ?? [];
  if (written) return periodsIn(written, ENGLISH, at)[0];
  const words = wordsOf(text);
  let mentions = periodsIn(text, languageOf(words), at, "future");
  for (const code of words.length <= FEW_WORDS && DAY_AND_WORD.test(text) ? LIKE_ENGLISH : []) {
    const isDay = ({ start, end }: Period): boolean => end - start < 28 * DAY_MS;
    const days = mentions.some(isDay) ? [] : periodsIn(text, { code }, at, "future").filter(isDayOfYear).filter(isDay);
    if (days.length > 0) mentions = days;
  }
  const isMeant = (mention: Mention): boolean =>
    type === "goal" || (mention.open ? isDayOfYear(mention) && mention.start - at < NEAR_MS : mention.end <= at);
  // A plan that was moved names both days, and mostly the later one holds.
  return mentions.filter(isMeant).sort((a, b) => b.start - a.start)[0];
}

const isDayOfYear = ({ open, words }: Mention): boolean => open === "year" && /\d/.test(words);

/** The day that words mean, if they are taken for a plan. */
export const plannedDayIn = (text: string, at: number): Mention | undefined => resolve({ text, at, type: "goal" });

export function whenOf(note: Note): Mention | undefined {
  if (!resolved.has(note)) resolved.set(note, resolve(note));
  return resolved.get(note);
}

/** Whether it is a plan whose day has gone by. */
export const isOver = (note: Note, at: number): boolean => note.type === "goal" && (whenOf(note)?.end ?? at + 1) <= at;

/** What follows a note's words to say which day they mean, unless they say so themselves, and whether that is over by `at`. */
export function dateBeside(note: Note, at = note.at): string {
  const when = whenOf(note);
  const date = when && describePeriod(when);
  const parts = [
    date && !note.text.includes(date) && `${inert(when.words).trim()} = ${date}`,
    isOver(note, at) && "now past",
  ];
  return parts.some(Boolean) ? ` [${parts.filter(Boolean).join(", ")}]` : "";
}

/** The same for a text that is shown, from those of these records that are notes on its words. */
export function datesBeside(text: string, records: MemoryRecord[], at: number): string {
  const folded = fold(text);
  const isShown = (note: Note): boolean => folded.includes(fold(whenOf(note)?.words ?? ""));
  return [...new Set(records.map((note) => (note.kind === "note" && isShown(note) ? dateBeside(note, at) : "")))].join(
    "",
  );
}

/** The current notes whose events fall in a period, the soonest first. */
export function eventsIn(notes: Note[], { start, end }: Period): { note: Note; when: Mention }[] {
  return notes
    .flatMap((note) => {
      const mayBeEvent = isCurrent(note) && (note.type === "goal" || Math.abs(note.at - start) < NEAR_MS);
      const when = mayBeEvent ? whenOf(note) : undefined;
      return when && when.end > start && when.start < end ? { note, when } : [];
    })
    .sort((a, b) => a.when.end - b.when.end);
}
