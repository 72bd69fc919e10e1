import { z } from "zod";
import { boardStatusSchema, syncReportSchema } from "../../hosts/hermes/board/schemas.ts";
import { operatorRoute } from "../route.ts";

export const boardRoutes = [
  operatorRoute({
    method: "POST",
    path: "/v1/board/sync",
    summary: "Sync the tasks with Hermes's kanban board, both ways.",
    input: z.object({}),
    output: syncReportSchema,
    handle: (_, { board }) => board.sync(),
  }),
  operatorRoute({
    method: "GET",
    path: "/v1/board",
    summary: "Show how the sync with Hermes's kanban board stands, without calling Hermes.",
    input: z.object({}),
    output: boardStatusSchema,
    handle: (_, { board }) => board.status(),
  }),
] as const;
