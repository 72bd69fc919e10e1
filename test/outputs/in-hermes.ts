import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FORMER_LIMIT_KEY, RAISED_MAX_BYTES } from "../../src/outputs/settings.ts";
import type { Hermes } from "../support/hermes.ts";
import { failingRun } from "./runs.ts";

/** What setup writes into Hermes's configuration. */
export const RAISED = { "tool_output.max_bytes": RAISED_MAX_BYTES, [`tool_output.${FORMER_LIMIT_KEY}`]: 50_000 };

export const terminal = (command: string) => ({ tool: "terminal", args: { command } });

export function fileIn(hermes: Hermes, name: string, text: string) {
  const path = join(hermes.userHome, name);
  writeFileSync(path, text);
  return path;
}

/** A command that prints a failing test run. */
export function failingCommand(hermes: Hermes, chars: number) {
  const log = fileIn(hermes, `run-${chars}.txt`, failingRun(chars));
  return `sh ${fileIn(hermes, `tests-${chars}.sh`, `cat ${log}; exit 1`)}`;
}

export const sourceCode = (chars: number) =>
  Array.from({ length: chars / 40 }, (_, index) => `export const value${index} = f(${index});`.padEnd(39, ";")).join(
    "\n",
  );
