import type { Person } from "../memory/person.ts";
import { type Message, subjectOf } from "../store/records.ts";
import { oneLine, shorten } from "./lines.ts";
import type { Conversation } from "./schemas.ts";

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
