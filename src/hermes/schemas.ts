// What the plugin sends. Its times are epoch seconds, as in Python and in Hermes's own database.
import { z } from "zod";
import { nameSchema, optional, textSchema } from "../memory/schemas.ts";
import { callerSchema } from "./caller.ts";

const secondsSchema = z
  .number()
  .min(0)
  .max(1e11)
  .transform((seconds) => Math.round(seconds * 1000));

export const questionSchema = z.object({
  caller: callerSchema,
  turn: nameSchema,
  query: textSchema,
  first: z
    .boolean()
    .describe("Whether this provider instance is new, so that the conversation may have changed unseen."),
  history: optional(
    z.object({
      empty: z.boolean().describe("Whether the model is sent no earlier turn."),
      blocks: z.array(z.string()).describe("A digest of each recall block that it is sent again."),
    }),
  ),
});

export const turnSchema = z.object({
  caller: callerSchema,
  id: z.string().min(1).max(64),
  started_at: secondsSchema,
  ended_at: secondsSchema,
  messages: z.array(z.object({ role: z.enum(["user", "assistant"]), text: textSchema })),
});

const common = { caller: callerSchema, at: secondsSchema };

export const eventSchema = z.discriminatedUnion("event", [
  z.object({ ...common, event: z.enum(["ended", "memory_written"]) }),
  z.object({ ...common, event: z.enum(["compression", "branch"]), parent: z.string() }),
  z.object({ ...common, event: z.literal("recall_lost"), turn: nameSchema }),
  z.object({ ...common, event: z.literal("rewound"), turn: nameSchema, captured: optional(nameSchema) }),
]);

export type Question = z.output<typeof questionSchema>;
export type Turn = z.output<typeof turnSchema>;
export type HermesEvent = z.output<typeof eventSchema>;
