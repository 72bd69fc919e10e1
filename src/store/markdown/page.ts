import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { digest } from "../../base/hash.ts";
import type { Problem } from "../store.ts";
import { fencesIn, firstTypeHeading, type Range, splitProse } from "./prose.ts";
import {
  COMMENT_START,
  CONFLICT_MARKER,
  CONFLICT_PROBLEM,
  commentJson,
  escapeName,
  escapeText,
  formatTime,
  headingPattern,
  LABELS,
  parseTime,
  unescapeText,
} from "./syntax.ts";

/** The comment under an entry's heading. Other fields belong to the entry's kind of record. */
export interface Attributes {
  id: string;
  /** Its number in the file, never reused. */
  n: number;
  /** Its length when written, which tells a torn append from a whole one. */
  chars: number;
  /** Of its text when written, which tells what a person has changed or added. */
  hash?: string | undefined;
  [field: string]: unknown;
}

export interface Entry {
  label: string;
  name?: string | undefined;
  at?: number | undefined;
  /** Absent from an entry that a person typed. */
  attributes?: Attributes | undefined;
  /** A paragraph or list item with no heading of its own. */
  isProse?: boolean;
  /** Whether its text is still the one that Keryx wrote. */
  isAsWritten?: boolean;
  text: string;
  /** Where it lies in the page's source. */
  start: number;
  end: number;
}

export interface Header {
  /** The number of the last entry written. Known entries past it were lost to an editor's old buffer. */
  last: number;
  conversation?: string | undefined;
  /** The numbers of entries that Keryx removed with no tombstone, which another machine must not take for deletions. */
  dropped?: number[] | undefined;
}

export interface Page {
  source: string;
  /** Absent from a file that a person made. */
  header?: Header | undefined;
  entries: Entry[];
  /** A crash cut the file's end short, and `source` leaves that end out. */
  torn: boolean;
}

export class UnreadablePage extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export const problemOf = (path: string, fault: Error): Problem => ({
  path,
  line: fault instanceof UnreadablePage ? fault.line : undefined,
  message: fault.message,
});

export const unreadableAt = (source: string, offset: number, message: string): UnreadablePage =>
  new UnreadablePage(message, source.slice(0, offset).split(/\r\n?|\n/).length);

/** The header's count has a fixed width and comes first, so that an append can update it in place. */
export const LAST_PREFIX = `${COMMENT_START}:file {"last":"`;
export const formatLast = (last: number): string => String(last).padStart(8, "0");

const HEADERS = /^(\ufeff?)<!-- keryx:file (.*?) ?-->/gm;
const ENTRY_COMMENT = /^\s*<!-- keryx (.*?) ?-->/;
const PROFILE_LISTING = /^<!-- keryx:shown /m;
const ONLY_COMMENTS = /^(?:<!-- keryx [^>\r\n]*-->\s*)+$/;

const headerSchema = z.object({
  last: z.coerce.number().int(),
  conversation: z.string().optional(),
  dropped: z.array(z.number()).optional(),
});
const attributesSchema = z.looseObject({
  id: z.string(),
  n: z.number().default(0),
  chars: z.number().default(0),
  hash: z.string().optional(),
});

export const textHash = (text: string): string => digest(text, 6);

export const renderHeader = ({ last, conversation, dropped }: Header): string =>
  `${COMMENT_START}:file ${commentJson({ last: formatLast(last), conversation, dropped })} -->`;

/** A merge may have left several headers. The first is replaced, and the rest go. */
export function replaceHeader(source: string, header: Header): string {
  const first = source.search(HEADERS);
  return source.replace(HEADERS, (_, bom: string, __, index) => (index === first ? bom + renderHeader(header) : ""));
}

/** How many dropped entries a header remembers. */
const MAX_DROPPED = 200;

/** The header of a file that has had the writes of all of these. */
export function mergeHeaders(first: Header, ...others: Header[]): Header {
  const all = [first, ...others];
  const dropped = [...new Set(all.flatMap((header) => header.dropped ?? []))].slice(-MAX_DROPPED);
  return { ...first, last: Math.max(...all.map(({ last }) => last)), dropped: dropped[0] ? dropped : undefined };
}

export function renderEntry(
  entry: Pick<Entry, "label" | "name" | "text"> & { at: number; attributes: Attributes },
): string {
  const speaker = entry.name ? ` (${escapeName(entry.name)})` : "";
  const heading = `## ${entry.label}${speaker} · ${formatTime(entry.at)}`;
  return `\n${heading}\n${COMMENT_START} ${commentJson(entry.attributes)} -->\n\n${escapeText(entry.text)}\n`;
}

