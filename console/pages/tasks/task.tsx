import { FileDiff, Play } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useParams } from "wouter";
import type { Task } from "../../../src/control/tasks/schemas.ts";
import { useJournal } from "../../api/live.ts";
import { useApi } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { followEnd } from "../../ui/follow-end.ts";
import { capitalized } from "../../ui/format.ts";
import { Body, Empty, Loaded, Loading, Notice, Page, Tabs } from "../../ui/page.tsx";
import { Markdown } from "../../ui/text.tsx";
import { Transcript, Working } from "../runs/transcript.tsx";
import { TaskActions } from "./actions.tsx";
import { StatusBadge } from "./status.tsx";
import { TaskSummary } from "./summary.tsx";

const Changes = lazy(() => import("./changes.tsx"));
const PlanView = lazy(() => import("./plan.tsx"));

function Activity({ task: { id, run, step, body } }: { task: Task }): ReactNode {
  const journal = useJournal({ task: id });
  return (
    <div ref={step ? followEnd : undefined} className="transcript">
      {body && (
        <div className="card">
          <Markdown>{body}</Markdown>
        </div>
      )}
      <Loaded query={journal}>{(events) => <Transcript events={events} />}</Loaded>
      {step && <Working>{capitalized(step)}</Working>}
      {!step && !run && (
        <Empty icon={Play} title="It has not been run">
          Hermes's steps appear here as it works.
        </Empty>
      )}
    </div>
  );
}

function Shown({ task }: { task: Task }): ReactNode {
  const { params, hrefWith } = useAddress();
  const { id, status, reason, workspace, actions } = task;
  const changes = workspace?.commit ? (
    <Changes id={id} />
  ) : (
    <Empty icon={FileDiff} title="Nothing is committed yet">
      Keryx commits the work when a run ends.
    </Empty>
  );
  const views: Record<string, ReactNode> = { activity: <Activity task={task} />, changes, plan: <PlanView id={id} /> };
  const view = Object.keys(views).find((name) => name === params.view) ?? "activity";
  const obstacle =
    reason ?? (status === "review" ? actions.merge : status === "todo" ? actions.run : undefined)?.reason;
  return (
    <>
      <div className="toolbar">
        <Tabs
          tabs={Object.keys(views).map((name) => ({
            title: capitalized(name),
            href: hrefWith({ view: name }),
            isCurrent: name === view,
          }))}
        />
        <TaskActions task={task} />
      </div>
      {obstacle && !task.step && <Notice>{obstacle}</Notice>}
      <div className="task">
        <Body key={view} wide={view !== "activity"}>
          <Suspense fallback={<Loading />}>{views[view]}</Suspense>
        </Body>
        <TaskSummary task={task} />
      </div>
    </>
  );
}

export default function TaskPage(): ReactNode {
  const { id = "" } = useParams();
  const task = useApi("/v1/tasks/get", { id });
  return (
    <Page
      title={task.data?.title ?? id}
      parent={{ href: "/board", title: "the board" }}
      actions={task.data && <StatusBadge task={task.data} />}
    >
      <Loaded query={task}>{(data) => <Shown task={data} />}</Loaded>
    </Page>
  );
}
