import { paced } from "../base/pace.ts";
import { contentHash, type Message, messageId } from "../store/records.ts";
import type { Pauses } from "./pauses.ts";
import type { Person } from "./person.ts";
import type { Batch } from "./schemas.ts";
import { maskSecrets } from "./secrets.ts";

/** Keeps the ids of imported history apart from those that a live sender mints. */
export const IMPORTED = "import:";

export interface Candidate {
  message: Message;
  repeats: number;
}

/** The batch as it would be stored: masked, without blank messages, and without turns begun in a pause. */
export async function prepare(
  { owner, conversation, project, messages }: Batch,
  pauses: Pauses,
  keyPrefix = "",
): Promise<Candidate[]> {
  const now = Date.now();
  const candidates: Candidate[] = [];
  let turnIsPaused = false;
  await paced(messages, ({ id, role, text, name, at = now, repeats = 0 }) => {
    turnIsPaused = pauses.covers(at) || (turnIsPaused && role !== "user");
    if (turnIsPaused || text.trim() === "") return;
    const key = keyPrefix + id;
    const identity = { id: messageId(owner, { conversation, message: key }), owner, conversation, key };
    const place = project !== undefined && { project };
    candidates.push({
      message: { kind: "message", ...identity, ...place, role, name: name || undefined, at, text: maskSecrets(text) },
      repeats,
    });
  });
  return candidates;
}

/** Those whose ids have been neither stored nor forgotten. */
export function unseen(person: Person, messages: Message[]): Message[] {
  const taken = new Set<string>();
  return messages.filter(({ id, owner }) => {
    const { records, marks } = person.log(owner);
    return !records.has(id) && !marks.has(id) && !taken.has(id) && taken.add(id);
  });
}

/** Leaves out messages that an import brought in while their turn, begun at `since`, was still under way. */
export function notYetImported(person: Person, { conversation }: Batch, messages: Message[], since: number): Message[] {
  const imported = person.messagesOf(conversation).filter(({ key, at }) => at >= since && key.startsWith(IMPORTED));
  const hashes = new Set(imported.map(contentHash));
  return hashes.size === 0 ? messages : messages.filter((message) => !hashes.has(contentHash(message)));
}

/**
 * The part of a conversation's history that is missing. History shares no ids with what was captured live, so messages
 * are matched by role and text, counting repeats: a second "yes" is new if only one is stored or forgotten.
 */
export function missingFromHistory(person: Person, { conversation }: Batch, history: Candidate[]): Message[] {
  const held = new Map<string, Set<string>>(history.map(({ message }) => [contentHash(message), new Set()]));
  for (const message of person.messagesOf(conversation)) held.get(contentHash(message))?.add(message.id);
  for (const owner of person.owners) {
    for (const marks of person.log(owner).marks.values()) for (const { id, hash } of marks) held.get(hash)?.add(id);
  }
  const seen = new Map<string, number>();
  const missing = history.filter(({ message, repeats }) => {
    const hash = contentHash(message);
    const occurrence = (seen.get(hash) ?? repeats) + 1;
    seen.set(hash, occurrence);
    return occurrence > (held.get(hash)?.size ?? 0);
  });
  return unseen(
    person,
    missing.map(({ message }) => message),
  );
}
