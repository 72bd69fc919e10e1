import { X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { Changes, Task } from "../../../src/control/tasks/schemas.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/form.tsx";
import { folderName } from "../../ui/format.ts";
import { Notice } from "../../ui/page.tsx";
import { FolderField } from "./folder.tsx";

const LABELS = {
  title: "Title",
  body: "Description",
  folder: "Project folder",
  criteria: "Done when",
  checks: "Check commands",
  token_budget: "Token budget",
};
type Name = keyof typeof LABELS;
const NAMES = Object.keys(LABELS) as Name[];

/** A field as the browser holds it: with its own line breaks, and with none in a title. */
function textOf(task: Task | undefined, name: Name): string {
  const text = [task?.[name] ?? ""].flat().join("\n");
  return text.replace(/\r\n?|\n/g, name === "title" ? "" : "\n");
}

function valueFor(name: Name, text: string): Changes[Name] {
  if (name === "criteria" || name === "checks") return text.split("\n").filter((line) => line.trim());
  if (name === "token_budget") return text ? Number(text) : undefined;
  return name === "folder" ? text.trim() : text;
}

interface DependenciesProps {
  id: string | undefined;
  chosen: string[];
  onChange(chosen: string[]): void;
}

function Chosen({ id, onRemove }: { id: string; onRemove(): void }): ReactNode {
  const title = useApi("/v1/tasks/get", { id }).data?.title ?? id;
  return (
    <li>
      <span className="one-line">{title}</span>
      <button type="button" className="icon-button" aria-label={`Do not wait for ${title}`} onClick={onRemove}>
        <X />
      </button>
    </li>
  );
}

/** Picks, by title, the tasks that must be done first. */
function Dependencies({ id, chosen, onChange }: DependenciesProps): ReactNode {
  const fieldId = useId();
  const tasks = useApi("/v1/tasks/list", { limit: 500 }).data?.tasks ?? [];
  const offered = tasks.filter((task) => task.status !== "done" && task.id !== id && !chosen.includes(task.id));
  return (
    <div className="field">
      <label htmlFor={fieldId}>
        After <small>tasks that must be done first</small>
      </label>
      <select id={fieldId} value="" onChange={({ target }) => onChange([...chosen, target.value])}>
        <option value="">{offered.length > 0 ? "Add a task…" : "No other task is open"}</option>
        {offered.map(({ id: other, title, folder }) => (
          <option key={other} value={other}>
            {folder ? `${title} (${folderName(folder)})` : title}
          </option>
        ))}
      </select>
      <ul className="dependencies">
        {chosen.map((other) => (
          <Chosen key={other} id={other} onRemove={() => onChange(chosen.filter((each) => each !== other))} />
        ))}
      </ul>
    </div>
  );
}

/** Adds a task, or edits the one given. An edit sends only what was typed, so that it undoes nobody else's. */
export function TaskForm({ task, onClose }: { task?: Task; onClose(): void }): ReactNode {
  const [opened] = useState(task);
  const [after, setAfter] = useState<string[]>();
  const add = useAction("/v1/tasks/add", onClose);
  const edit = useAction("/v1/tasks/edit", onClose);
  function save(typed: Record<string, string>): void {
    const touched = NAMES.filter((name) => typed[name] !== textOf(opened, name));
    const changes: Changes = Object.fromEntries(touched.map((name) => [name, valueFor(name, typed[name] ?? "")]));
    if (opened) edit.mutate({ id: opened.id, ...changes, after });
    else add.mutate({ title: "", folder: "", ...changes, after });
  }
  const field = (name: Name): { label: string; name: Name; defaultValue: string } => ({
    ...{ label: LABELS[name], name },
    defaultValue: textOf(opened, name),
  });
  const overtaken = NAMES.filter((name) => textOf(task, name) !== textOf(opened, name));
  return (
    <FormDialog
      title={opened ? "Edit task" : "New task"}
      submit={opened ? "Save" : "Add task"}
      isPending={add.isPending || edit.isPending}
      onClose={onClose}
      onSubmit={save}
    >
      <Field {...field("title")} required />
      <Field {...field("body")} rows={3} />
      <FolderField folder={opened?.folder} />
      <Field {...field("criteria")} hint="one on each line" rows={2} />
      <Field
        {...field("checks")}
        hint="one on each line"
        rows={2}
        className="mono"
        autoCapitalize="off"
        spellCheck={false}
      />
      <Dependencies id={opened?.id} chosen={after ?? task?.after ?? []} onChange={setAfter} />
      <Field {...field("token_budget")} type="number" min={1} placeholder="Default" />
      {overtaken.map((name) => (
        <Notice key={name}>
          {`${LABELS[name]} was changed meanwhile. Unless you edit it here, it stays as: ${textOf(task, name)}`}
        </Notice>
      ))}
    </FormDialog>
  );
}
