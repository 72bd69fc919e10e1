import { z } from "zod";

export const consolidationSettings = z.strictObject({
  enabled: z.boolean().default(true).describe("When false, no new notes, episodes or cases are drawn from messages."),
  opening_chars: z
    .int()
    .min(0)
    .max(9000)
    .default(1500)
    .describe("The most characters of the opening context in the system prompt; 0 for none."),
  gap_minutes: z.number().positive().max(10_000).default(30).describe("The silence that ends an episode."),
  agent_memory: z.boolean().default(true).describe("Whether a turn with several tool calls is kept as a case."),
  reflect_weekly: z.boolean().default(false).describe("Whether episodes on one topic are merged once a week."),
});

export type ConsolidationSettings = z.infer<typeof consolidationSettings>;

export const episodeGapMs = ({ gap_minutes }: ConsolidationSettings): number => gap_minutes * 60_000;
