import { KeryxError } from "../../base/errors.ts";
import { memoryTools } from "./memory.ts";
import { readBackTools, reportTools } from "./outputs.ts";
import type { Tool } from "./tool.ts";

export function findTool(name: string): Tool {
  const found = [...memoryTools, ...readBackTools, ...reportTools].find((tool) => tool.name === name);
  if (!found) throw new KeryxError("not_found", `Keryx has no tool named ${JSON.stringify(name)}.`);
  return found;
}
