import { homedir } from "node:os";
import { sep } from "node:path";
import type { Item } from "../memory/schemas.ts";

/** Stored text must not drive the terminal: control characters and runs of white space become one space. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();

export const count = (amount: number, noun: string): string =>
  `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;

/** As one word of a command that the user may paste into a shell. */
export const shellWord = (text: string): string =>
  /^[\w.:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

export const shortPath = (path: string): string =>
  process.platform !== "win32" && path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

/** Local time to the minute. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

const NO_LINES = [
  "top",
  "top-mid",
  "top-left",
  "top-right",
  "bottom",
  "bottom-mid",
  "bottom-left",
  "bottom-right",
  "left",
  "left-mid",
  "mid",
  "mid-mid",
  "right",
  "right-mid",
];
const GAP = "  ";

/** Aligned columns with no rules. On a terminal the last column is cut to fit. */
export async function table(rows: string[][], head: string[] = []): Promise<string> {
  const { default: Table } = await import("cli-table3");
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...[head, ...cells].map((row) => row[column]?.length ?? 0)),
  );
  const used = widths.slice(0, -1).reduce((sum, width) => sum + width + GAP.length, 0);
  const room = Math.max(30, process.stdout.columns - used);
  const layout = new Table({
    head,
    colWidths: process.stdout.isTTY ? [...widths.slice(1).map(() => null), room] : [],
    chars: { ...Object.fromEntries(NO_LINES.map((name) => [name, ""])), middle: GAP },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  layout.push(...cells);
  return layout
    .toString()
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}

const TEXT_CHARS = 300;

export function itemTable(items: Item[]): Promise<string> {
  const cut = (text: string): string =>
    text.length > TEXT_CHARS ? `${text.slice(0, TEXT_CHARS).toWellFormed()}…` : text;
  const rows = items.map(({ id, at, name, role, type, kind, text }) => [
    id,
    localTime(at),
    name ?? role ?? type ?? kind,
    cut(text),
  ]);
  return table(rows, ["ID", "WHEN", "FROM", "TEXT"]);
}
