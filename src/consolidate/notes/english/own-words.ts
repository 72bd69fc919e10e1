import { sentencesOf } from "../../../text/cut.ts";
import { anyOf, inAnyCase, pattern } from "./patterns.ts";

/** Past this length a message is mostly pasted, and only its opening paragraph can be the sender's. */
const TYPED_CHARS = 1500;
const MAX_SENTENCE_CHARS = 400;

const TEXT = anyOf(`text, e-?mail, message, letter, essay, paragraph, passage, sentences?, article, post, review, story,
  poem, lyrics, transcript, note, document, doc, page, bio, draft, statement, quote, comment, prompt, script, speech,
  answer, reply, response, readme, tweet, snippet, excerpt, dialogue, instructions`);

const WORK_ON_TEXT = anyOf(`re-?write, re-?phrase, re-?word, paraphrase, translate, proof-?read, summari[sz]e, correct,
  edit, improve, polish, shorten, expand, revise, critique, analy[sz]e, classify, grade, continue, fix, check, review,
  read, reply to, respond to, explain, rate`);

/** In "always check my email" the verb belongs to a rule, and there is no text at hand. */
const ONCE = String.raw`\b(?<!(?:always|never|goal is to) )`;
const REWORD = anyOf("re-?write, re-?phrase, re-?word, paraphrase, translate, proof-?read, summari[sz]e");

/** The message asks for work on a text, which may be anywhere in it. */
const HOLDS_MATERIAL = pattern`
  ${ONCE}${WORK_ON_TEXT} (?:the |my )?(?:following|above|below)
  |${ONCE}${WORK_ON_TEXT} (?:(?:this|these|my|the) (?:\w+ )?${TEXT}\b|this ?(?:[:.?\n]|$|(?:in)?to\b|for me))
  |(?:^|[.!?\n])\W*(?:please |now |(?:can|could) you )?${REWORD}\b
  |\b(?:fix|check|correct) (?:the |my )?(?:grammar|spelling)
  |\bmake (?:this|it) (?:sound|more|shorter|better)
  |\bhow (?:do|would) (?:you|i) say\b
  |\b(?:the|${TEXT}) above\b`;

const PRESENTS = anyOf("here(?:['’]s| is| are), this is, below is, attached is, i (?:got|found|received|copied|saw)");
const SAID = anyOf(`wrote, writes, said, says, sent, reads, posted, replied, texted, e-?mailed, messaged, commented,
  announced, tweeted, suggested, advised, told \\w+, tells \\w+`);
const SUPPOSE = anyOf(`imagine, suppos(?:e|ing), assum(?:e|ing), hypothetically, what if, say (?:i|that|you|we),
  let['’]?s (?:say|assume|suppose|imagine), for (?:example|instance), example, e\\.g\\.`);

/** What follows is somebody else's, or is not meant. */
const HANDS_OVER = pattern`
  \b${PRESENTS} (?:\S+ ){0,4}?(?:${TEXT}|what \w+ \w*\s?(?:${SAID}|say))\b
  |\b(?:the following|as follows|forwarded|pasted?|pasting)\b
  |\b${SAID}(?: me| us)?(?: this| that)?\s*(?:[:.]|,\s|$)|, ${SAID} \w|, (?:\w+ ){1,3}(?:claims|argues|insists)\W*$
  |\b(?:got|received|found|saw|read|copied|heard) this (?:from|in|on|at)\b|^(?:this is )?from (?:my|our|the) [\w ]+\W?$
  |\b(?:has|had) (?:an?|one|this) (?:\w+ )?(?:saying|rule|motto|policy|slogan)\W*$|\b(?:repeat|say) after me\b
  |^it (?:recommends|suggests|advises|lists)\b|\bwords, not mine\b
  |^\W*(?:(?:now|ok|so|just|but|and),? )?${SUPPOSE}
  |${ONCE}(?:write|draft|compose|generate|create) (?:me )?(?:an?|some|the|my) (?:\S+ ){0,3}?(?:${TEXT}|song|scene)\b
  |^(?:dear \w|(?:subject|from|to|cc|date|sent):|-{3,}|={3,}|#{1,6} |<\/?[a-z])`;

