import type { Chrono, ParsedResult } from "chrono-node";
import { loadPackage } from "../base/packages.ts";
import { DAY_MS } from "../base/time.ts";
import { type CalendarPhrase, calendarPhraseIn } from "./calendar.ts";
import { cutBefore } from "./cut.ts";
import { type Language, languageOf } from "./language.ts";
import { wordsOf } from "./words.ts";

/** A stretch of time, in epoch milliseconds. Days begin at local midnight. */
export interface Period {
  start: number;
  end: number;
}

/** A period, and the words that name it. */
export interface Mention extends Period {
  words: string;
  /** What the words leave open: the week of "Friday", the month of "the 14th", or the year of "3 May". */
  open?: "week" | "month" | "year" | undefined;
}

/** Where to look for a date that the words leave open. */
export type Tense = "past" | "future";

export const DATE_LANGUAGES = new Set("ar de en es fi fr id it ja nl pt ru sv uk vi zh".split(" "));
const MONTHS = "january|february|march|april|june|july|august|september|october|november|december";
const SHORT_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec";
/** The parser is slow to load, so English goes to it only with one of these. */
const ENGLISH_CUE = new RegExp(
  String.raw`\b(?:${MONTHS}|(?:${SHORT_MONTHS})\.?,? \d\w*|\d\w* (?:of )?(?:${SHORT_MONTHS})|in may|yesterday|today|tonight|tomorrow|(?<!many \w+ )ago` +
    String.raw`|(?:last|past|this|next|in) (?:\w+ )?(?:night|morning|day|week|weekend|month|year)s?` +
    String.raw`|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?/\d{2,4})\b`,
  "gi",
);
const NUMERIC_DATE = /(?<![\w./-])(\d\d?)([./-])(\d\d?)\2(20\d\d)\b/g;
/** The parser can take the "from 3" of "from 3 July to 21 July" for three o'clock. */
const FROM_BEFORE_RANGE = /\bfrom (?=\d\w* \p{L}+ (?:to|until|till|[-–]) )/giu;
/** It also takes the "15" of "26 June, 15 minutes" for the year. */
const COUNT_AFTER_DAY = new RegExp(String.raw`(?<=\d\w* (?:${MONTHS}|${SHORT_MONTHS})),?(?= \d\d \p{L})`, "giu");
const CUE_REACH = 18;
const YEAR = /\b(?:in|of|during) (20\d\d)\b/i;

const DAY_OF_MONTH =
  /\bthe (\d\d?)(?:st|nd|rd|th)\b(?! (?!at|and|for|so|in)\p{L})|\bd[ií]a (\d\d?)\b|(?<!\d)(\d\d?)[号日일]/iu;

/** The periods that a text written at `now` names. */
export function periodsIn(
  text: string,
  { code }: Pick<Language, "code">,
  now: number,
  tense: Tense = "past",
): Mention[] {
  const near =
    code === "en" ? aroundCues(withIsoDates(text).replace(FROM_BEFORE_RANGE, "").replace(COUNT_AFTER_DAY, ";")) : text;
  const results =
    near && DATE_LANGUAGES.has(code)
      ? loadPackage<{ casual: Chrono }>(`chrono-node/${code}`).casual.parse(near, new Date(now))
      : [];
  const phrase = near && code !== "und" ? calendarPhraseIn(near, code) : undefined;
  // The parser takes "this week" for a day in it, and in most languages does not know it.
  const isSpan = phrase && "unit" in phrase && phrase.unit !== "day";
  const parsed = results
    .filter((result) => !isSpan || result.text.toLowerCase() !== phrase.words)
    .flatMap((result) => mentionOf(result, now, tense) ?? []);
  const found = parsed.length > 0 ? parsed : [phrase ? readPhrase(phrase, now) : bareDateIn(text, now, tense)];
  return found.flatMap((mention) => (mention ? settled(mention, now, tense) : []));
}

/** The one period that a phrase such as "yesterday" or "last week" names. */
export function periodNamed(phrase: string, now: number): Period | undefined {
  const [only, ...others] = periodsIn(phrase, languageOf(wordsOf(phrase)), now);
  return others.length === 0 ? only : undefined;
}

const between = (words: string, from: Date, to: Date): Mention => ({ words, start: from.getTime(), end: to.getTime() });

const days = (words: string, year: number, month: number, first: number, count = 1): Mention =>
  between(words, new Date(year, month, first), new Date(year, month, first + count));

function readPhrase(phrase: CalendarPhrase, now: number): Mention {
  const today = new Date(now);
  const [words, year, month, day] = [phrase.words, today.getFullYear(), today.getMonth(), today.getDate()];
  if ("month" in phrase) return { ...days(words, year, phrase.month, phrase.day), open: "year" };
  if ("weekday" in phrase) return { ...days(words, year, month, day + phrase.weekday - today.getDay()), open: "week" };
  const { unit, offset } = phrase;
  if (unit === "day") return days(words, year, month, day + offset);
  if (unit === "week") return days(words, year, month, day - ((today.getDay() + 6) % 7) + 7 * offset, 7);
  return between(words, new Date(year, month + offset), new Date(year, month + offset + 1));
}

