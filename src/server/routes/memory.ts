import { z } from "zod";
import { forgottenSchema } from "../../engine/forget/keeper.ts";
import { isQuote, quoteResult } from "../../folders/quotes.ts";
import { folderSchema, folderStatusSchema, type Result, resultSchema } from "../../folders/schemas.ts";
import { forwardedRoute, memoryRoute } from "../../http/route.ts";
import { toItem } from "../../memory/items.ts";
import {
  forgetInput,
  historyInput,
  itemSchema,
  listInput,
  messagesInput,
  noteInput,
  recallInput,
  searchInput,
} from "../../memory/schemas.ts";
import type { Hit } from "../../recall/types.ts";
import { operatorServerRoute } from "../route.ts";

const stored = z.object({ stored: z.number().describe("How many of the messages were new.") });
const toResult = (hit: Hit): Result =>
  isQuote(hit) ? quoteResult(hit) : { state: hit.state, ...toItem(hit.record, hit.score) };

export const memoryRoutes = [
  memoryRoute({
    path: "/v1/messages",
    summary: "Store messages. Answers once they are durable and searchable.",
    input: messagesInput,
    output: stored,
    spooled: true,
    handle: async (batch, { engine }) => ({ stored: await engine.capture(batch) }),
  }),
  memoryRoute({
    path: "/v1/history",
    summary: "Store what is missing of a past conversation, matching messages by role and text.",
    input: historyInput,
    output: stored,
    handle: async (batch, { engine }) => ({ stored: await engine.captureHistory(batch) }),
  }),
  forwardedRoute({
    path: "/v1/notes",
    summary: "Store a note.",
    input: noteInput,
    output: itemSchema,
    handle: async (input, { engine }) => toItem(await engine.addNote(input, "user")),
  }),
  forwardedRoute({
    path: "/v1/search",
    summary: "Search an owner's memory and notes folders, best first.",
    input: searchInput,
    output: z.object({
      results: z.array(resultSchema),
      relevant: z.boolean().describe("False when even the best result is unlikely to bear on the query."),
    }),
    async handle(input, { engine }) {
      const { hits, relevant } = await engine.search(input);
      return { results: hits.map(toResult), relevant };
    },
  }),
  forwardedRoute({
    path: "/v1/recall",
    summary: "Get the block to add to a turn, leaving out what the conversation has been sent.",
    input: recallInput,
    output: z.object({ text: z.string().describe("Empty when nothing fits."), results: z.array(resultSchema) }),
    async handle(input, { engine }) {
      const { text, hits, quotes } = await engine.recall(input);
      return { text, results: [...hits, ...quotes].map(toResult) };
    },
  }),
  forwardedRoute({
    path: "/v1/list",
    summary: "List an owner's memory by page, newest first.",
    input: listInput,
    output: z.object({ results: z.array(itemSchema), total: z.number(), next: z.string().optional() }),
    async handle(input, { engine }) {
      const { records, ...place } = await engine.reading(input.owner, ({ memory }) => memory.list(input));
      return { results: records.map((record) => toItem(record)), ...place };
    },
  }),
  memoryRoute({
    path: "/v1/forget",
    summary: "Erase records, whatever was derived from them, and their outputs and runs, for good.",
    input: forgetInput,
    output: forgottenSchema,
    handle: (input, { engine }) => engine.forget(input),
  }),
  // Whoever adds a folder can read it through recall, so neither a limited token nor the agent's own may.
  operatorServerRoute({
    path: "/v1/folders/add",
    summary: "Make a folder of notes part of an owner's recall. Answers once it is searchable by words.",
    input: folderSchema,
    output: folderStatusSchema,
    remote: "refuse",
    handle: (folder, { engine }) => engine.folders.add(folder),
  }),
  operatorServerRoute({
    path: "/v1/folders",
    summary: "List the notes folders, and the files in them that were skipped.",
    output: z.object({ folders: z.array(folderStatusSchema) }),
    remote: "refuse",
    handle: async (_, { engine }) => ({ folders: await engine.folders.list() }),
  }),
  operatorServerRoute({
    path: "/v1/folders/remove",
    summary: "Stop reading a notes folder, and erase all that was cached of it.",
    input: folderSchema.omit({ project: true }),
    output: folderSchema,
    remote: "refuse",
    handle: (folder, { engine }) => engine.folders.remove(folder),
  }),
] as const;
