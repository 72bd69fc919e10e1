import { bisect, SortedWords } from "./sorted-words.ts";

/** A posting is one number: a record's slot, then how often it uses the word, up to seven times. */
export const SLOT_SHIFT = 3;
const MAX_COUNT = 2 ** SLOT_SHIFT - 1;

export const countIn = (posting: number): number => posting & MAX_COUNT;

export const postingFor = (slot: number, count: number): number => (slot << SLOT_SHIFT) | Math.min(count, MAX_COUNT);

/** Words are grouped by their first two letters. One character of a script with thousands says as much. */
const groupOf = (word: string): string => word.slice(0, word.charCodeAt(0) < 0x3000 ? 2 : 1);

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
  readonly #sorted = new Map<string, SortedWords<Usage>>();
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
    return [...this.#sorted.values()].flatMap((words) => words.all());
  }

  /** The words that begin with a prefix of two letters or more. */
  startingWith(prefix: string): Usage[] {
    return this.#sorted.get(groupOf(prefix))?.startingWith(prefix) ?? [];
  }

  adopt(usage: Usage): Usage {
    this.#usages.set(usage.word, usage);
    this.#postings += usage.size;
    const key = groupOf(usage.word);
    if (!this.#sorted.has(key)) this.#sorted.set(key, new SortedWords());
    this.#sorted.get(key)?.add(usage);
    return usage;
  }

  add(word: string, slot: number, count: number): void {
    const usage =
      this.#usages.get(word) ?? this.adopt({ word: detached(word), postings: this.#block, start: 0, size: 0, room: 0 });
    if (usage.size === usage.room) this.#grow(usage);
    const at = placeOf(usage, slot);
    if (at < endOf(usage)) usage.postings.copyWithin(at + 1, at, endOf(usage));
    usage.postings[at] = postingFor(slot, count);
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
    this.#sorted.get(groupOf(word))?.remove(word);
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

/** Where in `postings` the slot is, or would go. */
function placeOf({ postings, start, size }: Usage, slot: number): number {
  if (size === 0 || (postings[start + size - 1] ?? 0) >>> SLOT_SHIFT < slot) return start + size;
  return start + bisect(size, (place) => (postings[start + place] ?? 0) >>> SLOT_SHIFT < slot);
}
