import { hermesRoutes } from "./hermes.ts";
import { memoryRoutes } from "./memory.ts";
import { ownerRoutes } from "./owners.ts";
import { serverRoutes } from "./server.ts";

export const routes = [...memoryRoutes, ...ownerRoutes, ...serverRoutes, ...hermesRoutes] as const;

export type AnyRoute = (typeof routes)[number];
