// What the console is told about a recall: what was sent or left out, and why.
import { z } from "zod";
import { OUTCOMES, REASONS, type Recalled } from "../recall/types.ts";
import type { MemoryRecord } from "../store/records.ts";
import { SearchWords } from "../text/search-words.ts";
import { highlightsSchema } from "./find.ts";
import { toItem } from "./items.ts";
import type { Person } from "./person.ts";
import { itemSchema } from "./schemas.ts";

export const verdictSchema = z.enum(["small_talk", "irrelevant", "recalled"]);

export const standingSchema = z.object({
  score: z.number(),
  outcome: z.enum(OUTCOMES).describe("`shown`, or why it was left out."),
  reasons: z.array(z.enum(REASONS)).describe("What ranked it, strongest first."),
});

export const quoteSchema = z.object({
  item: itemSchema.describe("The record as it is now."),
  passage: z.string().optional().describe("What was sent of it. Absent if nothing was, or an edit has erased that."),
  highlights: highlightsSchema.describe("Where the passage, or else the record, has the prompt's words."),
  change: z.enum(["edited", "retired", "reopened"]).optional().describe("What has become of the record since."),
});
export type Quote = z.infer<typeof quoteSchema>;

export const explanationSchema = z.object({
  verdict: verdictSchema,
  candidates: z.array(standingSchema.extend(quoteSchema.shape)).describe("What was sent, then the near misses."),
});

export const quoteOf = (record: MemoryRecord, passage: string | undefined, prompt: SearchWords): Quote => ({
  item: toItem(record),
  passage,
  highlights: prompt.spansIn(passage ?? record.text),
});

/** Explains a recall that has just been made for this prompt. */
export function explain(person: Person, prompt: string, { hits, why }: Recalled): z.infer<typeof explanationSchema> {
  const words = new SearchWords(prompt);
  return {
    verdict: why.verdict,
    candidates: why.candidates.flatMap(({ id, score, outcome, reasons }) => {
      const record = person.get(id);
      const passage = hits.find((hit) => hit.record.id === id)?.passage;
      return record ? { ...quoteOf(record, passage, words), score, outcome, reasons: reasons() } : [];
    }),
  };
}
