// How well a passage bears on a question. The ranker was fitted on conversations, and gives too little credit to text
// that nobody said, above all for its meaning. So its score is only one term here.
import type { SearchQuestion } from "../recall/types.ts";

export type Match = Parameters<NonNullable<SearchQuestion["admits"]>>[0];

/** From 0 to 1, to be compared with a record's score. Without vectors, the other terms count double. */
export function relevanceOf({ words, meaning, score }: Match): number {
  const rest = words + score / 2;
  return Math.tanh(rest + (meaning === 0 ? rest : 2 * meaning));
}

/** What a passage needs to be shown. A turn asks for more, since nobody searched. */
export const LEAST_RELEVANCE = { search: 0.45, turn: 0.6 };
