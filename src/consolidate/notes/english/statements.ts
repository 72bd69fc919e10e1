// Facts about the person, and their goals, decisions and doubts.
import { LANGUAGES } from "./choices.ts";
import { DEGREE, I, NOT_POINTING } from "./markers.ts";
import { anyOf, type Kind, pattern } from "./patterns.ts";

const KIN = anyOf(
  "wife, husband, partner, son, daughter, mother, mum, mom, father, dad, sister, brother, dog, cat, boss, manager",
);
const TRADE =
  anyOf(`\\w+(?:ist|ian|eer|ologist), developer, programmer, teacher, nurse, doctor, student, designer, manager, writer,
  lawyer, researcher, professor, analyst, consultant, architect, accountant, chef, founder, photographer, editor,
  farmer`);

/** What else follows "I live in", "I work at" and "I moved to". */
const NO_PLACE =
  anyOf(`it, this, that, an?, another, my, the (?:next|new|other|latest|moment|past|terminal), fear, hope,
  constant, nights?, weekends?, hours, days, long, about, \\w+ (?:hours|minutes), free, fun, linux, mac(?:os)?, windows,
  android, ios, ubuntu, version, step, using`);

const FACT = pattern`
  ^my (?:new |current )?(?:(?:first |full )?name|time ?zone|birthday|pronouns|native language|(?:home )?address
    |job|employer) (?:is|are)\b
  |^my ${KIN}(?:'s name is| is (?:called|named))\s
  |${I}(?:live (?:in|at)|work (?:as an?|at|for)|(?:have )?(?:${DEGREE} )*(?:moved|relocated) to) (?!${NO_PLACE}\b)
  |${I}am (?:${DEGREE} )?(?:(?:based|living) in (?!my\b)|\d\d years old|left-handed|colou?r-?blind|dyslexic
    |an? (?:[\w-]+ ){0,3}${TRADE}(?=[,.!]|$| (?:at|in|and|who|with|by|from|now|based|working)\b))
  |^i have (?:an?|one|two|three|four|\d) (?:[\w-]+ )?(?:kids?|child(?:ren)?|sons?|daughters?|dogs?|cats?)\b`;

const WE = `^(?:i|we) (?:have )?(?:${DEGREE} )*`;

const RACE = String.raw`run (?:an?|the|my) (?:[\w-]+ ){0,2}(?:\S*marathon|ultra|\d+ ?km?|race|triathlon)\b`;
const VENTURE = anyOf(
  "app, business, company, startup, product, book, novel, album, podcast, shop, bakery, caf[eé], restaurant",
);

const AMBITION = anyOf(`learn (?!more|about|how|wh|if|something|the (?!piano|guitar|violin|drums)), become, ${RACE},
  lose (?:weight|(?:\\w+ ){1,2}(?:pounds|lbs|kg|kilos?)|\\d+ ?(?:lbs|kg)),
  save (?:up|[$€£]\\d|[\\d,.]+k? (?:euros|dollars|pounds)), quit (?:smoking|drinking|vaping|sugar|caffeine|my job),
  cut (?:down|back) on, pay off, retire\\b(?! (?:the|this|an?)\\b), graduate,
  (?:(?:launch|ship|publish|release) (?:my|our)
    |(?:open|start|write|launch|publish) (?:an?(?! app)|my (?:own|first))) (?:\\w+ )?${VENTURE}\\b,
  pass (?:\\w+ ){1,3}(?:exams?|certification|driving test)\\b,
  finish (?:my (?:thesis|degree|phd|book|novel)|writing my), get (?:fit|certified|promoted|in shape|better at),
  reach (?:[abc][12]\\b|fluency|[\\d,.]+k? (?:users|subscribers|customers))`);

const LATER =
  anyOf(`(?:the )?end of (?!the (?:day|week)), next, (?:jan|febr)uary, march, april, may, june, july, august,
  (?:septem|octo|novem|decem)ber, spring, summer, autumn, fall, winter, christmas, q[1-4], 20\\d\\d, i turn,
  my \\w+ birthday`);

