import { randomUUID } from "node:crypto";
import { backoffMs } from "../../base/backoff.ts";
import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { DAY_MS } from "../../base/time.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Member } from "../member.ts";
import type { Registry } from "../registry.ts";
import type { Said, Session } from "../types.ts";
import { type Entry, readLedger, writeLedger } from "./ledger.ts";

export type Place = Omit<Session, "id">;

export interface RelayOptions {
  path: string;
  memory: Memory;
  members: Member[];
  /** The silence that ends a session. Hermes never reports the end of most. */
  gapMs: number;
  registryOf(session: Session): Registry;
}

/** Hermes may report an end before the last turn. */
const LAST_TURN_MS = 2000;
const RETRY = { firstMs: 2000, longestMs: 600_000 };
const GIVE_UP_MS = 7 * DAY_MS;
/** Sessions that a provider may refuse in one round before it is taken to be down. */
const FAILURES_PER_ROUND = 3;

/** Carries stored turns and ends to the other providers: in the background, in order, and through outages and restarts. */
export class Relay {
  #entries: Entry[];
  /** By provider, its deliveries under way. */
  readonly #rounds = new Map<string, Promise<void>>();
  readonly #retries = new Map<string, { failures: number; at: number }>();
  readonly #failedAt = new WeakMap<Entry, number>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(private readonly options: RelayOptions) {
    this.#entries = readLedger(options.path);
    for (const { session, taken } of this.#entries) {
      const listeners = this.#listeners(session);
      for (const name of Object.keys(taken)) if (!listeners.includes(name)) delete taken[name];
    }
    this.#save();
  }

  get isBusy(): boolean {
    return this.#rounds.size > 0 || this.#entries.some(({ isEnding, endsAt }) => isEnding && endsAt > Date.now());
  }

  /** How many turns and ends are due to a provider. */
  waiting(name: string): number {
    return this.#entries.reduce((sum, entry) => sum + this.#due(entry, name), 0);
  }

  /** The place's current session, begun now if there is none. */
  open(place: Place): Session {
    return this.#enter(place).session;
  }

  addTurn(place: Place, messageIds: string[]): void {
    if (this.#listeners(place).length === 0) return;
    this.#enter(place).turns.push(messageIds);
    this.#save();
  }

  end(place: Place): void {
    const entry = this.#current(place);
    if (!entry || entry.isEnding) return;
    Object.assign(entry, { isEnding: true, endsAt: Date.now() + LAST_TURN_MS });
    this.#save();
  }

  /** Ends every session, and tries each provider once more. */
  async flush(): Promise<void> {
    await Promise.all(this.#rounds.values());
    for (const entry of this.#entries) entry.endsAt = Math.min(entry.endsAt, Date.now());
    for (const retry of this.#retries.values()) retry.at = 0;
    this.#save();
    this.#startRounds();
    await Promise.all(this.#rounds.values());
  }

  /** A delivery that is cut off is made again at the next start. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #listeners({ owner }: Place): string[] {
    return this.options.members
      .filter((member) => member.options.hooks && member.serves(owner))
      .map(({ name }) => name);
  }

  #current({ owner, account, conversation }: Place): Entry | undefined {
    return this.#entries.find(
      ({ session, endsAt }) =>
        session.conversation === conversation &&
        session.owner === owner &&
        session.account === account &&
        endsAt > Date.now(),
    );
  }

  #enter(place: Place): Entry {
    const endsAt = Date.now() + this.options.gapMs;
    const current = this.#current(place);
    if (current) return Object.assign(current, !current.isEnding && { endsAt });
    const taken = Object.fromEntries(this.#listeners(place).map((name) => [name, 0]));
    const entry = { session: { ...place, id: randomUUID() }, turns: [], taken, endsAt, isEnding: false };
    this.#entries.push(entry);
    this.#save();
    return entry;
  }

  #due({ turns, taken, endsAt }: Entry, name: string): number {
    const count = Object.hasOwn(taken, name) ? taken[name] : undefined;
    return count === undefined ? 0 : turns.length - count + (endsAt <= Date.now() ? 1 : 0);
  }

  #save(): void {
    if (this.#isClosed) return;
    const expired = this.#entries.filter(({ endsAt }) => endsAt + GIVE_UP_MS < Date.now());
    this.#entries = this.#entries.filter(
      (entry) => Object.keys(entry.taken).length > 0 && !(expired.includes(entry) && this.#failedAt.has(entry)),
    );
    writeLedger(this.options.path, this.#entries);
    this.#wakeAt(Date.now());
  }

  #wakeAt(at: number): void {
    clearTimeout(this.#timer);
    if (this.#isClosed || at === Infinity) return;
    this.#timer = setTimeout(() => this.#startRounds(), Math.max(0, at - Date.now())).unref();
  }

  #startRounds(): void {
    const now = Date.now();
    for (const { name } of this.options.members) {
      if (this.#rounds.has(name) || (this.#retries.get(name)?.at ?? 0) > now || this.waiting(name) === 0) continue;
      const round = this.#round(name).finally(() => {
        this.#rounds.delete(name);
        this.#save();
      });
      this.#rounds.set(name, round);
    }
    const times = [...this.#entries.map(({ endsAt }) => endsAt), ...[...this.#retries.values()].map(({ at }) => at)];
    this.#wakeAt(times.reduce((next, at) => (at > now ? Math.min(next, at) : next), Infinity));
  }

  async #round(name: string): Promise<void> {
    // A session that the provider will never accept goes to the back, where it holds up no other.
    const failedAt = (entry: Entry): number => this.#failedAt.get(entry) ?? 0;
    let failures = 0;
    for (const entry of this.#entries.toSorted((a, b) => failedAt(a) - failedAt(b))) {
      const isDone = await this.#deliver(entry, name).catch((error) =>
        log("error", "provider_delivery_failed", { provider: name, reason: messageOf(error) }),
      );
      if (isDone) continue;
      this.#failedAt.set(entry, Date.now());
      if (++failures === FAILURES_PER_ROUND) break;
    }
    if (failures === 0) return void this.#retries.delete(name);
    const before = this.#retries.get(name)?.failures ?? 0;
    const at = Date.now() + backoffMs(RETRY, before + 1);
    this.#retries.set(name, { failures: before + 1, at });
  }

  /** Resolves to whether the provider took all that was due. */
  async #deliver(entry: Entry, name: string): Promise<boolean> {
    const { session, turns, taken } = entry;
    while (!this.#isClosed && this.#due(entry, name) > 0) {
      const count = taken[name] ?? 0;
      const turn = turns[count];
      const said = await this.#read(session, turn ?? turns.flat());
      const registry = this.options.registryOf(session);
      if (turn) {
        if (said.length > 0 && !(await registry.addTurn(said, name))) return false;
        taken[name] = count + 1;
      } else {
        if (!(await registry.end(said, name))) return false;
        delete taken[name];
      }
      this.#save();
    }
    return true;
  }

  /** Looks in the owner's memory, so that an account which has since been unlinked gives nothing. */
  #read({ owner }: Session, ids: string[]): Promise<Said[]> {
    return this.options.memory.people.use(owner, (person) =>
      ids
        .map((id) => person.get(id))
        .filter((record) => record?.kind === "message")
        .flatMap(({ key, role, text, name, at }) =>
          role === "user" || role === "assistant" ? { id: key, role, text, name, at } : [],
        ),
    );
  }
}
