// Chooses which sentences of a record to show.

import type { MemoryRecord } from "../../store/records.ts";
import { sentencesOf } from "../../text/cut.ts";
import { fold } from "../../text/words.ts";
import { isFirstHand } from "../index/passages.ts";
import type { Pool } from "../rank/candidates.ts";
import type { Evidence } from "../rank/evidence.ts";
import { duplicateKey } from "./duplicates.ts";
import { CUT, soughtIn } from "./excerpt.ts";

/** A text up to this long is shown whole, since its sentences lean on each other. A longer one than the second is cut by `excerpt`. */
const WHOLE_CHARS = 220;
const BY_SENTENCE_CHARS = 2400;
/** A sentence informs if it is within this many standard deviations of the nearest, or has a word this telling. */
const NEAR_ENOUGH = 1;
const TELLING_WEIGHT = 0.3;

/** The parts of a text that are kept, with a mark wherever others were left out. */
function joined(parts: string[], isKept: boolean[]): string {
  if (!isKept.includes(true)) return "";
  return parts.flatMap((part, place) => (isKept[place] ? part : isKept[place - 1] === false ? [] : CUT)).join(" ");
}

/**
 * The text to show of a record, or none when all that bears on the prompt is hidden.
 * `hidden` holds the `duplicateKey` of each statement that must not be shown.
 */
export function informingText(
  record: MemoryRecord,
  evidence: Evidence | undefined,
  pool: Pool,
  hidden: string[],
): string {
  const { text } = record;
  const isHidden = (part: string): boolean => {
    const key = hidden.length > 0 && duplicateKey(part);
    return key !== false && key !== "" && hidden.some((statement) => ` ${statement} `.includes(` ${key} `));
  };
  if (isHidden(text)) return "";
  if (evidence && evidence.words > 0 && hidden.length > 0 && text.length <= BY_SENTENCE_CHARS) {
    // When the prompt's words are only in hidden sentences, what is left is about something else.
    const sought = soughtIn(pool);
    const matching = sentencesOf(text).filter((sentence) => sought.some(({ word }) => fold(sentence).includes(word)));
    if (matching.length > 0 && matching.every(isHidden)) return "";
  }
  if (!isFirstHand(record) || text.length > BY_SENTENCE_CHARS) return text;
  const withoutHidden = (part: string): string => {
    const sentences = sentencesOf(part);
    const isShown = sentences.map((sentence) => !isHidden(sentence));
    return isShown.includes(false) ? joined(sentences, isShown) : part;
  };
  if (!evidence || (text.length <= WHOLE_CHARS && withoutHidden(text) === text)) return withoutHidden(text);

  const sentences = pool.corpus.passagesOf(evidence.entry).slice(1);
  if (sentences.length === 0) return withoutHidden(text);
  const { meaning } = pool;
  const words = soughtIn(pool).filter(({ weight }) => weight >= TELLING_WEIGHT);
  const similarities = sentences.map(({ row }) =>
    meaning && row !== undefined ? meaning.table.similarity(row, meaning.request) : undefined,
  );
  const nearest = Math.max(...similarities.map((similarity) => similarity ?? 0));
  const matches = sentences.map(({ text: sentence }, place) => {
    const folded = fold(sentence);
    return (
      (similarities[place] ?? -NEAR_ENOUGH) > nearest - NEAR_ENOUGH || words.some(({ word }) => folded.includes(word))
    );
  });
  const visible = sentences.map((sentence) => withoutHidden(sentence.text));
  if (!matches.includes(true)) return withoutHidden(text);
  if (!visible.some((part, place) => part && matches[place])) return "";
  const isShort = text.length <= WHOLE_CHARS || !meaning;
  return joined(
    visible,
    sentences.map(
      ({ logOdds }, place) => visible[place] !== "" && (isShort || matches[place] || logOdds("lasting") > -1),
    ),
  );
}
