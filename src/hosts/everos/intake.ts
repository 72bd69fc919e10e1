import { LRUCache } from "lru-cache";
import { digest } from "../../base/hash.ts";
import { DAY_MS } from "../../base/time.ts";
import { keepsCaseOf } from "../../consolidate/agent/cases.ts";
import { shorten } from "../../consolidate/lines.ts";
import type { Engine } from "../../engine/engine.ts";
import { MAX_TEXT_BYTES } from "../../memory/schemas.ts";
import { messageId } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { conversationOf } from "../protocol/names.ts";
import { ownWords } from "../protocol/own-words.ts";
import { awaitVectors } from "../protocol/search.ts";
import type { ClientSession, ClientSessions, Entry } from "../protocol/sessions.ts";
import { replayedIn } from "../protocol/sessions.ts";
import { everosKey, everosOwner, nameInCopy } from "./names.ts";
import type { SessionName, WireMessage } from "./schemas.ts";
import { EverosError } from "./schemas.ts";
import { stepsOfTurn, textOf } from "./steps.ts";

type Said = Entry & { text: string };

/** How much of a session's buffer is shown, or given to a user who joins it. */
const RECENT_MESSAGES = 500;
const NAME_CHARS = 128;
const HELD_CHARS = 16 * 2 ** 20;
const HELD_MS = DAY_MS;

const idsOf = (name: SessionName): string[] => ["everos", name.app_id, name.project_id, name.session_id];
const heldAs = (name: SessionName, { key }: Entry): string => JSON.stringify([...idsOf(name), key]);

const ownerIn = (name: SessionName, track: "user" | "agent", id: string): string =>
  everosOwner({ app: name.app_id, project: name.project_id }, track, id);

const usersOf = (entries: Entry[]): string[] => [
  ...new Set(entries.flatMap(({ role, sender }) => (role === "user" ? sender : []))),
];

const isSpoken = <T extends Entry>(entry: T): entry is T & { hash: string } => entry.hash !== undefined;

function checkContent(message: WireMessage): void {
  if (message.content.some(({ type, text, uri, base64 }) => type !== "text" || (!text && (uri || base64))))
    throw new EverosError(
      415,
      "UNSUPPORTED_FORMAT",
      "Keryx keeps only text. Send the message again without its media.",
    );
  if (Buffer.byteLength(textOf(message)) > MAX_TEXT_BYTES)
    throw new EverosError(413, "PAYLOAD_TOO_LARGE", "A message is over the limit of 2 MB.");
}

/** The same batch gives the same keys, so that a retry stores nothing twice. */
function identify(messages: WireMessage[]): (Said & { message: WireMessage })[] {
  const uses = new Map<string, number>();
  return messages.map((message) => {
    const { sender_id: sender, role, timestamp: at } = message;
    const text = role === "tool" ? textOf(message) : ownWords(role, textOf(message));
    const hash = digest(JSON.stringify([sender, role, text]), 12);
    const stem = `${at}-${digest(JSON.stringify([hash, message.tool_calls, message.tool_call_id]), 8)}`;
    uses.set(stem, (uses.get(stem) ?? 0) + 1);
    const key = everosKey(sender, `${stem}-${uses.get(stem)}`);
    const name = message.sender_name ? shorten(message.sender_name, NAME_CHARS) : undefined;
    return { key, role, sender, name, at, text, message, ...(role !== "tool" && text.trim() !== "" && { hash }) };
  });
}

/** The part of a batch that its session has not had, with this time or with another. */
function newsIn<T extends Entry>(batch: T[], earlier: Entry[]): T[] {
  const heard = earlier.flatMap(({ hash }) => hash ?? []);
  const replayed = new Set<Entry>(replayedIn(batch.filter(isSpoken), heard));
  const lastReplayed = batch.findLastIndex((entry) => replayed.has(entry));
  const keys = new Set(earlier.map(({ key }) => key));
  return batch.filter(
    (entry, index) => !keys.has(entry.key) && (isSpoken(entry) ? !replayed.has(entry) : index > lastReplayed),
  );
}

