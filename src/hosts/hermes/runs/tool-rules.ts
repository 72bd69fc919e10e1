import { PROPOSE_TOOL } from "../../../control/runs/roles.ts";
import type { Run } from "../../../control/schemas.ts";

/** Without these, a shortened output could not be read back. */
const READ_BACK_TOOLS = ["ctx_search", "ctx_read"];

const MANAGER_TOOLS = [
  "read_file",
  "search_files",
  "skills_list",
  "skill_view",
  "todo",
  "keryx_search",
  "keryx_list",
  PROPOSE_TOOL.name,
];

/** A scheduled job would escape the run's limits, and Hermes's own notes would land in the wrong profile. */
const NOT_FOR_EXECUTORS = ["cronjob", "memory", PROPOSE_TOOL.name];

export interface ToolRules {
  /** Null allows every tool that is not denied. */
  allowed: string[] | null;
  denied: string[];
}

export function toolRules({ role, tools }: Run): ToolRules {
  if (role === "manager") return { allowed: [...MANAGER_TOOLS, ...READ_BACK_TOOLS], denied: [] };
  return { allowed: tools ? [...tools, ...READ_BACK_TOOLS] : null, denied: NOT_FOR_EXECUTORS };
}
