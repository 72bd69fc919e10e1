import { join } from "node:path";
import { Approvals } from "./approvals.ts";
import { Database } from "./database.ts";
import { History } from "./history.ts";
import { Journal } from "./journal.ts";
import { controlPaths } from "./paths.ts";
import { Proposals } from "./proposals.ts";
import type { RunDriver } from "./runs/driver.ts";
import { Runs } from "./runs/runs.ts";
import type { RunSettings, TaskSettings } from "./settings.ts";
import type { TaskRecord } from "./tasks/schemas.ts";
import { Tasks } from "./tasks/tasks.ts";

/** The agent's own board of work, which mirrors the tasks. */
export interface TaskBoard {
  readonly isBusy: boolean;
  resume(): void;
  /** Makes sure that nothing else will carry the task out, or rejects. */
  claim(task: TaskRecord): Promise<void>;
  close(): Promise<void>;
}

export interface ControlOptions<Board extends TaskBoard> {
  dataFolder: string;
  settings: { runs: RunSettings; tasks: TaskSettings };
  driver: RunDriver;
  openBoard(services: { database: Database; journal: Journal; tasks: Tasks }): Board;
}

/** The control plane: all that supervises an agent's work. */
export class Control<Board extends TaskBoard = TaskBoard> {
  readonly database: Database;
  readonly journal: Journal;
  readonly approvals: Approvals;
  readonly proposals: Proposals;
  readonly runs: Runs;
  readonly tasks: Tasks;
  readonly board: Board;
  readonly history: History;

  constructor(private readonly options: ControlOptions<Board>) {
    const { dataFolder, settings, driver, openBoard } = options;
    const defaultTokenBudget = settings.runs.token_budget;
    this.database = new Database(controlPaths(dataFolder).database);
    try {
      this.journal = new Journal(this.database);
      this.approvals = new Approvals(this.database, this.journal, settings.runs.approval_webhook);
      this.proposals = new Proposals(this.database, this.journal);
      const { database, journal, approvals } = this;
      this.runs = new Runs({ database, journal, approvals, driver, defaultTokenBudget });
      this.tasks = new Tasks({
        ...{ database, journal, runs: this.runs, defaultTokenBudget },
        worktrees: join(dataFolder, "worktrees"),
        settings: settings.tasks,
        beforeRun: async (task) => {
          await driver.ready();
          await this.board.claim(task);
        },
      });
      this.board = openBoard({ database, journal, tasks: this.tasks });
      this.history = new History(database, this.tasks.records);
    } catch (error) {
      this.database.close();
      throw error;
    }
  }

  /** Picks up the work that the last server left. */
  resume(): void {
    this.tasks.scheduler.resume();
    this.runs.resume();
    this.board.resume();
    this.approvals.withdrawUnattached();
    this.history.expireDaily(this.options.settings.runs.max_age_days);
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
