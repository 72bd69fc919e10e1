import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../../src/base/files.ts";
import { filesIn } from "./files.ts";
import type { Target } from "./target.ts";

export type Gauges = Record<string, number>;

const MARKS = "marks, KB";
const WINDOWS = "window journal, KB";

/** Marks are kept for good, and the journal of what each conversation was sent is cut back only every 20,000 lines. */
export const MAY_GROW = [MARKS, WINDOWS];

const kilobytes = (paths: string[]): number =>
  Math.round(paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0) / 1024);

/** What the server holds now, as Linux reports it. */
export function readGauges({ pid, home }: Target): Gauges {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const threads = readdirSync(`/proc/${pid}/task`);
  const children = threads.flatMap((id) => `${readIfPresent(`/proc/${pid}/task/${id}/children`)}`.match(/\d+/g) ?? []);
  const isMarks = (path: string): boolean => path.endsWith("forgotten.jsonl");
  const windows = join(home.cache, "windows.jsonl");
  const memory = filesIn(home.memory);
  return {
    "resident, MB": Math.round(Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) / 1024),
    "open files": readdirSync(`/proc/${pid}/fd`).length,
    threads: threads.length,
    processes: 1 + children.length,
    "memory/, KB": kilobytes(memory.filter((path) => !isMarks(path))),
    "cache/, KB": kilobytes(filesIn(home.cache).filter((path) => path !== windows)),
    "outputs/, KB": kilobytes(filesIn(home.outputs)),
    [MARKS]: kilobytes(memory.filter(isMarks)),
    [WINDOWS]: kilobytes([windows]),
  };
}

/** The median of each gauge in each quarter of the readings. */
export function byQuarter(readings: Gauges[]): Record<string, number[]> {
  const median = (name: string, quarter: number): number => {
    const part = readings.slice((quarter * readings.length) / 4, ((quarter + 1) * readings.length) / 4);
    return part.map((gauges) => gauges[name] ?? 0).sort((a, b) => a - b)[part.length >> 1] ?? 0;
  };
  return Object.fromEntries(
    Object.keys(readings[0] ?? {}).map((name) => [name, [0, 1, 2, 3].map((quarter) => median(name, quarter))]),
  );
}
