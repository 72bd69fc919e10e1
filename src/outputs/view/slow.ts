import { type Rows, shareOf } from "../text/rows.ts";
import { isTotals } from "../text/signals.ts";

const DURATION =
  /(?<![\w.])(\d+(?:\.\d+)?) ?(ms|s|secs?|seconds)\b|(?:duration|latency|elapsed)(?:_ms)?"?[=:] ?(\d+(?:\.\d+)?)/;
const MOST_ROWS = 20_000;
/** More than one, since a suite takes longer than the slow test inside it. */
const MOST_SLOW = 3;

/** Where many lines report a time: the slowest, if they take over twenty times the median and half the longest. */
export function slowRows(rows: Rows, isLeftOut: (row: number) => boolean): number[] {
  if (rows.count > MOST_ROWS || shareOf(rows.sample(40), DURATION) < 0.1) return [];
  const timed: { row: number; ms: number }[] = [];
  for (let row = 0; row < rows.count; row++) {
    const [, amount, unit, field] = (!isLeftOut(row) && DURATION.exec(rows.at(row))) || [];
    if (amount ?? field) timed.push({ row, ms: Number(amount ?? field) * (unit?.startsWith("s") ? 1000 : 1) });
  }
  timed.sort((a, b) => b.ms - a.ms);
  const longest = timed.slice(0, 4 * MOST_SLOW).filter(({ row }) => !isTotals(rows.at(row)));
  const least = Math.max(20 * (timed[timed.length >> 1]?.ms || 1), (longest[0]?.ms ?? 0) / 2);
  return longest
    .filter(({ ms }) => ms > least)
    .slice(0, MOST_SLOW)
    .map(({ row }) => row);
}
