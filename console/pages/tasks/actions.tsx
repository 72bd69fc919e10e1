import {
  Archive,
  GitMerge,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Pencil,
  Play,
  RotateCcw,
  Square,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Task, TaskAction } from "../../../src/control/tasks/schemas.ts";
import { useAction } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { DropDialog, MergeDialog, ReviseDialog, type TaskDialogProps, TaskForm } from "./dialogs.tsx";

const LOOKS: Record<TaskAction, { title: string; icon: LucideIcon; look?: "primary" | "quiet" }> = {
  run: { title: "Run", icon: Play, look: "primary" },
  merge: { title: "Merge", icon: GitMerge, look: "primary" },
  stop: { title: "Stop", icon: Square },
  revise: { title: "Ask for changes", icon: MessageSquare },
  check: { title: "Run checks", icon: ListChecks, look: "quiet" },
  reopen: { title: "Reopen", icon: RotateCcw, look: "quiet" },
  edit: { title: "Edit", icon: Pencil, look: "quiet" },
  drop: { title: "Drop", icon: Archive, look: "quiet" },
};

/** The actions that ask something first. */
const DIALOGS = { merge: MergeDialog, revise: ReviseDialog, edit: TaskForm, drop: DropDialog } satisfies Record<
  string,
  (props: TaskDialogProps) => ReactNode
>;
type Asking = keyof typeof DIALOGS;

const asks = (action: TaskAction): action is Asking => action in DIALOGS;

function AtOnce({ id, action }: { id: string; action: Exclude<TaskAction, Asking> }): ReactNode {
  const { mutate, isPending } = useAction(`/v1/tasks/${action}`);
  const { title, ...look } = LOOKS[action];
  return (
    <Button {...look} disabled={isPending} onClick={() => mutate({ id })}>
      {title}
    </Button>
  );
}

/** A button for each thing that the server allows now. */
export function TaskActions({ task }: { task: Task }): ReactNode {
  const [asking, setAsking] = useState<Asking>();
  const Asked = asking && DIALOGS[asking];
  const allowed = (Object.keys(LOOKS) as TaskAction[]).filter((action) => task.actions[action].allowed);
  return (
    <>
      <div className="actions">
        {allowed.map((action) => {
          const { title, ...look } = LOOKS[action];
          return asks(action) ? (
            <Button key={action} {...look} onClick={() => setAsking(action)}>
              {title}
            </Button>
          ) : (
            <AtOnce key={action} id={task.id} action={action} />
          );
        })}
      </div>
      {Asked && <Asked task={task} onClose={() => setAsking(undefined)} />}
    </>
  );
}
