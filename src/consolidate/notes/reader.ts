import { setTimeout } from "node:timers/promises";
import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { paced } from "../../base/pace.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Person } from "../../memory/person.ts";
import type { Transaction } from "../../memory/transaction.ts";
import type { Vectors } from "../../models/types.ts";
import type { RecallIndex } from "../../recall/types.ts";
import type { Message } from "../../store/records.ts";
import { drawNotes, type Reading } from "./draw.ts";
import { Progress } from "./progress.ts";

/** About how many messages are read while that owner's writes wait. */
const BATCH = 200;
const POLL_MS = 20;
/** An embedder that has given no vector for this long is not waited for. */
const STALLED_MS = 15_000;

interface Unread {
  conversations: Set<string>;
  /** Notes that were stored by other means, and have yet to be weighed against the rest. */
  notes: Set<string>;
}

export interface ReaderOptions {
  memory: Memory;
  vectors: Pick<Vectors, "status">;
  folder: string;
  /** Called when vectors arrive for an owner who has something unread. */
  wake(owner: string): void;
}

const saidBy = (person: Person, owner: string, conversation: string): Message[] =>
  person.messagesOf(conversation).filter((message) => message.role === "user" && message.owner === owner);

/**
 * Keeps track of what is yet to be read for notes. A message is read once it has its vectors. While the embedder is off
 * or cannot work, it is read by its words, and again if vectors come later.
 */
export class NoteReader {
  readonly #unread = new Map<string, Unread>();
  readonly #watched = new WeakSet<RecallIndex>();
  #closed = false;

  constructor(private readonly options: ReaderOptions) {}

  get owners(): string[] {
    return [...this.#unread.keys()];
  }

  addConversation(owner: string, conversation: string): void {
    this.#unreadOf(owner).conversations.add(conversation);
  }

  addNote(owner: string, id: string): void {
    this.#unreadOf(owner).notes.add(id);
  }

  /** Finds the conversations that an earlier server, or an earlier release, left unread. */
  async survey(person: Person, owner: string): Promise<void> {
    const progress = await Progress.open(this.options.folder, owner);
    await paced(person.conversations(), (conversation) => {
      const messages = saidBy(person, owner, conversation);
      const { count, byWords } = progress.of(conversation, messages);
      if (count < messages.length || (byWords && !this.#isOff)) this.addConversation(owner, conversation);
    });
  }

  /** Waits for the vectors of what is unread, unless more than `most` records are ahead. Resolves to whether they stalled. */
  async awaitVectors(owner: string, most = Number.POSITIVE_INFINITY): Promise<boolean> {
    let last = { pending: 0, at: 0 };
    while (this.#unread.has(owner) && !this.#closed) {
      const pending = await this.options.memory.people.use(owner, (person) => this.#awaited(person, owner));
      if (pending === 0 || pending > most) break;
      if (pending !== last.pending) last = { pending, at: Date.now() };
      if (Date.now() - last.at > STALLED_MS) return true;
      await setTimeout(POLL_MS);
    }
    return false;
  }

  /** Reads some of what can be read now, or with `byWords` of all that is unread. Resolves to whether there was any. */
  async readSome(owner: string, byWords: boolean): Promise<boolean> {
    const unread = this.#unread.get(owner);
    if (!unread) return false;
    const hasRead = await this.options.memory.change(owner, (transaction) =>
      this.#read(transaction, owner, unread, byWords),
    );
    if (unread.conversations.size + unread.notes.size === 0) this.#unread.delete(owner);
    return hasRead;
  }

  close(): void {
    this.#closed = true;
  }

  get #isOff(): boolean {
    return this.options.vectors.status().embedder === "off";
  }

  /** A download can take any time. */
  #expectsVectors({ index }: Person): boolean {
    const { embedder, download } = this.options.vectors.status();
    return index.pending > 0 && (embedder === "ready" || (embedder === "loading" && !download));
  }

  /** How many records are still to be embedded, or 0 if nothing unread waits for that. */
  #awaited(person: Person, owner: string): number {
    const { conversations = [], notes = [] } = this.#unread.get(owner) ?? {};
    const { index } = person;
    const lacksVectors = (id: string): boolean => !index.isEmbedded(id) && index.passagesOf(id) !== undefined;
    const waits = (): boolean =>
      [...notes].some(lacksVectors) ||
      [...conversations].some((each) => saidBy(person, owner, each).some(({ id }) => lacksVectors(id)));
    return this.#expectsVectors(person) && waits() ? index.pending : 0;
  }

  #unreadOf(owner: string): Unread {
    const unread = this.#unread.get(owner) ?? { conversations: new Set<string>(), notes: new Set<string>() };
    this.#unread.set(owner, unread);
    return unread;
  }

  #watch({ index, owners }: Person): void {
    if (this.#watched.has(index)) return;
    this.#watched.add(index);
    index.onEmbedded(() => {
      for (const owner of owners) if (this.#unread.has(owner)) this.options.wake(owner);
    });
  }

  async #read(transaction: Transaction, owner: string, unread: Unread, byWords: boolean): Promise<boolean> {
    const { person } = transaction;
    const { index } = person;
    this.#watch(person);
    const waits = !byWords && this.#expectsVectors(person);
    const progress = await Progress.open(this.options.folder, owner);
    const readings: Reading[] = [];
    const finished: string[] = [];
    await paced(unread.conversations, (conversation) => {
      if (readings.length >= BATCH) return;
      const messages = saidBy(person, owner, conversation);
      const areEmbedded = messages.every(({ id }) => index.isEmbedded(id));
      if (waits && !areEmbedded) return;
      const read = progress.of(conversation, messages);
      const isSecond = read.byWords && areEmbedded;
      const fresh = messages.slice(isSecond ? 0 : read.count);
      for (const message of fresh) readings.push({ message, isSecond });
      const isByWords = !areEmbedded && (read.byWords || fresh.length > 0);
      progress.set(conversation, messages, isByWords);
      if (!isByWords || this.#isOff) finished.push(conversation);
    });
    const isReady = (id: string): boolean => !waits || index.isEmbedded(id) || !index.passagesOf(id);
    const notes = [...unread.notes].filter(isReady).slice(0, BATCH);
    // They leave the queue first, so that a failure is not repeated in a loop. The next survey finds them.
    for (const conversation of finished) unread.conversations.delete(conversation);
    for (const id of notes) unread.notes.delete(id);
    await drawNotes(transaction, owner, readings, notes);
    if (readings.length === 0) return notes.length > 0;
    return progress.save().then(
      () => true,
      (error) => {
        log("warn", "progress_not_saved", { reason: messageOf(error) });
        for (const { message } of readings) unread.conversations.delete(message.conversation);
        return true;
      },
    );
  }
}
