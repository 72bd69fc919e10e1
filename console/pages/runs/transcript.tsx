import { Check, CircleSlash, LoaderCircle, Play, ShieldCheck, ShieldX, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { visible } from "../../../src/base/wording.ts";
import type { JournalEvent } from "../../../src/control/schemas.ts";
import { capitalized, duration } from "../../ui/format.ts";
import { Notice } from "../../ui/page.tsx";
import { Markdown } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { ApprovalCard } from "./approvals.tsx";
import { type Entry, entriesOf } from "./entries.ts";
import { ProposalCard } from "./proposal.tsx";

function Step({ tool, start, end, isOpen }: Extract<Entry, { kind: "step" }>): ReactNode {
  const ended = !end ? (
    <CircleSlash aria-label="Did not finish" />
  ) : end.failed ? (
    <X className="bad" aria-label="Failed" />
  ) : (
    <Check className="good" />
  );
  return (
    <details className="step">
      <summary>
        {isOpen ? <LoaderCircle className="busy spin" aria-label="Running" /> : ended}
        <strong>{(start ?? end)?.subagent ? `${tool} (subagent)` : tool}</strong>
        <span className="one-line mono">{visible(start?.preview ?? "")}</span>
        {end && <span className="meta">{duration(end.duration_ms)}</span>}
      </summary>
      {start?.preview && <pre>{visible(start.preview)}</pre>}
      {end && <pre>{end.preview || "No output."}</pre>}
    </details>
  );
}

function Shown({ entry }: { entry: Entry }): ReactNode {
  switch (entry.kind) {
    case "input": {
      const { role, input, started_at } = entry.run;
      if (role === "manager")
        return (
          <p className="message own plain" dir="auto">
            {input}
          </p>
        );
      return (
        <details className="step">
          <summary>
            <Play />
            <strong>Handed to Hermes</strong>
            <span className="meta">
              <Time at={started_at} />
            </span>
          </summary>
          <pre>{input}</pre>
        </details>
      );
    }
    case "text":
      return entry.text.trim() && <Markdown>{entry.text}</Markdown>;
    case "step":
      return <Step {...entry} />;
    case "approval": {
      const { status, command } = entry.approval;
      if (status === "waiting") return <ApprovalCard approval={entry.approval} />;
      return (
        <p className="step-line">
          {status === "approved" ? <ShieldCheck className="good" /> : <ShieldX className="bad" />}
          <strong>{capitalized(status)}</strong>
          <span className="one-line mono">{visible(command)}</span>
        </p>
      );
    }
    case "proposal":
      return <ProposalCard proposal={entry.proposal} />;
    case "ending":
      return <Notice>{entry.ending.reason ?? `The run ended as ${entry.ending.status}.`}</Notice>;
  }
}

export function Transcript({ events }: { events: JournalEvent[] }): ReactNode {
  return useMemo(() => entriesOf(events), [events]).map((entry) => <Shown key={entry.id} entry={entry} />);
}

export function Working({ children }: { children: string }): ReactNode {
  return (
    <p className="step-line" role="status">
      <LoaderCircle className="spin" /> {children}…
    </p>
  );
}
