import { z } from "zod";
import { METHODS } from "../recall/types.ts";
import { DEFAULT_OWNER, KINDS, NOTE_TYPES, ROLES, STATES } from "../store/records.ts";
import { sourceSchema } from "../store/schemas.ts";

export const MAX_TEXT_BYTES = 2 * 1024 * 1024;

export const nameSchema = z
  .string()
  .min(1)
  .max(512)
  .refine((name) => name.isWellFormed(), "holds half of a surrogate pair");

export const ownerSchema = nameSchema.default(DEFAULT_OWNER).describe("Whose memory.");

export const textSchema = z.string().refine((text) => Buffer.byteLength(text) <= MAX_TEXT_BYTES, {
  error: "is over the limit of 2 MB",
  params: { code: "too_large" },
});

/** ISO 8601 in, epoch milliseconds out. */
export const timeSchema = z
  .union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], {
    error: "must be an ISO 8601 time, such as 2027-01-31T14:05:00Z",
  })
  .transform((text) => Date.parse(text))
  .refine(
    (at) => at >= Date.parse("1000-01-01") && at < Date.parse("9999-01-01"),
    "must lie between the years 1000 and 9998",
  );

/** Clients in many languages send null for a value that they do not have. */
export const optional = <T extends z.ZodType>(schema: T) => schema.nullish().transform((value) => value ?? undefined);

export const projectSchema = z.string().min(1).max(4096).describe("The repository in which the conversation is held.");

export const agentSchema = nameSchema.describe("The agent in which it was said, such as `hermes` or `codex`.");

const messageSchema = z.object({
  id: nameSchema.describe("The sender's id. The same id in a conversation is stored once."),
  role: z.enum(ROLES),
  text: textSchema.describe("Blank text is accepted and not stored."),
  name: optional(z.string().max(512)).describe("Who spoke, where several people do."),
  at: optional(timeSchema).describe("When it was said; now by default."),
});

export const messagesInput = z.object({
  owner: ownerSchema,
  conversation: nameSchema,
  project: optional(projectSchema),
  agent: optional(agentSchema),
  messages: z.array(messageSchema),
});

export const dryRunSchema = z.boolean().optional().describe("Only count what is new, and change nothing.");

export const historyInput = messagesInput.extend({
  dry_run: dryRunSchema,
  shared_with: optional(nameSchema).describe(
    "Another owner who may have held part of this conversation. That part is not stored.",
  ),
  messages: z.array(
    messageSchema.extend({
      repeats: optional(z.int().min(0)).describe(
        "How many identical messages earlier requests carried for this conversation.",
      ),
    }),
  ),
});

const filters = {
  kinds: optional(z.array(z.enum(KINDS)).min(1)),
  types: optional(z.array(z.enum(NOTE_TYPES)).min(1)).describe("Only notes of these types."),
  current: optional(z.boolean()).describe("Leave out what is replaced, closed or archived; false gives only that."),
  conversation: optional(nameSchema).describe("Only what was said in, or drawn from, this conversation."),
  project: optional(projectSchema).describe("Only what belongs to this repository, by its path or its name."),
  from: optional(timeSchema).describe("Only from this time on."),
  to: optional(timeSchema).describe("Only before this time."),
};

const askedAt = optional(timeSchema).describe(
  'When the question is asked; now by default. It resolves "last week" and never filters.',
);

export const searchInput = z.object({
  owner: ownerSchema,
  query: textSchema,
  limit: optional(z.int().min(1).max(100)).describe("10 by default."),
  method: optional(z.enum(METHODS)).describe("`hybrid` by default."),
  at: askedAt,
  ...filters,
});

export const recallInput = z.object({
  owner: ownerSchema,
  conversation: nameSchema,
  query: textSchema,
  project: optional(projectSchema),
  at: askedAt,
  turn: optional(nameSchema).describe("An id for this turn, by which what it was sent can be taken back."),
});

export const listInput = z.object({
  owner: ownerSchema,
  limit: optional(z.int().min(1).max(1000)).describe("20 by default."),
  cursor: optional(z.string().regex(/^-?\d+_\d+_.+$/, "is not a cursor that this server gave")).describe(
    "`next` from the page before.",
  ),
  ...filters,
});

export const noteInput = z.object({
  owner: ownerSchema,
  text: textSchema.refine((text) => text.trim() !== "", "is blank"),
  type: optional(z.enum(NOTE_TYPES)).describe("`fact` by default."),
  at: optional(timeSchema),
  sources: optional(z.array(sourceSchema).max(100)),
});

/** A misspelt field must not widen what is erased, or turn a dry run into a real one, so unknown fields are refused. */
export const forgetInput = z
  .strictObject({
    owner: ownerSchema,
    ids: optional(z.array(z.string())).describe("Ids from search, recall or list."),
    conversation: filters.conversation,
    from: filters.from,
    to: filters.to,
    about: optional(textSchema).describe(
      "A topic. Nothing is erased for it: what bears on it is listed under `similar`.",
    ),
    all: optional(z.boolean()).describe("Everything of this owner's, and of the accounts linked to it."),
    asked_in: optional(z.string()).describe(
      "The conversation in which the user is asking for this. That turn is stored without the sentences that repeat it.",
    ),
    dry_run: optional(z.boolean()).describe("Only count."),
  })
  .refine(
    ({ ids, conversation, from, to, about, all }) =>
      all || [ids, conversation, from, to, about].some((value) => value !== undefined),
    "Say what to forget: ids, conversation, from, to, about or all",
  )
  .refine(
    ({ about, owner: _, dry_run: __, ...rest }) => about === undefined || Object.values(rest).every((value) => !value),
    "`about` only searches. Review what it lists, and then forget by ids",
  );

/** A record as clients see it. */
export const itemSchema = z.object({
  id: z.string(),
  kind: z.enum(KINDS),
  owner: z.string(),
  text: z.string(),
  at: z.iso.datetime(),
  sources: z.array(sourceSchema).describe("The messages it is, or came from, by their senders' ids."),
  role: z.enum(ROLES).optional(),
  name: z.string().optional(),
  type: z.enum(NOTE_TYPES).optional(),
  origin: z.string().optional().describe("What wrote it."),
  confidence: z.number().optional().describe("A note's, from 0 to 1."),
  subject: z.string().optional().describe("The first line of an episode or a case."),
  project: z.string().optional(),
  agent: agentSchema.optional(),
  state: z
    .enum([...STATES, "archived"])
    .optional()
    .describe("Absent while it is current. A message that was found has the state of its note."),
  replaced_by: z.string().optional().describe("The id of what took its place."),
  score: z.number().optional(),
});

export type Item = z.infer<typeof itemSchema>;

/** Parsed input, in which a value that may be undefined may also be left out. */
type Parsed<S extends z.ZodType, T = z.output<S>> = {
  [K in keyof T as undefined extends T[K] ? never : K]: T[K];
} & Partial<T>;

export type NewMessage = Parsed<typeof messageSchema> & { repeats?: number | undefined };
export type Batch = {
  owner: string;
  conversation: string;
  project?: string | undefined;
  agent?: string | undefined;
  messages: NewMessage[];
};
export type Filters = Parsed<z.ZodObject<typeof filters>>;
export type SearchInput = Parsed<typeof searchInput>;
export type RecallInput = Parsed<typeof recallInput>;
export type ListInput = Parsed<typeof listInput>;
export type NoteInput = Parsed<typeof noteInput>;
export type ForgetInput = Parsed<typeof forgetInput>;
