import { z } from "zod";
import { VERSION } from "../../base/version.ts";
import { statusSchema } from "../../engine/admin.ts";
import { grantSchema } from "../../engine/rights.ts";
import { spoolStatusSchema } from "../../engine/spool.ts";
import { outageSchema, readOutages } from "../../hosts/hermes/outages.ts";
import { lackingSchema } from "../../hosts/protocol/lacking.ts";
import { machineRoute, memoryRoute } from "../../http/route.ts";
import { serverRoute } from "../route.ts";

export const serverRoutes = [
  memoryRoute({
    method: "GET",
    path: "/v1/ping",
    summary: "Answer at once, without waiting for memory to load.",
    input: z.object({}),
    output: z.object({
      version: z.string(),
      reach: grantSchema
        .pick({ owners: true, prefixes: true, read_only: true })
        .optional()
        .describe("Whom the token reaches, if limited."),
    }),
    handle(_, { engine: { rights } }) {
      if (rights === "all") return { version: VERSION };
      const { owners, prefixes, read_only } = rights;
      return { version: VERSION, reach: { owners, prefixes, read_only } };
    },
  }),
  serverRoute({
    method: "GET",
    path: "/v1/status",
    summary: "Report the state of the embedder, the spool and the files.",
    input: z.object({}),
    output: z.object({
      version: z.string(),
      home: z.string(),
      pid: z.number(),
      ...statusSchema.shape,
      outages: z.array(outageSchema).describe("Features that have turned themselves off inside Hermes."),
      lacking_routes: lackingSchema.describe("Routes that EverOS or TencentDB clients have called, and Keryx lacks."),
    }),
    handle: async (_, { home, engine, lackingRoutes }) => ({
      version: VERSION,
      home: home.root,
      pid: process.pid,
      ...(await engine.admin.status()),
      outages: readOutages(home.root),
      lacking_routes: lackingRoutes.all,
    }),
  }),
  machineRoute({
    method: "POST",
    path: "/v1/flush",
    summary: "Take in what waits in the spool, as far as it can be, and end the open episodes.",
    input: z.object({}),
    output: z.object({ spool: spoolStatusSchema }),
    handle: async (_, { engine }) => ({ spool: await engine.admin.flush() }),
  }),
  serverRoute({
    method: "POST",
    path: "/v1/stop",
    summary: "Stop the server once the requests under way are answered.",
    input: z.object({}),
    output: z.object({ pid: z.number() }),
    handle(_, { stop }) {
      stop();
      return { pid: process.pid };
    },
  }),
] as const;
