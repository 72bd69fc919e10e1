/** Numbers and identifiers can put most of a vocabulary under the same first letters, so no change moves more words than this. */
const MAX_RUN = 512;

/** The first of `size` places at which `isBefore` is false. */
export function bisect(size: number, isBefore: (place: number) => boolean): number {
  let low = 0;
  for (let high = size; low < high; ) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

interface Worded {
  word: string;
}

const placeIn = (run: Worded[], word: string): number =>
  bisect(run.length, (place) => (run[place] as Worded).word < word);

/** Items in the alphabetical order of their words. */
export class SortedWords<Item extends Worded> {
  /** Only a sole run is ever empty. */
  readonly #runs: Item[][] = [[]];

  all(): Item[] {
    return this.#runs.flat();
  }

  startingWith(prefix: string): Item[] {
    const past = `${prefix}\uffff`;
    const within = (run: Item[]): Item[] => run.slice(placeIn(run, prefix), placeIn(run, past));
    const first = this.#runOf(prefix);
    const last = this.#runOf(past);
    return first === last ? within(this.#runs[first] as Item[]) : this.#runs.slice(first, last + 1).flatMap(within);
  }

  add(item: Item): void {
    const at = this.#runOf(item.word);
    const run = this.#runs[at] as Item[];
    if ((run.at(-1)?.word ?? "") < item.word) run.push(item);
    else run.splice(placeIn(run, item.word), 0, item);
    if (run.length > MAX_RUN) this.#runs.splice(at + 1, 0, run.splice(MAX_RUN / 2));
  }

  /** The word must be there. */
  remove(word: string): void {
    const at = this.#runOf(word);
    const run = this.#runs[at] as Item[];
    run.splice(placeIn(run, word), 1);
    if (run.length === 0 && this.#runs.length > 1) this.#runs.splice(at, 1);
  }

  /** The run in which a word is, or would go. */
  #runOf(word: string): number {
    return bisect(this.#runs.length - 1, (at) => (this.#runs[at]?.at(-1)?.word ?? "") < word);
  }
}
