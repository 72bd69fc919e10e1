import type { Rows } from "./rows.ts";
import { failureIndex, hasPlace, isFiller, isLibraryFrame, isQuotedSource, severityOf } from "./signals.ts";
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

/** The rows that `row` sits under, nearest first: each less indented than the last, and then a heading. */
export function ancestorsOf(rows: Rows, row: number): number[] {
  const ancestors: number[] = [];
  if (rows.isContinued(row) || HEADING.test(rows.at(row))) return ancestors;
  let depth = indentOf(rows.at(row));
  for (let above = row - 1; above >= Math.max(0, row - HEADING_REACH_ROWS); above--) {
    const line = rows.at(above);
    if (HEADING.test(line)) return [...ancestors, above];
    if (depth === 0) continue;
    const indent = indentOf(line);
    if (indent >= depth || indent === line.length || isQuotedSource(line) || /^>/.test(line)) continue;
    depth = indent;
    if (!/^\s*[[{(]\s*$/.test(line)) ancestors.push(above);
  }
  return ancestors;
}

/**
 * The rows that help to understand `row`, each with a weight up to 1. Weight fades slowly within a record (a
 * traceback, a diagnostic, an indented block) and quickly past its edge. A record's first place and its causes weigh
 * most, and library frames least.
 */
export function contextOf(rows: Rows, row: number): Map<number, number> {
  const weights = new Map<number, number>();
  walk(rows, row, 1, weights);
  walk(rows, row, -1, weights);
  ancestorsOf(rows, row).forEach((ancestor, height) => {
    const isNear = row - ancestor < 40 || indentOf(rows.at(row)) > 0;
    weights.set(ancestor, Math.max(weights.get(ancestor) ?? 0, (isNear ? 0.85 : 0.5) * 0.85 ** height));
  });
  return weights;
}

function walk(rows: Rows, origin: number, step: 1 | -1, weights: Map<number, number>): void {
  const first = rows.at(origin);
  const depth = indentOf(first);
  const template = templateOf(first);
  let needsPlace = !hasPlace(first);
  let strength = step === 1 ? 1 : 0.9;
  let previousIndent = depth;
  let inLibrary = false;
  for (let distance = 1; distance <= REACH_ROWS && strength > FAINTEST; distance++) {
    const row = origin + step * distance;
    if (row < 0 || row >= rows.count) return;
    const line = rows.at(row);
    if (isFiller(line)) {
      if (line.trim() === "") strength *= step === 1 ? 0.88 : 0.6;
      else if (/^\s*[}\]],?$/.test(line) && indentOf(line) <= depth) strength *= 0.5;
      continue;
    }
    const indent = indentOf(line);
    // Some tracebacks give a frame two lines, of which only one names the file.
    const partner = indent > indentOf(rows.at(row - 1)) ? row - 1 : indentOf(rows.at(row + 1)) > indent ? row + 1 : row;
    inLibrary =
      isLibraryFrame(line) ||
      ((indent > 0 || hasPlace(rows.at(partner))) &&
        !hasPlace(line) &&
        isLibraryFrame(rows.at(partner)) &&
        failureIndex(line) < 0);
    if (inLibrary) {
      weights.set(row, strength * 0.15);
      strength *= 0.995;
      previousIndent = indent;
      continue;
    }
    const severity = severityOf(line);
    const isSibling =
      severity === "success" || (indent === depth && templateOf(line) === template && !(depth > 0 && hasPlace(line)));
    const closesBlock = indent <= depth && previousIndent > indent;
    const isCause = severity === "failure" && (step === -1 || closesBlock || indent > depth);
    if (isSibling) strength *= 0.35;
    else if (isCause || isQuotedSource(line)) strength *= 0.96;
    else if (indent > depth) strength *= 0.9;
    else strength *= indent < depth ? 0.65 : depth > 0 ? 0.85 : 0.75;
    let weight = strength * (isQuotedSource(line) ? 0.45 : severity === "neutral" ? 0.8 : 1);
    if (needsPlace && !isSibling && hasPlace(line)) {
      weight = Math.sqrt(strength) * 0.95;
      needsPlace = false;
    }
    weights.set(row, weight);
    previousIndent = indent;
  }
}
