import { Circle, CircleAlert, CircleCheck, CircleDot, CircleDotDashed, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Status, Task } from "../../../src/control/tasks/schemas.ts";
import { capitalized, folderName } from "../../ui/format.ts";
import { Badge, type Tone } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";

export const STATUSES: Record<Status, { title: string; icon: LucideIcon; tone: Tone }> = {
  todo: { title: "To do", icon: Circle, tone: "neutral" },
  running: { title: "Running", icon: CircleDotDashed, tone: "busy" },
  blocked: { title: "Blocked", icon: CircleAlert, tone: "bad" },
  review: { title: "Review", icon: CircleDot, tone: "accent" },
  done: { title: "Done", icon: CircleCheck, tone: "good" },
};

export function StatusIcon({ status }: { status: Status }): ReactNode {
  const { icon: Icon, tone } = STATUSES[status];
  return <Icon className={tone} />;
}

export function StatusBadge({ task: { status, step, dropped_at } }: { task: Task }): ReactNode {
  if (dropped_at) return <Badge>Dropped</Badge>;
  return <Badge tone={STATUSES[status].tone}>{step ? capitalized(step) : STATUSES[status].title}</Badge>;
}

export function TaskRow({ task }: { task: Task }): ReactNode {
  return (
    <Link href={`/tasks/${task.id}`} className="row">
      <StatusIcon status={task.status} />
      <span className="row-main">
        <span className="one-line">{task.title}</span>
        <span className="meta">
          {task.folder && <span>{folderName(task.folder)}</span>}
          <Time at={task.updated_at} />
        </span>
      </span>
      <StatusBadge task={task} />
    </Link>
  );
}
