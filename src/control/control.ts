import { join } from "node:path";
import type { Home } from "../base/paths.ts";
import type { Config } from "../config.ts";
import { Board } from "../hosts/hermes/board/board.ts";
import { Connection } from "../hosts/hermes/connection/connection.ts";
import { Approvals } from "./approvals.ts";
import { Database } from "./database.ts";
import { History } from "./history.ts";
import { Journal } from "./journal.ts";
import { controlPaths } from "./paths.ts";
import { Proposals } from "./proposals.ts";
import { Runs } from "./runs/runs.ts";
import { Tasks } from "./tasks/tasks.ts";

/** The control plane: all that supervises Hermes's work. */
export class Control {
  readonly database: Database;
  readonly journal: Journal;
  readonly connection: Connection;
  readonly approvals: Approvals;
  readonly proposals: Proposals;
  readonly runs: Runs;
  readonly tasks: Tasks;
  readonly board: Board;
  readonly history: History;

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
    this.tasks = new Tasks({
      ...{ database, journal, runs: this.runs, defaultTokenBudget },
      worktrees: join(home.root, "worktrees"),
      settings: config.tasks,
      beforeRun: async (task) => {
        await connection.readyGateway();
        await this.board.claim(task);
      },
    });
    const dashboard = connection.readyDashboard.bind(connection);
    this.board = new Board({ database, journal, tasks: this.tasks, dashboard, settings: config.board });
    this.history = new History(database, this.tasks.records);
  }

  /** Picks up the work that the last server left. */
  resume(): void {
    this.tasks.scheduler.resume();
    this.runs.resume();
    this.board.resume();
    this.approvals.withdrawUnattached();
    this.history.expireDaily(this.config.runs.max_age_days);
  }

  /** Whether the server must not exit for being idle. */
  get isBusy(): boolean {
    return this.runs.isBusy || this.approvals.isBusy || this.tasks.scheduler.isBusy || this.board.isBusy;
  }

  async close(): Promise<void> {
    this.history.close();
    this.runs.close();
    await Promise.all([this.tasks.scheduler.close(), this.board.close()]);
    this.approvals.close();
    this.database.close();
  }
}
