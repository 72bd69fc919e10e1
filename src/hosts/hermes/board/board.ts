import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { KeryxError, messageOf } from "../../../base/errors.ts";
import type { TaskRecord } from "../../../control/tasks/schemas.ts";
import type { Dashboard } from "../api/dashboard.ts";
import { isRefusal } from "../api/http.ts";
import { Kanban, KERYX_ASSIGNEE } from "./kanban.ts";
import { Links } from "./links.ts";
import { isPending } from "./reconcile.ts";
import type { BoardSettings, BoardStatus, SyncReport } from "./schemas.ts";
import { Sync, type SyncServices, summaryOf } from "./sync.ts";

export interface BoardOptions extends Omit<SyncServices, "links"> {
  dashboard(): Promise<Pick<Dashboard, "request">>;
  settings: BoardSettings;
}

/** Keeps the tasks and Hermes's kanban board alike. */
export class Board {
  readonly #links: Links;
  readonly #inTurn = pLimit(1);
  readonly #closing = new AbortController();
  #lastSync: SyncReport | undefined;
  #fault: string | undefined;

  constructor(private readonly options: BoardOptions) {
    this.#links = new Links(options.database, options.settings.name);
  }

  get isBusy(): boolean {
    return this.options.settings.auto_sync;
  }

  resume(): void {
    if (this.options.settings.auto_sync) void this.#syncUntilClosed();
  }

  status(): BoardStatus {
    const { name, auto_sync } = this.options.settings;
    const links = this.#links.all();
    const pending = this.options.tasks.records.all().filter((task) => {
      const link = links.get(task.id);
      return link ? isPending(task, link.base) : !task.dropped_at;
    });
    return { name, auto_sync, pending: pending.length, last_sync: this.#lastSync, fault: this.#fault };
  }

  sync(): Promise<SyncReport> {
    return this.#inTurn(async () => {
      const { journal } = this.options;
      try {
        this.#closing.signal.throwIfAborted();
        const services = { ...this.options, links: this.#links };
        const report = await new Sync(services, await this.#kanban(), this.#closing.signal).run();
        const { created, imported, pushed, pulled, refused } = report;
        const isNews = this.#fault || !isDeepStrictEqual(refused, this.#lastSync?.refused ?? []);
        if (isNews || created + imported + pushed + pulled > 0) journal.append("board.synced", {}, report);
        [this.#lastSync, this.#fault] = [report, undefined];
        return report;
      } catch (error) {
        const fault = messageOf(error);
        if (fault !== this.#fault && !this.#closing.signal.aborted) journal.append("board.failed", {}, { fault });
        this.#fault = fault;
        throw error;
      }
    });
  }

  /** Takes a task's card from Hermes's dispatcher before Keryx runs it, or rejects: a task has one executor. */
  async claim({ id, card }: TaskRecord): Promise<void> {
    if (!card) return;
    await this.#inTurn(async () => {
      try {
        const claimed = await (await this.#kanban()).change(card.id, { assignee: KERYX_ASSIGNEE });
        this.options.tasks.records.update(id, { card: summaryOf(claimed) });
      } catch (error) {
        // Tasks run without the dashboard, as long as the card was last seen to be Keryx's.
        if (isRefusal(error, 404) || (!isRefusal(error, 409) && card.assignee === KERYX_ASSIGNEE)) return;
        const fault = `Task ${id} was not run, since Hermes may be running its card, ${card.id}.`;
        throw new KeryxError("conflict", `${fault} ${messageOf(error)}`);
      }
    });
  }

  async close(): Promise<void> {
    this.#closing.abort(new KeryxError("unavailable", "The server is stopping."));
    await this.#inTurn(() => {});
  }

  async #kanban(): Promise<Kanban> {
    return new Kanban(await this.options.dashboard(), this.options.settings.name);
  }

  async #syncUntilClosed(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      // A fault is in the journal and the status, and the wait rejects only at closing.
      await this.sync().catch(() => {});
      await setTimeout(this.options.settings.sync_seconds * 1000, undefined, { signal, ref: false }).catch(() => {});
    }
  }
}
