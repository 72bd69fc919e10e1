// What the plugin sends. Its times are epoch seconds, as in Python and in Hermes's own database.
import { z } from "zod";
import { nameSchema, optional, textSchema } from "../../memory/schemas.ts";
import { callerSchema } from "./caller.ts";
import { toolCallsSchema } from "./steps.ts";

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
  opened_with: z
    .string()
    .optional()
    .describe("The opening context that the plugin used, if the server did not answer in time: a copy, or nothing."),
  history: optional(
    z.object({
      empty: z.boolean().describe("Whether the model is sent no earlier turn."),
      blocks: z.array(z.string()).describe("A digest of each recall block that it is sent again."),
    }),
  ),
});

const copyName = z.string().regex(/^[0-9a-f]{32}$/);

export const openingSchema = z.object({
  caller: callerSchema,
  fresh: z.boolean().describe("Whether a compaction is rebuilding the system prompt."),
  copies: z
    .object({ personal: copyName, project: copyName })
    .describe("The names under which the plugin looks for the last good copy, for any folder and for this one."),
});

export const turnSchema = z.object({
  caller: callerSchema,
  id: z.string().min(1).max(64),
  started_at: secondsSchema,
  ended_at: secondsSchema,
  messages: z.array(z.object({ role: z.enum(["user", "assistant"]), text: textSchema })),
  calls: optional(toolCallsSchema),
  first: optional(z.boolean()).describe("Whether this provider instance is new, and has not been asked to recall."),
});

const common = { caller: callerSchema, at: secondsSchema };

export const eventSchema = z.discriminatedUnion("event", [
  z.object({ ...common, event: z.enum(["ended", "memory_written"]) }),
  z.object({ ...common, event: z.enum(["compression", "branch"]), parent: z.string() }),
  z.object({ ...common, event: z.literal("recall_lost"), turn: nameSchema }),
  z.object({ ...common, event: z.literal("rewound"), turn: nameSchema, captured: optional(nameSchema) }),
]);

export type OpeningRequest = z.output<typeof openingSchema>;
export type Question = z.output<typeof questionSchema>;
export type Turn = z.output<typeof turnSchema>;
export type HermesEvent = z.output<typeof eventSchema>;
