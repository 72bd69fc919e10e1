import { KeryxError, messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { editRecord } from "../consolidate/edit.ts";
import type { EditInput, OpeningInput, Step } from "../consolidate/schemas.ts";
import type { Folders } from "../folders/folders.ts";
import { type Quote, withQuotes } from "../folders/quotes.ts";
import type { Person } from "../memory/person.ts";
import type { Batch, ForgetInput, NewMessage, NoteInput, RecallInput, SearchInput } from "../memory/schemas.ts";
import type { View, WindowName } from "../memory/windows.ts";
import type { Outputs } from "../outputs/outputs.ts";
import type { Block, Found, Hit, RecallQuestion } from "../recall/types.ts";
import { DEFAULT_OWNER, type MemoryRecord, type Message, type Note } from "../store/records.ts";
import { Admin } from "./admin.ts";
import type { Core, EngineSettings, Parts } from "./core.ts";
import { drainFor, forget, isBeingForgotten, sweepOutputs } from "./forget/forget.ts";
import type { Forgotten } from "./forget/keeper.ts";
import { beyondMemory, checkReach, type Rights, refusal } from "./rights.ts";
import type { MirrorInput, WindowChange } from "./schemas.ts";
import { memoryTools } from "./tools/memory.ts";
import { readBackTools, reportTools } from "./tools/outputs.ts";
import { runTool, type Tool, type ToolAnswer, type ToolCall } from "./tools/tool.ts";

export function findTool(name: string): Tool {
  const found = [...memoryTools, ...readBackTools, ...reportTools].find((tool) => tool.name === name);
  if (!found) throw new KeryxError("not_found", `Keryx has no tool named ${JSON.stringify(name)}.`);
  return found;
}

export interface Question extends RecallInput {
  /** Statements that the model's prompt already holds. */
  known?: string[] | undefined;
  view?: View | undefined;
  /** The opening that the host used in place of the engine's, which came too late. */
  opened_with?: string | undefined;
}

export interface TurnOptions {
  /** Set for an agent's live turn, in which the outside providers take part. */
  withProviders?: boolean;
}

export interface OpeningOptions extends TurnOptions {
  /** How long to wait for the latest messages to be read. */
  waitMs?: number;
  /** The names under which to keep a current copy on disk, for any folder and for this project. */
  copies?: { personal: string; project: string } | undefined;
}

/** `hits` are Keryx's own records in the text, and `quotes` what it has from notes folders. */
export interface TurnBlock {
  text: string;
  hits: Hit[];
  quotes: Quote[];
}

/** Messages to store. A live turn also says when it began, and which tools it called. */
export type Capture = Batch & { began_at?: number; steps?: Step[] };
export type History = Batch & { shared_with?: string | undefined; dry_run?: boolean | undefined };

/**
 * The one way in to memory, for every route, tool and host. Each call is held to the caller's rights, sees the turns
 * that wait in the spool and what other servers have stored, and honours a pause.
 *
 * A call that writes may itself come from the spool, so it never waits for the spool. The exceptions, `captureHistory`
 * and `forget`, must not be spooled.
 */
export class Engine {
  constructor(
    private readonly core: Core,
    readonly rights: Rights,
    private readonly isCallerPaused = false,
  ) {}

  /** The same engine for another caller. */
  as(rights: Rights): Engine {
    return new Engine(this.core, rights, this.isCallerPaused);
  }

  /** The same engine for a caller whose own machine is in a pause, as happens in remote mode. */
  inPause(): Engine {
    return new Engine(this.core, this.rights, true);
  }

  /** Owners, pauses, status and the like, which are no part of a turn. */
  get admin(): Admin {
    return new Admin(this, this.core);
  }

  get settings(): EngineSettings {
    return this.core.settings;
  }

  /** What a conversation should know before it is asked anything. */
  opening(input: OpeningInput, options: OpeningOptions = {}): Promise<{ text: string; notes: Note[] }> {
    const { owner, conversation, project, fresh = false } = input;
    const place = options.withProviders && conversation !== undefined ? { owner, conversation, project } : undefined;
    return this.reading(owner, async ({ consolidator, providers }) => {
      if (place && this.core.remote) return { text: await this.core.remote.opening({ ...place, fresh }), notes: [] };
      const asksOutside = place && (await this.#asksOutside(owner));
      const own = this.#asksOwn(options) ? consolidator.opening(input, options.waitMs) : undefined;
      const text = own?.then((opening) => opening.text);
      const whole = await (asksOutside ? providers.registryFor(place).sessionContext({ fresh }, text) : text);
      if (options.copies) await this.#keepCopies(options.copies, owner, project);
      return { text: whole ?? "", notes: (await own)?.notes ?? [] };
    });
  }

  /** The block for a turn, less what the conversation has been sent already. */
  recall(question: Question, options: TurnOptions = {}): Promise<TurnBlock> {
    const { owner, query, view, opened_with: openedWith } = question;
    return this.reading(owner, async ({ consolidator, providers }) => {
      if (this.core.remote) return { text: await this.core.remote.recall(question), hits: [], quotes: [] };
      if (openedWith !== undefined) await consolidator.adoptOpening(question, openedWith);
      const asksOutside = options.withProviders && (await this.#asksOutside(owner));
      const own = this.#asksOwn(options) ? this.#recallOwn(question) : undefined;
      const text = own?.then((recalled) => recalled.text);
      const whole = await (asksOutside ? providers.registryFor(question).turnContext(query, { view }, text) : text);
      return { hits: [], quotes: [], ...(await own), text: whole ?? "" };
    });
  }

  /** An owner's records and the passages of their notes folders, together and best first. */
  search(input: SearchInput): Promise<Found> {
    return this.reading(input.owner, async ({ memory }) => {
      const found = await memory.search(input);
      return withQuotes(found, await this.core.folders.search(input), input.limit);
    });
  }

  /** Resolves, once they are durable and searchable, to the number of messages that were new. Safe to repeat. */
  capture({ began_at: beganAt, steps = [], ...given }: Capture): Promise<number> {
    return this.writing(given.owner, async ({ memory, consolidator, providers }) => {
      const said = this.core.pauses.outside(given.messages, beganAt);
      const isForgotten = ({ at = Date.now() }: NewMessage): boolean =>
        isBeingForgotten(this.core, given.owner, given.conversation, beganAt ?? at);
      const [batch, forgotten] = [
        { ...given, messages: said.filter((each) => !isForgotten(each)) },
        said.filter(isForgotten),
      ];
      if (forgotten.length > 0) await memory.refuseMessages({ ...given, messages: forgotten });
      if (batch.messages.length === 0) return 0;
      if (beganAt !== undefined && this.rights === "all") void sweepOutputs(this.core, given.owner);
      if (this.core.remote) return this.core.remote.capture(batch, beganAt, steps);
      const stored = await memory.addMessages(batch, beganAt);
      // The providers and a case would get the turn as it was said.
      if (await this.core.forgetRequests.cutFrom(memory, batch, stored)) return stored.length;
      if (beganAt !== undefined) providers.addTurn(batch, stored);
      await consolidator.addCase({ ...batch, messages: batch.messages.map(({ id }) => id), steps });
      return stored.length;
    });
  }

  /** Stores what is missing of a past conversation, and resolves to the number of messages that were. */
  async captureHistory(given: History): Promise<number> {
    await this.core.spool.drain();
    return this.writing([given.owner, given.shared_with ?? given.owner], async ({ memory }) => {
      const batch = { ...given, messages: this.core.pauses.outside(given.messages) };
      return this.core.remote?.captureHistory(batch) ?? (await memory.addHistory(batch, batch.shared_with)).length;
    });
  }

  /** Says that a conversation is over for now. More messages may still follow. */
  end(window: WindowName): Promise<void> {
    return this.writing(window.owner, async ({ consolidator, providers }) => {
      if (this.core.remote) return this.core.remote.end(window);
      consolidator.endConversation(window.owner, window.conversation);
      providers.end(window);
    });
  }

  /** Records an undone turn, a branch or a compaction, each of which changes what the model can still see. */
  changeWindow({ change, ...name }: WindowChange): Promise<void> {
    return this.#admit([name.owner], ({ memory: { windows } }) => {
      if (this.core.remote) return this.core.remote.changeWindow({ ...name, change });
      if ("voided" in change) return windows.void(name, change.voided);
      if ("parent" in change) return windows.branch(name, change.parent, change.at);
      return windows.clear(name, change.at, change.kept);
    });
  }

  /** A conversation's messages, once the writes under way are done. */
  messagesOf(window: WindowName): Promise<Message[]> {
    return this.#admit(
      [window.owner],
      ({ memory }) =>
        this.core.remote?.messagesOf(window) ??
        memory.change(window.owner, async ({ person }) => person.messagesOf(window.conversation)),
    );
  }

  /** `addedIn` is the conversation in which the agent adds it. */
  addNote(note: NoteInput, origin: string, addedIn?: string): Promise<Note> {
    return this.writing(note.owner, ({ memory }) => {
      if (addedIn !== undefined && isBeingForgotten(this.core, note.owner, addedIn, Date.now()))
        throw new KeryxError("forbidden", "That conversation is being forgotten.");
      return memory.addNote(note, origin, addedIn);
    });
  }

  /** Makes the notes of one origin match a list, and resolves to the number that were new. */
  mirror(input: MirrorInput): Promise<number> {
    const { owner, origin, texts, at = Date.now(), dry_run: isDryRun } = input;
    return this.writing(owner, async ({ memory }) => {
      const isPaused = input.paused || this.core.pauses.covers(at);
      if (this.core.remote) return this.core.remote.mirror({ ...input, at, paused: isPaused });
      return (await memory.mirrorNotes(owner, origin, texts, at, { isPaused, isDryRun })).added;
    });
  }

  edit(input: EditInput): Promise<MemoryRecord> {
    return this.writing(input.owner, ({ memory }) =>
      memory.change(input.owner, (transaction) => editRecord(transaction, input)),
    );
  }

  async forget(input: ForgetInput): Promise<Forgotten> {
    await drainFor(this.core, input, () => this.writing(input.owner, () => {}));
    return this.writing(input.owner, () => forget(this.core, this.rights, input));
  }

  /** Forgets the messages of a turn that the user took back. Unlike `forget`, it may come from the spool. */
  async retract(owner: string, ids: string[]): Promise<void> {
    if (ids.length > 0) await this.writing(owner, () => forget(this.core, this.rights, { owner, ids }));
  }

  /** Runs one of the model's tools, unless the user must first approve the call. */
  async callTool(call: ToolCall): Promise<ToolAnswer> {
    const tool = findTool(call.name);
    if (this.rights !== "all" && (call.hermesHome || !memoryTools.includes(tool))) throw beyondMemory(this.rights);
    if (tool.stores) await this.writing(call.owner, () => this.refuseInPause("nothing was saved"));
    if (!memoryTools.includes(tool)) await this.currentOutputs(call.owner);
    const { remote, spool } = this.core;
    if (!remote || !tool.runsWithMemory) return runTool(tool, call, this);
    if (!tool.stores) await spool.drainBriefly();
    return remote.callTool(call);
  }

  /** What the outside providers find for the model's own search. */
  async searchOutside(window: WindowName, query: string): Promise<string> {
    if (this.core.providers.isEmpty || (await this.isPaused())) return "";
    return this.#admit([window.owner], ({ providers }) => providers.search(window, query));
  }

  /** Runs `work` on a person's records, as they are now. */
  read<T>(owner: string, work: (person: Person, parts: Parts) => T | Promise<T>): Promise<T> {
    return this.reading(owner, (parts) => parts.memory.people.use(owner, (person) => work(person, parts)));
  }

  /** Admits work that only reads these owners' memory. It does not wait for a long backlog in the spool. */
  async reading<T>(owners: string | string[], work: (parts: Parts) => T | Promise<T>): Promise<T> {
    await this.core.spool.drainBriefly();
    return this.#admit([owners].flat(), work);
  }

  /** Admits work that changes these owners' memory. */
  async writing<T>(owners: string | string[], work: (parts: Parts) => T | Promise<T>): Promise<T> {
    if (this.rights !== "all" && this.rights.read_only) throw refusal(this.rights, "is read-only");
    await this.refresh();
    return this.#admit([owners].flat(), work);
  }

  /** Learns of the links, pauses and tokens that other servers have made. Rejects while a shared store is away. */
  async refresh(): Promise<void> {
    await this.core.store.sharing?.look();
  }

  async isPaused(): Promise<boolean> {
    return this.isCallerPaused || this.core.pauses.isOn();
  }

  /** Throws in a pause. `consequence` ends the sentence that says so. */
  async refuseInPause(consequence: string): Promise<void> {
    if (await this.isPaused()) throw new KeryxError("forbidden", `The user has paused Keryx, so ${consequence}.`);
  }

  /** The outputs, for reading: those of turns that the owner has forgotten through another server are erased first. */
  async currentOutputs(owner = DEFAULT_OWNER): Promise<Outputs> {
    const { outputs } = this;
    await sweepOutputs(this.core, owner);
    return outputs;
  }

  /** This machine's stored tool outputs. */
  get outputs(): Outputs {
    if (this.rights !== "all") throw beyondMemory(this.rights);
    return this.core.outputs;
  }

  /** The notes folders on this machine. */
  get folders(): Folders {
    if (this.rights !== "all") throw beyondMemory(this.rights);
    return this.core.folders;
  }

  /** A read learns of new links only as it runs, so its answer is withheld if the rights fail afterwards. */
  async #admit<T>(owners: string[], work: (parts: Parts) => T | Promise<T>): Promise<T> {
    const { core, rights } = this;
    if (rights === "all") return work(core);
    const check = (): void => checkReach(rights, owners, (owner) => core.memory.people.membersOf(owner));
    check();
    try {
      return await work(core);
    } finally {
      check();
    }
  }

  #asksOwn({ withProviders }: TurnOptions): boolean {
    return !withProviders || this.settings.providers.local.hooks;
  }

  /** In a pause, not even a question leaves. */
  async #asksOutside(owner: string): Promise<boolean> {
    if (this.core.providers.isEmpty) return false;
    await this.refresh();
    return !(await this.isPaused()) && this.core.providers.takePartFor(owner);
  }

  async #recallOwn({ known, view, ...input }: Question): Promise<TurnBlock> {
    const { memory, folders } = this.core;
    let quotes: Quote[] = [];
    const appendix = async (question: RecallQuestion): Promise<Block> => {
      const part = await folders.recall(input.owner, question);
      quotes = part.hits;
      return part;
    };
    const recalled = await memory.recall(input, { known, view, appendix });
    if (!(await this.isPaused())) memory.recent.record(input, recalled);
    return { ...recalled, quotes };
  }

  /** A copy only stands in while the server is away, so a turn goes on without one. */
  async #keepCopies(names: { personal: string; project: string }, owner: string, project?: string): Promise<void> {
    try {
      await this.core.consolidator.keepCopy(names.personal, owner);
      if (project) await this.core.consolidator.keepCopy(names.project, owner, project);
    } catch (error) {
      log("warn", "opening_not_copied", { reason: messageOf(error) });
    }
  }
}
