import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isFolder } from "../../../base/files.ts";
import { paced } from "../../../base/pace.ts";
import type { Database } from "../../../control/database.ts";
import type { Journal } from "../../../control/journal.ts";
import type { TaskRecord } from "../../../control/tasks/schemas.ts";
import type { Tasks } from "../../../control/tasks/tasks.ts";
import { isRefusal } from "../api/http.ts";
import { type Card, type Kanban, KERYX_ASSIGNEE } from "./kanban.ts";
import type { Link, Links } from "./links.ts";
import {
  columnOf,
  fieldsOf,
  isPending,
  movesFor,
  type Reconciliation,
  reconcile,
  type State,
  stateOf,
} from "./reconcile.ts";
import type { SyncReport } from "./schemas.ts";

export interface SyncServices {
  database: Database;
  journal: Journal;
  tasks: Tasks;
  links: Links;
}

const keyOf = ({ id }: TaskRecord): string => `keryx:${id}`;

export const summaryOf = (card: Card): TaskRecord["card"] => ({
  id: card.id,
  status: columnOf(card),
  assignee: card.assignee ?? undefined,
});

const hasPush = ({ push, pushesState }: Reconciliation): boolean => pushesState || Object.keys(push).length > 0;

const isFinished = (task: TaskRecord): boolean => ["done", "dropped"].includes(stateOf(task));

/** Whether neither side has changed, which is true of most pairs and quick to tell. */
function isAtRest(task: TaskRecord, card: Card, { base }: Link): boolean {
  const isSeen = task.card?.id === card.id && task.card.status === columnOf(card);
  const isAlike = isDeepStrictEqual(fieldsOf(task), fieldsOf(card)) && base.column === columnOf(card);
  const isHeldAsBefore = task.card?.assignee === (card.assignee ?? undefined) && !hasPush(reconcile(task, card, base));
  return isSeen && isAlike && isHeldAsBefore && !isPending(task, base);
}

/** Work that was finished before Keryx came is not waiting for anyone's review. */
const isHistory = ({ status, completed_at }: Card, startedAt: number): boolean =>
  status === "archived" || (status === "done" && (completed_at ?? startedAt) < startedAt);

/** A scratch workspace is Hermes's own, and is deleted with the card's completion. */
function projectOf({ workspace_kind, workspace_path: path }: Card): string | undefined {
  const isProject = path && workspace_kind !== "scratch" && isAbsolute(path);
  return isProject && isFolder(path) ? path : undefined;
}

