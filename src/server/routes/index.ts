import { checkRoutes } from "./check.ts";
import { hermesRoutes } from "./hermes.ts";
import { memoryRoutes } from "./memory.ts";
import { outputRoutes } from "./outputs.ts";
import { ownerRoutes } from "./owners.ts";
import { runRoutes } from "./runs.ts";
import { serverRoutes } from "./server.ts";

export const routes = [
  ...memoryRoutes,
  ...ownerRoutes,
  ...outputRoutes,
  ...runRoutes,
  ...serverRoutes,
  ...checkRoutes,
  ...hermesRoutes,
] as const;

export type AnyRoute = (typeof routes)[number];
