import { FileText, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { SearchBox } from "../../ui/form.tsx";
import { fileSize } from "../../ui/format.ts";
import { Body, Empty, Loaded, Page } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";

const LATEST = 200;

export default function OutputsPage(): ReactNode {
  const { params, adjust } = useAddress();
  const sought = params.q?.trim().toLowerCase() ?? "";
  const list = useApi("/v1/outputs/list", { limit: sought ? 1000 : LATEST }, { poll: true, steady: true });
  return (
    <Page title="Outputs">
      <div className="toolbar">
        <SearchBox label="Filter by command or handle" value={params.q} onChange={(q) => adjust({ q })} />
      </div>
      <Body>
        <Loaded query={list}>
          {({ outputs }) => {
            if (outputs.length === 0)
              return (
                <Empty icon={FileText} title="No output is stored">
                  When a tool prints a lot, Keryx keeps all of it here and gives Hermes a short view.
                </Empty>
              );
            const shown = outputs
              .filter(({ label, handle }) => `${label} ${handle}`.toLowerCase().includes(sought))
              .slice(0, LATEST);
            if (shown.length === 0) return <Empty icon={SearchX} title="Nothing matches" />;
            return (
              <div className="list">
                {shown.map(({ handle, label, tool, bytes, at, exit_code }) => (
                  <Link key={handle} href={`/outputs/${handle}`} className="row">
                    <FileText />
                    <span className="row-main">
                      <span className="one-line mono">{label}</span>
                      <span className="meta">
                        <span>{tool}</span>
                        <span>{fileSize(bytes)}</span>
                        <Time at={at} />
                      </span>
                    </span>
                    {Boolean(exit_code) && <Badge tone="bad">Exit {exit_code}</Badge>}
                  </Link>
                ))}
              </div>
            );
          }}
        </Loaded>
      </Body>
    </Page>
  );
}
