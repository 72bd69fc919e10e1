import type { Approval, JournalEvent, Proposal, Run } from "../../../src/control/schemas.ts";
import type { Report } from "../../../src/hosts/hermes/runs/channel.ts";

type StepStart = Omit<Extract<Report, { kind: "tool_started" }>, "kind">;
type StepEnd = Omit<Extract<Report, { kind: "tool_ended" }>, "kind">;
type Ending = Pick<Run, "status" | "reason" | "output">;

/** One thing that a transcript shows. `id` is that of the event that began it. */
export type Entry = { id: number } & (
  | { kind: "input"; run: Run }
  | { kind: "text"; text: string }
  | { kind: "step"; tool: string; start?: StepStart; end?: StepEnd; isOpen: boolean }
  | { kind: "approval"; approval: Approval }
  | { kind: "proposal"; proposal: Proposal }
  | { kind: "ending"; ending: Ending }
);

/** Folds events, oldest first, into entries: pieces of text are joined, and later news updates what it is about. */
export function entriesOf(events: JournalEvent[]): Entry[] {
  const entries = new Map<string, Entry>();
  let text: Extract<Entry, { kind: "text" }> | undefined;

  function put(key: string, entry: Entry): void {
    const earlier = entries.get(key);
    entries.set(key, { ...earlier, ...entry, id: earlier?.id ?? entry.id } as Entry);
    if (!earlier) text = undefined;
  }

  function end(id: number, ending: Ending): void {
    for (const entry of entries.values()) if (entry.kind === "step") entry.isOpen = false;
    // A run that was picked up after a restart has streamed only part of its reply, or none.
    const reply = ending.output?.trim();
    if (reply && text && reply.startsWith(text.text.trim())) text.text = reply;
    else if (reply && !text?.text.includes(reply)) put(`${id}`, { id, kind: "text", text: reply });
    if (ending.status !== "completed") put(`${id} ending`, { id: -id, kind: "ending", ending });
  }

  for (const { id, type, run, data } of events) {
    if (type === "run.text") {
      if (!text) {
        text = { id, kind: "text", text: "" };
        entries.set(`${id}`, text);
      }
      text.text += data.text;
    } else if (type === "run.started") {
      put(`${id}`, { id, kind: "input", run: data as Run });
    } else if (type.startsWith("tool.")) {
      const news = type === "tool.started" ? { start: data as StepStart } : { end: data as StepEnd };
      put(`${run} ${data.call}`, { id, kind: "step", tool: String(data.tool), isOpen: "start" in news, ...news });
    } else if (type.startsWith("approval.")) {
      put(`approval ${data.id}`, { id, kind: "approval", approval: data as Approval });
    } else if (type.startsWith("proposal.")) {
      put(`proposal ${data.id}`, { id, kind: "proposal", proposal: data as Proposal });
    } else if (type === "run.ended") {
      end(id, data as Ending);
    }
  }
  return [...entries.values()];
}
