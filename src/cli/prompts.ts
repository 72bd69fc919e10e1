import { KeryxError } from "../base/errors.ts";
import type { Progress } from "../base/pace.ts";
import { INTERRUPTED } from "../base/processes.ts";

export const isInteractive = (): boolean => process.stdin.isTTY === true && process.stderr.isTTY === true;

/** Questions and bars go to standard error, which leaves standard output to the result. */
const output = process.stderr;

async function answerTo<T>(ask: (prompts: typeof import("@clack/prompts")) => Promise<T | symbol>): Promise<T> {
  const prompts = await import("@clack/prompts");
  const answer = await ask(prompts);
  if (typeof answer !== "symbol") return answer;
  prompts.cancel("Nothing was changed.", { output });
  process.exit(INTERRUPTED);
}

export const askYesOrNo = (message: string, initialValue: boolean): Promise<boolean> =>
  answerTo<boolean>((prompts) => prompts.confirm({ message, initialValue, output }));

export async function askText(message: string, usual?: string): Promise<string> {
  const validate = (text = ""): string | undefined => (text.trim() || usual ? undefined : "It cannot be left out.");
  const answer = await answerTo<string>((prompts) => prompts.text({ message, placeholder: usual, validate, output }));
  return answer.trim() || (usual ?? "");
}

/** What is typed is not shown. */
export const askSecret = async (message: string): Promise<string> =>
  ((await answerTo<string | undefined>((prompts) => prompts.password({ message, output }))) ?? "").trim();

export interface Choice {
  value: string;
  label: string;
  chosen: boolean;
}

export function askWhich(message: string, options: Choice[], { required = true } = {}): Promise<string[]> {
  const initialValues = options.filter(({ chosen }) => chosen).map(({ value }) => value);
  return answerTo<string[]>((prompts) => prompts.multiselect({ message, options, initialValues, required, output }));
}

export async function tell(text: string): Promise<void> {
  (await import("@clack/prompts")).log.info(text, { output });
}

/** Asks, unless `--yes` has answered. With nobody to ask, it refuses. */
export async function confirm(question: string, { yes }: { yes?: boolean | undefined }): Promise<boolean> {
  if (yes) return true;
  if (!isInteractive()) throw new KeryxError("invalid_input", `${question} Pass --yes to go ahead.`);
  return askYesOrNo(question, false);
}

/** Shows a bar while `work` runs, if standard error is a terminal. */
export async function withProgress<T>(label: string, work: (report: Progress) => Promise<T>): Promise<T> {
  if (!output.isTTY) return work(() => {});
  const onCancel = (): never => process.exit(INTERRUPTED);
  const bar = (await import("@clack/prompts")).progress({ max: 100, size: 20, output, onCancel });
  // The bar answers Ctrl-C by exiting as if all were well.
  const markInterrupted = (): void => {
    process.exitCode ||= INTERRUPTED;
  };
  process.once("exit", markInterrupted);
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
  } finally {
    process.off("exit", markInterrupted);
  }
}
