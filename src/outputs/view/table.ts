import { counted } from "../../base/wording.ts";
import { tidy } from "../text/clean.ts";
import { clip, fitList } from "../text/clip.ts";
import { isRunOrLog } from "../text/signals.ts";
import { cellsOf, tableOf } from "../text/table.ts";
import { type Recogniser, titled } from "./shape.ts";
import { oddestFirst, Tally, VALUE_CHARS } from "./tally.ts";

/** Values are tallied over this many cells, so that a huge table takes no longer than a large one. */
const MOST_CELLS = 600_000;

const endsInsideQuotes = (line: string): boolean =>
  line.includes('"') && /(?:^|[,;\t])"/.test(line) && line.split('"').length % 2 === 0;

/** CSV, TSV and drawn tables: the columns with their values, the first and last rows, and rows that stand out. */
export const tableShape: Recogniser = (rows, { hasFailed }) => {
  const table = tableOf(rows);
  if (!table || hasFailed || (table.delimiter === "  " && isRunOrLog(rows.sample(60)))) return undefined;
  const { header, delimiter, width } = table;
  const columns = cellsOf(rows.at(header), delimiter).map((name) => ({
    name: name.trim(),
    values: new Tally<number>(),
  }));
  const isRecord = new Uint8Array(rows.count);
  const records: number[] = [];
  let row = header + 1;
  for (; row < rows.count && (row - header) * width < MOST_CELLS; row++) {
    const first = row;
    let line = rows.at(row);
    // A quoted cell may hold line breaks.
    while (row < first + 20 && endsInsideQuotes(line)) line += ` ${rows.at(++row)}`;
    const cells = cellsOf(line, delimiter);
    if (cells.length !== width || !/[\p{L}\p{N}]/u.test(line)) continue;
    isRecord.fill(1, first, row + 1);
    records.push(first);
    columns.forEach(({ values }, index) => {
      values.add((cells[index] as string).trim().slice(0, VALUE_CHARS), first);
    });
  }
  const untallied = Math.max(0, rows.count - row);
  const named = columns.filter(({ name }) => name !== "");
  const quote = (row: number): string => `${rows.lineNumber(row)}|${clip(tidy(rows.at(row)), 260)}`;
  return {
    covers: (each) => each === header || isRecord[each] === 1 || each >= row,
    describe(maxChars) {
      const size = `Table of ${untallied > 0 ? "about " : ""}${counted(records.length + untallied, "row")} and ${counted(named.length, "column")}`;
      const heading = rows.at(header).trim().replace(/ {3,}/g, "  ");
      let view = `${size}:\n${clip(heading, maxChars * 0.7)}`;
      view += titled(
        "First and last rows:",
        [...new Set([...records.slice(0, 3), untallied > 0 ? rows.count - 1 : (records.at(-1) ?? header)])].map(quote),
        (maxChars - view.length) * 0.4,
      );
      const odd = oddestFirst(named.flatMap(({ values }) => values.oddities())).map(quote);
      const room = (maxChars - view.length) * (odd.length > 0 ? 0.65 : 1);
      const lines = named
        .slice(0, 100)
        .map(({ name, values }) => `${clip(name, 40)}: ${values.describe(Math.min(160, room / named.length))}`);
      const scope = untallied > 0 ? ` in the first ${counted(records.length, "row")}` : "";
      view += titled(`Values${scope}:`, [fitList(lines, named.length, room - 60, "\n")], room);
      return view + titled("Rows that stand out:", odd, maxChars - view.length);
    },
  };
};
