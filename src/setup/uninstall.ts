import { existsSync } from "node:fs";
import { userCacheDir } from "../base/paths.ts";
import type { Agent } from "../hosts/agent.ts";
import { removeLauncher } from "./launcher.ts";
import { installFolder, knownHomes, removeProgram } from "./program.ts";

/** Removes the `keryx` command unless an agent still runs it. `models` is then the user's to keep or delete. */
export function removeUnusedCommand(agentAt: (folder: string) => Agent): {
  removed: boolean;
  models?: string | undefined;
} {
  if (!existsSync(installFolder()) || knownHomes().some((folder) => agentAt(folder).usesKeryx()))
    return { removed: false };
  removeLauncher();
  removeProgram();
  return { removed: true, models: existsSync(userCacheDir()) ? userCacheDir() : undefined };
}
