import { KeryxError } from "../../base/errors.ts";
import { memoryTools } from "./memory.ts";
import type { Tool } from "./tool.ts";

export const tools: Tool[] = [...memoryTools];

export function findTool(name: string, among = tools): Tool {
  const found = among.find((tool) => tool.name === name);
  if (!found) throw new KeryxError("not_found", `Keryx has no tool named ${JSON.stringify(name)}.`);
  return found;
}
