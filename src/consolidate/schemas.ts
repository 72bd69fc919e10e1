import { z } from "zod";
import {
  itemSchema,
  nameSchema,
  optional,
  ownerSchema,
  projectSchema,
  textSchema,
  timeSchema,
} from "../memory/schemas.ts";
import { NOTE_TYPES } from "../store/records.ts";

const stepSchema = z.object({
  tool: z.string(),
  input: optional(textSchema).describe("The command, path or query that it was given."),
  error: optional(textSchema).describe("Why it failed; absent if it worked."),
});

export const caseInput = z.object({
  owner: ownerSchema,
  conversation: nameSchema,
  messages: z.array(nameSchema).min(1).describe("The senders' ids of the turn's messages, which must be stored."),
  steps: z.array(stepSchema),
});

export const openingInput = z.object({
  owner: ownerSchema,
  conversation: optional(nameSchema).describe("It gets the same text each time, and its recall leaves that out."),
  project: optional(projectSchema),
  fresh: optional(z.boolean()).describe("The conversation's prompt is being rebuilt, so the text may change."),
  at: optional(timeSchema).describe("When the conversation begins; now by default. It tells which plans are past."),
});

export const itemInput = z.object({ owner: ownerSchema, id: z.string() });

export const editInput = itemInput.extend({
  text: optional(textSchema.refine((text) => text.trim() !== "", "is blank; use forget to erase it")),
  type: optional(z.enum(NOTE_TYPES)),
  state: optional(z.enum(["current", "closed"])),
});

export const lineageSchema = z.object({
  item: itemSchema,
  sources: z.array(itemSchema).describe("The messages it came from."),
  replaced: z.array(itemSchema).describe("What it took the place of."),
  replaced_by: z.array(itemSchema).describe("What took its place, in order."),
  derived: z.array(itemSchema).describe("What was drawn from a message; for an episode, the notes from its messages."),
});

export const conversationSchema = z.object({
  id: z.string(),
  owner: z.string(),
  subject: z.string(),
  project: z.string().optional(),
  messages: z.number(),
  started_at: z.iso.datetime(),
  ended_at: z.iso.datetime(),
});

export const skillDraftSchema = z.object({
  name: z.string(),
  description: z.string(),
  cases: z.array(z.string()).describe("The ids of the cases behind it."),
  text: z.string().describe("The whole `SKILL.md`."),
});

export const llmStatusSchema = z.object({
  model: z.string(),
  tokens_today: z.number(),
  calls_today: z.number(),
  daily_tokens: z.number(),
  tokens_total: z.number(),
  queued: z.number().describe("Episodes that wait for the model."),
  failed: z.number().describe("Those of them that are not tried again until a flush."),
  reason: z.string().optional().describe("Why they wait."),
  retry_at: z.iso.datetime().optional(),
});

export type Step = { tool: string; input?: string | undefined; error?: string | undefined };
export type CaseInput = Omit<z.output<typeof caseInput>, "steps"> & { steps: Step[] };
export type OpeningInput = { owner: string } & Partial<z.output<typeof openingInput>>;
export type EditInput = z.output<typeof editInput>;
export type Conversation = z.infer<typeof conversationSchema>;
export type SkillDraft = z.infer<typeof skillDraftSchema>;
export type LlmStatus = z.infer<typeof llmStatusSchema>;
