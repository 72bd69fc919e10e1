import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction, useApi, usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Button } from "../../ui/form.tsx";
import { Body, Loaded, More, Section } from "../../ui/page.tsx";
import { Markdown } from "../../ui/text.tsx";
import { Editor } from "./editor.tsx";
import { ItemList, type NoteType } from "./items.tsx";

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

export function Profile(): ReactNode {
  const { owner } = useAddress().params;
  const profile = useApi("/v1/profile", { owner });
  const [base, setBase] = useState<string>();
  const save = useAction("/v1/profile/edit", () => setBase(undefined));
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
            text={base}
            isPending={save.isPending}
            onSave={(text) => save.mutate({ owner, text, base })}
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
