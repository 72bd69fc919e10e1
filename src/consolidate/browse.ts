// What a person can look up and change in the layers. Each function takes a loaded person.
import { KeryxError } from "../base/errors.ts";
import type { Person } from "../memory/person.ts";
import { maskSecrets } from "../memory/secrets.ts";
import { correctionOf, type MemoryRecord, type Message, sourcesOf, subjectOf, withText } from "../store/records.ts";
import { shorten } from "./episodes/extract.ts";
import type { Conversation, EditInput } from "./schemas.ts";
import { messagesBehind, sourceKey } from "./sources.ts";
import { oneLine } from "./terms.ts";

function find(person: Person, id: string): MemoryRecord {
  const record = person.get(id);
  if (record) return record;
  throw new KeryxError(
    "not_found",
    `Nothing is stored under the id ${JSON.stringify(id)}. Search and list show the ids.`,
  );
}

export type Lineage = { item: MemoryRecord } & Record<
  "sources" | "replaced" | "replaced_by" | "derived",
  MemoryRecord[]
>;

export function lineageOf(person: Person, id: string): Lineage {
  const item = find(person, id);
  const keys = new Set(item.kind === "message" || item.kind === "episode" ? sourcesOf(item).map(sourceKey) : []);
  const statements = person.statements().filter((record) => record !== item);
  const derived = statements
    .filter((record) => record.owner === item.owner && (item.kind === "message" || record.kind !== "episode"))
    .filter(({ sources }) => sources.some((source) => keys.has(sourceKey(source))));
  const successors = item.kind !== "message" && item.state ? (item.replacedBy ?? []) : [];
  return {
    item,
    sources: item.kind === "message" ? [] : messagesBehind(person, item),
    replaced: statements.filter(({ state, replacedBy }) => state && replacedBy?.includes(id)),
    replaced_by: successors.flatMap((successor) => person.get(successor) ?? []),
    derived,
  };
}

/** Does what the same edit to the record's file would. Call it inside a change. */
export async function editRecord(person: Person, { id, text, type, state }: EditInput): Promise<MemoryRecord> {
  const old = find(person, id);
  let record = text === undefined ? old : withText(old, maskSecrets(text.trim()));
  if (type !== undefined) {
    if (record.kind !== "note") throw new KeryxError("invalid_input", `Only a note has a type, and ${id} is not one.`);
    record = { ...record, type };
  }
  if (state !== undefined) {
    if (record.kind === "message") throw new KeryxError("invalid_input", "A message cannot be closed or reopened.");
    record = state === "closed" ? { ...record, state, replacedBy: undefined } : { ...record, state: undefined };
  }
  await person.log(old.owner).write({ put: [record], marks: record.text === old.text ? [] : [correctionOf(old)] });
  return record;
}

function describeConversation(person: Person, id: string): Conversation {
  const messages = person.messagesOf(id);
  const [first, last] = [messages[0], messages.at(-1)] as [Message, Message];
  const episodes = person
    .statementsFrom(id)
    .filter((record) => record.kind === "episode")
    .filter(({ origin, sources }) => origin !== "reflection" && sources[0]?.conversation === id);
  const [earliest] = episodes.sort((a, b) => a.at - b.at);
  return {
    id,
    owner: first.owner,
    subject: earliest ? subjectOf(earliest) : shorten(oneLine(first.text.slice(0, 200)), 90),
    project: last.project,
    messages: messages.length,
    started_at: new Date(first.at).toISOString(),
    ended_at: new Date(last.at).toISOString(),
  };
}

/** A page of them, latest first. */
export function conversationsOf(
  person: Person,
  offset: number,
  limit: number,
): { conversations: Conversation[]; total: number } {
  const ends = person
    .conversations()
    .reverse()
    .map((id) => ({ id, at: person.messagesOf(id).at(-1)?.at ?? 0 }));
  const page = ends.sort((a, b) => b.at - a.at).slice(offset, offset + limit);
  return { conversations: page.map(({ id }) => describeConversation(person, id)), total: ends.length };
}
