import { sigmoid } from "../probes/logistic.ts";
import type { Entry } from "./corpus.ts";

export const NONE = -1;

function grown<Column extends Int32Array | Float32Array | Float64Array>(column: Column, larger: Column): Column {
  larger.set(column);
  return larger;
}

/** What a search reads of every record, by slot. Flat arrays are scanned many times faster than objects. */
export class Columns {
  /** `NONE` for a slot that holds no record. */
  threadSlots = new Int32Array(0);
  /** The slots of the neighbours in its thread, or `NONE`. */
  before = new Int32Array(0);
  after = new Int32Array(0);
  lengths = new Int32Array(0);
  /** From 0 to 1: how much a match counts in choosing candidates, going by who wrote it and what it seems to be. */
  priors = new Float32Array(0);
  times = new Float64Array(0);
  readonly projects: (string | undefined)[] = [];
  /** By thread slot. */
  readonly threadLengths: number[] = [];

  /** The entry must be in its thread already. */
  add({ slot, thread, position, length, firstHand, lastingByWords, record }: Entry): void {
    if (slot >= this.threadSlots.length) this.#grow(Math.ceil(1.5 * slot) + 16);
    this.threadSlots[slot] = thread.slot;
    this.lengths[slot] = length;
    this.priors[slot] = record.kind === "note" ? 1 : firstHand ? 0.7 + 0.3 * sigmoid(lastingByWords) : 0.55;
    while (this.projects.length < slot) this.projects.push(undefined);
    this.projects[slot] = record.project;
    this.times[slot] = record.at;
    this.threadLengths[thread.slot] = (this.threadLengths[thread.slot] ?? 0) + length;
    this.#link(position > 0 ? (thread.entries[position - 1] as Entry).slot : NONE, slot);
    this.#link(slot, thread.entries[position + 1]?.slot ?? NONE);
  }

  remove({ slot, thread, length }: Entry): void {
    this.threadSlots[slot] = NONE;
    this.threadLengths[thread.slot] = (this.threadLengths[thread.slot] ?? 0) - length;
    this.#link(this.before[slot] ?? NONE, this.after[slot] ?? NONE);
  }

  #grow(slots: number): void {
    this.threadSlots = grown(this.threadSlots, new Int32Array(slots).fill(NONE));
    this.before = grown(this.before, new Int32Array(slots));
    this.after = grown(this.after, new Int32Array(slots));
    this.lengths = grown(this.lengths, new Int32Array(slots));
    this.priors = grown(this.priors, new Float32Array(slots));
    this.times = grown(this.times, new Float64Array(slots));
  }

  #link(earlier: number, later: number): void {
    if (earlier !== NONE) this.after[earlier] = later;
    if (later !== NONE) this.before[later] = earlier;
  }
}
