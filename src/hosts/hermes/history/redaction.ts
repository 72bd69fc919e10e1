// Later releases of Hermes redact a turn on its way to the memory provider, telephone numbers included, and store it
// whole. Import, undo and tombstones know a message by its text, so capture must use the stored text too.
import type { Caller } from "../caller.ts";
import { type HermesMessage, spokenIn } from "../speech.ts";
import type { Row } from "./state-db.ts";

/** What Hermes leaves in the place of a value, or of its middle. */
const REDACTION = /\*{3,}|(?<=\S{6})\.{3}(?=\S{4})|\[redacted[^\]]{0,40}\]|«redacted[^»]{0,40}»/i;

export const mayBeRedacted = ({ text }: HermesMessage): boolean => REDACTION.test(text);

function isRedactionOf(redacted: string, whole: string): boolean {
  const [first = "", ...rest] = redacted.split(REDACTION);
  const last = rest.pop();
  if (last === undefined || !whole.startsWith(first)) return false;
  let from = first.length;
  for (const piece of rest) {
    const at = whole.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return whole.slice(from).endsWith(last);
}

/** A turn's messages with the texts that Hermes stored. `rows` is its conversation up to the end of the turn. */
export function unredacted<T extends HermesMessage>(spoken: T[], caller: Caller, rows: Row[]): T[] {
  const stored = spokenIn(caller, rows).slice(-spoken.length);
  return spoken.map((message, index) => {
    const row = stored[index];
    return row?.role === message.role && isRedactionOf(message.text, row.text)
      ? { ...message, text: row.text }
      : message;
  });
}
