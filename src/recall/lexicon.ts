import { bisect, Shelf } from "./shelf.ts";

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

/** V8 keeps a whole text alive for a word of this length or more that was cut from it, so such a word is copied. */
const MIN_SLICE_CHARS = 13;
const detached = (word: string): string => (word.length < MIN_SLICE_CHARS ? word : word.split("").join(""));

/** The records that use one word: `size` of `postings` from `start`, in order of slot, with `room` for that many. */
export interface Usage {
  word: string;
  postings: Uint32Array;
  start: number;
  size: number;
  room: number;
}

/** Most words are rare, and an array of their own would cost many times their postings, so short lists share blocks. */
const BLOCK_POSTINGS = 2048;
const MAX_SHARED_ROOM = 64;

/** Every word as it was written, so that the index needs to know no language. */
export class Lexicon {
  readonly #usages = new Map<string, Usage>();
  readonly #shelves = new Map<string, Shelf<Usage>>();
  #postings = 0;
  #block = new Uint32Array(BLOCK_POSTINGS);
  #blockUsed = 0;

  get bytes(): number {
    return this.#postings * 5 + this.#usages.size * 150;
  }

  get(word: string): Usage | undefined {
    return this.#usages.get(word);
  }

  all(): Usage[] {
    return [...this.#shelves.values()].flatMap((shelf) => shelf.all());
  }

  /** The words that begin with a prefix of two letters or more. */
  startingWith(prefix: string): Usage[] {
    return this.#shelves.get(shelfKey(prefix))?.startingWith(prefix) ?? [];
  }

  adopt(usage: Usage): Usage {
    this.#usages.set(usage.word, usage);
    this.#postings += usage.size;
    const key = shelfKey(usage.word);
    if (!this.#shelves.has(key)) this.#shelves.set(key, new Shelf());
    this.#shelves.get(key)?.add(usage);
    return usage;
  }

  add(word: string, slot: number, posting: number): void {
    const usage =
      this.#usages.get(word) ?? this.adopt({ word: detached(word), postings: this.#block, start: 0, size: 0, room: 0 });
    if (usage.size === usage.room) this.#grow(usage);
    const at = placeOf(usage, slot);
    if (at < endOf(usage)) usage.postings.copyWithin(at + 1, at, endOf(usage));
    usage.postings[at] = withSlot(posting, slot);
    usage.size++;
    this.#postings++;
  }

  remove(word: string, slot: number): void {
    const usage = this.#usages.get(word);
    if (!usage) return;
    const at = placeOf(usage, slot);
    usage.postings.copyWithin(at, at + 1, endOf(usage));
    this.#postings--;
    if (--usage.size > 0) return;
    this.#usages.delete(word);
    this.#shelves.get(shelfKey(word))?.remove(word);
  }

  #grow(usage: Usage): void {
    const held = usage.postings.subarray(usage.start, endOf(usage));
    const room = Math.ceil(usage.size * 1.4) + 2;
    if (room > MAX_SHARED_ROOM) {
      [usage.postings, usage.start] = [new Uint32Array(room), 0];
    } else {
      if (this.#blockUsed + room > BLOCK_POSTINGS)
        [this.#block, this.#blockUsed] = [new Uint32Array(BLOCK_POSTINGS), 0];
      [usage.postings, usage.start] = [this.#block, this.#blockUsed];
      this.#blockUsed += room;
    }
    usage.postings.set(held, usage.start);
    usage.room = room;
  }
}

export const endOf = ({ start, size }: Usage): number => start + size;

/** A record's posting for a word, or 0 when it does not use it. */
export function postingOf(usage: Usage, slot: number): number {
  const at = placeOf(usage, slot);
  const posting = at < endOf(usage) ? (usage.postings[at] ?? 0) : 0;
  return posting >>> SLOT_SHIFT === slot ? posting : 0;
}

/** Where in `postings` the slot is, or would go. */
function placeOf({ postings, start, size }: Usage, slot: number): number {
  if (size === 0 || (postings[start + size - 1] ?? 0) >>> SLOT_SHIFT < slot) return start + size;
  return start + bisect(size, (place) => (postings[start + place] ?? 0) >>> SLOT_SHIFT < slot);
}
