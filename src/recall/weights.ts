import type { Weights } from "./network.ts";

const linear = (bias: number, features: Record<string, number>): Weights => ({
  features: Object.fromEntries(Object.entries(features).map(([name, weight]) => [name, [weight]])),
  bias: [bias],
  output: [],
});

const BY_WORDS = { words: 1.5, window: 3, threadWords: 1.5, date: 3, namedSpeaker: 1.5, reply: -2, aboutSelf: 0.7 };

export const WEIGHTS = {
  rankByWords: linear(0, BY_WORDS),
  rankHybrid: linear(0, { ...BY_WORDS, meaning: 4, threadMeaning: 1 }),
  gateByWords: linear(-3.5, { coverage: 6, aboutSelf: 1.5, namesSpeaker: 3, namesPeriod: 2 }),
  gateHybrid: linear(-6, { coverage: 4, cosine: 10, aboutSelf: 1.5, namesSpeaker: 3, namesPeriod: 2 }),
};
