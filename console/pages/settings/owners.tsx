import { Link2, User } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAction, useApi } from "../../api/queries.ts";
import { addressOf } from "../../ui/address.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Button, Select } from "../../ui/form.tsx";
import { Loaded, Section } from "../../ui/page.tsx";

interface LinkProps {
  account: string;
  /** Those whose memory it could share. */
  owners: string[];
  onClose(): void;
}

function LinkDialog({ account, owners, onClose }: LinkProps): ReactNode {
  const link = useAction("/v1/link", onClose);
  const [owner, setOwner] = useState("me");
  const options = Object.fromEntries(owners.filter((name) => name !== account).map((name) => [name, name]));
  return (
    <FormDialog
      title={`Link ${account}`}
      submit="Link"
      isPending={link.isPending}
      onClose={onClose}
      onSubmit={() => link.mutate({ account, owner })}
    >
      <p>Whoever writes from this account can then recall all the memory of this owner:</p>
      <Select label="Owner" value={owner} options={options} onChange={setOwner} />
    </FormDialog>
  );
}

export function Owners(): ReactNode {
  const [linking, setLinking] = useState<string>();
  const unlink = useAction("/v1/unlink");
  const known = useApi("/v1/owners");
  const { owners = [], links = [] } = known.data ?? {};
  const names = [...new Set(["me", ...owners, ...links.flatMap(({ account, owner }) => [owner, account])])];
  const unlinked = names.filter((name) => !links.some(({ account }) => account === name));
  return (
    <Section title="Owners and links">
      <Loaded query={known}>
        {() => (
          <ul className="list">
            {names.map((account) => {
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
      {linking && <LinkDialog account={linking} owners={unlinked} onClose={() => setLinking(undefined)} />}
    </Section>
  );
}
