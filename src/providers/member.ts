import { backoffMs } from "../base/backoff.ts";
import { messageOf } from "../base/errors.ts";
import { head, inert } from "../text/cut.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { LocalProvider, Provider } from "./types.ts";

export interface MemberOptions {
  /** Whether its session and turn hooks run. True by default. */
  hooks?: boolean;
  /** Whether it answers searches. True by default. */
  tools?: boolean;
  /** Whose conversations it takes part in. Everyone's by default. */
  serves?(owner: string): boolean;
  onFault?(fault: Fault): void;
}

export interface Fault {
  hook: string;
  message: string;
  /** ISO 8601. */
  at: string;
}

const REST = { firstMs: 2000, longestMs: 120_000 };
const FAULT_CHARS = 300;

/** Gives up on `work` at the limit, whether or not it heeds the signal. */
async function within<T>(limitMs: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`It did not answer within ${limitMs} ms.`));
      controller.abort();
    }, limitMs);
  });
  return Promise.race([work(controller.signal), late]).finally(() => clearTimeout(timer));
}

/** A provider with its switches and its health. Conversations share one, so that each need not find out that it is down. */
export class Member {
  /** By hook, its last failure, until that hook next succeeds. */
  readonly #faults = new Map<string, Fault>();
  #isAvailable = false;
  #misses = 0;
  #restsUntil = 0;

  constructor(
    readonly provider: Provider | LocalProvider,
    readonly options: MemberOptions = {},
  ) {}

  get name(): string {
    return this.provider.name;
  }

  get isLocal(): boolean {
    return "isLocal" in this.provider;
  }

  get fault(): Fault | undefined {
    return [...this.#faults.values()].at(-1);
  }

  serves(owner: string): boolean {
    return this.options.serves?.(owner) ?? true;
  }

  /** Runs a hook. Resolves to its answer in a box, or to nothing if it failed. */
  async attempt<T>(
    hook: string,
    limitMs: number,
    work: (signal: AbortSignal) => T | Promise<T>,
  ): Promise<{ value: T } | undefined> {
    let stage = "isAvailable";
    try {
      const value = await within(limitMs, async (signal) => {
        this.#isAvailable ||= await this.provider.isAvailable({ signal });
        if (!this.#isAvailable) throw new Error("It says that it is not available.");
        signal.throwIfAborted();
        this.#faults.delete(stage);
        stage = hook;
        return work(signal);
      });
      this.#faults.delete(hook);
      return { value };
    } catch (error) {
      const message = inert(head(maskSecrets(messageOf(error)), FAULT_CHARS));
      const fault = { hook: stage, message, at: new Date().toISOString() };
      this.#isAvailable = false;
      if (!this.#faults.delete(stage)) this.options.onFault?.(fault);
      this.#faults.set(stage, fault);
      return undefined;
    }
  }

  /** As `attempt`, for a turn that is waiting. After a failure it is left out for a while, longer each time. */
  async ask<T>(
    hook: string,
    limitMs: number,
    work: (signal: AbortSignal) => T | Promise<T>,
  ): Promise<{ value: T } | undefined> {
    if (performance.now() < this.#restsUntil) return undefined;
    const answer = await this.attempt(hook, limitMs, work);
    if (answer) this.#misses = 0;
    else if (performance.now() >= this.#restsUntil) {
      this.#restsUntil = performance.now() + backoffMs(REST, ++this.#misses);
    }
    return answer;
  }

  /** Asks afresh whether it is available. */
  async check(limitMs: number): Promise<void> {
    this.#isAvailable = false;
    await this.attempt("isAvailable", limitMs, () => {});
  }
}
