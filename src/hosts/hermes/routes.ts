import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { findTool } from "../../engine/engine.ts";
import { toolAnswerSchema } from "../../engine/tools/tool.ts";
import { type EngineContext, machineRoute, rawRoute, routesOf, textAnswer } from "../../http/route.ts";
import { dryRunSchema } from "../../memory/schemas.ts";
import { MAX_BODY_BYTES } from "../../outputs/limits.ts";
import { callerInput, shortenInput, storedSchema } from "../../outputs/schemas.ts";
import { callerSchema } from "./caller.ts";
import { type HermesHost, windowOf } from "./host.ts";
import { eventSchema, openingSchema, questionSchema, turnSchema } from "./schemas.ts";

const route = routesOf<EngineContext & { hermes: HermesHost }>("machine");

const toolCallSchema = z.object({
  caller: callerSchema,
  name: z.string(),
  args: z.unknown(),
  approved: z.boolean().optional().describe("Whether the user has agreed to what the same call last asked."),
});

export const hermesRoutes = [
  route({
    path: "/v1/hermes/opening",
    summary: "For the Hermes plugin: get the opening context for the system prompt.",
    input: openingSchema,
    output: textAnswer,
    handle: async (request, { hermes }) => ({ text: await hermes.opening(hermes.identify(request)) }),
  }),
  route({
    path: "/v1/hermes/recall",
    summary: "For the Hermes plugin: get the block for the current message.",
    input: questionSchema,
    output: textAnswer,
    handle: async (question, { hermes }) => ({ text: await hermes.recall(hermes.identify(question)) }),
  }),
  route({
    path: "/v1/hermes/turn",
    summary: "For the Hermes plugin: store a finished turn.",
    input: turnSchema,
    output: z.object({ stored: z.number() }),
    spooled: true,
    handle: async (turn, { hermes }) => ({ stored: await hermes.capture(hermes.identify(turn)) }),
  }),
  route({
    path: "/v1/hermes/event",
    summary: "For the Hermes plugin: report a change to a conversation, or to Hermes's own memory.",
    input: eventSchema,
    output: z.object({}),
    spooled: true,
    handle: (event, { hermes }) => hermes.notice(hermes.identify(event)).then(() => ({})),
  }),
  route({
    path: "/v1/hermes/tool",
    summary: "For the Hermes plugin: run a tool, or learn what the user must first approve.",
    input: toolCallSchema,
    output: toolAnswerSchema,
    handle(call, { engine, hermes }) {
      const { caller, ...tool } = hermes.identify(call);
      return engine.callTool({ ...tool, ...windowOf(caller) });
    },
  }),
  route({
    path: "/v1/hermes/late-tool",
    summary: "For the Hermes plugin: run a tool that was called while the server was away.",
    input: toolCallSchema,
    output: z.object({}),
    spooled: true,
    async handle(call, { engine, hermes }) {
      const { caller, name, args } = hermes.identify(call);
      if (!findTool(name).stores) throw new KeryxError("invalid_input", `${name} cannot be run later.`);
      await engine.callTool({ name, args, ...windowOf(caller) });
      return {};
    },
  }),
  route({
    path: "/v1/hermes/import",
    summary: "Begin an import of Hermes's history by mirroring its memory files.",
    input: z.object({
      hermes_home: callerSchema.shape.hermes_home,
      foreign: z.boolean().optional().describe("Whether it is another installation's home, such as a backup."),
      dry_run: dryRunSchema,
    }),
    output: z.object({
      notes: z.number().describe("How many were new."),
      api_captured_since: z.iso.datetime().optional().describe("Later turns of its API server are not to be imported."),
    }),
    async handle({ hermes_home, foreign, dry_run }, { engine, hermes }) {
      await engine.admin.drain();
      const { added } = await hermes.mirror.update(hermes_home, foreign, dry_run);
      return { notes: added, api_captured_since: foreign ? undefined : await hermes.apiCapturedSince() };
    },
  }),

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
    path: "/v1/hermes/resume-note",
    summary: "For the Hermes plugin: get the note that goes with the summary of the latest compaction.",
    input: callerInput.extend({ can_read_back: z.boolean().describe("Whether the model has the tools for a handle.") }),
    output: textAnswer,
    handle: async (caller, { engine }) => ({ text: await engine.outputs.thread.run("resumeNote", caller) }),
  }),
] as const;
