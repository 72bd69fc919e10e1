import { isDeepStrictEqual } from "node:util";
import { paced } from "../../base/pace.ts";
import type { Person } from "../../memory/person.ts";
import type { Transaction } from "../../memory/transaction.ts";
import { type Episode, isCurrent, isExtract, type Message, type Note } from "../../store/records.ts";
import { isImported } from "../derive.ts";
import { successorsOf } from "../lineage.ts";
import { claimOf, likeness, mayChange } from "../notes/changes.ts";
import { covers, openLedger, textsOf } from "../notes/draw.ts";
import { bearsOn, tellsMore } from "../notes/facets.ts";
import { sentencePassages, type Texts } from "../notes/judge.ts";
import { byTime, haveSameReach, isVouched, type Ledger, notesOf } from "../notes/ledger.ts";
import { modelNoteId, retractionsOf } from "../notes/retracted.ts";
import { salienceOf } from "../profile/standing.ts";
import { isEdited, messagesBehind, notesFrom } from "../sources.ts";
import { stemsOf } from "../terms.ts";
import { type Proposal, proposalOf } from "./proposals.ts";
import { groundedText, notesIn, type Reply } from "./reply.ts";

/** One episode, as the model is shown it. */
export interface Job {
  episode: Episode;
  messages: Message[];
  earlier: Note[];
}

export const EARLIER_NOTES = 20;
/** The earlier notes are picked from this many of the latest, and the salient ones. */
const MAX_CONSIDERED = 400;
/** An extract that the model saw and passed over leaves the opening. One that Keryx was sure of only goes to its end. */
const PASSED_OVER = { sure: 0.7, salience: 0.3 };

const passedOver = ({ salience = 0 }: Note): number => (salience >= PASSED_OVER.sure ? PASSED_OVER.salience : 0);

export async function jobFor(person: Person, episode: Episode): Promise<Job> {
  const [messages, texts] = [messagesBehind(person, episode), textsOf(person)];
  const own = new Set(messages.flatMap((message) => notesFrom(person, message).map(({ id }) => id)));
  const said = messages
    .flatMap(({ id, role }) => (role === "user" ? sentencePassages(texts.passagesOf(id) ?? []) : []))
    .map((passage) => ({ own: passage, stems: stemsOf(passage.text) }));
  const isChangedHere = (note: Note): boolean => successorsOf(note).some((id) => own.has(id));
  // Notes from imported history are not sent along unasked.
  const sendable = notesOf(person)
    .filter((note) => isVouched(note) && (isCurrent(note) || isChangedHere(note)) && note.at < (messages[0]?.at ?? 0))
    .filter(
      (note) =>
        (!isImported(note) || isImported(episode)) &&
        (note.project ?? episode.project) === (episode.project ?? note.project),
    )
    .sort((a, b) => byTime(b, a))
    .filter((note, place) => place < MAX_CONSIDERED || salienceOf(note) > 0.7);
  const scored: { note: Note; worth: number }[] = [];
  await paced(sendable, (note) => {
    const claim = claimOf(note, texts);
    const like = Math.max(0, ...said.map((sentence) => (claim ? likeness(sentence, claim) : 0)));
    scored.push({ note, worth: like + Number(isChangedHere(note)) + 0.2 * Math.min(1, salienceOf(note)) });
  });
  const earlier = scored.sort((a, b) => b.worth - a.worth).slice(0, EARLIER_NOTES);
  return { episode, messages, earlier: earlier.map(({ note }) => note).sort(byTime) };
}

/** Whether Keryx alone has had to do with an extract, so that a model's note may take its place. */
const isUntouched = (person: Person, note: Note): boolean =>
  isExtract(note) && !isEdited(person, note) && Boolean(note.state) === Boolean(note.replacedBy);

/** A sentence that a person forgot, corrected or closed, or that a model has noted before, is not noted in other words. */
function newProposals(person: Person, { episode, messages, earlier }: Job, reply: Reply, texts: Texts): Proposal[] {
  const isRetracted = retractionsOf(person, episode.owner);
  const isTaken = ({ message, sentences }: Proposal): boolean =>
    sentences.some(
      (sentence) =>
        isRetracted(message, sentence) ||
        notesFrom(person, message).some(
          (note) => note.origin !== "agent" && !isUntouched(person, note) && covers(note, message, sentence),
        ),
    );
  return notesIn(reply)
    .flatMap((proposed) => proposalOf(proposed, messages, earlier, texts) ?? [])
    .filter((proposal) => !isTaken(proposal))
    .map((proposal, place, all) => {
      const {
        note,
        message,
        sentences: [main = ""],
      } = proposal;
      const before = all.slice(0, place).filter((other) => other.message === message && other.sentences[0] === main);
      return { ...proposal, note: { ...note, id: modelNoteId(message, main, before.length) } };
    });
}

