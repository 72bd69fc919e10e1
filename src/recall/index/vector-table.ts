import type { PackedVector } from "../../models/types.ts";
import { emptySignPage, FREE, fillRow, freeRow, PAGE_ROWS, type SignPage, SignScan } from "./sign-scan.ts";

/** The mean of a few vectors is mostly those vectors, so it counts in full only well past this many. */
const MEAN_PRIOR_ROWS = 50;

/** Values take most of the room, so they come in blocks much smaller than a page: most people have few rows. */
const BLOCK_ROWS = 64;

/** Rows are kept in pages, so that growing never copies them. */
interface Page extends SignPage {
  scales: Float32Array;
}

/** A vector less what this person usually says, so that bland messages, which are near everything, are not near it. */
export interface Direction {
  values: Float32Array;
  /** Its product with the person's mean vector. */
  baseline: number;
  /** By row, the similarities that have been asked for. */
  known: Map<number, number>;
}

/** The centred vectors of each record's passages, at a byte for each component. */
export class VectorTable {
  readonly #pages: Page[] = [];
  readonly #blocks: Int8Array[] = [];
  readonly #rowsOf: (number[] | undefined)[] = [];
  readonly #freeRows: number[] = [];
  readonly #sum: Float64Array;
  #usedRows = 0;

  /** `spread` is the unit in which similarities are given. */
  constructor(
    readonly dimensions: number,
    private readonly spread: number,
    private readonly groups: number,
  ) {
    this.#sum = new Float64Array(dimensions);
  }

  get size(): number {
    return this.#usedRows - this.#freeRows.length;
  }

  get bytes(): number {
    const { dimensions } = this;
    return this.#pages.length * PAGE_ROWS * (dimensions / 8 + 32) + this.#blocks.length * BLOCK_ROWS * dimensions;
  }

  rowsOf(slot: number): readonly number[] | undefined {
    return this.#rowsOf[slot];
  }

  slotOf(row: number): number {
    return this.#page(row).slots[row % PAGE_ROWS] ?? FREE;
  }

  set(slot: number, rows: { vector: PackedVector; group: number }[]): void {
    this.delete(slot);
    while (this.#rowsOf.length < slot) this.#rowsOf.push(undefined);
    if (rows.length > 0) this.#rowsOf[slot] = rows.map(({ vector, group }) => this.#store(slot, group, vector));
  }

  delete(slot: number): void {
    const rows = this.#rowsOf[slot];
    if (!rows) return;
    this.#rowsOf[slot] = undefined;
    for (const row of rows) {
      this.#addToSum(this.#block(row).subarray(this.#offset(row)), -this.#scale(row));
      freeRow(this.#page(row), row % PAGE_ROWS);
      this.#freeRows.push(row);
    }
  }

  vectorAt(row: number): Float32Array {
    const [block, offset, scale] = [this.#block(row), this.#offset(row), this.#scale(row)];
    const vector = new Float32Array(this.dimensions);
    for (let i = 0; i < vector.length; i++) vector[i] = (block[offset + i] ?? 0) * scale;
    return vector;
  }

  directionOf(vector: Float32Array): Direction {
    const values = new Float32Array(this.dimensions);
    const share = 1 / (this.size + MEAN_PRIOR_ROWS);
    let squares = 0;
    let baseline = 0;
    for (let i = 0; i < values.length; i++) {
      const mean = (this.#sum[i] ?? 0) * share;
      const component = (vector[i] ?? 0) - mean;
      values[i] = component;
      squares += component * component;
      baseline += component * mean;
    }
    const factor = 1 / (Math.sqrt(squares) || 1);
    for (let i = 0; i < values.length; i++) values[i] = (values[i] ?? 0) * factor;
    return { values, baseline: baseline * factor, known: new Map() };
  }

  dot(row: number, vector: Float32Array): number {
    return dot(vector, this.#block(row), this.#offset(row)) * this.#scale(row);
  }

  /** In standard deviations above unrelated texts, so that it means the same for any model. */
  similarity(row: number, { values, baseline, known }: Direction): number {
    let similarity = known.get(row);
    if (similarity === undefined) {
      similarity = (this.dot(row, values) - baseline) / this.spread;
      known.set(row, similarity);
    }
    return similarity;
  }

  /** For each group, as many rows as `counts` asks for, whose signs agree most with the direction's. */
  roughlyNearest(
    { values }: Pick<Direction, "values">,
    counts: number[],
    accepts: (slot: number) => boolean,
  ): Int32Array[] {
    const scan = new SignScan(values, counts, accepts);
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
    return (row % BLOCK_ROWS) * this.dimensions;
  }

  #scale(row: number): number {
    return this.#page(row).scales[row % PAGE_ROWS] ?? 0;
  }

  #store(slot: number, group: number, { values, scale }: PackedVector): number {
    const row = this.#freeRows.pop() ?? this.#usedRows++;
    if (row === this.#pages.length * PAGE_ROWS) {
      this.#pages.push({ scales: new Float32Array(PAGE_ROWS), ...emptySignPage(this.dimensions, this.groups) });
    }
    if (row === this.#blocks.length * BLOCK_ROWS) this.#blocks.push(new Int8Array(BLOCK_ROWS * this.dimensions));
    const page = this.#page(row);
    this.#block(row).set(values, this.#offset(row));
    page.scales[row % PAGE_ROWS] = scale;
    fillRow(page, row % PAGE_ROWS, slot, group, values);
    this.#addToSum(values, scale);
    return row;
  }

  #addToSum(values: Int8Array, scale: number): void {
    const sum = this.#sum;
    for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (values[i] ?? 0) * scale;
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
