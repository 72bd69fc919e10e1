import { ASKING, ONE_OFF, UNREAL, withoutLeadIn, withoutMarkers } from "./markers.ts";
import { inAnyCase, type Kind, pattern, plain } from "./patterns.ts";
import { asPreference } from "./preferences.ts";
import { asRule, MARKED_CONFIDENCE, ordersIn } from "./rules.ts";
import { ASKED_TO_KEEP, asStatement } from "./statements.ts";

export interface Reading extends Kind {
  /** The sender's words, less any question that followed them. */
  text: string;
}

const QUESTION = pattern`\?\W*$|[？¿]|^${ASKING}\b`;
const TRAILING_QUESTION = inAnyCase(
  pattern`(?:[,;]| [—–-]|—| so| and| but)\s*(?:so |and |but )?(?:${ASKING}|i was wondering)\b.*$`,
);
/** Asks only for a nod. */
const TAG = /,? (?:ok(?:ay)?|alright|all right|got it|understood|deal|will you)\?+$/i;
const THEN_A_GOAL = /(?:,? and|;) (?=my (?:\w+ )?goal\b)/i;
const COURTESY = /(?<=^|, |\bon )(?:can|could|would) you (?=\w)/;
const NEXT_CLAUSE = /(?:,? (so|and|but|therefore)|[;,]) (?=(?:i|my|please|always|never|from now on)\b)/g;
/** What follows a preference when it was said in reply to a suggestion: ", so I'll try it". */
const REACTION = /(?:, (?:so|and)| -) (?:I['’](?:ll|m|ve|d)|I think|it|the|that)\b.*/;
const REPORTS = /\b(?:said|says|told|tells|thinks?|thought|wrote|asked|if|when|whether)\b/;

/** Whether a sentence could state something lasting at all. Beyond English, it can tell only a question. */
export function isAssertion(sentence: string): boolean {
  const text = plain(sentence);
  return !QUESTION.test(withoutLeadIn(text)) && !ONE_OFF.test(text) && !UNREAL.test(text);
}

const aboutSender = (clause: string): Kind | undefined => asPreference(withoutMarkers(clause)) ?? asStatement(clause);

/** What a clause after the first states: "I have asthma, so I avoid smoke". It takes a firmer form to count there. */
function inLaterClause(text: string): Kind | undefined {
  for (const { 0: joint, 1: word, index } of text.matchAll(NEXT_CLAUSE)) {
    // A later "I" is sure to be the sender's only after they have spoken of themselves, and reported nobody.
    if (!/^(?:i|my)\b/.test(text) || REPORTS.test(text.slice(0, index))) return undefined;
    const clause = text.slice(index + joint.length);
    const follows = word === "so" || word === "therefore" || clause.startsWith("please");
    const kind = aboutSender(clause) ?? (follows ? asRule(clause, withoutLeadIn(clause)) : undefined);
    if (kind && kind.confidence >= (follows ? 0.8 : 0.9) && !kind.onlyAsChange) return kind;
  }
  return undefined;
}

/** A rule that is a question in form alone. It takes a "please" or a "from now on" to be sure of that. */
function asCourteousRule(sentence: string): Kind | undefined {
  const text = plain(sentence);
  const order = text.replace(COURTESY, "").replace(/\?+$/, "");
  if (!COURTESY.test(text) || /\b(?:if|whether|or|what|how|why|should|say|think)\b/.test(order) || !isAssertion(order))
    return undefined;
  const rule = asRule(order, withoutLeadIn(order));
  return rule && (rule.confidence >= MARKED_CONFIDENCE || /\bplease\b/.test(order)) ? rule : undefined;
}

/** What one of the sender's own sentences states for good, in English: usually nothing. */
export function readSentence(said: string): Reading[] {
  const sentence = said.replace(TAG, "");
  const halves = sentence.split(THEN_A_GOAL);
  if (halves.length === 2 && readSentence(halves[0] ?? "").length > 0) return halves.flatMap(readSentence);
  const courteous = asCourteousRule(sentence);
  if (courteous) return [{ text: sentence, ...courteous }];
  const asks = /\?\W*$|, (?:so )?(?:can|could) you\b/.test(sentence);
  const text = asks ? sentence.replace(TRAILING_QUESTION, "") : sentence;
  if (!isAssertion(text)) return [];
  const whole = plain(text);
  const clause = withoutLeadIn(whole);
  const rule = asks ? undefined : asRule(whole, clause);
  if (rule && !rule.onlyAsChange) return ordersIn(text).map((order) => ({ text: order, ...rule }));
  const kept: Kind | undefined = !asks && ASKED_TO_KEEP.test(whole) ? { type: "fact", confidence: 0.9 } : undefined;
  const kind = aboutSender(clause) ?? inLaterClause(clause) ?? rule ?? kept;
  if (!kind) return [];
  return [{ text: kind.type === "preference" && aboutSender(clause) ? text.replace(REACTION, "") : text, ...kind }];
}
