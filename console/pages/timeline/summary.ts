// What a row of the timeline says about its event.
import type { JournalEvent } from "../../../src/control/schemas.ts";
import { capitalized, counted } from "../../ui/format.ts";
import type { Tone } from "../../ui/text.tsx";

const TELLING_FIELDS = ["title", "step", "tool", "command", "preview", "text", "input", "reason", "fault", "role"];

export function gistOf({ type, data }: JournalEvent): string {
  if (type === "board.conflict") return `Kept the ${data.field} “${data.kept}” over “${data.discarded}”`.slice(0, 200);
  if (Array.isArray(data.tasks))
    return data.tasks
      .map(({ title }) => title)
      .join(" · ")
      .slice(0, 200);
  const telling = TELLING_FIELDS.flatMap((field) => data[field] ?? []).join(" · ");
  if (telling) return telling.slice(0, 200);
  return typeof data.tokens === "number" ? counted(data.tokens, "token") : Object.keys(data).join(", ");
}

const GOOD = ["completed", "approved", "accepted", "done", "succeeded"];
const BAD = ["failed", "over_budget", "refused", "lost", "blocked", "denied", "expired", "conflict"];

function statusOf({ type, data }: JournalEvent): unknown {
  if (type === "tool.ended") return data.failed ? "failed" : "succeeded";
  if (type === "board.failed") return "failed";
  if (type === "board.conflict") return "conflict";
  // The status of something that has only just begun is no outcome.
  return /\.(ended|settled|changed)$/.test(type) ? data.status : undefined;
}

/** How the thing that an event is about turned out, if the event tells. */
export function outcomeOf(event: JournalEvent): { title: string; tone: Tone } | undefined {
  const status = statusOf(event);
  if (typeof status !== "string") return undefined;
  const tone = GOOD.includes(status) ? "good" : BAD.includes(status) ? "bad" : "neutral";
  return { title: status === "todo" ? "To do" : capitalized(status.replaceAll("_", " ")), tone };
}
