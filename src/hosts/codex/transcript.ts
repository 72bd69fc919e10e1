import { z } from "zod";
import type { Said } from "../hooks/dialect.ts";
import type { Call } from "../steps.ts";

const lineSchema = z.object({
  timestamp: z.iso.datetime({ offset: true }),
  type: z.enum(["session_meta", "turn_context", "event_msg"]),
  payload: z.object({
    type: z.string().optional(),
    id: z.string().optional(),
    cwd: z.string().optional(),
    turn_id: z.string().nullish(),
    /** An object for a subagent, and for Codex's own work such as a review. */
    source: z.unknown().optional(),
    parent_thread_id: z.string().nullish(),
    /** Older releases write a message here, and newer ones in `item`. */
    message: z.string().optional(),
    item: z
      .object({ type: z.string(), content: z.array(z.object({ text: z.string().optional() })).optional() })
      .optional(),
  }),
});

const ROLES = new Map<string | undefined, Said["role"]>([
  ["UserMessage", "user"],
  ["user_message", "user"],
  ["AgentMessage", "assistant"],
  ["agent_message", "assistant"],
]);

/** Reads only the events that Codex shows. What it sends the model also holds AGENTS.md and summaries as the user's. */
export function reader(): (line: unknown) => Said | undefined {
  let session: { id: string | undefined } | undefined;
  let folder: string | undefined;
  let turn: string | undefined;
  return (line) => {
    const { data } = lineSchema.safeParse(line);
    if (!data) return undefined;
    const { type, payload } = data;
    if (type === "session_meta") {
      const isUsers = !payload.parent_thread_id && !(payload.source instanceof Object);
      session ??= { id: isUsers ? payload.id : undefined };
    }
    if (type !== "event_msg") folder = payload.cwd ?? folder;
    turn = payload.turn_id ?? turn;
    const role = ROLES.get(payload.type === "item_completed" ? payload.item?.type : payload.type);
    if (!role || !session?.id) return undefined;
    const text = payload.message ?? (payload.item?.content ?? []).flatMap((part) => part.text ?? []).join("\n");
    return { session: session.id, turn, role, text, at: Date.parse(data.timestamp), folder };
  };
}

const commandSchema = z.object({
  payload: z.object({
    turn_id: z.string(),
    item: z.object({
      type: z.literal("CommandExecution"),
      /** The shell, its flags, and then what the model asked for. */
      command: z.array(z.string()),
      exit_code: z.int(),
      aggregated_output: z.string().default(""),
    }),
  }),
});

export const callsIn = (lines: unknown[], turn: string): Call[] =>
  lines.flatMap((line) => {
    const payload = commandSchema.safeParse(line).data?.payload;
    if (payload?.turn_id !== turn) return [];
    const { command, exit_code, aggregated_output: output } = payload.item;
    return { tool: "shell", args: { command: command.at(-1) }, exit_code, output };
  });
