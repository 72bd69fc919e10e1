// Reads diffs, and histories in the form that `git log` prints.
import { type Rows, shareOf } from "./rows.ts";

/** Removed and added lines with no unchanged line between them. */
export interface Block {
  removed: number[];
  added: number[];
  /** Its place in the new file. */
  line: number;
}

/** One file's part of a diff, from `row` up to but not including `end`. */
export interface FileDiff {
  path: string;
  row: number;
  end: number;
  /** Such as "new" or "deleted". */
  note: string;
  blocks: Block[];
}

export interface Commit {
  id: string;
  row: number;
  author: string;
  date: string;
  message: string[];
  /** What `--stat`, `--numstat` or `--name-status` printed. */
  stats: string[];
  files: FileDiff[];
}

export interface Diff {
  commits: Commit[];
  files: FileDiff[];
  /** Rows that are no part of it, such as a warning. */
  strays: Set<number>;
}

const UNIFIED_HUNK = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))?/;
/** As `diff` prints it without `-u`. */
const PLAIN_HUNK = /^\d+(?:,\d+)?[acd](\d+)(?:,\d+)?$/;
const DIFF_LINE =
  /^(?:[-+ \\<>]|@@|diff |index |commit |Author|Commit|Date:|Merge:|Only in |Binary files |(?:new|old|deleted) (?:file|mode)|rename |similarity |\d+(?:,\d+)?[acd]\d|(?:[A-Z]\d*|\d+\t\d+)\t|\S+$|$)/;

/** Whether the text is mostly a diff, or a history of commits. */
export const isDiff = (rows: Rows): boolean =>
  /^(?:@@ -\d|commit [0-9a-f]{7}|[\d,]+[acd][\d,]+\n[<>])/m.test(rows.text.slice(0, 50_000)) &&
  (/^(?:diff |--- |Index: |commit |From [0-9a-f]{7}|Only in )/m.test(rows.text.slice(0, 1500)) ||
    PLAIN_HUNK.test(rows.at(0))) &&
  shareOf(rows.sample(100), DIFF_LINE) > 0.8;

/** The path of the file whose part starts at `row`, if one does. */
function pathStartingAt(rows: Rows, row: number, current: FileDiff | undefined): string | undefined {
  const line = rows.at(row);
  if (line.startsWith("diff --git ")) return line.slice(Math.max(line.lastIndexOf(" b/") + 3, 11));
  if (line.startsWith("diff -")) return line.slice(line.lastIndexOf(" ") + 1);
  if (line.startsWith("Only in ")) return line;
  if (current?.blocks.length === 0 && rows.at(current.row).startsWith("diff -")) return undefined;
  if (line.startsWith("Binary files ")) return line;
  if (!current && PLAIN_HUNK.test(line)) return "(the file)";
  const next = rows.at(row + 1);
  if (!line.startsWith("--- ") || !next.startsWith("+++ ")) return undefined;
  const side = next.startsWith("+++ /dev/null") ? line : next;
  return (side.slice(4).split("\t")[0] as string).replace(/^[ab]\//, "");
}

/** Adds the blocks of the hunk whose heading is at `start` to `file`, and returns the hunk's last row. */
function readHunk(rows: Rows, start: number, file: FileDiff): number {
  const unified = UNIFIED_HUNK.exec(rows.at(start));
  const [minus, plus] = unified ? "-+" : "<>";
  let left = unified ? Number(unified[1] ?? 1) + Number(unified[3] ?? 1) : Number.POSITIVE_INFINITY;
  let line = Number(unified?.[2] ?? PLAIN_HUNK.exec(rows.at(start))?.[1]);
  let block: Block | undefined;
  let row = start + 1;
  for (; row < rows.count; row++) {
    const mark = rows.text.charAt(rows.start(row));
    if (rows.isContinued(row) || rows.isRedrawn(row - 1) || mark === "\\") continue;
    if (left <= 0) break;
    if (mark === minus || mark === plus) {
      block ??= { removed: [], added: [], line };
      if (file.blocks.at(-1) !== block) file.blocks.push(block);
      (mark === plus ? block.added : block.removed).push(row);
      if (mark === plus) line++;
      left--;
    } else if (unified && (mark === " " || mark === "\n")) {
      block = undefined;
      line++;
      left -= 2;
    } else if (unified || rows.at(row) !== "---") break;
  }
  return row - 1;
}

function addToCommit(commit: Commit, line: string): void {
  const [, field, value = ""] = /^(Author|AuthorDate|Date|Commit\w*|Merge): *(.*)/.exec(line) ?? [];
  if (field === "Author") commit.author = value.replace(/ <.*/, "");
  else if (field === "Date" || field === "AuthorDate")
    commit.date = value.replace(/^[A-Z]\w\w (\w+ \d+) (\d\d:\d\d):\d\d (\d{4}).*/, "$1 $3 $2");
  else if (field || line.trim() === "" || /^ \d+ files? changed/.test(line)) return;
  else if (line.startsWith("    ")) commit.message.push(line.trim());
  else commit.stats.push(line.trim().replace(/ +\| +(\d+) ?[-+]*$/, " ($1)"));
}

export function readDiff(rows: Rows): Diff {
  const diff: Diff = { commits: [], files: [], strays: new Set() };
  let commit: Commit | undefined;
  let file: FileDiff | undefined;
  for (let row = 0; row < rows.count; row++) {
    if (rows.isContinued(row)) continue;
    const line = rows.at(row);
    const path = pathStartingAt(rows, row, file);
    if (path !== undefined) {
      file = { path, row, end: row, note: "", blocks: [] };
      diff.files.push(file);
      commit?.files.push(file);
    }
    const [, id, refs] = /^commit ([0-9a-f]{7,9})\w*(.*)/.exec(line) ?? [];
    if (id) {
      commit = { id: id + refs, row, author: "", date: "", message: [], stats: [], files: [] };
      diff.commits.push(commit);
      file = undefined;
    } else if (file && (UNIFIED_HUNK.test(line) || PLAIN_HUNK.test(line))) row = readHunk(rows, row, file);
    else if (file && /^(?:new file|deleted file|new mode|Binary|rename from)/.test(line))
      file.note = line.replace(/ files? .*/, "").replace("Binary", "binary");
    else if (!DIFF_LINE.test(line)) diff.strays.add(row);
    else if (commit && !file) addToCommit(commit, line);
    if (file) file.end = row + 1;
  }
  return diff;
}
