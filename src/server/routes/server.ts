import { z } from "zod";
import { VERSION } from "../../base/version.ts";
import { statusSchema } from "../../engine/admin.ts";
import { grantSchema, tokenSchema } from "../../engine/rights.ts";
import { spoolStatusSchema } from "../../engine/spool.ts";
import { outageSchema, readOutages } from "../../hosts/hermes/outages.ts";
import { lackingSchema } from "../../hosts/protocol/lacking.ts";
import { forwardedRoute, machineRoute, memoryRoute } from "../../http/route.ts";
import { providerStatusSchema } from "../../providers/outside/providers.ts";
import { problemSchema } from "../../store/schemas.ts";
import { operatorServerRoute, serverRoute } from "../route.ts";

const EMBED_TIMEOUT_MS = 10_000;

export const serverRoutes = [
  memoryRoute({
    path: "/v1/ping",
    summary: "Answer at once, without waiting for memory to load.",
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
    path: "/v1/status",
    summary: "Report the state of the embedder, the spool and the files.",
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
    path: "/v1/flush",
    summary: "Take in what waits in the spool, as far as it can be, and end the open episodes.",
    input: z.object({}),
    output: z.object({ spool: spoolStatusSchema }),
    handle: async (_, { engine }) => ({ spool: await engine.admin.flush() }),
  }),
  serverRoute({
    path: "/v1/stop",
    summary: "Stop the server once the requests under way are answered.",
    input: z.object({}),
    output: z.object({ pid: z.number() }),
    handle(_, { stop }) {
      stop();
      return { pid: process.pid };
    },
  }),

  machineRoute({
    path: "/v1/check",
    summary: "Store, find and erase a test message, and read every owner's files.",
    input: z.object({}),
    output: z.object({
      problems: z.array(problemSchema).describe("Files that cannot be read."),
    }),
    handle: async (_, { engine }) => ({ problems: await engine.admin.check() }),
  }),
  forwardedRoute({
    path: "/v1/check/model",
    summary: "Embed a test question.",
    input: z.object({}),
    output: z.object({ embeds: z.boolean().describe("Whether the model gave a vector in time.") }),
    handle: async (_, { engine }) => ({
      embeds:
        (await engine.reading([], ({ vectors }) => vectors.embedQuery("A test question", EMBED_TIMEOUT_MS))) !==
        undefined,
    }),
  }),
  machineRoute({
    path: "/v1/providers/check",
    summary: "Ask each provider besides the local memory whether it is available.",
    input: z.object({}),
    output: z.object({ providers: z.array(providerStatusSchema) }),
    handle: (_, { engine }) =>
      engine.reading([], async ({ providers }) => {
        await providers.check();
        return { providers: providers.status() };
      }),
  }),

  operatorServerRoute({
    path: "/v1/tokens/create",
    summary: "Make a token that reaches some owners' memory and nothing else.",
    input: grantSchema,
    output: tokenSchema.extend({ token: z.string().describe("Given this once: only its hash is kept.") }),
    remote: "refuse",
    handle: (grant, { tokens }) => tokens.create(grant),
  }),
  operatorServerRoute({
    path: "/v1/tokens",
    summary: "List the tokens, without their secrets.",
    output: z.object({ tokens: z.array(tokenSchema) }),
    handle: async (_, { tokens }) => ({ tokens: await tokens.list() }),
  }),
  operatorServerRoute({
    path: "/v1/tokens/revoke",
    summary: "End a token, from the next request on.",
    input: z.object({ id: z.string() }),
    output: z.object({ revoked: z.string() }),
    handle: ({ id }, { tokens }) => tokens.revoke(id).then(() => ({ revoked: id })),
  }),
] as const;
