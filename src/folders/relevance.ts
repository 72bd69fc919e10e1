// Which passages bear on a question. The ranker's own gate was fitted on conversations, and by itself gives too little
// credit to text that nobody said, so a passage's match in words and in meaning is added to its score.
import type { SearchQuestion } from "../recall/types.ts";

type Admits = NonNullable<SearchQuestion["admits"]>;

/** Without vectors, the sum lacks about this much. */
const USUAL_MEANING = 0.15;

const atLeast =
  (least: number): Admits =>
  ({ words, meaning, score }) =>
    words + (meaning || USUAL_MEANING) + score >= least;

export const suitsSearch = atLeast(0.35);
/** Stricter, since nobody asked. */
export const suitsTurn = atLeast(0.55);

/** Makes up for the same bias where a passage's score is compared with a record's. */
export const comparableScore = (score: number): number => Math.sqrt(score);
