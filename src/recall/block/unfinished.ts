import type { Message } from "../../store/records.ts";
import { head, tail } from "../../text/cut.ts";
import { sentencesIn } from "../../text/repeats.ts";
import { classify } from "../probes/probes.ts";
import { wordProbes } from "../probes/word-probes.ts";

/** What is left to do is said at the end: of a conversation, and of a message. */
const LAST_MESSAGES = 4;
const END_CHARS = 700;
const SHOWN_CHARS = 220;
export const OPEN_WORK = { logOdds: -2.5 };

export interface Unfinished {
  message: Message;
  /** From the sentence that says so on, since a list often follows. */
  words: string;
  logOdds: number;
}

/** Where a conversation says most clearly that work was left open, if it does. Replies have no vectors by sentence, so it goes by words. */
export function unfinishedIn(conversation: Message[]): Unfinished | undefined {
  const found = conversation.slice(-LAST_MESSAGES).flatMap((message) => {
    const end = message.role === "user" || message.role === "assistant" ? tail(message.text, END_CHARS) : "";
    return sentencesIn(end).map(({ text, span: [start] }) => ({
      message,
      words: head(end.slice(start), SHOWN_CHARS).trim(),
      logOdds: classify(text, wordProbes)("open"),
    }));
  });
  return found.filter(({ logOdds }) => logOdds > OPEN_WORK.logOdds).sort((a, b) => b.logOdds - a.logOdds)[0];
}
