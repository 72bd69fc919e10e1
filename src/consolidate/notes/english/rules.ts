import { CORRECTION, FROM_NOW_ON, IN_FUTURE, PROJECT, withoutLeadIn, withoutMarkers } from "./markers.ts";
import { anyOf, inAnyCase, type Kind, pattern, plain } from "./patterns.ts";

const VERB =
  anyOf(`add, address, aim, allow, answer, apologi[sz]e, append, apply, ask, assume, attach, avoid, back up, be,
  begin, bold, book, build, bump, buy, call, capitali[sz]e, cc, change, check, choose, cite, close, comment, commit,
  confirm, consider, convert, copy, create, cut, default, define, delete, deploy, describe, display, document,
  double-check, draft, drop, edit, e-?mail, end, ensure, exclude, explain, express, favou?r, finish, flag, follow,
  force[- ]push, format, get, give, go, greet, guess, hard-?code, highlight, ignore, include, indent, install, keep,
  label,
  lead, leave, let, limit, link, lint, list, log, look, make, mark, mention, merge, message, modify, name, note, notify,
  number, offer, omit, open, order, overwrite, pick, pin, post, prefer, prefix, present, print, prioriti[sz]e, propose,
  provide, publish, push, put, quote, read, rebase, recommend, refer, remind, remove, repeat, reply, report, respond,
  return, review, round, run, save, say, schedule, search, send, set, share, show, sign, skip, sort, speak, spell,
  split,
  squash, start, state, stay, stick, store, suggest, summari[sz]e, swear, switch, tag, take, talk, tell, test, text,
  touch, translate, treat, try, update, use, validate, verify, wait, warn, work, wrap, write`);

const TO_YOU = anyOf(`i (?:want|need|expect|would like|prefer|would prefer) (?:you to|that you|it if you|it when you),
  you (?:should|must|are to|need to|have to), (?:make|be) sure (?:to|(?:that )?you), remember to, we (?:should
  |must)(?= always| never| use), let's`);

/** Whatever may stand between the start of an order and its verb. */
const OPENING = pattern`^(?:${TO_YOU} )?(?:please )?(?:(?:always|never|only|just|do not|not|ever) )*`;
const STARTS_WITH_VERB = pattern`^${VERB}\b`;

const isOrder = (clause: string): boolean => STARTS_WITH_VERB.test(clause.replace(OPENING, ""));

const MARKED = pattern`\b${FROM_NOW_ON}\b`;
const OPENS_MARKED = pattern`^${IN_FUTURE}\b`;
const ENDS_MARKED = pattern`\b${IN_FUTURE}\W*$`;
/** Orders about how to answer. In "explain how work will change in the future", those last words are no marker. */
const OF_MANNER = pattern`
  ^(?!.*\b(?:how|what|why|will|would|about|for)\b)(?:(?:always|never|do not|stop|no|use|answer|reply|respond|avoid
  |address|call
  |prefer|stick|switch|keep|speak|include|skip|be|i (?:want|would like|prefer))\b|(?:give|show|write) .+ in )`;

const isMarked = (sentence: string, clause: string, order: string): boolean =>
  MARKED.test(sentence) || OPENS_MARKED.test(clause) || (ENDS_MARKED.test(clause) && OF_MANNER.test(order));

/** Orders in other forms, which count when they are marked as lasting. */
const WISH = pattern`
  ^(?:(?:stop|quit) \w+ing|no (?:more )?\w+|(?:always|never|do not) (?!\w+(?:ed|ing)\b)\w+
  |i (?:want|would like|need|prefer|would prefer) (?!to (?!(?:get|see|receive|use|be (?:called|addressed))\b))
  |(?:all )?(?:\w+ ){1,2}(?:should|must) (?:always )?(?:be|use))`;

const SAYING = pattern`^(?:always|never) (?:give up|say never|stop|look (?:back|on the bright)|be (?:yourself|afraid)
  |let (?:me down|go))`;

const ALWAYS = pattern`^(?:${TO_YOU} )?(?:please )?(?:always|never|(?:do )?not ever) `;
const CONDITION = pattern`^(?:whenever|every time|each time|any ?time|when(?= (?:i ask|you ${VERB})\b)
  |if i ever) [^,]+, `;
const RECURRING = pattern` (?:whenever|every time|each time) (?:i|you|we)\b|^do not .* (?:any ?more|ever again)\W*$`;

