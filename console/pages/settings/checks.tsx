import { CircleAlert, CircleCheck, CircleX, Info, type LucideIcon, Plug, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import type { ApiOutput } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { capitalized } from "../../ui/format.ts";
import { Loaded, Section } from "../../ui/page.tsx";
import { Prose, type Tone } from "../../ui/text.tsx";

type Finding = ApiOutput<"/v1/doctor">["findings"][number];

const LOOKS: Record<Finding["status"], [LucideIcon, Tone]> = {
  ok: [CircleCheck, "good"],
  note: [Info, "neutral"],
  warning: [CircleAlert, "busy"],
  fault: [CircleX, "bad"],
};

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="list">
      {findings.map(({ check, status, message, fix }, place) => {
        const [Icon, tone] = LOOKS[status];
        return (
          <li key={`${check} ${message}`} className="row finding">
            <Icon className={tone} aria-label={status} />
            <strong>{check}</strong>
            <span className="row-main muted">
              <Prose>{message.replace(/^[a-z]+(?=[ ,])/, capitalized)}</Prose>
              {fix && fix !== findings[place - 1]?.fix && <Prose>{fix}</Prose>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Connectors(): ReactNode {
  const hermes_home = useApi("/v1/settings").data?.hermes_home;
  const connection = useApi("/v1/connection");
  const connect = useAction("/v1/connect");
  const button = (
    <Button
      look="primary"
      icon={Plug}
      disabled={!hermes_home || connect.isPending}
      onClick={() => connect.mutate({ hermes_home })}
    >
      {connect.isPending ? "Connecting…" : "Connect all"}
    </Button>
  );
  return (
    <Section title="Connection to Hermes" aside={button}>
      <Loaded query={connection}>
        {({ checks }) => (
          <Findings
            findings={checks.map(({ name, ok, detail, fix }) => ({
              check: name === "api" ? "API" : capitalized(name),
              status: ok ? "ok" : "fault",
              message: detail,
              fix,
            }))}
          />
        )}
      </Loaded>
    </Section>
  );
}

export function Doctor(): ReactNode {
  const doctor = useApi("/v1/doctor", {}, { costly: true });
  const button = (
    <Button icon={RefreshCw} disabled={doctor.isFetching} onClick={() => void doctor.refetch()}>
      Check again
    </Button>
  );
  return (
    <Section title="Doctor" aside={button}>
      <Loaded query={doctor}>{({ findings }) => <Findings findings={findings} />}</Loaded>
    </Section>
  );
}
