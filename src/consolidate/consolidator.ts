import { join } from "node:path";
import { KeryxError, messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { briefly } from "../base/pace.ts";
import type { Memory } from "../memory/memory.ts";
import type { Person } from "../memory/person.ts";
import type { Transaction } from "../memory/transaction.ts";
import type { WindowName } from "../memory/windows.ts";
import type { Chat } from "../models/chat.ts";
import type { LlmSettings } from "../models/settings.ts";
import type { Vectors } from "../models/types.ts";
import {
  type Case,
  type Change,
  isCurrent,
  isDerived,
  type MemoryRecord,
  messageId,
  type Note,
} from "../store/records.ts";
import type { Problem, Store } from "../store/store.ts";
import { caseOf, keepsCaseOf } from "./agent/cases.ts";
import { Backlog } from "./backlog.ts";
import { Spending } from "./llm/spending.ts";
import { LlmWorker } from "./llm/worker.ts";
import { notesOf } from "./notes/ledger.ts";
import { NoteReader } from "./notes/reader.ts";
import { OpeningCopies } from "./opening/copies.ts";
import { renderOpening } from "./opening/lines.ts";
import { chooseOpening, pinnedLines, pinsOf, shownIn } from "./opening/opening.ts";
import { syncProfile } from "./profile/sync.ts";
import { Reflection } from "./reflection.ts";
import type { CaseInput, OpeningInput } from "./schemas.ts";
import type { ConsolidationSettings } from "./settings.ts";
import { episodeGapMs } from "./settings.ts";
import { dropMergesOfForgotten, dropOutdated, restoreUnreplaced } from "./tidy.ts";

export interface ConsolidatorOptions {
  memory: Memory;
  store: Store;
  vectors: Vectors;
  cacheDir: string;
  settings: ConsolidationSettings;
  /** Present only with the user's consent. */
  llm?: { chat: Chat; settings: LlmSettings } | undefined;
}

/** How long the opening context waits for the latest messages to be read, within the deadline of a turn. */
const OPENING_WAIT_MS = 800;

/** Turns messages into notes, episodes and a profile, and keeps those true to the messages. */
export class Consolidator {
  readonly copies: OpeningCopies;
  readonly reflection: Reflection;
  readonly llm: LlmWorker | undefined;
  readonly #backlog: Backlog;
  readonly #notes: NoteReader;
  readonly #faults = new Map<string, Problem>();

  private constructor(
    private readonly options: ConsolidatorOptions,
    spending: Spending | undefined,
  ) {
    const { memory, store, vectors, cacheDir, settings, llm } = options;
    const catchUp = (owner: string): Promise<void> => this.catchUp(owner);
    const wake = (owner: string): void => this.#backlog.wake(owner);
    this.copies = new OpeningCopies(join(cacheDir, "opening"));
    this.reflection = new Reflection(memory, store, catchUp);
    this.llm =
      llm &&
      spending &&
      new LlmWorker({ ...llm, memory, spending, readFirst: (owner) => this.#backlog.read(owner, { isPatient: true }) });
    this.#notes = new NoteReader({ memory, vectors, folder: join(cacheDir, "notes"), wake });
    this.#backlog = new Backlog({ memory, gapMs: episodeGapMs(settings), notes: this.#notes, llm: this.llm });
  }

  static async open(options: ConsolidatorOptions): Promise<Consolidator> {
    return new Consolidator(options, options.llm && (await Spending.open(options.store)));
  }

  /** Begins the work that an earlier server left, and the weekly reflection. */
  start(): void {
    this.llm?.wake();
    if (this.options.settings.reflect_weekly) this.reflection.startWeekly();
  }

  get isBusy(): boolean {
    return this.unread > 0 || (this.llm?.isBusy ?? false);
  }

  /** How many conversations have messages that are yet to be read. */
  get unread(): number {
    return this.#backlog.size;
  }

  get problems(): Problem[] {
    return [...this.#faults.values()];
  }

  /** What a conversation should know before it is asked anything. */
  async opening(
    { owner, conversation, project, fresh, at = Date.now() }: OpeningInput,
    waitMs = OPENING_WAIT_MS,
  ): Promise<{ text: string; notes: Note[] }> {
    const { memory, settings } = this.options;
    const window = conversation === undefined ? undefined : { owner, conversation };
    const pinned = window && !fresh ? await memory.windows.openingOf(window) : undefined;
    // What could not be read in time is still recalled as a message.
    if (!pinned) await briefly(this.catchUp(owner), waitMs);
    const { lines, pins } = await memory.people.use(owner, (person) => {
      if (pinned) return { lines: pinnedLines(pinned, person), pins: pinned };
      const chosen = chooseOpening(person, { project, conversation, at }, settings.opening_chars);
      return { lines: chosen, pins: pinsOf(chosen, person) };
    });
    if (window) await memory.windows.open(window, pins);
    return { text: renderOpening(lines), notes: lines.flatMap(({ record }) => (record.kind === "note" ? record : [])) };
  }

  /** Records that a conversation opened with this text and not with an answer of `opening`, so that recall fits it. */
  async adoptOpening(window: WindowName, text: string): Promise<void> {
    const { people, windows } = this.options.memory;
    await windows.open(window, await people.use(window.owner, (person) => pinsOf(shownIn(text, person), person)));
  }

  /** Keeps a copy of an opening context under this name, current from now on. */
  async keepCopy(name: string, owner: string, project?: string): Promise<void> {
    // What is forgotten through another server would linger in it.
    if (this.options.store.sharing) return;
    await this.options.memory.people.use(owner, (person) =>
      this.copies.keep(name, { owner, project, text: this.#openingText(person, project) }),
    );
  }

  /** Ends the conversation's open episode, shortly. More messages may still follow, and start another. */
  endConversation(owner: string, conversation: string): void {
    if (this.options.settings.enabled) this.#backlog.add(owner, conversation, true);
  }

  /** Reads the messages of this person's that wait. With `endAll`, their open episodes end too. */
  async catchUp(owner: string, endAll = false): Promise<void> {
    const accounts = await this.options.memory.people.use(owner, (person) => person.owners);
    for (const account of accounts) await this.#backlog.read(account, { endAll, isPatient: endAll });
  }

  /** Ends everyone's open episodes, and lets the language model try again at what it failed. */
  async flush(): Promise<void> {
    for (const owner of this.#backlog.owners) await this.#backlog.read(owner, { endAll: true, isPatient: true });
    await this.llm?.retry();
  }

  /** Safe to repeat. Resolves to the case if there is a new one. */
  async addCase({ owner, conversation, messages: keys, steps }: CaseInput): Promise<Case | undefined> {
    if (!keepsCaseOf(steps, this.options.settings)) return undefined;
    return this.options.memory.change(owner, async (transaction) => {
      const { person } = transaction;
      const { records, tombstones } = person.log(owner);
      const messages = keys.map((message) => records.get(messageId(owner, { conversation, message })));
      const found = caseOf(
        messages.filter((record) => record?.kind === "message"),
        steps,
      );
      if (!found || records.has(found.id) || tombstones.has(found.id)) return undefined;
      await transaction.put([found]);
      return found;
    });
  }

  /** An owner's profile as its file has it. With `edit`, the file is first replaced, unless it has changed from `base`. */
  async profile(owner: string, edit?: { text: string; base?: string | undefined }): Promise<string> {
    if (!edit) await this.catchUp(owner);
    return this.options.memory.change(owner, async (transaction) => {
      const { person } = transaction;
      const ownerLog = person.log(owner);
      if (edit?.base !== undefined && edit.base !== ((await ownerLog.readProfile()) ?? ""))
        throw new KeryxError(
          "conflict",
          "The profile has changed since it was read. Read it again, and repeat the edit.",
        );
      await transaction.write(owner, { profile: edit?.text });
      this.#weighSoon(await syncProfile(transaction, owner));
      return (await ownerLog.readProfile()) ?? "";
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#backlog.close(), this.llm?.close(), this.reflection.close()]);
  }

  #openingText(person: Person, project: string | undefined): string {
    return renderOpening(chooseOpening(person, { project, at: Date.now() }, this.options.settings.opening_chars));
  }

  /** New messages are only noted here. Anything else is followed through before the change is answered. */
  async upkeep(transaction: Transaction, changes?: Change[]): Promise<void> {
    const { person } = transaction;
    const put = changes?.flatMap((change) => change.put) ?? [];
    const hasRemoved = changes?.some(({ removed }) => removed.length > 0) ?? false;
    let needsTidying = !changes || hasRemoved || changes.some(({ profile, isExternal }) => profile || isExternal);
    for (const record of put) {
      if (record.kind === "message" && this.options.settings.enabled)
        this.#backlog.add(record.owner, record.conversation);
      needsTidying ||= record.kind === "note" || person.log(record.owner).tombstones.has(record.id);
    }
    if (!needsTidying) return;

    const [owner = ""] = person.owners;
    // Notes that came by hand or from another machine, and at a load those of accounts that may have been linked since.
    const unweighed = changes
      ? changes.flatMap((change) =>
          change.put.filter((record) => record.kind === "note" && (change.isExternal || !isDerived(record))),
        )
      : notesOf(person).filter((note) => note.owner !== owner);
    this.#weighSoon(unweighed);
    try {
      await this.#tidy(transaction, !changes || hasRemoved);
      this.#faults.delete(owner);
    } catch (error) {
      this.#faults.set(owner, { path: `The memory of ${owner}`, message: messageOf(error) });
      log("warn", "upkeep_failed", { reason: messageOf(error) });
      // New records are stored all the same. A forget must not report success while a trace is left.
      if (hasRemoved) throw error;
    } finally {
      this.copies.refresh(person.owners, (project) => this.#openingText(person, project));
    }
  }

  #weighSoon(notes: MemoryRecord[]): void {
    for (const { owner, id } of notes.filter(isCurrent)) {
      this.#notes.addNote(owner, id);
      this.#backlog.wake(owner);
    }
  }

  async #tidy(transaction: Transaction, mayBeUnsettled: boolean): Promise<void> {
    const { person } = transaction;
    for (const owner of person.owners) {
      const hasDropped = await dropOutdated(transaction, owner);
      if ((mayBeUnsettled || hasDropped) && person.size > 0 && this.options.settings.enabled)
        this.#backlog.survey(owner);
      await dropMergesOfForgotten(transaction, owner);
    }
    await restoreUnreplaced(transaction);
    for (const owner of person.owners) this.#weighSoon(await syncProfile(transaction, owner));
  }
}
