// The profile's file ties each listed line to its note with a comment. A person edits it here without those comments,
// and Keryx may add or change lines while they do.
import { distance } from "fastest-levenshtein";
import { diff3Merge } from "node-diff3";

const COMMENT_LINE = /^<!--.*-->$/;
const NOTE_COMMENT = / ?<!-- keryx:.*?-->/g;

/** A line with this share of its characters changed, or more, is a new line and no correction. */
const REWRITTEN = 0.6;

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/);
const bare = (line: string): string => line.replace(NOTE_COMMENT, "");
const isListed = (line: string): boolean => bare(line) !== line && !COMMENT_LINE.test(line);

/** A line that is only a comment goes with the blank line before it. */
const shownLines = (document: string): string[] =>
  linesOf(document).filter((line, at, all) => !COMMENT_LINE.test(line || (all[at + 1] ?? "")));

export const withoutComments = (document: string): string => shownLines(document).map(bare).join("\n");

/** Gives each comment back to the line that has its text or, failing that, to the new line that is most like it. */
function withComments(edited: string[], base: string[]): string[] {
  const lines = [...edited];
  const lost = base.filter(isListed).filter((line) => {
    const at = lines.indexOf(bare(line));
    if (at >= 0) lines[at] = line;
    return at < 0;
  });
  const pairs = lost.flatMap((line) =>
    edited.flatMap((text, at) => {
      if (lines[at] !== text || text.startsWith("#") || base.includes(text)) return [];
      const old = bare(line);
      const isExtended = text.startsWith(old.replace(/[.!?]$/, ""));
      const change = isExtended ? 0 : distance(old, text) / Math.max(old.length, text.length);
      return change < REWRITTEN ? { line, at, change } : [];
    }),
  );
  const placed = new Set<string>();
  for (const { line, at } of pairs.sort((a, b) => a.change - b.change)) {
    if (placed.has(line) || lines[at] !== edited[at]) continue;
    placed.add(line);
    lines[at] += line.match(NOTE_COMMENT)?.join("") ?? "";
  }
  return lines;
}

/**
 * The document to save, when `edited` began as `withoutComments(base)` and the profile has meanwhile become `latest`.
 * Where both changed the same place, the lines of both are kept.
 */
export function mergeEdit(base: string, edited: string, latest: string): string {
  const before = shownLines(base);
  const mine = withComments(linesOf(edited), before);
  const merged = diff3Merge(mine, before, linesOf(latest)).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return ok;
    const { a, o, b } = conflict;
    const kept = a.filter((line) => line === "" || !o.includes(line) || b.includes(line));
    return [...kept, ...b.filter((line) => !o.includes(line) && !a.includes(line))];
  });
  // A line that the person deleted or corrected must not come back because Keryx has moved it.
  const removed = before.filter((line) => isListed(line) && !mine.includes(line));
  const newline = latest.includes("\r\n") ? "\r\n" : "\n";
  return merged.filter((line) => !removed.includes(line)).join(newline) + newline;
}
