/**
 * A posting is one number: a record's slot, then how often it uses the word, then a bit for each word that follows
 * it there. Those bits tell a phrase from its scattered words, without the cost of positions.
 */
const FOLLOWER_BITS = 8;
const MAX_COUNT = 7;
export const SLOT_SHIFT = FOLLOWER_BITS + 3;
export const MAX_SLOTS = 2 ** (32 - SLOT_SHIFT);

export const countIn = (posting: number): number => (posting >>> FOLLOWER_BITS) & MAX_COUNT;

/** Counts one more use in a posting. */
export const withUse = (posting: number): number =>
  countIn(posting) < MAX_COUNT ? posting + 2 ** FOLLOWER_BITS : posting;

export const withSlot = (posting: number, slot: number): number =>
  (slot << SLOT_SHIFT) | (posting & (2 ** SLOT_SHIFT - 1));

/** Taken from a word's first letters, so that its forms share it. */
export const followerBit = (word: string): number =>
  1 << ((word.charCodeAt(0) * 5 + (word.charCodeAt(1) | 0) * 3 + (word.charCodeAt(2) | 0)) % FOLLOWER_BITS);

/** Words are shelved by their first two letters. One character of a script with thousands says as much. */
const shelfKey = (word: string): string => word.slice(0, word.charCodeAt(0) < 0x3000 ? 2 : 1);

/** The records that use one word: the first `size` of `postings`, in order of slot. */
export interface Usage {
  word: string;
  postings: Uint32Array;
  size: number;
}

/** Every word as it was written, so that the index needs to know no language. */
export class Lexicon {
  readonly #usages = new Map<string, Usage>();
  /** Each in alphabetical order. */
  readonly #shelves = new Map<string, Usage[]>();
  #postings = 0;

  get bytes(): number {
    return this.#postings * 5 + this.#usages.size * 300;
  }

  get(word: string): Usage | undefined {
    return this.#usages.get(word);
  }

  all(): Usage[] {
    return [...this.#shelves.values()].flat();
  }

  /** The words that begin with a prefix of two letters or more. */
  startingWith(prefix: string): Usage[] {
    const shelf = this.#shelves.get(shelfKey(prefix)) ?? [];
    return shelf.slice(shelfPlace(shelf, prefix), shelfPlace(shelf, `${prefix}\uffff`));
  }

  adopt(usage: Usage): Usage {
    this.#usages.set(usage.word, usage);
    this.#postings += usage.size;
    const shelf = this.#shelves.get(shelfKey(usage.word));
    if (!shelf) this.#shelves.set(shelfKey(usage.word), [usage]);
    else if ((shelf.at(-1)?.word ?? "") < usage.word) shelf.push(usage);
    else shelf.splice(shelfPlace(shelf, usage.word), 0, usage);
    return usage;
  }

  add(word: string, slot: number, posting: number): void {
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
    usage.postings[at] = withSlot(posting, slot);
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
    const shelf = this.#shelves.get(shelfKey(word)) ?? [];
    shelf.splice(shelfPlace(shelf, word), 1);
  }
}

/** A record's posting for a word, or 0 when it does not use it. */
export function postingOf(usage: Usage, slot: number): number {
  const at = placeOf(usage, slot);
  const posting = at < usage.size ? (usage.postings[at] ?? 0) : 0;
  return posting >>> SLOT_SHIFT === slot ? posting : 0;
}

/** The first of `size` places at which `isBefore` is false. */
function bisect(size: number, isBefore: (place: number) => boolean): number {
  let low = 0;
  for (let high = size; low < high; ) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

const shelfPlace = (shelf: Usage[], word: string): number =>
  bisect(shelf.length, (place) => (shelf[place] as Usage).word < word);

function placeOf({ postings, size }: Usage, slot: number): number {
  if (size === 0 || (postings[size - 1] ?? 0) >>> SLOT_SHIFT < slot) return size;
  return bisect(size, (place) => (postings[place] ?? 0) >>> SLOT_SHIFT < slot);
}
