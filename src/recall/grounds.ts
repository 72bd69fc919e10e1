import { ENGLISH } from "../text/language.ts";
import type { Evidence } from "./evidence.ts";
import { corrects, isSmallTalk, type Query, refersBack } from "./query.ts";
import { isConstraint, TRAIT_SHIFT, traitCount } from "./traits.ts";

/** Below this cosine, texts have nothing to do with each other. */
const UNRELATED_COSINE = 0.2;
/** With no more words, a person's message or a reply may be a mere acknowledgement. */
const SLIGHT_WORDS = { firstHand: 3, reply: 8 };
/** A record with only a weak tie, such as being in a conversation that matches, needs this share of the best score. */
const WEAK_TIE_SHARE = 0.4;

/** Whether a record is like the question by itself, in words, meaning or date. */
export const matches = ({ words, meaning, date }: Evidence): boolean =>
  words > 0 || meaning >= UNRELATED_COSINE || date > 0.5;

function isSlight({ entry: { record, length, firstHand, traits } }: Evidence): boolean {
  if (record.kind !== "message" || length > SLIGHT_WORDS.reply) return false;
  if (!firstHand || (length <= SLIGHT_WORDS.firstHand && traitCount(traits, TRAIT_SHIFT.self) === 0)) return true;
  return isSmallTalk(record.text);
}

/** Whether a message answers one that matches. After a statement, only a person's few words of substance do. */
function answersMatch(evidence: Evidence): boolean {
  const { entry, previous, previousWords } = evidence;
  if (!previous || previousWords === 0) return false;
  if (traitCount(previous.traits, TRAIT_SHIFT.question) > 0) return true;
  return entry.firstHand && entry.length <= SLIGHT_WORDS.firstHand && !isSmallTalk(entry.record.text);
}

/** Whether a person may be changing or adding to a match just before. The cues are English, so elsewhere any message may. */
function continuesMatch(evidence: Evidence, { language }: Query): boolean {
  const { entry, window, thread } = evidence;
  const isJustBefore = ({ words, entry: { position } }: Evidence): boolean =>
    words > 0 && position < entry.position && position >= entry.position - 2;
  if (window === 0 || !entry.firstHand || !thread.members.some(isJustBefore)) return false;
  const { text } = entry.record;
  return corrects(text) || (!isSlight(evidence) && (language !== ENGLISH || refersBack(text)));
}

/**
 * Whether anything ties a record to the question. In a small memory everything is a candidate, tied or not.
 * `share` is its score against the best hit's.
 */
export function isGrounded(evidence: Evidence, share: number, query: Query): boolean {
  const { entry, words, meaning, thread } = evidence;
  if (words > 0 || meaning >= 2 * UNRELATED_COSINE) return true;
  // A constraint is often short, and far in meaning from the request that it bears on.
  if (!query.lookup && isConstraint(entry.traits) && entry.firstHand && meaning >= UNRELATED_COSINE / 3) return true;
  if (answersMatch(evidence) || continuesMatch(evidence, query)) return true;
  if (isSlight(evidence)) return false;
  if (share >= WEAK_TIE_SHARE) return matches(evidence) || (thread.words > 0 && query.lookup !== "word");
  // The vector of a lone word is somewhat near to any short text.
  return matches(evidence) && query.lookup !== "word";
}
