// What a forget covers of a person's records is decided here, whichever interface asked for it. The unit that people
// mean is the fact, so the copies that are certainly its own go with a record. Those that only may be are offered for
// review, in `similar.ts`.
import { messagesBehind, sentencesBehind, sourceKey } from "../../consolidate/sources.ts";
import { matcher } from "../../memory/items.ts";
import type { Person } from "../../memory/person.ts";
import type { ForgetInput } from "../../memory/schemas.ts";
import {
  isExtract,
  type MemoryRecord,
  type Message,
  messageId,
  type Note,
  type Tombstone,
  type Turn,
} from "../../store/records.ts";
import { type Span, sentencesIn, Wording, withoutSpans } from "../../text/repeats.ts";
import { originsOf, repliesTo, turnOf, turnsOf, wasAddedDuring } from "../turns.ts";

export interface Coverage {
  /** What the request itself names. */
  selected: MemoryRecord[];
  /** The notes whose sentences go too. */
  facts: Note[];
  /** Other records that go whole. What was derived from a message follows it by itself, and is not listed. */
  along: MemoryRecord[];
  /** Records that stay, each with the sentences that it loses. */
  cuts: Map<MemoryRecord, Span[]>;
  /** Other facts of those sentences. They stay, and are parted from the message that no longer says them. */
  spared: Note[];
  /** By the id of the message that began it, each turn that goes. */
  turns: Map<string, Turn>;
}

export function coverageOf(person: Person, input: ForgetInput): Coverage {
  const selected = select(person, input);
  return coverageWith(person, selected, input.ids ? selected.filter((record) => record.kind === "note") : []);
}

/** What goes with these records, and with the facts that these notes state. */
export function coverageWith(person: Person, selected: MemoryRecord[], facts: Note[]): Coverage {
  const gone = new Set(selected);
  const cuts = new Map<MemoryRecord, Span[]>();
  const neighbours = new Set<Note>();
  for (const note of facts) {
    for (const [record, spans] of sentencesStating(person, note, neighbours))
      cuts.set(record, [...(cuts.get(record) ?? []), ...spans]);
  }
  for (const [record, spans] of cuts) if (withoutSpans(record.text, spans) === "") gone.add(record);
  const spared = [...neighbours].filter(
    (note) => !gone.has(note) && !messagesBehind(person, note).some((message) => selected.includes(message)),
  );
  const turns = takeTurns(person, gone);
  for (const fact of importedFactsOf(person, gone)) gone.add(fact);
  for (const note of spared) gone.delete(note);
  for (const record of gone) cuts.delete(record);
  return { selected, facts, along: [...gone].slice(selected.length), cuts, spared, turns };
}

/** An id names one record of the shared memory. A sweep of a linked account takes only what that account stored. */
function select(person: Person, input: ForgetInput): MemoryRecord[] {
  const { owner, ids } = input;
  const swept = (): MemoryRecord[] =>
    person.owners[0] === owner ? person.records() : [...person.log(owner).records.values()];
  const records = ids ? [...new Set(ids)].flatMap((id) => person.get(id) ?? []) : swept();
  return records.filter(matcher(input) ?? (() => true));
}

/** By owner, tombstones for what the request names in files that are missing, so that it does not return with them. */
export function missingIn(person: Person, input: ForgetInput): Map<string, Tombstone[]> {
  const { owner, ids, conversation, from = Number.NEGATIVE_INFINITY, to = Number.POSITIVE_INFINITY } = input;
  const tombstonesOf = (each: string): Tombstone[] => {
    const { missing, tombstones } = person.log(each);
    return [...missing.values()]
      .filter(({ id, at }) => (ids?.includes(id) ?? true) && at >= from && at < to)
      .filter(({ conversations }) => conversation === undefined || conversations.includes(conversation))
      .filter(({ id }) => tombstones.get(id)?.every(({ byHand }) => byHand) ?? true)
      .map(({ id, hash }) => ({ id, hash }));
  };
  const owners = ids || person.owners[0] === owner ? person.owners : [owner];
  return new Map(owners.map((each) => [each, tombstonesOf(each)]));
}

