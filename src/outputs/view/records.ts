import { counted, numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { type Records, recordLine, tableRecords } from "../text/records.ts";
import { isRunOrLog } from "../text/signals.ts";
import { tableOf } from "../text/table.ts";
import { fitItems } from "./items.ts";
import { oddOnesOut } from "./odd.ts";
import { type Description, type Recogniser, titled } from "./shape.ts";
import { oddestFirst, Tally, VALUE_CHARS } from "./tally.ts";

/** A view is made from this many cells, so that a huge table takes no longer than a large one. */
export const MOST_CELLS = 600_000;

/** Odd words are looked for in tables of up to this many cells. In larger ones, only odd values are. */
const MOST_WORDED_CELLS = 25_000;

const IDENTIFIER_CHARS = 100;
const NARROWEST_CELL = 24;
const IDENTIFYING = /^(?:\(key\)|(?:metadata\.)?(?:id|number|key|name|title|subject|path|file|login|sku))$/i;

interface Column {
  name: string;
  index: number;
  values: Tally<number>;
  /** The characters of all its cells. */
  chars: number;
}

function columnsOf({ columns: names, cells }: Records): Column[] {
  const columns = names.map((name, index) => ({ name, index, values: new Tally<number>(), chars: 0 }));
  cells.forEach((record, where) => {
    for (const column of columns) {
      const cell = record[column.index];
      if (cell === undefined) continue;
      column.chars += cell.length;
      column.values.add(cell.length > VALUE_CHARS ? cell.slice(0, VALUE_CHARS) : cell, where);
    }
  });
  return columns;
}

/** The columns that tell records apart: those named so, or else the first two whose values mostly differ. */
function identifying(columns: Column[]): Column[] {
  const named = columns.filter(({ name }) => IDENTIFYING.test(name));
  const varied = columns.filter(({ values }) => values.isVaried);
  return (named.length > 0 ? named : varied.length > 0 ? varied : columns).slice(0, 2);
}

/**
 * The width of each column that fits: identifying ones first, then the narrowest, and then the start of wide ones.
 * Undefined if not even the identifying ones fit.
 */
function chooseWidths({ cells }: Records, columns: Column[], maxChars: number): Map<Column, number> | undefined {
  const widths = new Map<Column, number>();
  let room = maxChars;
  const take = (column: Column, width: number): boolean => {
    const cost = cells.reduce(
      (sum, record) => sum + Math.min(width, record[column.index]?.length ?? 0) + 1,
      column.name.length + 1,
    );
    if (cost > room) return false;
    room -= cost;
    widths.set(column, width);
    return true;
  };
  if (!identifying(columns).every((column) => take(column, IDENTIFIER_CHARS))) return undefined;
  for (const column of columns.filter((each) => !widths.has(each)).sort((a, b) => a.chars - b.chars)) {
    const width = Math.floor(room / cells.length) - 2;
    if (!take(column, Number.POSITIVE_INFINITY) && width >= NARROWEST_CELL) take(column, width);
  }
  return widths;
}

function oddRecords({ cells }: Records, columns: Column[]): number[] {
  const byValue = columns.flatMap(({ values, index }) => [
    ...values.oddities(),
    ...(values.total * 30 < cells.length
      ? [{ where: cells.findIndex((record) => record[index] !== undefined), oddness: 1 + 1 / values.total }]
      : []),
  ]);
  const byWord = cells.length * columns.length <= MOST_WORDED_CELLS ? oddOnesOut(cells.map(recordLine)) : [];
  return oddestFirst([...byValue, ...byWord.map((where, rank) => ({ where, oddness: 1 - rank / 20 }))]);
}

/** Records as a table with its keys once. If that is too long: each field's values, the odd records, and what fits. */
export function describeRecords(records: Records, noun: string, maxChars: number): Description {
  const { cells, unread } = records;
  const all = columnsOf(records);
  const [sample = []] = cells;
  const isConstant = ({ index }: Column): boolean => cells.every((record) => record[index] === sample[index]);
  const constants = unread === 0 && cells.length > 1 ? all.filter(isConstant) : [];
  const columns = all.filter((column) => !constants.includes(column));
  const same = constants.map(({ name, index }) => `${name}=${sample[index]}`);
  const title = `${counted(cells.length + unread, noun)}.`;
  const headingOf = (shown: Column[]): string => recordLine(shown.map(({ name }) => name));
  const lineOf = (record: Records["cells"][number], shown: Column[], widthOf: (column: Column) => number): string =>
    recordLine(shown.map((column) => clip(record[column.index] ?? "", widthOf(column))));

  if (unread === 0 && columns.reduce((sum, { chars }) => sum + chars + cells.length, 0) < maxChars) {
    const lines = cells.map((record) => lineOf(record, columns, () => Number.POSITIVE_INFINITY));
    const text = [
      title + (same.length > 0 ? ` In all of them: ${same.join(", ")}` : ""),
      headingOf(columns),
      ...lines,
    ].join("\n");
    if (text.length <= maxChars) return { text };
  }

  let text =
    title +
    (same.length > 0
      ? ` In all of them: ${fitList(
          same.map((each) => clip(each, 100)),
          same.length,
          maxChars / 12,
        )}`
      : "");
  const summaryChars = Math.min(3000, maxChars * 0.4);
  const values = columns.map(
    ({ name, values }) => `${clip(name, 60)}: ${values.describe(Math.min(200, summaryChars / columns.length))}`,
  );
  const scope = unread > 0 ? ` in the first ${counted(cells.length, noun)}` : "";
  text += titled(`Values${scope}:`, [fitList(values, values.length, summaryChars - 60, "\n")], summaryChars);
  const odd = oddRecords(records, columns).map((where, rank) => {
    const width = Math.max(260, maxChars / (rank < 3 ? 25 : 60));
    const pairs = columns.flatMap(({ name, index }) =>
      cells[where]?.[index] ? `${name}=${clip(cells[where][index], width * 0.6)}` : [],
    );
    return `#${where + 1} ${clip(pairs.join(", "), width)}`;
  });
  text += titled("These stand out:", odd, Math.max(maxChars / 6, Math.min(1500, maxChars * 0.3)));

  const room = maxChars - text.length - 1;
  const widths = unread === 0 ? chooseWidths(records, columns, room * 0.98) : undefined;
  if (widths) {
    const shown = columns.filter((column) => widths.has(column));
    const lines = cells.map((record) => lineOf(record, shown, (column) => widths.get(column) ?? 0));
    const isCut = (column: Column): boolean =>
      cells.some((record) => (record[column.index]?.length ?? 0) > (widths.get(column) ?? 0));
    const cut = columns.filter(isCut);
    const names = cut.map((column) => `${widths.has(column) ? "the end of " : ""}${column.name}`);
    const fields = [...new Set([...identifying(columns).slice(0, 1), ...cut.slice(0, 4)])].map(({ name }) => name);
    return {
      text: `${text}\n${[headingOf(shown), ...lines].join("\n")}`,
      missing: {
        what: names.length > 0 ? fitList(names, names.length, 160) : "the end of long values",
        read: { fields },
      },
    };
  }
  const heading = clip(headingOf(columns), room / 3);
  // No more lines than these could fit, and the rest are only counted.
  const isNearEnd = (row: number): boolean => row < room / 4 || row >= cells.length - 3;
  const items = cells.map((record, row) => ({
    row,
    line: isNearEnd(row)
      ? clip(
          lineOf(record, columns, () => VALUE_CHARS),
          room / 6,
        )
      : "",
    details: [],
  }));
  const fitted = fitItems(items, room / 2 - heading.length);
  const from = (fitted.omitted[0]?.row ?? cells.length) + 1;
  const fields = [...new Set([...identifying(columns), ...columns])].slice(0, 6).map(({ name }) => name);
  const what = `${counted(fitted.omitted.length + unread, noun)}, from number ${numeral(from)} on`;
  return { text: `${text}\n${heading}\n${fitted.text}`, missing: { what, read: { fields, from } } };
}

/** CSV, TSV and drawn tables. */
export const tableShape: Recogniser = (rows, { hasFailed }) => {
  const table = tableOf(rows);
  if (
    !table ||
    hasFailed ||
    (/[ |]/.test(table.delimiter) && isRunOrLog(rows.sample(60)) && !/^[\p{L}\s|_-]+$/u.test(rows.at(table.header)))
  )
    return undefined;
  const records = tableRecords(rows, table, MOST_CELLS);
  if (records.cells.length < 2 || records.columns.filter(Boolean).length < 2) return undefined;
  return {
    kind: "data",
    covers: (row) => !records.strays.has(row),
    describe: (maxChars) => describeRecords(records, "row", maxChars),
  };
};