/** One pass over both boards. It can be cut short at any point, and the next pass finishes the work. */
export class Sync {
  readonly #report: SyncReport = {
    ...{ at: new Date().toISOString(), created: 0, imported: 0, pushed: 0, pulled: 0 },
    ...{ conflicts: [], refused: [] },
  };
  readonly #drops: Promise<unknown>[] = [];

  constructor(
    private readonly services: SyncServices,
    private readonly kanban: Kanban,
    private readonly signal: AbortSignal,
  ) {}

  async run(): Promise<SyncReport> {
    const { tasks, links } = this.services;
    const unmatched = new Map((await this.kanban.cards()).map((card) => [card.id, card]));
    const byKey = new Map([...unmatched.values()].map((card) => [card.idempotency_key, card]));
    const known = links.all();
    const pairs: [TaskRecord, Link | undefined, Card | undefined][] = [];
    await paced(tasks.records.all(), (task) => {
      const link = known.get(task.id);
      // The key finds a card that was made just before the server ended.
      const card = (link && unmatched.get(link.card)) ?? byKey.get(keyOf(task));
      if (card) unmatched.delete(card.id);
      if (!(link && card && isAtRest(task, card, link))) pairs.push([task, link, card]);
    });
    for (const [task, link, card] of pairs) {
      if (card) {
        const base = link?.card === card.id ? link.base : { column: "todo" };
        await this.#attempt(task.id, () => this.#merge({ task: task.id, card: card.id, base }, card));
      } else if (link ? !isFinished(task) : !task.dropped_at) await this.#attempt(task.id, () => this.#create(task));
    }
    const { startedAt } = links;
    for (const card of unmatched.values()) if (!isHistory(card, startedAt)) await this.#import(card);
    await Promise.all(this.#drops);
    return this.#report;
  }

  /** A change that Hermes refuses holds up no other. */
  async #attempt(task: string, work: () => Promise<void>): Promise<void> {
    this.signal.throwIfAborted();
    try {
      await work();
    } catch (error) {
      if (!isRefusal(error, 400, 404, 409, 422)) throw error;
      this.#report.refused.push({ task, reason: error.detail });
    }
  }

  async #create(task: TaskRecord): Promise<void> {
    const card = await this.kanban.create({
      ...fieldsOf(task),
      assignee: KERYX_ASSIGNEE,
      idempotency_key: keyOf(task),
    });
    const link: Link = { task: task.id, card: card.id, base: { ...fieldsOf(task), state: "todo", column: "todo" } };
    this.services.links.save(link);
    this.#report.created++;
    await this.#merge(link, card);
  }

  async #import(card: Card): Promise<void> {
    const { database, tasks, links } = this.services;
    this.signal.throwIfAborted();
    const link = database.transaction(() => {
      const { id } = tasks.add({ ...fieldsOf(card), folder: projectOf(card) });
      const made: Link = { task: id, card: card.id, base: { ...fieldsOf(card), state: "todo", column: "todo" } };
      links.save(made);
      return made;
    });
    this.#report.imported++;
    await this.#attempt(link.task, () => this.#merge(link, card));
  }

  async #merge(link: Link, listed: Card): Promise<void> {
    const { database, journal, tasks, links } = this.services;
    const { records } = tasks;
    // Hermes cannot refuse a stale write, so a card is read again just before it is written.
    let card = hasPush(reconcile(records.get(link.task), listed, link.base))
      ? await this.kanban.get(link.card)
      : listed;
    const task = records.get(link.task);
    const merge = reconcile(task, card, link.base);
    const { state: pulledState, ...pulledFields } = merge.pull;
    const { assignee, ...pushedFields } = merge.push;
    const state = pulledState ?? stateOf(task);
    const agreed = { ...fieldsOf({ ...task, ...pulledFields }), state, column: columnOf(card) };

    // What is about to be pushed is unknown until Hermes confirms it, so a lost answer cannot pass for an edit there.
    const unknown = [...Object.keys(pushedFields), ...(merge.pushesState ? ["state"] : [])];
    let base = Object.fromEntries(Object.entries(agreed).filter(([name]) => !unknown.includes(name)));
    const save = (): void => {
      if (!isDeepStrictEqual(base, link.base)) links.save({ ...link, base });
      link.base = base;
      records.update(task.id, { card: summaryOf(card) });
    };
    database.transaction(() => {
      records.update(task.id, pulledFields);
      if (pulledState) this.#takeState(task.id, pulledState, card);
      for (const found of merge.conflicts) {
        const conflict = { task: task.id, card: card.id, ...found };
        journal.append("board.conflict", conflict, conflict);
        this.#report.conflicts.push(conflict);
      }
      save();
    });
    if (Object.keys(merge.pull).length > 0) this.#report.pulled++;

    let hasPushed = false;
    const send = async (fields: object): Promise<Card> => {
      const changed = await this.kanban.change(card.id, fields);
      if (!hasPushed) this.#report.pushed++;
      hasPushed = true;
      return changed;
    };
    if (Object.keys(pushedFields).length > 0) {
      await send(pushedFields);
      base = { ...base, ...pushedFields };
      save();
    }
    if (assignee) card = { ...card, assignee: (await send({ assignee })).assignee };
    for (const status of merge.pushesState ? movesFor(state, card) : []) {
      const reason = `In Keryx, task ${task.id} is in ${state}.`;
      // Later releases complete no card without a summary.
      card = await send({ status, block_reason: reason, summary: status === "done" ? reason : undefined });
      base = { ...base, column: columnOf(card) };
      save();
    }
    base = { ...base, state };
    save();
  }

  #takeState(id: string, state: State, card: Card): void {
    const { tasks } = this.services;
    if (state === "dropped") this.#drops.push(tasks.drop(id));
    else {
      const reason = state === "todo" ? undefined : `Its card was moved to ${card.status} on Hermes's board.`;
      tasks.records.update(id, { status: state, reason, dropped_at: undefined, kept: undefined });
    }
  }
}
