import { takeChoices } from "./choices.ts";
import { CORRECTION, FROM_NOW_ON, IN_FUTURE, PROJECT, withoutLeadIn, withoutMarkers } from "./markers.ts";
import { anyOf, inAnyCase, type Kind, pattern, plain } from "./patterns.ts";

const VERB =
  anyOf(`abbreviate, accept, act on, add, address, aim, alert, allow, annotate, answer, apologi[sz]e, append, apply,
  archive, ask, assign, assume, attach, avoid, back up, be, begin, bold, book, bring, build, bump, buy, calculate,
  call, cancel, capitali[sz]e, cc, censor, change, check, choose, cite, clarify, clean, close, comment, commit,
  compare, compile, compress, confirm, consider, contact, convert, copy, correct, count, create, credit, cut,
  default, define, delete, deploy, describe, disclose, discuss, display, document, double-check, download, draft,
  drop, e-?mail, edit, encrypt, end, ensure, escape, estimate, exclude, execute, explain, expose, express, fabricate,
  favou?r, fetch, file, finish, flag, follow, force[- ]push, format, forward, generate, get, give, go, greet, guess,
  handle, hard-?code, highlight, ignore, include, indent, inform, insert, install, introduce, invent, invite,
  italici[sz]e, keep, label, lead, leave, lecture, let, lie, limit, link, lint, list, lock, log, look, make, mark,
  mention, merge, message, modify, move, name, note, notify, number, offer, omit, open, order, organi[sz]e, outline,
  overwrite, pay, pick, pin, place, plan, point, post, prefer, prefix, prepend, present, preserve, print,
  prioriti[sz]e, proof-?read, propose, provide, publish, push, put, quiz, quote, read, rebase, recommend, record,
  redact, refactor, refer, refrain, remind, remove, rename, repeat, replace, reply, report, reserve, respond,
  restart, retry, return, reveal, review, rewrite, round, run, saniti[sz]e, save, say, schedule, search, send,
  separate, set, share, show, sign, simplify, skip, sort, speak, specify, speculate, spell, split, squash, stage,
  start, state, stay, stick, store, structure, submit, sugar-?coat, suggest, summari[sz]e, swear, switch, tag, take,
  talk, teach, tell, test, text, think, touch, track, translate, treat, try, type, update, upgrade, upload, use,
  validate, verify, wait, warn, work, wrap, write`);

const TO_YOU = anyOf(`i (?:want|need|expect|would like|prefer|would prefer) (?:you to|that you|it if you|it when you),
  you (?:should|must|will(?= (?:answer|reply|respond|speak|use|call|address)\\b)|are to|need to|have to),
  i (?:do not|never) want you to, i would rather you, (?:make|be) sure (?:to|(?:that )?you),
  (?:remember|do not forget) to, we (?:should|must)(?= always| never| use), let's`);

/** Whatever may stand between the start of an order and its verb. */
const OPENING = pattern`^(?:${TO_YOU} )?(?:please )?(?:(?:always|never|only|just|do not|not|ever) )*`;
const STARTS_WITH_VERB = pattern`^${VERB}\b`;

/** With one of these, "never" tells a story: "Never got the parcel". */
const PAST = anyOf(`\\w+(?:ed|ought|aught), was, were, had, been, did, done, went, gone, got, gotten, came, ate,
  eaten, became, began, begun, broke, broken, built, chose, chosen, dealt, drank, drew, drove, driven, felt, flew,
  flown, forgot, forgotten, found, gave, given, grew, heard, held, kept, knew, known, led, left, lent, lost, made,
  meant, met, paid, ran, rode, said, sang, saw, seen, sent, slept, sold, spent, spoke, spoken, stole, taken, threw,
  told, took, understood, won, wore, worn, written, wrote`);
/** Words that stand before "the" or "my" without being an order. */
const NO_VERB = anyOf(`${PAST}, \\w+(?:ing|ly|[^s]s), \\w{1,2}(?<!do), are, have, see, hear, access, mind, love,
  like, hate, want, need, wonder, forget, miss, and, but, for, from, with, without, about, after, before, over,
  under, near, into, through, all, both, half, not, just, quite, such, again, once, when, while, where, what, that,
  until, since, because, though, you, she, they, will, would, can, could, should, may`);
/** A verb that is not listed, known by its object: "challenge my assumptions". */
const BY_ITS_OBJECT = pattern`^(?!${NO_VERB} )[a-z-]+ (?:me|my|your|the|an?|any|all|every) \w`;

const isOrder = (clause: string): boolean => STARTS_WITH_VERB.test(clause.replace(OPENING, ""));

