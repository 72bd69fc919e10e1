import { useIsMutating } from "@tanstack/react-query";
import { Bell, BellOff, ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { visible } from "../../../src/base/wording.ts";
import type { Approval, Choice } from "../../../src/control/schemas.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { useNotificationSwitch } from "../../shell/notifications.ts";
import { Button } from "../../ui/form.tsx";
import { capitalized, duration } from "../../ui/format.ts";
import { Body, Empty, Loaded, Page } from "../../ui/page.tsx";
import { useSteady } from "../../ui/steady.ts";
import { useNow } from "../../ui/time.tsx";

const CHOICES: [Choice, string][] = [
  ["once", "Allow once"],
  ["run", "Allow for this run"],
  ["deny", "Deny"],
];

/** Longer than the gap in a double tap, and than it takes to hold back a tap that is already on its way. */
const ARMING_MS = 1000;

/**
 * Whether a card may be answered. When one request leaves, the next takes its place under the pointer, so a card takes
 * no answer just after it has appeared or moved, or while another is being answered.
 */
function useArmed(id: string): boolean {
  const place = useApi("/v1/approvals").data?.approvals.findIndex((approval) => approval.id === id);
  const answering = useIsMutating({ mutationKey: ["/v1/approvals/answer"] });
  return useSteady(`${place} ${answering}`, ARMING_MS) && answering === 0;
}

export function TaskLink({ id }: { id: string }): ReactNode {
  return (
    <Link href={`/tasks/${id}`} dir="auto">
      {useApi("/v1/tasks/get", { id }).data?.title ?? id}
    </Link>
  );
}

export function ApprovalCard({ approval }: { approval: Approval }): ReactNode {
  const { id, command, reason, run, task, expires_at } = approval;
  const answer = useAction("/v1/approvals/answer");
  const isOpen = useArmed(id) && !answer.isSuccess;
  const leftMs = Math.max(1000, Date.parse(expires_at) - useNow(1000));
  return (
    <article className="card stack approval" aria-label="Request for approval">
      <div className="card-head">
        <ShieldAlert className="busy" />
        <strong>{capitalized(visible(reason))}</strong>
        <span className="meta">{duration(leftMs)} left</span>
      </div>
      <pre>{visible(command)}</pre>
      {task && (
        <p className="muted">
          For <TaskLink id={task} />
        </p>
      )}
      <div className="actions">
        {CHOICES.filter(([choice]) => run || choice !== "run").map(([choice, title]) => (
          <Button
            key={choice}
            look={choice === "once" ? "primary" : undefined}
            aria-disabled={!isOpen}
            onClick={() => isOpen && answer.mutate({ id, choice })}
          >
            {title}
          </Button>
        ))}
      </div>
      {run && (
        <p className="caption">
          “Allow for this run” covers more than this command: until the run ends, others that are flagged as “
          {visible(reason)}” can run without asking.
        </p>
      )}
    </article>
  );
}

export function ApprovalsPage(): ReactNode {
  const [isNotifying, toggle] = useNotificationSwitch();
  const notify = (
    <Button icon={isNotifying ? BellOff : Bell} onClick={toggle}>
      {isNotifying ? "Stop notifying" : "Notify me"}
    </Button>
  );
  return (
    <Page title="Approvals" actions={notify}>
      <Body>
        <Loaded query={useApi("/v1/approvals")}>
          {({ approvals }) =>
            approvals.length === 0 ? (
              <Empty icon={ShieldCheck} title="Nothing waits for approval">
                When Hermes wants to run a risky command for a task, it asks here first.
              </Empty>
            ) : (
              <div className="stack">
                {approvals.map((approval) => (
                  <ApprovalCard key={approval.id} approval={approval} />
                ))}
              </div>
            )
          }
        </Loaded>
      </Body>
    </Page>
  );
}
