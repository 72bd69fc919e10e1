import { z } from "zod";
import { briefly } from "../../base/pace.ts";
import { VERSION } from "../../base/version.ts";
import { llmStatusSchema } from "../../consolidate/schemas.ts";
import { spoolStatusSchema } from "../../engine/spool.ts";
import { EMBEDDER_STATES } from "../../models/types.ts";
import { providerStatusSchema } from "../../providers/host/providers.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";
import { problemSchema } from "../../store/schemas.ts";
import { grantSchema } from "../access/schemas.ts";
import { route } from "../route.ts";

/** How long a flush waits for the language model and the other providers, which then go on in the background. */
const FLUSH_WAIT_MS = 3000;

export const serverRoutes = [
  route({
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
    handle: () => ({ version: VERSION }),
  }),
  route({
    method: "GET",
    path: "/v1/status",
    summary: "Report the state of the embedder, the spool and the files.",
    input: z.object({}),
    output: z.object({
      version: z.string(),
      home: z.string(),
      pid: z.number(),
      remote: z.string().optional().describe("The server that keeps the memory, if not this one."),
      embedder: z.enum(EMBEDDER_STATES),
      reason: z.string().optional().describe("Why the embedder is not ready."),
      model: z.string().optional(),
      download: z.object({ receivedBytes: z.number(), totalBytes: z.number() }).optional(),
      pending: z.number().describe("Records without vectors yet."),
      records: z.number().describe("How many the default owner has."),
      last_capture: z.iso.datetime().optional().describe("The time of the latest message of any owner in use."),
      paused_since: z.iso.datetime().optional(),
      spool: spoolStatusSchema,
      unread: z.number().describe("Conversations with messages not yet read for notes and episodes."),
      llm: llmStatusSchema.optional().describe("Absent unless a language model is set up."),
      providers: z.array(providerStatusSchema).describe("Those that are set up besides the local memory."),
      problems: z.array(problemSchema).describe("Files that cannot be read, of the owners in use."),
    }),
    async handle(_, { home, memory, consolidator, providers, vectors, spool }) {
      const records = await memory.people.use(DEFAULT_OWNER, (person) => person.size);
      const { loaded } = memory.people;
      const latest = loaded.reduce((at, person) => Math.max(at, person.latestMessageAt), 0);
      return {
        version: VERSION,
        home: home.root,
        pid: process.pid,
        ...vectors.status(),
        records,
        last_capture: latest > 0 ? new Date(latest).toISOString() : undefined,
        paused_since: memory.pauses.since,
        spool: spool.status(),
        unread: consolidator.unread,
        llm: consolidator.llm?.status(),
        providers: providers.status(),
        problems: [...loaded, consolidator].flatMap(({ problems }) => problems),
      };
    },
  }),
  route({
    method: "POST",
    path: "/v1/flush",
    summary: "Take in all that waits in the spool, and end the open episodes.",
    input: z.object({}),
    output: z.object({ spool: spoolStatusSchema }),
    async handle(_, { spool, consolidator, providers }) {
      await spool.drain();
      await consolidator.flush();
      await briefly(Promise.all([consolidator.llm?.idle(), providers.flush()]), FLUSH_WAIT_MS);
      return { spool: spool.status() };
    },
  }),
  route({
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
