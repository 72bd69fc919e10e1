import { z } from "zod";
import { askInput, captureInput, mirrorInput, placeInput, startInput, windowInput } from "../../engine/engine.ts";
import { findTool } from "../../engine/tools/index.ts";
import { callTool } from "../../engine/tools/tool.ts";
import { ownerSchema } from "../../memory/schemas.ts";
import { storeAndRecall } from "../../memory/self-test.ts";
import { EMBEDDER_STATES } from "../../models/types.ts";
import { recordSchema } from "../../store/schemas.ts";
import { route } from "../route.ts";

const text = z.object({ text: z.string() });
const stored = z.object({ stored: z.number() });
const done = z.object({});
const ofOwner = z.object({ owner: ownerSchema });

/** For the Keryx beside a Hermes on another machine. It has read that machine's files, so these read none. */
export const agentRoutes = [
  route({
    method: "POST",
    path: "/v1/agent/opening",
    summary: "For remote mode: get every provider's opening context.",
    input: startInput,
    output: text,
    handle: async (input, { backend }) => ({ text: await backend.opening(input) }),
  }),
  route({
    method: "POST",
    path: "/v1/agent/recall",
    summary: "For remote mode: get every provider's block for a turn.",
    input: askInput,
    output: text,
    handle: async (input, { backend }) => ({ text: await backend.recall(input) }),
  }),
  route({
    method: "POST",
    path: "/v1/agent/turn",
    summary: "For remote mode: store a finished turn and its tool calls.",
    input: captureInput,
    output: stored,
    handle: async (input, { backend }) => ({ stored: await backend.capture(input) }),
  }),
  route({
    method: "POST",
    path: "/v1/agent/end",
    summary: "For remote mode: tell every provider that a conversation is over.",
    input: placeInput,
    output: done,
    handle: (input, { backend }) => backend.end(input).then(() => ({})),
  }),
  route({
    method: "POST",
    path: "/v1/agent/window",
    summary: "For remote mode: report an undone turn, a branch or a compaction.",
    input: windowInput,
    output: done,
    handle: (input, { backend }) => backend.changeWindow(input).then(() => ({})),
  }),
  route({
    method: "POST",
    path: "/v1/agent/messages",
    summary: "For remote mode: read a conversation's messages exactly as stored.",
    input: placeInput,
    output: z.object({ messages: z.array(recordSchema.options[0]) }),
    handle: async (input, { backend }) => ({ messages: await backend.messagesOf(input) }),
  }),
  route({
    method: "POST",
    path: "/v1/agent/mirror",
    summary: "For remote mode: make the notes of one origin match a list.",
    input: mirrorInput,
    output: stored,
    handle: async (input, { backend }) => ({ stored: await backend.mirror(input) }),
  }),
  route({
    method: "POST",
    path: "/v1/agent/tool",
    summary: "For remote mode: run a memory tool, or learn what the user must first approve.",
    input: placeInput.extend({ name: z.string(), args: z.unknown().optional(), approved: z.boolean().optional() }),
    output: z.union([text, z.object({ approval: z.string() })]),
    handle: ({ owner, conversation, name, ...call }, services) =>
      callTool(findTool(name), call, { services, owner, conversation }),
  }),
  route({
    method: "POST",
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
    handle: ({ owner }, { memory, vectors }) =>
      memory.people.use(owner, ({ index, size, latestMessageAt: at }) => {
        const { embedder, model } = vectors.status();
        const latest = at > 0 ? new Date(at).toISOString() : undefined;
        return { embedder, model, pending: index.pending, records: size, last_capture: latest };
      }),
  }),
  route({
    method: "POST",
    path: "/v1/agent/check",
    summary: "For remote mode: store, find and erase a test message of one owner's.",
    input: ofOwner,
    output: done,
    handle: ({ owner }, { memory }) => storeAndRecall(memory, owner).then(() => ({})),
  }),
] as const;
