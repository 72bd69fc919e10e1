import { setTimeout } from "node:timers/promises";
import { normalize } from "../models/vector-math.ts";
import type { Corpus } from "./corpus.ts";
import { recall } from "./recall.ts";
import { head } from "./text.ts";

/** A smaller memory is searched quickly enough by code that is still interpreted. */
const MIN_RECORDS = 1000;
/** Long enough for the request that opened the index to be answered first. */
const DELAY_MS = 1000;
const PAUSE_MS = 5;
const ROUNDS = 200;
const ENDINGS = ["?", " last week?", ", two days ago?", " on 5 May 2024?", ". Can you recommend one?", "?", "?", "?"];

let begun = false;

/**
 * Once in a process, asks a large memory some questions and drops the answers. That loads the date parser and has the
 * search compiled, for which a person's first few hundred recalls would otherwise each wait several times as long.
 */
export async function rehearse(corpus: Corpus, isOpen: () => boolean): Promise<void> {
  if (begun || corpus.size < MIN_RECORDS) return;
  begun = true;
  await setTimeout(DELAY_MS, undefined, { ref: false });
  for (let round = 0; round < ROUNDS && isOpen(); round++) {
    const entry = corpus.entries[Math.floor((round / ROUNDS) * corpus.entries.length)];
    const text = `What about ${head(entry?.record.text ?? "", 80)}${ENDINGS[round % ENDINGS.length]}`;
    // Made up, so that the embedder, which may be remote, is never asked.
    const made = new Float32Array(corpus.vectors.dimensions).map((_, at) => Math.sin((at + 1) * (round + 1)));
    const vectors = { englishOnly: false, embedQuery: async () => (made.length > 0 ? normalize(made) : undefined) };
    const asked = { text, at: Date.now(), timeoutMs: 0, maxChars: 3000, known: [], isSent: () => false };
    await recall(corpus, { vectors }, asked);
    await setTimeout(PAUSE_MS, undefined, { ref: false });
  }
}
