import { useMutation } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { call, hasCode } from "../../api/client.ts";
import { queries, refreshAll, useApi, usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Button } from "../../ui/form.tsx";
import { Body, Loaded, More, Section } from "../../ui/page.tsx";
import { Markdown } from "../../ui/text.tsx";
import { toast } from "../../ui/toast.tsx";
import { Editor } from "./editor.tsx";
import { ItemList, type NoteType } from "./items.tsx";
import { mergeEdit, withoutComments } from "./profile-text.ts";

function Notes({ title, type }: { title: string; type: NoteType }): ReactNode {
  const { owner } = useAddress().params;
  const notes = usePages("/v1/list", { owner, types: [type], current: true, limit: 20 }, ({ next }) =>
    next ? { cursor: next } : undefined,
  );
  return (
    <Section title={title}>
      <Loaded query={notes}>
        {({ pages }) =>
          pages[0]?.total ? (
            <ItemList items={pages.flatMap(({ results }) => results)} />
          ) : (
            <p className="muted">None yet.</p>
          )
        }
      </Loaded>
      <More query={notes} />
    </Section>
  );
}

/** How often a save is merged afresh, when another note arrives in the moment between its read and its write. */
const SAVE_ATTEMPTS = 3;

async function saveEdit(owner: string | undefined, base: string, edited: string, attempt = 1): Promise<void> {
  const { text: latest } = await call("/v1/profile", { owner });
  try {
    const saved = await call("/v1/profile/edit", { owner, base: latest, text: mergeEdit(base, edited, latest) });
    queries.setQueryData(["/v1/profile", { owner }], saved);
  } catch (error) {
    if (!hasCode(error, "conflict") || attempt === SAVE_ATTEMPTS) throw error;
    await saveEdit(owner, base, edited, attempt + 1);
  }
}

export function Profile(): ReactNode {
  const { owner } = useAddress().params;
  const profile = useApi("/v1/profile", { owner }, { poll: true });
  const [base, setBase] = useState<string>();
  const save = useMutation({
    mutationFn: (edited: string) => saveEdit(owner, base ?? "", edited),
    onSuccess: () => setBase(undefined),
    onError: ({ message }) => toast(message),
    onSettled: refreshAll,
  });
  const edit = base === undefined && profile.data && (
    <Button icon={Pencil} onClick={() => setBase(profile.data.text)}>
      Edit
    </Button>
  );
  return (
    <Body>
      <Section title="Profile" aside={edit}>
        {base === undefined ? (
          <Loaded query={profile}>
            {({ text }) => (
              <div className="card">
                <Markdown>
                  {text
                    .replace(/<!--.*?-->/gs, "")
                    .replace(/^# .*/, "")
                    .trim() || "Nothing yet. It fills as you tell Hermes about yourself."}
                </Markdown>
              </div>
            )}
          </Loaded>
        ) : (
          <Editor
            label="Profile, in Markdown"
            hint="Edit a line to correct its note, or delete it to close the note. What you add stays."
            text={withoutComments(base)}
            isPending={save.isPending}
            onSave={save.mutate}
            onCancel={() => setBase(undefined)}
          />
        )}
      </Section>
      <Notes title="Goals" type="goal" />
      <Notes title="Decisions" type="decision" />
      <Notes title="Open questions" type="question" />
    </Body>
  );
}
