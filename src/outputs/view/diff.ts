import { counted, numeral } from "../../base/wording.ts";
import { tidy } from "../text/clean.ts";
import { clip, fitList } from "../text/clip.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import { templateOf } from "../text/template.ts";
import { type Recogniser, titled } from "./shape.ts";

interface Change {
  path: string;
  row: number;
  added: number;
  removed: number;
  note: string;
  /** The first few rows that were added or removed. */
  edits: number[];
}

const DIFF_LINE =
  /^(?:[-+ \\]|@@|diff |index |commit |Author|Date:|Merge:|Only in |Binary files |(?:new|deleted) file|rename |similarity )/;
const SMALL_CHANGE_LINES = 12;

/** Whether the text is mostly a unified diff, or a history of commits. */
export const isDiff = (rows: Rows): boolean =>
  /^(?:@@ -\d|commit [0-9a-f]{7})/m.test(rows.text.slice(0, 50_000)) &&
  /^(?:diff |--- |Index: |commit |From [0-9a-f]{7}|Only in )/m.test(rows.text.slice(0, 1500)) &&
  shareOf(rows.sample(100), DIFF_LINE) > 0.8;

function survey(rows: Rows): { changes: Change[]; commits: string[]; isKnown: Uint8Array } {
  const changes = new Map<string, Change>();
  const commits: string[] = [];
  const isKnown = new Uint8Array(rows.count).fill(1);
  let change: Change | undefined;
  let oldLines = 0;
  let newLines = 0;
  let commit = "";
  const enter = (path: string, row: number, note = ""): void => {
    change = changes.get(path) ?? { path, row, added: 0, removed: 0, note, edits: [] };
    changes.set(path, change);
  };
  for (let row = 0; row < rows.count; row++) {
    if (rows.isContinued(row) || rows.isRedrawn(row - 1)) continue;
    const mark = rows.text.charAt(rows.start(row));
    if (change && (oldLines > 0 || newLines > 0) && "+- \n\\".includes(mark)) {
      if (mark !== "+" && mark !== "\\") oldLines--;
      if (mark !== "-" && mark !== "\\") newLines--;
      if (mark === "+") change.added++;
      if (mark === "-") change.removed++;
      if ("+-".includes(mark) && change.edits.length < SMALL_CHANGE_LINES) change.edits.push(row);
      continue;
    }
    const line = rows.at(row);
    const hunk = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))?/.exec(line);
    [oldLines, newLines] = hunk ? [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)] : [0, 0];
    if (line.startsWith("diff --git ")) enter(line.slice(Math.max(line.lastIndexOf(" b/") + 3, 11)), row);
    else if (line.startsWith("+++ ") && !/^(?:index|new|deleted|rename|diff --git)/.test(rows.at(row - 2))) {
      const side = line.startsWith("+++ /dev/null") ? rows.at(row - 1) : line;
      enter((side.slice(4).split("\t")[0] as string).replace(/^[ab]\//, ""), row - 1);
    } else if (line.startsWith("Only in ")) enter(line, row);
    else if (line.startsWith("Binary files ") && !rows.at(row - 1).startsWith("index ")) enter(line, row);
    else if (change && /^(?:new file|deleted file|Binary|rename from)/.test(line))
      change.note = line.replace(/ files? .*/, "").toLowerCase();
    else if (/^commit [0-9a-f]{7}/.test(line)) commit = line.slice(7, 14);
    else if (commit && /^ {4}\S/.test(line)) {
      commits.push(`${commit} ${clip(line.trim(), 90)}`);
      commit = "";
    } else if (!DIFF_LINE.test(line)) isKnown[row] = 0;
  }
  // Over several commits a file may be new, changed and deleted in turn.
  if (commits.length > 1) for (const each of changes.values()) each.note = "";
  return { changes: [...changes.values()], commits, isKnown };
}

const sizeOf = ({ added, removed }: Change): number => added + removed;

/** Of many files, those that were changed in bulk come last: a hand-made change has no twin. */
function mostTellingFirst(rows: Rows, changes: Change[]): Change[] {
  const signature = (change: Change): string =>
    `${change.note}${change.added}/${change.removed}/${templateOf(rows.at(change.edits[0] ?? -1))}`;
  const twins = new Map<string, number>();
  const signed = changes.map((change) => ({ change, key: signature(change) }));
  for (const { key } of signed) twins.set(key, (twins.get(key) ?? 0) + 1);
  return signed
    .sort((a, b) => (twins.get(a.key) as number) - (twins.get(b.key) as number) || sizeOf(b.change) - sizeOf(a.change))
    .map(({ change }) => change);
}

/** A diff or a history: the commits, each file with the size of its change, and the small changes in full. */
export const diffShape: Recogniser = (rows) => {
  if (!isDiff(rows)) return undefined;
  const { changes, commits, isKnown } = survey(rows);
  const sum = (key: "added" | "removed"): string => numeral(changes.reduce((total, change) => total + change[key], 0));
  const entry = (change: Change): string => {
    const size = sizeOf(change) > 0 ? ` +${change.added} -${change.removed}` : "";
    return `${rows.lineNumber(change.row)}|${clip(change.path, 160)}${size}${change.note && ` (${clip(change.note, 100)})`}`;
  };
  return {
    covers: (row) => isKnown[row] === 1,
    describe(maxChars) {
      const telling = mostTellingFirst(rows, changes);
      const files = (changes.length > 40 ? telling : changes).slice(0, 200).map(entry);
      const forCommits = maxChars - Math.min(files.join("\n").length + 80, maxChars * 0.55);
      let view =
        commits.length > 0
          ? `${counted(commits.length, "commit")}:\n${fitList(commits, commits.length, forCommits - 30, "\n")}\n`
          : "";
      if (changes.length === 0) return view.trimEnd();
      view += `Diff of ${counted(changes.length, "file")}, +${sum("added")} -${sum("removed")}:\n`;
      view += fitList(files, changes.length, maxChars - view.length, "\n");
      const small = telling
        .filter((change) => sizeOf(change) > 0 && sizeOf(change) <= SMALL_CHANGE_LINES)
        .slice(0, 8)
        .map(({ path, edits }) => [path, ...edits.map((row) => clip(tidy(rows.at(row)), 140))].join("\n"));
      return view + titled("Small changes:", small, maxChars - view.length);
    },
  };
};
