import { CircleAlert, CircleCheck, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ApiOutput } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { addressOf } from "../../ui/address.ts";
import { counted, folderName } from "../../ui/format.ts";
import { Loading } from "../../ui/page.tsx";
import { Prose } from "../../ui/text.tsx";
import { ApprovalCard } from "../runs/approvals.tsx";
import { TaskRow } from "../tasks/status.tsx";

const SHOWN = 4;

function faultsIn({ embedder, reason, spool, problems, llm, outages }: ApiOutput<"/v1/status">): string[] {
  return [
    ...outages.map(({ feature, cause }) => `Turned off: ${feature}. ${cause}`),
    embedder === "failed" && `The embedder failed, so recall works by words alone. ${reason ?? ""}`,
    spool.stalled && `Turns wait to be stored. ${spool.stalled}`,
    spool.refused.length > 0 && `${counted(spool.refused.length, "turn")} could not be stored.`,
    problems.length > 0 && `${counted(problems.length, "memory file")} cannot be read.`,
    llm?.failed && `The language model failed on ${counted(llm.failed, "episode")}. ${llm.reason ?? ""}`,
  ].filter((fault) => typeof fault === "string");
}

/** All that waits for the operator, the most urgent first. */
export function Attention(): ReactNode {
  const approvals = useApi("/v1/approvals").data?.approvals ?? [];
  const status = useApi("/v1/status", undefined, { poll: true }).data;
  const boardFault = useApi("/v1/board").data?.fault;
  const proposals = useApi("/v1/proposals").data?.proposals;
  const review = useApi("/v1/tasks/list", { status: "review", limit: SHOWN }).data;
  const blocked = useApi("/v1/tasks/list", { status: "blocked", limit: SHOWN }).data;
  if (!review || !blocked || !proposals) return <Loading />;

  const faults = [
    ...(status ? faultsIn(status) : []),
    ...(boardFault ? [`The board did not sync. ${boardFault}`] : []),
  ];
  const tasks = [...review.tasks, ...blocked.tasks];
  const unseen = review.counts.review + review.counts.blocked - tasks.length;
  const rows = faults.length + tasks.length + proposals.length;
  if (rows + approvals.length === 0)
    return (
      <p className="card calm">
        <CircleCheck className="good" /> Nothing needs you.
      </p>
    );
  return (
    <>
      {approvals.map((approval) => (
        <ApprovalCard key={approval.id} approval={approval} />
      ))}
      <div className="list">
        {faults.map((fault) => (
          <Link key={fault} href="/settings" className="row">
            <CircleAlert className="bad" />
            <span className="row-main clamp">
              <Prose>{fault}</Prose>
            </span>
          </Link>
        ))}
        {tasks.map((task) => (
          <TaskRow key={task.id} task={task} />
        ))}
        {proposals.map(({ id, run, folder, tasks: proposed }) => (
          <Link key={id} href={addressOf("/chat", { run })} className="row">
            <Sparkles className="accent" />
            <span className="row-main">
              The manager proposes {counted(proposed.length, "task")} for {folderName(folder)}
            </span>
          </Link>
        ))}
        {unseen > 0 && (
          <Link href="/board" className="row muted">
            {counted(unseen, "more task")} on the board
          </Link>
        )}
      </div>
    </>
  );
}
