import { z } from "zod";
import { machineRoute, memoryRoute, rawRoute, textAnswer } from "../../http/route.ts";
import { optional, ownerSchema } from "../../memory/schemas.ts";
import { MAX_BODY_BYTES } from "../../outputs/limits.ts";
import { savingsSchema, sentByHermes } from "../../outputs/savings.ts";
import {
  callerInput,
  indexInput,
  readArguments,
  readerInput,
  searchArguments,
  storedSchema,
  storeInput,
  summarySchema,
  usageSchema,
} from "../../outputs/schemas.ts";

const chars = z.int().min(0);

export const outputRoutes = [
  rawRoute({
    path: "/v1/outputs",
    summary: "Store a tool's output, and get what the model should be given: a view, or the output itself.",
    input: storeInput,
    output: storedSchema,
    maxBytes: MAX_BODY_BYTES,
    async handle(body, { engine }) {
      await engine.refuseInPause("it keeps no output");
      return engine.outputs.store(body);
    },
  }),
  rawRoute({
    path: "/v1/outputs/index",
    summary: "Store files or text under a label.",
    input: indexInput,
    output: storedSchema,
    maxBytes: MAX_BODY_BYTES,
    async handle(body, { engine }) {
      await engine.refuseInPause("it keeps no output");
      return engine.outputs.readBack("index", body);
    },
  }),
  machineRoute({
    path: "/v1/outputs/search",
    summary: "Search one output, or with no handle the newest of all.",
    input: readerInput.extend(searchArguments.shape),
    output: textAnswer.extend({ total: z.number().describe("Matching lines."), pages: z.number() }),
    handle: async (request, { engine }) => (await engine.currentOutputs()).readBack("search", request),
  }),
  machineRoute({
    path: "/v1/outputs/read",
    summary: "Read an output's lines, the value at a JSON path, one file of a diff, or some fields of all records.",
    input: readerInput.extend(readArguments.shape),
    output: textAnswer,
    handle: async (request, { engine }) => (await engine.currentOutputs()).readBack("read", request),
  }),
  machineRoute({
    path: "/v1/outputs/list",
    summary: "List stored outputs, newest first.",
    input: readerInput.extend({ limit: z.int().min(1).max(1000).default(20) }),
    output: z.object({ outputs: z.array(summarySchema) }),
    handle: async (request, { engine }) => ({
      outputs: await (await engine.currentOutputs()).thread.run("list", request),
    }),
  }),
  machineRoute({
    path: "/v1/outputs/stats",
    summary: "Report the characters saved, in all and by day, and how often each kind of view was read back.",
    output: savingsSchema,
    handle: (_, { engine }) => engine.outputs.savings.report(),
  }),
  machineRoute({
    path: "/v1/outputs/tally",
    summary: "Add to the statistics what only the host knows: what reached the model.",
    input: z.object({
      counts: z.array(
        z.union([
          z.object({ overhead_chars: chars }),
          z.object({ former_chars: chars, sent_chars: chars }),
          z.object({
            after: z.string().describe("The handle of a view."),
            command: z.string().describe("What was run next."),
            output_chars: chars,
          }),
        ]),
      ),
      context_tokens: optional(z.int().positive()),
    }),
    output: z.object({}),
    handle({ counts, context_tokens }, { engine }) {
      for (const count of counts) {
        if ("overhead_chars" in count) engine.outputs.savings.add(count);
        else if ("after" in count)
          engine.outputs.readBacks.noteNextCommand(count.after, count.command, count.output_chars);
        else engine.outputs.savings.addShortened(sentByHermes(count.former_chars, context_tokens), count.sent_chars);
      }
      return {};
    },
  }),
  machineRoute({
    path: "/v1/outputs/check",
    summary: "Store a probe, find it again and remove it.",
    input: z.object({}),
    output: usageSchema,
    handle: (_, { engine }) => engine.outputs.thread.run("check"),
  }),
  memoryRoute({
    path: "/v1/tools/call",
    summary: "Run one of the model's tools, for a host that asks for any approval itself.",
    input: callerInput.extend({ owner: ownerSchema, name: z.string(), args: z.unknown().optional() }),
    output: textAnswer,
    async handle({ hermes_home: hermesHome, ...call }, { engine }) {
      const answer = await engine.callTool({ ...call, hermesHome, approved: true });
      return { text: "text" in answer ? answer.text : answer.approval };
    },
  }),
] as const;
