// English grammar for statements that outlast their conversation. Every pattern reads `plain` text.
import type { NoteType } from "../../store/records.ts";
import { anyOf, pattern, plain } from "./patterns.ts";

export interface Reading {
  /** The sender's words, less any question that followed them. */
  text: string;
  type: NoteType;
  confidence: number;
  /** It is worth a note only if it overturns one: "Actually, use imperial", "I finished the course". */
  onlyAsChange?: boolean;
}

const VERB =
  anyOf(`add, address, aim, allow, answer, apologi[sz]e, append, apply, ask, assume, attach, avoid, back up, be,
  begin, bold, book, build, bump, buy, call, capitali[sz]e, cc, change, check, choose, cite, close, comment, commit,
  confirm, consider, convert, copy, create, cut, default, define, delete, deploy, describe, display, document,
  double-check, draft, drop, edit, e-?mail, end, ensure, exclude, explain, express, favou?r, finish, flag, follow,
  force[- ]push, format, get, give, go, greet, guess, hard-?code, highlight, ignore, include, indent, install, keep, label,
  lead, leave, let, limit, link, lint, list, log, look, make, mark, mention, merge, message, modify, name, note, notify,
  number, offer, omit, open, order, overwrite, pick, pin, post, prefer, prefix, present, print, prioriti[sz]e, propose,
  provide, publish, push, put, quote, read, rebase, recommend, refer, remind, remove, repeat, reply, report, respond,
  return, review, round, run, save, say, schedule, search, send, set, share, show, sign, skip, sort, speak, spell, split,
  squash, start, state, stay, stick, store, suggest, summari[sz]e, swear, switch, tag, take, talk, tell, test, text,
  touch, translate, treat, try, update, use, validate, verify, wait, warn, work, wrap, write`);

export const FROM_NOW_ON =
  anyOf(`from now on(?:wards?)?, from here on(?: out)?, from (?:this point|today) (?:on(?:wards?)?|forward),
  (?:going|moving) forward, in (?:the )?future, henceforth, by default, as a (?:general )?rule, at all times, permanently,
  in (?:all|every|any)(?: of)? (?:your |our |my )?(?:future )?(?:responses?|repl(?:y|ies)|answers?|conversations?|chats?|projects?|repos?),
  (?:in|for) (?:all )?future \\w+`);

const LEAD_IN = pattern`^(?:${anyOf(`actually, also, and, but, so, oh, ok, okay, well, hey, hi, hello, hmm+, no(?=,), yes, yeah, wait,
  please, kindly, just, now, plus, however, anyway, honestly, personally, generally, in general, overall, by the way, btw,
  fyi, p\\.?s\\.?, thanks, thank you, sorry, great, again, first, second, finally, lastly, unfortunately, to be honest,
  (?:just )?so you know, for (?:the record|context|future reference), on second thoughts?, scratch that,
  i (?:have )?changed my mind, change of plans?, one (?:more|other|last) thing, heads[- ]up, as i said,
  (?:\\w+ ){0,2}(?:rules?|notes?|preferences?|update|correction|important|reminder|things?|about me)(?: (?:for|from|to|in) [\\w ]+)?(?=:),
  (?:remember|note|keep in mind|bear in mind|do not forget|you should know|i should mention)(?: that| this)?(?! to\\b)`)}\b[\s,:;!.—–-]*)+`;

/** A phrase that gives the reason or the setting before the statement itself. */
const SETTING = pattern`^(?:as an?|being|due to|because of|for \w+ reasons|given my|when it comes to|in terms of|when \w+ing|(?:in|for|on|within) (?:this|our))\b[^,]*, `;

export const THIS_PROJECT = pattern`\b(?:this|our|the) (?:repo(?:sitory)?|project|code ?base|monorepo)\b`;

