import { backoffMs } from "../../base/backoff.ts";
import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { paced } from "../../base/pace.ts";
import { DAY_MS } from "../../base/time.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Person } from "../../memory/person.ts";
import { type Chat, THINKING_TOKENS } from "../../models/chat.ts";
import { EndpointError } from "../../models/endpoint.ts";
import type { LlmSettings } from "../../models/settings.ts";
import { type Episode, isCurrent } from "../../store/records.ts";
import { Alarm } from "../alarm.ts";
import type { LlmStatus } from "../schemas.ts";
import { isEdited, messagesBehind } from "../sources.ts";
import { applyReply, EARLIER_NOTES, type Job, jobFor } from "./job.ts";
import { promptFor, REPLY_TOKENS, TYPICAL_REPLY_TOKENS, tokensIn, tokensOf } from "./prompt.ts";
import { parseReply } from "./reply.ts";
import type { Spending } from "./spending.ts";

export interface WorkerOptions {
  memory: Memory;
  chat: Chat;
  spending: Spending;
  settings: LlmSettings;
  /** Resolves once the notes that need no model are drawn, so that the model has the last word on them. */
  readFirst(owner: string): Promise<void>;
}

/** After this many calls that came to nothing, an episode stays queued but is not sent until `retry`. */
const MAX_FAILURES = 3;
const WAIT = { firstMs: 1000, longestMs: 3_600_000 };
const NOTE_TOKENS = 25;
/** Refusals that concern the request, rather than the endpoint. */
const REFUSED_REQUEST = [400, 413, 422];

const episodesOf = (person: Person, owner: string): Episode[] =>
  person.statements().filter((record): record is Episode => record.kind === "episode" && record.owner === owner);

/** Has the language model read the queued episodes, one call at a time, today's first and then from the oldest on. */
export class LlmWorker {
  readonly #alarm = new Alarm(() => this.wake());
  readonly #closing = new AbortController();
  /** By owner, as last counted. */
  readonly #queued = new Map<string, Episode[]>();
  /** Owners whose queue may have grown since it was counted. */
  readonly #woken = new Set<string>();
  #running: Promise<void> | undefined;
  #faultsInARow = 0;
  #fault: string | undefined;

  constructor(private readonly options: WorkerOptions) {}

  get isBusy(): boolean {
    return this.#running !== undefined;
  }

