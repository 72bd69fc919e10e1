import { type EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Journal } from "../control/journal.ts";
import { eventFilterSchema } from "../control/schemas.ts";

export const EVENT_STREAM_PATH = "/v1/events/stream";

/** Proxies drop a connection that stays silent. */
const KEEP_ALIVE_MS = 15_000;

export type Erasures = EventEmitter<{ erased: [] }>;

export const eventStreamQuery = eventFilterSchema.extend({
  types: z
    .string()
    .transform((list) => list.split(","))
    .pipe(eventFilterSchema.shape.types.unwrap())
    .optional()
    .describe("Separated by commas."),
  after: z
    .string()
    .regex(/^\d{1,15}$/, "must be the id of an event")
    .optional()
    .describe("Replays the events after this id. A `Last-Event-ID` header overrides it. By default, only new ones."),
  erasures: z.stringbool().optional().describe("Also sends an event named `erased`, with no id, after each forget."),
});

/** Throws at once for a bad request. Otherwise it sends events, and resolves when the client leaves or `closing` aborts. */
export function streamEvents(
  journal: Journal,
  erasures: Erasures,
  request: IncomingMessage,
  response: ServerResponse,
  closing: AbortSignal,
): Promise<void> {
  const query = Object.fromEntries(new URLSearchParams(request.url?.split("?")[1]));
  const parsed = eventStreamQuery.safeParse({ ...query, after: request.headers["last-event-id"] || query.after });
  if (!parsed.success) throw new KeryxError("invalid_input", z.prettifyError(parsed.error));
  const after = Math.min(Number(parsed.data.after ?? Number.POSITIVE_INFINITY), journal.latestId);

  const left = new AbortController();
  const leave = (): void => left.abort();
  closing.addEventListener("abort", leave, { signal: left.signal });
  response.on("close", leave);
  response.writeHead(200, {
    "content-type": "text/event-stream",
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  // A client that reconnects before its first event must still know where it was.
  response.write(`retry: 1000\nid: ${after}\n\n`);
  const keepAlive = setInterval(() => response.write(":\n\n"), KEEP_ALIVE_MS);
  const announce = (): void => void response.write("event: erased\ndata: {}\n\n");
  if (parsed.data.erasures) erasures.on("erased", announce);

  async function pump(): Promise<void> {
    for await (const events of journal.follow(parsed.data ?? {}, after, left.signal)) {
      const text = events.map((event) => `id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`).join("");
      if (!response.write(text)) await once(response, "drain", { signal: left.signal });
    }
  }
  return (
    pump()
      // Whatever the cause, the client's remedy is to reconnect.
      .catch(() => {})
      .finally(() => {
        clearInterval(keepAlive);
        erasures.off("erased", announce);
        response.end();
      })
  );
}