const ONE_OFF = pattern`\b(?:
  (?:this|that|these|those) (?!repo|project|code ?base|monorepo|point\b|is\b|are\b|i\b|you\b)(?:one|time|case|file|function|method|class|
  module|script|test|commit|branch|pr|message|e-?mail|answer|reply|response|question|task|chat|conversation|session|thread|
  document|doc|essay|story|recipe|trip|list|table|section|page|post|draft|game|exercise|example|week|weekend|morning|evening)s?
  |for (?:now|this(?! repo| project| code)|that|the (?:moment|time being|rest of|next))|just (?:this )?once|right now|at the moment
  |(?<!from )today|tonight|tomorrow|temporarily|until (?:i|we|further)|(?<!from )here|below|above)\b`;

const UNREAL = pattern`\b(?:if i (?:were|was|had|said|told)|would have|i wish|hypothetical\w*|in theory|maybe|perhaps|might|used to)\b`;

const ASKING =
  anyOf(`(?:can|could|would|will|do|does|did|is|are|should|have) (?:you|i|we|there|it), what, which, how, where,
  why, who, any (?:\\w+ )?(?:ideas|tips|suggestions|recommendations|advice)`);
const QUESTION = pattern`\?\W*$|^${ASKING}\b`;
const TRAILING_QUESTION = pattern`(?:[,;]| [—–-]|—| so| and| but)\s*(?:so |and |but )?(?:${ASKING}|i was wondering)\b.*$`;

/** Whether a sentence could state something lasting at all, in any language. */
export function isAssertion(sentence: string): boolean {
  const text = plain(sentence).replace(LEAD_IN, "");
  return !QUESTION.test(text) && !/[？¿]/.test(text) && !ONE_OFF.test(text) && !UNREAL.test(text);
}

const TO_YOU = anyOf(`i (?:want|need|expect|would like|prefer|would prefer) (?:you to|that you|it if you|it when you),
  you (?:should|must|are to|need to|have to), (?:make|be) sure (?:to|(?:that )?you), remember to, we (?:should|must)`);
const ORDER = String.raw`(?:${TO_YOU} )?(?:please )?(?:(?:always|never|only|just|do not|not|ever) )*${VERB}\b`;
const MARKED = pattern`\b${FROM_NOW_ON}\b`;
const MARKER = new RegExp(`,? ?\\b${FROM_NOW_ON}\\b[,:]?`, "g");
const IS_ORDER = pattern`^(?:${ORDER}|(?:stop|quit) \w+ing|no (?:more )?\w+|(?:always|never|do not) (?!\w+(?:ed|ing)\b)\w+|i (?:want|would like|need|prefer|would prefer) (?!to\b))`;
const SAYING = pattern`^(?:always|never) (?:give up|say never|stop|look (?:back|on the bright)|be (?:yourself|afraid)|let (?:me down|go))|^stop (?:being|doing|it|that)\b`;
const STANDING_ORDER = pattern`^(?:
  (?:${TO_YOU} )?(?:please )?(?:always|never(?: ever)?|do not ever) ${VERB}\b
  |(?:whenever|every time|each time|any ?time|when(?= (?:i ask|you)\b)) [^,]+, (?:please )?${ORDER}
  |${ORDER}.* (?:whenever|every time|each time) (?:i|you|we)\b
  |do not ${VERB}\b.* (?:any ?more|ever again)\b
  |(?:stop|quit) (?:using|adding|saying|calling me|apologi[sz]ing|asking me|suggesting|recommending|including|putting|ending|starting)\b
  |(?:you can )?(?:call|address|refer to) me (?!back|at|on|when|if|in|later|after|before|an?\b|crazy|old)(?:as )?\S+(?: \S+)?$
  |(?:keep|make) (?:all )?(?:your )?(?:answers|replies|responses) \w+
  |i (?:want|like|prefer) (?:all )?(?:my |your )?(?:answers|replies|responses) \w+
  )`;
