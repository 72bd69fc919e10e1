import { z } from "zod";

export const serverSettings = z.strictObject({
  port: z.int().min(0).max(65_535).default(0).describe("The port to listen on; 0 takes a free one."),
  database_url: z
    .string()
    .optional()
    .describe("Keeps the memory in this PostgreSQL database. `KERYX_DATABASE_URL` overrides it."),
  idle_minutes: z
    .number()
    .positive()
    .max(30_000)
    .default(30)
    .describe("How long a server started on demand waits before it exits."),
});
