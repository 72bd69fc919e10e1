import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { LimitFunction } from "p-limit";
import { readIfPresent } from "../../src/base/files.ts";
import { folderName } from "../../src/base/names.ts";
import type { ApiInput } from "../../src/client/client.ts";
import type { Result } from "../../src/folders/schemas.ts";
import type { Item } from "../../src/memory/schemas.ts";
import { messageId } from "../../src/store/records.ts";
import { below, pick } from "./chance.ts";
import { filesIn } from "./files.ts";
import { difference, type Ledger, tagsIn } from "./ledger.ts";
import { eventually, type Target } from "./target.ts";
import { fact, question, reply, saying, testRun } from "./texts.ts";

export interface World {
  target: Target;
  ledger: Ledger;
  /** One editor at a time, and none while the disk is full or the cache is being damaged. */
  alone: LimitFunction;
  /** How many turns make a conversation, and how many conversations and notes a user keeps. */
  size: number;
  /** Whether an editor may save at the very moment at which the server writes that file. */
  racesEdits: boolean;
}

type Message = ApiInput<"/v1/messages">["messages"][number];

interface Conversation {
  name: string;
  turns: number;
  messages: Message[];
  outputs: { handle: string; tag: string }[];
}

const tagOf = ({ text }: { text: string }): string => tagsIn(text)[0] ?? "";

/** One client. It knows all that was acknowledged to it, and forgets its oldest data as it adds more. */
export class User {
  edits = 0;
  /** Saves that fell between the server's last look at a file and its rename, which no file system lets it rule out. */
  editsOverwritten = 0;
  readonly #conversations: Conversation[] = [];
  readonly #notes: Item[] = [];
  #lastForgotten: { conversation: string; messages: Message[] } | undefined;
  #begun = 0;

  constructor(
    private readonly name: string,
    readonly owner: string,
    private readonly world: World,
  ) {}

  /** Its messages and notes. */
  get texts(): string[] {
    return [...this.#conversations.flatMap(({ messages }) => messages), ...this.#notes].map(({ text }) => text);
  }

  async step(): Promise<void> {
    const current = await this.#current();
    const some = pick(this.#conversations);
    // Clients that queued for the editor would put no load on the fault that holds it up.
    const editing = this.world.alone.activeCount === 0 ? 2 : 0;
    const weighted: [number, () => Promise<unknown>][] = [
      [30, () => this.#turn(current)],
      [20, () => this.#recall(current)],
      [14, () => this.#search(some)],
      [8, () => this.#note()],
      [5, () => this.checkOutputs([some])],
      [4, () => this.#forgetMessage(some)],
      [4, () => this.#replayForgotten()],
      [8, () => this.#check(some)],
      [editing, () => this.editConversation()],
      [editing, () => this.#editNote()],
    ];
    await pick(weighted.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act)))();
  }

  async checkOutputs(conversations = this.#conversations): Promise<void> {
    for (const { handle, tag } of conversations.flatMap(({ outputs }) => outputs)) {
      const { total } = await this.world.target.call("/v1/outputs/search", { handle, query: tag });
      if (total !== 1) throw new Error(`The output ${handle} has ${total} lines with ${tag}`);
    }
  }

  /** Corrects a message in a buffer that lacks the turn made meanwhile. */
  async editConversation(): Promise<void> {
    const conversation = await this.#current();
    await this.#turn(conversation);
    await this.#edit(
      pick(conversation.messages),
      () => this.#turn(conversation),
      () => this.#difference(conversation),
    );
  }

  /** The file of notes is one that other clients append to and forget from. */
  async #editNote(): Promise<void> {
    const note = this.#notes.at(-1);
    if (!note || !this.world.racesEdits) return;
    await this.#edit(
      note,
      () => this.#note(),
      async () => {
        const { results } = await this.#find(tagOf(note));
        return results.some(({ text }) => text === note.text) ? "" : `lost ${note.text}`;
      },
    );
  }

  async #edit(record: { text: string }, write: () => Promise<void>, differs: () => Promise<string>): Promise<void> {
    const { target, ledger, alone, racesEdits } = this.world;
    await alone(async () => {
      const [before, after] = [tagOf(record), ledger.newTag()];
      const path = filesIn(
        join(target.home.memory, folderName(this.owner), "kind" in record ? "notes" : "conversations"),
      )
        .filter((file) => file.endsWith(".md"))
        .find((file) => readIfPresent(file)?.includes(before));
      if (!path) throw new Error(`No file holds ${before}`);
      const buffer = readFileSync(path, "utf8").replace(before, after);
      const writing = write();
      await (racesEdits ? Promise.race([writing, setTimeout(below(8))]) : writing);
      const isInPlace = racesEdits && below(2) === 0;
      writeFileSync(isInPlace ? path : `${path}~`, buffer);
      if (!isInPlace) renameSync(`${path}~`, path);
      record.text = record.text.replace(before, after);
      await writing;
      let wrong = "";
      await eventually(
        () => `After an edit to ${path}: ${wrong}`,
        async () => {
          const saved = readFileSync(path, "utf8");
          if (racesEdits && record.text.includes(after) && saved.includes(before) && !saved.includes(after)) {
            record.text = record.text.replace(after, before);
            this.editsOverwritten++;
          }
          wrong = await differs();
          return !wrong;
        },
      );
      this.edits++;
    });
  }

  async #current(): Promise<Conversation> {
    const { size, target, ledger } = this.world;
    const latest = this.#conversations.at(-1);
    if (latest && latest.turns < size) return latest;
    const oldest = this.#conversations.length >= size && this.#conversations.shift();
    if (oldest) {
      await target.call("/v1/forget", { owner: this.owner, conversation: oldest.name });
      ledger.forget(JSON.stringify(oldest));
      this.#lastForgotten = { conversation: oldest.name, messages: oldest.messages };
    }
    const begun: Conversation = { name: `${this.name}-${++this.#begun}`, turns: 0, messages: [], outputs: [] };
    this.#conversations.push(begun);
    await this.#turn(begun);
    await this.#storeOutput(begun);
    return begun;
  }

  async #turn(conversation: Conversation): Promise<void> {
    const { target, ledger } = this.world;
    const turn = ++conversation.turns;
    const messages: Message[] = [
      { id: `u${turn}`, role: "user", text: saying(ledger.newTag()) },
      { id: `a${turn}`, role: "assistant", text: reply(ledger.newTag()) },
    ];
    await target.call("/v1/messages", { owner: this.owner, conversation: conversation.name, messages });
    conversation.messages.push(...messages);
  }

  async #note(): Promise<void> {
    const { target, ledger, size } = this.world;
    this.#notes.push(await target.call("/v1/notes", { owner: this.owner, text: fact(ledger.newTag()) }));
    const oldest = this.#notes.length > size && this.#notes.shift();
    if (!oldest) return;
    await target.call("/v1/forget", { owner: this.owner, ids: [oldest.id] });
    ledger.forget(oldest.text);
  }

  async #storeOutput({ name, outputs }: Conversation): Promise<void> {
    const tag = this.world.ledger.newTag();
    const request = { conversation: name, tool: "terminal", command: "npm test", exit_code: 1, output: testRun(tag) };
    outputs.push({ tag, handle: (await this.world.target.call("/v1/outputs", request)).handle });
  }

