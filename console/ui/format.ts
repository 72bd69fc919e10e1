export { counted, numeral } from "../../src/base/wording.ts";

export const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 }).format;

export const fileSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const folderName = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

const dateFormat = (options: Intl.DateTimeFormatOptions): ((at: number) => string) =>
  new Intl.DateTimeFormat(undefined, options).format;

export const shortDay = dateFormat({ month: "short", day: "numeric" });
export const fullDay = dateFormat({ dateStyle: "medium" });
export const fullTime = dateFormat({ dateStyle: "medium", timeStyle: "medium" });
export const clockTime = dateFormat({ timeStyle: "medium", hourCycle: "h23" });

/** The start of a day in the browser's zone, or of one that follows it. */
export function midnight(day: string | undefined, daysLater = 0): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  // A year that is half typed is not yet a filter.
  return date.getFullYear() >= 1000 ? date.toISOString() : undefined;
}

export function timeAgo(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (Math.abs(minutes) <= 1) return "just now";
  if (minutes > 0 && minutes < 60) return `${minutes} min ago`;
  if (minutes > 0 && minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(at).getFullYear() === new Date(now).getFullYear() ? shortDay(at) : fullDay(at);
}