/**
 * Throws `UnreadablePage` rather than guess at a file that it might then damage.
 * `mayBeTorn` is for a file that an earlier process left. In any other, an unfinished end is a person's typing.
 */
export function parsePage(bytes: Buffer, mayBeTorn: boolean): Page {
  const whole = bytes.toString();
  const headers = [...whole.matchAll(HEADERS)];
  const [found] = headers;
  const [first, ...others] = headers.map((each) => readComment(headerSchema, each[2], whole, each.index));
  const header = first && mergeHeaders(first, ...others);
  let source = header && mayBeTorn ? withoutTornTail(whole) : whole;
  const intact = source === whole ? bytes : bytes.subarray(0, Buffer.byteLength(source));
  if (!isUtf8(intact) || intact.includes(0)) {
    throw unreadableAt(source, source.search(/[\ufffd\0]/), "This is not UTF-8 text. Save the file as UTF-8.");
  }

  const listing = source.search(PROFILE_LISTING);
  if (listing >= 0) {
    const message = "This is a copy of profile.md, and is not read. Move what you need into that file, and delete it.";
    throw unreadableAt(source, listing, message);
  }

  // An entry typed above the header ends there.
  const above = found?.index ? parseEntries(source, 0, found.index, false) : [];
  const below = found ? found.index + found[0].length : 0;
  const entries = above.concat(parseEntries(source, below, source.length, header !== undefined));
  refuseConflicts(source, entries);
  const final = entries.at(-1);
  const isShort = final?.attributes && final.text.length < final.attributes.chars;
  if (header && mayBeTorn && isShort && (final.attributes?.n ?? 0) > header.last) {
    source = source.slice(0, entries.pop()?.start);
  }
  return { source, header, entries, torn: source !== whole };
}

/** Markers in a code fence, or in a text as Keryx stored it, are only quoted. */
export function refuseConflicts(source: string, entries: Entry[] = []): void {
  const markers = [...source.matchAll(CONFLICT_MARKER)];
  if (markers.length === 0) return;
  const quoted = entries.flatMap(({ isAsWritten, start, end }): Range[] => (isAsWritten ? [[start, end]] : []));
  quoted.push(...fencesOutsideComments(source));
  const marker = markers.find(({ index }) => !isWithin(quoted, index));
  if (marker) throw unreadableAt(source, marker.index, CONFLICT_PROBLEM);
}

const isWithin = (ranges: Range[], index: number): boolean =>
  ranges.some(([start, end]) => index >= start && index < end);

/** No fence reaches past a keryx comment: a stored text may leave one open. */
function fencesOutsideComments(source: string): Range[] {
  let offset = 0;
  return source.split(COMMENT_START).flatMap((part) => {
    const fences = fencesIn(part).map(([start, end]): Range => [offset + start, offset + end]);
    offset += part.length + COMMENT_START.length;
    return fences;
  });
}

/** Drops what only an interrupted append leaves: padding, half a character, half a heading or half a comment. */
function withoutTornTail(source: string): string {
  if (source.endsWith("\n") || source.endsWith("\r")) return source;
  let end = source.length;
  while (source[end - 1] === "\0") end--;
  if (source[end - 1] === "\ufffd") end--;
  const lineStart = Math.max(source.lastIndexOf("\n", end - 1), source.lastIndexOf("\r", end - 1)) + 1;
  const line = source.slice(lineStart, end);
  const overlaps = (start: string): boolean => start.startsWith(line) || line.startsWith(start);
  const isHalfMarkup =
    LABELS.some((label) => overlaps(`## ${label} (`) || overlaps(`## ${label} ·`)) ||
    (overlaps(COMMENT_START) && !line.endsWith("-->"));
  return source.slice(0, isHalfMarkup ? lineStart : end);
}

