// Forgetting, in steps: show what it covers, confirm, then review what may repeat it and name the copies elsewhere.
import { Trash2 } from "lucide-react";
import { createContext, type ReactNode, useContext, useState } from "react";
import { amountOf } from "../../../src/engine/forget/wording.ts";
import type { Item } from "../../../src/memory/schemas.ts";
import type { ApiInput, ApiOutput } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Dialog, FormDialog } from "../../ui/dialog.tsx";
import { Button, Field, Form } from "../../ui/form.tsx";
import { counted } from "../../ui/format.ts";
import { Loaded, Notice } from "../../ui/page.tsx";
import { toast } from "../../ui/toast.tsx";
import { ItemMeta } from "./items.tsx";

type Forgotten = ApiOutput<"/v1/forget">;

interface Request {
  /** Completes "Forget this …?" */
  noun: string;
  what: ApiInput<"/v1/forget"> & object;
  /** Closes the view of what is about to be erased. */
  onConfirm?(): void;
}

const MAX_LISTED = 50;

const amount = (covered: Forgotten): string => amountOf(covered, (count) => counted(count, "record"));

const ItemText = ({ item }: { item: Item }): ReactNode => (
  <span className="row-main">
    <span className="plain" dir="auto">
      {item.text}
    </span>
    <ItemMeta item={item} />
  </span>
);

function Covered({ covered }: { covered: Forgotten }): ReactNode {
  const { items = [] } = covered;
  return (
    <>
      <p>Keryx erases {amount(covered)} for good, with whatever was drawn from that.</p>
      <ul className="list bounded" aria-label="What is erased" tabIndex={0}>
        {items.slice(0, MAX_LISTED).map((item) => (
          <li key={item.id} className="row">
            <ItemText item={item} />
          </li>
        ))}
        {items.length > MAX_LISTED && <li className="row muted">And {counted(items.length - MAX_LISTED, "other")}</li>}
      </ul>
    </>
  );
}

function Confirm({
  request: { noun, what, onConfirm },
  onClose,
  onForgotten,
}: {
  request: Request;
  onClose(): void;
  onForgotten(result: Forgotten): void;
}): ReactNode {
  const covered = useApi("/v1/forget", { ...what, dry_run: true });
  const forget = useAction("/v1/forget", onForgotten);
  return (
    <FormDialog
      title={`Forget this ${noun}?`}
      submit="Forget"
      isDangerous
      isPending={forget.isPending || !covered.isFetchedAfterMount}
      onClose={onClose}
      onSubmit={() => {
        onConfirm?.();
        forget.mutate(what);
      }}
    >
      <Loaded query={covered}>{(data) => <Covered covered={data} />}</Loaded>
    </FormDialog>
  );
}

interface ChooseProps {
  items: Item[];
  areChosen: boolean;
  /** The title of the button that chooses nothing. */
  decline: string;
  onChoose(ids: string[]): void;
  onClose(): void;
}

function Choose({ items, areChosen, decline, onChoose, onClose }: ChooseProps): ReactNode {
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const ids = items.map(({ id }) => id).filter((id) => toggled[id] ?? areChosen);
  return (
    <>
      <div className="list bounded">
        {items.map((item) => (
          <label key={item.id} className="row">
            <input
              type="checkbox"
              checked={ids.includes(item.id)}
              onChange={({ target }) => setToggled({ ...toggled, [item.id]: target.checked })}
            />
            <ItemText item={item} />
          </label>
        ))}
      </div>
      <div className="actions end">
        <Button onClick={onClose}>{decline}</Button>
        {items.length > 0 && (
          <Button look="primary" disabled={ids.length === 0} onClick={() => onChoose(ids)}>
            {ids.length > 0 ? `Continue with ${counted(ids.length, "record")}` : "Continue"}
          </Button>
        )}
      </div>
    </>
  );
}

/** The dialogs outlive the view that asked, which closes with its record. */
const Ask = createContext<(request: Request) => void>(() => {});

export function ForgetDialogs({ children }: { children: ReactNode }): ReactNode {
  const [request, setRequest] = useState<Request>();
  const [review, setReview] = useState<Forgotten & Pick<Request, "noun" | "what">>();
  function finish({ noun, what }: Request, result: Forgotten): void {
    setRequest(undefined);
    const copies = [...new Set([...(review?.copies ?? []), ...(result.copies ?? [])])];
    const needsReview = copies.length > 0 || result.similar;
    setReview(needsReview ? { ...result, copies, noun, what } : undefined);
    if (!needsReview) toast(`The ${noun} is forgotten.`);
  }
  const endReview = (): void => setReview(undefined);
  return (
    <Ask value={setRequest}>
      {children}
      {request && (
        <Confirm
          request={request}
          onClose={() => setRequest(undefined)}
          onForgotten={(result) => finish(request, result)}
        />
      )}
      {review && !request && (
        <Dialog title={`The ${review.noun} is forgotten`} onClose={endReview}>
          <div className="stack">
            {review.copies?.map((copy) => (
              <Notice key={copy}>{copy}</Notice>
            ))}
            {review.similar && <p>These may repeat it, and were kept. Choose any that should go too.</p>}
            <Choose
              items={review.similar ?? []}
              areChosen={false}
              decline="Done"
              onChoose={(ids) => setRequest({ noun: "selection", what: { owner: review.what.owner, ids } })}
              onClose={endReview}
            />
          </div>
        </Dialog>
      )}
    </Ask>
  );
}

export function Forget(request: Request): ReactNode {
  const ask = useContext(Ask);
  return (
    <Button icon={Trash2} onClick={() => ask(request)}>
      Forget
    </Button>
  );
}

/** Searches for what bears on a topic, and has the user choose from that. */
export function ForgetTopic({ onClose }: { onClose(): void }): ReactNode {
  const ask = useContext(Ask);
  const { owner, q } = useAddress().params;
  const [about, setAbout] = useState("");
  const found = useApi("/v1/forget", { owner, about }, { enabled: about !== "" });
  const items = found.data?.similar ?? [];
  function choose(ids: string[]): void {
    onClose();
    ask({ noun: "selection", what: { owner, ids } });
  }
  return (
    <Dialog title="Forget a topic" onClose={onClose}>
      <div className="stack">
        <Form className="with-button" onSubmit={({ topic = "" }) => setAbout(topic.trim())}>
          <Field label="Topic" name="topic" defaultValue={q} required />
          <Button type="submit">Find</Button>
        </Form>
        {about && (
          <Loaded query={found}>
            {() => (
              <p>
                {items.length > 0 ? "Untick any that should stay. Nothing is erased yet." : "Nothing bears on that."}
              </p>
            )}
          </Loaded>
        )}
        <Choose key={about} items={items} areChosen decline="Cancel" onChoose={choose} onClose={onClose} />
      </div>
    </Dialog>
  );
}