const PROJECT_ORDER = pattern`^(?:we (?:always |never |only |do not )?${VERB}\b|${ORDER})`;
const IN_PROJECT = pattern`\b(?:in|for|throughout) (?:this|our) (?:repo(?:sitory)?|project|code ?base|monorepo)\b(?:,|\W*$)`;

/** Whether a sentence is a bare order, which unless marked as lasting is for the task at hand. */
export const isPassingOrder = (sentence: string): boolean =>
  pattern`^(?:${ORDER}|let's|help|i (?:want|need|would like) (?:an?|you|some)\b)`.test(
    plain(sentence).replace(LEAD_IN, ""),
  );

/** Words that mark a statement as taking the place of an earlier one. */
export const CORRECTION = pattern`\b(?:actually|instead|rather than|no longer|any ?more|second thoughts?|changed my mind|scratch that|change of plans?|correction|switch\w*|go back to|after all|these days|now(?! on))\b`;
/** Taking a rule back without giving another. */
export const WITHDRAWAL = pattern`^(?:(?:forget|ignore|drop|cancel|scrap|disregard) (?:about )?(?:the|my|that|what i said)\b.*\b(?:rule|preference|instruction|about)\b|you (?:no longer|do not) (?:need|have) to\b|no need to .* any ?more)`;
const PERMISSION = pattern`^(?:you (?:can|may)|feel free to) .*\b(?:again|now|from now on)\b`;

const DEGREE = anyOf(
  `\\w+ly, always, also, still, just, do, much, very much, quite, now, often, tend to, kind of, have always, actually`,
);
const I = `^i (?:${DEGREE} )*`;
const STRONG = String.raw`(?:an? )?(?:[\w-]+,? ){0,3}?`;
const HABIT =
  anyOf(`eat, drink, consume, wear, use, buy, purchase, watch, read, listen, play, drive, fly, travel, stay, shop,
  cook, ride, take, support, smoke, book, visit, dine, own, keep, choose, attend, participate, engage, consider, adopt,
  exercise, work (?:with|for|in|on|at|remotely), learn (?:well|from|through), do (?:well|\\w+ing), live, go`);
/** A liking for these is a reaction to what was just said. */
const POINTER =
  anyOf(`it, its, this, that, these, those, them, you, your, yours, how, what, where, the way, both, all, either,
  him, her, his, their, one, ones, option, number, some of, many of, most of, each, idea, so`);
const NOT_POINTING = String.raw`(?!(?:(?:to |not to )?\w+ )??${POINTER}\b)`;
/** Only a kind of thing is liked for good: "the second" and "something cheaper" are about the choice at hand. */
const A_KIND = String.raw`${NOT_POINTING}(?!(?:the|something|somewhere|to (?:say|ask|admit|think|know|hear|see|go with|start|keep|stick|have|focus|get))\b)\S`;
const AVERSION =
  anyOf(`dislike, hate, detest, despise, loathe, abhor, avoid, (?:must|need to|have to|try to) avoid, refuse, object to,
  oppose, boycott, steer clear of, stay away from, cannot (?:stand|bear|tolerate|stomach|handle|digest),
  do not (?:${DEGREE} )?(?:like|enjoy|care for|tolerate|believe in|trust)`);
const DIET = anyOf(
  `vegan, vegetarian, pesc[ae]tarian, teetotal\\w*, c(?:o)?eliac, diabetic, kosher, halal, \\w+[- ]intolerant, \\w+[- ]free`,
);

