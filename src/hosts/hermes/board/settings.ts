import { z } from "zod";

export const boardSettings = z.strictObject({
  name: z.string().min(1).default("default").describe("Which of Hermes's kanban boards to sync with."),
  auto_sync: z.boolean().default(false).describe("Whether to sync unasked. The server then stays up."),
  sync_seconds: z.int().positive().max(86_400).default(15).describe("The time between automatic syncs."),
});

export type BoardSettings = z.infer<typeof boardSettings>;