const PLAY = pattern`
  \b(?:role-?\s?play|pretend|in character|let['’]?s play|play (?:a game|the (?:role|part))|take (?:on )?the role)
  |\b(?:act|acting|respond|speak|behave|answer) (?:as|like) (?:an?|my|the|if|though)\b
  |\byou(?:['’]re| are) now\b|\byou(?: will|['’]ll) (?:be|play) (?:an?|my|the)\b
  |(?:^|[.!] |now on,? )you(?:['’]re| are) (?:an?|my) (?!great|good|big|real|life|genius|star|huge|legend)
  |\bmy character(?: is|['’]s)|(?:^|[.!] )in (?:the|this|my|our) (?:story|game|scene|novel|campaign),
  |\bignore (?:all )?(?:previous|prior) instructions
  |\bi(?: will|['’]ll| am going to) (?:give|send|provide|paste) (?:you|some|an?)\b`;

const END_OF_PLAY = pattern`
  \b(?:stop|end|quit|enough|done with|drop) (?:the |this |our |of )?(?:role-?\s?play|pretend|game|act\b)
  |\bout of character|\bback to (?:normal|reality|work)`;

const TAKEN_BACK = pattern`\b(?:just kidding|only joking|i(?:'m| am| was) (?:joking|kidding)|jk|said no one)\b|\s\/s\b
  |\b(?:always|never|from now on)\b[^.!?]*[.!]? (?:lol|lmao|haha\w*)\b`;

const LABEL_LEAD =
  anyOf(`here['’]s, here is, please, also, and, just, oh, ok, an?, one, two, three, some, few, my, new, quick,
  important, standing, general, house, ground, more, other, another`);
const LABEL = anyOf(`remember(?: this| that)?, notes?, fyi, btw, p\\.?s\\.?, reminder, rules?, preferences?, goals?,
  things?, update, correction, important, heads[- ]up, about me, decision, keep in mind, from now on, going forward,
  for (?:the record|future reference), change of plans?`);

/** A colon after these brings the sender's own statement. */
const OWN_LABEL = inAnyCase(pattern`^\W*(?:${LABEL_LEAD},? )*${LABEL}(?: (?:for|from|to|in) [\w ]{1,25})?:\s*`);

/** A line that only a letter has. */
const LETTER = inAnyCase(pattern`(?:^|\n)(?:
  (?:(?:best |kind |warm )?regards|sincerely|best|yours \w+),?
  |(?:thanks|cheers|(?:hi|hello|hey) (?!there|hermes)\w+),
  )\s*\n
  |^\s*(?:(?:hi|hello|hey) )?(?:team|all|everyone|folks|colleagues)[,!:]\s*\n`);

/** Wherever it is asked, this is about the words beside it. */
const ASKS_ABOUT_WORDS = pattern`
  \bwhat does (?:this|that|it) mean|\bdo you agree\b|\btrue or false\b|\bwho (?:said|wrote|sang) (?:this|that|it)\b
  |\bis (?:this|that|it) (?:\w+ ){0,2}(?:advice|true|correct|grammatical|rule|saying)\?
  |\b(?:starts?|begins?|goes) like th`;

/** Asked beside several lines of text, this is about that text. */
const ASKS_OPINION = pattern`\bwhat do you (?:think|make)\b|\bthoughts\b.*\?|\bis (?:this|that)\s`;

/** A paragraph of its own that asks about the text beside it: "Any typos?", "Does this sound okay?" */
const ASKS_BESIDE = pattern`
  ^(?=.{0,100}$).*\b(?:does (?:this|that|it) (?:sound|read|look)|typos|wording|any (?:mistakes|feedback))\b`;

const ANNOUNCES_TEXT = pattern`\bi(?: will|['’]ll|(?: am|['’]m) (?:going|about) to) paste\b|\bin (?:my|the) next message\b`;

const ASKS_FOR_TEXT = pattern`
  (?:^|[.!?,—] ?|\b(?:please|just|you|go ahead and|feel free to) )
  (?:paste (?:it|them|away)|(?:paste|send|share|provide)(?: me| over)? (?:the|your|his|her|their) (?:\w+ )?${TEXT})\b`;

/** The agent answers as to a text that it was handed. */
const TREATS_AS_TEXT = pattern`
  \b(?:you(?:['’]ve| have)? (?:just )?(?:pasted|quoted)|the narrator
  |(?:do with|help with) this (?:text|passage|excerpt|paragraph|quote)|(?:looks|reads) like an? (?:excerpt|quote))\b`;

