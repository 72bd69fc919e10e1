import { KeryxError } from "../base/errors.ts";
import { MAX_TIMER_MS } from "../base/time.ts";
import { maskSecrets } from "../text/secrets.ts";
import { type Database, type Migrations, newId, type Row, withoutNulls } from "./database.ts";
import type { Journal, Subject } from "./journal.ts";
import type { Approval, Choice } from "./schemas.ts";
import { announce } from "./webhook.ts";

const MIGRATIONS: Migrations = {
  "create approvals": `
    CREATE TABLE approvals (
      id TEXT PRIMARY KEY, command TEXT NOT NULL, reason TEXT NOT NULL, run TEXT, task TEXT,
      status TEXT NOT NULL, choice TEXT, requested_at TEXT NOT NULL, expires_at TEXT NOT NULL
    );
    CREATE INDEX approvals_by_status ON approvals (status);`,
};

export interface Question extends Subject {
  command: string;
  reason: string;
}

/** Whoever waits for an answer. */
export interface Asker {
  /** Passes the answer on. If it rejects, the request is not marked as answered. */
  deliver(choice: Choice): Promise<void> | void;
}

/** The inbox: the requests of runs that wait for a person's answer. */
export class Approvals {
  readonly #waiting = new Map<string, { asker: Asker; timer: NodeJS.Timeout; isAnswering: boolean }>();

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly webhook: string | undefined,
  ) {
    database.migrate("approvals", MIGRATIONS);
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** Oldest first. */
  waiting(): Approval[] {
    const sql = "SELECT * FROM approvals WHERE status = 'waiting' ORDER BY rowid";
    return this.database.all<Row<Approval>>(sql).map(withoutNulls<Approval>);
  }

  get(id: string): Approval {
    const row = this.database.get<Row<Approval>>("SELECT * FROM approvals WHERE id = ?", id);
    if (!row) throw new KeryxError("not_found", `There is no request "${id}". \`keryx approvals\` lists them.`);
    return withoutNulls(row);
  }

  raise({ command, reason, run, task }: Question, expiresAt: number, asker: Asker): Approval {
    const approval = this.database.transaction(() => {
      const id = newId("a");
      this.database.run(
        "INSERT INTO approvals VALUES (?, ?, ?, ?, ?, 'waiting', NULL, ?, ?)",
        id,
        maskSecrets(command),
        maskSecrets(reason),
        run ?? null,
        task ?? null,
        new Date().toISOString(),
        new Date(expiresAt).toISOString(),
      );
      const raised = this.get(id);
      this.journal.append("approval.requested", raised, raised);
      return raised;
    });
    this.attach(approval, asker);
    if (this.webhook && expiresAt > Date.now()) void announce(this.webhook, approval);
    return approval;
  }

  /** Names who waits for a request, as must be done again after a restart. */
  attach({ id, status, expires_at }: Approval, asker: Asker): void {
    if (status !== "waiting") return;
    const leftMs = Math.min(Date.parse(expires_at) - Date.now(), MAX_TIMER_MS);
    const timer = setTimeout(() => this.settle(id, "expired"), Math.max(leftMs, 0)).unref();
    this.#waiting.set(id, { asker, timer, isAnswering: false });
  }

  async answer(id: string, choice: Choice): Promise<Approval> {
    if (Date.parse(this.get(id).expires_at) <= Date.now()) this.settle(id, "expired");
    const waiting = this.#waiting.get(id);
    if (!waiting) throw this.tooLate(id);
    if (waiting.isAnswering) throw new KeryxError("conflict", `Request ${id} is being answered already.`);
    waiting.isAnswering = true;
    try {
      await waiting.asker.deliver(choice);
    } finally {
      waiting.isAnswering = false;
    }
    this.settle(id, choice);
    return this.get(id);
  }

  /** The fault of answering a request that no longer waits. */
  tooLate(id: string): KeryxError {
    const { status } = this.get(id);
    const fate = status === "expired" ? "has expired" : `was already ${status}`;
    return new KeryxError("conflict", `Request ${id} ${fate}, so it cannot be answered.`);
  }

  /** Records what became of a request. Only the first outcome counts. */
  settle(id: string, outcome: Choice | "expired" | "withdrawn"): void {
    const isAnswer = outcome !== "expired" && outcome !== "withdrawn";
    const status = !isAnswer ? outcome : outcome === "deny" ? "denied" : "approved";
    this.database.transaction(() => {
      const sql = "UPDATE approvals SET status = ?, choice = ? WHERE id = ? AND status = 'waiting'";
      const changed = this.database.run(sql, status, isAnswer ? outcome : null, id);
      const settled = this.get(id);
      if (changed) this.journal.append("approval.settled", settled, settled);
    });
    clearTimeout(this.#waiting.get(id)?.timer);
    this.#waiting.delete(id);
  }

  withdrawAllOf(run: string): void {
    for (const approval of this.waiting()) if (approval.run === run) this.settle(approval.id, "withdrawn");
  }

  /** After a restart: withdraws the requests that nobody waits for any more. */
  withdrawUnattached(): void {
    for (const { id } of this.waiting()) if (!this.#waiting.has(id)) this.settle(id, "withdrawn");
  }

  close(): void {
    for (const { timer } of this.#waiting.values()) clearTimeout(timer);
  }
}