/** Puts a model's notes in the place of an extract of the same words, in what that replaced and what replaced it. */
function succeed(ledger: Ledger, person: Person, extract: Note, heirs: Note[]): void {
  const [heir] = heirs as [Note];
  for (const note of notesOf(person).flatMap(
    ({ id, replacedBy }) => (replacedBy?.includes(extract.id) && ledger.get(id)) || [],
  )) {
    ledger.put({ ...note, replacedBy: note.replacedBy?.map((id) => (id === extract.id ? heir.id : id)) });
  }
  const { state, replacedBy, doubtedBy } = extract;
  const changes = successorsOf(extract).flatMap((id) => person.get(id) ?? []);
  for (const note of heirs) {
    const isChanged = heirs.length === 1 || changes.some(({ text }) => bearsOn(text, note.text));
    const salience = Math.max(note.salience ?? 0, passedOver(extract));
    ledger.put({ ...note, salience, ...(isChanged && { state, replacedBy, doubtedBy }) });
  }
}

/**
 * The model's word alone ends no note: the two must be about one matter, or the user must have spoken of a change.
 * That excuses one note for each sentence, however many notes the model makes of it.
 */
function replace(ledger: Ledger, { note, replaces, sentences }: Proposal, all: Proposal[], texts: Texts): void {
  const ended = new Set(all.flatMap((other) => (other.sentences[0] === sentences[0] ? other.replaces : [])));
  for (const older of replaces.flatMap(({ id }) => ledger.get(id) ?? [])) {
    const [newer, former] = [claimOf(note, texts), claimOf(older, texts)];
    const isRelated = newer && former && mayChange(newer, former, ended.size === 1);
    if (isRelated && isCurrent(older) && haveSameReach(note, older)) ledger.retire(older, note);
  }
}

/** Stores a reply: its notes, and then the episode, which takes it off the queue. */
export async function applyReply(transaction: Transaction, job: Job, reply: Reply): Promise<void> {
  const { person } = transaction;
  const { messages } = job;
  const episode = person.get(job.episode.id);
  // Something was forgotten or corrected while the model wrote, and the reply may hold it.
  if (episode?.kind !== "episode" || !isDeepStrictEqual(messagesBehind(person, episode), messages)) return;

  const texts = textsOf(person);
  const proposals = newProposals(person, job, reply, texts);
  const extracts = messages
    .flatMap((message) => notesFrom(person, message))
    .filter((note) => isUntouched(person, note));
  const heirsOf = (extract: Note): Note[] =>
    proposals.flatMap(({ note, message, sentences }) =>
      message.key === extract.sources[0]?.message && covers(extract, message, sentences[0] ?? "") ? note : [],
    );
  const superseded = extracts.filter((extract) => {
    const rewordings = heirsOf(extract).map(({ text }) => text);
    return rewordings.length > 0 && (successorsOf(extract).length > 0 || !tellsMore(extract.text, rewordings));
  });
  const ledger = openLedger(person, texts, superseded);
  for (const { note } of proposals) ledger.put(note);
  for (const extract of superseded) succeed(ledger, person, extract, heirsOf(extract));
  for (const proposal of proposals) replace(ledger, proposal, proposals, texts);

  const summary = groundedText(reply, messages);
  // A model that understood the episode and proposed only what was borne out has judged the other extracts too.
  // One that proposed nothing may just be unable to.
  const hasJudged = summary !== undefined && proposals.length > 0 && proposals.length === reply.notes?.length;
  for (const extract of hasJudged ? extracts.flatMap(({ id }) => ledger.get(id) ?? []) : [])
    ledger.put({ ...extract, salience: passedOver(extract) });

  await transaction.put(ledger.changed);
  await transaction.erase(superseded, []);
  const text = isEdited(person, episode) ? undefined : summary;
  await transaction.put([{ ...episode, queued: undefined, ...(text && { text, origin: "llm" }) }]);
}