const PREFERENCES: [RegExp, number][] = [
  [
    pattern`${I}${AVERSION} ${NOT_POINTING}(?!to (?:say|ask|admit|bother|break|believe)|the (?:idea|sound|look|fact|first|second|last)\b)\S`,
    0.9,
  ],
  [
    pattern`${I}(?:prefer|favou?r|prioriti[sz]e|insist on|value|gravitate towards?|opt for|stick (?:to|with)) ${A_KIND}`,
    0.85,
  ],
  [
    pattern`${I}(?:have|suffer from|have developed) ${STRONG}(?:aversion|preference|dislike|distaste|allerg(?:y|ies)|intolerances?|sensitivit(?:y|ies)|fear|phobia|objection|(?:no|zero|little) (?:interest|tolerance|patience))\b`,
    0.9,
  ],
  [
    pattern`${I}am (?:${DEGREE} |very |not |no longer )*(?:(?:an? )?(?:\w+ )?${DIET}(?=[,.!]|$| (?:and|so|who|now|any|these|for|since|because|due))|(?:allergic|sensitive|averse|intolerant|opposed) to|(?:afraid|terrified|scared) of ${NOT_POINTING})`,
    0.9,
  ],
  [
    pattern`${I}am (?:${DEGREE} )*(?:not (?:${DEGREE} |very |at all )?(?:interested in|into|keen on|fond of|comfortable with)|(?:uninterested|only interested|exclusively interested) in|uncomfortable (?:with|in|around)|against|(?:not )?an? (?:\w+ )?fan of) ${A_KIND}`,
    0.8,
  ],
  [
    pattern`${I}(?:will )?(?:only|exclusively|never|do not(?: ever)?|will not|no longer) (?:ever )?(?:${HABIT}|like|enjoy) ${NOT_POINTING}(?!(?:much|enough|often|\d+|the|an?|my|about|as much)\b)\S`,
    0.8,
  ],
  [
    pattern`${I}cannot (?:eat|drink|consume|wear|have (?:any )?(?:dairy|gluten|\w*nuts|alcohol|caffeine|sugar)) ?${NOT_POINTING}`,
    0.85,
  ],
  [
    pattern`${I}(?:follow|adhere to|keep|eat|maintain|am on) ${STRONG}(?:diet|lifestyle|kosher|halal)\b|${I}(?:learn|work|study|focus) (?:best|better) \w`,
    0.85,
  ],
  [
    pattern`^my (?:all-time |least )?favou?rite (?!part|thing|one)(?:\w+ ){1,3}(?:is|are) |^my preferred (?:\w+ ){1,3}is `,
    0.8,
  ],
  [pattern`${I}(?:love|like|enjoy|adore) ${A_KIND}(?!n? )`, 0.65],
];

const KIN = anyOf(
  "wife, husband, partner, son, daughter, mother, mum, mom, father, dad, sister, brother, dog, cat, boss, manager",
);
const TRADE =
  anyOf(`\\w+(?:ist|ian|eer|ologist), developer, programmer, teacher, nurse, doctor, student, designer, manager, writer,
  lawyer, researcher, professor, analyst, consultant, architect, accountant, chef, founder, photographer, editor, farmer`);

const FACTS = pattern`^(?:
  my (?:first |full )?name is |my (?:time ?zone|birthday|pronouns|native language|(?:home )?address|job|employer) (?:is|are)\b
  |my ${KIN}(?:'s name is| is (?:called|named)) 
  |${I}(?:live in|work (?:as an?|at|for)|(?:have )?(?:${DEGREE} )*(?:moved|relocated) to) (?!it\b|th(?:is|at)\b|an? new\b|the\b)
  |${I}am (?:${DEGREE} )?(?:based in|living in|\d\d years old|left-handed|colou?r-?blind|dyslexic|an? (?:[\w-]+ ){0,3}${TRADE}(?=[,.!]|$| (?:at|in|and|who|with|by|from|now|based|working)\b))
  |i have (?:an?|one|two|three|four|\d) (?:[\w-]+ )?(?:kids?|child(?:ren)?|sons?|daughters?|dogs?|cats?)\b
  )`;

const AMBITION =
  anyOf(`learn (?!more|about|how|what), become, run an?, lose \\w+, save (?:up|\\W?\\d), quit, pay off, launch, ship, publish, retire,
  pass, graduate, finish (?:my|writing|the), get (?:fit|my|certified|promoted), migrate, release, reach`);
