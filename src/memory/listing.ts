import type { MemoryRecord } from "../store/records.ts";

export interface Page {
  records: MemoryRecord[];
  total: number;
  /** The cursor of the next page, if there is one. */
  next?: string | undefined;
}

/** The records that pass one filter, kept in order as they change, so that a page costs no more than it holds. */
export class Listing {
  /** Oldest first, and as stored among those of the same time. */
  readonly #records: MemoryRecord[];

  constructor(
    records: MemoryRecord[],
    private readonly accepts: (record: MemoryRecord) => boolean,
  ) {
    this.#records = records.filter(accepts).sort((a, b) => a.at - b.at);
  }

  /** Newest first. Writes between pages neither skip nor repeat a record. */
  page(limit: number, cursor: string | undefined): Page {
    const end = cursor === undefined ? this.#records.length : this.#placeOf(cursor);
    const start = Math.max(0, end - limit);
    return {
      records: this.#records.slice(start, end).reverse(),
      total: this.#records.length,
      next: this.#cursorAt(start),
    };
  }

  /** `old` is undefined for a record that is new, and `record` for one that is removed. */
  replace(old: MemoryRecord | undefined, record: MemoryRecord | undefined): void {
    const place = old && this.accepts(old) ? this.#find(old) : undefined;
    const listed = record && this.accepts(record) ? record : undefined;
    if (place !== undefined && listed && listed.at === old?.at) {
      this.#records[place] = listed;
      return;
    }
    if (place !== undefined) this.#records.splice(place, 1);
    if (listed) this.#records.splice(this.#countUpTo(listed.at), 0, listed);
  }

  /**
   * Several records may share a time, and any may be forgotten before the next page. So a cursor names the next record
   * by its time, how many of that time come after it, and its id, and then the id of the last record shown.
   */
  #cursorAt(place: number): string | undefined {
    const [next, last] = [this.#records[place - 1], this.#records[place]];
    return next && last && [next.at, place - 1 - this.#countUpTo(next.at - 1), next.id, last.id].join("_");
  }

  #placeOf(cursor: string): number {
    const [time, later, nextId = "", lastId = ""] = cursor.split("_");
    const at = Number(time);
    const next = this.#find({ id: nextId, at });
    if (next !== undefined) return next + 1;
    return this.#find({ id: lastId, at }) ?? Math.min(this.#countUpTo(at - 1) + Number(later), this.#countUpTo(at));
  }

  #find({ id, at }: Pick<MemoryRecord, "id" | "at">): number | undefined {
    for (let place = this.#countUpTo(at) - 1; this.#records[place]?.at === at; place--)
      if (this.#records[place]?.id === id) return place;
    return undefined;
  }

  /** How many are no later than this time. */
  #countUpTo(at: number): number {
    let [low, high] = [0, this.#records.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#records[middle] as MemoryRecord).at <= at) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
