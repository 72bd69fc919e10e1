import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { paced } from "../base/pace.ts";
import { DAY_MS } from "../base/time.ts";
import type { Database } from "./database.ts";
import type { RunSelection } from "./schemas.ts";
import type { TaskRecords } from "./tasks/records.ts";

/** The runs that nothing is waiting on. */
const AT_REST = `
  SELECT runs.id, task FROM runs LEFT JOIN tasks ON tasks.id = task WHERE is_handled AND tasks.step IS NULL`;

interface Found {
  id: string;
  task: string | null;
}

const stamp = (at: number | undefined): string | null => (at === undefined ? null : new Date(at).toISOString());

/** Erases past runs, with their events, requests for approval and proposals. Tasks stay. */
export class History {
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly tasks: TaskRecords,
  ) {}

  /** Resolves to the number of runs. */
  async forget({ conversation, from, to, dry_run }: RunSelection): Promise<number> {
    const sql = `${AT_REST} AND conversation = coalesce(?, conversation)
      AND ended_at >= coalesce(?, ended_at) AND coalesce(started_at < ?, true)`;
    const runs = this.database.all<Found>(sql, conversation ?? null, stamp(from), stamp(to));
    return dry_run ? runs.length : this.#erase(runs);
  }

  /** An open task keeps its runs, which its next run is told of. */
  expire(days: number): Promise<number> {
    const sql = `${AT_REST} AND ended_at < ? AND (task IS NULL OR tasks.status = 'done' OR dropped)`;
    return this.#erase(this.database.all<Found>(sql, stamp(Date.now() - days * DAY_MS)));
  }

  expireDaily(days: number): void {
    this.expire(days).catch((error) => log("error", "runs_not_expired", { reason: messageOf(error) }));
    this.#timer = setTimeout(() => this.expireDaily(days), DAY_MS).unref();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #erase(runs: Found[]): Promise<number> {
    let erased = 0;
    await paced(runs, (run) => {
      // Its task may have been started meanwhile.
      if (this.#isClosed || !this.database.get(`${AT_REST} AND runs.id = ?`, run.id)) return;
      this.database.transaction(() => this.#eraseRun(run));
      erased++;
    });
    if (erased > 0 && !this.#isClosed) this.database.emptyLog();
    return erased;
  }

  #eraseRun({ id, task }: Found): void {
    const { database } = this;
    for (const table of ["events", "approvals", "proposals"]) database.run(`DELETE FROM ${table} WHERE run = ?`, id);
    database.run("DELETE FROM runs WHERE id = ?", id);
    if (!task) return;
    this.tasks.eraseReview(task, id);
    const latest = database.get<Found>("SELECT id, task FROM runs WHERE task = ? ORDER BY rowid DESC LIMIT 1", task);
    this.tasks.update(task, { run: latest?.id });
  }
}
