// The words for days, weeks and months in any language, as the runtime's locale data has them.
import { fold, isUnspaced } from "./words.ts";

export type Unit = "day" | "week" | "month";

/** The nearest reading of some words. What the text leaves open, the caller may shift. */
export type CalendarPhrase = { words: string } & (
  | { unit: Unit; offset: number }
  | { weekday: number }
  | { month: number; day: number }
);

const OFFSETS: Record<Unit, number[]> = { day: [-2, 2, -1, 1, 0], week: [-1, 0, 1], month: [-1, 0, 1] };

/** What people say where the locale data has only the formal phrase. */
const COLLOQUIAL: Record<string, [string, Unit, number][]> = {
  zh: [
    ["这周", "week", 0],
    ["这个星期", "week", 0],
    ["这个月", "month", 0],
    ["上星期", "week", -1],
    ["下星期", "week", 1],
  ],
  es: [
    ["semana que viene", "week", 1],
    ["mes que viene", "month", 1],
  ],
  fr: [["ce mois", "month", 0]],
};

/** Finds its phrase in a folded text. */
type Finder = (text: string) => CalendarPhrase | undefined;

const escaped = (words: string): string => fold(words).replace(/[^\p{L}\p{M}\p{N} ]/gu, (sign) => `[${sign}]?`);

/** Where words are spaced, a phrase is not part of a longer word. */
const whole = (source: string, sample: string): RegExp =>
  new RegExp(isUnspaced(sample) ? source : String.raw`(?<![\p{L}\d])(?:${source})(?![\p{L}\d])`, "u");

function phraseFinder(words: string, meaning: { unit: Unit; offset: number } | { weekday: number }): Finder {
  const pattern = whole(escaped(words), words);
  return (text) => (pattern.test(text) ? { words, ...meaning } : undefined);
}

function dateFinder(format: Intl.DateTimeFormat, month: number): Finder {
  const parts = format.formatToParts(new Date(2000, month, 15));
  const name = parts.find(({ type }) => type === "month")?.value ?? "";
  const source = parts.map(({ type, value }) => (type === "day" ? String.raw`(\d\d?)` : escaped(value))).join("");
  const pattern = new RegExp(
    String.raw`(?<!\d)${source.replaceAll(" ", " ?")}${/\d/.test(name) ? "" : "(?!\\d)"}`,
    "u",
  );
  return (text) => {
    const [words, day] = pattern.exec(text) ?? [];
    return words ? { words, month, day: Number(day) } : undefined;
  };
}

const finders = new Map<string, Finder[]>();

/** The most exact come first. */
function findersFor(code: string): Finder[] {
  const known = finders.get(code);
  if (known) return known;
  const dates = new Intl.DateTimeFormat(code, { day: "numeric", month: "long", calendar: "gregory" });
  const weekdays = new Intl.DateTimeFormat(code, { weekday: "long" });
  const relative = new Intl.RelativeTimeFormat(code, { numeric: "auto" });
  const made = [
    ...Array.from({ length: 12 }, (_, month) => dateFinder(dates, month)),
    // 2 January 2000 was a Sunday.
    ...Array.from({ length: 7 }, (_, weekday) =>
      phraseFinder(weekdays.format(new Date(2000, 0, 2 + weekday)), { weekday }),
    ),
    ...(Object.entries(OFFSETS) as [Unit, number[]][]).flatMap(([unit, offsets]) =>
      offsets.map((offset) => phraseFinder(relative.format(offset, unit), { unit, offset })),
    ),
    ...(COLLOQUIAL[code] ?? []).map(([words, unit, offset]) => phraseFinder(words, { unit, offset })),
  ];
  finders.set(code, made);
  return made;
}

/** The most exact phrase for a day, a week or a month that a text in this language holds. */
export function calendarPhraseIn(text: string, code: string): CalendarPhrase | undefined {
  const folded = fold(text);
  for (const find of findersFor(code)) {
    const found = find(folded);
    if (found) return found;
  }
  return undefined;
}
