import { z } from "zod";
import { messageOf, toKeryxError } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { DAY_MS } from "../base/time.ts";
import type { Memory } from "../memory/memory.ts";
import { readState, updateState } from "../memory/state.ts";
import type { Episode } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { Alarm } from "./alarm.ts";
import { applyMerges, type Merge, planMerges, undoMerges } from "./episodes/merge.ts";

const STATE = "reflection";
const stateSchema = z.object({
  lastWeeklyRun: z.iso.datetime().optional(),
  /** Merges that a person took back, which only they may ask for again. */
  undone: z.array(z.string()).default([]),
});
type State = z.infer<typeof stateSchema>;
const BLANK: State = { undone: [] };

const WEEK_MS = 7 * DAY_MS;
/** A run that is due at start lets the first requests go ahead. */
const START_DELAY_MS = 2000;
const RETRY_MS = 60_000;

/** Merges episodes on one topic, on request or weekly. */
export class Reflection {
  readonly #alarm = new Alarm(() => {
    this.#running = this.#runIfDue().catch((error) => {
      if (toKeryxError(error).code === "unavailable") this.#alarm.set(Date.now() + RETRY_MS);
      else log("error", "reflection_failed", { reason: messageOf(error) });
    });
  });
  #running: Promise<void> | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly store: Store,
    /** Reads what waits of a person's messages. */
    private readonly catchUp: (owner: string) => Promise<void>,
  ) {}

  startWeekly(): void {
    this.#alarm.set(Date.now() + START_DELAY_MS);
  }

  async run(owner: string, { isDryRun = false, except = [] as string[] } = {}): Promise<Merge[]> {
    await this.catchUp(owner);
    return this.memory.change(owner, async (transaction) => {
      const { person } = transaction;
      const planned: Merge[] = [];
      for (const account of person.owners) planned.push(...(await planMerges(person, account)));
      const merges = planned.filter(({ merged }) => !except.includes(merged.id));
      if (!isDryRun) await applyMerges(transaction, merges);
      return merges;
    });
  }

  async undo(owner: string): Promise<Episode[]> {
    const removed = await this.memory.change(owner, undoMerges);
    await this.#update(({ undone }) => ({ undone: [...new Set([...undone, ...removed.map(({ id }) => id)])] }));
    return removed;
  }

  async close(): Promise<void> {
    this.#alarm.close();
    await this.#running;
  }

  async #update(edit: (state: State) => Partial<State>): Promise<void> {
    await updateState(this.store, STATE, stateSchema, (state = BLANK) => ({ ...state, ...edit(state) }));
  }

  async #runIfDue(): Promise<void> {
    const { lastWeeklyRun, undone } = (await readState(this.store, STATE, stateSchema)) ?? BLANK;
    const dueAt = lastWeeklyRun ? Date.parse(lastWeeklyRun) + WEEK_MS : 0;
    if (dueAt > Date.now()) return this.#alarm.set(dueAt);
    this.#alarm.set(Date.now() + WEEK_MS);
    const people = new Set((await this.memory.owners()).map((owner) => this.memory.people.resolve(owner)));
    for (const owner of people) await this.run(owner, { except: undone });
    await this.#update(() => ({ lastWeeklyRun: new Date().toISOString() }));
  }
}
