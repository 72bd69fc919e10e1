import { z } from "zod";
import type { Step } from "../../consolidate/schemas.ts";
import { optional } from "../../memory/schemas.ts";
import { stepOf } from "../steps.ts";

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

/** The steps of a case, from a turn's calls to Hermes's tools. */
export function stepsIn(calls: z.output<typeof toolCallsSchema>): Step[] {
  return calls.filter(({ tool }) => !BOOKKEEPING.test(tool)).map(stepOf);
}
