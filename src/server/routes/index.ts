import { hermesOutputRoutes } from "../../hosts/hermes/resume/routes.ts";
import { hermesRoutes } from "../../hosts/hermes/routes.ts";
import { hookRoutes } from "../../hosts/hooks/routes.ts";
import { agentRoutes } from "./agent.ts";
import { boardRoutes } from "./board.ts";
import { checkRoutes } from "./check.ts";
import { consoleRoutes } from "./console.ts";
import { consolidationRoutes } from "./consolidation.ts";
import { folderRoutes } from "./folders.ts";
import { memoryRoutes } from "./memory.ts";
import { outputRoutes } from "./outputs.ts";
import { ownerRoutes } from "./owners.ts";
import { runRoutes } from "./runs.ts";
import { serverRoutes } from "./server.ts";
import { taskRoutes } from "./tasks.ts";
import { tokenRoutes } from "./tokens.ts";

export const routes = [
  ...memoryRoutes,
  ...consolidationRoutes,
  ...folderRoutes,
  ...ownerRoutes,
  ...outputRoutes,
  ...hermesOutputRoutes,
  ...runRoutes,
  ...taskRoutes,
  ...boardRoutes,
  ...consoleRoutes,
  ...serverRoutes,
  ...checkRoutes,
  ...hermesRoutes,
  ...hookRoutes,
  ...agentRoutes,
  ...tokenRoutes,
] as const;

export type AnyRoute = (typeof routes)[number];
