import { basename } from "node:path";
import { confidenceOf, type MemoryRecord, type State } from "../../store/records.ts";
import { head, inert, sentencesOf } from "../../text/cut.ts";
import { dayOf } from "../../text/dates.ts";
import { FUNCTION_WORDS, wordsOf } from "../../text/words.ts";
import { nameOf } from "../index/passages.ts";
import { excerpt, type Sought } from "./excerpt.ts";
import { dateBeside } from "./schedule.ts";

/** A long record is shown at least this much, or not at all. */
export const MIN_EXCERPT_CHARS = 200;
export const MAX_EXCERPT_CHARS = 700;
const MAX_NAME_CHARS = 40;

function authorOf(record: MemoryRecord): string {
  const name = asName(nameOf(record));
  if (record.kind === "message") return name || record.role;
  if (record.kind !== "note") return record.kind;
  if (record.origin === "agent" && confidenceOf(record) < 0.5) return "agent's note";
  const type = record.type === "fact" ? "note" : record.type;
  return name ? `${name}'s ${type}` : type;
}

/** A message has its state from a note, which is one sentence of it. Any others may still hold. */
export function stateMark(record: MemoryRecord, state: State | undefined): string {
  if (!state) return "";
  if (record.kind !== "message") return ` (${state})`;
  return sentencesOf(head(record.text, MAX_EXCERPT_CHARS)).length > 1 ? ` (partly ${state})` : ` (since ${state})`;
}

const asName = (name: string): string => inert(head(name, MAX_NAME_CHARS)).replaceAll(":", " ");

/** `project` is given where the reader would otherwise take the record to be about the project at hand. */
export const labelOf = (record: MemoryRecord, state: State | undefined, project?: string): string =>
  `- [${dayOf(record.at)}] ${authorOf(record)}${project ? ` in ${asName(basename(project))}` : ""}${stateMark(record, state)}: `;

export const quote = (text: string, sought: Sought[], maxChars: number): string =>
  inert(excerpt(text, sought, maxChars)).trim();

/** The text on one line, cut to `maxChars` around the query's words. */
export function quoteAround(text: string, query: string, maxChars: number): string {
  const words = new Set(wordsOf(head(query, 500)).filter((word) => !FUNCTION_WORDS.has(word)));
  const sought = Array.from(words, (word) => ({ word, weight: word.length }));
  return quote(text, sought, maxChars);
}

/**
 * A record as one dated, attributed line. A long one is cut to `maxChars` of text around the query's words.
 * Pass a hit's `state` to mark a message that no longer holds.
 */
export function formatLine(record: MemoryRecord, query = "", maxChars = MAX_EXCERPT_CHARS, state?: State): string {
  return (
    labelOf(record, record.kind === "message" ? state : record.state) +
    quoteAround(record.text, query, maxChars) +
    (record.kind === "note" ? dateBeside(record) : "")
  );
}
