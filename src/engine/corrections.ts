// What follows from a correction, whether it was made through the API, in a file or in the profile.
import { drawnFrom, messagesBehind } from "../consolidate/sources.ts";
import type { Person } from "../memory/person.ts";
import type { Transaction } from "../memory/transaction.ts";
import { contentHash, type MemoryRecord, type Message, type Note, noteId, OUTDATED } from "../store/records.ts";
import { sentencesIn, Wording } from "../text/repeats.ts";

const MAX_REPLIES = 100;
/** Only so much of a long text is compared. */
const MAX_CHARS = 4000;

/** Recall shows a message with a replaced note as history, and beside what replaced it. */
const outdate = (message: Message, text: string, by: MemoryRecord): Note => ({
  ...{ kind: "note", type: "fact", id: noteId(message.owner, message.id, OUTDATED, text), owner: message.owner },
  ...{ text, at: message.at, origin: OUTDATED, state: "replaced", replacedBy: [by.id], ...drawnFrom([message]) },
});

/** The agent's own sentences that give a value which the correction took out, on the matter that it kept. */
async function outdatedReplies(person: Person, former: string, record: MemoryRecord): Promise<Note[]> {
  const changed = sentencesIn(former.slice(0, MAX_CHARS)).filter(({ text }) => !record.text.includes(text));
  const wording = new Wording(changed.map(({ text }) => text).join(" "));
  const kept = new Set(wording.termsIn(record.text));
  if (kept.size === wording.terms.size) return [];
  const { hits } = await person.index.search({
    ...{ text: wording.text, at: Date.now(), limit: MAX_REPLIES, method: "keyword", timeoutMs: 0 },
    accept: (other) => other.kind === "message" && other.role === "assistant" && other.id !== record.id,
  });
  return hits.flatMap(({ record: { id } }) => {
    const reply = person.get(id);
    if (reply?.kind !== "message") return [];
    const conversation = person.messagesOf(reply.conversation);
    const asked = conversation[conversation.indexOf(reply) - 1]?.text ?? "";
    const isOnMatter = kept.size === 0 || wording.termsIn(`${asked}\n${reply.text}`).some((term) => kept.has(term));
    const givesOldValue = ({ text }: { text: string }): boolean =>
      2 * wording.termsIn(text).filter((term) => !kept.has(term)).length > wording.terms.size - kept.size;
    return isOnMatter
      ? sentencesIn(reply.text)
          .filter(givesOldValue)
          .map(({ text }) => outdate(reply, text, record))
      : [];
  });
}

/**
 * A corrected note is the person's own word as of now. It is parted from the message that it was drawn from, so that
 * it outlives that message, and the message's sentence becomes history.
 */
function parted(person: Person, note: Note, former: string, at: number): Note[] {
  const wording = new Wording(former);
  const outdated = messagesBehind(person, note).flatMap((message) =>
    wording.sourceIn(message.text).map(({ text }) => outdate(message, text, note)),
  );
  return [{ ...note, at, sources: [], basis: undefined, addedIn: undefined }, ...outdated];
}

const isDrawn = (record: MemoryRecord): record is Note => record.kind === "note" && record.basis !== undefined;

/** Follows up the corrections that this transaction has seen. */
export async function followCorrections(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  for (const former of [...transaction.rewritten]) {
    const record = person.get(former.id);
    const tombstones = person.log(former.owner).tombstones.get(former.id) ?? [];
    const isCorrection = tombstones.some(({ hash, cut }) => !cut && hash === contentHash(former));
    if (!record || !isCorrection || record.text === former.text) continue;
    const replies = await outdatedReplies(person, former.text, record);
    const own = isDrawn(record) ? parted(person, record, former.text, Date.now()) : [];
    const notes = new Map([...own, ...replies].map((note) => [note.id, note]));
    await transaction.put([...notes.values()]);
  }
}

/** At a load, finds the notes that were corrected while no server ran. Their former text is no longer known. */
export function followEarlierCorrections(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  const corrected = person
    .statements()
    .filter(isDrawn)
    .filter((note) => note.origin === "user");
  return transaction.put(corrected.flatMap((note) => parted(person, note, note.text, note.at + 1)));
}

/** Once a correction is forgotten, nothing is outdated by it. */
export function dropLapsedCorrections(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  const lapsed = person
    .statements()
    .filter(
      ({ origin, replacedBy }) =>
        origin === OUTDATED && !replacedBy?.some((id) => person.get(id) || person.isMissing(id)),
    );
  return transaction.erase(lapsed, []);
}
