import { Check, Pencil, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ApiOutput } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { Button, Select } from "../../ui/form.tsx";
import { capitalized, fullTime } from "../../ui/format.ts";
import { Facts, Loaded, Section } from "../../ui/page.tsx";
import { Panel } from "../../ui/split.tsx";
import { Badge } from "../../ui/text.tsx";
import { Editor } from "./editor.tsx";
import { Forget } from "./forget.tsx";
import { ItemList, labelOf, NOTE_TYPES, type NoteType } from "./items.tsx";

type Lineage = ApiOutput<"/v1/show">;

const RELATIONS: [Exclude<keyof Lineage, "item">, string][] = [
  ["replaced_by", "Replaced by"],
  ["replaced", "It replaced"],
  ["sources", "Source messages"],
  ["derived", "Drawn from it"],
];

function Details({ item }: Pick<Lineage, "item">): ReactNode {
  const { id, owner, kind, state, type, confidence } = item;
  const { adjust } = useAddress();
  // Undefined until the first edit. After one, the focus goes back to the button.
  const [isEditing, setEditing] = useState<boolean>();
  const edit = useAction("/v1/edit", () => setEditing(false));
  const conversation = item.sources[0]?.conversation;
  if (isEditing)
    return (
      <Editor
        label="Text"
        text={item.text}
        isPending={edit.isPending}
        onSave={(text) => edit.mutate({ owner, id, text })}
        onCancel={() => setEditing(false)}
      />
    );
  return (
    <>
      <p className="plain lead" dir="auto">
        {item.text}
      </p>
      <div className="actions">
        <Button icon={Pencil} autoFocus={isEditing === false} onClick={() => setEditing(true)}>
          Edit
        </Button>
        {kind === "note" && (
          <Button
            icon={state ? RotateCcw : Check}
            onClick={() => edit.mutate({ owner, id, state: state ? "current" : "closed" })}
          >
            {state ? "Reopen" : "Mark closed"}
          </Button>
        )}
        <Forget noun={kind} what={{ owner, ids: [id] }} onConfirm={() => adjust({ item: undefined })} />
      </div>
      <Facts
        facts={{
          Type: type && (
            <Select
              label="Type"
              value={type}
              options={NOTE_TYPES}
              onChange={(to) => edit.mutate({ owner, id, type: to as NoteType })}
            />
          ),
          State: state && <Badge>{capitalized(state)}</Badge>,
          When: fullTime(Date.parse(item.at)),
          Owner: owner,
          Origin: item.origin,
          Confidence: confidence !== undefined && `${Math.round(confidence * 100)}%`,
          Project: item.project,
          Conversation: conversation && (
            <Link href={addressOf("/memory/conversations", { owner, conversation })}>{conversation}</Link>
          ),
        }}
      />
    </>
  );
}

export function ItemPanel({ id }: { id: string }): ReactNode {
  const { params, hrefWith } = useAddress();
  const shown = useApi("/v1/show", { owner: params.owner, id }, { poll: true });
  return (
    <Panel title={shown.data ? labelOf(shown.data.item) : "Record"} closeHref={hrefWith({ item: undefined })}>
      <Loaded query={shown}>
        {(lineage) => (
          <>
            <Details item={lineage.item} />
            {RELATIONS.filter(([relation]) => lineage[relation].length > 0).map(([relation, title]) => (
              <Section key={relation} title={title}>
                <ItemList items={lineage[relation]} />
              </Section>
            ))}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
