import type { PackedVector } from "../models/types.ts";
import { Top } from "./top.ts";

/** Rows are kept in pages, so that growing never copies them. */
const PAGE_ROWS = 512;
const FREE = -1;
/** Signs are scanned this many 32-bit words at a time, which is as many as can be counted in one go. */
const STRIPE_WORDS = 3;
/** The mean of a few vectors is mostly those vectors, so it counts in full only well past this many. */
const MEAN_PRIOR_ROWS = 50;

interface Page {
  values: Int8Array;
  scales: Float32Array;
  /** One bit per component, for a first, rough scan: every row's first stripe, then every row's second, and so on. */
  signs: Int32Array;
  slots: Int32Array;
  /** Which of a search's lists each row competes for. */
  groups: Uint8Array;
}

/** The vectors of each record's passages. */
export class VectorTable {
  readonly #pages: Page[] = [];
  readonly #rowsOf: (number[] | undefined)[] = [];
  readonly #freeRows: number[] = [];
  #usedRows = 0;
  #dimensions = 0;
  #signWords = 0;
  #sum = new Float64Array(0);

  get size(): number {
    return this.#usedRows - this.#freeRows.length;
  }

  get bytes(): number {
    return this.#pages.length * PAGE_ROWS * (this.#dimensions + this.#signWords * 4 + 32);
  }

  rowsOf(slot: number): readonly number[] | undefined {
    return this.#rowsOf[slot];
  }

