import { z } from "zod";
import { digest } from "../../base/hash.ts";
import { slug } from "../../base/names.ts";
import {
  asEdited,
  KIND,
  type MemoryRecord,
  messageId,
  NOTE_TYPES,
  ROLES,
  type Source,
  STATEMENT_KINDS,
  type State,
  type Statement,
  statementId,
  stateWord,
} from "../records.ts";
import { DETAILS } from "../schemas.ts";
import { type Entry, type Page, renderEntry, textHash, unreadableAt } from "./page.ts";

/** A record as it lies in a file. */
export interface Stored {
  record: MemoryRecord;
  /** Its number in the file; 0 when a person typed it. */
  n: number;
}

/** A record as it was just read from a page. */
export interface Found extends Stored {
  entry: Entry;
  /** Another file holds the record, and this entry only repeats it, as in a sync tool's conflict copy. */
  isDuplicate: boolean;
  /** The id in its comment, if that is another entry's: a person copied that entry and changed the copy. */
  borrowedId?: string | undefined;
}

export interface PageContext {
  owner: string;
  /** For a file with no header that names one. */
  conversation: string;
  /** For a typed entry with no time, and none before it. */
  at: number;
  /** The record's text, if another file holds this id. */
  textElsewhere(id: string): string | undefined;
  /** Applied to text that a person typed or changed. */
  mask(text: string): string;
}

/** Sources as written: each run is a conversation, then ids of messages in it. */
const runsSchema = z.array(z.array(z.string()).min(2)).default([]);

function toRuns(sources: Source[]): string[][] {
  const runs: string[][] = [];
  for (const { conversation, message } of sources) {
    const run = runs.at(-1);
    if (run?.[0] === conversation) run.push(message);
    else runs.push([conversation, message]);
  }
  return runs;
}

const fromRuns = (runs: string[][]): Source[] =>
  runs.flatMap(([conversation = "", ...messages]) => messages.map((message) => ({ conversation, message })));

/** A statement's brackets hold its state, as in `## goal (closed)`, after its speaker, as in `## goal (by Ann, closed)`. */
const BRACKETS = /^(?:by (.*?)(?:, |$))??(replaced|archived|closed|done|current)?$/is;
const STATE_WORDS: Record<string, State> = {
  replaced: "replaced",
  archived: "replaced",
  closed: "closed",
  done: "closed",
};

function bracketsOf(record: Statement): string {
  const speaker = record.kind === "note" && record.name ? `by ${record.name}` : undefined;
  // The last word is always a state, where the name might be taken to end in one.
  const state = stateWord(record) ?? (speaker?.includes(",") ? "current" : undefined);
  return [speaker, state].filter(Boolean).join(", ");
}

export function renderRecord({ record, n }: Stored): string {
  const counts = { n, chars: record.text.length, hash: textHash(record.text) };
  if (record.kind === "message") {
    const attributes = { id: record.key, ...counts, project: record.project, agent: record.agent };
    return renderEntry({ ...record, label: record.role, attributes });
  }
  const sources = record.sources.length > 0 ? toRuns(record.sources) : undefined;
  const attributes = { id: record.id, ...counts, ...DETAILS[record.kind].parse(record), sources };
  const label = record.kind === "note" ? record.type : record.kind;
  return renderEntry({ ...record, label, name: bracketsOf(record), attributes });
}

/** Where a new record goes: a conversation's file, or the month's for its kind. */
export interface Destination {
  folder: string;
  /** The start of a new file's name. */
  stem: string;
  title: string;
  conversation?: string;
}

export function destinationOf(record: MemoryRecord, machineTag?: string): Destination {
  const suffix = machineTag ? `_${machineTag}` : "";
  const day = new Date(record.at).toISOString().slice(0, 10);
  if (record.kind !== "message") {
    const [folder, month] = [KIND[record.kind].plural, day.slice(0, 7)];
    return { folder: folder.toLowerCase(), stem: month + suffix, title: `${folder} of ${month}` };
  }
  const { conversation } = record;
  return {
    folder: "conversations",
    stem: `${day}-${slug(conversation)}${suffix}`,
    title: `Conversation of ${day}`,
    conversation,
  };
}

/** The page's records, each with its entry. An entry with no text has been removed. */
export function readRecords(page: Page, context: PageContext): Found[] {
  const seen = new Set<string>();
  const duplicates = new Map<string, number>();
  const conversation = page.header?.conversation ?? context.conversation;
  let at = context.at;
  return page.entries.flatMap((entry) => {
    if (entry.text === "") return [];
    at = entry.at ?? at;
    const masked = entry.isAsWritten ? entry : { ...entry, text: context.mask(entry.text) };
    const build = (key: string): MemoryRecord =>
      toRecord(page, masked, { owner: context.owner, conversation, at, key });
    const isFree = ({ id, text }: MemoryRecord): boolean =>
      !seen.has(id) && (entry.isAsWritten || (context.textElsewhere(id) ?? text) === text);

    let record = entry.attributes && build(entry.attributes.id);
    const borrowedId = record && !isFree(record) ? record.id : undefined;
    const n = borrowedId ? 0 : (entry.attributes?.n ?? 0);
    // A typed entry, or a changed copy that kept its original's id, is named after its text.
    while (!record || !isFree(record)) {
      const wording = `${isRole(entry.label) ? "message" : kindOf(entry.label)} ${entry.text}`;
      const repeat = duplicates.get(wording) ?? 0;
      duplicates.set(wording, repeat + 1);
      const key = `typed-${digest(`${repeat} ${entry.text}`)}`;
      record = build(isRole(entry.label) ? key : statementId(kindOf(entry.label), context.owner, key));
    }
    seen.add(record.id);
    return [{ record, n, entry, borrowedId, isDuplicate: context.textElsewhere(record.id) !== undefined }];
  });
}

const isRole = (label: string): label is (typeof ROLES)[number] => (ROLES as readonly string[]).includes(label);

const kindOf = (label: string): Statement["kind"] => STATEMENT_KINDS.find((kind) => kind === label) ?? "note";

function toRecord(
  page: Page,
  { label, name, text, attributes, isAsWritten, start }: Entry,
  { owner, conversation, at, key }: { owner: string; conversation: string; at: number; key: string },
): MemoryRecord {
  function read<T>(schema: z.ZodType<T>, value: unknown): T {
    const fields = schema.safeParse(value);
    if (fields.success) return fields.data;
    throw unreadableAt(page.source, start, "This entry's keryx comment is damaged. Undo the edit.");
  }

  if (isRole(label)) {
    const id = messageId(owner, { conversation, message: key });
    const message = { kind: "message", id, owner, text, at, conversation, key, role: label, name } as const;
    return (attributes?.project ?? attributes?.agent) === undefined
      ? message
      : { ...message, ...read(DETAILS.message, attributes) };
  }
  const [, speaker, word = ""] = BRACKETS.exec(name ?? "") ?? [];
  const state = STATE_WORDS[word.toLowerCase()];
  const sources = fromRuns(read(runsSchema, attributes?.sources));
  const statement = { id: key, owner, text, at, sources, ...(state && { state }) };
  const kind = kindOf(label);
  const type = NOTE_TYPES.find((known) => known === label) ?? "fact";
  const record: Statement =
    kind === "note"
      ? { kind, ...statement, type, ...read(DETAILS.note, attributes ?? {}), ...(speaker && { name: speaker }) }
      : { kind, ...statement, ...read(DETAILS[kind], attributes ?? {}) };
  return isAsWritten ? record : asEdited(record);
}
