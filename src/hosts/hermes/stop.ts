import type { Home } from "../../base/paths.ts";
import { stopServer } from "../../client/lifecycle.ts";
import { stopOwnProcesses } from "./connection/processes.ts";
import { openChannels } from "./runs/channel.ts";

/**
 * Stops the server, the gateway and dashboard that it started, and every run.
 * `ended` names those two, if they were running.
 */
export async function stopAll(home: Home): Promise<{ stopped: boolean; ended: string[] }> {
  // They go first, so that the server sees their runs end. It may start them anew for a queued task meanwhile.
  const first = await stopOwnProcesses(home.root);
  const stopped = await stopServer(home);
  // What is left runs on a gateway that is the user's.
  for (const channel of openChannels(home.root)) channel.revoke();
  return { stopped, ended: [...new Set([...first, ...(await stopOwnProcesses(home.root))])] };
}
