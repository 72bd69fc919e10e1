import { z } from "zod";

export const taskSettings = z.strictObject({
  max_running: z.int().positive().default(3).describe("How many tasks run at once. Others wait their turn."),
  command_seconds: z
    .int()
    .positive()
    .max(86_400)
    .default(600)
    .describe("The time limit of each check command, and of a project's set-up command."),
  pull_request_seconds: z
    .int()
    .positive()
    .max(86_400)
    .default(60)
    .describe("How often a running server asks whether a task's pull request has been merged."),
});

export type TaskSettings = z.infer<typeof taskSettings>;
