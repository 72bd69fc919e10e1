import { z } from "zod";
import type { Said } from "../hooks/dialect.ts";

const contentSchema = z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))]);

/** Subagents, summaries and Claude Code's own notices carry one of these flags. */
const unset = z.literal(false).optional();

const lineSchema = z.object({
  type: z.enum(["user", "assistant"]),
  sessionId: z.string(),
  promptId: z.string().optional(),
  timestamp: z.iso.datetime({ offset: true }),
  cwd: z.string().optional(),
  message: z.object({ content: contentSchema, model: z.string().optional() }),
  isSidechain: unset,
  isMeta: unset,
  isCompactSummary: unset,
  isApiErrorMessage: unset,
});

/** The message on a line of a transcript, if it is one that the user or the model wrote. */
export function saidIn(line: unknown): Said | undefined {
  const { data } = lineSchema.safeParse(line);
  if (!data || data.message.model === "<synthetic>") return undefined;
  const { content } = data.message;
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  if (blocks.some(({ type }) => type === "tool_result")) return undefined;
  const text = blocks.flatMap((block) => (block.type === "text" && block.text) || []).join("\n");
  const at = Date.parse(data.timestamp);
  return { session: data.sessionId, turn: data.promptId, role: data.type, text, at, folder: data.cwd };
}
