import { z } from "zod";
import { timeSchema } from "../memory/schemas.ts";

export const idSchema = z.string().trim().min(1).max(64);

const time = z.iso.datetime();

export const eventSchema = z.object({
  id: z.int().describe("Rises with each event, and is never used again."),
  at: time,
  type: z.string().describe("Such as `run.text` or `approval.requested`."),
  run: z.string().optional(),
  task: z.string().optional(),
  data: z.record(z.string(), z.unknown()),
});
export type JournalEvent = z.infer<typeof eventSchema>;

export const eventFilterSchema = z.object({
  run: idSchema.optional(),
  task: idSchema.optional(),
  types: z.array(z.string().min(1).max(64)).min(1).max(32).optional(),
});
export type EventFilter = z.infer<typeof eventFilterSchema>;

export const runSchema = z.object({
  id: z.string(),
  conversation: z.string().describe("The id of the run that this one follows up, at any remove, or else its own."),
  role: z.enum(["manager", "executor"]),
  task: z.string().optional(),
  folder: z.string(),
  tools: z.array(z.string()).optional().describe("The tools that an executor was narrowed to."),
  input: z.string(),
  status: z.enum(["running", "completed", "failed", "stopped", "over_budget", "refused", "lost"]),
  reason: z.string().optional().describe("Why it did not complete."),
  output: z.string().optional().describe("The final reply."),
  tokens: z.int().describe("Used so far, in and out, subagents included."),
  token_budget: z.int(),
  started_at: time,
  ended_at: time.optional(),
});
export type Run = z.infer<typeof runSchema>;

export const runSelectionSchema = z.strictObject({
  conversation: z.string().min(1).optional().describe("Only this conversation's runs."),
  from: timeSchema.optional().describe("Only from this time on."),
  to: timeSchema.optional().describe("Only before this time."),
  dry_run: z.boolean().optional().describe("Only count."),
});
export type RunSelection = z.infer<typeof runSelectionSchema>;

export const choiceSchema = z.enum(["once", "run", "deny"]);
export type Choice = z.infer<typeof choiceSchema>;

export const approvalSchema = z.object({
  id: z.string(),
  command: z.string(),
  reason: z.string(),
  run: z.string().optional(),
  task: z.string().optional(),
  status: z.enum(["waiting", "approved", "denied", "expired", "withdrawn"]),
  choice: choiceSchema.optional(),
  requested_at: time,
  expires_at: time,
});
export type Approval = z.infer<typeof approvalSchema>;

const lines = z.array(z.string().trim().min(1).max(2000)).max(20).default([]);

const proposedTaskSchema = z.object({
  title: z.string().trim().min(1).max(200),
  body: z.string().max(20_000).default("").describe("All that someone new to the project needs to do it."),
  criteria: lines.describe("What must be true when it is done."),
  checks: lines.describe("Shell commands that exit 0 only when it is done."),
  after: z.array(z.int().min(1)).max(20).default([]).describe("Earlier tasks of this list that it needs, from 1."),
});
export type ProposedTask = z.infer<typeof proposedTaskSchema>;

export const proposedTasksSchema = z
  .array(proposedTaskSchema)
  .min(1)
  .max(20)
  .refine((tasks) => tasks.every(({ after }, index) => after.every((position) => position <= index)), {
    error: "`after` may name only tasks that come earlier in the list",
  });

export const proposalSchema = z.object({
  id: z.string(),
  run: z.string(),
  folder: z.string(),
  tasks: z.array(proposedTaskSchema),
  status: z.enum(["open", "accepted", "dismissed"]),
  task_ids: z.array(z.string()).describe("The tasks that accepting it made, in the same order."),
  proposed_at: time,
});
export type Proposal = z.infer<typeof proposalSchema>;
