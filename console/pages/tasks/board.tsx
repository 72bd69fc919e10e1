import {
  type Announcements,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  type KeyboardCoordinateGetter,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  useDroppable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Archive, Plus, RefreshCw } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import type { Status, Task } from "../../../src/control/tasks/schemas.ts";
import type { ApiInput, ApiOutput } from "../../api/client.ts";
import { useAction, useApi, usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Button } from "../../ui/form.tsx";
import { counted, numeral } from "../../ui/format.ts";
import { Body, Empty, Loaded, More, Notice, Page } from "../../ui/page.tsx";
import { Prose } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { toast } from "../../ui/toast.tsx";
import { Card, CardFace, FocusedTask } from "./card.tsx";
import { MergeDialog, PublishDialog, type TaskDialogProps } from "./dialogs.tsx";
import { TaskForm } from "./form.tsx";
import { STATUSES, StatusIcon, TaskRow } from "./status.tsx";
import { SyncConflicts } from "./sync-conflicts.tsx";

const COLUMNS = Object.keys(STATUSES) as Status[];

const useTasks = (
  filter: ApiInput<"/v1/tasks/list">,
): UseInfiniteQueryResult<{ pages: ApiOutput<"/v1/tasks/list">[] }> =>
  usePages("/v1/tasks/list", { ...filter, limit: 20 }, ({ next }) => (next ? { before: next } : undefined));

const taskOf = ({ active }: Pick<DragEndEvent, "active">): Task => active.data.current?.task;

/** The left and right arrows move a lifted card by a whole column. */
const byColumn: KeyboardCoordinateGetter = (event, { context: { over, droppableRects }, currentCoordinates }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
  const column = by && over && droppableRects.get(COLUMNS[COLUMNS.indexOf(over.id as Status) + by] ?? "");
  return column ? { x: column.left + 8, y: currentCoordinates.y } : undefined;
};

const ANNOUNCEMENTS: Announcements = {
  onDragStart: (event) => `Picked up ${taskOf(event).title}.`,
  onDragOver: (event) => {
    const to = event.over?.id as Status | undefined;
    return to && `Over ${STATUSES[to].title}. ${taskOf(event).moves[to].reason ?? ""}`;
  },
  onDragEnd: () => "Put down.",
  onDragCancel: () => "Put back.",
};

function Column({ status, lifted }: { status: Status; lifted: Task | undefined }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: status });
  const list = useTasks({ status });
  const move = lifted && lifted.status !== status ? lifted.moves[status] : undefined;
  const { title } = STATUSES[status];
  return (
    <section ref={setNodeRef} className="column" aria-label={title} data-allowed={move?.allowed} data-over={isOver}>
      <h2>
        <StatusIcon status={status} /> {title}{" "}
        <span className="muted">{list.data && numeral(list.data.pages[0]?.counts[status] ?? 0)}</span>
      </h2>
      {isOver && move?.reason && (
        <p className="refusal">
          <Prose>{move.reason}</Prose>
        </p>
      )}
      <div className="column-cards">
        <Loaded query={list}>
          {({ pages }) => (
            <ul>
              {pages
                .flatMap(({ tasks }) => tasks)
                .map((task) => (
                  <Card key={task.id} task={task} />
                ))}
            </ul>
          )}
        </Loaded>
        {status === "todo" && list.data?.pages[0]?.tasks.length === 0 && (
          <p className="caption">
            Add a task, or ask the <Link href="/chat">manager</Link> to propose some.
          </p>
        )}
        <More query={list} />
      </div>
    </section>
  );
}

/** Asks about a task that was dropped on Done, and follows what the answer does to it. */
function Ending({ task, onClose }: TaskDialogProps): ReactNode {
  const latest = useApi("/v1/tasks/get", { id: task.id }).data;
  const Asked = task.moves.done.action === "publish" ? PublishDialog : MergeDialog;
  return <Asked task={latest && latest.updated_at >= task.updated_at ? latest : task} onClose={onClose} />;
}

