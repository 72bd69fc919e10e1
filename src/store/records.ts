import { digest } from "../base/hash.ts";

export const DEFAULT_OWNER = "me";

export const ROLES = ["user", "assistant", "system", "tool"] as const;
export type Role = (typeof ROLES)[number];

export const NOTE_TYPES = ["fact", "preference", "rule", "goal", "decision", "question", "claim"] as const;
export type NoteType = (typeof NOTE_TYPES)[number];

export const KINDS = ["message", "note"] as const;
export type Kind = (typeof KINDS)[number];

/** A message, named by the ids that its sender gave. */
export interface Source {
  conversation: string;
  message: string;
}

interface BaseRecord {
  /** Keryx's own id, unique across owners. */
  id: string;
  owner: string;
  text: string;
  /** Epoch milliseconds. */
  at: number;
}

export interface Message extends BaseRecord {
  kind: "message";
  conversation: string;
  /** The sender's id for it, unique within the conversation. */
  key: string;
  role: Role;
  name?: string | undefined;
}

export interface Note extends BaseRecord {
  kind: "note";
  type: NoteType;
  /** The messages it was drawn from. Forgetting one of them forgets the note. */
  sources: Source[];
  /** What wrote it: `user`, `agent`, or the name of a mirrored file. Absent for a note typed into a file. */
  origin?: string | undefined;
}

export type MemoryRecord = Message | Note;

export const sourcesOf = (record: MemoryRecord): Source[] =>
  record.kind === "message" ? [{ conversation: record.conversation, message: record.key }] : record.sources;

/** What changed in an owner's records. A `put` with a known id replaces that record in its place. */
export interface Change {
  put: MemoryRecord[];
  removed: string[];
}

/** Derived rather than random, so that a repeated write, or a note's source, names the same record. */
export const messageId = (owner: string, source: Source): string =>
  `m${digest(JSON.stringify([owner, source.conversation, source.message]))}`;

/** A note's id, from whatever makes it unique to its owner. */
export const noteId = (owner: string, ...identity: string[]): string =>
  `n${digest(JSON.stringify([owner, ...identity]))}`;

/** Equal for records that say the same thing in the same place, whatever their ids. */
export const contentHash = (record: MemoryRecord): string =>
  digest(JSON.stringify(record.kind === "message" ? [record.conversation, record.role, record.text] : [record.text]));

/** What remains of forgotten or corrected text, so that no replay or import brings it back. */
export interface Mark {
  id: string;
  hash: string;
  /** Left by an edit to a file. Putting the entry back undoes it. */
  byHand?: boolean | undefined;
}

export const markOf = (record: MemoryRecord): Mark => ({ id: record.id, hash: contentHash(record) });
