import type { PackedVector } from "../models/types.ts";
import { emptySignPage, FREE, fillRow, freeRow, PAGE_ROWS, type SignPage, SignScan } from "./sign-scan.ts";

/** The mean of a few vectors is mostly those vectors, so it counts in full only well past this many. */
const MEAN_PRIOR_ROWS = 50;

/** Values take most of the room, so they come in blocks much smaller than a page: most people have few rows. */
const BLOCK_ROWS = 64;

/** Rows are kept in pages, so that growing never copies them. */
interface Page extends SignPage {
  scales: Float32Array;
}

/** The vectors of each record's passages. */
export class VectorTable {
  readonly #pages: Page[] = [];
  readonly #blocks: Int8Array[] = [];
  readonly #rowsOf: (number[] | undefined)[] = [];
  readonly #freeRows: number[] = [];
  #usedRows = 0;
  #dimensions = 0;
  #sum = new Float64Array(0);

  constructor(private readonly groups: number) {}

  get size(): number {
    return this.#usedRows - this.#freeRows.length;
  }

  get dimensions(): number {
    return this.#dimensions;
  }

  get bytes(): number {
    return (
      this.#pages.length * PAGE_ROWS * (this.#dimensions / 8 + 32) + this.#blocks.length * BLOCK_ROWS * this.#dimensions
    );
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
      const page = this.#page(row);
      const at = row % PAGE_ROWS;
      this.#addToSum(this.#block(row).subarray(this.#offset(row)), -(page.scales[at] ?? 0));
      freeRow(page, at);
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
    return dot(query, this.#block(row), this.#offset(row)) * (this.#page(row).scales[row % PAGE_ROWS] ?? 0);
  }

  slotOf(row: number): number {
    return this.#page(row).slots[row % PAGE_ROWS] ?? FREE;
  }

  /** For each group, as many rows as `counts` asks for, whose signs agree most with the query's. */
  roughlyNearest(query: Float32Array, counts: number[], accepts: (slot: number) => boolean): Int32Array[] {
    const scan = new SignScan(query, counts, accepts);
    // From the end, so that of equal matches the later are kept.
    for (let index = this.#pages.length - 1; index >= 0; index--)
      scan.visit(this.#pages[index] as Page, index * PAGE_ROWS);
    return scan.tops.map(({ items }) => items);
  }

  #page(row: number): Page {
    return this.#pages[Math.floor(row / PAGE_ROWS)] as Page;
  }

  #block(row: number): Int8Array {
    return this.#blocks[Math.floor(row / BLOCK_ROWS)] as Int8Array;
  }

  #offset(row: number): number {
    return (row % BLOCK_ROWS) * this.#dimensions;
  }

  #store(slot: number, group: number, { values, scale }: PackedVector): number {
    const row = this.#freeRows.pop() ?? this.#usedRows++;
    if (row === this.#pages.length * PAGE_ROWS) {
      this.#pages.push({
        scales: new Float32Array(PAGE_ROWS),
        ...emptySignPage(this.#dimensions, this.groups),
      });
    }
    if (row === this.#blocks.length * BLOCK_ROWS) this.#blocks.push(new Int8Array(BLOCK_ROWS * this.#dimensions));
    const page = this.#page(row);
    const at = row % PAGE_ROWS;
    this.#block(row).set(values, this.#offset(row));
    page.scales[at] = scale;
    fillRow(page, at, slot, group, values);
    this.#addToSum(values, page.scales[at] ?? 0);
    return row;
  }

  #addToSum(values: Int8Array, scale: number): void {
    const sum = this.#sum;
    for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (values[i] ?? 0) * scale;
  }

  /** Vectors of another size come from another model, and cannot be compared with those held. */
  #reset(dimensions: number): void {
    this.#pages.length = this.#blocks.length = this.#rowsOf.length = this.#freeRows.length = this.#usedRows = 0;
    this.#dimensions = dimensions;
    this.#sum = new Float64Array(dimensions);
  }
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
