// Words that tell how a sentence is meant, whatever it says.
import { anyOf, pattern } from "./patterns.ts";

export const FROM_NOW_ON =
  anyOf(`from now on(?:wards?)?, from here on(?: out)?, from (?:this point|today) (?:on(?:wards?)?|forward),
  henceforth, as a (?:general )?rule, (?<=^|[,:.!]\\s|and |so )(?:starting|as of)(?: from)? (?:now|today),
  unless i (?:say|tell you|ask) otherwise, (?<!\\bthe \\w+ )in your (?:responses|replies|answers|messages),
  when(?:ever)? (?:you )?(?:write|writing|talk|talking|reply|replying) to me,
  in (?:all|every|any)(?: of)? (?:your |our |my )?(?:future )?(?:responses?|repl(?:y|ies)|answers?|conversations?
    |chats?|projects?|repos?),
  (?:in|for) (?:all )?future (?:responses|replies|answers|conversations|chats|requests|messages|projects)`);

/** These may mark an order as lasting, or belong to its subject. */
export const IN_FUTURE = anyOf("(?:going|moving) forward, in (?:the )?future, by default, at all times");

const MARKER = new RegExp(`,? ?\\b(?:${FROM_NOW_ON}|${IN_FUTURE})\\b[,:]?`, "g");

export const withoutMarkers = (text: string): string => text.replace(MARKER, "").trim();

const FILLER = anyOf(`actually, also, and, but, so, oh, ok, okay, well, hey, hi, hello, hmm+, no(?=,), yes, yeah,
  wait, please, kindly, just(?! so you know), now, plus, however, anyway, honestly, personally, generally,
  in general, overall, by the way, btw, fyi, p\\.?s\\.?, thanks, thank you, sorry, great, again, first, second,
  finally, lastly, unfortunately, to be honest, (?:just )?so you know, for (?:the record|context|future reference),
  on second thoughts?, scratch that, i (?:have )?changed my mind, change of plans?, one (?:more|other|last) thing,
  (?:an? )?heads[- ]up, as i said,
  (?:\\w+ ){0,3}(?:rules?|notes?|preferences?|update|correction|important|reminder|things?|about me)(?: [\\w ]+)?(?=:),
  (?:remember|note|keep in mind|bear in mind|do not forget|you should know|i should mention)
    (?: that| this)?(?! to\\b)`);

const LEAD_IN = pattern`^(?:${FILLER}\b[\s,:;!.—–-]*)+`;

export const PROJECT = anyOf("repo(?:sitory)?, project, code ?base, monorepo");

/** A phrase that gives the reason or the setting before the statement itself. */
const SETTING = pattern`
  ^(?:in|for) (?:this|our) ${PROJECT}[,:]? |^(?:as an?|being|due to|because of|for \w+ reasons|given my
  |when it comes to|in terms of|when \w+ing
  |(?:in|for|on|within) (?:this|our))\b[^,]*, `;

/** The sentence from where its statement begins. */
export const withoutLeadIn = (text: string): string =>
  text.replace(LEAD_IN, "").replace(SETTING, "").replace(LEAD_IN, "");

export const THIS_PROJECT = pattern`\b(?:this|our) ${PROJECT}\b`;

const AT_HAND =
  anyOf(`one, time, case, file, function, method, class, module, script, test, commit, branch, pr, message,
  e-?mail, answer, reply, response, question, task, chat, conversation, session, thread, document, doc, essay, story,
  article, recipe, trip, list, table, section, page, post, draft, game, exercise, example, week, weekend, morning,
  evening`);

export const ONE_OFF = pattern`\b(?:
  (?:this|these|(?:in|for|on|to) (?:that|those)) ${AT_HAND}s?
  |(?:in|for|during) this(?! (?:${PROJECT}|year|quarter))|for (?:now|that|the (?:moment|time being|rest of|next))
  |just (?:this )?once|right now|at the moment|(?<!from |^starting |^as of )today|(?:on|in|at) line \d+
  |tonight|tomorrow|temporarily|until (?:i|we|further)
  |(?<!from )here(?! is a (?:\w+ )?rule)|(?:below|above)(?! \W?\d))\b`;

export const UNREAL = pattern`
  \b(?:if i (?:were|was|had|said|told)|would have|i wish|hypothetical\w*|in theory|maybe|perhaps|might|used to)\b`;

export const ASKING = anyOf(`(?:can|could|would|will|do|does|did|is|are|should|have) (?:you|i|we|there|it), what, which,
  how, where, why, who, any (?:\\w+ )?(?:ideas|tips|suggestions|recommendations|advice)`);

/** Marks a statement as taking the place of an earlier one. */
export const CORRECTION = pattern`
  \b(?:actually|instead|rather than|no longer|any ?more(?! \w)|second thoughts?|changed my mind|scratch that
  |no more|change of plans?|correction|switch\w*|go back to|after all|these days|(?<=. )now(?! on))\b`;

/** After a verb of liking or planning, these refer to what was just said. */
const POINTER = anyOf(`it, its, this, that, these, those, them, you, your, yours, how, what, when, where, the way, both,
  all, either, him, her, his, their, one, ones, option, number, (?:some|many|most|any) of, each, idea, so`);

export const NOT_POINTING = String.raw`(?!(?:(?:not )?to \w+ |\w+ing )?${POINTER}\b)`;

export const DEGREE = anyOf(
  "\\w+ly, always, also, still, just, do, much, very, quite, now, often, tend to, have always",
);

/** The start of a sentence in which the sender speaks of themselves. */
export const I = `^i (?:${DEGREE} )*`;
