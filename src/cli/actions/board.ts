import type { SyncReport } from "../../control/board/schemas.ts";
import type { Action } from "../context.ts";
import { count, oneLine } from "../render.ts";

/** A first sync may start the dashboard, and makes one call for each task. */
const SYNC_TIMEOUT_MS = 600_000;

function describe({ created, imported, pushed, pulled, conflicts, refused }: SyncReport): string {
  const lines = [
    created > 0 && `Made ${count(created, "card")}.`,
    pushed > 0 && `Changed ${count(pushed, "card")}.`,
    imported > 0 && `Added ${count(imported, "task")}.`,
    pulled > 0 && `Changed ${count(pulled, "task")}.`,
    ...conflicts.map(({ task, field, discarded }) => `${task}: kept its ${field}, over the board's: ${discarded}`),
    ...refused.map(({ task, reason }) => `${task}: Hermes refused a change, which will be tried again: ${reason}`),
  ];
  return lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n") || "Nothing to change.";
}

export const sync: Action<object> = async ({ connect, print }) =>
  print(await (await connect()).asOperator().call("/v1/board/sync", {}, SYNC_TIMEOUT_MS), describe);
