import { z } from "zod";
import type { Said } from "../hooks/dialect.ts";
import type { Call } from "../steps.ts";

const blockSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
  input: z.record(z.string(), z.unknown()).optional(),
  tool_use_id: z.string().optional(),
  is_error: z.boolean().optional(),
  content: z.unknown().optional(),
});

type Block = z.output<typeof blockSchema>;

const contentSchema = z.union([
  z.string().transform((text): Block[] => [{ type: "text", text }]),
  z.array(blockSchema),
]);

/** Subagents, summaries and Claude Code's own notices carry one of these flags. */
const unset = z.literal(false).optional();

const lineSchema = z.object({
  type: z.enum(["user", "assistant", "attachment"]),
  sessionId: z.string(),
  promptId: z.string().optional(),
  timestamp: z.iso.datetime({ offset: true }),
  cwd: z.string().optional(),
  message: z.object({ content: contentSchema, model: z.string().optional() }).optional(),
  /** A prompt that was sent while the agent worked. */
  attachment: z
    .object({
      type: z.literal("queued_command"),
      commandMode: z.literal("prompt"),
      prompt: contentSchema,
      isMeta: unset,
    })
    .optional(),
  isSidechain: unset,
  isMeta: unset,
  isCompactSummary: unset,
  isApiErrorMessage: unset,
});

/** A slash command that goes to the model. One that Claude Code runs itself has its name first. */
const COMMAND =
  /^<command-message>[^<]*<\/command-message>\s*<command-name>([^<]*)<\/command-name>(?:\s*<command-args>(.*)<\/command-args>)?/s;

export function reader(): (line: unknown) => Said | undefined {
  let turn: string | undefined;
  return (line) => {
    const { data } = lineSchema.safeParse(line);
    const blocks = data?.message?.content ?? data?.attachment?.prompt;
    if (!data || !blocks || data.message?.model === "<synthetic>") return undefined;
    if (blocks.some(({ type }) => type === "tool_result")) return undefined;
    if (data.type === "user") turn = data.promptId;
    const written = blocks.flatMap((block) => (block.type === "text" && block.text) || []).join("\n");
    const role = data.type === "assistant" ? "assistant" : "user";
    const text = written.replace(COMMAND, "$1 $2");
    return { session: data.sessionId, turn, role, text, at: Date.parse(data.timestamp), folder: data.cwd };
  };
}

/** Planning and looking things up in memory are no part of how a task was solved. */
const BOOKKEEPING = /^(?:mcp__keryx__|Todo|Task[A-Z]|ToolSearch$|Skill$|AskUserQuestion$|\w+PlanMode$)/;

export function callsIn(lines: unknown[], turn: string): Call[] {
  const parsed = lines.flatMap((line) => lineSchema.safeParse(line).data ?? []);
  const blocksIn = (some: typeof parsed): Block[] => some.flatMap(({ message }) => message?.content ?? []);
  const uses = new Map(blocksIn(parsed).flatMap((block) => (block.id ? [[block.id, block]] : [])));
  return blocksIn(parsed.filter(({ promptId }) => promptId === turn)).flatMap(
    ({ tool_use_id: id = "", is_error, content }) => {
      const { name, input = {} } = uses.get(id) ?? {};
      if (!name || BOOKKEEPING.test(name)) return [];
      return {
        tool: name,
        args: input,
        exit_code: is_error ? 1 : 0,
        output: typeof content === "string" ? content : "",
      };
    },
  );
}