const DEADLINE = String.raw`\b(?:by|before) (?:the end of|end of|next|this|(?:jan|febr)uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|spring|summer|autumn|fall|winter|christmas|q[1-4]|20\d\d|(?:mon|tues|wednes|thurs|fri)day|i turn|my \w+ birthday)|\b(?:this|next) year\b`;
const GOALS = pattern`^(?:
  (?:(?:this year|long[- ]term),? )?(?:my|our|one of my|the project's) (?:[\w'-]+ ){0,3}?(?:goals?|aim|objective|ambition|resolution|target)(?: (?:for|this|in) [\w ]{1,25}?)?(?: is| are|:) (?!to (?:understand|find out|know)\b)\S
  |goal: |i (?:have )?set (?:myself )?(?:an?|the) goal|i have (?:an?|the) goal
  |(?:i am|we are) (?:${DEGREE} )*(?:training (?:for|to)|saving (?:up )?(?:for|to)|studying for|working towards?|aiming (?:to|for)|determined to) ${NOT_POINTING}
  |(?:i|we) (?:${DEGREE} )*(?:aim to |(?:want|plan|intend|hope|need|would like|(?:am|are) (?:planning|trying|hoping|going)) to (?:.*(?:${DEADLINE})))
  |(?:i|we) (?:${DEGREE} )*(?:want|plan|intend|(?:am|are) (?:planning|trying)) to ${AMBITION}
  )`;

const DECISIONS = pattern`^(?:(?:i|we) (?:have )?(?:${DEGREE} )*(?:decided (?:to|on|that|against|not)|settled on|agreed (?:to|on|that)) ${NOT_POINTING}|we are going with ${NOT_POINTING}|decision: )`;
const UNDECIDED = pattern`^(?:(?:i|we) (?:still )?(?:have not (?:yet )?decided|(?:still )?(?:need|have) to decide|(?:am|are) (?:still )?(?:undecided|torn|deciding)) (?:yet )?(?:whether|between|if|on|which|about)\b|open question: )`;
const HUNCH = pattern`^(?:i (?:${DEGREE} )*(?:suspect|have a hunch)|my (?:guess|hunch|hypothesis|theory) is|i am not (?:sure|certain),? but i think|i (?:think|believe) .*,? but i (?:am not (?:sure|certain)|have not (?:checked|verified|confirmed)))\b`;
/** Saying that a goal is reached or given up. */
export const OUTCOME = pattern`^(?:i|we) (?:have |am |are )?(?:${DEGREE} )*(?:finished|completed|achieved|reached|passed|shipped|launched|released|ran|paid off|gave up|given up|abandoned|dropped|done with|no longer (?:want|plan|training|saving|trying|aiming))\b`;
const REMEMBER = pattern`^(?:(?:please|also|and|oh),? )*(?:remember|keep in mind|do not forget|for future reference)(?: that|[:,]| (?=(?:i|my|we|our)\b)) ?(?!when|how|what)\S`;

type Kind = Omit<Reading, "text">;

function asRule(sentence: string, clause: string): Kind | undefined {
  if (SAYING.test(clause)) return undefined;
  const order = clause.replace(MARKER, "").trim().replace(LEAD_IN, "");
  if (MARKED.test(sentence) && (IS_ORDER.test(order) || STANDING_ORDER.test(order)))
    return { type: "rule", confidence: 0.95 };
  if (STANDING_ORDER.test(clause.replace(/[.!]+$/, ""))) return { type: "rule", confidence: 0.9 };
  if (IN_PROJECT.test(sentence) && PROJECT_ORDER.test(clause) && /^(?:we|use|prefer|do not use)\b/.test(clause))
    return { type: "rule", confidence: 0.8 };
  const isChange =
    CORRECTION.test(sentence) && IS_ORDER.test(clause) && !/\b(?:it|this|these|those|them)\b|\bthat\b/.test(clause);
  return isChange || WITHDRAWAL.test(clause) || PERMISSION.test(clause)
    ? { type: "rule", confidence: 0.8, onlyAsChange: true }
    : undefined;
}

