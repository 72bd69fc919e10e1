import { z } from "zod";
import { type Kind, NOTE_TYPES, ROLES, STATES } from "./records.ts";

export const sourceSchema = z.object({ conversation: z.string(), message: z.string() });

export const turnSchema = z.object({ conversation: z.string(), from: z.number(), to: z.number() });

export const tombstoneSchema = z.object({
  id: z.string(),
  hash: z.string(),
  byHand: z.boolean().optional(),
  at: z.number().optional(),
  covers: z.array(sourceSchema).optional(),
  cut: z.array(z.tuple([z.int().min(0), z.int().min(0)])).optional(),
  turn: turnSchema.optional(),
  said: z.object({ sources: z.array(sourceSchema), sentences: z.array(z.string()) }).optional(),
});

const placed = z.object({ project: z.string().optional() });
const derived = placed.extend({
  origin: z.string().optional(),
  basis: z.string().optional(),
  replacedBy: z.array(z.string()).optional(),
});

/** Each kind's fields that only Keryx writes, less its sources. */
export const DETAILS = {
  message: placed.extend({ agent: z.string().optional() }),
  note: derived.extend({
    confidence: z.number().min(0).max(1).optional(),
    addedIn: z.string().optional(),
    cues: z.array(z.string()).optional(),
    salience: z.number().min(0).max(1).optional(),
    sentences: z.array(z.string()).optional(),
    doubtedBy: z.string().optional(),
  }),
  episode: derived.extend({ queued: z.boolean().optional() }),
  case: derived,
} satisfies Record<Kind, z.ZodObject>;

const common = {
  id: z.string().min(1),
  owner: z.string(),
  text: z.string().min(1),
  at: z.int().min(-31e12).max(254e12),
};
const statement = { ...common, sources: z.array(sourceSchema), state: z.enum(STATES).optional() };
const name = z.string().optional();

/** A whole record, as it travels outside a store. */
export const recordSchema = z.discriminatedUnion("kind", [
  DETAILS.message.extend({
    kind: z.literal("message"),
    ...common,
    conversation: z.string(),
    key: z.string(),
    role: z.enum(ROLES),
    name,
  }),
  DETAILS.note.extend({ kind: z.literal("note"), ...statement, type: z.enum(NOTE_TYPES), name }),
  DETAILS.episode.extend({ kind: z.literal("episode"), ...statement }),
  DETAILS.case.extend({ kind: z.literal("case"), ...statement }),
]);

export const problemSchema = z.object({ path: z.string(), line: z.number().optional(), message: z.string() });