/** A year alone, or a day to come that is given without its month. */
function bareDateIn(text: string, now: number, tense: Tense): Mention | undefined {
  const [inYear, year] = YEAR.exec(text) ?? [];
  if (inYear) return between(inYear, new Date(Number(year), 0), new Date(Number(year) + 1, 0));
  const [words, ...groups] = (tense === "future" && DAY_OF_MONTH.exec(text)) || [];
  const [today, day] = [new Date(now), Number(groups.find(Boolean))];
  return words && day <= 31 ? { ...days(words, today.getFullYear(), today.getMonth(), day), open: "month" } : undefined;
}

/** Moves a date that the words leave open to the latest one that has begun, or to the next one that is not over. */
function settled(mention: Mention, now: number, tense: Tense): Mention {
  const { open } = mention;
  if (!open) return mention;
  const shifted = (at: number, steps: number): number => {
    const date = new Date(at);
    return open === "week"
      ? date.setDate(date.getDate() + 7 * steps)
      : date.setMonth(date.getMonth() + (open === "year" ? 12 : 1) * steps);
  };
  const readings = [-1, 0, 1].map((steps) => ({
    ...mention,
    start: shifted(mention.start, steps),
    end: shifted(mention.end, steps),
  }));
  // Whoever means today says so, and does not name its weekday.
  const isAhead = ({ start, end }: Period): boolean => (open === "week" ? start : end) > now;
  return (tense === "past" ? readings.findLast(({ start }) => start <= now) : readings.find(isAhead)) ?? mention;
}

/** With dots the day comes first. With slashes or dashes, writers of English differ, so both readings are kept. */
const withIsoDates = (text: string): string =>
  text.replace(NUMERIC_DATE, (_, first: string, separator: string, second: string, year: string) => {
    const iso = (month: string, day: string): string[] =>
      Number(month) <= 12 ? [`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`] : [];
    const readings = [...new Set([...iso(second, first), ...iso(first, second)])];
    return (separator === "." ? readings.slice(0, 1) : readings).join(" or ");
  });

/** From a little before the first cue to a little after the last. */
function aroundCues(text: string): string {
  const cues = [...text.matchAll(ENGLISH_CUE)];
  const [first, last] = [cues[0], cues.at(-1)];
  return first && last
    ? text.slice(cutBefore(text, first.index - CUE_REACH), last.index + last[0].length + CUE_REACH)
    : "";
}

function mentionOf({ start, end, text }: ParsedResult, now: number, tense: Tense): Mention | undefined {
  const date = start.date();
  const isNow = start.isCertain("millisecond") && date.getTime() === now;
  if (isNow || /^(?:for|within)\b/i.test(text) || (tense === "past" && /^in\b/i.test(text))) return undefined;
  if (/^(?:last|past) .*(?:day|week|month|year)s$|^past /i.test(text)) return between(text, date, new Date(now));
  if (/^next .*(?:day|week|month)s$/i.test(text)) return between(text, new Date(now), date);
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  const extent = end ? Math.max(0, end.date().getTime() - date.getTime()) : 0;
  const isWeekday = start.isCertain("weekday") && !start.isCertain("day");
  const isAnchored = start.isCertain("year") || (isWeekday && Math.abs(date.getTime() - now) > 4 * DAY_MS);
  const open = isAnchored ? undefined : isWeekday ? "week" : "year";
  const extended = (mention: Mention): Mention => ({ ...mention, end: mention.end + extent, open });
  if (start.isCertain("day") || isWeekday) {
    const slack = /weekend/i.test(text) ? 1 : /week\b|weeks/i.test(text) && !isWeekday ? 3 : 0;
    return extended(days(text, year, month, day - slack, 2 * slack + 1));
  }
  if (start.isCertain("month")) return extended(between(text, new Date(year, month), new Date(year, month + 1)));
  return start.isCertain("year") ? extended(between(text, new Date(year, 0), new Date(year + 1, 0))) : undefined;
}

/** The local date, as in 2027-01-31. */
export const dayOf = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A day, a whole month as in 2027-01, or a first and last day. */
export function describePeriod({ start, end }: Period): string {
  const [first, last] = [dayOf(start), dayOf(end - 1)];
  if (first === last) return first;
  const isMonth = first.endsWith("-01") && dayOf(end).endsWith("-01") && first.slice(0, 7) === last.slice(0, 7);
  return isMonth ? first.slice(0, 7) : `${first} to ${last}`;
}

/** 1 within a period, falling off slowly after it, since people tell of things later, and quickly before it. */
export function closeness(periods: Period[], at: number): number {
  let best = 0;
  for (let i = 0; i < periods.length; i++) {
    const { start, end } = periods[i] as Period;
    const distance = at < start ? (start - at) / DAY_MS : Math.max(0, at - end) / DAY_MS / 4;
    best = Math.max(best, 1 / (1 + distance));
  }
  return best;
}
