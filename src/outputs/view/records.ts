import { counted, numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { type Records, recordLine, tableRecords } from "../text/records.ts";
import { isRunOrLog } from "../text/signals.ts";
import { tableOf } from "../text/table.ts";
import { oddOnesOut } from "./odd.ts";
import { type Description, type Recogniser, titled } from "./shape.ts";
import { oddestFirst, Tally, VALUE_CHARS } from "./tally.ts";

/** A view is made from this many cells, so that a huge table takes no longer than a large one. */
const MOST_CELLS = 600_000;

/** Odd words are looked for in tables of up to this many cells. In larger ones, only odd values are. */
const MOST_WORDED_CELLS = 25_000;

const IDENTIFIER_CHARS = 100;
const LAST_RECORDS = 3;
const NARROWEST_CELL = 24;
const IDENTIFYING = /^(?:\(key\)|(?:metadata\.)?(?:id|number|key|name|title|subject|path|file|login|sku))$/i;

type Cells = Records["cells"][number];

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
function identifying(all: Column[]): Column[] {
  const fullest = Math.max(...all.map(({ values }) => values.total));
  const columns = all.filter(({ values }) => values.total * 2 > fullest);
  const named = columns.filter(({ name }) => IDENTIFYING.test(name));
  const varied = columns.filter(({ values }) => values.isVaried);
  return (named.length > 0 ? named : varied.length > 0 ? varied : columns).slice(0, 2);
}

/**
 * The width of each column that fits: identifying ones first, then those that say most for their room, and then the start of wide ones.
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
  const costPerBit = ({ chars, values }: Column): number => (chars + cells.length) / values.total / values.bits;
  for (const column of columns.filter((each) => !widths.has(each)).sort((a, b) => costPerBit(a) - costPerBit(b))) {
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

const headingOf = (columns: Column[]): string => recordLine(columns.map(({ name }) => name));

const lineOf = (record: Cells, columns: Column[], widthOf: (column: Column) => number): string =>
  recordLine(columns.map((column) => clip(record[column.index] ?? "", widthOf(column))));

const namesOf = (columns: Column[]): string[] => [...new Set(columns)].map(({ name }) => name);

/** The values of each field, and the odd records in full. */
function summaryOf(records: Records, columns: Column[], maxChars: number): string {
  const { cells, unread } = records;
  const valuesChars = Math.min(2000, maxChars * 0.4);
  const valueChars = Math.min(200, valuesChars / columns.length);
  const values = columns.map(({ name, values }) => `${clip(name, 60)}: ${values.describe(valueChars)}`);
  const odd = oddRecords(records, columns).map((where, rank) => {
    const width = Math.max(260, maxChars / (rank < 2 ? 25 : 80));
    const pairs = columns.flatMap(({ name, index }) => {
      const cell = cells[where]?.[index];
      return cell ? `${name}=${clip(cell, width * 0.6)}` : [];
    });
    return `#${where + 1} ${clip(pairs.join(", "), width)}`;
  });
  const title = unread > 0 ? `Values in the first ${numeral(cells.length)}:` : "Values:";
  return (
    titled(title, [fitList(values, values.length, valuesChars - 60, "\n")], valuesChars) +
    titled("These stand out:", odd, Math.max(maxChars / 10, Math.min(1500, maxChars * 0.3)))
  );
}

/** Every record, with the fields that fit. */
function allRecords({ cells }: Records, columns: Column[], widths: Map<Column, number>): Description {
  const widthOf = (column: Column): number => widths.get(column) ?? 0;
  const shown = columns.filter((column) => widths.has(column));
  const cut = columns
    .filter((column) => cells.some((record) => (record[column.index]?.length ?? 0) > widthOf(column)))
    .sort((a, b) => b.values.total - a.values.total);
  const lost = cut.map((column) => `${widths.has(column) ? "the end of " : ""}${column.name}`);
  const fields = namesOf([...identifying(columns).slice(0, 1), ...cut.slice(0, 4)]);
  return {
    text: [headingOf(shown), ...cells.map((record) => lineOf(record, shown, widthOf))].join("\n"),
    missing: { what: fitList(lost, lost.length, 160) || "the end of long values", read: { fields } },
  };
}

/** The first records and the last few, with all their fields. */
function someRecords({ cells, unread }: Records, columns: Column[], noun: string, maxChars: number): Description {
  const heading = clip(headingOf(columns), maxChars / 2);
  const widthOf = (): number => VALUE_CHARS;
  const lineAt = (record: Cells): string => clip(lineOf(record, columns, widthOf), maxChars / 8);
  const last = unread > 0 ? [] : cells.slice(-LAST_RECORDS).map(lineAt);
  const first: string[] = [];
  let room = maxChars - heading.length - last.join("\n").length - 20;
  for (const record of cells.slice(0, cells.length - last.length)) {
    const line = lineAt(record);
    room -= line.length + 1;
    if (room < 0) break;
    first.push(line);
  }
  const omitted = cells.length + unread - first.length - last.length;
  const read = { fields: namesOf([...identifying(columns), ...columns]).slice(0, 6), from: first.length + 1 };
  return {
    text: [heading, ...first, `… ${numeral(omitted)} more`, ...last].join("\n"),
    missing: { what: `${counted(omitted, noun)}, from number ${numeral(read.from)} on`, read },
  };
}

/** Records as a table with its keys once. If that is too long: each field's values, the odd records, and what fits. */
export function describeRecords(records: Records, noun: string, maxChars: number): Description {
  const { cells, unread } = records;
  const [sample = []] = cells;
  const isConstant = ({ index }: Column): boolean =>
    unread === 0 && cells.every((record) => record[index] === sample[index]);
  const all = columnsOf(records);
  const columns = all.filter((column) => !isConstant(column));
  const same = all.filter(isConstant).map(({ name, index }) => `${name}=${sample[index]}`);
  const titleWith = (constants: string): string =>
    `${counted(cells.length + unread, noun)}.${constants && ` In all of them: ${constants}`}`;

  if (unread === 0 && columns.reduce((sum, { chars }) => sum + chars + cells.length, 0) < maxChars) {
    const lines = cells.map((record) => lineOf(record, columns, () => Number.POSITIVE_INFINITY));
    const text = [titleWith(same.join(", ")), headingOf(columns), ...lines].join("\n");
    if (text.length <= maxChars) return { text };
  }
  const brief = same.map((each) => clip(each, 100));
  const head = titleWith(fitList(brief, brief.length, maxChars / 12)) + summaryOf(records, columns, maxChars);
  const room = maxChars - head.length - 1;
  const widths = unread === 0 ? chooseWidths(records, columns, room * 0.98) : undefined;
  // When the records cannot all be named, those shown are only a sample, and get half the room.
  const { text, missing } = widths
    ? allRecords(records, columns, widths)
    : someRecords(records, columns, noun, room / 2);
  return { text: `${head}\n${text}`, missing };
}

/** CSV, TSV and drawn tables. */
export const tableShape: Recogniser = (rows, { hasFailed }) => {
  const table = tableOf(rows);
  if (!table || hasFailed) return undefined;
  // A run may line its results up too, but then its first line is one of them.
  if (table.delimiter === "  " && /\d/.test(rows.at(table.header)) && isRunOrLog(rows.sample(60))) return undefined;
  const records = tableRecords(rows, table, MOST_CELLS);
  if (records.cells.length < 2 || records.columns.filter(Boolean).length < 2) return undefined;
  return {
    kind: "data",
    covers: (row) => !records.strays.has(row),
    describe: (maxChars) => describeRecords(records, "row", maxChars),
  };
};
