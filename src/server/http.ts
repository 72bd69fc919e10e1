import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";

const KEEP_ALIVE_MS = 120_000;
/** How long requests under way get to finish at shutdown. */
const GRACE_MS = 3000;

export const serverFor = ({ fetch }: { fetch: Parameters<typeof getRequestListener>[0] }): Server =>
  createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    // Node itself discards an unread body, and keeps the connection for the answer.
    getRequestListener(fetch, { autoCleanupIncoming: false }),
  );

export async function closeServer(server: Server): Promise<void> {
  if (!server.listening) return;
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const cutoff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutoff);
}
