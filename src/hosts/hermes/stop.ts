import type { Home } from "../../base/paths.ts";
import { stopServer } from "../../client/lifecycle.ts";
import { stopOwnProcesses } from "./connection/processes.ts";

/** Stops the server, and the gateway and dashboard that it started. `ended` names those two, if they were running. */
export async function stopAll(home: Home): Promise<{ stopped: boolean; ended: string[] }> {
  // They go first, so that the server sees their runs end. It may start them anew for a queued task meanwhile.
  const first = await stopOwnProcesses(home.root);
  const stopped = await stopServer(home);
  return { stopped, ended: [...new Set([...first, ...(await stopOwnProcesses(home.root))])] };
}
