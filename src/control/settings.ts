import { z } from "zod";

export const runSettings = z.strictObject({
  token_budget: z
    .int()
    .positive()
    .default(2_000_000)
    .describe("How many tokens, in and out, a run may use when it is given no budget of its own."),
  max_age_days: z
    .number()
    .positive()
    .max(36_500)
    .default(90)
    .describe("How long a run and its events are kept. Those of an open task are always kept."),
  start_gateway: z.boolean().default(true).describe("Whether a chat or a task starts a gateway that has stopped."),
  approval_webhook: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("An address that is sent each new request for approval, as JSON."),
});

export type RunSettings = z.infer<typeof runSettings>;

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
