import { LRUCache } from "lru-cache";
import { z } from "zod";
import { projectOf } from "../../base/project.ts";
import type { Engine } from "../../engine/engine.ts";
import type { WindowChange } from "../../engine/schemas.ts";
import { LIVE } from "../../engine/schemas.ts";
import { readState, updateState } from "../../memory/state.ts";
import type { WindowName } from "../../memory/windows.ts";
import type { Message } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { API_PLATFORM, type Caller, identify, isAttended, ownerOf } from "./caller.ts";
import { undoneAmong } from "./history/originals.ts";
import { mayBeRedacted, unredacted } from "./history/redaction.ts";
import { carryOn, type Row, StateDb } from "./history/state-db.ts";
import { Mirror } from "./mirror.ts";
import { holdsSummary, quotedInSummary } from "./notices.ts";
import type { HermesEvent, OpeningRequest, Question, Turn } from "./schemas.ts";
import { spokenIn, wordsOf } from "./speech.ts";
import { stepsIn } from "./steps.ts";

const API_STATE = "hermes-api";
const apiStateSchema = z.object({ capturedSince: z.iso.datetime() });

/** How long a turn waits for a lock on Hermes's database. */
const HURRIED_MS = 50;

export const windowOf = (caller: Caller): WindowName => ({ owner: ownerOf(caller), conversation: caller.session });

const placeOf = (caller: Caller): WindowName & { project: string | undefined } => ({
  ...windowOf(caller),
  project: projectOf(caller.folder),
});

const consult = <T>(caller: Caller, read: (history: StateDb) => T): T | undefined =>
  StateDb.consult(caller.hermes_home, HURRIED_MS, read);

/** The server's half of the plugin. It turns what Hermes reports into the engine's calls. */
export class HermesHost {
  readonly mirror: Mirror;
  /** By conversation, which entries of Hermes's own memory its system prompt holds, and of which that was asked. */
  readonly #inPrompt = new LRUCache<string, { asked: string; held: string[] }>({ max: 500 });
  #hasCapturedApi = false;

  constructor(
    private readonly engine: Engine,
    private readonly dataFolder: string,
  ) {
    this.mirror = new Mirror(engine);
  }

  /** The request, with its caller's run if Keryx started the conversation. */
  identify<T extends { caller: Caller }>(request: T): T {
    return identify(request, this.dataFolder);
  }

  /** The opening context for the system prompt, or nothing. */
  async opening({ caller, fresh, copies }: OpeningRequest & { caller: Caller }): Promise<string> {
    // Someone known only by their conversation must not get the copy of the stranger before them.
    // A run is never seen again, so it needs none.
    const isKnown = !caller.run && ownerOf(caller) === ownerOf({ ...caller, session: "" });
    const options = { ...LIVE, copies: isKnown ? copies : undefined };
    return (await this.engine.opening({ ...placeOf(caller), fresh }, options)).text;
  }

  /** The block for the current message, or nothing. */
  async recall({ caller, turn, query, first, history, opened_with }: Question): Promise<string> {
    if (first) {
      this.#inPrompt.delete(caller.session);
      await this.#catchUp(caller).catch(carryOn);
    }
    const entries = await this.#mirror(caller);
    const { text } = wordsOf(caller, query);
    if (!text) return "";
    const known = this.#promptEntries(caller, entries);
    const question = { ...placeOf(caller), query: text, turn, known, view: history, opened_with };
    return (await this.engine.recall(question, LIVE)).text;
  }

  /** Resolves to the number of messages that were new. */
  async capture(turn: Turn): Promise<number> {
    const { caller, id, started_at: startedAt, ended_at: endedAt, messages, calls = [] } = turn;
    if (!isAttended(caller)) return 0;
    // Later releases skip recall for a message such as "Thanks.", which may be the only one after an undo.
    if (turn.first) await this.#catchUp(caller).catch(carryOn);
    if (caller.platform === API_PLATFORM && !this.#hasCapturedApi) {
      const state = { capturedSince: new Date(startedAt).toISOString() };
      await this.engine.writing([], ({ store }) =>
        updateState(store, API_STATE, apiStateSchema, (held = state) => held),
      );
      this.#hasCapturedApi = true;
    }
    const given = spokenIn(caller, messages);
    const rows = given.some(mayBeRedacted) ? consult(caller, (history) => history.rows(caller.session)) : undefined;
    const soFar = rows?.filter(({ at }) => at <= endedAt) ?? [];
    const spoken = unredacted(given, caller, soFar).map((message, index) => ({
      ...message,
      id: `${id}-${index}`,
      at: message.role === "user" ? startedAt : endedAt,
    }));
    return this.engine.capture({
      ...placeOf(caller),
      agent: "hermes",
      messages: spoken,
      began_at: startedAt,
      steps: stepsIn(calls),
    });
  }

