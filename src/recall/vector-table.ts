import type { PackedVector } from "../models/types.ts";
import { Top } from "./top.ts";

/** Rows are kept in pages, so that growing never copies them. */
const PAGE_ROWS = 512;
const FREE = -1;
/** The mean of a few vectors is mostly those vectors, so it counts in full only well past this many. */
const MEAN_PRIOR_ROWS = 50;

interface Page {
  values: Int8Array;
  scales: Float32Array;
  /** One bit per component, for a first, rough scan. */
  signs: Int32Array;
  slots: Int32Array;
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

  set(slot: number, vectors: PackedVector[]): void {
    this.delete(slot);
    const dimensions = vectors[0]?.values.length;
    if (dimensions === undefined) return;
    if (dimensions !== this.#dimensions) this.#reset(dimensions);
    while (this.#rowsOf.length < slot) this.#rowsOf.push(undefined);
    this.#rowsOf[slot] = vectors.map((vector) => this.#store(slot, vector));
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

  /** The slots of about `count` rows whose signs agree most with the query's. A slot may come more than once. */
  nearest(query: Float32Array, count: number, accepts: (slot: number) => boolean): number[] {
    const words = this.#signWords;
    const signs = new Int32Array(words);
    const mask = new Int32Array(words);
    // A component near zero has a sign that means nothing, so it is left out.
    const small = 0.6 / Math.sqrt(query.length);
    writeSigns(query, signs, 0);
    writeSigns(
      query.map((component) => small - Math.abs(component)),
      mask,
      0,
    );
    const top = new Top(count, -query.length);
    for (const page of this.#pages) scan(page, signs, mask, top, accepts);
    return [...top.items];
  }

  #page(row: number): Page {
    return this.#pages[Math.floor(row / PAGE_ROWS)] as Page;
  }

  #store(slot: number, { values, scale }: PackedVector): number {
    const row = this.#freeRows.pop() ?? this.#usedRows++;
    if (row === this.#pages.length * PAGE_ROWS) {
      this.#pages.push({
        values: new Int8Array(PAGE_ROWS * this.#dimensions),
        scales: new Float32Array(PAGE_ROWS),
        signs: new Int32Array(PAGE_ROWS * this.#signWords),
        slots: new Int32Array(PAGE_ROWS).fill(FREE),
      });
    }
    const page = this.#page(row);
    const at = row % PAGE_ROWS;
    page.values.set(values, at * this.#dimensions);
    page.scales[at] = scale;
    page.slots[at] = slot;
    writeSigns(values, page.signs, at * this.#signWords);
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
    this.#signWords = Math.ceil(dimensions / 32);
    this.#sum = new Float64Array(dimensions);
  }
}

function writeSigns(values: Int8Array | Float32Array, signs: Int32Array, offset: number): void {
  for (let start = 0; start < values.length; start += 32) {
    let bits = 0;
    const end = Math.min(start + 32, values.length);
    for (let i = start; i < end; i++) bits = (bits << 1) | Number((values[i] ?? 0) < 0);
    signs[offset + start / 32] = bits;
  }
}

function dot(query: Float32Array, values: Int8Array, offset: number): number {
  let sum = 0;
  for (let i = 0; i < query.length; i++) sum += (query[i] ?? 0) * (values[offset + i] ?? 0);
  return sum;
}

function scan(page: Page, signs: Int32Array, mask: Int32Array, top: Top, accepts: (slot: number) => boolean): void {
  const words = signs.length;
  const stored = page.signs;
  for (let row = 0; row < PAGE_ROWS; row++) {
    let differing = 0;
    for (let word = 0; word < words; word++) {
      let bits = ((stored[row * words + word] ?? 0) ^ (signs[word] ?? 0)) & (mask[word] ?? 0);
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      differing += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    if (-differing <= top.floor) continue;
    const slot = page.slots[row] ?? FREE;
    if (slot !== FREE && accepts(slot)) top.add(slot, -differing);
  }
}
