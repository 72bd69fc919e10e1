// What a forget covers of a person's records is decided here, whichever interface asked for it. The unit that people
// mean is the fact, so the copies that are certainly its own go with a record. Those that only may be are offered for
// review, in `similar.ts`.
import { messagesBehind, sourceKey } from "../../consolidate/sources.ts";
import { matcher } from "../../memory/items.ts";
import type { Person } from "../../memory/person.ts";
import type { ForgetInput } from "../../memory/schemas.ts";
import {
  type MemoryRecord,
  type Message,
  messageId,
  type Note,
  type Tombstone,
  type Turn,
} from "../../store/records.ts";
import { type Span, sentencesIn, Wording, withoutSpans } from "../../text/repeats.ts";

export interface Coverage {
  /** What the request itself names. */
  selected: MemoryRecord[];
  /** Other records that go whole. What was derived from a message follows it by itself, and is not listed. */
  along: MemoryRecord[];
  /** Records that stay, each with the sentences that it loses. */
  cuts: Map<MemoryRecord, Span[]>;
  /** By the id of the message that began it, each turn that goes. */
  turns: Map<string, Turn>;
}

/** A sentence with this share of a fact's words, in the fact's own turn, says it again. */
const REPEATS = 0.5;

export function coverageOf(person: Person, input: ForgetInput): Coverage {
  const selected = select(person, input);
  const gone = new Set(selected);
  const cuts = new Map<MemoryRecord, Span[]>();
  for (const note of input.ids ? selected.filter((record) => record.kind === "note") : []) {
    for (const [record, spans] of sentencesStating(person, note))
      cuts.set(record, [...(cuts.get(record) ?? []), ...spans]);
  }
  for (const [record, spans] of cuts) if (withoutSpans(record.text, spans) === "") gone.add(record);
  const turns = takeTurns(person, gone);
  for (const fact of importedFactsOf(person, gone)) gone.add(fact);
  for (const record of gone) cuts.delete(record);
  return { selected, along: [...gone].slice(selected.length), cuts, turns };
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

/** An owner's messages in a conversation, in turns: each a person's message, and all that follows before the next. */
function turnsOf(person: Person, { owner, conversation }: Message): Message[][] {
  const turns: Message[][] = [];
  for (const message of person.messagesOf(conversation)) {
    if (message.owner !== owner) continue;
    if (message.role === "user" || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(message);
  }
  return turns;
}

/** A note's own sentence in each message behind it, and where that turn's reply, notes and case say it again. */
function* sentencesStating(person: Person, note: Note): Generator<[MemoryRecord, Span[]]> {
  const wording = new Wording(note.text);
  const repeating = ({ text }: MemoryRecord): Span[] =>
    sentencesIn(text)
      .filter((sentence) => wording.shareIn(sentence.text) >= REPEATS || wording.hasParticularIn(sentence.text))
      .map(({ span }) => span);
  for (const message of messagesBehind(person, note)) {
    const own = wording.sourceIn(message.text);
    if (own.length === 0) continue;
    yield [message, own.map(({ span }) => span)];
    const turn = turnsOf(person, message).find((messages) => messages.includes(message)) ?? [];
    const drawn = person
      .statementsFrom(message.conversation)
      .filter(({ sources }) => sources.some((source) => messageId(message.owner, source) === message.id));
    for (const record of [...turn.slice(turn.indexOf(message) + 1), ...drawn]) {
      // An episode that Keryx derived is derived again from what is left.
      if (record.kind === "episode" && record.basis !== undefined && record.origin !== "user") continue;
      const isOfSentence = (): boolean =>
        new Wording(record.text)
          .sourceIn(message.text)
          .some(({ span }) => own.some((each) => each.span[0] === span[0]));
      const spans: Span[] =
        record.kind === "note" ? (isOfSentence() ? [[0, record.text.length]] : []) : repeating(record);
      if (spans.length > 0) yield [record, spans];
    }
  }
}

/** Adds to `gone` the rest of each turn whose first message is in it: the reply, and the notes that the agent added. */
function takeTurns(person: Person, gone: Set<MemoryRecord>): Map<string, Turn> {
  const taken = new Map<string, Turn>();
  const asked = [...gone].filter((record): record is Message => record.kind === "message" && record.role === "user");
  const added = person
    .statements()
    .filter((record): record is Note => record.kind === "note" && record.addedIn !== undefined);
  for (const message of new Map(asked.map((each) => [`${each.owner}\n${each.conversation}`, each])).values()) {
    const turns = turnsOf(person, message);
    for (const [index, [first, ...replies]] of turns.entries()) {
      if (first?.role !== "user" || !gone.has(first)) continue;
      // The first turn also owns what came before it was stored.
      const from = index === 0 ? 0 : first.at;
      const to = Math.max(first.at, turns[index + 1]?.[0]?.at ?? Date.now());
      taken.set(first.id, { conversation: first.conversation, from, to });
      for (const reply of replies) gone.add(reply);
      for (const note of added)
        if (note.addedIn === first.conversation && note.at >= from && note.at < to) gone.add(note);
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
