import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createGunzip } from "node:zlib";
import type { Message, Role } from "../../src/store/records.ts";

export const SETS = ["locomo", "beam", "memdaily", "prefeval", "longmemeval"] as const;
export type SetName = (typeof SETS)[number];

export interface Labelled {
  text: string;
  at: number;
  /** The ids of the messages that answer it, and of their conversations. */
  evidence: string[];
  conversations: string[];
}

/** One person's messages, and the questions asked of them. */
export interface History {
  id: string;
  messages: Message[];
  questions: Labelled[];
}

interface HistoryLine {
  id: string;
  conversations: { id: string; messages: { id: string; role: Role; name?: string; at: string; text: string }[] }[];
  questions: { text: string; at: string; evidence: string[]; evidence_conversations: string[] }[];
}

async function* linesOf<Line>(folder: string, name: string): AsyncGenerator<Line> {
  const input = createReadStream(join(folder, `${name}.jsonl.gz`)).pipe(createGunzip());
  for await (const line of createInterface({ input })) yield JSON.parse(line);
}

export async function readSet(folder: string, set: SetName): Promise<History[]> {
  const histories: History[] = [];
  for await (const { id, conversations, questions } of linesOf<HistoryLine>(folder, set)) {
    const messages = conversations.flatMap((conversation) =>
      conversation.messages
        .filter(({ text }) => text.trim())
        .map(
          (message): Message => ({
            ...message,
            kind: "message",
            owner: set,
            conversation: conversation.id,
            key: message.id,
            at: Date.parse(message.at),
          }),
        ),
    );
    histories.push({
      id,
      messages,
      questions: questions.map(({ text, at, evidence, evidence_conversations }) => ({
        text,
        at: Date.parse(at),
        evidence: [...new Set(evidence)],
        conversations: evidence_conversations,
      })),
    });
  }
  return histories;
}

/** Prompts that no history bears on. */
export async function readUnrelated(folder: string): Promise<string[]> {
  const prompts: string[] = [];
  for await (const { text } of linesOf<{ text: string }>(folder, "unrelated")) prompts.push(text);
  return prompts;
}

/** People's real chats with a chatbot, on general subjects. */
export async function readFiller(folder: string): Promise<{ role: Role; text: string }[][]> {
  const chats = [];
  for await (const { messages } of linesOf<{ messages: { role: Role; text: string }[] }>(folder, "filler"))
    chats.push(messages);
  return chats;
}
