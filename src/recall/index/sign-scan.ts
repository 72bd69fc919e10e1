// A first, rough search of vectors, by the signs of their components. Signs are stored by component, 32 rows to a
// word, so that one pass of bitwise additions scores 32 rows, and components that say little are never read. It is over ten
// times quicker than measuring every row, which saves a third of a search at 5,000 messages and two thirds at 80,000.
import { Top } from "./top.ts";

export const PAGE_ROWS = 512;
export const FREE = -1;
const PAGE_WORDS = PAGE_ROWS / 32;
/** The adder takes this many components at a time. */
const BATCH = 8;
/** A component counts when it is larger than this, against the query's typical one. */
const LEAST_COMPONENT = 0.8;
/** Counts are held in eight bits. */
const MAX_COUNT = 255;

export interface SignPage {
  /** For each component, a bit for each row in which it is negative. One more component, all zeros, fills up batches. */
  signs: Int32Array;
  /** The record that each row belongs to, or `FREE`. */
  slots: Int32Array;
  /** Which of a search's lists each row competes for. */
  groups: Uint8Array;
  /** For each group, a bit for each row that is in it. */
  members: Int32Array;
}

export const emptySignPage = (dimensions: number, groups: number): SignPage => ({
  signs: new Int32Array((dimensions + 1) * PAGE_WORDS),
  slots: new Int32Array(PAGE_ROWS).fill(FREE),
  groups: new Uint8Array(PAGE_ROWS),
  members: new Int32Array(groups * PAGE_WORDS),
});

function setBit(bits: Int32Array, line: number, row: number, bit: number): void {
  const at = line * PAGE_WORDS + (row >> 5);
  bits[at] = ((bits[at] ?? 0) & ~(1 << row)) | (bit << row);
}

export function fillRow(page: SignPage, row: number, slot: number, group: number, values: Int8Array): void {
  page.slots[row] = slot;
  page.groups[row] = group;
  setBit(page.members, group, row, 1);
  for (let i = 0; i < values.length; i++) setBit(page.signs, i, row, (values[i] ?? 0) >>> 31);
}

export function freeRow(page: SignPage, row: number): void {
  page.slots[row] = FREE;
  setBit(page.members, page.groups[row] ?? 0, row, 0);
}

/** Where the query's strongest components lie in a page: the negative ones, then the positive, each in whole batches. */
function linesOf(query: Float32Array): { lines: Int32Array; negatives: number } {
  for (let least = LEAST_COMPONENT / Math.sqrt(query.length); ; least *= 1.1) {
    const lines: number[] = [];
    let negatives = 0;
    for (const sign of [-1, 1]) {
      negatives = lines.length;
      for (let i = 0; i < query.length; i++) if (sign * (query[i] ?? 0) > least) lines.push(i * PAGE_WORDS);
      while (lines.length % BATCH > 0) lines.push(query.length * PAGE_WORDS);
    }
    if (lines.length < MAX_COUNT) return { lines: new Int32Array(lines), negatives };
  }
}

export class SignScan {
  /** For each group, the best rows so far, scored by their count of agreeing signs. */
  readonly tops: Top[];
  readonly #lines: Int32Array;
  readonly #negatives: number;
  /** The counts of 32 rows, by binary digit, lowest first. */
  readonly #digits = new Int32Array(8);

  constructor(
    query: Float32Array,
    counts: number[],
    private readonly accepts: (slot: number) => boolean,
  ) {
    ({ lines: this.#lines, negatives: this.#negatives } = linesOf(query));
    this.tops = counts.map((count) => new Top(count, -1));
  }

  visit({ signs, slots, members }: SignPage, firstRow: number): void {
    for (let word = PAGE_WORDS - 1; word >= 0; word--) {
      this.#count(signs, word);
      for (let group = 0; group < this.tops.length; group++) {
        const top = this.tops[group] as Top;
        for (let rows = this.#above(top.floor, members[group * PAGE_WORDS + word] ?? 0); rows !== 0; ) {
          const bit = 31 - Math.clz32(rows);
          rows ^= 1 << bit;
          const row = 32 * word + bit;
          const score = this.#countOf(bit);
          if (score > top.floor && this.accepts(slots[row] ?? FREE)) top.add(firstRow + row, score);
        }
      }
    }
  }

  /** Sums the agreeing signs with carry-save adders: each takes two bits and a digit, and gives the digit and a carry. */
  #count(signs: Int32Array, word: number): void {
    const lines = this.#lines;
    const negatives = this.#negatives;
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    let d16 = 0;
    let d32 = 0;
    let d64 = 0;
    let d128 = 0;
    for (let line = 0; line < lines.length; line += BATCH) {
      const flip = line < negatives ? 0 : -1;
      const a = signs[(lines[line] as number) | word] as number;
      const b = signs[(lines[line + 1] as number) | word] as number;
      const twosA = carry(a ^ flip, a ^ b, ones);
      ones ^= a ^ b;
      const c = signs[(lines[line + 2] as number) | word] as number;
      const d = signs[(lines[line + 3] as number) | word] as number;
      const twosB = carry(c ^ flip, c ^ d, ones);
      ones ^= c ^ d;
      const foursA = carry(twosA, twosA ^ twosB, twos);
      twos ^= twosA ^ twosB;
      const e = signs[(lines[line + 4] as number) | word] as number;
      const f = signs[(lines[line + 5] as number) | word] as number;
      const twosC = carry(e ^ flip, e ^ f, ones);
      ones ^= e ^ f;
      const g = signs[(lines[line + 6] as number) | word] as number;
      const h = signs[(lines[line + 7] as number) | word] as number;
      const twosD = carry(g ^ flip, g ^ h, ones);
      ones ^= g ^ h;
      const foursB = carry(twosC, twosC ^ twosD, twos);
      twos ^= twosC ^ twosD;
      const over = carry(foursA, foursA ^ foursB, fours);
      fours ^= foursA ^ foursB;
      d128 ^= over & eights & d16 & d32 & d64;
      d64 ^= over & eights & d16 & d32;
      d32 ^= over & eights & d16;
      d16 ^= over & eights;
      eights ^= over;
    }
    const digits = this.#digits;
    digits[0] = ones;
    digits[1] = twos;
    digits[2] = fours;
    digits[3] = eights;
    digits[4] = d16;
    digits[5] = d32;
    digits[6] = d64;
    digits[7] = d128;
  }

  /** Which of these rows have a count above `floor`. */
  #above(floor: number, rows: number): number {
    const least = floor + 1;
    let atLeast = -1;
    for (let digit = 0; digit < this.#digits.length; digit++) {
      const bits = this.#digits[digit] ?? 0;
      atLeast = (least >> digit) & 1 ? atLeast & bits : atLeast | bits;
    }
    return atLeast & rows;
  }

  #countOf(bit: number): number {
    let count = 0;
    for (let digit = 0; digit < this.#digits.length; digit++)
      count |= (((this.#digits[digit] ?? 0) >>> bit) & 1) << digit;
    return count;
  }
}

/** The carry of three bits, given the first, whether the second differs from it, and the third. */
const carry = (first: number, differ: number, third: number): number => first ^ (differ & (first ^ third));
