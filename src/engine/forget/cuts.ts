// Forgetting part of a record. The tombstone says which part, so that the cut is made again in any copy of the old text
// that a sync, an import or a restore brings.
import { drawnFrom, messagesBehind, sourceOf } from "../../consolidate/sources.ts";
import type { Transaction } from "../../memory/transaction.ts";
import {
  contentHash,
  correctionOf,
  type MemoryRecord,
  type Note,
  type Statement,
  sentenceDigest,
  tombstoneOf,
  whereSaid,
} from "../../store/records.ts";
import { type Span, sentencesIn, withoutSpans } from "../../text/repeats.ts";
import { type Coverage, coverageWith } from "./coverage.ts";

/** Resolves to the records that stay, as they now are. */
export async function eraseCovered(transaction: Transaction, coverage: Coverage): Promise<MemoryRecord[]> {
  const { selected, along, cuts, spared, turns } = coverage;
  const facts = new Set<MemoryRecord>(coverage.facts);
  await transaction.put(spared.map(withoutSources));
  // Sentences go first: should this fail midway, the note is still there to be forgotten again.
  const shortened = await cutRecords(transaction, cuts);
  const gone = [...selected, ...along];
  await transaction.erase(gone, gone, (record) => ({
    ...tombstoneOf(record),
    turn: turns.get(record.id),
    said: facts.has(record) ? whereSaid(record) : undefined,
  }));
  return shortened;
}

/** It still goes with its conversation. Its cues go now, since they were made with the whole sentence in view. */
const withoutSources = (note: Note): Note => ({
  ...note,
  ...{ addedIn: note.sources[0]?.conversation, sources: [], basis: undefined, sentences: undefined, cues: undefined },
});

/** Forgets these sentences, by their digests, where a message still has them. Resolves to the records that it shortened. */
export async function forgetSentences(
  transaction: Transaction,
  id: string,
  digests: string[],
): Promise<MemoryRecord[]> {
  const message = transaction.person.get(id);
  if (message?.kind !== "message" || digests.length === 0) return [];
  const { owner, at } = message;
  const facts = sentencesIn(message.text)
    .filter(({ text }) => digests.includes(sentenceDigest(text)))
    .map(({ text }): Note => ({ kind: "note", type: "fact", id, owner, at, text, sources: [sourceOf(message)] }));
  if (facts.length === 0) return [];
  return eraseCovered(transaction, coverageWith(transaction.person, [], facts));
}

/** Resolves to the records as they now are. */
async function cutRecords(transaction: Transaction, cuts: Map<MemoryRecord, Span[]>): Promise<MemoryRecord[]> {
  const { person } = transaction;
  const shortened: MemoryRecord[] = [];
  for (const [record, cut] of cuts) {
    const rest = { ...record, text: withoutSpans(record.text, cut) };
    // Another machine may have changed the message meanwhile, and its text then has neither this hash nor these places.
    const sentences = cut.map((span) => sentenceDigest(record.text.slice(...span)));
    const named = record.kind === "message" && { said: { sources: [sourceOf(record)], sentences } };
    await transaction.write(record.owner, { put: [rest], tombstones: [{ ...correctionOf(record), cut, ...named }] });
    shortened.push(rest);
  }
  // The notes and cases of a message's other sentences still hold, and must keep their state. Only its episode is
  // left outdated, to be derived again.
  const conversations = new Set(shortened.flatMap((record) => (record.kind === "message" ? record.conversation : [])));
  const rebased = [...conversations]
    .flatMap((conversation) => person.statementsFrom(conversation))
    .flatMap((record): Statement[] => {
      if (record.kind === "episode" || record.basis === undefined) return [];
      const messages = messagesBehind(person, record);
      return messages.some(({ id }) => shortened.some((cut) => cut.id === id))
        ? [{ ...record, basis: drawnFrom(messages).basis }]
        : [];
    });
  await transaction.put(rebased);
  return shortened;
}

/** Makes the cuts that are due in these records, and resolves to those that it shortened. */
export async function repeatCuts(transaction: Transaction, ids: string[]): Promise<MemoryRecord[]> {
  const { person } = transaction;
  const due = ids.flatMap((id): [MemoryRecord, Span[]][] => {
    const record = person.get(id);
    const tombstones = record && person.log(record.owner).tombstones.get(id);
    const cut = record && tombstones?.find((each) => each.cut && each.hash === contentHash(record))?.cut;
    const rest = record && cut && withoutSpans(record.text, cut);
    return record && cut && rest && rest !== record.text ? [[record, cut]] : [];
  });
  if (due.length === 0) return [];
  const shortened = await cutRecords(transaction, new Map(due));
  // A text may have been cut more than once.
  return [
    ...shortened,
    ...(await repeatCuts(
      transaction,
      shortened.map(({ id }) => id),
    )),
  ];
}