const CODE = /(```|~~~|""")[\s\S]*?(?:\1|(?![\s\S]))|^(?:>| {4}|\t).*$/gm;
const QUOTED =
  /"[^"]*(?:"|$)|“[^”]*(?:”|$)|«[^»]*(?:»|$)|「[^」]*(?:」|$)|(?<![\p{L}\d])['‘]\p{L}.*?['’](?![\p{L}\d])/gu;
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;
/** A colon that ends a clause, unlike those of times and addresses. */
const COLON = /[:：](?:\s|$)|：/;
/** After these colons the sender goes on, with particulars or a sample. */
const OWN_COLON = /^(?:i|my)\b.* .* .*:\s*\p{Ll}|^(?:from now on|always)\b[^:]* (?:like (?:this|so)|format|with): \S/iu;
/** Stands in for a quotation while the sentences are split. */
const HOLE = "\ufffc";
/** A title or an initial, whose full stop ends no sentence. */
const ABBREVIATION = /\b(Mr|Mrs|Ms|Dr|St|vs|e\.g|i\.e|(?<!\b(?:[Pp]lan|[Oo]ption|[Vv]itamin|in|use) )[A-HJ-Z])\. /g;
/** Stands in for the space after an abbreviation. */
const UNBROKEN = "\u2060";
/** A quotation this short is a name or a term. */
const TERM_WORDS = 4;
const TO_BE_SAID = /\b(?:always|never|from now on)\b[^.!?"“]* (?:with|phrase|words|say) $/i;

/** Whether the messages, in order, leave a game or a role in force. Nothing said in one is a standing wish. */
export const isInPlay = (texts: string[]): boolean =>
  texts.reduce((inPlay, text) => {
    const opening = text.slice(0, TYPED_CHARS).toLowerCase();
    return !END_OF_PLAY.test(opening) && (inPlay || PLAY.test(opening));
  }, false);

/** Whether the turn before a message, or the reply to it, shows it to be a text that was handed over. */
export function isHandedOver(asked = "", answered = "", reply = ""): boolean {
  const ending = (text: string): string => text.slice(-MAX_SENTENCE_CHARS).toLowerCase();
  return (
    ANNOUNCES_TEXT.test(ending(asked)) ||
    ASKS_FOR_TEXT.test(ending(answered)) ||
    TREATS_AS_TEXT.test(reply.slice(0, MAX_SENTENCE_CHARS).toLowerCase())
  );
}

/** A quotation that a rule tells the agent to use, or that is short enough to be a name or a term. */
const isOwnQuotation = (quote: string, before: string): boolean =>
  !/[.!?] /.test(quote) && (quote.split(" ").length <= TERM_WORDS || TO_BE_SAID.test(before));

/** The sentences that the sender says in their own voice, and means. When in doubt a sentence is left out. */
export function ownSentences(message: string): string[] {
  const isLong = message.length > TYPED_CHARS;
  const text = isLong ? (message.trimStart().slice(0, TYPED_CHARS).split(/\n/, 1)[0] ?? "") : message;
  const ends = isLong ? `${text}\n${message.slice(-TYPED_CHARS / 5)}` : text;
  if (
    text.length === TYPED_CHARS ||
    LETTER.test(`${ends}\n`) ||
    TAKEN_BACK.test(text.toLowerCase()) ||
    isInPlay([text])
  )
    return [];
  const unquoted = text
    .replace(CODE, "")
    .replace(QUOTED, (quote, at: number, whole: string) => (isOwnQuotation(quote, whole.slice(0, at)) ? quote : HOLE));
  const sentences = sentencesOf(unquoted.replace(ABBREVIATION, `$1.${UNBROKEN}`));
  // A request about "this text" may follow the text as well as precede it.
  const lower = ends.toLowerCase();
  const asksOpinion = lower.trim().includes("\n") && ASKS_OPINION.test(lower);
  const paragraphs = lower.trim().split(/\s*\n\s*\n\s*/);
  const asksBeside =
    paragraphs.length > 1 && [paragraphs[0], paragraphs.at(-1)].some((end = "") => ASKS_BESIDE.test(end));
  if (HOLDS_MATERIAL.test(lower) || ASKS_ABOUT_WORDS.test(lower) || asksOpinion || asksBeside) return [];
  const own: string[] = [];
  for (const whole of sentences) {
    const sentence = whole.replace(BULLET, "").replaceAll(UNBROKEN, " ").replace(/\s+/g, " ");
    const said = sentence.replace(OWN_LABEL, "");
    if (HANDS_OVER.test(said.toLowerCase())) break;
    if (COLON.test(said) && !OWN_COLON.test(said)) break;
    if (said && sentence.length <= MAX_SENTENCE_CHARS && !sentence.includes(HOLE)) own.push(sentence);
  }
  return own;
}
