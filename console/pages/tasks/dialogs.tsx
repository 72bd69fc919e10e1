import { type ReactNode, useEffect, useState } from "react";
import type { Task } from "../../../src/control/tasks/schemas.ts";
import { useAction } from "../../api/queries.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/form.tsx";
import { Notice } from "../../ui/page.tsx";
import { CommentList, useComments } from "./comments.tsx";

export interface TaskDialogProps {
  task: Task;
  onClose(): void;
}

export function ReviseDialog({ task, onClose }: TaskDialogProps): ReactNode {
  const { id, workspace, request, refusal } = task;
  const { comments, save } = useComments(task);
  const revise = useAction("/v1/tasks/revise", () => {
    save([]);
    onClose();
  });
  const [suggested] = useState(request ?? (refusal?.conflicts && `Resolve the conflicts with ${workspace?.target}.`));
  return (
    <FormDialog
      title="Ask for changes"
      submit="Send back"
      isPending={revise.isPending}
      onClose={onClose}
      onSubmit={({ message }) => revise.mutate({ id, message, comments, commit: workspace?.commit })}
    >
      <Field
        label="What should change"
        name="message"
        rows={4}
        defaultValue={suggested}
        required={comments.length === 0}
      />
      <CommentList comments={comments} />
    </FormDialog>
  );
}

const ENDINGS = {
  merge: { verb: "Merge", pending: "Merging…", destination: "goes into" },
  publish: { verb: "Push", pending: "Pushing…", destination: "is pushed, and proposed in a pull request to" },
};

/** Accepts the work. What is accepted is the commit that was named when the question was put. */
function AcceptDialog({ task, onClose, ending }: TaskDialogProps & { ending: keyof typeof ENDINGS }): ReactNode {
  const [{ id, title, workspace, reason, commit_message }] = useState(task);
  const accept = useAction(`/v1/tasks/${ending}`, onClose);
  const { verb, pending, destination } = ENDINGS[ending];
  // A refused try has already given the commit its new message, and so a new name.
  const commit = accept.isError && task.refusal ? task.workspace?.commit : workspace?.commit;
  const hasConflicts = accept.isError && task.refusal?.conflicts !== undefined;
  // The task's page says what a conflict leaves to do, and offers it.
  useEffect(() => void (hasConflicts && onClose()), [hasConflicts, onClose]);
  return (
    <FormDialog
      title={`${verb} “${title}”?`}
      submit={accept.isPending ? pending : verb}
      isPending={accept.isPending}
      onClose={onClose}
      onSubmit={({ message }) => accept.mutate({ id, commit, message })}
    >
      {workspace && commit && commit !== workspace.base ? (
        <>
          <p>
            Commit <code>{commit.slice(0, 8)}</code> {destination} <code>{workspace.target}</code>.
          </p>
          <Field
            label="Commit message"
            name="message"
            rows={4}
            className="mono"
            defaultValue={commit_message}
            required
          />
        </>
      ) : (
        <p>It has no commit, so it is only marked as done.</p>
      )}
      {reason && <Notice>{reason}</Notice>}
    </FormDialog>
  );
}

export const MergeDialog = (props: TaskDialogProps): ReactNode => <AcceptDialog {...props} ending="merge" />;
export const PublishDialog = (props: TaskDialogProps): ReactNode => <AcceptDialog {...props} ending="publish" />;

function fateOfWork({ workspace, run, folder, in_place }: Task): string {
  if (workspace) return "Its work stays on its branch.";
  return run && in_place
    ? `Nothing is undone: its changes stay in ${folder}, which has no git.`
    : "It has no work to keep.";
}

export function DropDialog({ task, onClose }: TaskDialogProps): ReactNode {
  const drop = useAction("/v1/tasks/drop", onClose);
  return (
    <FormDialog
      title="Drop this task?"
      submit="Drop"
      isDangerous
      isPending={drop.isPending}
      onClose={onClose}
      onSubmit={() => drop.mutate({ id: task.id })}
    >
      <p>It leaves the board, and you can reopen it. {fateOfWork(task)}</p>
      {task.pull_request?.state === "open" && <p>Its pull request stays open until you close it.</p>}
    </FormDialog>
  );
}

export function CleanDialog({ task: { id, kept }, onClose }: TaskDialogProps): ReactNode {
  const clean = useAction("/v1/tasks/clean", onClose);
  return (
    <FormDialog
      title="Delete this task's worktree?"
      submit="Delete"
      isDangerous
      isPending={clean.isPending}
      onClose={onClose}
      onSubmit={() => clean.mutate({ id })}
    >
      <p>
        The work in <code>{kept}</code> that is on no branch will be lost.
      </p>
    </FormDialog>
  );
}
