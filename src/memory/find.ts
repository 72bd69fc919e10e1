// A search as a person browses it: every record that has the words, counted and paged, and apart from those, a few
// that have only some of them or are close in meaning.
import { z } from "zod";
import type { Found, Hit } from "../recall/types.ts";
import { isExtract, type MemoryRecord } from "../store/records.ts";
import { SearchWords } from "../text/search-words.ts";
import { matcher, toItem } from "./items.ts";
import type { Person } from "./person.ts";
import { itemSchema, searchInput } from "./schemas.ts";

/** Ranking more than this would hold up each keystroke. */
const MAX_MATCHES = 1000;
const MAX_RELATED = 5;
/** A hit with none of the words needs this score to be worth listing. */
const RELATED_SCORE = 0.4;
const TIMEOUT_MS = 5000;

export const findInput = searchInput.omit({ method: true }).extend({
  offset: z.int().min(0).default(0).describe("How many matches to skip."),
});

export const highlightsSchema = z
  .array(z.tuple([z.int(), z.int()]))
  .describe("Where the text has the query's words: each start and end, in UTF-16 code units.");

const resultSchema = itemSchema.extend({ highlights: highlightsSchema });

export const foundSchema = z.object({
  matches: z.array(resultSchema).describe("A page of the records that have every word of the query, best first."),
  total: z.int().describe("How many matches can be paged through."),
  has_more: z.boolean().describe("Whether still more records match, which only a narrower search will show."),
  related: z
    .array(resultSchema)
    .describe("Others that have some of the words, or are close in meaning. Empty unless all matches fit a page."),
});

export async function find({ index }: Person, input: z.output<typeof findInput>): Promise<z.input<typeof foundSchema>> {
  const { query, offset, limit = 10, at = Date.now() } = input;
  const words = new SearchWords(query);
  const passesFilters = matcher(input);
  const search = (most: number, accept: typeof passesFilters): Promise<Found> =>
    index.search({ text: query, at, limit: most, method: "hybrid", accept, timeoutMs: TIMEOUT_MS });
  const isMatch = (record: MemoryRecord): boolean => (passesFilters?.(record) ?? true) && words.areAllIn(record.text);
  const toResult = ({ record, score, state }: Hit): z.input<typeof resultSchema> => ({
    state,
    ...toItem(record, score),
    highlights: words.spansIn(record.text),
  });

  // Unless their kind is asked for, records that only quote a message are found through that message.
  const isListed = (record: MemoryRecord): boolean => input.kinds !== undefined || !isExtract(record);
  const { hits } = await search(MAX_MATCHES + 1, (record) => isListed(record) && isMatch(record));
  const matches = hits.slice(0, MAX_MATCHES);
  const matched = new Set(matches.map(({ record }) => record.id));
  const others = matches.length <= limit ? await search(limit + MAX_RELATED, passesFilters) : undefined;
  const related = (others?.hits ?? [])
    .filter(({ record }) => !matched.has(record.id))
    .map(toResult)
    .filter(({ score = 0, highlights }) => highlights.length > 0 || (others?.relevant && score >= RELATED_SCORE));
  return {
    matches: matches.slice(offset, offset + limit).map(toResult),
    total: matches.length,
    has_more: hits.length > MAX_MATCHES,
    related: related.slice(0, matches.length > 0 ? MAX_RELATED : limit),
  };
}