/** Orders that are lasting by their nature. */
const LASTING = pattern`^(?:
  (?:stop|quit) (?:using|adding|saying|calling me|apologi[sz]ing|asking me|suggesting|recommending|including
  |putting) (?!it\b|th)
  |(?:you can )?(?:call|address|refer to) me (?!(?:back|at|on|when|if|in|later|after|before|an?|crazy
  |old)\b)(?:as )?\S+(?: \S+)?$
  |(?:keep|make) (?:all )?(?:your )?(?:answers|replies|responses) \w+
  |i (?:want|like|prefer) (?:all )?(?:my |your )?(?:answers|replies|responses) \w+
  |i (?:always|never) want (?!to\b))`;

const IN_PROJECT = pattern`\b(?:in|for|throughout) (?:this|our) ${PROJECT}\b`;
const CONVENTION = pattern`^(?:we (?:always |never |only |do not )?|do not )?(?:use|prefer|follow)\b`;

/** Takes a rule back without giving another. */
const WITHDRAWAL = pattern`^(?:
  (?:forget|ignore|drop|cancel|scrap|disregard) (?:about )?(?:the|my|that|what i said)\b.*\b(?:rule|preference
  |instruction|about)\b
  |you no longer (?:need|have) to\b|(?:you do not (?:need|have)|no need) to .* any ?more)`;
const PERMISSION = pattern`^(?:you (?:can|may)|feel free to) .*\b(?:again|now|from now on)\b`;

export const isWithdrawal = (sentence: string): boolean =>
  WITHDRAWAL.test(withoutLeadIn(withoutMarkers(plain(sentence))));

/** That of a rule which says in so many words that it is to last. */
export const MARKED_CONFIDENCE = 0.95;

/** A correction longer than this is about the task at hand. */
const CORRECTION_WORDS = 8;

function isStanding(clause: string): boolean {
  if (CONDITION.test(clause)) return isOrder(clause.replace(CONDITION, ""));
  return LASTING.test(clause) || (isOrder(clause) && (ALWAYS.test(clause) || RECURRING.test(clause)));
}

/** Reads `clause`, the part of a sentence after its lead-in, as an instruction for good. */
export function asRule(sentence: string, clause: string): Kind | undefined {
  if (SAYING.test(clause)) return undefined;
  const order = withoutLeadIn(withoutMarkers(clause));
  const rule = (confidence: number): Kind => ({ type: "rule", confidence });
  if (WITHDRAWAL.test(order) || PERMISSION.test(clause)) return { ...rule(0.8), onlyAsChange: true };
  if (isMarked(sentence, clause, order) && (isOrder(order) || WISH.test(order) || isStanding(order)))
    return rule(MARKED_CONFIDENCE);
  if (isStanding(clause)) return rule(0.9);
  if (IN_PROJECT.test(sentence) && CONVENTION.test(clause)) return rule(0.8);
  const isBrief = clause.split(" ").length <= CORRECTION_WORDS && !/\b(?:it|th(?:is|at|e|ese|ose|em))\b/.test(clause);
  return isBrief && CORRECTION.test(sentence) && isOrder(clause) ? { ...rule(0.8), onlyAsChange: true } : undefined;
}

/** Whether a sentence is an order or a request, which unless marked as lasting is for the task at hand. */
export function isRequest(sentence: string): boolean {
  const clause = withoutLeadIn(plain(sentence));
  return isOrder(clause) || /^(?:let's|help|i (?:want|need|would like) (?:an?|you|some))\b/.test(clause);
}

const JOINT = inAnyCase(pattern`(?:,? and|;|(?<=\b(?:always|never) .+),(?= (?:always|never)\b)) (?:also |please )?`);
const LEANS_ON_THE_REST = inAnyCase(pattern`\b(?:when\w*|if|time|before|after|unless|it|them|then|${PROJECT})\b`);

/** Two orders in one sentence become two rules, so that a change to one leaves the other. */
export function ordersIn(sentence: string): string[] {
  const [first = "", ...rest] = sentence.split(JOINT);
  const isNegative = /\b(?:never|not|stop|no)\b/.test(plain(first));
  const isWhole = (order: string): boolean => isOrder(order) && order.replace(OPENING, "").includes(" ");
  const standsAlone = (order: string): boolean =>
    isWhole(order) && (!isNegative || /^(?:always|never|do not) /.test(order));
  const splits = isWhole(withoutLeadIn(withoutMarkers(plain(first)))) && rest.map(plain).every(standsAlone);
  if (!splits || LEANS_ON_THE_REST.test(sentence)) return [sentence];
  return [first, ...rest.map((order) => order.charAt(0).toUpperCase() + order.slice(1))];
}
