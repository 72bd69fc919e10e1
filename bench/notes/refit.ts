// Fits the classifiers that draw notes on bench/lives. It is the first step of `npm run refit`. With --validate it also
// prints the scores of lives that were left out of the fit.
import { parseArgs } from "node:util";
import { GRANITE } from "../../src/models/settings.ts";
import { readLives } from "../lives/lives.ts";
import { Embeddings } from "../recall/embeddings.ts";
import { writeFitted } from "../recall/fitted.ts";
import { Scoreboard } from "../recall/score.ts";
import { type Fitted, fit, foldsOf } from "./fit.ts";
import { score } from "./score.ts";

const { values } = parseArgs({ options: { validate: { type: "boolean" } } });
process.env.TZ = "UTC";
const lives = readLives();
const granite = new Embeddings(GRANITE);

async function fitWith(embeddings?: Embeddings): Promise<Fitted> {
  const folds = await foldsOf(lives, embeddings);
  if (values.validate) {
    const board = new Scoreboard();
    for (const fold of folds) {
      const fitted = fit(folds.filter((other) => other !== fold).flat());
      for (const read of fold) score(board, read, { words: fitted, hybrid: fitted });
    }
    console.log(`Notes, ${embeddings?.model ?? "no embedder"}: ${board}`);
  }
  return fit(folds.flat());
}

await writeFitted(
  "consolidate/notes/fitted",
  'import type { NoteWeights } from "./classifiers.ts";',
  "NOTE_WEIGHTS: NoteWeights",
  { words: await fitWith(), hybrid: await fitWith(granite) },
);
await granite.close();
