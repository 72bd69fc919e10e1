import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolder } from "../base/files.ts";
import { folderName } from "../base/names.ts";
import type { Reranker, Vectors } from "../models/types.ts";
import { openIndex } from "../recall/index.ts";
import { RECENT_TURNS } from "../recall/query/query.ts";
import type { Block, Found, Recalled, RecallQuestion } from "../recall/types.ts";
import {
  contentHash,
  isCurrent,
  isExtract,
  type MemoryRecord,
  type Message,
  type Note,
  noteId,
  tombstoneOf,
} from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { maskSecrets } from "../text/secrets.ts";
import { IMPORTED, missingFromHistory, notYetImported, prepare, shareOf, unseen } from "./capture.ts";
import { matcher } from "./items.ts";
import type { Page } from "./listing.ts";
import { People } from "./people.ts";
import type { Person, Upkeep } from "./person.ts";
import { RecentRecalls } from "./recent-recalls.ts";
import type { Batch, ListInput, NoteInput, RecallInput, SearchInput } from "./schemas.ts";
import type { MemorySettings } from "./settings.ts";
import type { Transaction } from "./transaction.ts";
import { FileJournal, sharedJournal } from "./window-journal.ts";
import { type View, Windows } from "./windows.ts";

export interface MemoryOptions {
  store: Store;
  cacheDir: string;
  settings: MemorySettings;
  vectors: Vectors;
  reranker?: Reranker | undefined;
  upkeep: Upkeep;
}

/** What the models may take of a turn's 1.5 s. */
const RECALL_TIMEOUT_MS = 1000;
const SEARCH_TIMEOUT_MS = 5000;

export interface RecallOptions {
  /** Statements that the model's prompt already holds. */
  known?: string[] | undefined;
  view?: View | undefined;
  timeoutMs?: number | undefined;
  /** Gives a part of the block from elsewhere. It follows the records, shares their room, and counts as sent too. */
  appendix?: ((question: RecallQuestion) => Promise<Block>) | undefined;
}

/** Everyone's records, and recall over them. It checks neither rights nor pauses: the engine does. */
export class Memory {
  readonly windows: Windows;

  private constructor(
    private readonly options: MemoryOptions,
    readonly people: People,
    readonly recent: RecentRecalls,
  ) {
    const { sharing } = options.store;
    this.windows = new Windows(
      sharing ? sharedJournal(sharing.windows) : new FileJournal(join(options.cacheDir, "windows.jsonl")),
    );
  }

  static async open(options: MemoryOptions): Promise<Memory> {
    const { store, cacheDir, settings, vectors, reranker, upkeep } = options;
    makePrivateFolder(cacheDir);
    const indexDir = (owner = ""): string => join(cacheDir, "index", folderName(owner));
    if (store.sharing) rmSync(join(cacheDir, "index"), { recursive: true, force: true });
    const recent = new RecentRecalls(join(cacheDir, "recalls.json"));
    const people = await People.open({
      store,
      upkeep(transaction, changes) {
        if (!changes) recent.prepareForEdits(transaction.person);
        return upkeep(transaction, changes);
      },
      capBytes: settings.cap_mb * 1024 * 1024,
      openIndex: (owners, records) => openIndex({ owners, records, cacheDir: indexDir(owners[0]), vectors, reranker }),
      discardIndex: (owner) => rmSync(indexDir(owner), { recursive: true, force: true }),
    });
    return new Memory(options, people, recent);
  }

  owners(): Promise<string[]> {
    return this.options.store.owners();
  }

