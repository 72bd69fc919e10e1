// What follows from a correction, whether it was made through the API, in a file or in the profile.
import { isDeepStrictEqual } from "node:util";
import { paced } from "../base/pace.ts";
import { drawnFrom } from "../consolidate/sources.ts";
import type { Person } from "../memory/person.ts";
import type { Transaction } from "../memory/transaction.ts";
import {
  contentHash,
  isCurrent,
  type MemoryRecord,
  type Message,
  messageId,
  type Note,
  noteId,
  OUTDATED,
  type Statement,
  sentenceDigest,
  type Tombstone,
} from "../store/records.ts";
import { type Sentence, sentencesIn, Wording } from "../text/repeats.ts";
import { wordsOf } from "../text/words.ts";
import { originsOf, repliesTo } from "./turns.ts";

const MAX_COPIES = 100;
/** Only so much of a long text is compared. */
const MAX_CHARS = 4000;
/** A shorter sentence, such as "Yes, please", is said of many things. */
const LEAST_WORDS = 3;

/** Recall shows a message with a replaced note as history, and beside what replaced it. */
const outdate = (message: Message, text: string, by?: MemoryRecord): Note => ({
  ...{ kind: "note", type: "fact", id: noteId(message.owner, message.id, OUTDATED, text), owner: message.owner },
  ...{ text, at: message.at, origin: OUTDATED, state: "replaced", replacedBy: by && [by.id], ...drawnFrom([message]) },
});

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** What a correction took out of a record, and how to recognise that in other texts. */
class FormerValue {
  readonly wording: Wording;
  readonly #kept: Set<string>;
  readonly #phrases: string[];

  /** `said` has the person's sentences from which the record was drawn. */
  constructor(former: string, now: string, said: Sentence[]) {
    const changed = sentencesIn(former.slice(0, MAX_CHARS)).filter(({ text }) => !now.includes(text));
    this.wording = new Wording(changed.map(({ text }) => text).join(" "));
    this.#kept = new Set(this.wording.termsIn(now));
    this.#phrases = [...changed, ...said]
      .filter(({ text }) => wordsOf(text).length >= LEAST_WORDS)
      .map(({ text }) => spaced(text));
  }

  /** False if the correction only added to the text. */
  get exists(): boolean {
    return this.#kept.size < this.wording.terms.size;
  }