function Columns(): ReactNode {
  const [lifted, setLifted] = useState<Task>();
  const [ending, setEnding] = useState<Task>();
  const focused = useRef<string>(undefined);
  useEffect(() => {
    // A card that moves while its dialog is open leaves the dialog nothing to give the focus back to.
    if (!ending && document.activeElement === document.body)
      document.querySelector<HTMLElement>(`[data-task="${focused.current}"] .grip`)?.focus();
  }, [ending]);
  const move = useAction("/v1/tasks/move");
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 5 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
    useSensor(KeyboardSensor, { coordinateGetter: byColumn, scrollBehavior: "auto" }),
  );
  function drop(event: DragEndEvent): void {
    setLifted(undefined);
    const task = taskOf(event);
    const to = event.over?.id as Status | undefined;
    if (!task || !to || to === task.status) return;
    const { reason } = task.moves[to];
    if (reason) toast(reason);
    else if (to === "done") setEnding(task);
    else move.mutate({ id: task.id, to });
  }
  return (
    <DndContext
      sensors={sensors}
      accessibility={{ announcements: ANNOUNCEMENTS }}
      onDragStart={(event) => setLifted(taskOf(event))}
      onDragEnd={drop}
      onDragCancel={() => setLifted(undefined)}
    >
      <div className="board" tabIndex={0}>
        <FocusedTask value={focused}>
          {COLUMNS.map((status) => (
            <Column key={status} status={status} lifted={lifted} />
          ))}
        </FocusedTask>
      </div>
      <DragOverlay dropAnimation={null}>
        {lifted && (
          <div className="task-card flying" inert>
            <CardFace task={lifted} />
          </div>
        )}
      </DragOverlay>
      {ending && <Ending task={ending} onClose={() => setEnding(undefined)} />}
    </DndContext>
  );
}

function Dropped(): ReactNode {
  const list = useTasks({ dropped: true });
  return (
    <Body>
      <Loaded query={list}>
        {({ pages }) =>
          pages[0]?.tasks.length === 0 ? (
            <Empty icon={Archive} title="No task has been dropped" />
          ) : (
            <div className="list">
              {pages
                .flatMap(({ tasks }) => tasks)
                .map((task) => (
                  <TaskRow key={task.id} task={task} />
                ))}
            </div>
          )
        }
      </Loaded>
      <More query={list} />
    </Body>
  );
}

export default function BoardPage(): ReactNode {
  const { params, go } = useAddress();
  const [isAdding, setAdding] = useState(false);
  const board = useApi("/v1/board").data;
  const sync = useAction("/v1/board/sync", ({ created, imported, pushed, pulled, conflicts }) =>
    toast(
      `Sent ${counted(created + pushed, "change")} and took ${imported + pulled}, with ${counted(conflicts.length, "conflict")}.`,
    ),
  );
  if (params.dropped)
    return (
      <Page title="Dropped tasks" parent={{ href: "/board", title: "the board" }}>
        <Dropped />
      </Page>
    );
  const refused = board?.last_sync?.refused.map(({ task, reason }) => `${task}: ${reason}`).join(" ");
  const actions = (
    <>
      <span className="meta wide-only">
        {board?.auto_sync && <span>Automatic sync</span>}
        {board?.last_sync && (
          <span>
            Synced <Time at={board.last_sync.at} />
          </span>
        )}
        {Boolean(board?.pending) && <span>{board?.pending} not on Hermes's board yet</span>}
      </span>
      <Button
        look="quiet"
        icon={Archive}
        aria-label="Dropped tasks"
        title="Dropped tasks"
        onClick={() => go({ dropped: 1 })}
      />
      <Button icon={RefreshCw} disabled={sync.isPending} onClick={() => sync.mutate({})}>
        Sync
      </Button>
      <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>
        New task
      </Button>
    </>
  );
  return (
    <Page title="Board" actions={actions}>
      {board?.fault && <Notice>{`The board did not sync. ${board.fault}`}</Notice>}
      {refused && <Notice>{`Hermes refused changes. ${refused}`}</Notice>}
      <SyncConflicts />
      <Columns />
      {isAdding && <TaskForm onClose={() => setAdding(false)} />}
    </Page>
  );
}
