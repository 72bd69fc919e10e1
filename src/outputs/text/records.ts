// Reads the records of a table, or of the main list in a JSON text, into rows of cells.
import { type JsonVisitor, jsonStart, type Member, type Span, unescaped, walkJson } from "./json.ts";
import type { Rows } from "./rows.ts";
import { cellsOf, type Table } from "./table.ts";

export interface Records {
  /** A nested field is named by its path, as in `user.login` or `labels[].name`. */
  columns: string[];
  /** A record has no cell for a field that it lacks. */
  cells: (string | undefined)[][];
  /** How many more there are, which were not read. */
  unread: number;
}

export const FEWEST_RECORDS = 5;
const MOST_COLUMNS = 300;
const DEEPEST = 6;

/** The column that holds the keys, when the records are the values of an object. */
const KEY_COLUMN = "(key)";

const endsInsideQuotes = (line: string): boolean =>
  line.includes('"') && /(?:^|[,;\t])"/.test(line) && line.split('"').length % 2 === 0;

const unquoted = (cell: string): string =>
  cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell;

/** Also returns the rows that are no record, such as a count of rows or an error. */
export function tableRecords(rows: Rows, table: Table, mostCells: number): Records & { strays: Set<number> } {
  const { header, delimiter } = table;
  const width = table.names.length;
  const names = table.names.map((name) => unquoted(name.trim()));
  // A drawn table has an empty cell outside each of its edges.
  const isDrawn = /[|│]/.test(delimiter) && names[0] === "" && names.at(-1) === "";
  const inside = (cells: string[]): string[] => (isDrawn ? cells.slice(1, -1) : cells);
  const strays = new Set(Array.from({ length: header }, (_, row) => row));
  const cells: string[][] = [];
  let row = header + 1;
  for (; row < rows.count && cells.length * width < mostCells; row++) {
    const first = row;
    let line = rows.at(row);
    // A quoted cell may hold line breaks.
    while (row < first + 20 && endsInsideQuotes(line)) line += `\\n${rows.at(++row)}`;
    if (!/[\p{L}\p{N}]/u.test(line)) continue;
    const own = cellsOf(line, delimiter);
    if (own.length === width) cells.push(inside(own).map((cell) => unquoted(cell.trim())));
    else for (let stray = first; stray <= row; stray++) strays.add(stray);
  }
  return { columns: inside(names), cells, unread: Math.max(0, rows.count - row), strays };
}

/** The objects that make up most of a JSON text, and the path to them. */
export interface JsonList extends Span {
  path: string;
  members: Member[];
}

/** A container whose members are being listed, for as long as they are all objects. */
interface Candidate extends JsonList {
  count: number;
  isList: boolean;
}

/** Gives up as soon as a list has more than `mostRecords`. */
export function mainList(text: string, mostRecords = Number.POSITIVE_INFINITY): JsonList | undefined {
  const start = jsonStart(text);
  if (start < 0) return undefined;
  const candidate = (path: string, start: number): Candidate => ({
    path,
    start,
    end: start,
    members: [],
    count: 0,
    isList: true,
  });
  const top = candidate("", start);
  /** Undefined for a container that is passed over. */
  const open: (Candidate | undefined)[] = [top];
  const isMain = ({ isList, members, start, end }: Candidate): boolean =>
    isList &&
    members.length >= FEWEST_RECORDS &&
    end - start > text.length / 2 &&
    members.every((member) => member.end - member.start < (end - start) / 2);
  let found: JsonList | undefined;
  const visitor: JsonVisitor = {
    open(key, start) {
      const parent = open.at(-1) as Candidate;
      const index = parent.count++;
      parent.isList &&= text[start] === "{";
      if (parent.isList && parent.members.push({ key, start, end: start }) > mostRecords) visitor.isDone = true;
      if (open.length > DEEPEST || (parent.isList && index >= FEWEST_RECORDS)) {
        open.push(undefined);
        return false;
      }
      const step =
        key !== undefined ? `${parent.path && "."}${key}` : parent === top && index === 0 ? "" : `[${index}]`;
      open.push(candidate(parent.path + step, start));
      return true;
    },
    close(end) {
      const closed = open.pop();
      const member = open.at(-1)?.isList && open.at(-1)?.members.at(-1);
      if (member) member.end = end;
      if (closed && isMain(Object.assign(closed, { end }))) found ??= closed;
    },
    scalar() {
      const parent = open.at(-1) as Candidate;
      parent.count++;
      parent.isList = false;
    },
  };
  top.end = walkJson(text, start, visitor);
  if (visitor.isDone) return undefined;
  return found ?? (isMain(top) ? top : undefined);
}

