import { DEGREE, I, NOT_POINTING } from "./markers.ts";
import { anyOf, type Kind, pattern } from "./patterns.ts";

/** Only a kind of thing is liked for good: "the second" and "something cheaper" are about the choice at hand. */
const A_KIND = pattern`${NOT_POINTING}(?!(?:the|my|something|somewhere|nothing
  |to (?:say|ask|admit|think|know|hear|see|go with|start|keep|stick|have|focus|get))\b)\S`.source;

/** "The taste of fish" and "the cold" are kinds of thing; "the revisions that she sent" is one thing. */
const A_PARTICULAR = String.raw`the (?!(?:taste|smell|texture|feel|use|hustle)\b|(?:cold|heat|sea|ocean|beach|dark)\b)`;

const ADJECTIVES = String.raw`(?:an? )?(?:(?!(?:that|my|the|been|\w+ed my)\b)[\w-]+,? ){0,4}?`;

const AVERSION = anyOf(`dislike, hate, detest, despise, loathe, abhor, avoid, (?:must|need to|have to|try to) avoid,
  refuse, object to, oppose, boycott, steer clear of, stay away from, cannot (?:stand|bear|tolerate|stomach|digest),
  do not (?:${DEGREE} )?(?:like|enjoy|care for|tolerate)`);

const FEELING = anyOf(`aversion, preference, dislike, distaste, disdain, hatred, allerg(?:y|ies), intolerances?, fear,
  sensitivit(?:y|ies), \\w*phobia, objection, (?:no|zero|little) (?:interest|tolerance|patience)`);

const DIET = anyOf(
  "vegan, vegetarian, pesc[ae]tarian, teetotal\\w*, co?eliac, diabetic, \\w+[- ]intolerant, \\w+[- ]free",
);

const HABIT = anyOf(`eat, drink, consume, wear, use, buy, purchase, watch, read, listen, play, drive, fly, travel, stay,
  shop, cook, ride, support, smoke, book, visit, dine, choose, attend, participate, engage, consider, adopt, follow,
  exercise, work (?:with|for|in|on|at|remotely), learn (?:well|from|through), do well, live, like, enjoy`);

const CHOICE = anyOf("prefer, favou?r, prioriti[sz]e, insist on, gravitate towards?, opt for");
const AM = `${I}am (?:${DEGREE} )*`;

/** What a person will not have, which is costly to get wrong and seldom said in passing. */
const FIRM = pattern`
  ${I}${AVERSION} ${NOT_POINTING}(?!to (?:say|ask|admit|bother|break|believe)|${A_PARTICULAR})\S
  |${I}(?:have|suffer from|have developed) ${ADJECTIVES}${FEELING}\b(?! (?:is|was|about)\b)
  |${AM}(?:not |no longer )?(?:an? )?(?:\w+ )?${DIET}(?=[,.!]|$| (?:and|so|who|now|any\w*|these|for|since|because
  |due)\b)
  |${AM}(?:no longer )?(?:allergic|sensitive|averse|intolerant|opposed) to
  |${AM}(?:afraid|terrified|scared) of (?!\w+ing\b)${NOT_POINTING}
  |${I}cannot (?:eat|drink|consume|wear) ${NOT_POINTING}|${I}(?:do not|never) (?:drink|smoke|drive)\W*$
  |${I}(?:follow|adhere to|keep|eat|maintain|am on) ${ADJECTIVES}(?:diet|lifestyle|kosher|halal)\b`;

const SETTLED = pattern`
  ${I}${CHOICE} ${A_KIND}(?<!(?<!\b(?:\w+ly|always) \w+) a(?=n? (?!.*\b(?:over|rather than|to an?|diet|lifestyle)\b)))
  |${I}(?:will )?(?:only|exclusively|never|do not(?: ever|(?! (?:use|follow|live|consider)\b))|will not
  |no longer) (?:ever )?${HABIT} ${NOT_POINTING}
    (?!(?:much|enough|often|\d+|the|an?|my|about|as much|any other)\b)\S
  |${AM}(?:not (?:at all )?(?:interested in|into|keen on|fond of|comfortable with|an? (?:\w+ )?fan of)|uninterested in
    |uncomfortable (?:with|in|around)|against) ${A_KIND}
  |${I}prefer (?:to be (?:called|addressed)|the (?:metric|imperial) system|the (?:aisle|window) seat)\b
  |${I}(?:like|take|prefer) my (?:coffee|tea|steak|eggs) \w|^my preference is (?:for|to) ${NOT_POINTING}
  |^i always (?:fly|drink|eat|wear|book|order) (?!too\b)${A_KIND}|^i would rather \w+ ${NOT_POINTING}.* than \w+\W*$
  |${I}(?:learn|work|study|focus) (?:best|better) \w
  |${I}find (?!it\b|th\w+\b|myself\b).* (?:boring|unappealing|tedious|unbearable|distasteful)\b
  |^my (?:all-time |least )?(?:favou?rite|preferred) (?!part|thing|one)(?:\w+ ){1,2}(?:is|are) (?!(?:\w+ly )?an? )`;

/** Most likings are politeness about what was just suggested. Only one for a named kind of thing is taken at its word. */
const LIKING = pattern`
  ^(?![^,]*\b(?:that|th[eo]se|which|and (?:i|it|the|did))\b)
  (?:${I}(?:love|like|enjoy|adore)|${AM}an? (?:\w+ )?fan of)
  \s(?!(?:learning|trying|hearing|seeing|finding|discovering|being|getting|an?)\b)${A_KIND}`;

export function asPreference(clause: string): Kind | undefined {
  const confidence = FIRM.test(clause) ? 0.9 : SETTLED.test(clause) ? 0.8 : LIKING.test(clause) ? 0.65 : undefined;
  return confidence === undefined ? undefined : { type: "preference", confidence };
}
