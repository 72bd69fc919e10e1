import { readFileSync, statSync } from "node:fs";
import { MAX_OUTPUT_BYTES, MIN_THRESHOLD_CHARS } from "../../outputs/limits.ts";
import type { Shorten } from "../hooks/hook.ts";

interface BashResult {
  stdout?: string;
  stderr?: string;
  isImage?: boolean;
  /** Where the whole output is, if `stdout` holds only its start. */
  persistedOutputPath?: string;
  persistedOutputSize?: number;
}

/** How much of an output Claude Code sends. */
const LIMIT_CHARS = 30_000;

/** Puts a view in place of a large result of the Bash tool. Claude Code reports only commands that succeeded. */
export const shortenBash: Shorten = async ({ tool_input: input, tool_response: response }, conversation, ask) => {
  const { persistedOutputPath: path, persistedOutputSize: _, ...result } = response as BashResult;
  if (result.isImage || (path && statSync(path).size > MAX_OUTPUT_BYTES)) return undefined;
  const output = path ? readFileSync(path, "utf8") : (result.stdout ?? "");
  if (output.length <= MIN_THRESHOLD_CHARS) return undefined;
  const { command } = input as { command?: string };
  const view = await ask(async (client) => {
    const { threshold_chars: threshold } = await client.get("/v1/hooks/threshold");
    if (threshold === undefined || output.length <= threshold) return undefined;
    const request = { conversation, tool: "Bash", command, output, limit_chars: LIMIT_CHARS };
    return (await client.call("/v1/outputs", request)).view;
  });
  return view && view.length < output.length ? { updatedToolOutput: { ...result, stdout: view } } : undefined;
};
