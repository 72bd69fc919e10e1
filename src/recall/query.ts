import { head, sentencesOf, tail } from "../text/cut.ts";
import { type Period, periodsIn } from "../text/dates.ts";
import { ENGLISH, type Language, languageOf } from "../text/language.ts";
import { FUNCTION_WORDS, isUnspaced, wordSet, wordsOf } from "../text/words.ts";
import type { Corpus } from "./corpus.ts";
import { namedIn } from "./speakers.ts";
import type { Question } from "./types.ts";

export interface QueryWord {
  word: string;
  weight: number;
  /** Which sentence it first comes in, since a question may ask several things. */
  part: number;
}

/** What a question asks for, beyond its subject. */
const INTENTS = {
  time: /\bwhen\b|\bhow long\b|\b(?:what|which) (?:date|day|time|month|year)|\bhow many (?:days|weeks|months|years)\b/i,
  amount: /\bhow (?:many|much|old|often|far)\b|\btotal\b|\bnumber\b/i,
  advice:
    /\b(?:rec+om+end|suggest|advice|tips?\b|ideas?\b|options?\b|should i\b|i should\b|best\b|(?:help|for|find|give) me\b|look(?:ing)? for\b|what are some\b|(?:can|could|do) i\b|i (?:can|could)(?:n?'t)?\b)/i,
  reply:
    /\byou(?:'ve| have| had)? (?:\w+ly )?(?:said|told|gave|wrote|made|suggested|recommended|mentioned|provided|listed|explained|shared|created)\b|\bdid you\b|\byour (?:answer|advice|reply|suggestion|recommendation)|\bour (?:previous|last|earlier) (?:chat|conversation|discussion)/i,
  summary: /\b(?:summar|overview|recap)/i,
  /** Many records answer it together. */
  survey:
    /\b(?:summar|overview|recap|in (?:what |which )?order|order in which|timeline|list\b|all (?:the|my)\b|across|throughout|over time|so far|how many|what (?:\w+ )?\w+s (?:do|does|did|has|have))/i,
  self: /\b(?:i|my|me|mine|we|our|mis?|yo|m[ae]s?|mon|je|ich|mein\w*|mi[oa]|meus?|minhas?|mijn)\b|(?<!\p{L})(?:я|мо[йяиеё]\p{L}?|меня|мне|[제내])(?!\p{L})|[我私僕]|ฉัน|ผม/iu,
  past: /\b(?:did|was|were|have i|had|remember|remind|last|ago|earlier)\b/i,
};

export type Intents = Record<keyof typeof INTENTS, boolean>;

/** A question, read. */
export interface Query {
  language: Language;
  /** Whether its words are pairs of characters, many of which mean nothing. */
  unspaced: boolean;
  words: QueryWord[];
  /** What the embedder is given. */
  gist: string;
  /** The speakers it names. The first is usually the one it is about. */
  speakers: string[];
  periods: Period[];
  intents: Intents;
  /** Set when it only looks up one word or a fact about oneself, for which no taste or limit need be kept in mind. */
  lookup: "word" | "fact" | undefined;
  /** Whether it is nothing but an identifier, such as an order number or a hash. */
  identifier: boolean;
}

/** People put their request before or after what they paste, so this much of each end counts most. */
const END_CHARS = 250;
/** Past this length most of a question is pasted, and no more of it is read. */
const PASTED_CHARS = 1500;
/** What a word outside the request counts for, and what all those of a pasted text may count for together. */
const MIDDLE_WEIGHT = 0.25;
const PASTED_WEIGHT = 1.5;
/** What a word of the previous message counts for in a follow-up, and a third of what they count for together. */
const PREVIOUS_WEIGHT = 0.7;
/** One character of unspaced text is less often a word than two are. */
const CHARACTER_WEIGHT = 0.6;
/** Words of asking, which stored text rarely answers with. */
const ASKING_WEIGHT = 0.3;
const ASKING_WORDS = wordSet(`tell told remind remember recall know mention mentioned say said talk talked discuss
  discussed conversation conversations summary summarize summarise kind kinds type types many much total different
  various between across throughout related passed please give get help like want wanted need let thing things
  something anything recommend recommendations suggest suggestions options ideas ways looking try consider good great
  best recently ago`);
const PLEASANTRIES = wordSet(`hi hello hey hiya yo thanks thank thx ty ok okay k yes yeah yep yup sure nope bye goodbye
  please good morning afternoon evening night great cool nice perfect awesome lol haha got sounds continue go ahead
  right fine alright cheers much lot welcome sorry wow hmm done up going see later hola gracias merci bonjour salut
  danke hallo ciao grazie obrigado привет спасибо 你 好 你好 谢 谢谢 好的 嗯`);
const LEANS_BACK =
  /^\W*(?:and|but|also|(?:what|how) about)\b|\b(?:he|she|it|they|him|her|them|his|its|their|that|those|there|same)\b/i;
const CORRECTS =
  /^\W*no\b|\b(?:actually|instead|now|no longer|any ?more|changed?|correction|sorry|oops|wait|scratch|make (?:that|it)|meant?|moved|switched|updated?)\b/i;
/** A short question after a fact about oneself, such as "when is my flight?", with no word that may ask for advice. */
const OWN_FACT =
  /^\W*(?:what|which|when|where|who)\b(?![^?]*\b(?:should|can|could|would|best|good|for|to|tonight|tomorrow)\b)[^.?!]{0,40}\b(?:(?:do|did|am|was|have) i|(?:is|are|was|were|['’]s) my)\b[^.?!]{0,40}\??$/i;

const isSubject = (word: string, language: Language): boolean =>
  !FUNCTION_WORDS.has(word) &&
  !language.functionWords.has(word) &&
  !(isUnspaced(word) && [...word].every((character) => language.functionWords.has(character)));

/** Whether a message is only a greeting, thanks or assent. */
export function isSmallTalk(text: string): boolean {
  if (text.length > END_CHARS) return false;
  const words = wordsOf(text.replace(/\bhow are you\b|\bwhat['’]?s up\b/gi, "hi"));
  const isIdle = (word: string): boolean =>
    PLEASANTRIES.has(word) || (FUNCTION_WORDS.has(word) && !word.startsWith("wh"));
  return words.every(isIdle) && (words.length === 0 || words.some((word) => PLEASANTRIES.has(word)));
}

/** Whether an English message opens as if it adds to what was said before it. */
export const refersBack = (text: string): boolean => LEANS_BACK.test(head(text, END_CHARS));

/** Whether an English message opens as if it changes what was said before it. */
export const corrects = (text: string): boolean => CORRECTS.test(head(text, END_CHARS));

/** The part of a text that holds the request, and what else of it is read. */
function split(text: string): { ends: string; middle: string } {
  if (text.length <= 2 * END_CHARS) return { ends: text, middle: "" };
  const [first, last] = [head(text, END_CHARS), tail(text, END_CHARS)];
  if (text.length <= PASTED_CHARS) return { ends: `${first}\n${last}`, middle: text };
  const sentences = [...sentencesOf(first), ...sentencesOf(last)];
  const questions = sentences.filter((sentence) => /[?？؟]$/.test(sentence));
  const ends = (questions.length > 0 ? questions : [sentences[0], sentences.at(-1)]).join("\n");
  return { ends, middle: `${head(text, PASTED_CHARS / 2)} ${tail(text, PASTED_CHARS / 2)}` };
}

/** Whether a question is too slight to stand without the message before it. */
function isFollowUp(text: string, subjects: string[], language: Language): boolean {
  const size = subjects.reduce((sum, word) => sum + (isUnspaced(word) ? 0.35 : 1), 0);
  if (size === 0) return true;
  return language === ENGLISH ? size <= 4 && LEANS_BACK.test(text) : size <= 2 && !INTENTS.self.test(text);
}

export function readQuery(question: Pick<Question, "text" | "previous" | "at">, corpus: Corpus): Query {
  const { ends, middle } = split(question.text.trim());
  const parts = sentencesOf(ends).map(wordsOf);
  const own = parts.flat();
  const previous = split(question.previous?.trim() ?? "").ends;
  const language = languageOf(own.length < 3 ? [...own, ...wordsOf(previous)] : own);
  const subjects = own.filter((word) => isSubject(word, language));
  const context = isFollowUp(ends, subjects, language) ? previous : "";

  const words = new Map<string, QueryWord>();
  const add = (added: string[], weight: number, part: number): void => {
    for (const word of added) {
      if (words.has(word) || !isSubject(word, language)) continue;
      const slight =
        word.length === 1 && isUnspaced(word) ? CHARACTER_WEIGHT : ASKING_WORDS.has(word) ? ASKING_WEIGHT : 1;
      words.set(word, { word, weight: weight * slight, part });
    }
  };
  for (const [part, partWords] of parts.entries()) add(partWords, 1, part);
  const borrowed = wordsOf(context).filter((word) => isSubject(word, language));
  add(borrowed, Math.min(PREVIOUS_WEIGHT, (3 * PREVIOUS_WEIGHT) / borrowed.length), 0);
  const rest = wordsOf(middle).filter((word) => isSubject(word, language));
  const restWeight = question.text.length > PASTED_CHARS ? PASTED_WEIGHT / new Set(rest).size : MIDDLE_WEIGHT;
  add(rest, Math.min(MIDDLE_WEIGHT, restWeight), parts.length);

  // A speaker's name is in what others say to them, so it picks the speaker and is no word to look for.
  const speakers = namedIn(ends, [...words.keys()], corpus);
  const names = new Set(speakers.flatMap((naming) => naming.words));
  const unnamed = [...words.values()].filter(({ word }) => !names.has(word));

  return {
    language,
    unspaced: subjects.filter(isUnspaced).length > subjects.length / 2,
    words: unnamed.length > 0 ? unnamed : [...words.values()],
    gist: context ? `${tail(context, END_CHARS)} ${ends}` : ends,
    speakers: speakers.map(({ speaker }) => speaker),
    periods: periodsIn(ends, language, question.at),
    intents: Object.fromEntries(Object.entries(INTENTS).map(([name, cue]) => [name, cue.test(ends)])) as Intents,
    lookup: own.length === 1 && !context ? "word" : OWN_FACT.test(ends) ? "fact" : undefined,
    identifier: /\d/.test(ends) && /^[!-~]+$/.test(ends),
  };
}
