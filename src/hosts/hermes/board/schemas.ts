import { z } from "zod";

export const boardSettings = z.strictObject({
  name: z.string().min(1).default("default").describe("Which of Hermes's kanban boards to sync with."),
  auto_sync: z.boolean().default(false).describe("Whether to sync unasked. The server then stays up."),
  sync_seconds: z.int().positive().max(86_400).default(15).describe("The time between automatic syncs."),
});

export type BoardSettings = z.infer<typeof boardSettings>;

const conflictSchema = z.object({
  task: z.string(),
  card: z.string(),
  field: z.enum(["title", "body", "priority", "status"]),
  kept: z.union([z.string(), z.number()]),
  discarded: z.union([z.string(), z.number()]).describe("What Hermes's board held."),
});
export type Conflict = z.infer<typeof conflictSchema>;

export const syncReportSchema = z.object({
  at: z.iso.datetime(),
  created: z.int().describe("Cards made for tasks."),
  imported: z.int().describe("Tasks made from cards."),
  pushed: z.int().describe("Cards changed."),
  pulled: z.int().describe("Tasks changed."),
  conflicts: z.array(conflictSchema),
  refused: z
    .array(z.object({ task: z.string(), reason: z.string() }))
    .describe("Changes that Hermes would not take. Each sync tries them again."),
});
export type SyncReport = z.infer<typeof syncReportSchema>;

export const boardStatusSchema = z.object({
  name: z.string(),
  auto_sync: z.boolean(),
  pending: z.int().describe("Tasks with changes that Hermes's board has not had."),
  last_sync: syncReportSchema.optional().describe("Since the server started."),
  fault: z.string().optional().describe("Why the latest sync failed, if it did."),
});
export type BoardStatus = z.infer<typeof boardStatusSchema>;
