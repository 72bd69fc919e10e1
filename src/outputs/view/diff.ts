import { counted, numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { type Block, type Commit, type FileDiff, isDiff, readDiff } from "../text/diff.ts";
import type { Rows } from "../text/rows.ts";
import { type Detail, fitItems, type Item } from "./items.ts";
import { oddOnesOut } from "./odd.ts";
import { type Description, type Recogniser, titled } from "./shape.ts";

/** A change that is made this often is said once, with its count. */
const REPEATS = 6;
const LINE_CHARS = 300;
const ROWS_PER_DETAIL = 40;
const CONTEXT_ROWS = 3;

/** One line replaced by another, or else a whole block. Edits that do the same have the same signature. */
interface Edit {
  rows: number[];
  block: Block;
  signature: string;
}

/** Numbers and hashes are what varies between the edits of a version bump. */
const withoutNumbers = (text: string): string => text.replace(/[\w+/=]{32,}/g, "#").replace(/\d+/g, "0");

/** The words that differ between two lines, without what they start and end with alike. */
function differenceOf(before: string, after: string): string {
  const [old, now] = [before, after].map((line) => line.slice(1, LINE_CHARS).split(/([^\w.+/=-]+)/)) as [
    string[],
    string[],
  ];
  while (old.length > 0 && old.at(-1) === now.at(-1) && old.pop() !== undefined) now.pop();
  const start = old.findIndex((word, index) => word !== now[index]);
  return `${old.slice(Math.max(0, start)).join("")}\n${now.slice(Math.max(0, start)).join("")}`;
}

function editsOf(rows: Rows, block: Block): Edit[] {
  const { removed, added } = block;
  if (removed.length === added.length)
    return removed.map((row, index) => {
      const partner = added[index] as number;
      const difference = withoutNumbers(differenceOf(rows.at(row), rows.at(partner)));
      // Versions and hashes are alike wherever they stand. A plain number means something else in each setting.
      const signature = /^0(?:\.0)?\n0(?:\.0)?$/.test(difference) ? withoutNumbers(rows.at(row)) : difference;
      return { rows: [row, partner], block, signature };
    });
  const all = [...removed, ...added];
  return [{ rows: all, block, signature: withoutNumbers(all.map((row) => rows.at(row)).join("\n")) }];
}

const quote = (rows: Rows, chosen: number[]): string => chosen.map((row) => clip(rows.at(row), LINE_CHARS)).join("\n");

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);

/** The edits of a file as details: first the changed lines alone, then with the lines around them. */
function detailsOf(rows: Rows, file: FileDiff, edits: Edit[]): Detail[] {
  const byBlock = new Map<Block, number[]>();
  for (const { block, rows: own } of edits) {
    const changed = byBlock.get(block) ?? [];
    for (const row of own) changed.push(row);
    byBlock.set(block, changed);
  }
  const isContext = (row: number): boolean => row < file.end && rows.at(row).startsWith(" ");
  let shownUpTo = file.row;
  return [...byBlock].flatMap(([block, changed]) => {
    changed.sort((a, b) => a - b);
    const [first, last] = [changed[0] as number, changed.at(-1) as number];
    const before = range(Math.max(shownUpTo, first - 2 * CONTEXT_ROWS), first);
    const above = before.slice(before.findLastIndex((row) => rows.at(row).startsWith("@@")) + 1).filter(isContext);
    const below = isContext(last + 1) ? [last + 1] : [];
    shownUpTo = last + 1 + below.length;
    return range(0, Math.ceil(changed.length / ROWS_PER_DETAIL)).map((piece, _, pieces) => {
      const own = changed.slice(piece * ROWS_PER_DETAIL, (piece + 1) * ROWS_PER_DETAIL);
      const place = `@@ ${block.line}${piece > 0 ? `, part ${piece + 1}` : ""}\n`;
      const wider = [...(piece === 0 ? above.slice(-CONTEXT_ROWS) : []), ...own, ...(pieces[piece + 1] ? [] : below)];
      return { forms: [place + quote(rows, own), place + quote(rows, wider)] };
    });
  });
}

const sizeOf = (files: FileDiff[]): string => {
  const count = (side: "added" | "removed"): number =>
    files.reduce((sum, { blocks }) => blocks.reduce((more, block) => more + block[side].length, sum), 0);
  return `+${numeral(count("added"))} -${numeral(count("removed"))}`;
};

const titleOf = (file: FileDiff): string =>
  `${clip(file.path, 160)}${file.blocks.length > 0 ? ` ${sizeOf([file])}` : ""}${file.note && ` (${clip(file.note, 100)})`}`;