/** The order is to pass something on, and whatever is to last is in that. */
const RELAYED = pattern`
  ^(?:tell|remind|ask|e-?mail|text|message|notify|warn|inform|let|write|note|post) (?!me\b)(?:\S+ ){1,3}?
  (?:to|that|know)\b.*\b(?:${FROM_NOW_ON}|${IN_FUTURE})\b`;

/** A title or a slogan that the sentence goes on to speak of: "Never Let Me Go is a novel". */
const MENTIONED = pattern`
  ^(?:always|never) (?:(?!(?:that|which|if|when\w*|whether|who|what|it|there|unless|because|since|as|assume|say|sure)\b)
  [^\s,;]+ ){1,6}(?:is|was) (?:an?|my|the|one)\b`;

/** An answer with no verb: "From now on, metric only". */
function isBareChoice(order: string): boolean {
  const { choices, rest } = takeChoices(order);
  return choices.length > 0 && /^(?:\W|only|please|instead|units|always)*$/.test(rest);
}

const MARKED = pattern`\b${FROM_NOW_ON}\b`;
const OPENS_MARKED = pattern`^${IN_FUTURE}\b`;
const ENDS_MARKED = pattern`\b${IN_FUTURE}\W*$`;
/** Orders about how to answer. In "explain how work will change in the future", those last words are no marker. */
const OF_MANNER = pattern`
  ^(?!.*\b(?:how|what|why|will|would|about|for)\b)(?:(?:always|never|do not|stop|no|use|answer|reply|respond|avoid
  |address|call
  |refrain|prefer|stick|switch|keep|speak|include|skip|be|i (?:want|would like|prefer))\b|(?:give|show|write) .+ in )`;

const isMarked = (sentence: string, clause: string, order: string): boolean =>
  MARKED.test(sentence) ||
  OPENS_MARKED.test(clause) ||
  ((ENDS_MARKED.test(clause) || sentence.startsWith("for future reference")) && OF_MANNER.test(order));

/** Orders in other forms, which count when they are marked as lasting. */
const WISH = pattern`
  ^(?:(?:stop|quit) \w+ing|no (?!one\b|idea\b|body\b)(?:more )?\w+|(?:always|never|do not) (?!\w+(?:ed|ing)\b)\w+
  |i (?:only )?(?:want|would like|need|prefer|would prefer) (?!to (?!(?:get|see|receive|use|be (?:called|addressed))\b))
  |(?:all )?(?:\w+ ){1,2}(?:should|must) (?:always |never |not )?${VERB}\b)`;

const SAYING = pattern`^(?:always|never) (?:give up|say never|stop|look (?:back|on the bright)|be (?:yourself|afraid)
  |let (?:me down|go))`;

const ALWAYS = pattern`^(?:${TO_YOU} )?(?:please )?(?:always|never|(?:do )?not ever) |, always\W*$`;
/** When an "always" or a "never" applies. It must be something that recurs. */
const OCCASION = pattern`
  ^(?:(?:if|when|before|after) (?:you|i (?:ask|say|send|share|give)|\w+ing)\b
    |(?:for|in|on|with) (?:all )?(?:\w+ )?\w+s(?=,))
  (?![^,]*\b(?:the|th[eo]se|it|them|were|minutes|hours)\b)[^,]*, (?=(?:please )?(?:always|never) )`;
const CONDITION = pattern`^(?:whenever|every time|each time|any ?time|when(?= (?:i ask|you ${VERB})\b)
  |if i ever) (?:[^,]+, |.{8,}? (?=(?:please |always |never |(?:give|show|tell) me )))`;
const RECURRING = pattern` (?:whenever|every time|each time) (?:i|you|we)\b
  |^do not (?!\w+ anything any).* (?:any ?more|ever again)\W*$`;

/** Orders that are lasting by their nature. */
const LASTING = pattern`^(?:
  (?:stop|quit) (?:using|adding|saying|calling me|apologi[sz]ing|asking me|suggesting|recommending|including
  |putting) (?!it\b|th)
  |(?:you can |do not )?(?:call|address|refer to) me (?!(?:back|at|on|when|if|in|later|after|before|an?|crazy
  |old|now|yet|again)\b)(?:as )?\S+(?: \S+)?$
  |(?:keep|make) (?:all )?(?:your )?(?:answers|replies|responses) \w+
  |i (?:want|like|prefer) (?:all )?(?:my |your )?(?:answers|replies|responses) \w+
  |(?:all (?:of )?your (?:answers|replies|responses)|your (?:answers|replies|responses)(?= \w+ (?:always|never)))
    \s(?:should|must)\s
  |make it a (?:habit|rule) to\s|under no circumstances (?:should|may|must|are) you\s|default to (?!is\b)
  |i would (?:appreciate it if|prefer(?: it)? if|like it if|rather) you (?:always|never)\s
  |i (?:prefer|hate) it when you ${VERB}\b
  |i (?:always|never) want (?!to\b(?! (?:see|get|receive|be (?:asked|told|called))\b(?! (?:him|her|them|you|it)\b))))`;

