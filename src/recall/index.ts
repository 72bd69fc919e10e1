import { digest } from "../base/hash.ts";
import { paced } from "../base/pace.ts";
import type { Embeddable, VectorFeed } from "../models/types.ts";
import type { Change, MemoryRecord } from "../store/records.ts";
import { answer } from "./answer.ts";
import { packBlock } from "./block.ts";
import { Corpus, type Entry, type Steps } from "./corpus.ts";
import { isFirstHand, passagesOf } from "./passages.ts";
import { isSmallTalk } from "./query.ts";
import type { Found, IndexOptions, Recalled, RecallIndex, RecallQuestion, SearchQuestion } from "./types.ts";

/** How many hits the block is chosen from. */
const RECALL_HITS = 20;
/** A hit with less than this share of the best one's score is left out of the block. */
const MIN_SCORE_SHARE = 0.1;
const WANT_BATCH = 100;
/** A first-hand record is embedded before any reply, and a newer one before an older. */
const FIRST_HAND_PRIORITY = 2 ** 45;

const fingerprintOf = (record: MemoryRecord): string =>
  digest(record.kind === "message" ? `${record.role}\n${record.name ?? ""}\n${record.text}` : record.text);

const embeddable = ({ record, fingerprint }: Entry): Embeddable => ({
  id: record.id,
  owner: record.owner,
  fingerprint,
  passages: () => passagesOf(record),
  priority: record.at + (isFirstHand(record) ? FIRST_HAND_PRIORITY : 0),
});

const run = (steps: Steps): Promise<void> => paced(steps, () => {});

export async function openIndex({ records, ...options }: IndexOptions): Promise<RecallIndex> {
  const index = new Index(new Corpus(), options);
  await index.load(records);
  return index;
}

class Index implements RecallIndex {
  readonly #corpus: Corpus;
  readonly #options: Omit<IndexOptions, "records">;
  readonly #feed: VectorFeed;

  constructor(corpus: Corpus, options: Omit<IndexOptions, "records">) {
    this.#corpus = corpus;
    this.#options = options;
    this.#feed = options.vectors.openFeed(options.owners, (id, vectors) => {
      const entry = corpus.get(id);
      if (entry) corpus.vectors.set(entry.slot, vectors);
    });
  }

  get pending(): number {
    return this.#feed.pending;
  }

  get bytes(): number {
    const { chars, size, lexicon, vectors } = this.#corpus;
    return 1.5 * chars + 500 * size + lexicon.bytes + vectors.bytes;
  }

  async load(records: MemoryRecord[]): Promise<void> {
    await run(this.#put(records));
    this.#feed.prune();
  }

  async apply({ put, removed }: Change): Promise<void> {
    await run(this.#remove(removed));
    await run(this.#put(put));
  }

  async search(question: SearchQuestion): Promise<Found> {
    const { hits, relevant } = await answer(this.#corpus, this.#options, question, false);
    return { hits, relevant };
  }

  async recall(question: RecallQuestion): Promise<Recalled> {
    if (isSmallTalk(question.text)) return { text: "", hits: [] };
    const search = { ...question, method: "hybrid", limit: RECALL_HITS } as const;
    const { hits, soughtIn } = await answer(this.#corpus, this.#options, search, true);
    const floor = (hits[0]?.score ?? 0) * MIN_SCORE_SHARE;
    const strong = hits.filter(({ score }) => score >= floor);
    return packBlock(strong, soughtIn, question);
  }

  async close(): Promise<void> {
    this.#feed.close();
  }

  *#remove(ids: string[]): Steps {
    if (ids.length > 0) this.#feed.drop(ids);
    // From the end, so that the rest of a conversation is not renumbered for each message.
    for (const id of ids.toReversed()) {
      const entry = this.#corpus.get(id);
      if (entry) yield* this.#corpus.remove(entry);
    }
  }

  *#put(records: MemoryRecord[]): Steps {
    const batch: Embeddable[] = [];
    for (const record of records) {
      batch.push(embeddable(yield* this.#corpus.put(record, fingerprintOf(record))));
      if (batch.length === WANT_BATCH) this.#feed.want(batch.splice(0));
    }
    this.#feed.want(batch);
  }
}
