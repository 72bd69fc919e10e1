/** Keeps the numbers with the highest scores, in a heap whose root is the weakest. */
export class Top {
  readonly #items: Int32Array;
  readonly #scores: Float64Array;
  #size = 0;

  /** `floor` is what a score must exceed to get in. It rises once the heap is full. */
  constructor(
    capacity: number,
    public floor = Number.NEGATIVE_INFINITY,
  ) {
    this.#items = new Int32Array(capacity);
    this.#scores = new Float64Array(capacity);
  }

  /** In no particular order. */
  get items(): Int32Array {
    return this.#items.subarray(0, this.#size);
  }

  /** The score must exceed `floor`. */
  add(item: number, score: number): void {
    const items = this.#items;
    const scores = this.#scores;
    let at = 0;
    if (this.#size < scores.length) {
      for (at = this.#size++; at > 0 && (scores[(at - 1) >> 1] ?? 0) > score; at = (at - 1) >> 1) {
        scores[at] = scores[(at - 1) >> 1] ?? 0;
        items[at] = items[(at - 1) >> 1] ?? 0;
      }
    } else {
      for (let child = 1; child < scores.length; at = child, child = 2 * at + 1) {
        if (child + 1 < scores.length && (scores[child + 1] ?? 0) < (scores[child] ?? 0)) child++;
        if ((scores[child] ?? 0) >= score) break;
        scores[at] = scores[child] ?? 0;
        items[at] = items[child] ?? 0;
      }
    }
    scores[at] = score;
    items[at] = item;
    if (this.#size === scores.length) this.floor = scores[0] ?? 0;
  }
}
