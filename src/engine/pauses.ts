import pLimit from "p-limit";
import { z } from "zod";
import { readState, updateState } from "../memory/state.ts";
import type { Store } from "../store/store.ts";

export const pausesSchema = z.array(z.object({ from: z.iso.datetime(), to: z.iso.datetime().optional() }));
export type Pause = z.infer<typeof pausesSchema>[number];

export const isInPause = (pauses: Pause[], at: number): boolean =>
  pauses.some(({ from, to }) => at >= Date.parse(from) && (to === undefined || at < Date.parse(to)));

/** The stretches of time from which nothing is kept. They stay on record, so that a later import skips them too. */
export class Pauses {
  readonly #inTurn = pLimit(1);

  all: Pause[] = [];
  #isRead = false;

  private constructor(private readonly store: Store) {}

  static async open(store: Store): Promise<Pauses> {
    const pauses = new Pauses(store);
    store.watch("pauses", () => pauses.#read());
    if (!store.sharing) await pauses.#read();
    return pauses;
  }

  /** When the current pause began, if there is one. */
  get since(): string | undefined {
    return this.all.find(({ to }) => to === undefined)?.from;
  }

  /** For work that goes on while a shared store is away: it asks the store only if that has never answered. */
  async isOn(): Promise<boolean> {
    if (!this.#isRead) await this.store.sharing?.look();
    return this.since !== undefined;
  }

  covers(at: number): boolean {
    return isInPause(this.all, at);
  }

  /** The messages that were said outside a pause. A reply shares the fate of the message that it answers. */
  outside<T extends { role: string; at?: number | undefined }>(messages: T[], turnBeganAt?: number): T[] {
    if (turnBeganAt !== undefined && this.covers(turnBeganAt)) return [];
    const now = Date.now();
    let isPaused = false;
    return messages.filter(({ role, at = now }) => {
      isPaused = this.covers(at) || (isPaused && role !== "user");
      return !isPaused;
    });
  }

  pause(): Promise<void> {
    return this.#update((all) => (all.some(({ to }) => !to) ? all : [...all, { from: new Date().toISOString() }]));
  }

  resume(): Promise<void> {
    return this.#update((all) => all.map(({ from, to }) => ({ from, to: to ?? new Date().toISOString() })));
  }

  merge(pauses: Pause[]): Promise<void> {
    return this.#update((all) => [...all, ...pauses.filter((pause) => !all.some(({ from }) => from === pause.from))]);
  }

  #read(): Promise<void> {
    return this.#inTurn(async () => {
      this.all = (await readState(this.store, "pauses", pausesSchema)) ?? [];
      this.#isRead = true;
    });
  }

  #update(next: (all: Pause[]) => Pause[]): Promise<void> {
    return this.#inTurn(async () => {
      this.all = await updateState(this.store, "pauses", pausesSchema, (all = []) => next(all));
    });
  }
}
