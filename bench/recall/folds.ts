import type { Life } from "../lives/lives.ts";
import type { Embeddings } from "./embeddings.ts";
import { fitCalibration, fitWordProbes } from "./examples.ts";
import { type Trial, trialsOf } from "./trials.ts";

const FOLDS = 4;

/**
 * The lives' trials, in folds. Each fold's probes are fitted on the other folds, so that the ranker learns how far to
 * trust a probe on a life that it has not seen.
 */
export async function foldsOf(lives: Life[], embeddings: Embeddings | undefined): Promise<Trial[][]> {
  const folds: Trial[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const rest = lives.filter((_, place) => place % FOLDS !== fold);
    const embedder = embeddings && { embeddings, calibration: await fitCalibration(rest, embeddings) };
    const setup = { wordProbes: await fitWordProbes(rest), embedder };
    const trials: Trial[] = [];
    const unseen = lives.filter((each) => !rest.includes(each));
    for (const life of unseen) {
      const others = lives.filter((other) => other !== life && other.genre !== "general");
      const general = unseen.filter((other) => other !== life && other.genre === "general");
      trials.push(...(await trialsOf(life, others, general, setup)));
    }
    folds.push(trials);
  }
  return folds;
}
