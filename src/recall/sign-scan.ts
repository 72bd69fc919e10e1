// A first, rough search of vectors, by one bit for the sign of each component.
import { Top } from "./top.ts";

export const PAGE_ROWS = 512;
export const FREE = -1;
/** Signs are compared this many 32-bit words at a time, which is as many as can be counted in one go. */
const STRIPE_WORDS = 3;
/** After this many pages it is known what a good row looks like, and one that starts badly is dropped. */
const THOROUGH_PAGES = 8;
/** How many more differing signs than its share a row may have part of the way through. */
const SLACK_BITS = 5;

export interface SignPage {
  /** Every row's first stripe, then every row's second, and so on. */
  signs: Int32Array;
  /** The record that each row belongs to, or `FREE`. */
  slots: Int32Array;
  /** Which of a search's lists each row competes for. */
  groups: Uint8Array;
}

export const signWordsFor = (dimensions: number): number => Math.ceil(dimensions / 32 / STRIPE_WORDS) * STRIPE_WORDS;

function signWord(values: Int8Array, word: number): number {
  let bits = 0;
  const end = Math.min(32 * word + 32, values.length);
  for (let i = 32 * word; i < end; i++) bits = (bits << 1) | ((values[i] ?? 0) >>> 31);
  return bits;
}

export function writeSigns(values: Int8Array, { signs }: SignPage, row: number): void {
  for (let word = 0; word < signs.length / PAGE_ROWS; word++) {
    const inStripe = word % STRIPE_WORDS;
    signs[(word - inStripe) * PAGE_ROWS + row * STRIPE_WORDS + inStripe] = signWord(values, word);
  }
}

/** How many bits are set in each group of four. */
function nibbleCounts(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

const LAST_ROW_FIRST = Int32Array.from({ length: PAGE_ROWS }, (_, at) => PAGE_ROWS - 1 - at);

export class SignScan {
  /** For each group, the best rows so far, scored by minus their count of differing signs. */
  readonly tops: Top[];
  readonly #signs: Int32Array;
  readonly #mask: Int32Array;
  /** The rows of the current page that are still in the running, and each one's count so far. */
  readonly #rows = new Int32Array(PAGE_ROWS);
  readonly #differing = new Int32Array(PAGE_ROWS);
  /** For each group, the count that puts a row out. */
  readonly #limits: Int32Array;
  #pages = 0;

  constructor(
    query: Float32Array,
    counts: number[],
    private readonly accepts: (slot: number) => boolean,
  ) {
    // A component near zero has a sign that means nothing, so it is masked out.
    const small = 0.6 / Math.sqrt(query.length);
    const [negative, large] = [new Int8Array(query.length), new Int8Array(query.length)];
    for (let i = 0; i < query.length; i++) {
      negative[i] = (query[i] ?? 0) < 0 ? -1 : 0;
      large[i] = Math.abs(query[i] ?? 0) > small ? -1 : 0;
    }
    const words = new Int32Array(signWordsFor(query.length));
    this.#signs = words.map((_, word) => signWord(negative, word));
    this.#mask = words.map((_, word) => signWord(large, word));
    this.tops = counts.map((count) => new Top(count, -query.length));
    this.#limits = new Int32Array(counts.length);
  }

  visit(page: SignPage, firstRow: number): void {
    const words = this.#signs.length;
    const thorough = this.#pages++ < THOROUGH_PAGES;
    this.#rows.set(LAST_ROW_FIRST);
    this.#differing.fill(0);
    let running = PAGE_ROWS;
    for (let done = STRIPE_WORDS; done <= words; done += STRIPE_WORDS) {
      for (let group = 0; group < this.tops.length; group++) {
        const worst = 0 - (this.tops[group] as Top).floor;
        this.#limits[group] = thorough ? worst : Math.min(worst, (worst * done) / words + SLACK_BITS);
      }
      running = this.#sift(page, done - STRIPE_WORDS, running);
    }
    for (let i = 0; i < running; i++) {
      const row = this.#rows[i] ?? 0;
      const top = this.tops[page.groups[row] ?? 0] as Top;
      const slot = page.slots[row] ?? FREE;
      const score = 0 - (this.#differing[i] ?? 0);
      if (score > top.floor && slot !== FREE && this.accepts(slot)) top.add(firstRow + row, score);
    }
  }

  /** Counts one more stripe of the running rows, and returns how many of them stay under their limit. */
  #sift({ signs, groups }: SignPage, first: number, running: number): number {
    const rows = this.#rows;
    const differing = this.#differing;
    const limits = this.#limits;
    const sign0 = this.#signs[first] ?? 0;
    const sign1 = this.#signs[first + 1] ?? 0;
    const sign2 = this.#signs[first + 2] ?? 0;
    const mask0 = this.#mask[first] ?? 0;
    const mask1 = this.#mask[first + 1] ?? 0;
    const mask2 = this.#mask[first + 2] ?? 0;
    let kept = 0;
    for (let i = 0; i < running; i++) {
      const row = rows[i] ?? 0;
      const at = first * PAGE_ROWS + row * STRIPE_WORDS;
      const nibbles =
        (nibbleCounts(((signs[at] ?? 0) ^ sign0) & mask0) +
          nibbleCounts(((signs[at + 1] ?? 0) ^ sign1) & mask1) +
          nibbleCounts(((signs[at + 2] ?? 0) ^ sign2) & mask2)) |
        0;
      const bytes = (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);
      const count = (differing[i] ?? 0) + (Math.imul(bytes, 0x01010101) >>> 24);
      rows[kept] = row;
      differing[kept] = count;
      // A branch here would be mispredicted too often.
      kept += (count - (limits[groups[row] ?? 0] ?? 0)) >>> 31;
    }
    return kept;
  }
}
