import { InvalidArgumentError, Option } from "commander";
import { periodNamed } from "../text/dates.ts";

export const ownerOption = (): Option => new Option("--owner <name>", 'whose memory (default: "me")');

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** A day alone means local midnight: at its start, or with `end` at the next day's, so that a range includes it. */
export const moment =
  (edge: "start" | "end") =>
  (text: string): string => {
    const [, year, month, day, time] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)([T ].+)?$/.exec(text.trim()) ?? [];
    const named = /^\d+[-/.]/.test(text.trim()) ? undefined : periodNamed(text, Date.now());
    if (named) return new Date(named[edge]).toISOString();
    const midnight = new Date(Number(year), Number(month) - 1, Number(day));
    const isRealDay = midnight.getMonth() === Number(month) - 1;
    if (edge === "end") midnight.setDate(midnight.getDate() + 1);
    const at = time ? Date.parse(text.trim()) : midnight.getTime();
    if (!isRealDay || Number.isNaN(at))
      throw new InvalidArgumentError('Write it like 2027-01-31, "2027-01-31 14:05", yesterday or "last week".');
    return new Date(at).toISOString();
  };
