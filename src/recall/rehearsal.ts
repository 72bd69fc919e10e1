import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { DAY_MS } from "../base/time.ts";
import { normalize } from "../models/vector-math.ts";
import { head } from "../text/cut.ts";
import type { Corpus } from "./corpus.ts";
import { recall } from "./recall.ts";

/** A smaller memory is searched quickly enough by code that is still interpreted. */
const MIN_RECORDS = 1000;
/** Long enough for an import to be over, and for the request that opened the index to be answered. */
const QUIET_MS = 1500;
const PAUSE_MS = 5;
const ROUNDS = 200;
const OPENINGS = ["What about", "When did I say", "How many of", "Summarise", "You told me"];
const ENDINGS = ["?", " last week?", ", two days ago?", " on 5 May 2024?", ". Can you recommend one?", "?", "?"];

let begun = false;

/**
 * Once in a process, asks a large memory some questions and drops the answers. That loads the date parser and has the
 * search compiled, for which a person's first few hundred recalls would otherwise each wait several times as long.
 */
export class Rehearsal {
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly corpus: Corpus) {}

  /** Call it after each change. The questions wait for a lull. */
  putOff(): void {
    if (begun || this.corpus.size < MIN_RECORDS) return;
    this.cancel();
    const start = (): unknown =>
      this.#run().catch((error) => log("warn", "rehearsal_failed", { reason: messageOf(error) }));
    this.#timer = setTimeout(start, QUIET_MS).unref();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #run(): Promise<void> {
    const { corpus } = this;
    if (begun) return;
    begun = true;
    for (let round = 0; round < ROUNDS && this.#timer; round++) {
      const entry = corpus.entries[Math.floor((round / ROUNDS) * corpus.entries.length)];
      const subject = head(entry?.record.text ?? "", 80);
      const text = `${OPENINGS[round % OPENINGS.length]} ${subject}${ENDINGS[round % ENDINGS.length]}`;
      // Made up, so that the embedder, which may be remote, is never asked.
      const made = new Float32Array(corpus.vectors.dimensions).map((_, at) => Math.sin((at + 1) * (round + 1)));
      const vectors = { englishOnly: false, embedQuery: async () => (made.length > 0 ? normalize(made) : undefined) };
      const at = (entry?.record.at ?? 0) + (round % 9) * DAY_MS;
      const asked = { text, at, timeoutMs: 0, maxChars: 3000, known: [], isSent: () => false };
      await recall(corpus, { vectors }, asked);
      await sleep(PAUSE_MS, undefined, { ref: false });
    }
  }
}