const GOAL = pattern`
  ^(?:(?:this year|long[- ]term),? )?(?:my|our|one of my|the project's|the(?= goal (?:for|of) (?:this|our) ))
    \s(?:[\w'-]+ ){0,3}?(?:goals?|aim|objective|ambition|resolution|dream(?= is to)|target(?= is to)
    |priority(?= (?:for )?this (?:year|quarter)))(?: (?:for|of|this|in) [\w ]{1,25}?)?(?: is| are|:)
    \s(?!to (?:understand|find out|know|determine|compare)\b)\S
  |^my plan is to ${AMBITION}|${WE}(?:am|are) going to ${RACE}|^i am learning (?:${LANGUAGES.join("|")})\b
  |${WE}(?:am|are) (?:preparing for (?:\w+ ){1,3}(?:exams?|marathon)\b|aiming for .*\b(?:by|before) ${LATER})
  |^this year,? (?:i|we) (?:want|plan|intend|hope) to\s
  |^goal: |${WE}(?:set (?:myself )?)?(?:an?|the) goal\b|${WE}aim to\s
  |${WE}(?:am|are) (?:${DEGREE} )*(?:training (?:for|to)|saving (?:up )?(?:for|to)|studying for|working towards?
  |aiming to
    |determined to) ${NOT_POINTING}
  |${WE}(?:want|plan|intend|hope|would like|(?:am|are) (?:planning|trying|hoping))\sto
    \s(?:${AMBITION}|.*\b(?:(?:by|before) ${LATER}
      |(?<=\bto (?!(?:know|see|compare|check|find|look|understand|list)\b).*)(?:this|next) year)\b)
  |${WE}need to (?:ship|launch|release|migrate|finish) .*\b(?:by|before) ${LATER}\b`;

const DECISION = pattern`
  ${WE}(?:decided (?:to|on|that|against|not)|settled on|agreed (?:to|on|that)) ${NOT_POINTING}
  |^we are going with ${NOT_POINTING}|^decision: `;

const UNDECIDED = pattern`
  ^(?:i|we) (?:still )?(?:have not (?:yet )?decided|(?:need|have) to decide|(?:am|are) (?:still )?(?:undecided|torn
  |deciding))
    \s(?:yet )?(?:whether|between .* and|if|(?:on|about) (?!the\b)|which (?!one))
  |^open question: `;

const HUNCH = pattern`
  ${I}(?:suspect|have a hunch)\b|^my (?:guess|hunch|hypothesis|theory) is|^i am not (?:sure|certain),? but i think
  |^i (?:think|believe) .* i (?:am not (?:sure|certain)|have not (?:checked|verified|confirmed))`;

/** Says that a goal is reached or given up. */
export const OUTCOME = pattern`
  ${WE}(?:am |are )?(?:finished|completed|achieved|reached|passed|shipped|launched|released|ran|paid off|gave up
  |given up
  |abandoned|dropped|done with|no longer (?:want|plan|training|saving|trying|aiming))\b`;

/** "Remember, practice makes perfect" is a figure of speech, and "remember that you" sets a task. */
export const ASKED_TO_KEEP = pattern`
  ^(?!.*\byour?\b)(?:(?:please|also|and|oh),? )*(?:remember|keep in mind|for future reference)
  (?: that |(?: this)?: |,? (?=(?:i|my|we|our)\b))(?!when|how|what)\S`;

const FORMS: [RegExp, Kind][] = [
  [HUNCH, { type: "claim", confidence: 0.4 }],
  [GOAL, { type: "goal", confidence: 0.85 }],
  [FACT, { type: "fact", confidence: 0.85 }],
  [UNDECIDED, { type: "question", confidence: 0.7 }],
  [DECISION, { type: "decision", confidence: 0.75 }],
  [OUTCOME, { type: "fact", confidence: 0.75, onlyAsChange: true }],
];

export const asStatement = (clause: string): Kind | undefined => FORMS.find(([form]) => form.test(clause))?.[1];
