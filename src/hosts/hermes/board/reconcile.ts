import type { Status, TaskRecord } from "../../../control/tasks/schemas.ts";
import { type Card, KERYX_ASSIGNEE } from "./kanban.ts";
import type { Conflict } from "./schemas.ts";

const FIELDS = ["title", "body", "priority"] as const;
export type Fields = Pick<TaskRecord, (typeof FIELDS)[number]>;

/** Where a task stands. */
export type State = Status | "dropped";

/** What both sides held when they last agreed. A value that is absent is not known, and the task's own then wins. */
export interface Base extends Partial<Fields> {
  state?: State | undefined;
  column?: string | undefined;
}

export const stateOf = (task: TaskRecord): State => (task.dropped_at ? "dropped" : task.status);

export const fieldsOf = ({ title, body, priority }: Card | TaskRecord): Fields => ({
  title,
  body: body ?? "",
  priority,
});

/** Hermes moves cards among these three by itself, so they count as one. */
export const columnOf = ({ status }: Card): string => (["triage", "todo", "ready"].includes(status) ? "todo" : status);

/**
 * The columns that may show each state. Hermes lets nobody else move a card to `running` or `review`, so such a task
 * is parked in `scheduled`.
 */
const SHOWN_BY: Record<State, string[]> = {
  todo: ["todo", "scheduled", "running"],
  running: ["scheduled"],
  blocked: ["blocked", "scheduled"],
  review: ["scheduled", "review"],
  done: ["done", "archived"],
  dropped: ["archived"],
};

/** Only the operator completes a task, so a card that is done asks for review. */
const MEANINGS: Record<string, State> = { blocked: "blocked", review: "review", done: "review", archived: "dropped" };

const meaningOf = (column: string): State => MEANINGS[column] ?? "todo";

/** The moves, in order, that make a card show a state. */
export function movesFor(state: State, card: Card): string[] {
  const column = columnOf(card);
  const from = (statuses: string[], last: string): string[] =>
    statuses.includes(card.status) ? [last] : ["ready", last];
  if (state === "todo") return column === "todo" || column === "running" ? [] : ["todo"];
  if (state === "dropped") return column === "archived" ? [] : ["archived"];
  if (state === "done") return SHOWN_BY.done.includes(column) ? [] : from(["ready", "running", "blocked"], "done");
  if (state === "blocked" && column === "blocked") return [];
  // Hermes sends a card that is blocked a second time to triage, where a model splits it up and hands it out.
  if (state === "blocked" && !card.block_recurrences) return from(["ready", "running"], "blocked");
  if (SHOWN_BY[state].includes(column)) return [];
  return ["todo", "ready", "running", "blocked"].includes(card.status) ? ["scheduled"] : ["todo", "scheduled"];
}

export interface Reconciliation {
  pull: Partial<Fields> & { state?: State };
  push: Partial<Fields> & { assignee?: string };
  /** Whether the card has to be moved to show the task's state. */
  pushesState: boolean;
  conflicts: Pick<Conflict, "field" | "kept" | "discarded">[];
}

/** A three-way merge of a task and its card. Where both changed, the task wins, and the loss is reported. */
export function reconcile(task: TaskRecord, card: Card, base: Base): Reconciliation {
  const result: Reconciliation = { pull: {}, push: {}, pushesState: false, conflicts: [] };
  const theirs = fieldsOf(card);
  for (const field of FIELDS.filter((name) => task[name] !== theirs[name])) {
    if (task[field] === base[field]) Object.assign(result.pull, { [field]: theirs[field] });
    else {
      Object.assign(result.push, { [field]: task[field] });
      if (theirs[field] !== base[field]) result.conflicts.push({ field, kept: task[field], discarded: theirs[field] });
    }
  }

  const [state, column] = [stateOf(task), columnOf(card)];
  const hasMovedThere = column !== base.column;
  const agrees = hasMovedThere && meaningOf(column) === state;
  const isFixed = task.step !== undefined || state === "done";
  if (!agrees && (state !== base.state || (hasMovedThere && isFixed))) {
    result.pushesState = movesFor(state, card).length > 0;
    if (hasMovedThere && result.pushesState)
      result.conflicts.push({ field: "status", kept: state, discarded: card.status });
  } else if (!agrees && hasMovedThere && !SHOWN_BY[state].includes(column)) result.pull.state = meaningOf(column);

  // Work that Keryx has begun, or a card that is about to pass through `ready`, must not reach Hermes's dispatcher.
  const isHeldHere = task.run !== undefined || task.step === "queued" || state === "running";
  if (
    (isHeldHere || (result.pushesState && state !== "todo" && state !== "dropped")) &&
    card.assignee !== KERYX_ASSIGNEE
  )
    result.push.assignee = KERYX_ASSIGNEE;
  return result;
}

/** Whether the task has changed since the two sides last agreed. */
export const isPending = (task: TaskRecord, base: Base): boolean =>
  stateOf(task) !== base.state || FIELDS.some((field) => task[field] !== base[field]);
