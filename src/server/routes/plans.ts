import { join } from "node:path";
import { z } from "zod";
import { idSchema } from "../../control/schemas.ts";
import { PlanFolder } from "../../plans/folder.ts";
import { phaseOf } from "../../plans/graph.ts";
import { phaseSchema, planSchema } from "../../plans/schemas.ts";
import { operatorRoute } from "../route.ts";

export const planRoutes = [
  operatorRoute({
    method: "POST",
    path: "/v1/tasks/plan",
    summary: "Show the graph of the plan that a task's executor follows, if it has made one.",
    input: z.object({ id: idSchema }),
    output: z.object({ phase: phaseSchema, plan: planSchema.optional() }),
    handle({ id }, { tasks }) {
      const { workspace, folder, run } = tasks.get(id);
      const project = workspace ? join(workspace.path, workspace.subfolder) : run && folder;
      const plan = project ? new PlanFolder(project).load() : undefined;
      return { phase: phaseOf(plan), plan };
    },
  }),
] as const;
