import type { Rows } from "./rows.ts";
import {
  failureIndex,
  hasPlace,
  isFiller,
  isLibraryFrame,
  isQuotedSource,
  opensRecord,
  severityOf,
} from "./signals.ts";
import { templateOf } from "./template.ts";

/** How far a record reaches, and how far up its heading may be. */
const REACH_ROWS = 150;
const HEADING_REACH_ROWS = 1500;
const FAINTEST = 0.08;

/** The depth of a line, counting the strokes of a drawn tree as indentation. */
export const indentOf = (line: string): number =>
  /^(?:[│├└|`+][─-]{0,2}[┬ \u00a0]|[ \t\u00a0])*/.exec(line.slice(0, 200))?.[0].length ?? 0;

/** A Markdown heading, the start of a file in a diff, a folder in a listing, or a title between rules. */
const HEADING = /^(?:#{1,6} \S|diff -|Index: |commit [0-9a-f]{7}|[./]\S{0,300}:$|[-_=]{4,200} \S.{0,200} [-_=]{4})/;

export const isHeading = (line: string): boolean => HEADING.test(line);

/** The rows that `row` sits under, nearest first: each less indented than the last, and then a heading. */
export function ancestorsOf(rows: Rows, row: number): number[] {
  const ancestors: number[] = [];
  if (rows.isContinued(row) || isHeading(rows.at(row))) return ancestors;
  let depth = indentOf(rows.at(row));
  for (let above = row - 1; above >= Math.max(0, row - HEADING_REACH_ROWS); above--) {
    const line = rows.at(above);
    if (isHeading(line)) return [...ancestors, above];
    if (depth === 0) continue;
    const indent = indentOf(line);
    if (indent >= depth || indent === line.length || isQuotedSource(line) || /^>|^ +\d+:\d+ /.test(line)) continue;
    depth = indent;
    if (!/^\s*[[{(]\s*$/.test(line)) ancestors.push(above);
  }
  return ancestors;
}

/** How much a row helps to understand another. */
export interface Relevance {
  /** Up to 1. */
  weight: number;
  /** The record's title, place or first detail: needed however often such lines occur. */
  isEssential: boolean;
}

/**
 * The rows that help to understand `row`. Weight fades slowly within a record (a traceback, a diagnostic, an indented
 * block) and quickly past its edge. A record's first place and its causes weigh most, and library frames least.
 */
export function contextOf(rows: Rows, row: number): Map<number, Relevance> {
  const context = new Map([...walk(rows, row, 1), ...walk(rows, row, -1)]);
  const isNested = indentOf(rows.at(row)) > 0;
  ancestorsOf(rows, row).forEach((ancestor, height) => {
    const isEssential = isNested || row - ancestor < 40;
    context.set(ancestor, { weight: (isEssential ? 0.85 : 0.4) * 0.85 ** height, isEssential });
  });
  return context;
}

/** Whether a row is part of a library's stack frame. Some tracebacks give a frame two lines, and one names the file. */
export function isInLibraryFrame(rows: Rows, row: number): boolean {
  const line = rows.at(row);
  if (isLibraryFrame(line)) return true;
  const indent = indentOf(line);
  const [above, below] = [rows.at(row - 1), rows.at(row + 1)];
  const partner = indentOf(above) < indent && indentOf(above) > 0 ? above : indentOf(below) > indent ? below : "";
  return isLibraryFrame(partner) && !hasPlace(line) && failureIndex(line) < 0;
}

/** How much of a record's weight is left after a line of each sort. */
const FADE = {
  sibling: 0.3,
  cause: 0.96,
  library: 0.995,
  deeper: 0.9,
  level: 0.85,
  outer: 0.7,
  gapBelow: 0.88,
  gapAbove: 0.6,
  end: 0.5,
};

function* walk(rows: Rows, origin: number, step: 1 | -1): Generator<[number, Relevance]> {
  const first = rows.at(origin);
  const depth = indentOf(first);
  const template = templateOf(first);
  const seen = new Set([first]);
  let needsPlace = !hasPlace(first);
  let strength = step === 1 ? 1 : opensRecord(first) ? 0.6 : 0.9;
  let previousIndent = depth;
  for (let distance = 1; distance <= REACH_ROWS && strength > FAINTEST; distance++) {
    const row = origin + step * distance;
    if (row < 0 || row >= rows.count) return;
    const line = rows.at(row);
    const indent = indentOf(line);
    if (isFiller(line) || seen.has(line)) {
      if (line.trim() === "") strength *= step === 1 ? FADE.gapBelow : FADE.gapAbove;
      else if (indent < depth && /^[[\]{}]/.test(line.trimStart())) strength *= FADE.end;
      continue;
    }
    seen.add(line);
    const closesBlock = indent <= depth && previousIndent > indent;
    previousIndent = indent;
    if (isInLibraryFrame(rows, row)) {
      strength *= FADE.library;
      yield [row, { weight: strength * 0.1, isEssential: false }];
      continue;
    }
    const severity = severityOf(line);
    const isPiece = rows.isContinued(Math.max(row, origin));
    const isSibling =
      severity === "success" ||
      (indent <= depth &&
        !isPiece &&
        (templateOf(line) === template || opensRecord(line)) &&
        !(step === -1 && closesBlock));
    const isCause = severity === "failure" && (step === -1 || closesBlock || indent > depth);
    if (isSibling) strength *= FADE.sibling;
    else if (isCause || isQuotedSource(line)) strength *= FADE.cause;
    else if (indent > depth) strength *= FADE.deeper;
    else strength *= indent === depth && depth > 0 ? FADE.level : FADE.outer;
    if (needsPlace && !isSibling && strength > 0.25 && hasPlace(line)) {
      needsPlace = false;
      yield [row, { weight: Math.sqrt(strength) * 0.95, isEssential: true }];
    } else {
      const weight = strength * (isQuotedSource(line) ? 0.4 : severity === "neutral" ? 0.8 : 0.95);
      yield [
        row,
        { weight, isEssential: !isSibling && step === 1 && distance <= 3 && indent > depth && !hasPlace(line) },
      ];
    }
    // Whatever stands above the line that opens a record belongs to the record before.
    if (step === -1 && opensRecord(line)) strength *= FADE.sibling;
  }
}
