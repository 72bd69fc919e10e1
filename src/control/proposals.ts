import { KeryxError } from "../base/errors.ts";
import { type Database, type Migrations, newId } from "./database.ts";
import type { EventType } from "./event-types.ts";
import type { Journal } from "./journal.ts";
import type { Proposal, ProposedTask, Run } from "./schemas.ts";

const MIGRATIONS: Migrations = {
  "create proposals": `
    CREATE TABLE proposals (
      id TEXT PRIMARY KEY, run TEXT NOT NULL, folder TEXT NOT NULL, tasks TEXT NOT NULL,
      status TEXT NOT NULL, task_ids TEXT NOT NULL, proposed_at TEXT NOT NULL
    );`,
};

type ProposalRow = Omit<Proposal, "tasks" | "task_ids"> & { tasks: string; task_ids: string };

const fromRow = (row: ProposalRow): Proposal => ({
  ...row,
  tasks: JSON.parse(row.tasks),
  task_ids: JSON.parse(row.task_ids),
});

/** Lists of tasks that the manager has proposed. Nothing in one happens until the operator accepts it. */
export class Proposals {
  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
  ) {
    database.migrate("proposals", MIGRATIONS);
  }

  add(run: Run, tasks: ProposedTask[]): Proposal {
    if (run.role !== "manager" || run.status !== "running")
      throw new KeryxError("forbidden", "Only the manager may propose tasks, and only while it runs.");
    return this.database.transaction(() => {
      const id = newId("p");
      const sql = "INSERT INTO proposals VALUES (?, ?, ?, ?, 'open', '[]', ?)";
      this.database.run(sql, id, run.id, run.folder, JSON.stringify(tasks), new Date().toISOString());
      return this.#announce("proposal.made", id);
    });
  }

  get(id: string): Proposal {
    const row = this.database.get<ProposalRow>("SELECT * FROM proposals WHERE id = ?", id);
    if (!row) throw new KeryxError("not_found", `There is no proposal "${id}".`);
    return fromRow(row);
  }

  open(): Proposal[] {
    return this.database.all<ProposalRow>("SELECT * FROM proposals WHERE status = 'open' ORDER BY rowid").map(fromRow);
  }

  /** `create` makes the tasks and gives their ids. It shares the transaction, so they are made once or not at all. */
  accept(id: string, create: (proposal: Proposal) => string[]): Proposal {
    return this.#settle(id, "accepted", create);
  }

  dismiss(id: string): Proposal {
    return this.#settle(id, "dismissed", () => []);
  }

  #settle(id: string, status: Proposal["status"], create: (proposal: Proposal) => string[]): Proposal {
    return this.database.transaction(() => {
      const proposal = this.get(id);
      if (proposal.status !== "open")
        throw new KeryxError("conflict", `Proposal ${id} was already ${proposal.status}.`);
      const sql = "UPDATE proposals SET status = ?, task_ids = ? WHERE id = ?";
      this.database.run(sql, status, JSON.stringify(create(proposal)), id);
      return this.#announce("proposal.settled", id);
    });
  }

  #announce(type: EventType, id: string): Proposal {
    const proposal = this.get(id);
    this.journal.append(type, proposal, proposal);
    return proposal;
  }
}
