// Lines that explain a run although they look routine: the two sides of a comparison, and what a test printed.
import type { Rows } from "../text/rows.ts";

/** A line of the diff in a failed assertion. The first group is what stands before its sign. */
const DIFFERENCE = /^((?:E |#)?\s{0,40})([-+]) {1,40}\S/;
const PRINTED_HEADING = /^[-=_]{3,} Captured |^std(?:out|err) \| |^\s+console\.\w+$/;
const RULE = /^[-=_]{3}/;

/** Failures are looked into this far, and each side of a difference or a print is shown up to these lines. */
const REACH_ROWS = 400;
const SIDE_ROWS = 4;
const PRINTED_ROWS = 6;
const CONTEXT_ROWS = 2;

export interface Evidence {
  /** Groups of rows, each of which makes sense only as a whole. */
  groups: number[][];
  /** The lines of a comparison that are the same on both sides, other than those next to a difference. */
  unchanged: Set<number>;
}

/** Reads the difference that starts at `first` into `evidence`, and returns its last row. */
function readDifference(rows: Rows, first: number, lead: string, { groups, unchanged }: Evidence): number {
  const signAt = (row: number): string => (rows.at(row).startsWith(lead) ? rows.at(row).charAt(lead.length) : "");
  const sides: Record<string, number[]> = { "-": [], "+": [], "?": [] };
  let end = first;
  for (; sides[signAt(end)]; end++) sides[signAt(end)]?.push(end);
  const { "-": removed = [], "+": added = [] } = sides;
  if (removed.length === 0 || added.length === 0) return end - 1;
  groups.push([...removed.slice(0, SIDE_ROWS), ...added.slice(0, SIDE_ROWS)]);
  for (const [from, step] of [
    [first - 1, -1],
    [end, 1],
  ] as const)
    for (let distance = 0; distance < REACH_ROWS && lead !== "" && signAt(from + step * distance) === " "; distance++)
      if (distance >= CONTEXT_ROWS) unchanged.add(from + step * distance);
  return end - 1;
}

/** What follows the given failures. */
export function evidenceAfter(rows: Rows, failures: number[]): Evidence {
  const evidence: Evidence = { groups: [], unchanged: new Set() };
  let row = 0;
  for (const failure of failures.toSorted((a, b) => a - b)) {
    for (row = Math.max(row, failure); row < Math.min(rows.count, failure + REACH_ROWS); row++) {
      const line = rows.at(row);
      const lead = DIFFERENCE.exec(line)?.[1];
      if (lead !== undefined) row = readDifference(rows, row, lead, evidence);
      else if (PRINTED_HEADING.test(line)) {
        const printed = [row];
        while (printed.length <= PRINTED_ROWS && rows.at(row + 1).trim() && !RULE.test(rows.at(row + 1)))
          printed.push(++row);
        evidence.groups.push(printed);
      }
    }
  }
  return evidence;
}
