import { z } from "zod";
import { toItem } from "../../memory/items.ts";
import type { Memory } from "../../memory/memory.ts";
import {
  type ForgetInput,
  forgetInput,
  historyInput,
  type Item,
  itemSchema,
  listInput,
  messagesInput,
  noteInput,
  recallInput,
  searchInput,
} from "../../memory/schemas.ts";
import { forgetOutputs, speakersIn } from "../../outputs/forget.ts";
import type { Hit } from "../../recall/types.ts";
import type { MemoryRecord } from "../../store/records.ts";
import { route } from "../route.ts";

const stored = z.object({ stored: z.number().describe("How many of the messages were new.") });
const toResult = ({ record, score, state }: Hit): z.infer<typeof itemSchema> => ({ state, ...toItem(record, score) });

/** Leaves stored outputs alone. */
export async function forgetRecords(
  memory: Memory,
  input: ForgetInput,
): Promise<{ forgotten: number; items?: Item[] | undefined }> {
  const records = await memory.forget(input);
  const opening = (record: MemoryRecord): Item => ({
    ...toItem(record),
    text: record.text.slice(0, 300).toWellFormed(),
  });
  return { forgotten: records.length, items: input.dry_run ? records.map(opening) : undefined };
}

export const memoryRoutes = [
  route({
    method: "POST",
    path: "/v1/messages",
    summary: "Store messages. Answers once they are durable and searchable.",
    input: messagesInput,
    output: stored,
    spooled: true,
    handle: async (batch, { memory }) => ({ stored: (await memory.addMessages(batch)).length }),
  }),
  route({
    method: "POST",
    path: "/v1/history",
    summary: "Store what is missing of a past conversation, matching messages by role and text.",
    input: historyInput,
    output: stored,
    async handle(batch, { memory, spool }) {
      await spool.drain();
      return { stored: (await memory.addHistory(batch, batch.shared_with)).length };
    },
  }),
  route({
    method: "POST",
    path: "/v1/notes",
    summary: "Store a note.",
    input: noteInput,
    output: itemSchema,
    handle: async (input, { memory }) => toItem(await memory.addNote(input, "user")),
  }),
  route({
    method: "POST",
    path: "/v1/search",
    summary: "Search an owner's memory, best first.",
    input: searchInput,
    output: z.object({
      results: z.array(itemSchema),
      relevant: z.boolean().describe("False when even the best result is unlikely to bear on the query."),
    }),
    async handle(input, { memory, spool }) {
      await spool.drainBriefly();
      const { hits, relevant } = await memory.search(input);
      return { results: hits.map(toResult), relevant };
    },
  }),
  route({
    method: "POST",
    path: "/v1/recall",
    summary: "Get the block to add to a turn, leaving out what the conversation has been sent.",
    input: recallInput,
    output: z.object({ text: z.string().describe("Empty when nothing fits."), results: z.array(itemSchema) }),
    async handle(input, { memory, spool }) {
      await spool.drainBriefly();
      const { text, hits } = await memory.recall(input);
      return { text, results: hits.map(toResult) };
    },
  }),
  route({
    method: "POST",
    path: "/v1/list",
    summary: "List an owner's memory by page, newest first.",
    input: listInput,
    output: z.object({ results: z.array(itemSchema), total: z.number(), next: z.string().optional() }),
    async handle(input, { memory, spool }) {
      await spool.drainBriefly();
      const { records, ...place } = await memory.list(input);
      return { results: records.map((record) => toItem(record)), ...place };
    },
  }),
  route({
    method: "POST",
    path: "/v1/forget",
    summary: "Erase records, whatever was derived from them, and stored outputs, for good.",
    input: forgetInput,
    output: z.object({
      forgotten: z.number(),
      outputs: z.number().optional().describe("How many stored outputs go too, if any."),
      items: z.array(itemSchema).optional().describe("In a dry run, what would go, with each text cut short."),
    }),
    async handle(input, { memory, outputs, spool }) {
      await spool.drain();
      const erased = await forgetOutputs(outputs, speakersIn(memory), input);
      return { ...(await forgetRecords(memory, input)), outputs: erased || undefined };
    },
  }),
] as const;
