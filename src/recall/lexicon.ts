/** A posting holds a record's slot above the number of times it uses the word. */
export const COUNT_BITS = 5;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

/** Words are shelved by this many first letters, which the forms of a word share. */
const SHELF_CHARS = 2;

/** The records that use one word: the first `size` of `postings`, in order of slot. */
export interface Usage {
  word: string;
  postings: Uint32Array;
  size: number;
}

/** Every word as it was written, so that the index needs to know no language. */
export class Lexicon {
  readonly #usages = new Map<string, Usage>();
  readonly #shelves = new Map<string, Set<Usage>>();
  #postings = 0;

  constructor(usages: Iterable<Usage> = []) {
    for (const usage of usages) this.adopt(usage);
  }

  get bytes(): number {
    return this.#postings * 5 + this.#usages.size * 300;
  }

  get(word: string): Usage | undefined {
    return this.#usages.get(word);
  }

  all(): Iterable<Usage> {
    return this.#usages.values();
  }

  /** The words that begin as this one does. */
  shelf(word: string): Iterable<Usage> {
    return this.#shelves.get(word.slice(0, SHELF_CHARS)) ?? [];
  }

  adopt(usage: Usage): Usage {
    this.#usages.set(usage.word, usage);
    this.#postings += usage.size;
    if (usage.word.length > SHELF_CHARS) {
      const key = usage.word.slice(0, SHELF_CHARS);
      this.#shelves.set(key, (this.#shelves.get(key) ?? new Set<Usage>()).add(usage));
    }
    return usage;
  }

  add(word: string, slot: number, count: number): void {
    // A word cut from a text would keep all of that text alive, so a new one is copied.
    const usage =
      this.#usages.get(word) ??
      this.adopt({ word: Buffer.from(word).toString(), postings: new Uint32Array(2), size: 0 });
    if (usage.size === usage.postings.length) {
      const grown = new Uint32Array(Math.ceil(usage.size * 1.5) + 2);
      grown.set(usage.postings);
      usage.postings = grown;
    }
    const at = placeOf(usage, slot);
    if (at < usage.size) usage.postings.copyWithin(at + 1, at, usage.size);
    usage.postings[at] = (slot << COUNT_BITS) | Math.min(count, MAX_COUNT);
    usage.size++;
    this.#postings++;
  }

  remove(word: string, slot: number): void {
    const usage = this.#usages.get(word);
    if (!usage) return;
    const at = placeOf(usage, slot);
    usage.postings.copyWithin(at, at + 1, usage.size);
    this.#postings--;
    if (--usage.size > 0) return;
    this.#usages.delete(word);
    this.#shelves.get(word.slice(0, SHELF_CHARS))?.delete(usage);
  }
}

function placeOf({ postings, size }: Usage, slot: number): number {
  if (size === 0 || (postings[size - 1] ?? 0) >>> COUNT_BITS < slot) return size;
  let low = 0;
  for (let high = size; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((postings[middle] ?? 0) >>> COUNT_BITS < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}
