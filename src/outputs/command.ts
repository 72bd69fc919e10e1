import { type Command, type Outcome, runProcessTree } from "../base/process-tree.ts";
import { MAX_OUTPUT_BYTES } from "./limits.ts";

export type ToolCommand = Omit<Command, "maxBytes">;

/** Runs a command for `keryx run` or `ctx_execute`. Its output fits the store, and tells of a time limit that ended it. */
export async function runCommand(command: ToolCommand): Promise<Outcome> {
  const outcome = await runProcessTree({ ...command, maxBytes: MAX_OUTPUT_BYTES });
  if (outcome.endedBy !== "time limit") return outcome;
  return { ...outcome, output: `${outcome.output}\nError: timed out after ${Number(command.timeoutMs) / 1000} s.\n` };
}
