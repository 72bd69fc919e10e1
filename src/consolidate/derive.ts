import { paced } from "../base/pace.ts";
import { IMPORTED } from "../memory/capture.ts";
import type { Person } from "../memory/person.ts";
import type { Transaction } from "../memory/transaction.ts";
import type { Episode, Message, Source } from "../store/records.ts";
import { extractEpisode } from "./episodes/extract.ts";
import { cutStretches } from "./episodes/stretches.ts";
import { forgottenEpisodes } from "./sources.ts";

export interface DeriveOptions {
  gapMs: number;
  /** The conversations whose last stretch is over, though no gap has passed. */
  ended: Set<string>;
  /** Whether new episodes, other than imported ones, are to wait for the language model. */
  queues: boolean;
}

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
  // A merged episode may span conversations, but each of its messages is also in one of its parts.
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

/**
 * Draws episodes from what no episode covers yet. Safe to repeat.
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
  const episodes: Episode[] = [];
  const openUntil = new Map<string, number>();

  function* read(conversation: string, fresh: Message[]): Generator<void> {
    const messages = person.messagesOf(conversation).filter((message) => message.owner === owner);
    for (const stretch of cutStretches(fresh, gapMs)) {
      const last = stretch.at(-1) as Message;
      if (last === messages.at(-1) && !ended.has(conversation) && Date.now() < last.at + gapMs) {
        openUntil.set(conversation, last.at + gapMs);
      } else {
        const episode = extractEpisode(stretch);
        episodes.push(queues && !isImported(episode) ? { ...episode, queued: true } : episode);
      }
      yield;
    }
    yield;
  }

  function* readAll(): Generator<void> {
    for (const [conversation, fresh] of unsettled(person, owner, conversations)) yield* read(conversation, fresh);
  }

  await paced(readAll(), () => {});
  await transaction.put(episodes);
  return openUntil;
}
