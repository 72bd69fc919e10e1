import { finish } from "../../src/base/pace.ts";
import { MINILM } from "../../src/models/settings.ts";
import { Corpus } from "../../src/recall/index/corpus.ts";
import { textsToEmbed } from "../../src/recall/index/passages.ts";
import type { Calibration } from "../../src/recall/probes/calibration.ts";
import type { Probes } from "../../src/recall/probes/probes.ts";
import type { Models } from "../../src/recall/search.ts";
import type { MemoryRecord } from "../../src/store/records.ts";
import type { Embeddings } from "./embeddings.ts";

/** All that is fitted before the ranker is. Without `embedder`, recall goes by words alone. */
export interface Setup {
  wordProbes: Probes;
  embedder?: { embeddings: Embeddings; calibration: Calibration } | undefined;
}

/** An index of the records, as the server would build it. */
export async function corpusOf(records: MemoryRecord[], { wordProbes, embedder }: Setup): Promise<Corpus> {
  const corpus = new Corpus(wordProbes);
  for (const record of records) {
    const entry = await finish(corpus.put(record, ""));
    if (embedder) corpus.setVectors(entry, await embedder.embeddings.embed(textsToEmbed(record)), embedder.calibration);
  }
  return corpus;
}

export const vectorsOf = ({ embedder }: Setup): Models["vectors"] => ({
  englishOnly: embedder?.embeddings.model === MINILM,
  embedQuery: async (text) => embedder?.embeddings.embedQuery(text),
});
