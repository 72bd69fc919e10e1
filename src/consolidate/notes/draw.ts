import { finish, paced } from "../../base/pace.ts";
import type { Person } from "../../memory/person.ts";
import type { Transaction } from "../../memory/transaction.ts";
import { wordProbes } from "../../recall/probes/word-probes.ts";
import { isExtract, type Message, type Note } from "../../store/records.ts";
import { drawnFrom, isEdited, notesFrom, sentencesBehind } from "../sources.ts";
import { extractOf } from "./extract.ts";
import { NOTE_WEIGHTS } from "./fitted.ts";
import { judge, sentencesToJudge, type Texts, type Verdict } from "./judge.ts";
import { Ledger, MAX_STATEMENT_CHARS, notesOf } from "./ledger.ts";
import { retractionsOf } from "./retracted.ts";
import { supportFor } from "./support.ts";

/** A user's message to read. */
export interface Reading {
  message: Message;
  /** It was read by its words before, and now has vectors. */
  isSecond: boolean;
}

/** How long after a message with no reply the agent may still be acting on it. */
const TURN_MS = 10 * 60_000;

/** A conversation is copied out once, however many of its notes are looked at. */
export function textsOf(person: Person): Texts {
  const conversations = new Map<string, Message[]>();
  return {
    wordProbes,
    passagesOf: (id) => person.index.passagesOf(id),
    messagesOf(id) {
      const messages = conversations.get(id) ?? person.messagesOf(id);
      conversations.set(id, messages);
      return messages;
    },
  };
}

export const verdictsOn = (message: Message, texts: Texts): Verdict[] =>
  sentencesToJudge(message, texts).map((sentence) => judge(sentence, NOTE_WEIGHTS));

export const openLedger = (person: Person, texts: Texts, without: Note[] = []): Ledger =>
  new Ledger(
    notesOf(person).filter((note) => !without.includes(note)),
    texts,
    NOTE_WEIGHTS,
  );

/** Whether a note was drawn from any of these words of its message. */
export const covers = (note: Note, message: Message, words: string): boolean =>
  sentencesBehind(note, message).some(({ text }) => words.includes(text) || text.includes(words));

/** The notes that the agent added during a message's turn and that the message bears out, now tied to it. */
function agentNotesOf(message: Message, texts: Texts, loose: Note[]): Note[] {
  const later = loose.filter(({ at }) => at >= message.at);
  if (later.length === 0) return [];
  const conversation = texts.messagesOf(message.conversation);
  const end = Math.max(conversation[conversation.indexOf(message) + 1]?.at ?? 0, message.at + TURN_MS);
  return later
    .filter(({ at, text }) => at <= end && text.length <= MAX_STATEMENT_CHARS && supportFor(text, message).length > 0)
    .map((note) => ({ ...note, ...drawnFrom([message]) }));
}

/** Draws the notes of an owner's messages, and weighs those and the `others` against the rest. Safe to repeat. */
export async function drawNotes(
  transaction: Transaction,
  owner: string,
  readings: Reading[],
  others: string[],
): Promise<void> {
  const { person } = transaction;
  const [texts, isRetracted, all] = [textsOf(person), retractionsOf(person, owner), notesOf(person)];
  const loose = all.filter((note) => note.owner === owner && note.origin === "agent" && note.sources.length === 0);
  const successors = new Set(all.flatMap(({ replacedBy = [] }) => replacedBy));
  const [drawn, tied, dropped]: [Note[], Note[], Note[]] = [[], [], []];

  await paced(readings, ({ message, isSecond }) => {
    tied.push(...agentNotesOf(message, texts, loose));
    const stored = notesFrom(person, message).filter(({ origin }) => origin !== "agent");
    const untouched = stored.filter(
      (note) =>
        isExtract(note) && !(note.state || note.replacedBy || successors.has(note.id) || isEdited(person, note)),
    );
    // What was drawn by words alone gives way to the second reading. Notes of version 0.1.0 have no salience, and stay
    // as they are unless the meaning of their sentence speaks against them.
    const provisional = untouched.filter(({ salience }) => isSecond && salience !== undefined);
    const inherited = untouched.filter(({ salience }) => salience === undefined && person.index.isEmbedded(message.id));
    const kept = stored.filter((note) => !provisional.includes(note));
    const worthy = verdictsOn(message, texts).flatMap((verdict) => extractOf(message, verdict) ?? []);
    const fresh = worthy.filter(
      ({ text }) => !kept.some((note) => covers(note, message, text)) && !isRetracted(message, text),
    );
    // A person may have chosen the type.
    for (const note of fresh)
      drawn.push({ ...note, type: provisional.find(({ id }) => id === note.id)?.type ?? note.type });
    dropped.push(
      ...provisional.filter((old) => !fresh.some(({ id }) => id === old.id)),
      ...inherited.filter((old) => !worthy.some(({ text }) => covers(old, message, text))),
    );
  });

  if (drawn.length + tied.length + dropped.length + others.length === 0) return;
  const ledger = openLedger(person, texts, dropped);
  for (const note of [...drawn, ...tied]) ledger.put(note);
  await finish(ledger.weigh([...drawn.map(({ id }) => id), ...others]));
  await transaction.put(ledger.changed);
  await transaction.erase(dropped, []);
}
