import { z } from "zod";
import { allProblems, storeAndRecall } from "../../memory/self-test.ts";
import { providerStatusSchema } from "../../providers/host/providers.ts";
import { problemSchema } from "../../store/schemas.ts";
import { route } from "../route.ts";

const EMBED_TIMEOUT_MS = 10_000;

export const checkRoutes = [
  route({
    method: "POST",
    path: "/v1/check",
    summary: "Store, find and erase a test message, and read every owner's files.",
    input: z.object({}),
    output: z.object({
      problems: z.array(problemSchema).describe("Files that cannot be read."),
    }),
    async handle(_, { memory, consolidator }) {
      await storeAndRecall(memory);
      return { problems: [...(await allProblems(memory)), ...consolidator.problems] };
    },
  }),
  route({
    method: "POST",
    path: "/v1/check/model",
    summary: "Embed a test question.",
    input: z.object({}),
    output: z.object({ embeds: z.boolean().describe("Whether the model gave a vector in time.") }),
    handle: async (_, { vectors }) => ({
      embeds: (await vectors.embedQuery("A test question", EMBED_TIMEOUT_MS)) !== undefined,
    }),
  }),
  route({
    method: "POST",
    path: "/v1/providers/check",
    summary: "Ask each provider besides the local memory whether it is available.",
    input: z.object({}),
    output: z.object({ providers: z.array(providerStatusSchema) }),
    async handle(_, { providers }) {
      await providers.check();
      return { providers: providers.status() };
    },
  }),
] as const;
