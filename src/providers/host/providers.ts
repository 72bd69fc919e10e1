import { rmSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Config } from "../../config.ts";
import type { Consolidator } from "../../consolidate/consolidator.ts";
import { projectOf } from "../../consolidate/project.ts";
import { episodeGapMs } from "../../consolidate/settings.ts";
import type { Memory } from "../../memory/memory.ts";
import type { WindowName } from "../../memory/windows.ts";
import type { Message } from "../../store/records.ts";
import { Member } from "../member.ts";
import { Registry, type RegistryOptions } from "../registry.ts";
import { Shown } from "../shown.ts";
import type { Hints, Session } from "../types.ts";
import type { Place, Relay } from "./relay.ts";
import { residentProvider } from "./resident.ts";

export interface ProvidersOptions {
  dataFolder: string;
  config: Pick<Config, "providers" | "memory" | "consolidation">;
  memory: Memory;
  consolidator: Consolidator;
}

/** A conversation as a front end names it: by the account that speaks, whether or not that is linked. */
type Conversation = WindowName & { folder?: string | null | undefined; project?: string | undefined };

export const providerStatusSchema = z.object({
  name: z.string(),
  waiting: z.number().describe("Turns and ends that it has yet to take."),
  fault: z
    .object({ hook: z.string(), message: z.string(), at: z.iso.datetime() })
    .optional()
    .describe("Its last failure, until that hook next succeeds."),
});

/** Hermes cuts what a hook adds at 10,000 characters. */
const MAX_CHARS = 9500;
const CHECK_MS = 10_000;
const MAX_CONVERSATIONS = 1000;

/** The server's providers, and a registry of them for each conversation. */
export class Providers {
  readonly #local: Member;
  readonly #registries = new LRUCache<string, Registry>({ max: MAX_CONVERSATIONS });
  readonly #shown = new LRUCache<string, Shown>({ max: MAX_CONVERSATIONS });
  #others: Member[] = [];
  #relay: Relay | undefined;

  private constructor(private readonly options: ProvidersOptions) {
    const { memory, consolidator, config } = options;
    const { hooks } = config.providers.local;
    this.#local = new Member(residentProvider(memory, consolidator), { hooks, essential: true });
  }

  /** With no other provider in the settings, none of their code is loaded. */
  static async open(options: ProvidersOptions): Promise<Providers> {
    const { dataFolder, config, memory } = options;
    const { everos, mindgraph, modules } = config.providers;
    const providers = new Providers(options);
    const path = join(dataFolder, "providers.json");
    if (!everos.base_url && !mindgraph.base_url && Object.keys(modules).length === 0) {
      rmSync(path, { force: true });
      return providers;
    }
    const [{ configuredMembers }, { Relay }] = await Promise.all([import("./configured.ts"), import("./relay.ts")]);
    const members = configuredMembers(config.providers, dataFolder);
    const gapMs = episodeGapMs(config.consolidation);
    providers.#others = members;
    providers.#relay = new Relay({ path, memory, members, gapMs, registryOf: (session) => providers.#of(session) });
    // Loads each ahead of the first turn, and lets status show one that cannot be loaded.
    void providers.check();
    return providers;
  }

  get isBusy(): boolean {
    return this.#relay?.isBusy ?? false;
  }

  sessionContext(conversation: Conversation, hints: Hints): Promise<string> {
    return this.#registry(conversation, true).sessionContext(hints);
  }

  turnContext(conversation: Conversation, query: string, hints: Hints): Promise<string> {
    return this.#registry(conversation, false).turnContext(query, hints);
  }

  /** What the other providers find for the model's own search. */
  search(conversation: Conversation, query: string): Promise<string> {
    const place = this.#placeOf(conversation);
    return new Registry(this.#othersFor(place), { ...place, ...this.#limits() }).search(query);
  }

  /** Takes only messages that have been stored, since those are masked and were not said in a pause. */
  addTurn(conversation: WindowName, stored: Message[]): void {
    const ids = stored.map(({ id }) => id);
    if (ids.length > 0) this.#relay?.addTurn({ ...this.#placeOf(conversation), project: stored[0]?.project }, ids);
  }

  end(conversation: Conversation): void {
    this.options.consolidator.endConversation(conversation.owner, conversation.conversation);
    this.#relay?.end(this.#placeOf(conversation));
  }

  async flush(): Promise<void> {
    await this.#relay?.flush();
  }

  status(): z.infer<typeof providerStatusSchema>[] {
    return this.#others.map(({ name, fault }) => ({ name, waiting: this.#relay?.waiting(name) ?? 0, fault }));
  }

  /** Asks each whether it is available. */
  async check(): Promise<void> {
    await Promise.all(this.#others.map((member) => member.check(CHECK_MS)));
  }

  close(): void {
    this.#relay?.close();
  }

  #placeOf({ owner: account, conversation }: Conversation): Place {
    const owner = this.options.memory.people.resolve(account);
    return { owner, account: owner === account ? undefined : account, conversation };
  }

  /** Finding the project takes file calls, which the local memory's recall can do without. */
  #registry(conversation: Conversation, needsProject: boolean): Registry {
    const place = this.#placeOf(conversation);
    const relay = this.#othersFor(place).some(({ options }) => options.hooks) ? this.#relay : undefined;
    if (relay || needsProject) place.project = conversation.project ?? projectOf(conversation.folder);
    return relay ? this.#of(relay.open(place)) : new Registry([this.#local], { ...place, ...this.#limits() });
  }

  /** In a pause, not even a question leaves. */
  #othersFor({ owner }: Place): Member[] {
    return this.options.memory.pauses.since ? [] : this.#others.filter((member) => member.serves(owner));
  }

  #limits(): Pick<RegistryOptions, "deadlineMs" | "sessionChars" | "turnChars"> {
    const { providers, memory, consolidation } = this.options.config;
    return {
      deadlineMs: providers.deadline_ms,
      sessionChars: Math.min(consolidation.opening_chars + providers.extra_chars, MAX_CHARS),
      turnChars: Math.min(memory.recall_chars + providers.extra_chars, MAX_CHARS),
    };
  }

  #of(session: Session): Registry {
    const known = this.#registries.get(session.id);
    if (known) return known;
    const conversation = JSON.stringify([session.owner, session.account, session.conversation]);
    const shown = this.#shown.get(conversation) ?? new Shown();
    const registry = new Registry([this.#local, ...this.#others], { ...session, ...this.#limits(), shown });
    this.#shown.set(conversation, shown);
    this.#registries.set(session.id, registry);
    return registry;
  }
}
