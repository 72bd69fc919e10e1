import { useIsMutating } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, CircleX, Info, type LucideIcon, Plug, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ApiOutput, ApiPath } from "../../api/client.ts";
import { queries, useAction, useApi } from "../../api/queries.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Button } from "../../ui/form.tsx";
import { capitalized, duration } from "../../ui/format.ts";
import { Loaded, Notice, Section } from "../../ui/page.tsx";
import { Prose, type Tone } from "../../ui/text.tsx";
import { useNow } from "../../ui/time.tsx";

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

type Connection = ApiOutput<"/v1/connection">;

const findingsOf = ({ checks }: Connection): Finding[] =>
  checks.map(({ name, ok, detail, fix }) => ({
    check: name === "api" ? "API" : capitalized(name),
    status: ok ? "ok" : "fault",
    message: detail,
    fix,
  }));

/** How an attempt to connect went. Its cause may be in no later check, as with a dashboard that exits at its start. */
function Outcome({ connection }: { connection: Connection }): ReactNode {
  const failed = connection.checks.find(({ ok }) => !ok);
  if (!failed)
    return (
      <p className="card calm">
        <CircleCheck className="good" /> Connected. Every link works.
      </p>
    );
  const extent = connection.ready ? "Tasks can run, but not every link works." : "Keryx could not connect.";
  return <Notice>{[extent, failed.detail, failed.fix].filter(Boolean).join("\n")}</Notice>;
}

function Connecting({ since }: { since: number }): ReactNode {
  return (
    <p className="card muted">
      Starting Hermes's gateway and dashboard, and checking each link. So far this has taken{" "}
      {duration(Math.max(1000, useNow(1000) - since))}.
    </p>
  );
}

const allWork = ({ checks }: Connection): boolean => checks.every(({ ok }) => ok);

const checkAfresh = (path: ApiPath): void => void queries.resetQueries({ queryKey: [path] });

function Links(): ReactNode {
  const connection = useApi("/v1/connection", undefined, { poll: true });
  const hermes_home = useApi("/v1/settings").data?.hermes_home;
  const connect = useAction(
    "/v1/connect",
    (status) => {
      queries.setQueryData(["/v1/connection", undefined], status);
      checkAfresh("/v1/doctor");
    },
    { showsOwnFault: true },
  );
  // An outcome is shown only for as long as the checks agree with it.
  const outcome = connect.data && connection.data && allWork(connect.data) === allWork(connection.data) && connect.data;
  const changes = connect.data?.needs_consent;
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
      {connect.isPending && <Connecting since={connect.submittedAt} />}
      {connect.isError && (
        <div role="alert">
          <Notice>{`Keryx could not connect.\n${connect.error.message}`}</Notice>
        </div>
      )}
      {outcome && !changes && (
        <div role="alert">
          <Outcome connection={outcome} />
        </div>
      )}
      {changes && (
        <FormDialog
          title="Run tasks on your own gateway?"
          submit="Agree and connect"
          isPending={false}
          onClose={connect.reset}
          onSubmit={() => connect.mutate({ hermes_home, share_gateway: "agreed" })}
        >
          {changes.map((change) => (
            <Prose key={change}>{change}</Prose>
          ))}
        </FormDialog>
      )}
      <Loaded query={connection}>{(status) => <Findings findings={findingsOf(status)} />}</Loaded>
    </Section>
  );
}

/** The links to Hermes and the doctor's findings. The links are also checked every few seconds. */
export function Checks(): ReactNode {
  const doctor = useApi("/v1/doctor", {}, { costly: true });
  // Checking again discards the outcome of an attempt to connect, which may no longer be true.
  const [round, setRound] = useState(0);
  const isConnecting = useIsMutating({ mutationKey: ["/v1/connect"] }) > 0;
  function checkAgain(): void {
    setRound(round + 1);
    checkAfresh("/v1/connection");
    checkAfresh("/v1/doctor");
  }
  const button = (
    <Button icon={RefreshCw} disabled={doctor.isFetching || isConnecting} onClick={checkAgain}>
      Check again
    </Button>
  );
  return (
    <>
      <Links key={round} />
      <Section title="Doctor" aside={button}>
        <Loaded query={doctor}>{({ findings }) => <Findings findings={findings} />}</Loaded>
      </Section>
    </>
  );
}