  set(slot: number, group: number, vectors: PackedVector[]): void {
    this.delete(slot);
    const dimensions = vectors[0]?.values.length;
    if (dimensions === undefined) return;
    if (dimensions !== this.#dimensions) this.#reset(dimensions);
    while (this.#rowsOf.length < slot) this.#rowsOf.push(undefined);
    this.#rowsOf[slot] = vectors.map((vector) => this.#store(slot, group, vector));
  }

  delete(slot: number): void {
    const rows = this.#rowsOf[slot];
    if (!rows) return;
    this.#rowsOf[slot] = undefined;
    for (const row of rows) {
      const { values, scales, slots } = this.#page(row);
      const at = row % PAGE_ROWS;
      this.#addToSum(values.subarray(at * this.#dimensions, (at + 1) * this.#dimensions), -(scales[at] ?? 0));
      slots[at] = FREE;
      this.#freeRows.push(row);
    }
  }

  /**
   * The direction in which a question differs from what this person usually says. Measuring along it keeps bland
   * messages, which are near everything, from the top. Undefined when there is nothing to compare it with.
   */
  centre(query: Float32Array): Float32Array | undefined {
    if (this.size === 0 || query.length !== this.#dimensions) return undefined;
    const centred = new Float32Array(query.length);
    let squares = 0;
    for (let i = 0; i < query.length; i++) {
      const component = (query[i] ?? 0) - (this.#sum[i] ?? 0) / (this.size + MEAN_PRIOR_ROWS);
      centred[i] = component;
      squares += component * component;
    }
    const scale = 1 / (Math.sqrt(squares) || 1);
    for (let i = 0; i < query.length; i++) centred[i] = (centred[i] ?? 0) * scale;
    return centred;
  }

  dot(row: number, query: Float32Array): number {
    const { values, scales } = this.#page(row);
    const at = row % PAGE_ROWS;
    return dot(query, values, at * this.#dimensions) * (scales[at] ?? 0);
  }

  slotOf(row: number): number {
    return this.#page(row).slots[row % PAGE_ROWS] ?? FREE;
  }

  /** For each group, as many rows as `counts` asks for, whose signs agree most with the query's. */
  roughlyNearest(query: Float32Array, counts: number[], accepts: (slot: number) => boolean): Int32Array[] {
    const words = this.#signWords;
    // A component near zero has a sign that means nothing, so it is masked out.
    const small = 0.6 / Math.sqrt(query.length);
    const [negative, large] = [new Int8Array(query.length), new Int8Array(query.length)];
    for (let i = 0; i < query.length; i++) {
      negative[i] = (query[i] ?? 0) < 0 ? -1 : 0;
      large[i] = Math.abs(query[i] ?? 0) > small ? -1 : 0;
    }
    const signs = new Int32Array(words).map((_, word) => signWord(negative, word));
    const mask = new Int32Array(words).map((_, word) => signWord(large, word));
    const tops = counts.map((count) => new Top(count, -query.length));
    const differing = new Int32Array(PAGE_ROWS);
    // From the end, so that of equal matches the later are kept.
    for (let index = this.#pages.length - 1; index >= 0; index--) {
      const page = this.#pages[index] as Page;
      differing.fill(0);
      for (let stripe = 0; stripe < words / STRIPE_WORDS; stripe++)
        countDiffering(page.signs, stripe, signs, mask, differing);
      offer(page, index * PAGE_ROWS, differing, tops, accepts);
    }
    return tops.map(({ items }) => items);
  }

  #page(row: number): Page {
    return this.#pages[Math.floor(row / PAGE_ROWS)] as Page;
  }

  #store(slot: number, group: number, { values, scale }: PackedVector): number {
    const row = this.#freeRows.pop() ?? this.#usedRows++;
    if (row === this.#pages.length * PAGE_ROWS) {
      this.#pages.push({
        values: new Int8Array(PAGE_ROWS * this.#dimensions),
        scales: new Float32Array(PAGE_ROWS),
        signs: new Int32Array(PAGE_ROWS * this.#signWords),
        slots: new Int32Array(PAGE_ROWS).fill(FREE),
        groups: new Uint8Array(PAGE_ROWS),
      });
    }
    const page = this.#page(row);
    const at = row % PAGE_ROWS;
    page.values.set(values, at * this.#dimensions);
    page.scales[at] = scale;
    page.slots[at] = slot;
    page.groups[at] = group;
    for (let word = 0; word < this.#signWords; word++) {
      const inStripe = word % STRIPE_WORDS;
      page.signs[(word - inStripe) * PAGE_ROWS + at * STRIPE_WORDS + inStripe] = signWord(values, word);
    }
    this.#addToSum(values, page.scales[at] ?? 0);
    return row;
  }

  #addToSum(values: Int8Array, scale: number): void {
    const sum = this.#sum;
    for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (values[i] ?? 0) * scale;
  }

  /** Vectors of another size come from another model, and cannot be compared with those held. */
  #reset(dimensions: number): void {
    this.#pages.length = this.#rowsOf.length = this.#freeRows.length = this.#usedRows = 0;
    this.#dimensions = dimensions;
    this.#signWords = Math.ceil(dimensions / 32 / STRIPE_WORDS) * STRIPE_WORDS;
    this.#sum = new Float64Array(dimensions);
  }
}

/** The signs of 32 components, as one number. */
function signWord(values: Int8Array, word: number): number {
  let bits = 0;
  const end = Math.min(32 * word + 32, values.length);
  for (let i = 32 * word; i < end; i++) bits = (bits << 1) | ((values[i] ?? 0) >>> 31);
  return bits;
}

/** Four sums at once, since each addition would otherwise wait for the one before. */
function dot(query: Float32Array, values: Int8Array, offset: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let i = 0;
  for (; i + 4 <= query.length; i += 4) {
    a += (query[i] ?? 0) * (values[offset + i] ?? 0);
    b += (query[i + 1] ?? 0) * (values[offset + i + 1] ?? 0);
    c += (query[i + 2] ?? 0) * (values[offset + i + 2] ?? 0);
    d += (query[i + 3] ?? 0) * (values[offset + i + 3] ?? 0);
  }
  for (; i < query.length; i++) a += (query[i] ?? 0) * (values[offset + i] ?? 0);
  return a + b + c + d;
}

/** How many bits are set in each group of four. */
function nibbleCounts(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

/** Adds to each row's count of signs that differ from the query's, within one stripe of three words. */
function countDiffering(
  stored: Int32Array,
  stripe: number,
  signs: Int32Array,
  mask: Int32Array,
  counts: Int32Array,
): void {
  const first = stripe * STRIPE_WORDS;
  const s0 = signs[first] ?? 0;
  const s1 = signs[first + 1] ?? 0;
  const s2 = signs[first + 2] ?? 0;
  const m0 = mask[first] ?? 0;
  const m1 = mask[first + 1] ?? 0;
  const m2 = mask[first + 2] ?? 0;
  for (let row = 0, at = first * PAGE_ROWS; row < PAGE_ROWS; row++, at += STRIPE_WORDS) {
    const nibbles =
      (nibbleCounts(((stored[at] ?? 0) ^ s0) & m0) +
        nibbleCounts(((stored[at + 1] ?? 0) ^ s1) & m1) +
        nibbleCounts(((stored[at + 2] ?? 0) ^ s2) & m2)) |
      0;
    const bytes = (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);
    counts[row] = (counts[row] ?? 0) + (Math.imul(bytes, 0x01010101) >>> 24);
  }
}

function offer(
  page: Page,
  firstRow: number,
  differing: Int32Array,
  tops: Top[],
  accepts: (slot: number) => boolean,
): void {
  const { groups, slots } = page;
  const worst = -Math.min(...tops.map(({ floor }) => floor)) | 0;
  for (let row = PAGE_ROWS - 1; row >= 0; row--) {
    const count = differing[row] ?? 0;
    if (count >= worst) continue;
    const top = tops[groups[row] ?? 0] as Top;
    const slot = slots[row] ?? FREE;
    if (0 - count > top.floor && slot !== FREE && accepts(slot)) top.add(firstRow + row, 0 - count);
  }
}
