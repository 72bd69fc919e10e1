import { z } from "zod";
import { optional, textSchema } from "../../memory/schemas.ts";

const filled = textSchema.min(1);
const sessionKey = z
  .string()
  .min(1)
  .max(500)
  .refine((key) => key.isWellFormed(), "holds half of a surrogate pair");

/** A client may pass a chat platform's number as it is. */
const user = { user_id: optional(z.union([z.string(), z.int().transform(String)])) };

/** Epoch milliseconds, from those or from ISO 8601. */
const time = z
  .union([z.number().transform(Math.floor), z.string().transform(Date.parse)])
  .refine((at) => at >= Date.parse("1000-01-01") && at < Date.parse("9999-01-01"), "is not a time");

const search = {
  ...user,
  query: filled,
  // A model writes this, so any number is brought into range.
  limit: optional(z.coerce.number()).transform((limit) => Math.min(100, Math.max(1, Math.floor(limit || 5)))),
};

export const recallInput = z.object({ ...user, query: optional(textSchema), session_key: sessionKey });
export const endInput = z.object({ ...user, session_key: sessionKey });
export const memoriesInput = z.object({ ...search, type: optional(z.string()), scene: optional(z.string()) });
export const conversationsInput = z.object({ ...search, session_key: optional(z.string()) });

const parts = z
  .array(z.object({ text: z.string().optional() }))
  .transform((all) => all.flatMap(({ text }) => text ?? []).join("\n"));

/** One of the `messages` of a capture that holds someone's words. The others are passed over. */
export const spokenMessage = z.object({
  role: z.enum(["user", "assistant"]),
  content: z.union([z.string(), parts]).pipe(filled),
  timestamp: time.optional().catch(undefined),
});

export const captureInput = z.object({
  ...user,
  user_content: filled,
  assistant_content: filled,
  session_key: sessionKey,
  messages: optional(z.array(z.unknown())),
});

const tenant = { ...user, team_id: optional(z.string()), agent_id: optional(z.string()) };
const sessionId = optional(sessionKey.or(z.literal("")));

export const tenantInput = z.object(tenant);
export const atomicSearchInput = z.object({ ...search, ...tenant, type: optional(z.string()) });
export const conversationSearchInput = z.object({ ...search, ...tenant, session_id: sessionId });
export const conversationAddInput = z.object({
  ...tenant,
  session_id: sessionId,
  messages: z.array(
    z.object({ ...spokenMessage.shape, role: z.string(), content: z.union([z.string(), parts]).pipe(textSchema) }),
  ),
});

const round = z
  .array(
    z.object({
      role: z.string().min(1),
      content: textSchema.refine((text) => text.trim() !== "", "is blank"),
      timestamp: optional(time),
    }),
  )
  .min(1);

export const seedInput = z.object({
  ...user,
  data: z.preprocess(
    (data) => (typeof data === "object" && data !== null && "sessions" in data ? data.sessions : data),
    z.array(z.object({ sessionKey: optional(sessionKey), conversations: z.array(round) })).min(1),
  ),
  session_key: optional(sessionKey),
  strict_round_role: optional(z.boolean()),
});
