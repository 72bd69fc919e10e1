// Scores the shipped weights on public sets, on which nothing is fitted. docs/recall.md describes the folder.
//   npx tsx bench/recall/public.ts DATA_FOLDER [SET...] [--histories N] [--model NAME | --words]
import { parseArgs } from "node:util";
import { GRANITE } from "../../src/models/settings.ts";
import { CALIBRATIONS } from "../../src/recall/fitted/calibrations.ts";
import { readCalibration } from "../../src/recall/probes/stored.ts";
import { wordProbes } from "../../src/recall/probes/word-probes.ts";
import { recall, search } from "../../src/recall/search.ts";
import type { Hit } from "../../src/recall/types.ts";
import { sourcesOf } from "../../src/store/records.ts";
import { readSet, readUnrelated, SETS, type SetName } from "./data.ts";
import { Embeddings } from "./embeddings.ts";
import { corpusOf, vectorsOf } from "./memories.ts";
import { Scoreboard } from "./score.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { histories: { type: "string" }, model: { type: "string", default: GRANITE }, words: { type: "boolean" } },
});
const [folder, ...named] = positionals;
const stored = CALIBRATIONS[values.model];
if (!folder) throw new Error("Name the folder that holds the data sets; docs/recall.md describes it.");
if (!stored) throw new Error(`--model must be one of ${Object.keys(CALIBRATIONS).join(", ")}.`);

// The sets' dates are in UTC, and a question's dates are read in the local zone.
process.env.TZ = "UTC";
const embedder = values.words
  ? undefined
  : { embeddings: new Embeddings(values.model), calibration: readCalibration(stored) };
const setup = { wordProbes, embedder };
const models = { vectors: vectorsOf(setup) };
const turn = { timeoutMs: 0, maxChars: 3000, known: [], isSent: () => false };

const shareOf = (evidence: string[], hits: Hit[]): number =>
  (100 * hits.slice(0, 10).filter(({ record }) => evidence.includes(record.id)).length) / evidence.length;

for (const set of named.length > 0 ? (named as SetName[]) : SETS) {
  const board = new Scoreboard();
  const histories = (await readSet(folder, set)).slice(0, Number(values.histories ?? Number.POSITIVE_INFINITY));
  for (const [number, { messages, questions }] of histories.entries()) {
    const corpus = await corpusOf(messages, setup);
    for (const { text, at, evidence, conversations } of questions) {
      const { hits } = await search(corpus, models, { text, at, timeoutMs: 0, limit: 50, method: "hybrid" });
      const first = [...new Set(hits.flatMap(({ record }) => sourcesOf(record)[0]?.conversation))].slice(0, 5);
      board.add(
        "all@5",
        conversations.every((conversation) => first.includes(conversation)),
      );
      if (evidence.length === 0) continue;
      board.add("share@10", shareOf(evidence, hits));
      board.add("share in the block", shareOf(evidence, (await recall(corpus, models, { ...turn, text, at })).hits));
    }
    for (const text of number === 0 ? await readUnrelated(folder) : []) {
      board.add(
        "silent on unrelated prompts",
        (await recall(corpus, models, { ...turn, text, at: Date.now() })).text === "",
      );
    }
  }
  console.log(`${set}, ${histories.length} histories: ${board}`);
}
await embedder?.embeddings.close();
