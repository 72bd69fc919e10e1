import { z } from "zod";
import type { Step } from "../../consolidate/schemas.ts";
import { optional } from "../../memory/schemas.ts";

export const toolCallsSchema = z.array(
  z.object({
    tool: z.string(),
    args: z.record(z.string(), z.string()),
    exit_code: optional(z.number()),
    error: z.string(),
    output: z.string().describe("The end of a failed command's output."),
  }),
);

/** Keeping notes and looking things up in memory are no part of how a task was solved. */
const BOOKKEEPING = /^(?:keryx_|ctx_|skills?_)|^(?:memory|todo|session_search|clarify|jsdp)$/;
/** The argument that says what a call did, where it has several. File contents are never kept. */
const TELLING_ARGS = ["command", "query", "pattern", "path", "url", "goal", "code", "action", "name"];
const COMPLAINT = /error|fail|fatal|denied|not found|no such|cannot|invalid|missing/i;

/** The steps of a case, from a turn's calls to Hermes's tools. */
export function stepsIn(calls: z.output<typeof toolCallsSchema>): Step[] {
  return calls
    .filter(({ tool }) => !BOOKKEEPING.test(tool))
    .map(({ tool, args, exit_code: code, error, output }) => {
      const lines = output.trim().split("\n");
      const said = error || (lines.findLast((line) => COMPLAINT.test(line)) ?? lines.at(-1));
      const input = TELLING_ARGS.map((name) => args[name]).find(Boolean);
      return { tool, input, error: code || error ? said || `exit code ${code}` : undefined };
    });
}