/** Takes in the sessions of EverOS clients. Words are stored at once; a flush only ends the episode. */
export class Intake {
  /** Tool calls and their results wait here for their turn to end. They are never written down whole. */
  readonly #held = new LRUCache<string, WireMessage>({
    maxSize: HELD_CHARS,
    sizeCalculation: (message) => JSON.stringify(message).length,
    ttl: HELD_MS,
  });

  constructor(
    private readonly engine: Engine,
    private readonly sessions: ClientSessions,
  ) {}

  /** Each user who has spoken since the last flush gets a copy. With no such user, the agent keeps its own words. */
  add(name: SessionName, messages: WireMessage[]): Promise<void> {
    messages.forEach(checkContent);
    return this.#use(name, async ({ all, open, record }) => {
      const news = newsIn(identify(messages), all);
      const spoken = news.filter(isSpoken);
      const present = usersOf(open);
      const users = usersOf([...open, ...news]);
      const missed = users.length > present.length ? await this.#wordsOf(name, open.slice(-RECENT_MESSAGES)) : [];
      for (const user of users) {
        const said = present.includes(user) ? spoken : [...missed, ...spoken];
        await this.#store(name, ownerIn(name, "user", user), said, user);
      }
      const keeperOf = ({ sender }: Entry): string =>
        users[0] === undefined ? ownerIn(name, "agent", sender) : ownerIn(name, "user", users[0]);
      if (users.length === 0) for (const said of spoken) await this.#store(name, keeperOf(said), [said]);

      const isPaused = await this.engine.isPaused();
      const entries = news.map(({ text, message, ...entry }): Entry => {
        const usesTools = entry.role === "tool" || Boolean(message.tool_calls?.length);
        if (usesTools && !isPaused) this.#held.set(heldAs(name, entry), message);
        return isSpoken(entry) ? { ...entry, owner: keeperOf(entry) } : entry;
      });
      await record(entries.length > 0 ? entries : ["repeated"]);
      const turnStart = open.findLastIndex(({ role }) => role === "user");
      await this.#keepCases(name, [...open.slice(Math.max(0, turnStart)), ...entries], false);
    });
  }

  /** Resolves, once the episodes are stored, to whether anything had been added since the last flush. */
  flush(name: SessionName): Promise<boolean> {
    return this.#use(name, async ({ open, awaitsFlush, record }) => {
      if (!awaitsFlush) return false;
      const agents = await this.#keepCases(name, open, true);
      const users = usersOf(open).map((user) => ownerIn(name, "user", user));
      for (const owner of users) {
        await this.engine.end({ owner, conversation: conversationOf("everos", name.session_id) });
        await this.engine.writing(owner, ({ consolidator }) => consolidator.catchUp(owner));
      }
      await record(["flushed"]);
      for (const entry of open) this.#held.delete(heldAs(name, entry));
      await Promise.all([...users, ...agents].map((owner) => this.engine.read(owner, awaitVectors)));
      return true;
    });
  }

  /** The latest of what was added since the last flush, less what has been forgotten. */
  unprocessed(name: SessionName): Promise<{ id: string; [field: string]: unknown }[]> {
    return this.#use(name, async ({ open }) => {
      const recent = open.slice(-RECENT_MESSAGES);
      const words = new Map((await this.#wordsOf(name, recent)).map(({ key, text }) => [key, text]));
      return recent.flatMap((entry) => {
        const held = this.#held.get(heldAs(name, entry));
        const content = isSpoken(entry) ? words.get(entry.key) : held && maskSecrets(textOf(held));
        if (content === undefined) return [];
        const calls = held?.tool_calls?.map((call) => ({
          ...call,
          function: { ...call.function, arguments: maskSecrets(call.function.arguments) },
        }));
        return {
          ...{ id: entry.key, app_id: name.app_id, project_id: name.project_id, session_id: name.session_id },
          ...{ sender_id: entry.sender, sender_name: entry.name ?? null, role: entry.role, content },
          timestamp: new Date(entry.at).toISOString(),
          tool_calls: calls ?? null,
          tool_call_id: held?.tool_call_id ?? null,
        };
      });
    });
  }

  #use<T>(name: SessionName, work: (session: ClientSession) => Promise<T>): Promise<T> {
    return this.sessions.use(idsOf(name), work);
  }

  async #store({ session_id: session }: SessionName, owner: string, said: Said[], user?: string): Promise<void> {
    const messages = said.map((one) => ({
      id: one.key,
      role: one.role,
      at: one.at,
      text: one.text,
      name: nameInCopy(user, one),
    }));
    await this.engine.capture({ owner, conversation: conversationOf("everos", session), messages });
  }

  /** Those of the entries whose words are stored, with the words. */
  async #wordsOf({ session_id: session }: SessionName, entries: Entry[]): Promise<Said[]> {
    const conversation = conversationOf("everos", session);
    const texts = new Map<Entry, string | undefined>();
    for (const owner of new Set(entries.flatMap((entry) => entry.owner ?? []))) {
      await this.engine.read(owner, (person) => {
        for (const entry of entries.filter((other) => other.owner === owner))
          texts.set(entry, person.get(messageId(owner, { conversation, message: entry.key }))?.text);
      });
    }
    return entries.flatMap((entry) => {
      const text = texts.get(entry);
      return text === undefined ? [] : { ...entry, text };
    });
  }

  /** Makes a case of each turn that has ended. Safe to repeat. Resolves to the owners of the agents who got one. */
  async #keepCases(name: SessionName, entries: Entry[], hasEnded: boolean): Promise<string[]> {
    const starts = entries.flatMap(({ role }, index) => (role === "user" ? index : []));
    const owners = new Set<string>();
    for (const [place, start] of starts.entries()) {
      const turn = entries.slice(start, starts[place + 1]);
      const [asked, last] = [turn[0], turn.at(-1)] as [Entry, Entry];
      const isAnswered = last.role === "assistant" && !this.#held.has(heldAs(name, last));
      const agent = turn.find(({ role }) => role === "assistant");
      if (!agent || !(isAnswered || hasEnded || place + 1 < starts.length)) continue;
      const steps = stepsOfTurn(turn.flatMap((entry) => this.#held.get(heldAs(name, entry)) ?? []));
      if (!keepsCaseOf(steps, this.engine.settings.consolidation)) continue;
      const owner = ownerIn(name, "agent", agent.sender);
      const said = await this.#wordsOf(name, isAnswered ? [asked, last] : [asked]);
      await this.#store(name, owner, said);
      const conversation = conversationOf("everos", name.session_id);
      const reported = { owner, conversation, messages: said.map(({ key }) => key), steps };
      await this.engine.writing(owner, ({ consolidator }) => consolidator.addCase(reported));
      owners.add(owner);
    }
    return [...owners];
  }
}