  /** From this time on, turns of Hermes's API server were captured under their callers, and must not be imported. */
  async apiCapturedSince(): Promise<string | undefined> {
    return (await this.engine.reading([], ({ store }) => readState(store, API_STATE, apiStateSchema)))?.capturedSince;
  }

  /** Safe to repeat. */
  async notice(event: HermesEvent): Promise<void> {
    const { caller, at } = event;
    switch (event.event) {
      case "recall_lost":
        return this.#changeWindow(caller, { voided: event.turn });
      case "branch":
        return this.#changeWindow(caller, { parent: event.parent, at });
      case "compression":
        if (event.parent && event.parent !== caller.session)
          await this.#changeWindow(caller, { parent: event.parent, at });
        return this.#compacted(caller, at, consult(caller, (history) => history.rows(caller.session)) ?? []);
      case "rewound":
        await this.#changeWindow(caller, { voided: event.turn });
        await this.#forget(caller, (stored) => stored.filter(({ key }) => key.startsWith(`${event.captured}-`)));
        return this.#catchUp(caller);
      default:
        if (event.event === "ended") await this.engine.end(windowOf(caller));
        await this.#mirror(caller);
    }
  }

  /** Resolves to the entries of Hermes's own memory. What the profile for runs notes down is not the user's. */
  async #mirror({ run, hermes_home }: Caller): Promise<string[]> {
    return run ? [] : ((await this.mirror.update(hermes_home).catch(carryOn))?.entries ?? []);
  }

  /** Learns of an undo, compaction or branch from Hermes's database. The gateway tells a provider of none of them. */
  async #catchUp(caller: Caller): Promise<void> {
    const found = consult(caller, (history) => ({
      branch: history.branchOf(caller.session),
      shortened: history.shortenedSessions(caller).map((session) => ({ session, rows: history.rows(session) })),
    }));
    if (found?.branch) await this.#changeWindow(caller, found.branch);
    for (const { session, rows } of found?.shortened ?? []) {
      await this.#forget({ ...caller, session }, (stored) => undoneAmong(stored, caller, rows));
      const ended = rows.filter(({ state, text }) => state === "compacted" || holdsSummary(text));
      if (session !== caller.session || ended.length === 0) continue;
      await this.#compacted(
        caller,
        ended.reduce((latest, { at }) => Math.max(latest, at), 0),
        rows,
      );
    }
  }

  async #compacted(caller: Caller, at: number, rows: Row[]): Promise<void> {
    const active = rows.filter(({ state }) => state === "active");
    const quoted = active.flatMap(({ text }) => quotedInSummary(text)).map((text) => wordsOf(caller, text));
    const kept = [...quoted, ...spokenIn(caller, active)];
    await this.#changeWindow(caller, { at, kept: kept.map(({ text }) => maskSecrets(text)) });
    this.#inPrompt.delete(caller.session);
  }

  #changeWindow(caller: Caller, change: WindowChange["change"]): Promise<void> {
    return this.engine.changeWindow({ ...windowOf(caller), change });
  }

  async #forget(caller: Caller, choose: (stored: Message[]) => Message[]): Promise<void> {
    const ids = choose(await this.engine.messagesOf(windowOf(caller))).map(({ id }) => id);
    await this.engine.retract(ownerOf(caller), ids);
  }

  /** A system prompt keeps the entries that there were when it was built, and has none if Hermes's memory is off. */
  #promptEntries(caller: Caller, entries: string[]): string[] {
    if (entries.length === 0) return [];
    const asked = JSON.stringify(entries);
    const cached = this.#inPrompt.get(caller.session);
    if (cached?.asked === asked) return cached.held;
    const prompt = consult(caller, (history) => history.systemPrompt(caller.session));
    const held = entries.filter((entry) => prompt?.includes(entry) ?? true).map(maskSecrets);
    this.#inPrompt.set(caller.session, { asked, held });
    return held;
  }
}
