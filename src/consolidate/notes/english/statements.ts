// Facts about the person, and their goals, decisions and doubts.
import { DEGREE, I, NOT_POINTING } from "./markers.ts";
import { anyOf, type Kind, pattern } from "./patterns.ts";

const KIN = anyOf(
  "wife, husband, partner, son, daughter, mother, mum, mom, father, dad, sister, brother, dog, cat, boss, manager",
);
const TRADE =
  anyOf(`\\w+(?:ist|ian|eer|ologist), developer, programmer, teacher, nurse, doctor, student, designer, manager, writer,
  lawyer, researcher, professor, analyst, consultant, architect, accountant, chef, founder, photographer, editor,
  farmer`);

const FACT = pattern`
  ^my (?:new |current )?(?:(?:first |full )?name|time ?zone|birthday|pronouns|native language|(?:home )?address
    |job|employer) (?:is|are)\b
  |^my ${KIN}(?:'s name is| is (?:called|named))\s
  |${I}(?:live (?:in|at)|work (?:as an?|at|for)|(?:have )?(?:${DEGREE} )*(?:moved|relocated) to) (?!(?:it|this|that|an?)\b)
  |${I}am (?:${DEGREE} )?(?:(?:based|living) in (?!my\b)|\d\d years old|left-handed|colou?r-?blind|dyslexic
    |an? (?:[\w-]+ ){0,3}${TRADE}(?=[,.!]|$| (?:at|in|and|who|with|by|from|now|based|working)\b))
  |^i have (?:an?|one|two|three|four|\d) (?:[\w-]+ )?(?:kids?|child(?:ren)?|sons?|daughters?|dogs?|cats?)\b`;

const WE = `^(?:i|we) (?:have )?(?:${DEGREE} )*`;

const AMBITION = anyOf(`learn (?!more|about|how|what|something|the), become, run an?\\b, lose \\w+, save (?:up|\\W?\\d),
  quit, pay off, launch, ship, publish, retire, pass, graduate, finish (?:my|writing), get (?:fit|certified|promoted),
  migrate, release, reach (?!out)`);

const LATER =
  anyOf(`(?:the )?end of (?!the (?:day|week)), next, (?:jan|febr)uary, march, april, may, june, july, august,
  (?:septem|octo|novem|decem)ber, spring, summer, autumn, fall, winter, christmas, q[1-4], 20\\d\\d, i turn,
  my \\w+ birthday`);

const GOAL = pattern`
  ^(?:(?:this year|long[- ]term),? )?(?:my|our|one of my|the project's|the(?= goal (?:for|of) (?:this|our) ))
    \s(?:[\w'-]+ ){0,3}?(?:goals?|aim|objective|ambition|resolution)(?: (?:for|of|this|in) [\w ]{1,25}?)?(?: is| are|:)
    \s(?!to (?:understand|find out|know|determine|compare)\b)\S
  |^goal: |${WE}(?:set (?:myself )?)?(?:an?|the) goal\b|${WE}aim to\s
  |${WE}(?:am|are) (?:${DEGREE} )*(?:training (?:for|to)|saving (?:up )?(?:for|to)|studying for|working towards?
  |aiming to
    |determined to) ${NOT_POINTING}
  |${WE}(?:want|plan|intend|hope|would like|(?:am|are) (?:planning|trying|hoping))\sto
    \s(?:${AMBITION}|.*\b(?:(?:by|before) ${LATER}|next year)\b)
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
