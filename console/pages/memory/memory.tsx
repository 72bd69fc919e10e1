import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "wouter";
import { useAction } from "../../api/queries.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Button, Field, Select } from "../../ui/form.tsx";
import { Page, Tabs } from "../../ui/page.tsx";
import { Split } from "../../ui/split.tsx";
import { Briefing } from "./briefing.tsx";
import { Conversations } from "./conversations.tsx";
import { ForgetTopic } from "./forget.tsx";
import { ItemPanel } from "./item.tsx";
import { NOTE_TYPES, type NoteType } from "./items.tsx";
import { OwnerSelect } from "./owner.tsx";
import { Profile } from "./profile.tsx";
import { Search } from "./search.tsx";

const VIEWS = [
  { name: undefined, title: "Search", View: Search },
  { name: "conversations", title: "Conversations", View: Conversations },
  { name: "profile", title: "Profile", View: Profile },
  { name: "briefing", title: "Briefing", View: Briefing },
];

function NewNote({ onClose }: { onClose(): void }): ReactNode {
  const { params, go } = useAddress();
  const [type, setType] = useState("fact");
  const add = useAction("/v1/notes", ({ id }) => {
    onClose();
    go({ item: id });
  });
  return (
    <FormDialog
      title="New note"
      submit="Save"
      isPending={add.isPending}
      onClose={onClose}
      onSubmit={({ text = "" }) => add.mutate({ owner: params.owner, text, type: type as NoteType })}
    >
      <Field label="What to remember" name="text" rows={3} required />
      <Select label="Type" value={type} options={NOTE_TYPES} onChange={setType} />
    </FormDialog>
  );
}

export function MemoryPage(): ReactNode {
  const { view } = useParams();
  const { owner, item } = useAddress().params;
  const [isAdding, setAdding] = useState(false);
  const [isForgetting, setForgetting] = useState(false);
  const View = VIEWS.find(({ name }) => name === view)?.View ?? Search;
  const tabs = VIEWS.map(({ name, title, View: Shown }) => ({
    title,
    href: addressOf(name ? `/memory/${name}` : "/memory", { owner }),
    isCurrent: Shown === View,
  }));
  const actions = (
    <>
      <OwnerSelect />
      <Button icon={Trash2} aria-label="Forget a topic" onClick={() => setForgetting(true)}>
        <span className="wide-only">Forget a topic</span>
      </Button>
      <Button icon={Plus} aria-label="New note" onClick={() => setAdding(true)}>
        <span className="wide-only">New note</span>
      </Button>
    </>
  );
  return (
    <Page title="Memory" actions={actions}>
      <Split panel={item && <ItemPanel key={item} id={item} />}>
        <Tabs tabs={tabs} />
        <View key={owner} />
      </Split>
      {isAdding && <NewNote onClose={() => setAdding(false)} />}
      {isForgetting && <ForgetTopic onClose={() => setForgetting(false)} />}
    </Page>
  );
}
