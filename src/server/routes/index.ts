import { hermesRoutes } from "../../hosts/hermes/routes.ts";
import { hookRoutes } from "../../hosts/hooks/host.ts";
import { agentRoutes } from "./agent.ts";
import { consoleRoutes } from "./console.ts";
import { consolidationRoutes } from "./consolidation.ts";
import { memoryRoutes } from "./memory.ts";
import { outputRoutes } from "./outputs.ts";
import { ownerRoutes } from "./owners.ts";
import { runRoutes } from "./runs.ts";
import { serverRoutes } from "./server.ts";
import { taskRoutes } from "./tasks.ts";

export const routes = [
  ...memoryRoutes,
  ...consolidationRoutes,
  ...ownerRoutes,
  ...outputRoutes,
  ...runRoutes,
  ...taskRoutes,
  ...consoleRoutes,
  ...serverRoutes,
  ...hermesRoutes,
  ...hookRoutes,
  ...agentRoutes,
] as const;

export type AnyRoute = (typeof routes)[number];
