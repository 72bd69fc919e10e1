import { useDraggable } from "@dnd-kit/core";
import { GripVertical, Play, RefreshCw } from "lucide-react";
import { createContext, type ReactNode, type RefObject, use, useCallback } from "react";
import { Link } from "wouter";
import type { Task } from "../../../src/control/tasks/schemas.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { folderName } from "../../ui/format.ts";
import { Badge, Prose } from "../../ui/text.tsx";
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

/** The one thing that a task at rest most needs said. */
function Standing({ task: { status, check, refusal, request, left_out, pull_request } }: { task: Task }): ReactNode {
  if (request) return <Badge tone="busy">Changes pending</Badge>;
  if (status !== "review") return null;
  if (refusal) return <Badge tone="bad">{refusal.conflicts ? "Conflicts" : "Not merged"}</Badge>;
  if (pull_request) return <Badge tone="accent">Pull request {pull_request.state}</Badge>;
  if (left_out) return <Badge tone="busy">Work left out</Badge>;
  return check?.verdict === "passed" ? <Badge tone="good">Checks passed</Badge> : <Badge>Not checked</Badge>;
}

export function CardFace({ task, handle }: { task: Task; handle?: ReactNode }): ReactNode {
  const { id, title, folder, status, step, reason, after, card, actions } = task;
  const run = useAction("/v1/tasks/run");
  return (
    <>
      <div className="meta">
        <span className="one-line">{folder ? folderName(folder) : "No project"}</span>
        {card && <RefreshCw aria-label="On Hermes's board" />}
        {handle}
      </div>
      <Link href={`/tasks/${id}`} className="task-title" dir="auto" draggable={false}>
        {title}
      </Link>
      {status === "blocked" && reason && (
        <p className="clamp caption">
          <Prose>{reason}</Prose>
        </p>
      )}
      {status === "todo" && after.map((other) => <Dependency key={other} id={other} />)}
      <div className="actions">
        {step ? <StatusBadge task={task} /> : <Standing task={task} />}
        {actions.run.allowed && (
          <Button icon={Play} aria-label={`Run ${title}`} disabled={run.isPending} onClick={() => run.mutate({ id })}>
            Run
          </Button>
        )}
      </div>
    </>
  );
}

/** The task whose card last had the focus. A card that changes column is a new element, which takes the focus back. */
export const FocusedTask = createContext<RefObject<string | undefined>>({ current: undefined });

/** A mouse can take it anywhere, a finger by a long press, and the keyboard by its handle. */
export function Card({ task }: { task: Task }): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, isDragging } = useDraggable({
    id: task.id,
    data: { task },
  });
  const focused = use(FocusedTask);
  const setHandle = useCallback(
    (button: HTMLButtonElement | null) => {
      setActivatorNodeRef(button);
      // The old card may still be on show, since each column is read by itself.
      const holder = document.activeElement;
      const isLost = holder === document.body || holder?.closest(`[data-task="${task.id}"]`);
      if (isLost && focused.current === task.id) button?.focus();
    },
    [setActivatorNodeRef, focused, task.id],
  );
  const handle = (
    <button
      ref={setHandle}
      type="button"
      className="icon-button grip"
      aria-label={`Move ${task.title}`}
      {...attributes}
    >
      <GripVertical />
    </button>
  );
  return (
    <li
      ref={setNodeRef}
      className={isDragging ? "task-card lifted" : "task-card"}
      data-task={task.id}
      onFocus={() => {
        focused.current = task.id;
      }}
      {...listeners}
    >
      <CardFace task={task} handle={handle} />
    </li>
  );
}
