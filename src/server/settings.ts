import { z } from "zod";

export const serverSettings = z.strictObject({
  port: z.int().min(0).max(65_535).default(0).describe("The loopback port to listen on; 0 takes a free one."),
  idle_minutes: z
    .number()
    .positive()
    .max(30_000)
    .default(30)
    .describe("How long a server started on demand waits before it exits."),
});
