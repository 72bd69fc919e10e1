import { z } from "zod";
import { forgottenTurnsSchema, keeperOf } from "../../engine/forget/keeper.ts";
import {
  askInput,
  captureInput,
  LIVE,
  mirrorInput,
  placeInput,
  startInput,
  windowInput,
} from "../../engine/schemas.ts";
import { toolAnswerSchema } from "../../engine/tools/tool.ts";
import { forwardedRoute, textAnswer } from "../../http/route.ts";
import { ownerSchema } from "../../memory/schemas.ts";
import { storeAndRecall } from "../../memory/self-test.ts";
import { EMBEDDER_STATES } from "../../models/types.ts";
import { recordSchema } from "../../store/schemas.ts";

const stored = z.object({ stored: z.number() });
const done = z.object({});
const ofOwner = z.object({ owner: ownerSchema });

/** For the Keryx beside an agent on another machine. It has read that machine's files, so these read none. */
export const agentRoutes = [
  forwardedRoute({
    path: "/v1/agent/opening",
    summary: "For remote mode: get every provider's opening context.",
    input: startInput,
    output: textAnswer,
    handle: async (input, { engine }) => ({ text: (await engine.opening(input, LIVE)).text }),
  }),
  forwardedRoute({
    path: "/v1/agent/recall",
    summary: "For remote mode: get every provider's block for a turn.",
    input: askInput,
    output: textAnswer,
    handle: async (input, { engine }) => ({ text: (await engine.recall(input, LIVE)).text }),
  }),
  forwardedRoute({
    path: "/v1/agent/turn",
    summary: "For remote mode: store a finished turn and its tool calls.",
    input: captureInput,
    output: stored,
    handle: async (input, { engine }) => ({ stored: await engine.capture(input) }),
  }),
  forwardedRoute({
    path: "/v1/agent/end",
    summary: "For remote mode: tell every provider that a conversation is over.",
    input: placeInput,
    output: done,
    handle: (input, { engine }) => engine.end(input).then(() => ({})),
  }),
  forwardedRoute({
    path: "/v1/agent/window",
    summary: "For remote mode: report an undone turn, a branch or a compaction.",
    input: windowInput,
    output: done,
    handle: (input, { engine }) => engine.changeWindow(input).then(() => ({})),
  }),
  forwardedRoute({
    path: "/v1/agent/messages",
    summary: "For remote mode: read a conversation's messages exactly as stored.",
    input: placeInput,
    output: z.object({ messages: z.array(recordSchema.options[0]) }),
    handle: async (input, { engine }) => ({ messages: await engine.messagesOf(input) }),
  }),
  forwardedRoute({
    path: "/v1/agent/mirror",
    summary: "For remote mode: make the notes of one origin match a list.",
    input: mirrorInput,
    output: stored,
    handle: async (input, { engine }) => ({ stored: await engine.mirror(input) }),
  }),
  forwardedRoute({
    path: "/v1/agent/forgotten",
    summary: "For remote mode: list the turns that were forgotten, so that their outputs can be erased.",
    input: ofOwner.extend({ seen: z.int().min(0).default(0).describe("`tombstones` from the last answer.") }),
    output: forgottenTurnsSchema,
    handle: ({ owner, seen }, { engine }) =>
      engine.reading(owner, ({ memory }) => keeperOf(memory).forgottenTurns(owner, seen)),
  }),
  forwardedRoute({
    path: "/v1/agent/tool",
    summary: "For remote mode: run a memory tool, or learn what the user must first approve.",
    input: placeInput.extend({ name: z.string(), args: z.unknown().optional(), approved: z.boolean().optional() }),
    output: toolAnswerSchema,
    handle: (call, { engine }) => engine.callTool(call),
  }),
  forwardedRoute({
    path: "/v1/agent/status",
    summary: "For remote mode: report on the embedder and on one owner's memory.",
    input: ofOwner,
    output: z.object({
      embedder: z.enum(EMBEDDER_STATES),
      model: z.string().optional(),
      pending: z.number(),
      records: z.number(),
      last_capture: z.iso.datetime().optional(),
    }),
    handle: ({ owner }, { engine }) =>
      engine.read(owner, ({ index, size, latestMessageAt: at }, { vectors }) => {
        const { embedder, model } = vectors.status();
        const latest = at > 0 ? new Date(at).toISOString() : undefined;
        return { embedder, model, pending: index.pending, records: size, last_capture: latest };
      }),
  }),
  forwardedRoute({
    path: "/v1/agent/check",
    summary: "For remote mode: store, find and erase a test message of one owner's.",
    input: ofOwner,
    output: done,
    handle: ({ owner }, { engine }) =>
      engine.writing(owner, ({ memory }) => storeAndRecall(memory, owner)).then(() => ({})),
  }),
] as const;
