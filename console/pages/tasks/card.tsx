import { useDraggable } from "@dnd-kit/core";
import { GripVertical, Play, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Task } from "../../../src/control/tasks/schemas.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { folderName } from "../../ui/format.ts";
import { Badge } from "../../ui/text.tsx";
import { StatusBadge, StatusIcon } from "./status.tsx";

function Dependency({ id }: { id: string }): ReactNode {
  const task = useApi("/v1/tasks/get", { id }).data;
  return (
    <p className="meta">
      <StatusIcon status={task?.status ?? "todo"} />
      <span className="one-line">After {task?.title ?? id}</span>
    </p>
  );
}

export function CardFace({ task, handle }: { task: Task; handle?: ReactNode }): ReactNode {
  const { id, title, folder, status, step, reason, after, card, check, actions } = task;
  const run = useAction("/v1/tasks/run");
  return (
    <>
      <div className="meta">
        <span className="one-line">{folder ? folderName(folder) : "No project"}</span>
        {card && <RefreshCw aria-label="On Hermes's board" />}
        {handle}
      </div>
      <Link href={`/tasks/${id}`} className="task-title" draggable={false}>
        {title}
      </Link>
      {status === "blocked" && reason && <p className="clamp caption">{reason}</p>}
      {status === "todo" && after.map((other) => <Dependency key={other} id={other} />)}
      <div className="actions">
        {step && <StatusBadge task={task} />}
        {status === "review" && check?.verdict === "passed" && <Badge tone="good">Checks passed</Badge>}

        {actions.run.allowed && (
          <Button icon={Play} aria-label={`Run ${title}`} disabled={run.isPending} onClick={() => run.mutate({ id })}>
            Run
          </Button>
        )}
      </div>
    </>
  );
}

/** A mouse can take it anywhere, a finger by a long press, and the keyboard by its handle. */
export function Card({ task }: { task: Task }): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, isDragging } = useDraggable({
    id: task.id,
    data: { task },
  });
  const handle = (
    <button
      ref={setActivatorNodeRef}
      type="button"
      className="icon-button grip"
      aria-label={`Move ${task.title}`}
      {...attributes}
    >
      <GripVertical />
    </button>
  );
  return (
    <li ref={setNodeRef} className={isDragging ? "task-card lifted" : "task-card"} {...listeners}>
      <CardFace task={task} handle={handle} />
    </li>
  );
}