/** Whether two notes state one fact, or one holds the other. Notes on different facts may share half of their terms. */
const overlap = (a: Note, b: Note): boolean =>
  new Wording(a.text).shareIn(b.text) > 0.5 || new Wording(b.text).shareIn(a.text) > 0.5;

/**
 * A note's own sentence in each message behind it, and where that turn's reply, notes and case say it again. The notes
 * of that sentence's other facts are added to `neighbours`.
 */
function* sentencesStating(person: Person, note: Note, neighbours: Set<Note>): Generator<[MemoryRecord, Span[]]> {
  for (const [message, own] of originsOf(person, note)) {
    if (own.length === 0) continue;
    yield [message, own.map(({ span }) => span)];
    // A model may have put the note in other words than the reply's, which follows the person's.
    const wordings = [note, ...own].map(({ text }) => new Wording(text));
    const repeats = ({ text }: { text: string }): boolean => wordings.some((wording) => wording.isRepeatedIn(text));
    const turn = turnOf(person, message);
    const drawn = person
      .statementsFrom(message.conversation)
      .filter(({ sources }) => sources.some((source) => messageId(message.owner, source) === message.id));
    for (const record of [...repliesTo(person, message), ...drawn]) {
      // An episode that Keryx derived is derived again from what is left.
      if (record.kind === "episode" && record.basis !== undefined && record.origin !== "user") continue;
      if (record.kind !== "note") {
        const spans = sentencesIn(record.text).flatMap((sentence) => (repeats(sentence) ? [sentence.span] : []));
        if (spans.length > 0) yield [record, spans];
      } else if (sentencesBehind(record, message).some(({ span }) => own.some((each) => each.span[0] === span[0]))) {
        if (isExtract(record) || isExtract(note) || overlap(record, note)) yield [record, [[0, record.text.length]]];
        else neighbours.add(record);
      }
    }
    for (const added of addedNotes(person))
      if (turn && wasAddedDuring(added, turn.time) && overlap(added, note)) yield [added, [[0, added.text.length]]];
  }
}

const addedNotes = (person: Person): Note[] =>
  person.statements().filter((record): record is Note => record.kind === "note" && record.addedIn !== undefined);

/** Adds to `gone` the rest of each turn whose first message is in it: the reply, and the notes that the agent added. */
function takeTurns(person: Person, gone: Set<MemoryRecord>): Map<string, Turn> {
  const taken = new Map<string, Turn>();
  const asked = [...gone].filter((record): record is Message => record.kind === "message" && record.role === "user");
  const added = addedNotes(person);
  for (const { owner, conversation } of new Map(
    asked.map((each) => [`${each.owner}\n${each.conversation}`, each]),
  ).values()) {
    for (const { messages, time } of turnsOf(person, owner, conversation)) {
      const [first, ...replies] = messages;
      if (first.role !== "user" || !gone.has(first)) continue;
      taken.set(first.id, time);
      for (const reply of replies) gone.add(reply);
      for (const note of added) if (wasAddedDuring(note, time)) gone.add(note);
    }
  }
  return taken;
}

/**
 * Another product's facts name only the episode that they came from. Those of a message that goes are told by their
 * words: a fact stays only if one of the episode's other messages bears it out better.
 */
function importedFactsOf(person: Person, gone: Set<MemoryRecord>): Note[] {
  const conversations = new Set([...gone].flatMap((record) => (record.kind === "message" ? record.conversation : [])));
  return [...conversations].flatMap((conversation) => {
    const imported = person.statementsFrom(conversation).filter(({ basis }) => basis === undefined);
    return imported.flatMap((episode) => {
      const messages = episode.kind === "episode" ? messagesBehind(person, episode) : [];
      if (!messages.some((message) => gone.has(message))) return [];
      const keys = new Set(episode.sources.map(sourceKey));
      return imported.filter((fact): fact is Note => {
        if (fact.kind !== "note" || !fact.sources.some((source) => keys.has(sourceKey(source)))) return false;
        const wording = new Wording(fact.text);
        const best = (isGone: boolean): number =>
          Math.max(0, ...messages.filter((each) => gone.has(each) === isGone).map(({ text }) => wording.shareIn(text)));
        return best(true) >= best(false);
      });
    });
  });
}