  /** A user's message takes its reply along, and the first turn also the conversation's output. */
  async #forgetMessage({ name: conversation, messages, outputs }: Conversation): Promise<void> {
    if (messages.length <= 2) return;
    const place = below(messages.length);
    const hasReply = messages[place]?.role === "user" && messages[place + 1]?.role === "assistant";
    const gone = messages.splice(place, hasReply ? 2 : 1);
    const id = gone[0]?.id ?? "";
    const ids = [messageId(this.owner, { conversation, message: id })];
    await this.world.target.call("/v1/forget", { owner: this.owner, ids });
    this.world.ledger.forget(JSON.stringify([gone, id === "u1" ? outputs.splice(0) : []]));
    this.#lastForgotten = { conversation, messages: gone };
  }

  async #replayForgotten(): Promise<void> {
    if (!this.#lastForgotten) return;
    const { stored } = await this.world.target.call("/v1/messages", { owner: this.owner, ...this.#lastForgotten });
    if (stored > 0) throw new Error(`A replay brought back part of ${this.#lastForgotten.conversation}`);
  }

  async #recall({ name }: Conversation): Promise<void> {
    const request = { owner: this.owner, conversation: name, query: question() };
    await this.world.ledger.withoutForgotten(() => this.world.target.call("/v1/recall", request), "a recall");
  }

  async #search({ messages }: Conversation): Promise<void> {
    const message = pick(messages);
    const { results } = await this.#find(tagOf(message));
    if (!results.some(({ text }) => text === message.text)) throw new Error(`Search misses ${message.text}`);
  }

  #find(query: string): Promise<{ results: Result[] }> {
    const request = { owner: this.owner, query, method: "keyword" as const };
    return this.world.ledger.withoutForgotten(() => this.world.target.call("/v1/search", request), "a search");
  }

  async #difference({ name, messages }: Conversation): Promise<string> {
    const request = { owner: this.owner, conversation: name, kinds: ["message" as const], limit: 1000 };
    const { results } = await this.world.target.call("/v1/list", request);
    return difference(
      messages.map(({ text }) => text),
      results.map(({ text }) => text),
    );
  }

  async #check(conversation: Conversation): Promise<void> {
    const wrong = await this.#difference(conversation);
    if (wrong) throw new Error(`In ${conversation.name}: ${wrong}`);
  }
}
