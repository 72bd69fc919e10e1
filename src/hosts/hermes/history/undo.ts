import type { Message } from "../../../store/records.ts";
import { maskSecrets } from "../../../text/secrets.ts";
import type { Caller } from "../caller.ts";
import { spokenIn } from "../speech.ts";
import { originalsAmong } from "./originals.ts";
import type { Row } from "./state-db.ts";

const keyOf = (role: string, text: string): string => `${role}:${text}`;

/**
 * The stored messages of a conversation that `/undo` has taken back. Of a text that was said more than once, as many
 * stay as Hermes still has, so asking again removes nothing more.
 */
export function undoneAmong(stored: Message[], caller: Caller, rows: Row[]): Message[] {
  const keysOf = (some: Row[]): string[] =>
    spokenIn(caller, some).map(({ role, text }) => keyOf(role, maskSecrets(text)));
  const standing = new Map(keysOf(rows.filter(({ state }) => state === "undone")).map((key) => [key, 0]));
  if (standing.size === 0) return [];
  for (const key of keysOf(originalsAmong(rows))) {
    const count = standing.get(key);
    if (count !== undefined) standing.set(key, count + 1);
  }
  return stored.filter(({ role, text }) => {
    const left = standing.get(keyOf(role, text));
    if (left) standing.set(keyOf(role, text), left - 1);
    return left === 0;
  });
}
