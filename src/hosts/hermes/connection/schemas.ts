import { z } from "zod";

const connectionCheckSchema = z.object({
  name: z.enum(["key", "gateway", "api", "plugin", "model", "approvals", "dashboard", "board"]),
  ok: z.boolean(),
  detail: z.string(),
  fix: z.string().optional(),
});
export type ConnectionCheck = z.infer<typeof connectionCheckSchema>;

export const connectionStatusSchema = z.object({
  ready: z.boolean().describe("Whether a run can start now. That does not need the dashboard or the board."),
  profile: z.string().optional(),
  checks: z.array(connectionCheckSchema),
  needs_consent: z
    .array(z.string())
    .optional()
    .describe("What connecting would change about the user's own gateway. Nothing is done until they agree."),
});
export type ConnectionStatus = z.infer<typeof connectionStatusSchema>;

const address = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, ""));

export const connectSchema = z.object({
  program: z.string().min(1).optional().describe("The `hermes` command. By default the last one used, or one found."),
  hermes_home: z.string().min(1).optional().describe("The user's own Hermes home."),
  profile: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be the name of a Hermes profile")
    .optional()
    .describe("An existing profile to run in, in place of the one that Keryx makes."),
  gateway_url: address.optional().describe("Where that profile's gateway answers. Keryx then never starts one."),
  dashboard_url: address.optional().describe("A running dashboard. Keryx then never starts one."),
  dashboard: z.boolean().default(true).describe("Whether to start the dashboard now."),
  share_gateway: z
    .enum(["ask", "agreed"])
    .optional()
    .describe("Runs on the user's own gateway. With `ask`, whatever that would change is listed, and not done."),
  reset: z.boolean().default(false).describe("Forgets the profile and addresses chosen before."),
});
export type ConnectOptions = z.infer<typeof connectSchema>;
