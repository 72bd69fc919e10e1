import { counted } from "../../base/wording.ts";
import { clip } from "../text/clip.ts";
import type { Rows } from "../text/rows.ts";
import { FAILURE_HINT, failureIndex } from "../text/signals.ts";
import { fitItems, type Item } from "./items.ts";
import { rareRows } from "./kinds.ts";
import { oddOnesOut } from "./odd.ts";
import type { Description } from "./shape.ts";

const LINE_CHARS = 500;
const PADDING = /(\S) {3,}/g;
const MOST_ROWS = 20_000;

/** Lines that each say something of their own: the first ones in their order, the odd and rare ones, and the last. */
export function describeLines(rows: Rows, maxChars: number): Description {
  const items = Array.from(
    { length: rows.count },
    (_, row): Item => ({ row, line: clip(rows.at(row).replace(PADDING, "$1  "), LINE_CHARS), details: [] }),
  );
  const rare = rareRows(rows).map((row) => items[row] as Item);
  const failures = rare.filter(({ line }) => FAILURE_HINT.test(line) && failureIndex(line) >= 0);
  const fits = (some: Item[]): boolean => some.reduce((sum, { line }) => sum + line.length, 0) < maxChars * 0.6;
  for (const item of [rare, failures].find(fits) ?? []) item.isOdd = true;
  for (const row of oddOnesOut(items.slice(0, MOST_ROWS).map(({ line }) => line))) (items[row] as Item).isOdd = true;
  const { text, omitted } = fitItems(items, maxChars);
  const [first, last] = [omitted[0], omitted.at(-1)];
  if (!first || !last)
    return { text, missing: { what: "padding and the ends of long lines", read: { from: 1, to: rows.lineCount } } };
  const [from, to] = [rows.lineNumber(first.row), rows.lineNumber(last.row)];
  const what = from === to ? `part of line ${from}` : `${counted(omitted.length, "line")} between ${from} and ${to}`;
  return { text, missing: { what, read: { from, to } } };
}