  isGivenIn(sentence: string): boolean {
    const given = this.wording.termsIn(sentence).filter((term) => !this.#kept.has(term));
    return 2 * given.length > this.wording.terms.size - this.#kept.size;
  }

  isMatterOf(text: string): boolean {
    return this.#kept.size === 0 || this.wording.termsIn(text).some((term) => this.#kept.has(term));
  }

  /** Only the same words show that a person said the same. "My sister works at Siemens" is another fact. */
  isRestatedIn(sentence: string): boolean {
    const words = spaced(sentence);
    return this.#phrases.some((phrase) => words.includes(phrase));
  }

  /** Whether a person's message tells another fact with this value, which is then what its reply speaks of. */
  isOfOtherFactIn(text: string): boolean {
    const telling = sentencesIn(text).filter((each) => !/[?？]$/.test(each.text) && this.isGivenIn(each.text));
    return telling.length > 0 && !telling.some((each) => this.isRestatedIn(each.text));
  }
}

function outdatedSentences(person: Person, message: Message, value: FormerValue, origins: Message[]): Sentence[] {
  const sentences = sentencesIn(message.text);
  if (message.role === "user") return sentences.filter(({ text }) => value.isRestatedIn(text));
  if (message.role !== "assistant") return [];
  const conversation = person.messagesOf(message.conversation);
  const asked = conversation[conversation.indexOf(message) - 1];
  const isOnMatter =
    origins.some(({ id }) => id === asked?.id) ||
    (value.isMatterOf(`${asked?.text ?? ""}\n${message.text}`) && !value.isOfOtherFactIn(asked?.text ?? ""));
  return isOnMatter ? sentences.filter(({ text }) => value.isGivenIn(text)) : [];
}

function isOutdated(person: Person, statement: Statement, value: FormerValue, outdated: Note[]): boolean {
  const { text } = statement;
  if (!isCurrent(statement) || statement.kind === "case" || !value.isGivenIn(text)) return false;
  if (statement.kind === "episode") {
    const covers = (note: Note): boolean =>
      statement.sources.some((source) => isDeepStrictEqual(source, note.sources[0]));
    return statement.origin === "llm" && outdated.some(covers);
  }
  if (value.isRestatedIn(text)) return true;
  if (!value.isMatterOf(text)) return false;
  const said = originsOf(person, statement).flatMap(([, sentences]) => sentences.map((each) => each.text));
  const isSaidThere = said.some((each) => outdated.some((note) => note.text === each));
  // The agent's note with nothing behind it is in its own words, as its replies are.
  return isSaidThere || (statement.origin === "agent" && !value.isOfOtherFactIn(said.join("\n")));
}

/** The other places that give the value which a correction took out, each as history. */
async function outdatedCopies(
  person: Person,
  former: MemoryRecord,
  record: MemoryRecord,
  own: Note[],
): Promise<Statement[]> {
  const origins = former.kind === "note" ? originsOf(person, former) : [];
  const value = new FormerValue(
    former.text,
    record.text,
    origins.flatMap(([, sentences]) => sentences),
  );
  if (!value.exists) return [];
  const { hits } = await person.index.search({
    ...{ text: value.wording.text, at: Date.now(), limit: MAX_COPIES, method: "keyword", timeoutMs: 0 },
    accept: (other) => other.kind === "message" && other.id !== record.id,
  });
  const askedIn = record.kind === "message" ? [record] : origins.map(([message]) => message);
  const sentences = hits.flatMap(({ record: { id } }) => {
    const message = person.get(id);
    if (message?.kind !== "message") return [];
    return outdatedSentences(person, message, value, askedIn).map(({ text }) => outdate(message, text, record));
  });
  const statements: Statement[] = [];
  await paced(person.statements(), (other) => {
    if (other.id !== record.id && isOutdated(person, other, value, [...own, ...sentences]))
      statements.push({ ...other, state: "replaced", replacedBy: [record.id] });
  });
  return [...sentences, ...statements];
}

/** The sentences that a note came from, as history. */
const outdatedOrigins = (person: Person, former: Note, note: Note): Note[] =>
  originsOf(person, former).flatMap(([message, sentences]) =>
    sentences.map(({ text }) => outdate(message, text, note)),
  );

/** A corrected note is the person's own word as of now, and outlives the message and the turn that it came from. */
const parted = (note: Note, at: number): Note => ({
  ...{ ...note, at, origin: "user", confidence: undefined },
  ...{ sources: [], basis: undefined, sentences: undefined, addedIn: undefined },
});

const hasOrigin = (record: MemoryRecord): record is Note =>
  record.kind === "note" && (record.sources.length > 0 || record.addedIn !== undefined);

/** Follows up the corrections that this transaction has seen. */
export async function followCorrections(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  for (const former of [...transaction.rewritten]) {
    const record = person.get(former.id);
    const tombstones = person.log(former.owner).tombstones.get(former.id) ?? [];
    const isCorrection = tombstones.some(({ hash, cut }) => !cut && hash === contentHash(former));
    if (!record || !isCorrection || record.text === former.text) continue;
    const own = hasOrigin(former) && hasOrigin(record) ? outdatedOrigins(person, former, record) : [];
    const copies = await outdatedCopies(person, former, record, own);
    const changed = new Map([...own, ...copies].map((each) => [each.id, each]));
    if (record.kind === "note") {
      const note = hasOrigin(record) ? parted(record, Date.now()) : record;
      // What had replaced it may have been a mere repeat of the old value.
      const standsAgain = note.state === "replaced" && note.replacedBy?.every((id) => changed.has(id));
      if (standsAgain) changed.set(note.id, { ...note, state: undefined, replacedBy: undefined });
      else if (note !== record) changed.set(note.id, note);
    }
    await transaction.put([...changed.values()]);
  }
}

/** At a load, finds the notes that were corrected while no server ran. Their former text is no longer known. */
export function followEarlierCorrections(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  const corrected = person
    .statements()
    .filter(hasOrigin)
    .filter(({ origin, basis }) => origin === "user" && basis !== undefined);
  return transaction.put(
    corrected.flatMap((note) => [parted(note, note.at + 1), ...outdatedOrigins(person, note, note)]),
  );
}

/** What a correction made history stays so when the correction is forgotten, since the person has called it wrong. */
export function keepOutdated(transaction: Transaction): Promise<void> {
  const { person } = transaction;
  const isGone = (id: string): boolean => !person.get(id) && !person.isMissing(id);
  // It has a tombstone for the text that was corrected, and another for the one that was forgotten.
  const wasCorrected = (id: string): boolean =>
    person.owners.some((owner) => (person.log(owner).tombstones.get(id)?.length ?? 0) > 1);
  const left = person
    .statements()
    .filter(
      ({ state, origin, replacedBy }) =>
        state && replacedBy?.every(isGone) && (origin === OUTDATED || replacedBy.some(wasCorrected)),
    );
  return transaction.put(left.map((record) => ({ ...record, replacedBy: undefined })));
}

/** The sentences that a deleted note came from, and those of the reply that repeat them, as history. */
function outdatedByDeletion(person: Person, owner: string, { said }: Tombstone): Note[] {
  return (said?.sources ?? []).flatMap((source) => {
    const message = person.get(messageId(owner, source));
    if (message?.kind !== "message") return [];
    const own = sentencesIn(message.text).filter(({ text }) => said?.sentences.includes(sentenceDigest(text)));
    const wordings = own.map(({ text }) => new Wording(text));
    const repeating = (reply: Message): Note[] =>
      sentencesIn(reply.text)
        .filter(({ text }) => wordings.some((wording) => wording.isRepeatedIn(text)))
        .map(({ text }) => outdate(reply, text));
    return [...own.map(({ text }) => outdate(message, text)), ...repliesTo(person, message).flatMap(repeating)];
  });
}

/**
 * Deleting a note from its file can be undone by putting it back. So its sentence is not cut as in a forget, and is
 * only history for as long as the note is away.
 */
export async function followDeletions(transaction: Transaction, tombstones: [string, Tombstone][]): Promise<void> {
  const { person } = transaction;
  const [due, lapsed] = [new Map<string, Note>(), new Set<MemoryRecord>()];
  for (const [owner, tombstone] of tombstones) {
    const note = person.get(tombstone.id);
    if (note ? contentHash(note) !== tombstone.hash : person.isMissing(tombstone.id)) continue;
    for (const outdated of outdatedByDeletion(person, owner, tombstone)) {
      const held = person.get(outdated.id);
      if (note && held) lapsed.add(held);
      if (!note && !person.log(owner).tombstones.has(outdated.id)) due.set(outdated.id, outdated);
    }
  }
  await transaction.put([...due.values()].filter(({ id }) => !person.get(id)));
  await transaction.erase(
    [...lapsed].filter(({ id }) => !due.has(id)),
    [],
  );
}