function asStatement(whole: string): Kind | undefined {
  const clause = whole.replace(MARKER, "").trim();
  const confidence = PREFERENCES.find(([form]) => form.test(clause))?.[1];
  if (HUNCH.test(clause)) return { type: "claim", confidence: 0.4 };
  if (confidence) return { type: "preference", confidence };
  if (GOALS.test(whole)) return { type: "goal", confidence: 0.85 };
  if (FACTS.test(clause)) return { type: "fact", confidence: 0.85 };
  if (UNDECIDED.test(clause)) return { type: "question", confidence: 0.8 };
  if (DECISIONS.test(clause)) return { type: "decision", confidence: 0.8 };
  return OUTCOME.test(clause) ? { type: "fact", confidence: 0.8, onlyAsChange: true } : undefined;
}

const NEXT_CLAUSE =
  /(?:,? (?:so|and|but|therefore)|;|, (?=(?:i|please|always|never)\b)) ?(?=(?:i|my|please|always|never)\b)/;
const NEXT_ORDER = pattern`(?:,? and|;|(?<=\b(?:always|never) .+),(?= (?:always|never)\b)) (?:also |please )?(?=(?:always|never|do not|don['’]t) |${VERB} )`;

const HOLDS_ORDER = pattern`\b${VERB} \w`;

/** Two orders in one sentence become two rules, so that a change to one leaves the other. */
function ordersIn(sentence: string): string[] {
  const [first = "", ...rest] = sentence.split(NEXT_ORDER);
  const isNegative = (order: string): boolean => /\b(?:never|not|stop|no)\b/.test(plain(order));
  const standsAlone = (order: string): boolean => /^(?:always|never|do not)\b/.test(plain(order)) || !isNegative(first);
  const leansOnAnother = /\b(?:when\w*|if|time|before|after|unless|it|them|then|repo\w*|project|code ?base)\b/i.test(
    sentence,
  );
  const areWhole = [first, ...rest].every((order) => HOLDS_ORDER.test(plain(order).replace(MARKER, "")));
  if (leansOnAnother || !areWhole || !rest.every(standsAlone)) return [sentence];
  return [first, ...rest.map((order) => order.charAt(0).toUpperCase() + order.slice(1))];
}

/** What one of the sender's own sentences states for good: usually nothing. */
export function readSentence(sentence: string): Reading[] {
  const isQuestion = /\?\W*$/.test(sentence);
  const text = isQuestion ? sentence.replace(TRAILING_QUESTION, "") : sentence;
  if (!isAssertion(text)) return [];
  const whole = plain(text);
  const [first = "", ...later] = whole
    .replace(LEAD_IN, "")
    .replace(SETTING, "")
    .replace(LEAD_IN, "")
    .split(NEXT_CLAUSE);
  const start = [first, ...later].join(" and ");
  const rule = isQuestion ? undefined : asRule(whole, start);
  if (rule && !rule.onlyAsChange) return ordersIn(text).map((order) => ({ text: order, ...rule }));
  // Only after the sender has spoken of themselves is a later "I" sure to be theirs, and not reported.
  const isOwn =
    /^(?:i|my)\b/.test(first) &&
    !/\b(?:said|says|told|tells|thinks?|thought|wrote|asked|if|when|whether)\b/.test(first);
  const follows = (clause: string): Kind | undefined => {
    const kind = asStatement(clause) ?? (isQuestion ? undefined : asRule(clause, clause.replace(LEAD_IN, "")));
    return kind && kind.confidence >= 0.8 && !kind.onlyAsChange ? kind : undefined;
  };
  const kind =
    asStatement(start) ??
    (isOwn ? later.map(follows).find(Boolean) : undefined) ??
    rule ??
    (REMEMBER.test(whole) && !isQuestion ? { type: "fact", confidence: 0.9 } : undefined);
  return kind ? [{ text, ...kind }] : [];
}
