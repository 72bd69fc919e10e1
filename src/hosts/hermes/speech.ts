import { type Caller, isGroup, isShared } from "./caller.ts";
import { assistantWords, holdsSummary, unlessNotice, userWords } from "./notices.ts";

/** A message as Hermes holds it. */
export interface HermesMessage {
  role: "user" | "assistant";
  text: string;
}

export interface Words {
  text: string;
  name?: string;
}

const SPEAKER_LABEL = /^\[([^\n]{1,240}?)\](?:\s+|$)/;

/** What a person said in a user message, and in a group who they are. The text is empty if they said nothing. */
export function wordsOf(caller: Caller, message: string): Words {
  const text = userWords(message);
  if (!isGroup(caller)) return { text };
  // Hermes labels each message of a shared conversation. Anywhere else, a label is something the sender typed.
  const label = isShared(caller) ? SPEAKER_LABEL.exec(text) : null;
  const name = label?.[1] ?? caller.user_name ?? caller.user_id;
  return { text: label ? unlessNotice(text.slice(label[0].length)) : text, ...(name && { name }) };
}

/**
 * The part of a conversation that is remembered: people's own words, and the assistant's last word before each of theirs.
 * Capture, import and undo all go through this, which is what lets them recognise each other's messages.
 */
export function spokenIn<T extends HermesMessage>(caller: Caller, messages: T[]): (T & Words)[] {
  const spoken: (T & Words)[] = [];
  let replying = false;
  for (const message of messages) {
    if (message.role === "user") {
      const words = wordsOf(caller, message.text);
      if (words.text) spoken.push({ ...message, ...words });
      if (words.text || !holdsSummary(message.text)) replying = false;
      continue;
    }
    const text = assistantWords(message.text);
    if (!text) continue;
    if (replying) spoken.pop();
    spoken.push({ ...message, text });
    replying = true;
  }
  return spoken;
}
