// How well a passage bears on a question. The ranker was fitted on conversations, and gives too little credit to text
// that nobody said, above all for its meaning. So its score is only one term here.
import type { SearchQuestion } from "../recall/types.ts";

export type Match = Parameters<NonNullable<SearchQuestion["admits"]>>[0];

/** From 0 to 1, to be compared with a record's score. Without vectors, the other terms count double. */
export function relevanceOf({ words, meaning, score }: Match): number {
  const rest = words + score / 2;
  return Math.tanh(rest + (meaning === 0 ? rest : 2 * meaning));
}

export interface Thresholds {
  /** What a passage needs to be shown. */
  relevance: number;
  /** What it needs instead when the question reads as small talk or general knowledge, which a note may still answer. */
  general: number;
  /** How likely the ranker must think it that anything stored is needed. In a large folder, something always matches. */
  need: number;
}

/** A turn asks for more, since nobody searched. */
export const THRESHOLDS: Record<"search" | "turn", Thresholds> = {
  search: { relevance: 0.45, general: 0.45, need: 0 },
  turn: { relevance: 0.6, general: 0.85, need: 0.25 },
};