  /** Resolves once nothing more can be done just now. It never rejects. */
  async idle(): Promise<void> {
    while (this.#running) await this.#running;
  }

  status(): LlmStatus {
    const { spending, chat, settings } = this.options;
    const { tokens, calls, totalTokens, failures } = spending.state;
    const queued = [...this.#queued.values()].flat();
    return {
      model: chat.model,
      tokens_today: tokens,
      calls_today: calls,
      daily_tokens: settings.daily_tokens,
      tokens_total: totalTokens,
      queued: queued.length,
      failed: queued.filter(({ id }) => (failures[id] ?? 0) >= MAX_FAILURES).length,
      reason: queued.length > 0 ? this.#fault : undefined,
      retry_at: this.#alarm.at === undefined ? undefined : new Date(this.#alarm.at).toISOString(),
    };
  }

  wake(owner?: string): void {
    if (owner !== undefined) this.#woken.add(owner);
    if (this.#running || this.#closing.signal.aborted) return;
    this.#running = this.#run()
      .catch((error) => this.#backOff(error))
      .catch((error) => log("error", "llm_state_lost", { reason: messageOf(error) }))
      .finally(() => {
        this.#running = undefined;
        if (this.#woken.size > 0 && this.#alarm.at === undefined) this.wake();
      });
  }

  /** Gives the episodes that have failed too often another chance. */
  async retry(): Promise<void> {
    if (Object.keys(this.options.spending.state.failures).length > 0)
      await this.options.spending.update(() => ({ failures: {} }));
    this.wake();
  }

  /** What it would take to send the episodes that the model has never been asked about. With `send`, queues them. */
  history(owner: string, send: boolean): Promise<{ episodes: number; tokens: number }> {
    const { memory } = this.options;
    return memory.change(owner, async (transaction) => {
      const { person } = transaction;
      const isUnsent = (episode: Episode): boolean =>
        episode.origin === "extract" && !episode.queued && isCurrent(episode) && !isEdited(person, episode);
      const unsent = person.owners.flatMap((account) => episodesOf(person, account)).filter(isUnsent);
      let tokens = unsent.length * (TYPICAL_REPLY_TOKENS + EARLIER_NOTES * NOTE_TOKENS);
      await paced(unsent, (episode) => (tokens += tokensOf(promptFor(messagesBehind(person, episode), []))));
      if (send) {
        await transaction.put(unsent.map((episode) => ({ ...episode, queued: true })));
        for (const account of person.owners) this.wake(account);
      }
      return { episodes: unsent.length, tokens };
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#alarm.close();
    await this.idle();
  }

  async #run(): Promise<void> {
    this.#alarm.clear();
    if (!(await this.options.spending.ifFree(() => this.#work()))) this.#alarm.set(Date.now() + WAIT.firstMs);
  }

  async #work(): Promise<void> {
    const { memory, spending, settings } = this.options;
    // Another server may have read some of them since they were counted, or have left some unread.
    for (const owner of [...this.#queued.keys(), ...spending.state.owners]) this.#woken.add(owner);
    while (!this.#closing.signal.aborted) {
      await this.#count();
      const { failures, retryAt, tokens } = spending.state;
      const failuresOf = ({ id }: Episode): number => failures[id] ?? 0;
      // In order, so that the model sees what each episode changes. A long history does not hold up today's.
      const isOld = ({ at }: Episode): number => Number(Date.now() - at > DAY_MS);
      const [next] = [...this.#queued.values()]
        .flat()
        .sort((a, b) => failuresOf(a) - failuresOf(b) || isOld(a) - isOld(b) || a.at - b.at);
      if (!next || failuresOf(next) >= MAX_FAILURES) return;
      if (retryAt > Date.now()) return this.#alarm.set(retryAt);

      this.#woken.add(next.owner);
      const job = await memory.people.use(next.owner, (person) =>
        person.get(next.id) ? jobFor(person, next) : undefined,
      );
      if (!job) continue;
      if (tokens + tokensOf(promptFor(job.messages, job.earlier)) + REPLY_TOKENS > settings.daily_tokens) {
        this.#fault = "The next call could pass today's cap, llm.daily_tokens.";
        return this.#alarm.set(new Date().setHours(24, 0, 0, 0));
      }
      await this.#call(job);
    }
  }

  async #count(): Promise<void> {
    const { memory, spending } = this.options;
    for (const owner of this.#woken) {
      await this.options.readFirst(owner);
      this.#woken.delete(owner);
      const queue = await memory.people.use(owner, (person) =>
        episodesOf(person, owner).filter(({ queued }) => queued),
      );
      if (queue.length > 0) this.#queued.set(owner, queue);
      else this.#queued.delete(owner);
      if (spending.state.owners.includes(owner) === queue.length > 0) continue;
      await spending.update(({ owners }) => ({
        owners: queue.length > 0 ? [...owners, owner] : owners.filter((other) => other !== owner),
      }));
    }
  }

  async #call(job: Job): Promise<void> {
    const { memory, chat, spending, settings } = this.options;
    const { id, owner } = job.episode;
    const messages = promptFor(job.messages, job.earlier);
    const reserved = tokensOf(messages) + REPLY_TOKENS;
    const timeout = AbortSignal.timeout(Math.ceil(settings.timeout_seconds * 1000));
    const countFailure = (): Promise<void> =>
      spending.update(({ failures }) => ({ failures: { ...failures, [id]: (failures[id] ?? 0) + 1 } }));

    // Charged first, since a call cut short by a crash or a timeout may still be billed.
    await spending.charge(reserved, 1);
    const thinkingTokens = Math.max(0, Math.min(THINKING_TOKENS, settings.daily_tokens - spending.state.tokens));
    const signal = AbortSignal.any([timeout, this.#closing.signal]);
    const answer = await chat
      .complete({ messages, maxTokens: REPLY_TOKENS, thinkingTokens, signal })
      .catch(async (error) => {
        if (!signal.aborted) await spending.charge(-reserved);
        if (timeout.aborted || (error instanceof EndpointError && REFUSED_REQUEST.includes(error.status ?? 0)))
          await countFailure();
        throw error;
      });
    await spending.charge((answer.tokens || tokensOf(messages) + tokensIn(answer.text)) - reserved);

    const reply = parseReply(answer.text);
    if (!reply) {
      await countFailure();
      this.#fault = `The model's reply was not the JSON that was asked for, or did not fit its limit. The episode keeps its extract.`;
      return spending.update(() => ({ retryAt: Date.now() + WAIT.firstMs }));
    }
    await memory
      .change(owner, (transaction) => applyReply(transaction, job, reply))
      .catch(async (error) => {
        await countFailure();
        throw error;
      });
    if (id in spending.state.failures)
      await spending.update(({ failures: { [id]: _, ...failures } }) => ({ failures }));
    this.#faultsInARow = 0;
    this.#fault = undefined;
  }

  async #backOff(error: unknown): Promise<void> {
    if (this.#closing.signal.aborted) return;
    this.#fault = messageOf(error);
    log("warn", "llm_failed", { reason: this.#fault });
    const asked = error instanceof EndpointError ? (error.retryAfterMs ?? 0) : 0;
    const retryAt = Date.now() + Math.max(asked, backoffMs(WAIT, ++this.#faultsInARow));
    this.#alarm.set(retryAt);
    await this.options.spending.update(() => ({ retryAt }));
  }
}
