import { homedir } from "node:os";
import { sep } from "node:path";
import { styleText } from "node:util";
import { localIsoString } from "../base/time.ts";
import { visible } from "../base/wording.ts";
import type { Result } from "../folders/schemas.ts";
import type { Finding } from "../hosts/agent.ts";

export const indented = (text: string): string => visible(text).replace(/^/gm, "    ");

/** Stored text must not drive the terminal: control characters and runs of white space become one space. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();

/** Stored text keeps its lines, but cannot drive the terminal. */
export const inLines = (text: string): string => text.trim().split("\n").map(oneLine).join("\n");

export const cutAfter = (text: string, chars: number): string =>
  text.length > chars ? `${text.slice(0, chars).toWellFormed()}…` : text;

export const shortPath = (path: string): string =>
  process.platform !== "win32" && path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

/** Local time to the minute. */
export const localTime = (iso: string): string => localIsoString(new Date(iso)).slice(0, 16).replace("T", " ");

const GAP = "  ";

/** Hangul, Chinese and Japanese, full-width forms and emoji take two columns. */
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{3fffd}]/u;

const widthOf = (text: string): number => [...text].reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0);

function fit(line: string, columns: number): string {
  if (widthOf(line) <= columns) return line;
  const letters = [...line].slice(0, columns);
  while (widthOf(letters.join("")) >= columns) letters.pop();
  return `${letters.join("")}…`;
}

/** Aligned columns with no rules. On a terminal the last column is cut to fit. */
export function table(rows: string[][], head?: string[]): string {
  const cells = [...(head ? [head] : []), ...rows].map((row) => row.map(oneLine));
  const widths = (cells[0] ?? [])
    .slice(0, -1)
    .map((_, column) => cells.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0));
  const used = widths.reduce((sum, width) => sum + width + GAP.length, 0);
  const room = Math.max(30, (process.stdout.columns || Number.POSITIVE_INFINITY) - used);
  const laidOut = (cell: string, column: number): string => {
    const width = widths[column];
    return width === undefined ? fit(cell, room) : cell + " ".repeat(width - widthOf(cell));
  };
  return cells.map((row) => row.map(laidOut).join(GAP).trimEnd()).join("\n");
}

const TEXT_CHARS = 300;

export function itemTable(items: Result[]): string {
  const rows = items.map(({ id, at, name, role, type, kind, state, text, path, heading }) => [
    path ? "" : id,
    localTime(at),
    `${name ?? role ?? type ?? kind}${state ? ` (${state})` : ""}`,
    `${path ? `${shortPath(path)}${heading ? ` > ${heading}` : ""}: ` : ""}${cutAfter(text, TEXT_CHARS)}`,
  ]);
  return table(rows, ["ID", "WHEN", "FROM", "TEXT"]);
}

const MARKS = { ok: ["✓", "green"], note: ["·", "dim"], warning: ["!", "yellow"], fault: ["✗", "red"] } as const;

/** A line for each finding, with its fix beneath. Nothing is cut, since paths and commands get copied. */
export function renderFindings(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ check }) => check.length));
  const isColoured = process.stdout.isTTY && process.stdout.hasColors();
  const rows = findings.map(({ check, status, message, fix }) => {
    const [mark, colour] = MARKS[status];
    const lines = [...message.split("\n"), ...(fix ? [`→ ${fix}`] : [])].map(oneLine);
    const text = lines.join(`\n${" ".repeat(width + 4)}`);
    return `${isColoured ? styleText(colour, mark) : mark} ${check.padEnd(width)}  ${text}`;
  });
  return rows.join("\n");
}
