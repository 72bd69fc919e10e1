import type { Chrono, ParsedResult } from "chrono-node";
import { loadPackage } from "../base/packages.ts";
import { DAY_MS } from "../base/time.ts";
import { cutBefore } from "./cut.ts";
import type { Language } from "./language.ts";

/** A stretch of time that a question names, in epoch milliseconds. */
export interface Period {
  start: number;
  end: number;
}

const PARSED_LANGUAGES = new Set("ar de en es fi fr id it ja nl pt ru sv uk vi zh".split(" "));
const MONTHS = "january|february|march|april|june|july|august|september|october|november|december";
const SHORT_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec";
/** The parser is slow to load, so English goes to it only with one of these. */
const ENGLISH_CUE = new RegExp(
  String.raw`\b(?:${MONTHS}|(?:${SHORT_MONTHS})\.?,? \d\w*|\d\w* (?:of )?(?:${SHORT_MONTHS})|in may|yesterday|today|(?<!many \w+ )ago` +
    String.raw`|(?:last|past|this) (?:\w+ )?(?:night|morning|day|week|weekend|month|year)s?` +
    String.raw`|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?/\d{2,4})\b`,
  "gi",
);
const NUMERIC_DATE = /(?<![\w./-])(\d\d?)([./-])(\d\d?)\2(20\d\d)\b/g;
const CUE_REACH = 18;
const YEAR = /\b(?:in|of|during) (20\d\d)\b/i;

/** The periods that a question asked at `now` names. */
export function periodsIn(text: string, language: Language, now: number): Period[] {
  const { code } = language;
  const near = code === "en" ? aroundCues(withIsoDates(text)) : PARSED_LANGUAGES.has(code) ? text : "";
  const results = near ? loadPackage<{ casual: Chrono }>(`chrono-node/${code}`).casual.parse(near, new Date(now)) : [];
  const periods = results.flatMap((result) => periodOf(result, now) ?? []);
  const year = Number(YEAR.exec(text)?.[1]);
  if (periods.length > 0 || !year) return periods;
  return [{ start: new Date(year, 0).getTime(), end: new Date(year + 1, 0).getTime() }];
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

function periodOf({ start, end, text }: ParsedResult, now: number): Period | undefined {
  const date = start.date();
  if (/^(?:for|in|within|now)\b/i.test(text)) return undefined;
  if (/^(?:last|past) .*(?:day|week|month|year)s$|^past /i.test(text)) return { start: date.getTime(), end: now };
  // Memory holds the past, so a date with no year, or a bare weekday, is the latest one that has begun.
  if (date.getTime() > now + DAY_MS && !start.isCertain("year")) {
    if (start.isCertain("month")) date.setFullYear(date.getFullYear() - 1);
    else date.setDate(date.getDate() - 7);
  }
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  const extent = end ? Math.max(0, end.date().getTime() - start.date().getTime()) : 0;
  const between = (from: Date, to: Date): Period => ({ start: from.getTime(), end: to.getTime() + extent });
  if (start.isCertain("day") || start.isCertain("weekday")) {
    const slack = /weekend/i.test(text) ? 1 : /week\b|weeks/i.test(text) ? 3 : 0;
    return between(new Date(year, month, day - slack), new Date(year, month, day + slack + 1));
  }
  if (start.isCertain("month")) return between(new Date(year, month), new Date(year, month + 1));
  return start.isCertain("year") ? between(new Date(year, 0), new Date(year + 1, 0)) : undefined;
}

/** 1 within a period, falling off slowly after it, since people tell of things later, and quickly before it. */
export function closeness(periods: Period[], at: number): number {
  let best = 0;
  for (let i = 0; i < periods.length; i++) {
    const { start, end } = periods[i] as Period;
    const days = at < start ? (start - at) / DAY_MS : Math.max(0, at - end) / DAY_MS / 4;
    best = Math.max(best, 1 / (1 + days));
  }
  return best;
}
