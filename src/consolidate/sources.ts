import { digest } from "../base/hash.ts";
import type { Person } from "../memory/person.ts";
import { type Message, messageId, type Note, type Source, type Statement, sentenceDigest } from "../store/records.ts";
import { type Sentence, sentencesIn, Wording } from "../text/repeats.ts";

export const sourceOf = ({ conversation, key }: Message): Source => ({ conversation, message: key });

export const sourceKey = ({ conversation, message }: Source): string => JSON.stringify([conversation, message]);

/** The fields that tie a derived record to its messages. */
export const drawnFrom = (messages: Message[]): { sources: Source[]; basis: string } => ({
  sources: messages.map(sourceOf),
  basis: digest(messages.map(({ text }) => text).join("\0"), 8),
});

/** Those of a record's sources that are stored. */
export const messagesBehind = (person: Person, { owner, sources }: Statement): Message[] =>
  sources.flatMap((source) => {
    const record = person.log(owner).records.get(messageId(owner, source));
    return record?.kind === "message" ? record : [];
  });

/** Whether a person has corrected the record's text, which Keryx then leaves alone. */
export const isEdited = (person: Person, { owner, id, origin }: Statement): boolean =>
  origin === "user" || person.log(owner).tombstones.has(id);

/** The sources of each episode of this owner's that was forgotten. */
export function forgottenEpisodes(person: Person, owner: string): Source[][] {
  const { records, tombstones } = person.log(owner);
  return [...tombstones].flatMap(([id, [tombstone]]) =>
    tombstone?.covers && !records.has(id) ? [tombstone.covers] : [],
  );
}

/** The sentences of a message that a note was drawn from. */
export function sentencesBehind({ text, sentences }: Note, message: Message): Sentence[] {
  const named = sentencesIn(message.text).filter((sentence) => sentences?.includes(sentenceDigest(sentence.text)));
  return named.length > 0 ? named : new Wording(text).sourceIn(message.text);
}

export const notesFrom = (person: Person, { owner, conversation, key }: Message): Note[] =>
  person
    .statementsFrom(conversation)
    .filter((record) => record.kind === "note")
    .filter(({ sources: [first], ...note }) => note.owner === owner && first?.message === key);
