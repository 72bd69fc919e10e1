// Which turn something belongs to. Outputs and the agent's notes name only their conversation, so their time decides.
import { messagesBehind, sentencesBehind } from "../consolidate/sources.ts";
import type { Person } from "../memory/person.ts";
import type { Message, Note, Turn } from "../store/records.ts";
import { type Sentence, sentencesIn, Wording } from "../text/repeats.ts";

export interface StoredTurn {
  /** A person's message, and all that follows before their next. */
  messages: [Message, ...Message[]];
  time: Turn;
}

const endOf = (messages: Message[]): number => messages.at(-1)?.at ?? 0;

/** A question and its reply that bear one time were dated when they were stored, which is after the turn's work. */
const isDatedAtEnd = (messages: Message[]): boolean => messages.length > 1 && messages[0]?.at === endOf(messages);

export function turnsOf(person: Person, owner: string, conversation: string): StoredTurn[] {
  const groups: StoredTurn["messages"][] = [];
  for (const message of person.messagesOf(conversation)) {
    if (message.owner !== owner) continue;
    if (message.role === "user" || groups.length === 0) groups.push([message]);
    else groups.at(-1)?.push(message);
  }
  const starts = groups.map((messages, index) => {
    const previous = groups[index - 1];
    // The first turn also owns what came before it was stored.
    if (!previous) return 0;
    return isDatedAtEnd(messages) ? Math.min(endOf(previous) + 1, messages[0].at) : messages[0].at;
  });
  return groups.map((messages, index) => {
    const from = starts[index] ?? 0;
    return { messages, time: { conversation, from, to: Math.max(from, starts[index + 1] ?? Date.now() + 1) } };
  });
}

export const turnOf = (person: Person, message: Message): StoredTurn | undefined =>
  turnsOf(person, message.owner, message.conversation).find(({ messages }) => messages.includes(message));

/** What follows a message in its turn. */
export function repliesTo(person: Person, message: Message): Message[] {
  const messages: Message[] = turnOf(person, message)?.messages ?? [];
  return messages.slice(messages.indexOf(message) + 1);
}

export const wasAddedDuring = ({ addedIn, at }: Note, { conversation, from, to }: Turn): boolean =>
  addedIn === conversation && at >= from && at < to;

/** Each message that a note came from, with the sentences that state it. An agent's note came from its turn. */
export function originsOf(person: Person, note: Note): [Message, Sentence[]][] {
  if (note.sources.length > 0 || note.addedIn === undefined)
    return messagesBehind(person, note).map((message) => [message, sentencesBehind(note, message)]);
  const wording = new Wording(note.text);
  return turnsOf(person, note.owner, note.addedIn)
    .filter(({ time }) => wasAddedDuring(note, time))
    .map(({ messages: [first] }) => [first, sentencesIn(first.text).filter(({ text }) => wording.isRepeatedIn(text))]);
}
