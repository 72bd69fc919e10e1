import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type ConsolidationSettings, episodeGapMs } from "../../consolidate/settings.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Item } from "../../memory/schemas.ts";
import type { MemorySettings } from "../../memory/settings.ts";
import type { WindowName } from "../../memory/windows.ts";
import type { Message } from "../../store/records.ts";
import type { Member } from "../member.ts";
import { Registry, type RegistryOptions, Shown } from "../registry.ts";
import type { ProviderSettings } from "../settings.ts";
import type { Session } from "../types.ts";
import type { Place, Relay } from "./relay.ts";

export interface ProvidersOptions {
  dataFolder: string;
  settings: { providers: ProviderSettings; memory: MemorySettings; consolidation: ConsolidationSettings };
  memory: Memory;
  members: Member[];
}

/** A conversation as a front end names it: by the account that speaks, whether or not that is linked. */
type Conversation = WindowName & { project?: string | undefined };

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

/** The providers besides Keryx's own memory, and a registry of them for each conversation. */
export class Providers {
  readonly #registries = new LRUCache<string, Registry>({ max: MAX_CONVERSATIONS });
  readonly #shown = new LRUCache<string, Shown>({ max: MAX_CONVERSATIONS });
  #relay: Relay | undefined;

  private constructor(private readonly options: ProvidersOptions) {}

  static async open(options: ProvidersOptions): Promise<Providers> {
    const { dataFolder, settings, memory, members } = options;
    const providers = new Providers(options);
    const path = join(dataFolder, "providers.json");
    if (providers.isEmpty) {
      rmSync(path, { force: true });
      return providers;
    }
    const { Relay } = await import("./relay.ts");
    const gapMs = episodeGapMs(settings.consolidation);
    providers.#relay = new Relay({ path, memory, members, gapMs, registryOf: (session) => providers.#of(session) });
    // Loads each ahead of the first turn, and lets status show one that cannot be loaded.
    void providers.check();
    return providers;
  }

  get isEmpty(): boolean {
    return this.options.members.length === 0;
  }

  get isBusy(): boolean {
    return this.#relay?.isBusy ?? false;
  }

  /** Whether any of them gives context to this account's conversations. */
  takePartFor(account: string): boolean {
    const owner = this.options.memory.people.resolve(account);
    return this.options.members.some((member) => member.options.hooks && member.serves(owner));
  }

  /** The providers as they take part in a conversation's present session, which begins now if there is none. */
  registryFor(conversation: Conversation): Registry {
    if (!this.#relay) throw new Error("No outside provider is set up");
    return this.#of(this.#relay.open({ ...this.#placeOf(conversation), project: conversation.project }));
  }

  /** What the other providers find for the model's own search. */
  search(conversation: Conversation, query: string): Promise<string> {
    const place = this.#placeOf(conversation);
    return new Registry(this.options.members, { ...place, ...this.#limits() }).search(query);
  }

  /** Takes only messages that have been stored, since those are masked and were not said in a pause. */
  addTurn(conversation: WindowName, stored: Message[]): void {
    const ids = stored.map(({ id }) => id);
    if (ids.length > 0) this.#relay?.addTurn({ ...this.#placeOf(conversation), project: stored[0]?.project }, ids);
  }

  end(conversation: Conversation): void {
    this.#relay?.end(this.#placeOf(conversation));
  }

  /** Has each provider erase the messages that it was sent. Resolves to a sentence for each one that still may hold some. */
  async forget(account: string, items: Item[]): Promise<string[]> {
    const sources = items.flatMap(({ kind, sources }) => (kind === "message" ? sources : []));
    const { owner } = this.#placeOf({ owner: account, conversation: "" });
    async function erases(member: Member): Promise<boolean> {
      for (const conversation of new Set(sources.map((source) => source.conversation))) {
        const ids = sources.flatMap((source) => (source.conversation === conversation ? source.message : []));
        const call = { id: randomUUID(), owner, conversation };
        const answer = await member.attempt("forget", CHECK_MS, (signal) =>
          member.provider.forget?.(ids, { ...call, signal }),
        );
        if (answer?.value !== true) return false;
      }
      return true;
    }
    const members = this.options.members.filter((member) => member.options.hooks && member.serves(owner));
    const erased = await Promise.all(members.map(erases));
    return members
      .filter((_, index) => !erased[index])
      .map(({ name }) => `The provider ${name} keeps whatever it was already sent. Delete it there too.`);
  }

  async flush(): Promise<void> {
    await this.#relay?.flush();
  }

  status(): z.infer<typeof providerStatusSchema>[] {
    return this.options.members.map(({ name, fault }) => ({ name, waiting: this.#relay?.waiting(name) ?? 0, fault }));
  }

  /** Asks each whether it is available. */
  async check(): Promise<void> {
    await Promise.all(this.options.members.map((member) => member.check(CHECK_MS)));
  }

  close(): void {
    this.#relay?.close();
  }

  #placeOf({ owner: account, conversation }: Conversation): Place {
    const owner = this.options.memory.people.resolve(account);
    return { owner, account: owner === account ? undefined : account, conversation };
  }

  #limits(): Pick<RegistryOptions, "deadlineMs" | "sessionChars" | "turnChars"> {
    const { providers, memory, consolidation } = this.options.settings;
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
    const registry = new Registry(this.options.members, { ...session, ...this.#limits(), shown });
    this.#shown.set(conversation, shown);
    this.#registries.set(session.id, registry);
    return registry;
  }
}
