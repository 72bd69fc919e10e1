// Whether shortening pays. A view saves characters for sure, and risks one more call of the model.
import { EXTRA_CALL_CHARS, VIEW_CHARS } from "../limits.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import { failureIndex, isLog, isRunOrLog, isTotals, opensRecord } from "../text/signals.ts";
import { isAskedFor, isBuildOrTest, isQuery, isSelection, namesLog } from "./command.ts";
import { rareRows } from "./kinds.ts";
import type { Origin } from "./shape.ts";

/** Estimates of how often each sort of view is followed by a read. `keryx stats` shows the real rates. */
export const READ_BACK_CHANCE = {
  /** The outcome and failures of a run or log. */
  run: 0.05,
  /** Everything, in another form than was asked for. */
  compressed: 0.2,
  /** Some of a run that is nearly all failures, or of repeated lines that may be a log or may be data. */
  doubtful: 0.3,
  /** Some of an output that is itself the answer. */
  partial: 0.8,
};

export const isWorthShortening = (savedChars: number, readBackChance: number): boolean =>
  savedChars > readBackChance * EXTRA_CALL_CHARS;

/** The share of a sample's characters that are in words which hardly recur. Numbers are not counted as news. */
function distinctShare(sample: string[]): number {
  const counts = new Map<string, number>();
  for (const word of sample.join(" ").replace(/\d+/g, "0").split(/\s+/)) counts.set(word, (counts.get(word) ?? 0) + 1);
  let distinct = 0;
  let all = 1;
  for (const [word, count] of counts) {
    all += word.length * count;
    if (count < 3) distinct += word.length * count;
  }
  return distinct / all;
}

/** A report may hold one long table too, but then it has more lines of their own than the view of a run has room for. */
const isRepetition = (rows: Rows, sample: string[]): boolean =>
  distinctShare(sample) < 0.25 && rareRows(rows).reduce((sum, row) => sum + rows.at(row).length, 0) < 2 * VIEW_CHARS;

/** A line of a history, or of `git blame`. */
const COMMIT_LINE = /^[*|\\/ ^]{0,20}(?=\d*[a-f])[0-9a-f]{7,40}\b/;

/** Undefined unless the output is mostly repetition around a few lines that matter, as a run's or a log's is. */
export function runChance(rows: Rows, origin: Origin): { kind: "run" | "log"; readBackChance: number } | undefined {
  const { command, hasFailed } = origin;
  const sample = rows.sample(200);
  if (!hasFailed && (isQuery(command) || shareOf(sample, COMMIT_LINE) > 0.6)) return undefined;
  const kind = isLog(sample) || namesLog(command) ? "log" : "run";
  const endsInTotals = [1, 2, 3, 4].some((back) => isTotals(rows.at(rows.count - back)));
  const readsAsRun = hasFailed || kind === "log" || isRunOrLog(sample);
  if (!readsAsRun && isAskedFor({ ...origin, output: rows.text }, rows)) return undefined;
  const isRun = readsAsRun || endsInTotals || isBuildOrTest(command);
  if (!isRun) return isRepetition(rows, sample) ? { kind, readBackChance: READ_BACK_CHANCE.doubtful } : undefined;
  const isDistinctLog = kind === "log" && !hasFailed && distinctShare(sample) > 0.5;
  if (isSelection(command) || isDistinctLog) return { kind, readBackChance: READ_BACK_CHANCE.partial };
  const findings = sample.filter((line) => opensRecord(line) && failureIndex(line) >= 0).length;
  const isAllFindings = hasFailed && kind === "run" && findings > sample.length / 2;
  return { kind, readBackChance: isAllFindings ? READ_BACK_CHANCE.doubtful : READ_BACK_CHANCE.run };
}
