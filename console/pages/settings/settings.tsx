import { LogOut, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { ApiOutput } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { capitalized, counted, fullTime, numeral } from "../../ui/format.ts";
import { Body, Facts, Loaded, Page, Section } from "../../ui/page.tsx";
import { Prose } from "../../ui/text.tsx";
import { Checks } from "./checks.tsx";
import { Owners } from "./owners.tsx";

type Status = ApiOutput<"/v1/status">;

function Spend({ llm }: Pick<Status, "llm">): ReactNode {
  if (!llm) return <p className="card muted">Memory uses no language model, so it spends nothing.</p>;
  const { tokens_today, daily_tokens, calls_today, tokens_total, queued, reason = "" } = llm;
  return (
    <div className="card stack">
      <progress aria-label="Tokens spent of today's limit" value={tokens_today} max={daily_tokens} />
      <Facts
        facts={{
          Today: `${numeral(tokens_today)} of ${counted(daily_tokens, "token")}, in ${counted(calls_today, "call")}`,
          "In all": counted(tokens_total, "token"),
          Waiting: queued > 0 && <Prose>{`${counted(queued, "episode")}. ${reason}`}</Prose>,
        }}
      />
    </div>
  );
}

function Server({ status }: { status: Status }): ReactNode {
  const { embedder, model, reason, pending, llm, paused_since } = status;
  const settings = useApi("/v1/settings").data;
  const pause = useAction("/v1/pause");
  const signOut = useAction("/v1/console/sign-out");
  return (
    <>
      <Section title="Models">
        <div className="card">
          <Facts
            facts={{
              Embedder: (
                <Prose>
                  {[
                    model,
                    capitalized(embedder),
                    reason,
                    pending > 0 && embedder !== "off" && `${numeral(pending)} to go`,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </Prose>
              ),
              Reranker: settings?.reranker ?? "None",
              "Language model": llm?.model ?? "None",
              "Chosen in": settings && <code>{settings.config}</code>,
            }}
          />
        </div>
      </Section>
      <Section title="Language model spend">
        <Spend llm={llm} />
      </Section>
      <Owners />
      <Section title="This Keryx">
        <div className="card stack">
          <Facts
            facts={{
              Version: status.version,
              "Data folder": <code>{status.home}</code>,
              "Paused since": paused_since && fullTime(Date.parse(paused_since)),
            }}
          />
          <div className="actions">
            <Button icon={paused_since ? Play : Pause} onClick={() => pause.mutate({ paused: !paused_since })}>
              {paused_since ? "Resume remembering" : "Pause remembering"}
            </Button>
            <Button icon={LogOut} onClick={() => signOut.mutate({})}>
              Sign out everywhere
            </Button>
          </div>
        </div>
      </Section>
    </>
  );
}

export default function SettingsPage(): ReactNode {
  const status = useApi("/v1/status", undefined, { poll: true });
  return (
    <Page title="Settings">
      <Body>
        <Checks />
        <Loaded query={status}>{(data) => <Server status={data} />}</Loaded>
      </Body>
    </Page>
  );
}
