import type { Home } from "../../base/paths.ts";
import { Control, type ControlOptions } from "../../control/control.ts";
import { Board } from "./board/board.ts";
import type { BoardSettings } from "./board/schemas.ts";
import { Connection } from "./connection/connection.ts";
import { HermesDriver } from "./runs/driver.ts";

/** The control plane, with Hermes to carry out its runs and Hermes's kanban board to mirror its tasks. */
export class HermesControl extends Control<Board> {
  readonly connection: Connection;

  constructor(home: Home, settings: ControlOptions<Board>["settings"] & { board: BoardSettings }) {
    const connection = new Connection(home, settings.runs);
    super({
      dataFolder: home.root,
      settings,
      driver: new HermesDriver(home.root, connection),
      openBoard: (services) =>
        new Board({ ...services, dashboard: () => connection.readyDashboard(), settings: settings.board }),
    });
    this.connection = connection;
  }
}
