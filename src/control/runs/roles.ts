import { join } from "node:path";
import { z } from "zod";
import { readTextIfPresent } from "../../base/files.ts";
import { proposedTasksSchema, type Run } from "../schemas.ts";

/** The manager's way to hand work out. */
export const PROPOSE_TOOL = {
  name: "keryx_propose_tasks",
  description: "Propose tasks to the operator. Nothing is created or started until they accept.",
  parameters: z.toJSONSchema(z.object({ tasks: proposedTasksSchema }), { io: "input", target: "openapi-3.0" }),
};

const BRIEFS: Record<Run["role"], string> = {
  manager: `You are the manager of a project, talking with its operator. Read the project, answer questions and plan. \
You cannot change files or run commands. When there is work to do, call ${PROPOSE_TOOL.name}. Keep each task small, \
complete in itself, and proved by check commands. An executor who has not seen this conversation will carry it out.`,
  executor: `You are an executor, working alone on one task. Stay inside the project folder. A risky command waits \
for the operator's approval; if it is denied, do not try to get the same effect another way. Keryx checks your work \
itself when you finish, so end with a short, true account of what you did and what is left.`,
};

const MAX_AGENTS_CHARS = 20_000;

/** The end of a run's system prompt. The agent builds the rest without knowing the run's folder. */
export function instructionsFor({ role, folder }: Run, extra: string | undefined): string {
  const agents = readTextIfPresent(join(folder, "AGENTS.md"))?.trim();
  const rest = agents && agents.length > MAX_AGENTS_CHARS ? "\n\n[Read AGENTS.md for the rest.]" : "";
  return [
    BRIEFS[role],
    `The project folder is ${JSON.stringify(folder)}. Your tools start there, whatever is said above.`,
    extra,
    agents && `# The project's AGENTS.md\n\n${agents.slice(0, MAX_AGENTS_CHARS).toWellFormed()}${rest}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
