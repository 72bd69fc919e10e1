import { isDeepStrictEqual } from "node:util";
import type { Person } from "../../memory/person.ts";
import type { Transaction } from "../../memory/transaction.ts";
import { type Episode, isCurrent, type Message, type Note, noteId } from "../../store/records.ts";
import { isImported, isPlayed } from "../derive.ts";
import { haveSameReach } from "../notes/conflict.ts";
import { extractNotes } from "../notes/extract.ts";
import { gistOf, readGist, topicsOf } from "../notes/gist.ts";
import { Ledger, notesOf } from "../notes/ledger.ts";
import { standing } from "../profile/standing.ts";
import { isEdited, messagesBehind } from "../sources.ts";
import { shared } from "../terms.ts";
import { groundedText, type Proposal, type Reply, supportedNotes } from "./reply.ts";

/** One episode, as the model is shown it. */
export interface Job {
  episode: Episode;
  messages: Message[];
  earlier: Note[];
}

export const EARLIER_NOTES = 15;

export function jobFor(person: Person, episode: Episode): Job {
  const messages = messagesBehind(person, episode);
  const said = messages.flatMap(({ role, text }) => (role === "user" ? topicsOf(readGist(text.slice(0, 1000))) : []));
  const topics = new Set(said);
  // Notes from imported history are not sent along unasked.
  const sendable = standing(notesOf(person)).filter(
    (note) =>
      note.at < (messages[0]?.at ?? 0) &&
      (!isImported(note) || isImported(episode)) &&
      (note.project ?? episode.project) === episode.project,
  );
  const worth = (note: Note): number =>
    shared(new Set(topicsOf(gistOf(note))), topics).length + (note.type === "rule" ? 1 : 0);
  const earlier = sendable
    .filter((note) => worth(note) > 0)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, EARLIER_NOTES);
  return { episode, messages, earlier };
}

/** The model's word alone ends no note: the two must share a topic, or the user must have spoken of a change. */
function mayReplace({ sentence, replaces }: Proposal, newer: Note, older: Note): boolean {
  const said = readGist(sentence);
  const isRelated =
    shared(new Set([...topicsOf(gistOf(newer)), ...topicsOf(said)]), new Set(topicsOf(gistOf(older)))).length > 0;
  return isCurrent(older) && haveSameReach(newer, older) && (isRelated || (said.corrects && replaces.length === 1));
}

/** Stores a reply: its notes, and then the episode, which takes it off the queue. */
export async function applyReply(transaction: Transaction, job: Job, reply: Reply, gapMs: number): Promise<void> {
  const { person } = transaction;
  const { messages, earlier } = job;
  const episode = person.get(job.episode.id);
  // Something was forgotten or corrected while the model wrote, and the reply may hold it.
  if (episode?.kind !== "episode" || !isDeepStrictEqual(messagesBehind(person, episode), messages)) return;

  const ledger = await Ledger.open(transaction);
  const sentences = new Set<string>();
  for (const proposal of supportedNotes(reply, messages, earlier)) {
    const { message, sentence, note } = proposal;
    if (isPlayed(message, person.messagesOf(message.conversation), gapMs)) continue;
    // A sentence that is a note already, or was one and has been forgotten, is not noted again in other words.
    const duplicate = extractNotes(message)
      .map((found) => found.note)
      .find((other) => sentence.includes(other.text) && ledger.knows(other));
    // Its first note is named after the sentence, so that a later reply's other words are recognised too.
    const first = { ...note, id: noteId(note.owner, message.id, "llm", sentence) };
    const isFirst = !sentences.has(first.id);
    if (!duplicate && isFirst && !ledger.knows(first)) sentences.add(first.id);
    const noted = duplicate ?? (isFirst ? first : note);
    ledger.admit(noted);
    const newer = ledger.get(noted.id);
    for (const { id } of proposal.replaces) {
      const older = ledger.get(id);
      const isDone = older?.type === "goal" || older?.type === "question";
      if (newer && older && mayReplace(proposal, newer, older))
        ledger.retire(older, newer, isDone && newer.type !== older.type ? "closed" : "replaced");
    }
  }
  await ledger.commit();
  const text = isEdited(person, episode) ? undefined : groundedText(reply, messages);
  await transaction.put([{ ...episode, queued: undefined, ...(text && { text, origin: "llm" }) }]);
}
