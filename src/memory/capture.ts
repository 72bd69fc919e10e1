import { paced } from "../base/pace.ts";
import { contentHash, type Message, messageId, tombstoneOf } from "../store/records.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { Person } from "./person.ts";
import type { Batch } from "./schemas.ts";

/** Keeps the ids of imported history apart from those that a live sender mints. */
export const IMPORTED = "import:";

export interface Candidate {
  message: Message;
  repeats: number;
}

/** The batch as it would be stored: masked, and without blank messages. */
export async function prepare(
  { owner, conversation, project, agent, messages }: Batch,
  keyPrefix = "",
): Promise<Candidate[]> {
  const now = Date.now();
  const candidates: Candidate[] = [];
  await paced(messages, ({ id, role, text, name, at = now, repeats = 0 }) => {
    if (text.trim() === "") return;
    const key = keyPrefix + id;
    const message: Message = {
      kind: "message",
      id: messageId(owner, { conversation, message: key }),
      owner,
      conversation,
      key,
      role,
      name: name || undefined,
      at,
      text: maskSecrets(text),
    };
    if (project !== undefined) message.project = project;
    if (agent !== undefined) message.agent = agent;
    candidates.push({ message, repeats });
  });
  return candidates;
}

/** Those whose ids have been neither stored nor forgotten. */
export function unseen(person: Person, messages: Message[]): Message[] {
  const taken = new Set<string>();
  return messages.filter(({ id, owner }) => {
    const { records, tombstones } = person.log(owner);
    return !records.has(id) && !tombstones.has(id) && !taken.has(id) && taken.add(id);
  });
}

/** Leaves out messages that an import brought in while their turn, begun at `since`, was still under way. */
export function notYetImported(person: Person, { conversation }: Batch, messages: Message[], since: number): Message[] {
  const imported = person.messagesOf(conversation).filter(({ key, at }) => at >= since && key.startsWith(IMPORTED));
  const hashes = new Set(imported.map(contentHash));
  return hashes.size === 0 ? messages : messages.filter((message) => !hashes.has(contentHash(message)));
}

/** What one person has, or has forgotten, of a conversation's history. */
export interface Share {
  /** The id of each such message, and the hash of its content. */
  held: { id: string; hash: string }[];
  /** The time of their first message that was captured live or is forgotten; infinity if there is none. */
  since: number;
}

export function shareOf(person: Person, { conversation }: Batch, history: Candidate[]): Share {
  const hashes = new Set(history.map(({ message }) => contentHash(message)));
  const stored = person.messagesOf(conversation);
  const tombstones = [...hashes].flatMap((hash) => person.idsWithTombstone(hash).map((id) => ({ id, hash })));
  const forgotten = new Set(tombstones.map(({ hash }) => hash));
  const firsts = [
    stored.find(({ key }) => !key.startsWith(IMPORTED)),
    history.find(({ message }) => forgotten.has(contentHash(message)))?.message,
  ];
  return {
    held: [...stored.map(tombstoneOf), ...tombstones].filter(({ hash }) => hashes.has(hash)),
    since: Math.min(...firsts.flatMap((message) => message?.at ?? [])),
  };
}

/**
 * The part of a conversation's history that is missing. History shares no ids with what was captured live, so messages
 * are matched by role and text, counting repeats: a second "yes" is new if only one is stored or forgotten.
 * What is in `another` person's share stays out, and so does all from their first turn on, which may be theirs.
 */
export function missingFromHistory(person: Person, batch: Batch, history: Candidate[], another?: Share): Message[] {
  const held = new Map<string, Set<string>>(history.map(({ message }) => [contentHash(message), new Set()]));
  for (const { id, hash } of shareOf(person, batch, history).held.concat(another?.held ?? [])) held.get(hash)?.add(id);
  const seen = new Map<string, number>();
  const missing = history.filter(({ message, repeats }) => {
    const hash = contentHash(message);
    const occurrence = (seen.get(hash) ?? repeats) + 1;
    seen.set(hash, occurrence);
    return occurrence > (held.get(hash)?.size ?? 0) && message.at < (another?.since ?? Number.POSITIVE_INFINITY);
  });
  return unseen(
    person,
    missing.map(({ message }) => message),
  );
}
