import { Link2, User } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAction, useApi } from "../../api/queries.ts";
import { addressOf } from "../../ui/address.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Button, Field } from "../../ui/form.tsx";
import { Loaded, Section } from "../../ui/page.tsx";

function LinkDialog({ account, onClose }: { account: string; onClose(): void }): ReactNode {
  const link = useAction("/v1/link", onClose);
  return (
    <FormDialog
      title={`Link ${account}`}
      submit="Link"
      isPending={link.isPending}
      onClose={onClose}
      onSubmit={({ owner }) => link.mutate({ account, owner: owner?.trim() })}
    >
      <p>Whoever writes from this account can then recall all of that owner's memory.</p>
      <Field label="Owner" name="owner" defaultValue="me" required />
    </FormDialog>
  );
}

export function Owners(): ReactNode {
  const [linking, setLinking] = useState<string>();
  const unlink = useAction("/v1/unlink");
  return (
    <Section title="Owners and links">
      <Loaded query={useApi("/v1/owners")}>
        {({ owners, links }) => (
          <ul className="list">
            {[...new Set(["me", ...owners, ...links.map(({ account }) => account)])].map((account) => {
              const shared = links.find((link) => link.account === account)?.owner;
              return (
                <li key={account} className="row centred">
                  {shared ? <Link2 /> : <User />}
                  <span className="row-main">
                    <Link href={addressOf("/memory", { owner: account })}>{account}</Link>
                    {shared && <span className="meta">Shares the memory of {shared}</span>}
                  </span>
                  {shared && (
                    <Button aria-label={`Unlink ${account}`} onClick={() => unlink.mutate({ account })}>
                      Unlink
                    </Button>
                  )}
                  {!shared && account !== "me" && (
                    <Button aria-label={`Link ${account}`} onClick={() => setLinking(account)}>
                      Link
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
      {linking && <LinkDialog account={linking} onClose={() => setLinking(undefined)} />}
    </Section>
  );
}
