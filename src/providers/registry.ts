import { randomUUID } from "node:crypto";
import { digest } from "../base/hash.ts";
import type { View } from "../memory/windows.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import { head } from "../text/cut.ts";
import { maskSecrets } from "../text/secrets.ts";
import { type Fault, Member } from "./member.ts";
import { fit, type Part, render, renderPart, statementsIn } from "./pack.ts";
import type { Call, Context, Hints, Provider, Said, Session } from "./types.ts";

const statementsOf = (part: Part): string[] => ("statements" in part ? part.statements : []);

/** What a conversation has been told by providers other than the local one. Hosts replay it, so once is enough. */
export class Shown {
  /** By provider, its session context. */
  readonly opening = new Map<string, string[]>();
  #inPrompt: string[] = [];
  /** By the digest of a turn's part, its statements. */
  readonly #inTurns = new Map<string, string[]>();

  /** All that the model still has. A host that can see its history says which parts are left in it. */
  statements(view?: View): Set<string> {
    const parts = view ? view.blocks.map((block) => this.#inTurns.get(block) ?? []) : [...this.#inTurns.values()];
    return new Set([...this.#inPrompt, ...parts.flat()]);
  }

  opened(parts: Part[]): void {
    this.#inPrompt = parts.flatMap(statementsOf);
  }

  sent(parts: Part[]): void {
    for (const part of parts) {
      if (statementsOf(part).length > 0) this.#inTurns.set(digest(renderPart(part)), statementsOf(part));
    }
  }

  clear(): void {
    this.opening.clear();
    this.#inTurns.clear();
  }
}

export interface RegistryOptions extends Partial<Session> {
  conversation: string;
  /** How long a call for context waits for all providers. */
  deadlineMs?: number;
  /** The most characters of session context, and of one turn's. */
  sessionChars?: number;
  turnChars?: number;
  /** What an earlier session of this conversation has been told. */
  shown?: Shown;
}

/** Nobody waits for a start, a turn or an end, and a service may run a language model over them. */
const DELIVERY_MS = 120_000;
const QUERY_CHARS = 2000;

const packed = (text: Promise<string> | undefined): Promise<Part> | undefined => text?.then((packed) => ({ packed }));

const masked = (messages: Said[]): Said[] => messages.map((said) => ({ ...said, text: maskSecrets(said.text) }));

/**
 * One session's providers, run side by side. A provider that throws or hangs is left out, and no method rejects for it.
 * Credentials are masked in all that they are given.
 */
export class Registry {
  readonly session: Session;
  readonly #members: Member[];
  readonly #limits: { deadlineMs: number; sessionChars: number; turnChars: number };
  readonly #shown: Shown;
  readonly #starts = new Map<Member, Promise<unknown>>();

  /** Wrap a provider in a `Member` to set its switches, or to share its health among conversations. */
  constructor(providers: (Provider | Member)[], options: RegistryOptions) {
    const { id = randomUUID(), owner = DEFAULT_OWNER, account, conversation, project } = options;
    const { deadlineMs = 900, sessionChars = 3000, turnChars = 4500, shown = new Shown() } = options;
    this.session = { id, owner, account, conversation, project };
    this.#limits = { deadlineMs, sessionChars, turnChars };
    this.#shown = shown;
    this.#members = providers
      .map((provider) => (provider instanceof Member ? provider : new Member(provider)))
      .filter((member) => member.serves(owner));
    if (new Set(this.#members.map(({ name }) => name)).size < this.#members.length) {
      throw new TypeError("Each provider in a registry needs a name of its own.");
    }
  }

  /** The providers that have failed and not recovered. */
  get faults(): (Fault & { provider: string })[] {
    return this.#members.flatMap(({ name, fault }) => (fault ? { provider: name, ...fault } : []));
  }

  /** The text for the system prompt. Pass `fresh` when a compaction has emptied the model's context. `own` is put first. */
  async sessionContext(hints: Hints = {}, own?: Promise<string>): Promise<string> {
    const { opening } = this.#shown;
    if (hints.fresh) this.#shown.clear();
    const ask = async (member: Member): Promise<Part | undefined> => {
      const { name } = member;
      const statements = opening.get(name);
      if (statements) return { name, statements };
      const part = await this.#ask(member, "sessionContext", hints, (call) => member.provider.sessionContext?.(call));
      if (part && "statements" in part) opening.set(name, part.statements);
      return part;
    };
    const answers = await Promise.all([packed(own), ...this.#switchedOn("hooks").map(ask)]);
    const parts = fit(
      answers.filter((part) => part !== undefined),
      this.#limits.sessionChars,
    );
    this.#shown.opened(parts);
    return render(parts);
  }

  /** The text to add to the user's message. It leaves out what the conversation has been given before. */
  async turnContext(query: string, hints: Hints = {}, own?: Promise<string>): Promise<string> {
    const [first, others] = await Promise.all([
      packed(own),
      this.#query("turnContext", this.#switchedOn("hooks"), query, hints),
    ]);
    const answers = first ? [first, ...others] : others;
    const shown = this.#shown.statements(hints.view);
    const news = answers.map((part) =>
      "packed" in part ? part : { ...part, statements: part.statements.filter((statement) => !shown.has(statement)) },
    );
    const parts = fit(news, this.#limits.turnChars);
    this.#shown.sent(parts);
    return render(parts);
  }

  /** The answer to the model's own search. */
  async search(query: string): Promise<string> {
    return render(fit(await this.#query("search", this.#switchedOn("tools"), query, {}), this.#limits.turnChars));
  }

  /** Hands on a finished turn, to all providers or to the one named. Resolves to whether each took it. */
  addTurn(messages: Said[], only?: string): Promise<boolean> {
    return this.#deliver("onTurn", messages, only);
  }

  /** Ends the session, as `addTurn` hands on a turn. */
  end(transcript: Said[], only?: string): Promise<boolean> {
    return this.#deliver("onSessionEnd", transcript, only);
  }

  #switchedOn(kind: "hooks" | "tools"): Member[] {
    return this.#members.filter(({ options }) => options[kind] ?? true);
  }

  /** A start that outlasts one call's deadline goes on for the next. One that failed is tried again. */
  #start(member: Member): Promise<unknown> | undefined {
    const { provider } = member;
    if (!provider.onSessionStart || this.#starts.has(member)) return this.#starts.get(member);
    const start = (async () =>
      provider.onSessionStart?.({ ...this.session, signal: AbortSignal.timeout(DELIVERY_MS) }))();
    this.#starts.set(member, start);
    start.catch(() => this.#starts.delete(member));
    return start;
  }

  async #ask(
    member: Member,
    hook: "sessionContext" | "turnContext" | "search",
    hints: Hints,
    run: (call: Call) => Context | Promise<Context>,
  ): Promise<Part | undefined> {
    const answer = await member.ask(hook, this.#limits.deadlineMs, async (signal): Promise<Part> => {
      if (hook !== "search") await this.#start(member);
      signal.throwIfAborted();
      const context = await run({ ...(member.isLocal && hints), ...this.session, signal });
      if (member.isLocal && typeof context === "string") return { packed: context };
      return { name: member.name, statements: statementsIn(context) };
    });
    return answer?.value;
  }

  async #query(hook: "turnContext" | "search", members: Member[], query: string, hints: Hints): Promise<Part[]> {
    const outward = members.some(({ isLocal }) => !isLocal) ? head(maskSecrets(query), QUERY_CHARS).trim() : "";
    const answers = await Promise.all(
      members.map((member) => {
        const text = member.isLocal ? query : outward;
        return text ? this.#ask(member, hook, hints, (call) => member.provider[hook]?.(text, call)) : undefined;
      }),
    );
    return answers.filter((part) => part !== undefined);
  }

  async #deliver(hook: "onTurn" | "onSessionEnd", messages: Said[], only: string | undefined): Promise<boolean> {
    const members = this.#switchedOn("hooks").filter(({ name }) => name === (only ?? name));
    const answers = await Promise.all(
      members.map((member) =>
        member.attempt(hook, DELIVERY_MS, async (signal) => {
          await this.#start(member);
          await member.provider[hook]?.(masked(messages), { ...this.session, signal });
        }),
      ),
    );
    return answers.every(Boolean);
  }
}
