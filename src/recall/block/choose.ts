// Decides what a turn is sent: whether anything, which records, and what must go with each.
import { isExtract, type MemoryRecord, messageId, type Statement } from "../../store/records.ts";
import type { Corpus, Entry } from "../index/corpus.ts";
import type { Pool } from "../rank/candidates.ts";
import { type Evidence, newerFirst } from "../rank/evidence.ts";
import type { Ranked, Ranking } from "../rank/rank.ts";
import { duplicateKey } from "./duplicates.ts";
import { MIN_EXCERPT_CHARS } from "./line.ts";
import { type Quote, recapOf, TIME_INTENTS } from "./recap.ts";

/** The gate opens above this chance that anything stored is needed. By words alone, more of its guesses are noise. */
export const isRelevant = (relevance: number, { meaning }: Pool): boolean => relevance > (meaning ? 0.4 : 0.6);
const MAX_MATCHES = 8;

/** The chance of being the record most needed that earns a line. Lower values find more, and send more noise. */
const LEAST_CHANCE = {
  usual: 0.09,
  /** For a record that is surely on the topic. */
  onTopic: 0.002,
  /** For one with no tie to the prompt but its conversation, and for any beside a recap of a time. */
  doubtful: 0.25,
};
const SURELY_ON_TOPIC = 0.45;
/** A similarity that ties a record to the prompt. */
const TIE = 1.2;

/** The log-odds at which a probe is believed. A rare kind of text seldom reaches zero. */
const BELIEVED = { timeIntent: -1.5, needsMemory: -1.5, general: -2, informs: -1, change: -2, correction: -3 };
/** The similarity at which a clear change is taken to be about the same matter. */
const SAME_MATTER = 2.5;

/** A message with no more words than this means little by itself. */
const SLIGHT_WORDS = 4;
const CORRECTION_WORDS = 20;

export interface Choice extends Quote {
  score: number;
  evidence?: Evidence | undefined;
}

/** A choice, then what it is never sent without. */
export type Bundle = [Choice, ...Choice[]];

/** Best first. Empty when the gate stays shut and no recap of a time is asked for. */
export function choose(
  pool: Pool,
  { ranked, relevance }: Ranking,
  accept: (record: MemoryRecord) => boolean,
): Bundle[] {
  const { query, corpus, asks } = pool;
  const intent = TIME_INTENTS.filter((name) => asks(name) > BELIEVED.timeIntent).sort((a, b) => asks(b) - asks(a))[0];
  const recap = (intent ? recapOf(intent, query, corpus, accept) : []).filter(({ record }) => accept(record));
  const worthy = ranked
    .filter((each) => isWorthALine(each, pool))
    .filter(({ chance }) => recap.length === 0 || chance >= LEAST_CHANCE.doubtful);
  const all = ranked.map(({ evidence }) => evidence);
  // Dated plans are a whole answer. The ranker would add those that are past or far off.
  const isScheduled = recap.some(({ due }) => due !== undefined) && asks("upcoming") > 0;
  const isOpen = isRelevant(relevance, pool) && !isScheduled;
  const matches = (isOpen ? worthy.slice(0, MAX_MATCHES) : []).map((each): Choice => {
    const evidence = newestDuplicate(each.evidence, all);
    return { record: evidence.entry.record, evidence, score: each.chance };
  });
  return [...matches, ...recap.map((quote) => ({ ...quote, score: relevance }))].map((choice) => {
    const companions = companionsOf(choice, all, pool).filter(accept);
    const evidenceOf = (record: MemoryRecord): Evidence | undefined => all.find(({ entry }) => entry.record === record);
    return [choice, ...companions.map((record) => ({ record, evidence: evidenceOf(record), score: choice.score }))];
  });
}

