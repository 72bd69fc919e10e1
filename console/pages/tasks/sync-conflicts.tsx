import type { ReactNode } from "react";
import type { Conflict } from "../../../src/hosts/hermes/board/schemas.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { Facts } from "../../ui/page.tsx";
import { Time } from "../../ui/time.tsx";
import { TaskLink } from "../runs/approvals.tsx";
import { useStored } from "./stored.ts";

const MAX_SHOWN = 50;

const FIELD_NAMES: Record<Conflict["field"], string> = {
  title: "title",
  body: "description",
  priority: "priority",
  status: "status",
};

function Shown({ conflict, at, onDismiss }: { conflict: Conflict; at: string; onDismiss(): void }): ReactNode {
  const { task, field, kept, discarded } = conflict;
  const edit = useAction("/v1/tasks/edit", onDismiss);
  const isEditable = useApi("/v1/tasks/get", { id: task }).data?.actions.edit.allowed && field !== "status";
  const value = (text: string | number): ReactNode => (
    <span className="plain" dir="auto">
      {text === "" ? "(empty)" : text}
    </span>
  );
  return (
    <li className="card stack">
      <p>
        Both boards changed the {FIELD_NAMES[field]} of <TaskLink id={task} />.{" "}
        <span className="muted">
          <Time at={at} />
        </span>
      </p>
      <Facts facts={{ Kept: value(kept), "Lost from Hermes": value(discarded) }} />
      <div className="actions">
        {isEditable && (
          <Button disabled={edit.isPending} onClick={() => edit.mutate({ id: task, [field]: discarded })}>
            Use Hermes's
          </Button>
        )}
        <Button onClick={onDismiss}>Dismiss</Button>
      </div>
    </li>
  );
}

/** What syncs have discarded, of one task or of all, until it is dismissed. The journal outlasts a sync's report. */
export function SyncConflicts({ task }: { task?: string }): ReactNode {
  const [dismissed = [], setDismissed] = useStored<string[]>("keryx.dismissed-conflicts");
  const events = useApi("/v1/events", { task, types: ["board.conflict"], limit: MAX_SHOWN }).data?.events ?? [];
  // Another data folder at this address numbers its events alike.
  const open = events
    .map((event) => ({ ...event, key: `${event.id} ${event.at}` }))
    .filter(({ key }) => !dismissed.includes(key));
  if (open.length === 0) return null;
  return (
    <ul className="sync-conflicts" aria-label="Conflicts with Hermes's board" tabIndex={0}>
      {open.toReversed().map(({ key, at, data }) => (
        <Shown key={key} conflict={data as Conflict} at={at} onDismiss={() => setDismissed([...dismissed, key])} />
      ))}
    </ul>
  );
}
