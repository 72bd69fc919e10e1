import { z } from "zod";
import { forgottenSchema } from "../../engine/forget/keeper.ts";
import { isQuote, quoteResult } from "../../folders/quotes.ts";
import { type Result, resultSchema } from "../../folders/schemas.ts";
import { memoryRoute } from "../../http/route.ts";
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

const stored = z.object({ stored: z.number().describe("How many of the messages were new.") });
const toResult = (hit: Hit): Result =>
  isQuote(hit) ? quoteResult(hit) : { state: hit.state, ...toItem(hit.record, hit.score) };

export const memoryRoutes = [
  memoryRoute({
    method: "POST",
    path: "/v1/messages",
    summary: "Store messages. Answers once they are durable and searchable.",
    input: messagesInput,
    output: stored,
    spooled: true,
    handle: async (batch, { engine }) => ({ stored: await engine.capture(batch) }),
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/history",
    summary: "Store what is missing of a past conversation, matching messages by role and text.",
    input: historyInput,
    output: stored,
    handle: async (batch, { engine }) => ({ stored: await engine.captureHistory(batch) }),
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/notes",
    summary: "Store a note.",
    input: noteInput,
    output: itemSchema,
    remote: "forward",
    handle: async (input, { engine }) => toItem(await engine.addNote(input, "user")),
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/search",
    summary: "Search an owner's memory and notes folders, best first.",
    input: searchInput,
    output: z.object({
      results: z.array(resultSchema),
      relevant: z.boolean().describe("False when even the best result is unlikely to bear on the query."),
    }),
    remote: "forward",
    async handle(input, { engine }) {
      const { hits, relevant } = await engine.search(input);
      return { results: hits.map(toResult), relevant };
    },
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/recall",
    summary: "Get the block to add to a turn, leaving out what the conversation has been sent.",
    input: recallInput,
    output: z.object({ text: z.string().describe("Empty when nothing fits."), results: z.array(resultSchema) }),
    remote: "forward",
    async handle(input, { engine }) {
      const { text, hits, quotes } = await engine.recall(input);
      return { text, results: [...hits, ...quotes].map(toResult) };
    },
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/list",
    summary: "List an owner's memory by page, newest first.",
    input: listInput,
    output: z.object({ results: z.array(itemSchema), total: z.number(), next: z.string().optional() }),
    remote: "forward",
    async handle(input, { engine }) {
      const { records, ...place } = await engine.reading(input.owner, ({ memory }) => memory.list(input));
      return { results: records.map((record) => toItem(record)), ...place };
    },
  }),
  memoryRoute({
    method: "POST",
    path: "/v1/forget",
    summary: "Erase records, whatever was derived from them, and their outputs and runs, for good.",
    input: forgetInput,
    output: forgottenSchema,
    handle: (input, { engine }) => engine.forget(input),
  }),
] as const;