/** A line that is off the topic distracts the model, so the likelier that is, the likelier the line must be needed. */
function isWorthALine({ evidence, chance, onTopic }: Ranked, { query, asks }: Pool): boolean {
  const { entry, words, meaning, contextMeaning, lasting } = evidence;
  // A greeting or thanks matches earlier ones.
  if (query.words.length <= 1 && !query.identifier && lasting < 0 && asks("needsMemory") < BELIEVED.needsMemory)
    return false;
  // A general request, such as "tell me a joke", shares a word with something by chance.
  if (asks("needsMemory") < BELIEVED.general && evidence.row >= 0 && meaning < SAME_MATTER && evidence.coverage < 0.8)
    return false;
  if (evidence.isAsking) return false;
  // "Noted." and "Thanks!" rank by the turns beside them, and say nothing. A few words after a question may be its answer.
  const isSlight =
    entry.length <= SLIGHT_WORDS
      ? lasting < 0 || !entry.firstHand
      : entry.length <= 2 * SLIGHT_WORDS && lasting < BELIEVED.informs;
  if (isSlight && words === 0)
    return evidence.answers === 1 && chance >= LEAST_CHANCE[entry.firstHand ? "usual" : "doubtful"];
  // People tell unrelated facts in one conversation, and a reply is tied to what it answers.
  const isTied =
    words > 0 ||
    Math.max(meaning, contextMeaning) > TIE ||
    !entry.firstHand ||
    query.projects.includes(entry.record.project ?? "");
  if (!isTied) return chance >= LEAST_CHANCE.doubtful;
  const isChatter = entry.firstHand && lasting < 0;
  return chance >= Math.max(LEAST_CHANCE.onTopic, LEAST_CHANCE.usual * (isChatter ? 1 : 1 - onTopic / SURELY_ON_TOPIC));
}

/** What was said again after a change holds again, so of the same words the newest are shown. */
function newestDuplicate(evidence: Evidence, all: Evidence[]): Evidence {
  const { record, length, speaker } = evidence.entry;
  const isDuplicate = ({ entry }: Evidence): boolean =>
    entry.length === length &&
    entry.speaker === speaker &&
    entry.record.at > record.at &&
    duplicateKey(entry.record.text) === duplicateKey(record.text);
  return all.filter(isDuplicate).sort((a, b) => newerFirst(a.entry, b.entry))[0] ?? evidence;
}

/** The later word on the same matter, however it is known, and the question that a few words such as "Biscuit" answer. */
function companionsOf({ record, evidence }: Choice, all: Evidence[], pool: Pool): MemoryRecord[] {
  const replacements = pool.corpus.statements.replacementsOf(record).map((note) => sourceIfShort(note, pool.corpus));
  if (!evidence) return replacements;
  const { entry, previous } = evidence;
  const question = entry.length <= SLIGHT_WORDS && evidence.answers === 1 ? previous : undefined;
  const others = [correctionOf(entry, pool.corpus), laterChange(evidence, all, pool), question];
  return [...replacements, ...others.flatMap((other) => other?.record ?? [])];
}

/** A change is often told over two sentences, as in "Priya has retired. Anil comes now.", of which a note has one. */
function sourceIfShort(note: Statement, corpus: Corpus): MemoryRecord {
  const [source] = note.sources;
  const message = source && isExtract(note) ? corpus.get(messageId(note.owner, source))?.record : undefined;
  return message && message.text.length <= MIN_EXCERPT_CHARS ? message : note;
}

/** The speaker's next message, if it corrects this one, as "Actually, make that 6001" does. */
function correctionOf({ thread, position, speaker, firstHand }: Entry, corpus: Corpus): Entry | undefined {
  const next = thread.entries.slice(position + 1, position + 3).find((entry) => entry.speaker === speaker);
  const [whole] = firstHand && next && next.length <= CORRECTION_WORDS ? corpus.passagesOf(next) : [];
  return whole && whole.logOdds("correction") > BELIEVED.correction ? next : undefined;
}

/** The later statement that most likely changes a lasting one: it reads as a change, and is like it. */
function laterChange(said: Evidence, all: Evidence[], { meaning }: Pool): Entry | undefined {
  const isLasting = ({ entry, lasting, row }: Evidence): boolean => entry.firstHand && lasting > 0 && row >= 0;
  if (!meaning || !isLasting(said)) return undefined;
  const { table } = meaning;
  const direction = table.directionOf(table.vectorAt(said.row));
  return all
    .filter(
      (other) => other.change > BELIEVED.change && isLasting(other) && other.entry.record.at > said.entry.record.at,
    )
    .map(({ entry, row, change }) => ({ entry, grounds: table.similarity(row, direction) + Math.min(0, change) }))
    .filter(({ grounds }) => grounds > SAME_MATTER)
    .sort((a, b) => b.grounds - a.grounds)[0]?.entry;
}
