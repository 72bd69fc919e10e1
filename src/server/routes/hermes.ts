import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import { findTool } from "../../engine/tools/index.ts";
import { callTool } from "../../engine/tools/tool.ts";
import { callerSchema, identify } from "../../hosts/hermes/caller.ts";
import { windowOf } from "../../hosts/hermes/provider.ts";
import { eventSchema, openingSchema, questionSchema, turnSchema } from "../../hosts/hermes/schemas.ts";
import { dryRunSchema } from "../../memory/schemas.ts";
import { route } from "../route.ts";

const toolCallSchema = z.object({
  caller: callerSchema,
  name: z.string(),
  args: z.unknown(),
  approved: z.boolean().optional().describe("Whether the user has agreed to what the same call last asked."),
});

export const hermesRoutes = [
  route({
    method: "POST",
    path: "/v1/hermes/opening",
    summary: "For the Hermes plugin: get the opening context for the system prompt.",
    input: openingSchema,
    output: z.object({ text: z.string() }),
    async handle(request, { hermes, spool }) {
      await spool.drainBriefly();
      return { text: await hermes.opening(request) };
    },
  }),
  route({
    method: "POST",
    path: "/v1/hermes/recall",
    summary: "For the Hermes plugin: get the block for the current message.",
    input: questionSchema,
    output: z.object({ text: z.string() }),
    async handle(question, { hermes, home, spool }) {
      await spool.drainBriefly();
      return { text: await hermes.recall(identify(question, home.root)) };
    },
  }),
  route({
    method: "POST",
    path: "/v1/hermes/turn",
    summary: "For the Hermes plugin: store a finished turn.",
    input: turnSchema,
    output: z.object({ stored: z.number() }),
    spooled: true,
    handle: async (turn, { hermes, home }) => ({ stored: await hermes.capture(identify(turn, home.root)) }),
  }),
  route({
    method: "POST",
    path: "/v1/hermes/event",
    summary: "For the Hermes plugin: report a change to a conversation, or to Hermes's own memory.",
    input: eventSchema,
    output: z.object({}),
    spooled: true,
    async handle(event, { hermes, home }) {
      await hermes.notice(identify(event, home.root));
      return {};
    },
  }),
  route({
    method: "POST",
    path: "/v1/hermes/tool",
    summary: "For the Hermes plugin: run a tool, or learn what the user must first approve.",
    input: toolCallSchema,
    output: z.union([z.object({ text: z.string() }), z.object({ approval: z.string() })]),
    async handle(call, services) {
      const { caller, name, args, approved } = identify(call, services.home.root);
      const tool = findTool(name);
      await services.spool.drainBriefly();
      return callTool(tool, { args, approved }, { services, ...windowOf(caller) });
    },
  }),
  route({
    method: "POST",
    path: "/v1/hermes/late-tool",
    summary: "For the Hermes plugin: run a tool that was called while the server was away.",
    input: toolCallSchema,
    output: z.object({}),
    spooled: true,
    async handle(call, services) {
      const { caller, name, args } = identify(call, services.home.root);
      const tool = findTool(name);
      if (!tool.spooled) throw new KeryxError("invalid_input", `${name} cannot be run later.`);
      await tool.run(parseInput(tool.input, args), { services, ...windowOf(caller) });
      return {};
    },
  }),
  route({
    method: "POST",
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
    async handle({ hermes_home, foreign, dry_run }, { hermes, spool }) {
      await spool.drain();
      const { added } = await hermes.mirror.update(hermes_home, foreign, dry_run);
      return { notes: added, api_captured_since: foreign ? undefined : await hermes.apiCapturedSince() };
    },
  }),
] as const;
