import type { Rows } from "./rows.ts";

export interface Table {
  /** The first row of the table, which usually names the columns. */
  header: number;
  delimiter: string;
  names: string[];
}

/** Two spaces stand for columns that are lined up with padding. */
const DELIMITERS = ["\t", ",", ";", "|", "│", "  "];

/** The cells of one row. A delimiter inside double quotes is part of its cell. */
export function cellsOf(row: string, delimiter: string): string[] {
  if (delimiter === "  ") return row.trim().split(/ {2,}/);
  const cells = row.split(delimiter);
  if (!row.includes('"')) return cells;
  const joined: string[] = [];
  let isOpen = false;
  for (const cell of cells) {
    if (isOpen) joined[joined.length - 1] += delimiter + cell;
    else joined.push(cell);
    if ((isOpen || cell.startsWith('"')) && cell.split('"').length % 2 === 0) isOpen = !isOpen;
  }
  return joined;
}

/** A year may name a column. Other numbers, times and pieces of code do not. */
const isColumnName = (cell: string): boolean =>
  cell.trim().length <= 80 &&
  !/^"?(?!(?:19|20)\d\d"?$)[-+]?\d[\d.:/ -]*"?$|^\d+ [-+]|[{}]|[\da-f]{20}|\/.*\.\w|\d:\d|::/.test(cell.trim());

/** Column names differ from the row below them in more than their numbers. */
const wordingOf = (row: string): string => row.replace(/[\d\s]+/g, "");

/** The table that the text is, if nearly all its rows have the same cells as a row of column names near its top. */
export function tableOf(rows: Rows): Table | undefined {
  const sample = rows.sample(60, Number.POSITIVE_INFINITY).filter((row) => /[\p{L}\p{N}]/u.test(row));
  if (sample.length < 8 || rows.count > rows.lineCount * 1.5) return undefined;
  for (const delimiter of DELIMITERS) {
    const widths = sample.map((row) => cellsOf(row, delimiter).length);
    const width = widths.toSorted((a, b) => a - b)[widths.length >> 1] as number;
    if (width < 2 || widths.filter((each) => each === width).length < sample.length * 0.8) continue;
    for (let header = 0; header < 6; header++) {
      let cells = cellsOf(rows.at(header), delimiter);
      // A name that fills its column is followed by a single space.
      if (delimiter === "  " && cells.length > 1 && cells.length < width) cells = rows.at(header).trim().split(/ +/);
      if (cells.length !== width || !/\p{L}/u.test(rows.at(header))) continue;
      const isSentence = delimiter === "," && width < 4 && cells[1]?.startsWith(" ");
      const isRecord = wordingOf(rows.at(header)) === wordingOf(rows.at(header + 1));
      if (cells.every(isColumnName) && !isSentence && !isRecord) return { header, delimiter, names: cells };
      break;
    }
  }
  return undefined;
}
