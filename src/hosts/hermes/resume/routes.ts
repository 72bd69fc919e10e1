import { z } from "zod";
import { machineRoute, rawRoute } from "../../../http/route.ts";
import { MAX_BODY_BYTES } from "../../../outputs/limits.ts";
import { callerInput, shortenInput, storedSchema } from "../../../outputs/schemas.ts";

export const hermesOutputRoutes = [
  rawRoute({
    path: "/v1/hermes/output",
    summary:
      "For the Hermes plugin: store a result and get its view, or none in a pause or if it is better passed whole.",
    input: shortenInput,
    output: storedSchema.partial(),
    maxBytes: MAX_BODY_BYTES,
    handle: async (body, { engine }) => ((await engine.isPaused()) ? {} : engine.outputs.shorten(body)),
  }),
  machineRoute({
    method: "POST",
    path: "/v1/hermes/resume-note",
    summary: "For the Hermes plugin: get the note that goes with the summary of the latest compaction.",
    input: callerInput.extend({ can_read_back: z.boolean().describe("Whether the model has the tools for a handle.") }),
    output: z.object({ text: z.string() }),
    handle: async (caller, { engine }) => ({ text: await engine.outputs.thread.run("resumeNote", caller) }),
  }),
] as const;
