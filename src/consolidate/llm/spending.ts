import pLimit from "p-limit";
import { z } from "zod";
import { readState, updateState } from "../../memory/state.ts";
import type { Store } from "../../store/store.ts";

const stateSchema = z.object({
  day: z.string().default(""),
  /** Spent on that day. */
  tokens: z.number().default(0),
  calls: z.number().default(0),
  totalTokens: z.number().default(0),
  /** No call is made before this time. */
  retryAt: z.number().default(0),
  /** The owners who have episodes queued, so that a restart finds them. */
  owners: z.array(z.string()).default([]),
  /** By episode id, how many calls for it came to nothing. */
  failures: z.record(z.string(), z.number()).default({}),
});

type SpendingState = z.infer<typeof stateSchema>;

const STATE = "llm";

const today = (): string => new Date().toDateString();

/** What the language model has cost, and where its work stands. It outlives the server, so a restart resets no limit. */
export class Spending {
  readonly #inTurn = pLimit(1);

  private constructor(
    private readonly store: Store,
    private held: SpendingState,
  ) {}

  static async open(store: Store): Promise<Spending> {
    // A shared store may be away just now, and is read before each use.
    const stored = store.sharing ? undefined : await readState(store, STATE, stateSchema);
    return new Spending(store, stored ?? stateSchema.parse({}));
  }

  get state(): SpendingState {
    return this.held.day === today() ? this.held : { ...this.held, day: today(), tokens: 0, calls: 0 };
  }

  update(edit: (state: SpendingState) => Partial<SpendingState>): Promise<void> {
    return this.#inTurn(async () => {
      await updateState(this.store, STATE, stateSchema, (stored = this.held) => {
        if (this.store.sharing) this.held = stored;
        this.held = { ...this.state, ...edit(this.state) };
        return this.held;
      });
    });
  }

  /** Runs `work` unless another server on the same store is calling the model. Resolves to whether it did. */
  async ifFree(work: () => Promise<void>): Promise<boolean> {
    const { sharing } = this.store;
    if (!sharing) return work().then(() => true);
    return sharing.ifFree(STATE, async () => {
      this.held = (await readState(this.store, STATE, stateSchema)) ?? this.held;
      await work();
    });
  }

  /** Negative amounts give back what was reserved. */
  charge(tokens: number, calls = 0): Promise<void> {
    return this.update((state) => ({
      tokens: Math.max(0, state.tokens + tokens),
      totalTokens: state.totalTokens + tokens,
      calls: state.calls + calls,
    }));
  }
}
