import { z } from "zod";
import { digest } from "../../base/hash.ts";
import { slug } from "../../base/names.ts";
import { type MemoryRecord, messageId, NOTE_TYPES, noteId, ROLES } from "../records.ts";
import { type Entry, type Page, renderEntry, unreadableAt } from "./page.ts";

/** A record as it lies in a file. */
export interface Stored {
  record: MemoryRecord;
  /** Its number in the file; 0 when a person typed it. */
  n: number;
}

export interface PageContext {
  owner: string;
  /** For a file with no header that names one. */
  conversation: string;
  /** For a typed entry with no time, and none before it. */
  at: number;
  /** Whether another file holds this id. */
  isTaken(id: string): boolean;
}

const noteFields = z.object({
  sources: z.array(z.object({ conversation: z.string(), message: z.string() })).default([]),
  origin: z.string().optional(),
});

export function renderRecord({ record, n }: Stored): string {
  const counts = { n, chars: record.text.length };
  if (record.kind === "message") {
    return renderEntry({ ...record, label: record.role, attributes: { id: record.key, ...counts } });
  }
  const { id, origin, sources } = record;
  const attributes = { id, ...counts, origin, sources: sources.length > 0 ? sources : undefined };
  return renderEntry({ ...record, label: record.type, attributes });
}

/** Where a new record goes: files on the same shelf take appends in turn. */
export interface Shelf {
  folder: string;
  /** The start of a new file's name. */
  stem: string;
  title: string;
  conversation?: string;
}

export function shelfOf(record: MemoryRecord): Shelf {
  const day = new Date(record.at).toISOString().slice(0, 10);
  if (record.kind === "note") return { folder: "notes", stem: day.slice(0, 7), title: `Notes of ${day.slice(0, 7)}` };
  const { conversation } = record;
  return {
    folder: "conversations",
    stem: `${day}-${slug(conversation)}`,
    title: `Conversation of ${day}`,
    conversation,
  };
}

/** The page's records, each with its entry. An entry with no text has been removed. */
export function readRecords(page: Page, context: PageContext): (Stored & { entry: Entry })[] {
  const seen = new Set<string>();
  const conversation = page.header?.conversation ?? context.conversation;
  let at = context.at;
  return page.entries.flatMap((entry) => {
    if (entry.text === "") return [];
    at = entry.at ?? at;
    const build = (key: string): MemoryRecord => toRecord(page, entry, { owner: context.owner, conversation, at, key });
    const isFree = ({ id }: MemoryRecord): boolean => !seen.has(id) && !context.isTaken(id);

    let record = entry.attributes && build(entry.attributes.id);
    const n = record && isFree(record) ? (entry.attributes?.n ?? 0) : 0;
    // A typed entry, or a copy that kept its original's id, is named after its text.
    for (let repeat = 0; !record || !isFree(record); repeat++) {
      const key = `typed-${digest(`${repeat} ${entry.text}`)}`;
      record = build(isRole(entry.label) ? key : noteId(context.owner, key));
    }
    seen.add(record.id);
    return [{ record, n, entry }];
  });
}

const isRole = (label: string): label is (typeof ROLES)[number] => (ROLES as readonly string[]).includes(label);

function toRecord(
  page: Page,
  { label, name, text, attributes, start }: Entry,
  { owner, conversation, at, key }: { owner: string; conversation: string; at: number; key: string },
): MemoryRecord {
  if (isRole(label)) {
    const id = messageId(owner, { conversation, message: key });
    return { kind: "message", id, owner, text, at, conversation, key, role: label, name };
  }
  const fields = noteFields.safeParse(attributes ?? {});
  if (!fields.success) throw unreadableAt(page.source, start, "This note's keryx comment is damaged. Undo the edit.");
  const type = NOTE_TYPES.find((known) => known === label) ?? "fact";
  return { kind: "note", id: key, owner, text, at, type, ...fields.data };
}
