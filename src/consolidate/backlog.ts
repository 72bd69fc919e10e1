import { messageOf, toKeryxError } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Memory } from "../memory/memory.ts";
import { Alarm } from "./alarm.ts";
import { derive, unsettledIn } from "./derive.ts";
import type { NoteReader } from "./notes/reader.ts";

/** Work starts once an owner's writes have paused for this long, so that it never competes with an import. */
const QUIET_MS = 1000;
/** How many conversations are read while that owner's writes wait. */
const BATCH = 50;
/** This many records are embedded in a moment. */
const FEW_RECORDS = 60;

interface Work {
  /** Oldest change first. */
  unread: Set<string>;
  ended: Set<string>;
  /** When silence will end each conversation's open episode. */
  openUntil: Map<string, number>;
  /** What an earlier server left unread has yet to be looked for. */
  needsSurvey?: boolean;
  endsAll?: boolean;
  /** The embedder has stalled, so what waits for its vectors is to be read without. */
  byWords?: boolean;
  alarm: Alarm;
  running?: Promise<void> | undefined;
}

export interface BacklogOptions {
  memory: Memory;
  gapMs: number;
  notes: NoteReader;
  /** If present, new episodes are queued for it. */
  llm?: { wake(owner: string): void } | undefined;
}

/** The conversations that have messages to be read. It holds a timer only for an owner who has some. */
export class Backlog {
  readonly #work = new Map<string, Work>();
  #closed = false;

  constructor(private readonly options: BacklogOptions) {}

  /** How many conversations wait to be read. Those being read or looked for count as one. */
  get size(): number {
    const sizeOf = ({ unread, running, needsSurvey }: Work): number => unread.size + (running || needsSurvey ? 1 : 0);
    return [...this.#work.values()].reduce((sum, work) => sum + sizeOf(work), 0);
  }

  get owners(): string[] {
    return [...new Set([...this.#work.keys(), ...this.options.notes.owners])];
  }

  add(owner: string, conversation: string, hasEnded = false): void {
    const { unread, ended } = this.#soon(owner);
    this.options.notes.addConversation(owner, conversation);
    unread.delete(conversation);
    unread.add(conversation);
    if (hasEnded) ended.add(conversation);
  }

  /** Has whatever waits read soon. */
  wake(owner: string): void {
    this.#soon(owner);
  }

  survey(owner: string): void {
    this.#soon(owner).needsSurvey = true;
  }

  /**
   * Reads what waits, latest first. It waits for vectors that are a moment away, or if `isPatient` for all that it needs.
   * With `endAll`, the open episodes end too. It never rejects.
   */
  async read(owner: string, { endAll = false, isPatient = false } = {}): Promise<void> {
    const { notes } = this.options;
    await this.#readReady(owner, endAll);
    if (!notes.owners.includes(owner)) return;
    const byWords = await notes.awaitVectors(owner, isPatient ? undefined : FEW_RECORDS).catch(() => false);
    // A run that began meanwhile may have passed over what is ready only now.
    await this.#work.get(owner)?.running;
    this.#soon(owner).byWords = byWords;
    await this.#readReady(owner, endAll);
  }

  async #readReady(owner: string, endAll = false): Promise<void> {
    const work = this.#work.get(owner);
    if (!work) return;
    work.endsAll ||= endAll;
    work.running ??= this.#run(owner, work)
      // The batch is not retried in a loop: no episode covers its messages, so the next survey finds them.
      .catch((error) => {
        if (toKeryxError(error).code === "unavailable") work.needsSurvey = true;
        else log("error", "consolidation_failed", { reason: messageOf(error) });
      })
      .finally(() => this.#rest(owner, work));
    await work.running;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const { alarm } of this.#work.values()) alarm.close();
    this.options.notes.close();
    await Promise.all([...this.#work.values()].map(({ running }) => running));
  }

  #soon(owner: string): Work {
    const work = this.#work.get(owner) ?? {
      ...{ unread: new Set<string>(), ended: new Set<string>(), openUntil: new Map<string, number>() },
      alarm: new Alarm(() => void this.#readReady(owner)),
    };
    this.#work.set(owner, work);
    if (!this.#closed) work.alarm.set(Date.now() + QUIET_MS);
    return work;
  }

  async #run(owner: string, work: Work): Promise<void> {
    const { memory, gapMs, notes, llm } = this.options;
    while (!this.#closed) {
      if (work.needsSurvey) {
        work.needsSurvey = false;
        const left = await memory.people.use(owner, async (person) => {
          // Loading asks for a survey. Were that one kept, owners who do not fit the cap together would load for ever.
          work.needsSurvey = false;
          await notes.survey(person, owner);
          return unsettledIn(person, owner);
        });
        work.unread = new Set([...left, ...work.unread]);
      }
      if (await notes.readSome(owner, work.byWords ?? false)) continue;
      llm?.wake(owner);
      for (const [conversation, until] of work.openUntil)
        if (work.endsAll || until <= Date.now()) work.unread.add(conversation);
      const batch = [...work.unread].slice(-BATCH);
      if (batch.length === 0) return;

      const ended = new Set(batch.filter((conversation) => work.ended.delete(conversation) || work.endsAll));
      for (const conversation of batch) {
        work.unread.delete(conversation);
        work.openUntil.delete(conversation);
      }
      const options = { gapMs, ended, queues: llm !== undefined };
      const openUntil = await memory.change(owner, (transaction) => derive(transaction, owner, batch, options));
      for (const [conversation, until] of openUntil) work.openUntil.set(conversation, until);
    }
  }

  #rest(owner: string, work: Work): void {
    const { unread, openUntil, alarm } = work;
    work.running = undefined;
    work.endsAll = false;
    work.byWords = false;
    if (unread.size > 0 || work.needsSurvey) alarm.set(Date.now() + QUIET_MS);
    else if (openUntil.size > 0) alarm.set([...openUntil.values()].reduce((a, b) => Math.min(a, b)));
    else {
      alarm.close();
      this.#work.delete(owner);
    }
  }
}