function parseEntries(source: string, from: number, to: number, isOurs: boolean): Entry[] {
  const candidates = [...source.matchAll(headingPattern())].filter(({ index }) => index >= from && index < to);
  const isTyped = ({ 0: line, index }: RegExpExecArray): boolean =>
    !ENTRY_COMMENT.test(source.slice(index + line.length));
  const fences = candidates.some(isTyped) ? fencesOutsideComments(source) : [];
  const headings = candidates.filter(({ index }) => !isWithin(fences, index));
  const opening = textBetween(source, from, headings[0]?.index ?? to);
  // The title that Keryx gave the file is no subject for what a person writes under it.
  const prose = isOurs ? opening.replace(/^# .*/m, (title) => " ".repeat(title.length)) : opening;
  return proseEntries(prose, from).concat(
    headings.flatMap((heading, position) => parseEntry(source, heading, headings[position + 1]?.index ?? to)),
  );
}

const proseEntries = (prose: string, offset: number): Entry[] =>
  splitProse(prose, true).map(({ text, type = "note", start, end }) => ({
    label: type,
    isProse: true,
    text,
    start: offset + start,
    end: offset + end,
  }));

/** The entry, then any lines that a person added below it, which are statements of their own. */
function parseEntry(source: string, heading: RegExpExecArray, end: number, start = heading.index): Entry[] {
  const [line, label = "", name, time] = heading;
  const at = time === undefined ? undefined : parseTime(time);
  if (time !== undefined && at === undefined) {
    throw unreadableAt(source, start, `"${time.slice(0, 40)}" is not a time. Write it like 2027-01-31 14:05.`);
  }
  const bodyStart = Math.max(start, heading.index + line.length);
  const comment = ENTRY_COMMENT.exec(source.slice(bodyStart, end));
  const textStart = bodyStart + (comment?.[0].length ?? 0);
  const attributes = comment ? readComment(attributesSchema, comment[1], source, textStart) : undefined;

  // Where two machines changed one entry, git keeps both versions under the heading that they share.
  const again = attributes ? source.slice(textStart, end).indexOf(commentStartOf(attributes.id)) : -1;
  if (again >= 0) {
    const second = parseEntry(source, heading, end, textStart + again);
    return textBetween(source, textStart, textStart + again).trim() === ""
      ? second.map((entry, position) => (position === 0 ? { ...entry, start } : entry))
      : [...parseEntry(source, heading, textStart + again, start), ...second];
  }

  const raw = textBetween(source, textStart, end);
  const sectionEnd = attributes ? raw.length : firstTypeHeading(raw);
  if (sectionEnd < raw.length) {
    const rest = proseEntries(raw.slice(sectionEnd), textStart + sectionEnd);
    return [...parseEntry(source, heading, textStart + sectionEnd), ...rest];
  }
  // A second header, as a merge or `cat` leaves one, is no part of the entry that it lands in.
  const text = unescapeText(raw.replace(HEADERS, ""));
  const written = text.slice(0, attributes?.chars);
  const added = text.slice(written.length);
  const isAsWritten = attributes?.hash === textHash(written) && (added === "" || added.startsWith("\n"));
  const speaker = name ? unescapeText(name) : undefined;
  const entry = { label: label.toLowerCase(), name: speaker, at, attributes, isAsWritten, text, start, end };
  if (!isAsWritten || added === "") return [entry];
  const length = rawLength(raw, written);
  return [{ ...entry, text: written, end: textStart + length }, ...proseEntries(raw.slice(length), textStart + length)];
}

const commentStartOf = (id: string): string => `${COMMENT_START} ${commentJson({ id }).slice(0, -1)},`;

/** How much of `raw` is taken up by the lines of the text that it starts with. */
function rawLength(raw: string, text: string): number {
  const indent = raw.length - raw.trimStart().length;
  const lineEnd = [...raw.slice(indent).matchAll(/\r\n?|\n/g)][escapeText(text).split("\n").length - 1];
  return lineEnd ? indent + lineEnd.index + lineEnd[0].length : raw.length;
}

/** Less the comments at its end, which are all that is left of entries deleted in an editor that hides comments. */
function textBetween(source: string, offset: number, end: number): string {
  const text = source.slice(offset, end);
  const position = text.indexOf(`${COMMENT_START} `);
  if (position < 0) return text;
  if (ONLY_COMMENTS.test(text.slice(position))) return text.slice(0, position);
  const message = 'This keryx comment is damaged, or has no heading such as "## user" above it. Repair or delete it.';
  throw unreadableAt(source, offset + position, message);
}

function readComment<T>(schema: z.ZodType<T>, json: string | undefined, source: string, offset: number): T {
  try {
    return schema.parse(JSON.parse(json ?? ""));
  } catch {
    throw unreadableAt(source, offset, "This keryx comment is damaged. Undo the edit, or delete the comment.");
  }
}
