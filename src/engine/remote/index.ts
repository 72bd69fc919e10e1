import type { Pauses } from "../../memory/pauses.ts";
import type { Route } from "../../server/route.ts";
import type { Services } from "../../server/services.ts";
import type { Backend } from "../engine.ts";
import { remoteBackend } from "./backend.ts";
import { forward } from "./forward.ts";
import { Peer } from "./peer.ts";

/** Remote mode: this server keeps the spool, pauses, outputs and tasks, and another keeps the memory. */
export interface Remote {
  backend: Backend;
  dispatch(route: Route, body: unknown, services: Services): Promise<unknown>;
}

export function openRemote(settings: Peer["settings"], pauses: Pauses): Remote {
  const peer = new Peer(settings);
  return { backend: remoteBackend(peer, pauses), dispatch: (...call) => forward(peer, ...call) };
}
