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
import { SyncConflicts } from "./sync-conflicts.tsx";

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

/** What stands in the task's way, and what waits to be done to it. */
function Notices({ task }: { task: Task }): ReactNode {
  const { status, step, reason, refusal, request, pull_request, actions } = task;
  const isPublished = pull_request?.state === "open";
  const canEnd = actions.merge.allowed || actions.publish.allowed || isPublished;
  const next = status === "todo" ? actions.run : status === "review" && !canEnd ? actions.merge : undefined;
  const notices = [
    ...(step ? [] : [refusal?.reason, reason ?? next?.reason]),
    request && `Its next run will be asked for these changes: ${request}`,
    pull_request?.state === "closed" && status !== "done" && "Its pull request was closed without being merged.",
    isPublished && actions.publish.allowed && "Its pull request does not have the latest work yet.",
    pull_request?.fault && `Keryx cannot tell how its pull request stands. ${pull_request.fault}`,
  ];
  return notices.map((notice) => notice && <Notice key={notice}>{notice}</Notice>);
}

function Shown({ task }: { task: Task }): ReactNode {
  const { params, hrefWith } = useAddress();
  const { id, workspace, in_place } = task;
  const changes = workspace?.commit ? (
    <Changes task={task} />
  ) : (
    <Empty icon={FileDiff} title={in_place ? "There is no diff" : "Nothing is committed yet"}>
      {in_place ? "Its folder has no git, so the work is done in place." : "Keryx commits the work when a run ends."}
    </Empty>
  );
  const views: Record<string, ReactNode> = { activity: <Activity task={task} />, changes, plan: <PlanView id={id} /> };
  const view = Object.keys(views).find((name) => name === params.view) ?? "activity";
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
      <Notices task={task} />
      <SyncConflicts task={id} />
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
