import { EventSourceParserStream } from "eventsource-parser/stream";
import { KeryxError } from "../base/errors.ts";
import type { EventFilter, JournalEvent } from "../control/schemas.ts";
import type { Client } from "./client.ts";

export const serverSentEvents = ({ body }: Response): AsyncIterable<{ data: string }> | [] =>
  body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()) ?? [];

/** Yields the journal's events after an id, then each new one. It ends when the server stops or the connection breaks. */
export async function* followEvents(
  { endpoint }: Client,
  { run, task, types }: EventFilter,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<JournalEvent> {
  const query = new URLSearchParams({
    ...(run && { run }),
    ...(task && { task }),
    ...(types && { types: types.join() }),
  });
  const headers = { authorization: `Bearer ${endpoint.token}`, "last-event-id": String(after) };

  try {
    const response = await fetch(`${endpoint.url}/v1/events/stream?${query}`, { headers, signal });
    if (!response.ok) {
      const { error } = (await response.json()) as { error: KeryxError };
      throw new KeryxError(error.code, error.message);
    }
    for await (const { data } of serverSentEvents(response)) yield JSON.parse(data);
  } catch (error) {
    if (error instanceof KeryxError) throw error;
  }
}
