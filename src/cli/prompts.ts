import { KeryxError } from "../base/errors.ts";

export const isInteractive = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

/** Asks, unless `--yes` has answered. With nobody to ask, it refuses. */
export async function confirm(question: string, { yes }: { yes?: boolean | undefined }): Promise<boolean> {
  if (yes) return true;
  if (!isInteractive()) throw new KeryxError("invalid_input", `${question} Pass --yes to go ahead.`);
  const prompts = await import("@clack/prompts");
  return (await prompts.confirm({ message: question, initialValue: false })) === true;
}

export type Progress = (done: number, total: number) => void;

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(label: string, work: (report: Progress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const bar = (await import("@clack/prompts")).progress({ max: 100, output: process.stderr });
  let shown = 0;
  bar.start(label);
  try {
    const result = await work((done, total) => {
      const percent = Math.floor((100 * done) / Math.max(total, 1));
      if (percent > shown) bar.advance(percent - shown, `${label} ${percent}%`);
      shown = Math.max(shown, percent);
    });
    bar.stop(label);
    return result;
  } catch (error) {
    bar.error(label);
    throw error;
  }
}
