// Fits recall's weights and writes them to src/recall/weights.ts. --validate then prints cross-validated scores.
//   npm run build && npx tsx bench/recall/refit.ts DATA_FOLDER [--validate] [--cache FOLDER]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { packageFile, userCacheDir } from "../../src/base/paths.ts";
import { judgeOf } from "../../src/recall/rank.ts";
import { SETS } from "./data.ts";
import { openEmbedder } from "./embeddings.ts";
import { fit } from "./fit.ts";
import { Scoreboard } from "./score.ts";
import { FOLDS, runTrials, type Trial } from "./trials.ts";

const WEIGHTS_FILE = packageFile("src/recall/weights.ts");

/** Scores each part of the trials with weights fitted on the rest. */
function validate(title: string, trials: Trial[], parts: ((trial: Trial) => boolean)[]): void {
  const [usual, wordsOnly] = [new Scoreboard(), new Scoreboard()];
  for (const isHeldOut of parts) {
    const rest = trials.filter((trial) => !isHeldOut(trial));
    const judges = { words: judgeOf("words", fit("words", rest)), hybrid: judgeOf("hybrid", fit("hybrid", rest)) };
    for (const trial of trials.filter(isHeldOut)) {
      if (trial.usual) usual.add(trial, judges[trial.assessment.mode]);
      if (trial.assessment.mode === "words") wordsOnly.add(trial, judges.words);
    }
  }
  usual.print(`${title}, default settings`);
  wordsOnly.print(`${title}, no embedder`);
}

async function writeWeights(trials: Trial[]): Promise<void> {
  const weights = { words: fit("words", trials), hybrid: fit("hybrid", trials) };
  writeFileSync(
    WEIGHTS_FILE,
    `// Written by bench/recall/refit.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted numbers may resemble any constant
import type { Mode, ModeWeights } from "./rank.ts";

export const WEIGHTS: Record<Mode, ModeWeights> = ${JSON.stringify(weights)};\n`,
  );
  await execa("biome", ["format", "--write", WEIGHTS_FILE], { preferLocal: true });
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { validate: { type: "boolean" }, cache: { type: "string", default: join(userCacheDir(), "bench") } },
});
const [folder] = positionals;
if (!folder) throw new Error("Name the folder that holds the data sets; docs/recall.md describes it.");

// The sets' dates are in UTC, and a question's dates are read in the local zone.
process.env.TZ = "UTC";
const vectors = openEmbedder(values.cache);
const trials = await runTrials(folder, vectors).finally(() => vectors.close());
await writeWeights(trials);
if (values.validate) {
  const folds = Array.from({ length: FOLDS }, (_, fold) => (trial: Trial) => trial.fold === fold);
  validate("Histories and prompts left out", trials, folds);
  const sets = SETS.map((set) => (trial: Trial) => trial.set === set);
  validate("Whole sets left out", trials, sets);
}
