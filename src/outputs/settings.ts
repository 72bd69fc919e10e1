import { z } from "zod";
import { MIN_THRESHOLD_CHARS } from "./limits.ts";

/** What setup raises Hermes's `tool_output.max_bytes` to, so that the hook sees all that the store would take. */
export const RAISED_MAX_BYTES = 16_000_000;

/** The key beside it, in Hermes's own configuration, under which setup records the limit that it replaced. */
export const FORMER_LIMIT_KEY = "max_bytes_before_keryx";

const ruleSchema = z.strictObject({
  tool: z.string().min(1).describe("The tool's name; * stands for any text."),
  match: z.string().min(1).default("*").describe("A pattern that one of the call's text arguments matches, whole."),
  message: z.string().min(1).describe("What the model is told to do instead."),
});

export const outputSettings = z.strictObject({
  enabled: z.boolean().default(true).describe("Whether agents' large tool results are shortened."),
  threshold_chars: z.int().min(MIN_THRESHOLD_CHARS).default(8000).describe("Longer results are shortened."),
  tools: z
    .array(z.string().min(1))
    .default(["terminal", "process", "process_manage", "execute_code", "mcp_*"])
    .describe("The tools whose results may be shortened; * stands for any text."),
  rules: z.array(ruleSchema).default([]).describe("Calls to refuse."),
  max_age_days: z.number().positive().default(14).describe("How long an output is kept."),
  max_megabytes: z.number().min(20).default(512).describe("Above this total, the oldest outputs are removed."),
});

export type OutputSettings = z.infer<typeof outputSettings>;
