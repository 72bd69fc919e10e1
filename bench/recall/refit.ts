// Fits all of recall's weights on bench/lives, and writes them to src/recall/fitted. With --validate it also prints
// the scores of lives that were left out of the fit.
//   npm run refit [-- --validate]
import { parseArgs } from "node:util";
import { GRANITE, MINILM } from "../../src/models/settings.ts";
import { pack } from "../../src/models/vector-math.ts";
import type { Example, Probes } from "../../src/recall/probes/probes.ts";
import type { StoredCalibration, StoredProbes } from "../../src/recall/probes/stored.ts";
import type { Weights } from "../../src/recall/rank/network.ts";
import { type Judge, judgeOf, type Mode } from "../../src/recall/rank/rank.ts";
import { readLives } from "../lives/lives.ts";
import { Embeddings } from "./embeddings.ts";
import { examplesOf, fitCalibration, fitWordProbes, isEmbedded } from "./examples.ts";
import { writeFitted } from "./fitted.ts";
import { foldsOf } from "./folds.ts";
import { fitJudge } from "./lessons.ts";
import { Random } from "./random.ts";
import { Scoreboard, score } from "./score.ts";

/** A model with no shipped calibration embeds this many examples at first use, none longer than this. */
const SHIPPED_EXAMPLES = 1600;
const SHIPPED_CHARS = 160;

const { values } = parseArgs({ options: { validate: { type: "boolean" } } });
// The lives' dates are in UTC, and a question's dates are read in the local zone.
process.env.TZ = "UTC";
const lives = readLives();
const [granite, miniLm] = [new Embeddings(GRANITE), new Embeddings(MINILM)];

const rounded = (value: number): number => Number(value.toPrecision(4));

const stored = (probes: Probes): StoredProbes =>
  Object.fromEntries(
    Object.entries(probes).map(([name, { weights, bias }]) => {
      const scale = rounded(Math.max(...weights.map(Math.abs)) / 127);
      return [name, { bias: rounded(bias), scale, bytes: Buffer.from(pack(weights).values.buffer).toString("base64") }];
    }),
  ) as StoredProbes;

async function storedCalibration(embeddings: Embeddings): Promise<[string, StoredCalibration]> {
  const { mean, spread, probes } = await fitCalibration(lives, embeddings);
  const digits = Array.from(mean, (value) => Number(value.toFixed(4)));
  return [embeddings.model, { mean: digits, spread: rounded(spread), probes: stored(probes) }];
}

function shippedExamples(): Example[] {
  const all = examplesOf(lives).filter((example) => isEmbedded(example) && example[1].length <= SHIPPED_CHARS);
  const chosen = new Set(new Random(1).shuffled(all).slice(0, SHIPPED_EXAMPLES));
  return all.filter((example) => chosen.has(example));
}

async function fitRanker(mode: Mode, embeddings?: Embeddings): Promise<Judge<Weights>> {
  const folds = await foldsOf(lives, embeddings);
  if (values.validate) {
    const board = new Scoreboard();
    for (const fold of folds) {
      const judge = judgeOf(mode, fitJudge(mode, folds.filter((other) => other !== fold).flat()));
      for (const trial of fold) if (trial.variant === "whole") score(board, trial, judge);
    }
    console.log(`${lives.length} lives, ${embeddings?.model ?? "no embedder"}: ${board}`);
  }
  return fitJudge(mode, folds.flat());
}

const storedTypes = (name: string): string => `import type { ${name} } from "../probes/stored.ts";`;
await writeFitted(
  "recall/fitted/word-probes",
  storedTypes("StoredProbes"),
  "WORD_PROBES: StoredProbes",
  stored(await fitWordProbes(lives)),
);
await writeFitted(
  "recall/fitted/calibrations",
  storedTypes("StoredCalibration"),
  "CALIBRATIONS: Record<string, StoredCalibration>",
  Object.fromEntries([await storedCalibration(granite), await storedCalibration(miniLm)]),
);
// As text, which is parsed only for a model that needs it.
await writeFitted("recall/fitted/examples", "", "EXAMPLES: string", JSON.stringify(shippedExamples()));
await writeFitted(
  "recall/fitted/weights",
  'import type { Weights } from "../rank/network.ts";\nimport type { Judge, Mode } from "../rank/rank.ts";',
  "WEIGHTS: Record<Mode, Judge<Weights>>",
  { words: await fitRanker("words"), hybrid: await fitRanker("hybrid", granite) },
);
await Promise.all([granite.close(), miniLm.close()]);
