import { paced } from "../base/pace.ts";
import { IMPORTED } from "../memory/capture.ts";
import type { Person } from "../memory/person.ts";
import type { Transaction } from "../memory/transaction.ts";
import type { Episode, Message, Note, Source } from "../store/records.ts";
import { extractEpisode } from "./episodes/extract.ts";
import { cutStretches } from "./episodes/stretches.ts";
import { isHandedOver, isInPlay } from "./notes/english/own-words.ts";
import { type Candidate, extractNotes } from "./notes/extract.ts";
import { Ledger, notesOf } from "./notes/ledger.ts";
import { tiedTo } from "./notes/support.ts";
import { forgottenEpisodes } from "./sources.ts";

export interface DeriveOptions {
  gapMs: number;
  /** The conversations whose last stretch is over, though no gap has passed. */
  ended: Set<string>;
  /** Whether new episodes, other than imported ones, are to wait for the language model. */
  queues: boolean;
}

/** How long after a message with no reply the agent may still be acting on it. */
const TURN_MS = 10 * 60_000;
/** How far back a game or a role is looked for. */
const PLAY_MESSAGES = 60;

export const isImported = ({ sources }: Pick<Episode, "sources">): boolean =>
  sources.some(({ message }) => message.startsWith(IMPORTED));

/**
 * For each of these conversations, the messages that no episode covers or once covered. This is the only cursor there
 * is, so it moves only when an episode is stored.
 */
function* unsettled(person: Person, owner: string, conversations: string[]): Generator<[string, Message[]]> {
  const covering = new Map<string, Source[][]>(conversations.map((conversation) => [conversation, []]));
  const drawn = new Set(conversations.flatMap((conversation) => person.statementsFrom(conversation)));
  const episodes = [...drawn].filter((record) => record.kind === "episode" && record.owner === owner);
  // A merged account may span conversations, but each of its messages is also in one of its parts.
  for (const sources of [...episodes.map((episode) => episode.sources), ...forgottenEpisodes(person, owner)]) {
    covering.get(sources[0]?.conversation ?? "")?.push(sources);
  }
  for (const [conversation, lists] of covering) {
    const settled = new Set(
      lists.flat().flatMap((source) => (source.conversation === conversation ? source.message : [])),
    );
    yield [
      conversation,
      person.messagesOf(conversation).filter((message) => message.owner === owner && !settled.has(message.key)),
    ];
  }
}

/** The conversations that have messages yet to be read, or an open episode. */
export async function unsettledIn(person: Person, owner: string): Promise<string[]> {
  const found: string[] = [];
  await paced(
    unsettled(person, owner, person.conversations()),
    ([conversation, fresh]) => fresh.length > 0 && found.push(conversation),
  );
  return found;
}

/** Whether its sitting shows a message to be a pasted text, or a line in a game or a role: a part played, not meant. */
export function isPlayed(message: Message, conversation: Message[], gapMs: number): boolean {
  const end = conversation.indexOf(message) + 1;
  const recent = conversation.slice(Math.max(0, end - PLAY_MESSAGES), end);
  const start = recent.findLastIndex((next, index) => next.at - (recent[index - 1] ?? next).at > gapMs);
  const sitting = recent.slice(Math.max(0, start));
  const before = (role: Message["role"]): string | undefined =>
    sitting.slice(-3, -1).findLast((each) => each.role === role)?.text;
  const reply = conversation[end]?.role === "assistant" ? conversation[end].text : undefined;
  return (
    isHandedOver(before("user"), before("assistant"), reply) ||
    isInPlay(sitting.flatMap(({ role, text }) => (role === "user" ? text : [])))
  );
}

/** The notes that the agent added during a message's turn, and that the message bears out. */
function agentNotesOf(message: Message, conversation: Message[], loose: Note[]): Note[] {
  const later = loose.filter(({ at }) => at >= message.at);
  if (later.length === 0) return [];
  const end = conversation[conversation.indexOf(message) + 1]?.at ?? 0;
  return later.flatMap((note) => (note.at <= Math.max(end, message.at + TURN_MS) && tiedTo(note, message)) || []);
}

/**
 * Draws notes and episodes from what no episode covers yet. Safe to repeat.
 * Resolves to the conversations whose last stretch is still open, each with the time at which silence will end it.
 */
export async function derive(
  transaction: Transaction,
  owner: string,
  conversations: string[],
  options: DeriveOptions,
): Promise<Map<string, number>> {
  const { person } = transaction;
  const { gapMs, ended, queues } = options;
  const { records, tombstones } = person.log(owner);
  const loose = notesOf(person).filter(
    (note) => note.owner === owner && note.origin === "agent" && note.sources.length === 0,
  );
  const [candidates, tied, episodes]: [Candidate[], Note[], Episode[]] = [[], [], []];
  const openUntil = new Map<string, number>();

  function* read(conversation: string, fresh: Message[]): Generator<void> {
    const messages = person.messagesOf(conversation).filter((message) => message.owner === owner);
    for (const stretch of cutStretches(fresh, gapMs)) {
      for (const message of stretch) {
        const found = extractNotes(message).filter(({ note }) => !records.has(note.id) && !tombstones.has(note.id));
        const added = agentNotesOf(message, messages, loose);
        if (found.length + added.length > 0 && !isPlayed(message, messages, gapMs)) {
          candidates.push(...found);
          tied.push(...added);
        }
        yield;
      }
      const last = stretch.at(-1) as Message;
      if (last === messages.at(-1) && !ended.has(conversation) && Date.now() < last.at + gapMs) {
        openUntil.set(conversation, last.at + gapMs);
      } else {
        const episode = extractEpisode(stretch);
        episodes.push(queues && !isImported(episode) ? { ...episode, queued: true } : episode);
      }
    }
    yield;
  }

  function* readAll(): Generator<void> {
    for (const [conversation, fresh] of unsettled(person, owner, conversations)) yield* read(conversation, fresh);
  }

  await paced(readAll(), () => {});
  if (candidates.length + tied.length > 0) {
    const ledger = await Ledger.open(transaction);
    for (const note of tied) ledger.put(note);
    candidates.sort((a, b) => a.note.at - b.note.at);
    await paced(candidates, ({ note, onlyAsChange }) => ledger.admit(note, onlyAsChange));
    await ledger.commit();
  }
  // Episodes go last: once one is stored, its messages are not read again.
  await transaction.put(episodes);
  return openUntil;
}
