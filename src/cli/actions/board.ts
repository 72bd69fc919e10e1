import { counted } from "../../base/wording.ts";
import type { SyncReport } from "../../hosts/hermes/board/schemas.ts";
import type { Action } from "../context.ts";
import { oneLine } from "../render.ts";

/** A first sync may start the dashboard, and makes one call for each task. */
const SYNC_TIMEOUT_MS = 600_000;

function describe({ created, imported, pushed, pulled, conflicts, refused }: SyncReport): string {
  const lines = [
    created > 0 && `Made ${counted(created, "card")}.`,
    pushed > 0 && `Changed ${counted(pushed, "card")}.`,
    imported > 0 && `Added ${counted(imported, "task")}.`,
    pulled > 0 && `Changed ${counted(pulled, "task")}.`,
    ...conflicts.map(({ task, field, discarded }) => `${task}: kept its ${field}, over the board's: ${discarded}`),
    ...refused.map(({ task, reason }) => `${task}: Hermes refused a change, which will be tried again: ${reason}`),
  ];
  return lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n") || "Nothing to change.";
}

export const sync: Action<object> = async ({ connect, print }) =>
  print(await (await connect()).asOperator().call("/v1/board/sync", {}, SYNC_TIMEOUT_MS), describe);
