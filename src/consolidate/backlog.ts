import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Memory } from "../memory/memory.ts";
import { Alarm } from "./alarm.ts";
import { derive } from "./derive.ts";

/** Work starts once an owner's writes have paused for this long, so that it never competes with an import. */
const QUIET_MS = 1000;
/** How many conversations are read while that owner's writes wait. */
const BATCH = 50;

interface Work {
  /** Oldest change first. */
  unread: Set<string>;
  ended: Set<string>;
  openUntil: Map<string, number>;
  alarm: Alarm;
  running?: Promise<void> | undefined;
}

export interface BacklogOptions {
  memory: Memory;
  gapMs: number;
  /** Called before episodes are left for the language model, which is told again once they are stored. */
  llm?: { expect(owner: string): Promise<void>; wake(owner: string): void } | undefined;
}

/** The conversations that have messages to be read. It holds a timer only for an owner who has some. */
export class Backlog {
  readonly #work = new Map<string, Work>();
  #closed = false;

  constructor(private readonly options: BacklogOptions) {}

  /** How many conversations wait to be read. */
  get size(): number {
    return [...this.#work.values()].reduce((sum, { unread, running }) => sum + unread.size + (running ? 1 : 0), 0);
  }

  get owners(): string[] {
    return [...this.#work.keys()];
  }

  add(owner: string, conversation: string, hasEnded = false): void {
    const work = this.#work.get(owner) ?? this.#begin(owner);
    work.unread.delete(conversation);
    work.unread.add(conversation);
    if (hasEnded) work.ended.add(conversation);
    if (!this.#closed) work.alarm.set(Date.now() + QUIET_MS);
  }

  /** Reads what waits, latest first. With `endAll`, the open episodes end too. */
  async read(owner: string, endAll = false): Promise<void> {
    const work = this.#work.get(owner);
    if (!work) return;
    if (endAll)
      for (const conversation of [...work.unread, ...work.openUntil.keys()]) this.add(owner, conversation, true);
    const wasRunning = work.running !== undefined;
    work.running ??= this.#run(owner, work).finally(() => {
      work.running = undefined;
      this.#rest(owner, work);
    });
    await work.running;
    // What that run had in hand was not told to end.
    if (endAll && wasRunning) await this.read(owner, true);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const { alarm } of this.#work.values()) alarm.close();
    await Promise.allSettled([...this.#work.values()].map(({ running }) => running));
  }

  async #run(owner: string, work: Work): Promise<void> {
    const { memory, gapMs, llm } = this.options;
    for (const [conversation, until] of work.openUntil) if (until <= Date.now()) work.unread.add(conversation);
    while (work.unread.size > 0 && !this.#closed) {
      const batch = [...work.unread].slice(-BATCH);
      const ended = new Set(batch.filter((conversation) => work.ended.delete(conversation)));
      for (const conversation of batch) {
        work.unread.delete(conversation);
        work.openUntil.delete(conversation);
      }
      // After a fault the batch is dropped, not retried in a loop. Its messages are still unread at the next load.
      await llm?.expect(owner);
      const options = { gapMs, hasEnded: (conversation: string) => ended.has(conversation), queues: llm !== undefined };
      const openUntil = await memory.change(owner, (person) => derive(person, owner, batch, options));
      for (const [conversation, until] of openUntil) work.openUntil.set(conversation, until);
      llm?.wake(owner);
    }
  }

  #begin(owner: string): Work {
    const alarm = new Alarm(() => {
      this.read(owner).catch((error) => log("error", "consolidation_failed", { reason: messageOf(error) }));
    });
    const work: Work = { unread: new Set(), ended: new Set(), openUntil: new Map(), alarm };
    this.#work.set(owner, work);
    return work;
  }

  #rest(owner: string, { unread, openUntil, alarm }: Work): void {
    if (unread.size > 0) alarm.set(Date.now() + QUIET_MS);
    else if (openUntil.size > 0) alarm.set([...openUntil.values()].reduce((a, b) => Math.min(a, b)));
    else {
      alarm.close();
      this.#work.delete(owner);
    }
  }
}
