// The event stream says only that something changed. Views then read from the API, so a break in it loses nothing.
import { type QueryKey, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "react";
import type { JournalEvent } from "../../src/control/schemas.ts";
import { type ApiPath, call } from "./client.ts";
import { queries, refresh, refreshAll } from "./queries.ts";
import { passHeader } from "./sign-in.ts";

const RETRY_MS = 1000;
const JOURNAL_PAGE = 1000;

/** What goes stale at an event, by the start of its type. */
const STALE_AT: Record<string, ApiPath[]> = {
  "task.": ["/v1/tasks/list", "/v1/tasks/get", "/v1/tasks/diff", "/v1/board"],
  "board.": ["/v1/board"],
  "approval.": ["/v1/approvals"],
  "proposal.": ["/v1/proposals"],
  "run.started": ["/v1/runs/list"],
  "run.ended": ["/v1/runs/list"],
};

/** The same for the frequent events, which bear on their own task alone. */
const STALE_FOR_TASK: Record<string, ApiPath> = { "tool.ended": "/v1/tasks/plan", "run.usage": "/v1/tasks/get" };

function onEvent({ type, run, task }: JournalEvent): void {
  const paths = Object.entries(STALE_AT).flatMap(([start, stale]) => (type.startsWith(start) ? stale : []));
  const subjects = [run && { run }, task && { task }].flatMap((subject) => (subject ? [["journal", subject]] : []));
  const keys: QueryKey[] = [...paths.map((path) => [path]), ...subjects, ["/v1/events"]];
  if (task && STALE_FOR_TASK[type]) keys.push([STALE_FOR_TASK[type], { id: task }]);
  for (const key of keys) void refresh(key);
}

/** How many forgets there have been, now and when each journal was read. One that has missed any is read afresh. */
let erasures = 0;
const erasuresAtRead = new WeakMap<JournalEvent[], number>();

/** Reads again whatever is on show, and drops what is not, since that would bring erased text back for a moment. */
function onErased(): void {
  queries.removeQueries({ type: "inactive" });
  erasures++;
  refreshAll();
}

/** Reads the stream to its end. The browser's own `EventSource` cannot send the pass. */
async function read(signal: AbortSignal, onOpen: () => void): Promise<void> {
  const { ok, body } = await fetch("/v1/events/stream?erasures=true", { signal, headers: passHeader() });
  if (!ok || !body) return;
  onOpen();
  await body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .pipeTo(
      new WritableStream({ write: ({ event, data }) => (event === "erased" ? onErased() : onEvent(JSON.parse(data))) }),
    );
}

/** Holds the stream, through any breaks, until `signal` aborts. */
async function follow(signal: AbortSignal, onChange: (isLost: boolean) => void): Promise<void> {
  while (!signal.aborted) {
    // However it ends, the remedy is to connect again.
    await read(signal, () => {
      onChange(false);
      // A forget may have been missed meanwhile.
      onErased();
    }).catch(() => {});
    if (signal.aborted) return;
    onChange(true);
    // The cause may be a sign-out, which only a plain request can tell.
    void refresh(["/v1/approvals"]);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Keeps the page's data current. Returns whether the connection is lost. */
export function useLiveUpdates(): boolean {
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    let following = new AbortController();
    function restart(): void {
      following.abort();
      following = new AbortController();
      const { signal } = following;
      const start = (): Promise<void> => follow(signal, setLost);
      // A browser allows six connections to a server, so of the tabs in the background only one holds a stream.
      void (document.hidden ? navigator.locks.request("background", { signal }, start).catch(() => {}) : start());
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      document.removeEventListener("visibilitychange", restart);
      following.abort();
    };
  }, []);
  return isLost;
}

/** Every event of a run or a task, oldest first. Each read carries on from the last event held. */
export function useJournal(subject: { run: string } | { task: string }): UseQueryResult<JournalEvent[]> {
  return useQuery({
    queryKey: ["journal", subject],
    structuralSharing: false,
    async queryFn({ queryKey, signal }) {
      const erasuresBefore = erasures;
      const earlier = queries.getQueryData<JournalEvent[]>(queryKey);
      let held = earlier && erasuresAtRead.get(earlier) === erasures ? earlier : [];
      for (;;) {
        const input = { ...subject, after: held.at(-1)?.id ?? 0, limit: JOURNAL_PAGE };
        const { events } = await call("/v1/events", input, signal);
        if (events.length > 0) held = held.concat(events);
        if (events.length < JOURNAL_PAGE) break;
      }
      erasuresAtRead.set(held, erasuresBefore);
      return held;
    },
  });
}
