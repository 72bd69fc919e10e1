import pLimit from "p-limit";
import { z } from "zod";
import { allProblems, storeAndRecall } from "../../memory/self-test.ts";
import { providerStatusSchema } from "../../providers/host/providers.ts";
import { route } from "../route.ts";

/** One test would erase the other's message. */
const inTurn = pLimit(1);

export const checkRoutes = [
  route({
    method: "POST",
    path: "/v1/check",
    summary: "Store, find and erase a test message, and read every owner's files.",
    input: z.object({}),
    output: z.object({
      problems: z
        .array(z.object({ path: z.string(), line: z.number().optional(), message: z.string() }))
        .describe("Files that cannot be read."),
    }),
    async handle(_, { memory }) {
      await inTurn(() => storeAndRecall(memory));
      return { problems: await allProblems(memory) };
    },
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
