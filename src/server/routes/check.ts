import { z } from "zod";
import { machineRoute, memoryRoute } from "../../http/route.ts";
import { providerStatusSchema } from "../../providers/outside/providers.ts";
import { problemSchema } from "../../store/schemas.ts";

const EMBED_TIMEOUT_MS = 10_000;

export const checkRoutes = [
  machineRoute({
    method: "POST",
    path: "/v1/check",
    summary: "Store, find and erase a test message, and read every owner's files.",
    input: z.object({}),
    output: z.object({
      problems: z.array(problemSchema).describe("Files that cannot be read."),
    }),
    handle: async (_, { engine }) => ({ problems: await engine.admin.check() }),
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/check/model",
    summary: "Embed a test question.",
    input: z.object({}),
    output: z.object({ embeds: z.boolean().describe("Whether the model gave a vector in time.") }),
    remote: "forward",
    handle: async (_, { engine }) => ({
      embeds:
        (await engine.reading([], ({ vectors }) => vectors.embedQuery("A test question", EMBED_TIMEOUT_MS))) !==
        undefined,
    }),
  }),
  machineRoute({
    method: "POST",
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
] as const;
