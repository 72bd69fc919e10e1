import TinyQueue from "tinyqueue";
import type { Embedder } from "./embedder.ts";
import type { ModelLoader } from "./model-loader.ts";
import type { Embeddable, PackedVector } from "./types.ts";
import { pack } from "./vector-math.ts";

/** One batch is made ready while another runs, so that the model never waits. */
const BATCHES_IN_FLIGHT = 2;

export interface Job {
  /** Cleared to cancel the job. */
  record: Embeddable | undefined;
  readonly priority: number;
  finish(record: Embeddable, vectors: PackedVector[]): void;
}

/** Embeds records in order of priority. Those of a batch that fails wait for the model to come back. */
export class Backlog {
  readonly #queue = new TinyQueue<Job>([], (a, b) => b.priority - a.priority);
  #running = 0;

  constructor(
    private readonly model: ModelLoader,
    private readonly passagePrefix: string,
  ) {}

  add(jobs: Job[]): void {
    for (const job of jobs) this.#queue.push(job);
    this.resume();
  }

  resume(): void {
    while (this.model.embedder && this.#queue.length > 0 && this.#running < BATCHES_IN_FLIGHT) {
      this.#running++;
      void this.#runBatch(this.model.embedder);
    }
    if (this.#queue.length > 0) this.model.demand();
  }

  async #runBatch(embedder: Embedder): Promise<void> {
    const batch: { job: Job; count: number }[] = [];
    const passages: string[] = [];
    while (passages.length < embedder.batchSize && this.#queue.length > 0) {
      const job = this.#queue.pop() as Job;
      if (!job.record) continue;
      const own = job.record.passages();
      batch.push({ job, count: own.length });
      for (const passage of own) passages.push(this.passagePrefix + passage);
    }
    const vectors = await this.model.use(embedder, async () => {
      const packed: (PackedVector | undefined)[] = [];
      for (let start = 0; start < passages.length; start += embedder.batchSize) {
        const slice = await embedder.embedPassages(passages.slice(start, start + embedder.batchSize));
        packed.push(...slice.map((vector) => vector && pack(vector)));
      }
      // A model that has failed meanwhile may have been replaced by another.
      return embedder === this.model.embedder ? packed : undefined;
    });
    for (const { job, count } of batch) {
      const own = vectors?.splice(0, count).filter((vector) => vector !== undefined);
      if (!own) this.#queue.push(job);
      else if (job.record) job.finish(job.record, own);
    }
    this.#running--;
    this.resume();
  }
}
