import { planCallSchema } from "../../plans/schemas.ts";

/** The plugin runs this one through `keryx plan tool`, so that its commands go through Hermes's own terminal. */
export const planTool = {
  name: "jsdp",
  description:
    "Deliver long work a few verified steps at a time. start gives the planning context; apply adds the nodes that you " +
    "propose; advance starts, verifies or repairs a node; guide only reads. Follow agent_next_call in each reply. " +
    "The skill keryx:jsdp-rolling-horizon has the details.",
  input: planCallSchema,
};
