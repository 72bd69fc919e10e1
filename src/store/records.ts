import { digest } from "../base/hash.ts";
import { sentencesOf } from "../text/cut.ts";

export const DEFAULT_OWNER = "me";

export const ROLES = ["user", "assistant", "system", "tool"] as const;
export type Role = (typeof ROLES)[number];

export const NOTE_TYPES = ["fact", "preference", "rule", "goal", "decision", "question", "claim"] as const;
export type NoteType = (typeof NOTE_TYPES)[number];

export type Kind = MemoryRecord["kind"];

interface KindDescription {
  /** What a list of them is called. In lower case, it names their folder. */
  plural: string;
  /** The first letter of each id. */
  idPrefix: string;
  /** What people see in place of the state of one that is no longer current, if not the state itself. */
  retired?: "archived";
}

/** Every kind of record. Other tables by kind are typed with `Kind`, so the compiler names each when one is added. */
export const KIND: Record<Kind, KindDescription> = {
  message: { plural: "Messages", idPrefix: "m" },
  note: { plural: "Notes", idPrefix: "n" },
  episode: { plural: "Episodes", idPrefix: "e", retired: "archived" },
  case: { plural: "Cases", idPrefix: "c" },
};

export const KINDS = Object.keys(KIND) as [Kind, ...Kind[]];
export const STATEMENT_KINDS = KINDS.filter((kind) => kind !== "message");

/** Why a record is history. An archived episode is `replaced`, by the account that it was merged into. */
export const STATES = ["replaced", "closed"] as const;
export type State = (typeof STATES)[number];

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
  /** The repository in which a message was said, or to which alone a note applies. */
  project?: string | undefined;
}

export interface Message extends BaseRecord {
  kind: "message";
  conversation: string;
  /** The sender's id for it, unique within the conversation. */
  key: string;
  role: Role;
  /** The agent in which it was said, such as `hermes` or `codex`. Absent if unknown. */
  agent?: string | undefined;
  name?: string | undefined;
}

interface BaseStatement extends BaseRecord {
  /** The messages it was drawn from. Forgetting one of them forgets it. */
  sources: Source[];
  /** What wrote it: `user`, `agent`, `extract`, `llm`, `profile` or a mirrored file's name. Absent if typed into a file. */
  origin?: string | undefined;
  /** A hash of its sources' texts, which tells when one of them has been corrected since. */
  basis?: string | undefined;
  /** Absent while it is current. */
  state?: State | undefined;
  /** The record that replaced it, then those that replaced that one. It stands again once all of them are gone. */
  replacedBy?: string[] | undefined;
}

export interface Note extends BaseStatement {
  kind: "note";
  type: NoteType;
  /** From 0 to 1. Read it with `confidenceOf`. */
  confidence?: number | undefined;
  /** Whose statement it is, where several people speak. */
  name?: string | undefined;
  /** The conversation in which the agent added it, with which it is forgotten. */
  addedIn?: string | undefined;
  /** What the person might later type when it matters. Cues are searched, and never shown. */
  cues?: string[] | undefined;
  /** From 0 to 1, how much it belongs in the opening context. Set on notes that Keryx draws. */
  salience?: number | undefined;
  /** For a note in a model's words, the digests of the sentences of its source that bear it out. */
  sentences?: string[] | undefined;
  /** A later note that may have changed it. It is recalled with that note, and opens no conversation. */
  doubtedBy?: string | undefined;
}

/** A stretch of conversation. The first line of its text is its subject, and the rest its summary. */
export interface Episode extends BaseStatement {
  kind: "episode";
  /** It waits for the language model. */
  queued?: boolean | undefined;
}

/** A task that took the agent several tool calls: what was asked, what failed and what worked. */
export interface Case extends BaseStatement {
  kind: "case";
}

export type Statement = Note | Episode | Case;
export type MemoryRecord = Message | Statement;

export const isCurrent = (record: MemoryRecord): boolean => record.kind === "message" || record.state === undefined;

/** What the agent notes by itself is doubtful until the user's words bear it out. */
export const confidenceOf = (note: Note): number => note.confidence ?? (note.origin === "agent" ? 0.4 : 1);

/** The word that people see for a record's state. */
export const stateWord = (record: MemoryRecord): State | "archived" | undefined =>
  record.kind === "message" ? undefined : record.state && (KIND[record.kind].retired ?? record.state);

export const subjectOf = ({ text }: Episode | Case): string => text.split("\n", 1)[0] ?? "";

export const sourcesOf = (record: MemoryRecord): Source[] =>
  record.kind === "message" ? [{ conversation: record.conversation, message: record.key }] : record.sources;

