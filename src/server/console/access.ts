import { once } from "node:events";
import type { HttpBindings } from "@hono/node-server";
import { EVENT_STREAM_PATH } from "../event-stream.ts";
import type { Access } from "../guard.ts";
import type { Services } from "../services.ts";

/** A signed-in console acts as the operator. Undefined for any other caller, who must show a token. */
export function consoleAccess(
  { incoming, outgoing }: HttpBindings,
  { signIn, activity }: Services,
): Access | undefined {
  if (!signIn.admits(incoming)) return undefined;
  outgoing.setHeader("cache-control", "no-store").setHeader("x-content-type-options", "nosniff");
  if (incoming.url?.startsWith(EVENT_STREAM_PATH)) {
    // An open console keeps the server from idling out, until it leaves or is signed out.
    const closed = activity.during(() => once(outgoing, "close", { signal: signIn.signedOut }));
    closed.catch(() => outgoing.destroy());
  }
  return "operator";
}
