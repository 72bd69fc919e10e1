import { KeryxError } from "../../base/errors.ts";
import { counted, numeral } from "../../base/wording.ts";
import { boundary, clip } from "../text/clip.ts";
import { jsonAt } from "./json-path.ts";
import { fieldsOfRecords, fileOfDiff } from "./select.ts";

/** Lines `from` to `to`, counted from 1 and inclusive, or the value at a JSON `path`. */
export interface Selection {
  from?: number;
  to?: number;
  path?: string;
  /** One file of a diff. `from` and `to` then count within it. */
  file?: string;
  /** These fields of all records. `from` and `to` then count records. */
  fields?: string[];
  /** Characters to skip, to carry on inside a long line or value. */
  offset?: number;
}

export interface Reading {
  /** What to show: `content`, and a last line that says what it is and how to carry on. */
  text: string;
  /** The stored characters, exactly. */
  content: string;
}

/** Room for the last line at its longest. */
const NOTE_CHARS = 160;

/** Part of a stored output, in at most `maxChars`. Following its last line reaches every character of the selection. */
export function readOutput(text: string, selection: Selection, maxChars: number): Reading {
  const { from = 1, to, path, file, fields, offset = 0 } = selection;
  requireWhole("from", from, 1);
  requireWhole("to", to ?? from, from);
  requireWhole("offset", offset, 0);
  requireWhole("maxChars", maxChars, NOTE_CHARS + 2);
  const room = maxChars - NOTE_CHARS;
  if (fields) {
    const { heading, lines } = fieldsOfRecords(path === undefined ? text : jsonAt(text, path), fields);
    const title = `${clip(heading.trimEnd(), room / 4)}\n`;
    const page = readLines(lines, from, to, offset, room - title.length, "with the same fields and");
    return { ...page, text: title.toWellFormed() + page.text };
  }
  if (file) return readLines(fileOfDiff(text, file), from, to, offset, room, "with the same file and");
  return path === undefined ? readLines(text, from, to, offset, room) : readValue(text, path, offset, room);
}

function requireWhole(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new KeryxError("invalid_input", `"${name}" must be a whole number of at least ${least}, not ${value}.`);
}

function reading(content: string, note: string): Reading {
  const text = `${content}${content === "" || content.endsWith("\n") ? "" : "\n"}[${note}]`;
  return { text: text.toWellFormed(), content };
}

function startAt(text: string, start: number, end: number, offset: number): number {
  if (offset === 0 || start + offset < end) return boundary(text, start + offset);
  throw new KeryxError("invalid_input", `"offset" is past the end: there are ${counted(end - start, "character")}.`);
}

function readValue(text: string, path: string, offset: number, room: number): Reading {
  const value = jsonAt(text, path);
  const start = startAt(value, 0, value.length, offset);
  const end = Math.min(value.length, boundary(value, start + room));
  const content = value.slice(start, end);
  if (end === value.length) return reading(content, "End of the value.");
  const note = `${numeral(end)} of ${counted(value.length, "character")}. Continue with the same path and offset=${end}.`;
  return reading(content, note);
}

/** Passes up to `limit` lines from `start`, but not `end`. Returns how many, and where it stopped. */
function passLines(text: string, start: number, end: number, limit: number): { lines: number; index: number } {
  let lines = 0;
  let index = start;
  for (; lines < limit && index < end; lines++) index = text.indexOf("\n", index) + 1 || text.length;
  return { lines, index };
}

function readLines(
  text: string,
  from: number,
  to: number | undefined,
  offset: number,
  room: number,
  again = "with",
): Reading {
  if (text === "") return reading("", "The output is empty.");
  const before = passLines(text, 0, text.length, from - 1);
  const total = before.lines + passLines(text, before.index, text.length, Number.POSITIVE_INFINITY).lines;
  if (from > total)
    throw new KeryxError("invalid_input", `"from" is past the end: the output has ${counted(total, "line")}.`);
  const stop = to === undefined ? text.length : passLines(text, before.index, text.length, to - from + 1).index;
  const start = startAt(text, before.index, stop, offset);
  const cut = Math.min(stop, boundary(text, start + room));
  const wholeLines = text.slice(start, cut).lastIndexOf("\n") + 1;
  const end = cut < stop && wholeLines > 0 ? start + wholeLines : cut;
  const first = from - 1 + passLines(text, before.index, start + 1, total).lines;
  const last = from - 1 + passLines(text, before.index, end, total).lines;
  const content = text.slice(start, end);
  const place = `${first === last ? `Line ${first}` : `Lines ${first}-${last}`} of ${total}`;
  if (end === stop) return reading(content, `${place}.`);
  const until = to === undefined ? "" : `, to=${to}`;
  if (wholeLines > 0) return reading(content, `${place}. Continue ${again} from=${last + 1}${until}.`);
  const column = end - (text.lastIndexOf("\n", end - 1) + 1);
  return reading(content, `${place}, cut short. Continue ${again} from=${last}${until}, offset=${column}.`);
}