/** What changed in an owner's records. A `put` with a known id replaces that record in its place. */
export interface Change {
  put: MemoryRecord[];
  removed: string[];
  /** The profile may have been edited. */
  profile?: boolean;
  /** It was found in the files, where a person or a sync tool made it. */
  isExternal?: boolean;
}

/** Derived rather than random, so that a repeated write, or a note's source, names the same record. */
export const messageId = (owner: string, source: Source): string =>
  `${KIND.message.idPrefix}${digest(JSON.stringify([owner, source.conversation, source.message]))}`;

/** An id made from whatever makes the record unique to its owner. */
export const statementId = (kind: Statement["kind"], owner: string, ...identity: string[]): string =>
  `${KIND[kind].idPrefix}${digest(JSON.stringify([owner, ...identity]))}`;

export const noteId = (owner: string, ...identity: string[]): string => statementId("note", owner, ...identity);

/** Equal for records that say the same thing in the same place, whatever their ids. */
export const contentHash = (
  record: Pick<Message, "kind" | "conversation" | "role" | "text"> | Pick<Statement, "kind" | "text">,
): string =>
  digest(JSON.stringify(record.kind === "message" ? [record.conversation, record.role, record.text] : [record.text]));

/** What remains of forgotten or corrected text, so that no replay or import brings it back. */
export interface Tombstone {
  id: string;
  hash: string;
  /** Left by an edit to a file. Putting the entry back undoes it. */
  byHand?: boolean | undefined;
  /** When that edit was seen. Release 0.1.0 gave no time, and took a missing file for an edit too. */
  at?: number | undefined;
  /** The messages that an episode covered, which are not summarised again. */
  covers?: Source[] | undefined;
  /** The stretches that were forgotten of a record that stays. They are cut again wherever this text turns up. */
  cut?: [start: number, end: number][] | undefined;
  /** When a forgotten message's turn took place, so that every server can erase that turn's tool outputs. */
  turn?: Turn | undefined;
  /**
   * Where a note was said, or the sentences that were cut from a message. A forget cuts those sentences from any copy,
   * and a deletion by hand makes them history.
   */
  said?: Said | undefined;
}

/** Some sentences of some messages, each by its digest. */
export interface Said {
  sources: Source[];
  sentences: string[];
}

/** What is known of a record while its file is missing. It is enough to forget the record by. */
export interface MissingRecord {
  id: string;
  hash: string;
  at: number;
  conversations: string[];
}

/** A stretch of time in one conversation, in epoch milliseconds. */
export interface Turn {
  conversation: string;
  from: number;
  to: number;
}

export const tombstoneOf = (record: MemoryRecord): Tombstone => ({
  id: record.id,
  hash: contentHash(record),
  ...(record.kind === "episode" && { covers: record.sources }),
});

/** It is told from the note alone, since the message's file may be away. */
export function whereSaid(record: MemoryRecord): Said | undefined {
  if (record.kind !== "note" || record.sources.length === 0 || record.origin === OUTDATED) return undefined;
  return { sources: record.sources, sentences: record.sentences ?? sentencesOf(record.text).map(sentenceDigest) };
}

/** Names a sentence without holding its words, which would outlive a forget. */
export const sentenceDigest = (sentence: string): string => digest(sentence, 8);

/** The tombstone of a text that a person is replacing with their own. */
export const correctionOf = (record: MemoryRecord): Tombstone => ({
  ...tombstoneOf(record),
  byHand: true,
  at: Date.now(),
  ...(whereSaid(record) && { said: whereSaid(record) }),
});

/** Whether its text is as Keryx derived it. */
export const isDerived = ({ origin }: Statement): boolean => origin === "extract" || origin === "llm";

/** The origin of a note that only says which sentence of a message a correction has made outdated. */
export const OUTDATED = "outdated";

/** Whether it holds nothing but words of its source messages. */
export const isExtract = (record: MemoryRecord): boolean =>
  record.kind !== "message" && (record.origin === "extract" || record.origin === OUTDATED);

/** A record whose text a person has changed is theirs. Its cues go, since they may hold the old value. */
export function asEdited<T extends MemoryRecord>(record: T): T {
  if (record.kind === "message") return record;
  const hasCues = record.kind === "note" && record.cues !== undefined;
  return { ...record, ...(isDerived(record) && { origin: "user" }), ...(hasCues && { cues: undefined }) };
}

/** The record with a text that a person gave it. */
export const withText = <T extends MemoryRecord>(record: T, text: string): T =>
  text === record.text ? record : asEdited({ ...record, text });