/** A field at one path, with the positions in arrays left out. */
interface Field {
  name: string;
  column?: number;
  inner: Map<string | undefined, Field>;
  /** The items of the outermost array that the field is in. */
  items?: Field | undefined;
}

/**
 * What lies deeper than `deepest` stays JSON. The values in an array share a cell, parted by commas, and an item that
 * lacks the field leaves its place empty, so that the cells of one array line up. Within one item, "&" parts them.
 */
function flattened(text: string, { members }: JsonList, deepest: number): Records | undefined {
  const isKeyed = members[0]?.key !== undefined;
  const columns = isKeyed ? [KEY_COLUMN] : [];
  const cells: (string | undefined)[][] = [];
  const root: Field = { name: "", inner: new Map() };
  const open: Field[] = [];
  let record: (string | undefined)[] = [];
  let filled = 0;
  /** In the present record: for an array's items, how many have begun, and for a column, the item last put in it. */
  const places = new Map<Field | number | undefined, number>();
  const fieldAt = (key: string | undefined): Field => {
    const parent = open.at(-1);
    if (!parent) return root;
    let field = parent.inner.get(key);
    if (!field) {
      field = {
        name: key === undefined ? `${parent.name}[]` : `${parent.name}${parent.name && "."}${key}`,
        inner: new Map(),
      };
      field.items = parent.items ?? (key === undefined ? field : undefined);
      parent.inner.set(key, field);
    }
    if (field.items === field) places.set(field, (places.get(field) ?? 0) + 1);
    return field;
  };
  const columnFor = (name: string): number => (columns.includes(name) ? columns.indexOf(name) : columns.push(name) - 1);
  const put = (field: Field, value: string): void => {
    field.column ??= columnFor(field.name.replace(/\[\]$/, ""));
    const before = record[field.column];
    const place = places.get(field.items) ?? 1;
    const gap = field.items ? ", ".repeat(Math.max(0, place - (places.get(field.column) ?? 1))) : "";
    record[field.column] = before === undefined ? gap + value : before + (gap || " & ") + value;
    if (field.items) places.set(field.column, place);
    filled++;
  };
  for (const member of members) {
    if (columns.length > MOST_COLUMNS) break;
    record = isKeyed ? [member.key] : [];
    if (places.size > 0) places.clear();
    const source = text.slice(member.start, member.end);
    let latestStart = 0;
    walkJson(source, 0, {
      open(key, start) {
        latestStart = start;
        return open.push(fieldAt(key)) <= deepest;
      },
      close(end) {
        const field = open.pop() as Field;
        if (open.length === deepest || (open.length > 0 && end - latestStart === 2))
          put(field, source.slice(latestStart, end).replace(/\s*\n\s*/g, ""));
      },
      scalar(key, start, end) {
        const value = source[start] === '"' ? source.slice(start + 1, end - 1) : source.slice(start, end);
        put(fieldAt(key), value.includes("\\u") ? value.replace(/(?:\\u(?!00[0-7])\w{4})+/g, unescaped) : value);
      },
    });
    cells.push(record);
  }
  const areAlike = columns.length > 0 && columns.length <= MOST_COLUMNS && filled >= columns.length * 3;
  return areAlike ? { columns, cells, unread: 0 } : undefined;
}

/** Undefined if the objects have too little in common to make a table, even with their inner objects left as JSON. */
export const jsonRecords = (text: string, list: JsonList): Records | undefined =>
  flattened(text, list, DEEPEST) ?? flattened(text, list, 1);

/** One line of a table. A cell that holds the separator is quoted. */
export const recordLine = (cells: (string | undefined)[]): string =>
  cells.map((cell = "") => (cell.includes("|") ? JSON.stringify(cell) : cell)).join("|");
