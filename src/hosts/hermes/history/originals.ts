import type { Message } from "../../../store/records.ts";
import { maskSecrets } from "../../../text/secrets.ts";
import type { Caller } from "../caller.ts";
import { holdsSummary, withoutSummary } from "../notices.ts";
import { spokenIn } from "../speech.ts";
import type { Row } from "./state-db.ts";

const sameTexts = (these: Row[], those: Row[]): boolean =>
  these.length === those.length && these.every((row, index) => row.text === those[index]?.text);

/** The largest count up to `most` that passes the test, or 0. */
function longest(most: number, matches: (count: number) => boolean): number {
  for (let count = most; count > 0; count--) if (matches(count)) return count;
  return 0;
}

/** How many rows at the start of `next` repeat the opening of `earlier`, and then its end. */
function countRepeated(earlier: Row[], next: Row[]): number {
  const differs = next.findIndex((row, index) => row.text !== earlier[index]?.text);
  const opening = differs < 0 ? next.length : differs;
  const repeatsEnd = (from: number, most: number): number =>
    longest(
      Math.min(most, next.length - from),
      (count) =>
        next[from]?.text === earlier.at(-count)?.text &&
        sameTexts(next.slice(from, from + count), earlier.slice(-count)),
    );
  return Math.max(repeatsEnd(0, earlier.length), opening + repeatsEnd(opening, earlier.length - opening));
}

/** Cuts the rows at each summary, and where the active ones begin. */
function stretchesOf(rows: Row[]): Row[][] {
  let stretch: Row[] = [];
  const stretches = [stretch];
  for (const [index, row] of rows.entries()) {
    if (holdsSummary(row.text) || (row.state === "active" && rows[index - 1]?.state === "compacted")) {
      stretch = [];
      stretches.push(stretch);
    }
    const text = withoutSummary(row.text).trim();
    if (text) stretch.push({ ...row, text });
  }
  return stretches;
}

/**
 * Each message of a conversation once, though a compaction stores its opening again before the summary, and its end
 * after it. Copies are told by their place, so that a "yes" which really was said twice survives.
 * `inherited` holds the messages of a conversation that this one began as a copy of.
 */
export function originalsAmong(rows: Row[], inherited: Row[] = []): Row[] {
  const stretches = stretchesOf(rows.filter((row) => row.state !== "undone"));
  // By role, since Hermes may move the latest request among the replies that it keeps.
  const originals = (["user", "assistant"] as const).flatMap((role) => {
    const ofRole = (some: Row[]): Row[] => some.filter((row) => row.role === role);
    const known = ofRole(inherited);
    let kept = known;
    for (const [index, stretch] of stretches.entries()) {
      const next = ofRole(stretch);
      const added = next.slice(countRepeated(kept, next));
      kept = kept.concat(added);
      // Only among compacted rows is the start of the copied opening unmarked.
      if (stretches[index + 1]?.[0]?.state !== "compacted") continue;
      const most = Math.min(added.length, Math.floor(kept.length / 2));
      kept.length -= longest(most, (count) => sameTexts(kept.slice(-count), kept.slice(0, count)));
    }
    return kept.slice(known.length);
  });
  return originals.sort((one, other) => one.id - other.id);
}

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
