import pLimit from "p-limit";
import { z } from "zod";
import type { Store } from "../store/store.ts";
import { readState } from "./state.ts";

export const pausesSchema = z.array(z.object({ from: z.iso.datetime(), to: z.iso.datetime().optional() }));
export type Pause = z.infer<typeof pausesSchema>[number];

/** The stretches of time from which nothing is kept. They stay on record, so that a later import skips them too. */
export class Pauses {
  readonly #inTurn = pLimit(1);

  private constructor(
    private readonly store: Store,
    public all: Pause[],
  ) {}

  static async open(store: Store): Promise<Pauses> {
    return new Pauses(store, (await readState(store, "pauses", pausesSchema)) ?? []);
  }

  /** When the current pause began, if there is one. */
  get since(): string | undefined {
    return this.all.find(({ to }) => to === undefined)?.from;
  }

  covers(at: number): boolean {
    return this.all.some(({ from, to }) => at >= Date.parse(from) && (to === undefined || at < Date.parse(to)));
  }

  pause(): Promise<void> {
    return this.#update(() => (this.since ? this.all : [...this.all, { from: new Date().toISOString() }]));
  }

  resume(): Promise<void> {
    return this.#update(() => this.all.map(({ from, to }) => ({ from, to: to ?? new Date().toISOString() })));
  }

  merge(pauses: Pause[]): Promise<void> {
    const isNew = (pause: Pause): boolean => !this.all.some(({ from }) => from === pause.from);
    return this.#update(() => [...this.all, ...pauses.filter(isNew)]);
  }

  #update(next: () => Pause[]): Promise<void> {
    return this.#inTurn(async () => {
      const pauses = next();
      await this.store.writeState("pauses", pauses);
      this.all = pauses;
    });
  }
}
