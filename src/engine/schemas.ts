// What a host tells the engine about a conversation. Times are epoch milliseconds.
import { z } from "zod";
import { agentSchema, dryRunSchema, nameSchema, ownerSchema, projectSchema, textSchema } from "../memory/schemas.ts";

const time = z.int().min(0).max(1e14);

export const placeInput = z.object({ owner: ownerSchema, conversation: nameSchema, project: projectSchema.optional() });
export const startInput = placeInput.extend({ fresh: z.boolean() });
export const askInput = placeInput.extend({
  query: textSchema,
  turn: nameSchema,
  known: z.array(z.string()).describe("Statements that the model's prompt already holds."),
  opened_with: z.string().optional().describe("The opening context that was used when none came in time."),
  view: z.object({ empty: z.boolean(), blocks: z.array(z.string()) }).optional(),
});
export const captureInput = placeInput.extend({
  agent: agentSchema.optional(),
  began_at: time,
  messages: z.array(
    z.object({
      id: nameSchema,
      role: z.enum(["user", "assistant"]),
      text: textSchema,
      name: z.string().max(1024).optional(),
      at: time,
    }),
  ),
  steps: z.array(z.object({ tool: z.string(), input: z.string().optional(), error: z.string().optional() })),
});
export const windowInput = placeInput.extend({
  change: z.union([
    z.object({ voided: nameSchema }),
    z.object({ parent: z.string(), at: z.number() }),
    z.object({ kept: z.array(z.string()), at: z.number() }),
  ]),
});
export const mirrorInput = z.object({
  owner: ownerSchema,
  origin: nameSchema,
  texts: z.array(textSchema),
  at: time.optional(),
  paused: z.boolean().optional().describe("Whether the caller's own pause covers that time."),
  dry_run: dryRunSchema,
});

export type WindowChange = z.output<typeof windowInput>;
export type MirrorInput = z.output<typeof mirrorInput>;

/** The options of an agent's live turn, in which the outside providers take part. */
export const LIVE = { withProviders: true };
