import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { visible } from "../../../src/base/wording.ts";
import type { Proposal } from "../../../src/control/schemas.ts";
import { useAction } from "../../api/queries.ts";
import { Button } from "../../ui/form.tsx";
import { capitalized, counted } from "../../ui/format.ts";
import { Facts } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { TaskLink } from "./approvals.tsx";

/** Accepting lets Keryx run the checks, so each command is shown in full. */
export function ProposalCard({ proposal: { id, tasks, status, task_ids } }: { proposal: Proposal }): ReactNode {
  const accept = useAction("/v1/proposals/accept");
  const dismiss = useAction("/v1/proposals/dismiss");
  const isPending = accept.isPending || dismiss.isPending;
  const numbered = tasks.map((task, index) => ({ ...task, number: index + 1, made: task_ids[index] }));
  return (
    <article className="card stack" aria-label="Proposed tasks">
      <div className="card-head">
        <Sparkles className="accent" />
        <strong>{counted(tasks.length, "proposed task")}</strong>
        {status !== "open" && <Badge tone={status === "accepted" ? "good" : "neutral"}>{capitalized(status)}</Badge>}
      </div>
      <ol className="proposed">
        {numbered.map(({ number, made, title, body, criteria, checks, after }) => (
          <li key={number}>
            <strong>{made ? <TaskLink id={made} /> : title}</strong>
            {status === "open" && (
              <>
                <p className="plain muted">{body}</p>
                <Facts
                  facts={{
                    "Done when": criteria.join("\n"),
                    Checks: checks.length > 0 && <code>{visible(checks.join("\n"))}</code>,
                    After: after.join(", "),
                  }}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      {status === "open" && (
        <div className="actions">
          <Button look="primary" disabled={isPending} onClick={() => accept.mutate({ id })}>
            Add to the board
          </Button>
          <Button disabled={isPending} onClick={() => dismiss.mutate({ id })}>
            Dismiss
          </Button>
        </div>
      )}
    </article>
  );
}
