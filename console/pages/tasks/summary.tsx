import { Check, Circle, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { visible } from "../../../src/base/wording.ts";
import type { Task } from "../../../src/control/tasks/schemas.ts";
import { addressOf } from "../../ui/address.ts";
import { compact, duration } from "../../ui/format.ts";
import { Facts, Section } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { TaskLink } from "../runs/approvals.tsx";

function Checks({ task: { checks, check, refusal } }: { task: Task }): ReactNode {
  const results = check?.results ?? [];
  // A pass says nothing of work that conflicts with its target.
  const verdict = refusal?.conflicts ? (
    <Badge tone="bad">Conflicts</Badge>
  ) : (
    check &&
    check.verdict !== "unchecked" && (
      <Badge tone={check.verdict === "passed" ? "good" : "bad"}>
        {check.verdict === "passed" ? "Passed" : "Failed"}
      </Badge>
    )
  );
  return (
    <Section title="Checks" aside={verdict}>
      {checks.length + results.length === 0 && <p className="muted">None, so Keryx cannot tell whether it is done.</p>}
      {results.map(({ command, setup, passed, duration_ms, view }) => (
        <details key={`${setup} ${command}`} className="step" open={!passed}>
          <summary>
            {passed ? <Check className="good" aria-label="Passed" /> : <X className="bad" aria-label="Failed" />}
            <span className="mono plain">{visible(command)}</span>
            <span className="meta">
              {setup && <span>Set-up</span>}
              <span>{duration(duration_ms)}</span>
            </span>
          </summary>
          <pre>{view || "No output."}</pre>
        </details>
      ))}
      {checks.slice(results.filter(({ setup }) => !setup).length).map((command) => (
        <p key={command} className="step-line">
          <Circle aria-label="Not run" />
          <span className="mono plain">{visible(command)}</span>
        </p>
      ))}
    </Section>
  );
}

export function TaskSummary({ task }: { task: Task }): ReactNode {
  const { id, tokens, token_budget, workspace, after, criteria, card, merged, pull_request } = task;
  return (
    <aside className="summary sections" aria-label="Details">
      <Section
        title="Tokens"
        aside={
          <span className="meta">
            {compact(tokens)} of {compact(token_budget)}
          </span>
        }
      >
        <progress aria-label="Tokens used of the budget" value={tokens} max={token_budget} />
      </Section>
      <Checks task={task} />
      {criteria.length > 0 && (
        <Section title="Done when">
          <ul className="bullets">
            {criteria.map((criterion) => (
              <li key={criterion}>{criterion}</li>
            ))}
          </ul>
        </Section>
      )}
      <Facts
        facts={{
          Id: id,
          Project: task.folder,
          Branch: workspace && `${workspace.branch} → ${workspace.target}`,
          "Pull request": pull_request && (
            <a href={pull_request.url} target="_blank" rel="noreferrer">
              {`#${pull_request.url.split("/").at(-1)} (${pull_request.state})`}
            </a>
          ),
          Merged: merged && <code>{merged.slice(0, 8)}</code>,
          After:
            after.length > 0 &&
            after.map((other) => (
              <div key={other}>
                <TaskLink id={other} />
              </div>
            )),
          "Hermes card": card && `${card.id} (${card.status})`,
          Updated: <Time at={task.updated_at} />,
          Events: <Link href={addressOf("/timeline", { task: id })}>Timeline</Link>,
        }}
      />
    </aside>
  );
}
