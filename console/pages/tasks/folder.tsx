import { type ReactNode, useId } from "react";
import { useApi } from "../../api/queries.ts";
import { Field } from "../../ui/form.tsx";

/** Asks for a project, and offers those used before. */
export function FolderField({ folder }: { folder?: string }): ReactNode {
  const id = useId();
  const chats = useApi("/v1/runs/list", { role: "manager", limit: 200 }).data?.runs ?? [];
  const tasks = useApi("/v1/tasks/list", { limit: 50 }).data?.tasks ?? [];
  const known = [...new Set([...chats, ...tasks].flatMap((each) => each.folder ?? []))];
  return (
    <>
      <Field
        label="Project folder"
        name="folder"
        list={id}
        defaultValue={folder ?? known[0]}
        placeholder="~/code/project"
        autoCapitalize="off"
        spellCheck={false}
        required
      />
      <datalist id={id}>
        {known.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </>
  );
}