/** The sender calls it a rule. */
const LABELLED = pattern`^(?:\w+ ){0,3}(?:(?<=^|\b(?:a|new|standing|house|ground|one|my) )rule): (?!(?:an?|the)\b)\S`;

const IN_PROJECT = pattern`\b(?:in|for|throughout) (?:this|our) ${PROJECT}\b`;
const CONVENTION = pattern`^(?:we (?:always |never |only |do not )?|do not )?(?:use|prefer|follow)\b`;

/** Takes a rule back without giving another. */
const WITHDRAWAL = pattern`^(?:
  (?:forget|ignore|drop|cancel|scrap|disregard) (?:about )?(?:the|my|that|what i said)\b.*\b(?:rule|preference
  |instruction|about)\b
  |you no longer (?:need|have) to\b|(?:you do not (?:need|have)|no need) to .* any ?more)`;
const STOP = pattern`^(?:stop|quit) \w+ing (?!it\b|th)`;
const PERMISSION = pattern`^(?:you (?:can|may)|feel free to) .*\b(?:again|now|from now on)\b`;

export const isWithdrawal = (sentence: string): boolean =>
  WITHDRAWAL.test(withoutLeadIn(withoutMarkers(plain(sentence))));

/** That of a rule which says in so many words that it is to last. */
export const MARKED_CONFIDENCE = 0.95;

/** A correction longer than this is about the task at hand. */
const CORRECTION_WORDS = 8;

function isStanding(clause: string): boolean {
  if (OCCASION.test(clause)) return isOrder(clause.replace(OCCASION, ""));
  if (CONDITION.test(clause)) return isOrder(clause.replace(CONDITION, ""));
  if (ALWAYS.test(clause) && BY_ITS_OBJECT.test(clause.replace(OPENING, ""))) return true;
  return LASTING.test(clause) || (isOrder(clause) && (ALWAYS.test(clause) || RECURRING.test(clause)));
}

/** Whether words that are marked as lasting ask for something. */
function isWish(words: string): boolean {
  const order = words.replace(/^(?:if|when|before|after) [^,]+, /, "");
  return isOrder(order) || WISH.test(order) || BY_ITS_OBJECT.test(order) || isStanding(order) || isBareChoice(order);
}

/** Reads `clause`, the part of a sentence after its lead-in, as an instruction for good. */
export function asRule(sentence: string, clause: string): Kind | undefined {
  if (SAYING.test(clause) || RELAYED.test(clause) || MENTIONED.test(clause)) return undefined;
  const order = withoutLeadIn(withoutMarkers(clause));
  const rule = (confidence: number): Kind => ({ type: "rule", confidence });
  if (WITHDRAWAL.test(order) || PERMISSION.test(clause)) return { ...rule(0.8), onlyAsChange: true };
  if (LABELLED.test(sentence) || (isMarked(sentence, clause, order) && isWish(order))) return rule(MARKED_CONFIDENCE);
  if (isStanding(clause)) return rule(0.9);
  if (STOP.test(clause)) return { ...rule(0.8), onlyAsChange: true };
  if (IN_PROJECT.test(sentence) && CONVENTION.test(clause)) return rule(0.8);
  const isBrief = clause.split(" ").length <= CORRECTION_WORDS && !/\b(?:it|th(?:is|at|e|ese|ose|em))\b/.test(clause);
  return isBrief && CORRECTION.test(sentence) && isOrder(clause) ? { ...rule(0.8), onlyAsChange: true } : undefined;
}

/** Whether a sentence is an order or a request, which unless marked as lasting is for the task at hand. */
export function isRequest(sentence: string): boolean {
  const clause = withoutLeadIn(plain(sentence));
  return isOrder(clause) || /^(?:let's|help|i (?:want|need|would like) (?:an?|you|some))\b/.test(clause);
}

const TASK = pattern`
  ^(?:(?:can|could|would) you |i (?:want|need|would like) you to )?(?:please )?
  (?:(?:write|make|plan|fix|create|build|draft|implement|refactor|generate|design|find|give|add|update|debug|prepare|be)
  (?: me| us)? (?:an?|the|my|our|some|this|\d+)\b|help me\b)`;

/** Whether a sentence asks for one piece of work. */
export const setsTask = (sentence: string): boolean => TASK.test(withoutLeadIn(plain(sentence)));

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
