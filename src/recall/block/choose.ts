// Decides what a turn is sent: whether anything, which records, and what must go with each.
import type { MemoryRecord } from "../../store/records.ts";
import type { Corpus, Entry } from "../index/corpus.ts";
import type { Pool } from "../rank/candidates.ts";
import { type Evidence, newerFirst } from "../rank/evidence.ts";
import type { Ranking } from "../rank/rank.ts";
import type { Passage } from "../types.ts";
import { accountOf, type Quote, TIME_INTENTS } from "./account.ts";
import { duplicateKey } from "./duplicates.ts";

export const TUNE = {
  gate: 0.5,
  floor: -2,
  correction: -3,
  untied: 0.2,
  tie: 1.5,
  min: 0.04,
  share: 0.05,
  max: 8,
  intent: -1.5,
  same: 2.5,
  change: -2,
  beside: 0.25,
  lasting: 0,
  short: 30,
};

const SLIGHT_WORDS = 4;
const CORRECTION_WORDS = 20;

export interface Choice extends Quote {
  score: number;
  evidence?: Evidence | undefined;
}

/** A choice, then what it is never sent without. */
export type Bundle = [Choice, ...Choice[]];

/** Best first. Empty when the gate stays shut. */
export function choose(
  pool: Pool,
  { ranked, relevance }: Ranking,
  accept: (record: MemoryRecord) => boolean,
): Bundle[] {
  const { query, corpus, asks } = pool;
  const intent = TIME_INTENTS.filter((name) => asks(name) > TUNE.intent).sort((a, b) => asks(b) - asks(a))[0];
  const account = (intent ? accountOf(intent, query, corpus, accept) : []).filter(({ record }) => accept(record));
  const least = account.length > 0 ? TUNE.beside : Math.max(TUNE.min, TUNE.share * (ranked[0]?.chance ?? 0));
  const isTied = ({ words, meaning, contextMeaning, change, entry }: Evidence): boolean =>
    words > 0 ||
    Math.max(meaning, contextMeaning) > TUNE.tie ||
    change > TUNE.change ||
    query.projects.includes(entry.record.project ?? "");
  const strong =
    relevance > TUNE.gate
      ? ranked
          .slice(0, TUNE.max)
          .filter(
            ({ chance, evidence }) =>
              chance >= (isTied(evidence) ? least : TUNE.untied) && !isAcknowledgement(evidence),
          )
      : [];
  const all = ranked.map(({ evidence }) => evidence);
  const withCompanions = (choice: Choice): Bundle => {
    const { record, evidence, score } = choice;
    const correction = evidence && correctionOf(evidence.entry, corpus);
    const later = evidence && laterWord(evidence, all, pool);
    const others = [
      ...corpus.statements.replacementsOf(record).map((replacement) => ({ record: replacement })),
      ...(correction ? [{ record: correction.record }] : []),
      ...(later ? [{ record: later.entry.record, evidence: later }] : []),
      ...(evidence?.previous && isBareAnswer(evidence.entry, evidence.previous)
        ? [{ record: evidence.previous.record }]
        : []),
    ];
    return [choice, ...others.filter((other) => accept(other.record)).map((other) => ({ ...other, score }))];
  };
  return [
    ...strong.map(({ evidence: any, chance }) => {
      const evidence = newestDuplicate(any, all);
      return { record: evidence.entry.record, evidence, score: chance };
    }),
    ...account.map((quote) => ({ ...quote, score: relevance })),
  ].map(withCompanions);
}

const endsWithQuestion = (entry: Entry | undefined): boolean => /[?？؟]\s*$/.test(entry?.record.text.slice(-10) ?? "");

/** "Noted." and "Thanks!" rank by the turns beside them, and say nothing. */
const isAcknowledgement = ({ entry, previous, words, lasting }: Evidence): boolean =>
  entry.length <= SLIGHT_WORDS && words === 0 && (lasting < 0 || !entry.firstHand) && !endsWithQuestion(previous);

/** The speaker's next message, if it corrects this one, as "Actually, make that 6001" does. */
function correctionOf({ thread, position, speaker, firstHand }: Entry, corpus: Corpus): Entry | undefined {
  const next = firstHand
    ? thread.entries.slice(position + 1, position + 3).find((entry) => entry.speaker === speaker)
    : undefined;
  const isShort = next !== undefined && next.length <= CORRECTION_WORDS;
  return isShort && (corpus.passagesOf(next)[0] as Passage).logOdds("correction") > TUNE.correction ? next : undefined;
}

/** What was said again after a change holds again, so of the same words the newest are shown. */
function newestDuplicate(evidence: Evidence, all: Evidence[]): Evidence {
  const { record, length, speaker } = evidence.entry;
  const later = all.filter(
    ({ entry }) => entry.length === length && entry.speaker === speaker && entry.record.at > record.at,
  );
  const key = later.length > 0 && duplicateKey(record.text);
  const duplicates = later.filter(({ entry }) => duplicateKey(entry.record.text) === key);
  return duplicates.sort((a, b) => newerFirst(a.entry, b.entry))[0] ?? evidence;
}

/** A few words, such as "Biscuit", mean nothing without the question that they answer. */
const isBareAnswer = ({ length }: Entry, previous: Entry): boolean =>
  length <= SLIGHT_WORDS && endsWithQuestion(previous);

/** The later statement that is most like a lasting one, if it is like enough to be about the same matter. */
function laterWord(said: Evidence, all: Evidence[], { meaning }: Pool): Evidence | undefined {
  const isLasting = ({ entry, lasting, row }: Evidence): boolean =>
    entry.firstHand && lasting > TUNE.lasting && row >= 0;
  if (!meaning || !isLasting(said)) return undefined;
  const { table } = meaning;
  const direction = table.directionOf(table.vectorAt(said.row));
  let best = { evidence: undefined as Evidence | undefined, similarity: TUNE.same };
  for (const evidence of all) {
    if (!isLasting(evidence) || evidence.entry.record.at <= said.entry.record.at) continue;
    if (evidence.change < TUNE.change) continue;
    const similarity = table.similarity(evidence.row, direction) + evidence.change;
    if (similarity > best.similarity) best = { evidence, similarity };
  }
  return best.evidence;
}
