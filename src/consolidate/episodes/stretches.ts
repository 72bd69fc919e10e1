import type { Message } from "../../store/records.ts";
import { head } from "../../text/cut.ts";
import { shared, termsOf } from "../terms.ts";

const MAX_MESSAGES = 40;
/** With these two, a stretch fits the window of a small local model. */
export const MESSAGE_CHARS = 1200;
const MAX_CHARS = 12_000;
/** A change of topic ends only a stretch this long, and takes a message with this many terms to show. */
const MIN_MESSAGES = 6;
const MIN_TERMS = 4;
const TOPIC_CHARS = 300;

/** Cuts consecutive messages at silences, changes of topic and of project, and by size. A reply stays with its question. */
export function* cutStretches(messages: Message[], gapMs: number): Generator<Message[]> {
  let open: Message[] = [];
  let topic = new Set<string>();
  let chars = 0;
  for (const message of messages) {
    const last = open.at(-1);
    const terms = termsOf(head(message.text, TOPIC_CHARS));
    const startsAnew = (previous: Message): boolean =>
      message.at - previous.at > gapMs ||
      message.project !== previous.project ||
      (open.length >= MIN_MESSAGES && terms.size >= MIN_TERMS && shared(terms, topic).length === 0);
    const fullness = Math.max(open.length / MAX_MESSAGES, chars / MAX_CHARS);
    if (last && (message.role === "user" ? fullness >= 1 || startsAnew(last) : fullness >= 1.5)) {
      yield open;
      [open, topic, chars] = [[], new Set(), 0];
    }
    open.push(message);
    for (const term of terms) topic.add(term);
    chars += Math.min(message.text.length, MESSAGE_CHARS);
  }
  if (open.length > 0) yield open;
}