/** Parts the edits into those that are repeated, each kind said once, and each file's own. */
function foldRepeats(rows: Rows, files: FileDiff[]): { repeats: string[]; details: Map<FileDiff, Detail[]> } {
  const edits = new Map(files.map((file) => [file, file.blocks.flatMap((block) => editsOf(rows, block))]));
  const alike = new Map<string, { count: number; first: Edit; files: Set<FileDiff> }>();
  for (const [file, own] of edits)
    for (const edit of own) {
      const known = alike.get(edit.signature) ?? { count: 0, first: edit, files: new Set() };
      known.count++;
      known.files.add(file);
      alike.set(edit.signature, known);
    }
  const repeated = [...alike.values()]
    .filter(({ count }) => count >= REPEATS)
    .sort((a, b) => b.count - a.count)
    .slice(0, 8);
  const isFolded = new Set(repeated.map(({ first }) => first.signature));
  const details = new Map(
    [...edits].map(([file, own]) => {
      const unfolded = own.filter(({ signature }) => !isFolded.has(signature));
      return [file, detailsOf(rows, file, unfolded)];
    }),
  );
  const all = [...details.values()].flat();
  for (const index of oddOnesOut(all.map(({ forms }) => forms[0] as string))) (all[index] as Detail).isOdd = true;
  const repeats = repeated.map(
    ({ count, first, files }) =>
      `×${numeral(count)} in ${counted(files.size, "file")}, like:\n${clip(quote(rows, first.rows.slice(0, 6)), 400)}`,
  );
  return { repeats, details };
}

function describeFiles(rows: Rows, files: FileDiff[], maxChars: number): Description {
  const { repeats, details } = foldRepeats(rows, files);
  const head =
    `Diff of ${counted(files.length, "file")}, ${sizeOf(files)}. "@@ N" is a line of the new file.` +
    titled("Repeated changes, which are left out below:", repeats, maxChars / 4);
  const items = files.map((file) => ({
    file,
    line: `# ${titleOf(file)}`,
    row: file.row,
    details: details.get(file) ?? [],
  }));
  const { text, omitted, reduced } = fitItems(items, maxChars - head.length - 1);
  const paths = [...reduced, ...omitted].map(({ file }) => file.path);
  const lesser = `${repeats.length > 0 ? "the repeated changes and " : ""}some unchanged lines`;
  return {
    text: `${head}\n${text}`,
    missing: {
      what: paths.length > 0 ? `changes in ${fitList(paths, paths.length, 160)}; ${lesser}` : lesser,
      read: { file: paths[0] ?? files[0]?.path },
    },
  };
}

function describeCommits(rows: Rows, commits: Commit[], files: FileDiff[], maxChars: number): Description {
  const { repeats, details } = foldRepeats(rows, files);
  const items = commits.map(({ id, row, date, author, message, stats, files }): Item => {
    const touched = files.length > 0 ? files.map(titleOf) : stats;
    const body = message.slice(1).join(" ");
    const lists = [200, 2000].map((width) => `  ${fitList(touched, touched.length, width)}`);
    const changes = files.flatMap((file) =>
      (details.get(file) ?? []).map((detail) => ({
        ...detail,
        forms: detail.forms.map((form) => form.replace(/^@@ /, () => `@@ ${clip(file.path, 160)}:`)),
      })),
    );
    return {
      row,
      line: [id, date, author && `${author}:`, clip(message[0] ?? "", 160)].filter(Boolean).join(" "),
      details: [
        ...(touched.length > 0 ? [{ forms: lists }] : []),
        ...(body ? [{ forms: [120, 1000].map((width) => `  ${clip(body, width)}`) }] : []),
        ...changes,
      ],
    };
  });
  const summaries = commits.map(({ author, message, stats }) => [author, ...message, ...stats].join(" "));
  for (const item of oddOnesOut(summaries).map((index) => items[index] as Item)) {
    item.isOdd = true;
    for (const detail of item.details.slice(0, 2)) detail.isOdd = true;
  }
  const head = `${counted(commits.length, "commit")}.${titled("Repeated changes, which are left out below:", repeats, maxChars / 4)}`;
  const { text, omitted, reduced } = fitItems(items, maxChars - head.length - 1);
  const what = [
    omitted.length > 0 && counted(omitted.length, "commit"),
    reduced.length > 0 && `some files, text or changes of ${counted(reduced.length, "listed commit")}`,
    "addresses and full ids",
  ];
  const from = rows.lineNumber((omitted[0] ?? reduced[0])?.row ?? 0);
  return {
    text: `${head}\n${text}`,
    missing: { what: what.filter(Boolean).join("; "), read: { from, to: rows.lineCount } },
  };
}

/** A diff or a history: every file or commit, repeated changes once, and then as many of the other changes as fit. */
export const diffShape: Recogniser = (rows) => {
  if (!isDiff(rows)) return undefined;
  const { commits, files, strays } = readDiff(rows);
  const [only] = commits;
  if (commits.length > 1 || files.length === 0)
    return {
      kind: "history",
      covers: (row) => !strays.has(row),
      describe: (maxChars) => describeCommits(rows, commits, files, maxChars),
    };
  return {
    kind: "diff",
    covers: (row) => !strays.has(row),
    describe(maxChars) {
      const lead = only
        ? `${clip(`${only.id} ${only.date} ${only.author}: ${only.message.join("\n")}`, maxChars / 8)}\n`
        : "";
      const { text, missing } = describeFiles(rows, files, maxChars - lead.length);
      return { text: lead + text, missing };
    },
  };
};
