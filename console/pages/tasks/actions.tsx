import {
  Archive,
  GitMerge,
  GitPullRequest,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Pencil,
  Play,
  RefreshCw,
  RotateCcw,
  Square,
  Trash2,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Task, TaskAction } from "../../../src/control/tasks/schemas.ts";
import { useAction } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { counted } from "../../ui/format.ts";
import { useComments } from "./comments.tsx";
import { CleanDialog, DropDialog, MergeDialog, PublishDialog, ReviseDialog, type TaskDialogProps } from "./dialogs.tsx";
import { TaskForm } from "./form.tsx";

interface Look {
  title: string;
  icon: LucideIcon;
  look?: "primary" | "quiet" | undefined;
}

const LOOKS: Record<TaskAction, Look> = {
  run: { title: "Run", icon: Play, look: "primary" },
  merge: { title: "Merge", icon: GitMerge, look: "primary" },
  publish: { title: "Open pull request", icon: GitPullRequest },
  stop: { title: "Stop", icon: Square },
  revise: { title: "Ask for changes", icon: MessageSquare },
  check: { title: "Run checks", icon: ListChecks, look: "quiet" },
  refresh: { title: "Refresh pull request", icon: RefreshCw, look: "quiet" },
  reopen: { title: "Reopen", icon: RotateCcw, look: "quiet" },
  edit: { title: "Edit", icon: Pencil, look: "quiet" },
  drop: { title: "Drop", icon: Archive, look: "quiet" },
  clean: { title: "Delete worktree", icon: Trash2 },
};

/** The actions that ask something first. */
const DIALOGS = {
  merge: MergeDialog,
  publish: PublishDialog,
  clean: CleanDialog,
  revise: ReviseDialog,
  edit: TaskForm,
  drop: DropDialog,
} satisfies Record<string, (props: TaskDialogProps) => ReactNode>;
type Asking = keyof typeof DIALOGS;

const asks = (action: TaskAction): action is Asking => action in DIALOGS;

/** How a button differs from its usual look, so that the one that stands out is the next thing to do. */
function lookFor(action: TaskAction, task: Task, comments: number): Partial<Look> {
  const { status, refusal, pull_request, actions, checks, check } = task;
  const wantsChanges = comments > 0 || refusal?.conflicts !== undefined;
  if (action === "revise" && wantsChanges)
    return { look: "primary", title: comments > 0 ? `Send ${counted(comments, "comment")}` : "Resolve conflicts" };
  if (action === "merge" && (wantsChanges || !actions.merge.allowed)) return { look: undefined };
  if (action === "publish")
    return {
      ...(pull_request?.state === "open" && { title: "Update pull request" }),
      ...(!wantsChanges && !actions.merge.allowed && { look: "primary" }),
    };
  return action === "check" && status === "review" && checks.length > 0 && !check ? { look: "primary" } : {};
}

type AtOnceProps = Look & { id: string; action: Exclude<TaskAction, Asking> };

function AtOnce({ id, action, title, ...look }: AtOnceProps): ReactNode {
  const { mutate, isPending } = useAction(`/v1/tasks/${action}`);
  return (
    <Button {...look} disabled={isPending} onClick={() => mutate({ id })}>
      {title}
    </Button>
  );
}

/** A button for each thing that the server allows now. Merge stays in sight while it only waits for the checks. */
export function TaskActions({ task }: { task: Task }): ReactNode {
  const { id, status, step, actions, checks, check } = task;
  const [asking, setAsking] = useState<Asking>();
  const { comments } = useComments(task);
  const Asked = asking && DIALOGS[asking];
  const awaitsChecks = status === "review" && !step && checks.length > 0 && check?.verdict !== "passed";
  const shown = (Object.keys(LOOKS) as TaskAction[]).filter(
    (action) => actions[action].allowed || (action === "merge" && awaitsChecks),
  );
  return (
    <>
      <div className="actions">
        {shown.map((action) => {
          const { title, ...look } = { ...LOOKS[action], ...lookFor(action, task, comments.length) };
          const { allowed, reason } = actions[action];
          return asks(action) ? (
            <Button key={action} {...look} disabled={!allowed} title={reason} onClick={() => setAsking(action)}>
              {title}
            </Button>
          ) : (
            <AtOnce key={action} id={id} action={action} title={title} {...look} />
          );
        })}
      </div>
      {Asked && <Asked task={task} onClose={() => setAsking(undefined)} />}
    </>
  );
}
