// Until V8 has compiled the search, a recall takes half as long again, for the first two hundred or so. Asking a large
// memory some questions in a quiet moment spares a person that.
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { head } from "../text/cut.ts";
import type { Corpus } from "./index/corpus.ts";
import { recall } from "./search.ts";

/** A smaller memory is searched quickly enough by code that is still interpreted. */
const MIN_RECORDS = 1000;
/** Long enough for an import to be over, and for the request that opened the index to be answered. */
const QUIET_MS = 1500;
const PAUSE_MS = 20;
const ROUNDS = 200;

let hasBegun = false;

/** Does its work once in a process, for the first memory that is large enough. */
export function warmUp(corpus: Corpus): void {
  if (hasBegun || corpus.size < MIN_RECORDS) return;
  hasBegun = true;
  askAround(corpus).catch((error) => log("warn", "warm_up_failed", { reason: messageOf(error) }));
}

async function askAround(corpus: Corpus): Promise<void> {
  for (let size = 0; size !== corpus.size; await sleep(QUIET_MS, undefined, { ref: false })) size = corpus.size;
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(PAUSE_MS, undefined, { ref: false });
    const { record } = corpus.entries[Math.floor((round / ROUNDS) * corpus.entries.length)] ?? {};
    // Made up, so that the embedder, which may be remote, is never asked.
    const vector = new Float32Array(corpus.space?.table.dimensions ?? 0).map((_, at) =>
      Math.sin((at + 1) * (round + 1)),
    );
    const vectors = { englishOnly: false, embedQuery: async () => vector };
    const text = `What did I say${round % 10 === 0 ? " last week" : ""} about ${head(record?.text ?? "", 60)}?`;
    await recall(
      corpus,
      { vectors },
      { text, at: Date.now(), timeoutMs: 0, maxChars: 3000, known: [], isSent: () => false },
    );
  }
}