  /**
   * Resolves, once they are durable and searchable, to the messages that were new.
   * `turnBeganAt` lets a live turn recognise its own messages in an import that overtook it.
   */
  async addMessages(batch: Batch, turnBeganAt?: number): Promise<Message[]> {
    const messages = (await prepare(batch)).map(({ message }) => message);
    return this.#add(batch.owner, (person) =>
      unseen(person, turnBeganAt === undefined ? messages : notYetImported(person, batch, messages, turnBeganAt)),
    );
  }

  /** Keeps messages from ever being stored or imported, as if they had been stored and then forgotten. */
  async refuseMessages(batch: Batch): Promise<void> {
    const messages = (await prepare(batch)).map(({ message }) => message);
    await this.change(batch.owner, (transaction) => transaction.erase(unseen(transaction.person, messages)));
  }

  /**
   * Stores what is missing of a conversation that may have been captured, imported or forgotten in part.
   * `sharedWith` is another owner who may have held some of its turns.
   */
  async addHistory(batch: Batch & { dry_run?: boolean | undefined }, sharedWith = batch.owner): Promise<Message[]> {
    const history = await prepare(batch, IMPORTED);
    const isApart = this.people.resolve(sharedWith) !== this.people.resolve(batch.owner);
    const another = isApart
      ? await this.people.use(sharedWith, (person) => shareOf(person, batch, history))
      : undefined;
    const missing = (person: Person): Message[] => missingFromHistory(person, batch, history, another);
    return batch.dry_run ? this.people.use(batch.owner, missing) : this.#add(batch.owner, missing);
  }

  /** Adding what a current note already says gives that note. */
  async addNote(
    { owner, text, type = "fact", at = Date.now(), sources = [] }: NoteInput,
    origin: string,
    addedIn?: string,
  ): Promise<Note> {
    const id = noteId(owner, randomUUID());
    let note: Note = {
      kind: "note",
      id,
      owner,
      text: maskSecrets(text.trim()),
      at,
      type,
      sources,
      origin,
      ...(addedIn && { addedIn }),
    };
    const isSame = (other: MemoryRecord): other is Note =>
      other.kind === "note" &&
      other.owner === owner &&
      other.type === type &&
      other.origin === origin &&
      isCurrent(other) &&
      other.text === note.text;
    await this.#add(owner, (person) => {
      const statements = person.statements();
      const same = statements.find(isSame);
      if (!same) return [note];
      // A note in between, which may be yet to be weighed, must not replace what has now been said again.
      const isOvertaken = statements.some((other) => other.kind === "note" && other.at > same.at && other.at <= at);
      note = isOvertaken && same.sources.length === 0 && !same.addedIn ? { ...same, at } : same;
      return note === same ? [] : [note];
    });
    return note;
  }

  /** Makes the notes of this origin match `texts`. What was forgotten here, or first appears while `isPaused`, stays out. */
  mirrorNotes(
    owner: string,
    origin: string,
    texts: string[],
    at = Date.now(),
    { isPaused = false, isDryRun = false } = {},
  ): Promise<{ added: number; removed: number }> {
    const notes = texts
      .map((text) => maskSecrets(text.trim()))
      .filter((text) => text !== "")
      .map(
        (text): Note => ({
          kind: "note",
          id: noteId(owner, origin, text),
          owner,
          text,
          at,
          type: "fact",
          sources: [],
          origin,
        }),
      );
    const wanted = new Map(notes.map((note) => [note.id, note]));
    return this.change(owner, async (transaction) => {
      const { person } = transaction;
      const log = person.log(owner);
      const isDropped = (record: MemoryRecord): boolean =>
        record.kind === "note" && record.owner === owner && record.origin === origin && !wanted.has(record.id);
      const remove = person
        .statements()
        .filter(isDropped)
        .map(({ id }) => id);
      // By content, since the same entry has another id in another file, such as a backup's.
      const fresh = [...wanted.values()].filter(
        (note) => !log.records.has(note.id) && log.idsWithTombstone(contentHash(note)).length === 0,
      );
      if (!isDryRun)
        await transaction.write(
          owner,
          isPaused ? { remove, tombstones: fresh.map(tombstoneOf) } : { remove, put: fresh },
        );
      return { added: isPaused ? 0 : fresh.length, removed: remove.length };
    });
  }

  search(input: SearchInput): Promise<Found> {
    const { query: text, at = Date.now(), limit = 10, method = "hybrid" } = input;
    return this.people.use(input.owner, ({ index }) =>
      index.search({ text, at, limit, method, accept: matcher(input), timeoutMs: SEARCH_TIMEOUT_MS }),
    );
  }

  /**
   * The block for a turn. What it holds counts as sent, until the window says otherwise. `opening` holds the notes
   * of the system prompt, which the block does not repeat.
   */
  recall(
    input: RecallInput,
    { known = [], view, appendix, timeoutMs = RECALL_TIMEOUT_MS }: RecallOptions = {},
  ): Promise<Recalled & { opening: MemoryRecord[] }> {
    const { conversation, project, query: text, at = Date.now(), turn = "" } = input;
    // In a shared store this read and the person's check go out together. If both fail, the check reports it.
    const reading = this.windows.contents(input, view);
    reading.catch(() => {});
    return this.people.use(input.owner, async (person) => {
      const window = await reading;
      const recent = person
        .messagesOf(conversation)
        .slice(-RECENT_TURNS - 1)
        // A host may store the prompt before it asks.
        .flatMap((message) => (message.text === text ? [] : message.text));
      const maxChars = this.options.settings.recall_chars;
      const opening = (window.opening ?? []).flatMap((id) => person.get(id) ?? []);
      const question = {
        ...{
          text,
          at,
          project,
          conversation,
          recent,
          known: [...known, ...opening.map((note) => note.text)],
          maxChars,
          timeoutMs,
        },
        isSent: window.holds,
      };
      const deadline = performance.now() + timeoutMs;
      const added = (await appendix?.(question)) ?? { text: "", hits: [] };
      const recalled = await person.index.recall({
        ...question,
        maxChars: maxChars - (added.text ? `\n${added.text}`.length : 0),
        timeoutMs: Math.max(0, Math.ceil(deadline - performance.now())),
      });
      const whole = [recalled.text, added.text].filter(Boolean).join("\n");
      await this.windows.send(input, turn, { text: whole, hits: [...recalled.hits, ...added.hits] });
      return { ...recalled, text: whole, opening };
    });
  }

  /** The block that a new conversation would get. Nothing is counted as sent. */
  preview(person: Person, text: string, known: string[], project?: string): Promise<Recalled> {
    const limits = { maxChars: this.options.settings.recall_chars, timeoutMs: RECALL_TIMEOUT_MS };
    return person.index.recall({ text, at: Date.now(), project, known, isSent: () => false, ...limits });
  }

  /** Newest first. Extracts only repeat messages, so they are listed when their kind is asked for. */
  list({ owner, limit = 20, cursor, ...filters }: ListInput): Promise<Page> {
    const matches = matcher(filters) ?? (() => true);
    const isListed = (record: MemoryRecord): boolean =>
      matches(record) && ((filters.kinds ?? filters.types) !== undefined || !isExtract(record));
    return this.people.use(owner, (person) => person.listing(JSON.stringify(filters), isListed).page(limit, cursor));
  }

  /** Runs `work` alone on a person's records, and resolves once what it changed is searchable. */
  change<T>(owner: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.people.use(owner, (person) => person.change(work));
  }

  close(): Promise<void> {
    this.recent.save();
    return this.people.close();
  }

  #add<T extends MemoryRecord>(owner: string, choose: (person: Person) => T[]): Promise<T[]> {
    return this.change(owner, async (transaction) => {
      const put = choose(transaction.person);
      await transaction.write(owner, { put });
      return put;
    });
  }
}
