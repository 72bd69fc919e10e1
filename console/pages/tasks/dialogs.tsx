import type { ReactNode } from "react";
import { useState } from "react";
import type { Task } from "../../../src/control/tasks/schemas.ts";
import { useAction } from "../../api/queries.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/form.tsx";
import { Notice } from "../../ui/page.tsx";
import { FolderField } from "./folder.tsx";

export interface TaskDialogProps {
  task: Task;
  onClose(): void;
}

/** Adds a task, or edits the one given. */
export function TaskForm({ task, onClose }: Partial<TaskDialogProps> & Pick<TaskDialogProps, "onClose">): ReactNode {
  const add = useAction("/v1/tasks/add", onClose);
  const edit = useAction("/v1/tasks/edit", onClose);
  function save({ title = "", folder = "", body, after = "", budget, ...typed }: Record<string, string>): void {
    // An entry may hold line breaks of its own, so a list that was not touched is not split again.
    const list = (name: "criteria" | "checks"): string[] =>
      task && typed[name] === task[name].join("\n")
        ? task[name]
        : (typed[name] ?? "").split("\n").filter((line) => line.trim());
    const fields = {
      ...{ title, body, folder: folder.trim(), criteria: list("criteria"), checks: list("checks") },
      after: after.split(/[\s,]+/).filter(Boolean),
      token_budget: budget ? Number(budget) : undefined,
    };
    if (task) edit.mutate({ id: task.id, ...fields });
    else add.mutate(fields);
  }
  return (
    <FormDialog
      title={task ? "Edit task" : "New task"}
      submit={task ? "Save" : "Add task"}
      isPending={add.isPending || edit.isPending}
      onClose={onClose}
      onSubmit={save}
    >
      <Field label="Title" name="title" defaultValue={task?.title} required />
      <Field label="Description" name="body" rows={3} defaultValue={task?.body} />
      <FolderField folder={task?.folder} />
      <Field
        label="Done when"
        hint="one on each line"
        name="criteria"
        rows={2}
        defaultValue={task?.criteria.join("\n")}
      />
      <Field
        label="Check commands"
        hint="one on each line"
        name="checks"
        rows={2}
        className="mono"
        defaultValue={task?.checks.join("\n")}
        autoCapitalize="off"
        spellCheck={false}
      />
      <div className="pair">
        <Field label="After" hint="task ids" name="after" defaultValue={task?.after.join(", ")} />
        <Field
          label="Token budget"
          name="budget"
          type="number"
          min={1}
          placeholder="Default"
          defaultValue={task?.token_budget}
        />
      </div>
    </FormDialog>
  );
}

export function ReviseDialog({ task: { id }, onClose }: TaskDialogProps): ReactNode {
  const revise = useAction("/v1/tasks/revise", onClose);
  return (
    <FormDialog
      title="Ask for changes"
      submit="Send back"
      isPending={revise.isPending}
      onClose={onClose}
      onSubmit={({ message = "" }) => revise.mutate({ id, message })}
    >
      <Field label="What should change" name="message" rows={4} required />
    </FormDialog>
  );
}

export function MergeDialog({ task, onClose }: TaskDialogProps): ReactNode {
  // What is merged is the commit that was named when the question was put.
  const [{ id, title, workspace, checks }] = useState(task);
  const merge = useAction("/v1/tasks/merge", onClose);
  return (
    <FormDialog
      title={`Merge “${title}”?`}
      submit={merge.isPending ? "Merging…" : "Merge"}
      isPending={merge.isPending}
      onClose={onClose}
      onSubmit={() => merge.mutate({ id, commit: workspace?.commit })}
    >
      {workspace?.commit ? (
        <p>
          Commit <code>{workspace.commit.slice(0, 8)}</code> goes into <code>{workspace.target}</code>.
        </p>
      ) : (
        <p>It has no commit, so it is only marked as done.</p>
      )}
      {checks.length === 0 && <Notice>It has no check commands, so Keryx has checked nothing.</Notice>}
    </FormDialog>
  );
}

export function DropDialog({ task: { id }, onClose }: TaskDialogProps): ReactNode {
  const drop = useAction("/v1/tasks/drop", onClose);
  return (
    <FormDialog
      title="Drop this task?"
      submit="Drop"
      isDangerous
      isPending={drop.isPending}
      onClose={onClose}
      onSubmit={() => drop.mutate({ id })}
    >
      <p>It leaves the board. Its work stays on its branch, and you can reopen it.</p>
    </FormDialog>
  );
}
