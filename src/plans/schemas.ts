import { z } from "zod";

export const DEFAULT_HORIZON = 3;
const MAX_HORIZON = 5;

export const ACTIONS = { start: "prepare", apply: "commit", advance: "step", guide: "status" } as const;

export const planCallSchema = z.object({
  action: z.enum(Object.entries(ACTIONS).flat()),
  goal: z.string().max(100_000).nullish().describe("For start, unless there is a PROJECT_SPEC.md."),
  horizon: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_HORIZON)
    .nullish()
    .describe("Most nodes in a proposal. 3 by default."),
  proposal_json: z
    .preprocess((value) => (value && typeof value === "object" ? JSON.stringify(value) : value), z.string().nullish())
    .describe("For apply. start gives the format."),
});
export type PlanCall = z.infer<typeof planCallSchema>;

const nodeSchema = z.object({
  id: z.string().regex(/^\w+$/),
  title: z.string(),
  intent: z.string(),
  prompt: z.string().optional(),
  dependencies: z.array(z.string()),
  acceptanceCriteria: z.array(z.string()),
  verificationCommands: z.array(z.string()),
  allowedMutationSurface: z.array(z.string()),
  outputs: z.array(z.string()),
  state: z.enum(["pending", "running", "verified", "failed", "blocked"]),
  repairs: z.string().optional().describe("The node that this one was added to repair."),
  failure: z.string().optional(),
});
export type PlanNode = z.infer<typeof nodeSchema>;

export const planSchema = z.object({ goal: z.string(), horizon: z.int(), nodes: z.array(nodeSchema) });
export type Plan = z.infer<typeof planSchema>;

export const phaseSchema = z.enum(["start", "plan", "apply_plan", "execute", "repair", "operator_merge"]);
export type Phase = z.infer<typeof phaseSchema>;

export interface Reply {
  phase: Phase;
  operator_summary: string;
  /** Null when it is a person's turn. */
  agent_next_call: string | null;
  /** Why the call was refused. */
  errors?: string[];
  /** What to do for the running node. */
  prompt?: string;
  context?: object;
}

/** The plugin runs this one through `keryx plan tool`, so that its commands go through Hermes's own terminal. */
export const planTool = {
  name: "jsdp",
  description:
    "Deliver long work a few verified steps at a time. start gives the planning context; apply adds the nodes that you " +
    "propose; advance starts, verifies or repairs a node; guide only reads. Follow agent_next_call in each reply. " +
    "The skill keryx:jsdp-rolling-horizon has the details.",
  input: planCallSchema,
};
