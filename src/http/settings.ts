import { z } from "zod";

const port = z.int().min(0).max(65_535);

export const serverSettings = z.strictObject({
  port: port.default(0).describe("The port to listen on; 0 takes a free one."),
  everos_port: port.optional().describe("Also answers the EverOS protocol, on this port."),
  tencentdb_port: port.optional().describe("Also answers the TencentDB Agent Memory protocol, on this port."),
  protocol_key: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe("The bearer key that those two ports ask for. `KERYX_PROTOCOL_KEY` overrides it."),
  database_url: z
    .string()
    .optional()
    .describe("Keeps the memory in this PostgreSQL database. `KERYX_DATABASE_URL` overrides it."),
  idle_minutes: z
    .number()
    .positive()
    .max(30_000)
    .default(30)
    .describe("How long a server started on demand waits before it exits. One that answers another protocol stays."),
});
