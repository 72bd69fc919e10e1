import type { Home } from "../base/paths.ts";
import type { Config } from "../config.ts";
import { Approvals } from "./approvals.ts";
import { Connection } from "./connection/connection.ts";
import { Database } from "./database.ts";
import { Journal } from "./journal.ts";
import { controlPaths } from "./paths.ts";
import { Proposals } from "./proposals.ts";
import { Runs } from "./runs/runs.ts";

/** The control plane: all that supervises Hermes's work. */
export class Control {
  readonly database: Database;
  readonly journal: Journal;
  readonly connection: Connection;
  readonly approvals: Approvals;
  readonly proposals: Proposals;
  readonly runs: Runs;

  constructor(
    readonly home: Home,
    readonly config: Config,
  ) {
    this.database = new Database(controlPaths(home.root).database);
    this.journal = new Journal(this.database);
    this.connection = new Connection(home, config.runs);
    this.approvals = new Approvals(this.database, this.journal, config.runs.approval_webhook);
    this.proposals = new Proposals(this.database, this.journal);
    const { database, journal, approvals, connection } = this;
    const defaultTokenBudget = config.runs.token_budget;
    this.runs = new Runs({ dataFolder: home.root, database, journal, approvals, connection, defaultTokenBudget });
  }

  /** Picks up the work that the last server left. */
  resume(): void {
    this.runs.resume();
    this.approvals.withdrawUnattached();
  }

  /** Whether the server must not exit for being idle. */
  get isBusy(): boolean {
    return this.runs.isBusy || this.approvals.isBusy;
  }

  async close(): Promise<void> {
    this.runs.close();
    this.approvals.close();
    this.database.close();
  }
}
