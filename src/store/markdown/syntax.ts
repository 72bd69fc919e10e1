import { NOTE_TYPES, ROLES, STATEMENT_KINDS } from "../records.ts";

/** What an entry's heading may start with. A line such as `## Shopping` or `## Episode 3` is ordinary text. */
export const LABELS: readonly string[] = [...ROLES, ...NOTE_TYPES, ...STATEMENT_KINDS];

/** The rest of a heading is a speaker or a state in brackets, then a time. Any separator before the time will do. */
const HEADING = String.raw`^##[ \t\u00a0]+(${LABELS.join("|")})(?:[ \t\u00a0]+\((.*)\))?(?:[ \t\u00a0·,:|–—-]+(\d+(?:[-/.:]\d| \w+,? \d).*))?[ \t\u00a0]*$`;

export const headingPattern = (): RegExp => new RegExp(HEADING, "gim");

/** The lines with which git fences in the two sides of a conflict. */
export const CONFLICT_MARKER = /^(?:<{7}|>{7})(?= |$)/gm;

export const CONFLICT_PROBLEM = "This is a git conflict. Keep the lines that you want, and delete the markers.";

export const COMMENT_START = "<!-- keryx";

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;
const entities = (characters: string): string => characters.replace(/[\s\S]/g, entity);
const escapeFirst = (markup: string): string => entity(markup) + markup.slice(1);

/** Characters that editors drop or rewrite, and an ampersand that would be read as one of our entities. */
const FRAGILE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\ufeff]|&(?=#\d+;)/gu;

/** Writes as numeric entities whatever would not survive the file. Markdown viewers show them as the original. */
export function escapeText(text: string): string {
  const start = text.length - text.trimStart().length;
  const end = Math.max(start, text.trimEnd().length);
  const body = text
    .slice(start, end)
    .replace(FRAGILE, entity)
    .replace(headingPattern(), escapeFirst)
    .replace(CONFLICT_MARKER, escapeFirst)
    .replaceAll(COMMENT_START, escapeFirst);
  return entities(text.slice(0, start)) + body + entities(text.slice(end));
}

/** For a speaker's name, which must stay inside its brackets on one line. */
export const escapeName = (name: string): string => escapeText(name).replace(/[\n()]/g, entity);

export function unescapeText(raw: string): string {
  // Copied, since a slice would keep the whole page's source alive.
  const text = Buffer.from((raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw).trim()).toString();
  if (!text.includes("&#")) return text;
  return text.replace(/&#(\d{1,5});/g, (whole, code) => (code > 0xffff ? whole : String.fromCharCode(code)));
}

/** JSON that cannot end its comment or its line. */
export const commentJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[<>\u0085\u2028\u2029\ufeff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const formatTime = (at: number): string => new Date(at).toISOString().replace("T", " ").replace(".000Z", "Z");

const TIME = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)(?:T|,? (?:at )?|$)(.*)/;

/** Year first, so that day and month cannot be confused. Without a zone it is local time. */
export function parseTime(text: string): number | undefined {
  const [, year, month, day, clock] = TIME.exec(text.replace(/\s+/g, " ").trim()) ?? [];
  // The parser would take 31 February for a day in March, and a bare ISO date for one in UTC.
  if (new Date(Date.UTC(Number(year), Number(month) - 1, Number(day))).getUTCDate() !== Number(day)) return undefined;
  const at = Date.parse(`${year}/${month}/${day} ${clock?.replace(/[ap]m\b/i, " $&")}`);
  return Number.isNaN(at) ? undefined : at;
}
