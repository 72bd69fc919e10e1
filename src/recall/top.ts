/** Keeps the numbers with the highest scores, in a heap whose root is the weakest. */
export class Top {
  readonly #items: number[] = [];
  readonly #scores: number[] = [];
  /** What a score must exceed to get in. */
  floor: number;

  constructor(
    readonly capacity: number,
    floor = Number.NEGATIVE_INFINITY,
  ) {
    this.floor = floor;
  }

  /** In no particular order. */
  get items(): readonly number[] {
    return this.#items;
  }

  /** The score must exceed `floor`. */
  add(item: number, score: number): void {
    const scores = this.#scores;
    let at = 0;
    if (scores.length < this.capacity) {
      for (at = scores.length; at > 0 && (scores[(at - 1) >> 1] ?? 0) > score; at = (at - 1) >> 1) {
        this.#move((at - 1) >> 1, at);
      }
    } else {
      for (let child = 1; child < scores.length; at = child, child = 2 * at + 1) {
        if (child + 1 < scores.length && (scores[child + 1] ?? 0) < (scores[child] ?? 0)) child++;
        if ((scores[child] ?? 0) >= score) break;
        this.#move(child, at);
      }
    }
    scores[at] = score;
    this.#items[at] = item;
    if (scores.length === this.capacity) this.floor = scores[0] ?? 0;
  }

  #move(from: number, to: number): void {
    this.#scores[to] = this.#scores[from] ?? 0;
    this.#items[to] = this.#items[from] ?? 0;
  }
}
