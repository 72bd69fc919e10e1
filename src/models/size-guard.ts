import type { VectorCache } from "./vector-cache.ts";

/** Keeps vectors of two sizes apart, as when an endpoint swaps the model behind a name. */
export class SizeGuard {
  #size: number | undefined;

  constructor(private readonly cache: VectorCache) {}

  /** Whether a vector of this size can be compared with those handed out so far. */
  admits(size: number): boolean {
    this.#size ??= size;
    return size === this.#size;
  }

  /** Passes a new vector on, or throws and empties the cache, so that the next start embeds everything again. */
  check(vector: Float32Array): Float32Array {
    if (this.admits(vector.length)) return vector;
    this.cache.clear();
    throw new Error(
      `The model's vectors changed in size from ${this.#size} to ${vector.length}. Run \`keryx stop\`; the next start embeds everything again.`,
    );
  }
}
