import { type Period, periodsIn } from "./dates.ts";
import { ENGLISH, type Language, languageOf } from "./language.ts";
import { head, sentencesOf, tail } from "./text.ts";
import type { Question } from "./types.ts";
import { FUNCTION_WORDS, isUnspaced, wordSet, wordsOf } from "./words.ts";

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
}

/** People put their request before or after what they paste, so this much of each end counts most. */
const END_CHARS = 250;
/** The words between the ends count for this much, and only this many characters of them are read. */
const MIDDLE_WEIGHT = 0.25;
const MIDDLE_CHARS = 1500;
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
  danke hallo ciao grazie obrigado привет спасибо 好 你好 谢 谢谢 好的 嗯`);
const LEANS_BACK =
  /^\W*(?:and|but|also|(?:what|how) about)\b|\b(?:he|she|it|they|him|her|them|his|its|their|that|those|there|same)\b/i;

const isSubject = (word: string, language: Language): boolean =>
  !FUNCTION_WORDS.has(word) &&
  !language.functionWords.has(word) &&
  !(isUnspaced(word) && [...word].every((character) => language.functionWords.has(character)));

/** Whether a message is only a greeting, thanks or assent. */
export function isSmallTalk(text: string): boolean {
  return (
    text.length < 80 &&
    wordsOf(text).every((word) => PLEASANTRIES.has(word) || FUNCTION_WORDS.has(word) || word === "你")
  );
}

/** A long text's two ends, and what lies next to them. */
function split(text: string): { ends: string; middle: string } {
  if (text.length <= 2 * END_CHARS) return { ends: text, middle: "" };
  const [first, last] = [head(text, END_CHARS), tail(text, END_CHARS)];
  const between = text.slice(first.length, text.length - last.length);
  const middle =
    between.length <= MIDDLE_CHARS ? between : `${head(between, MIDDLE_CHARS / 2)} ${tail(between, MIDDLE_CHARS / 2)}`;
  return { ends: `${first}\n${last}`, middle };
}

/** Whether a question is too slight to stand without the message before it. */
function isFollowUp(text: string, subjects: string[], language: Language): boolean {
  const size = subjects.reduce((sum, word) => sum + (isUnspaced(word) ? 0.35 : 1), 0);
  if (size === 0) return true;
  return language === ENGLISH ? size <= 4 && LEANS_BACK.test(text) : size <= 2 && !INTENTS.self.test(text);
}

/** The known speakers that the words name, in the order in which they do, each with the words of their name. */
function namedIn(words: Map<string, QueryWord>, known: Iterable<string>): [speaker: string, name: string[]][] {
  const order = [...words.keys()];
  return Array.from(known, (speaker): [string, string[]] => [speaker, wordsOf(speaker)])
    .filter(
      ([, [first = "", ...rest]]) => words.has(first) && (!isUnspaced(first) || rest.every((word) => words.has(word))),
    )
    .sort(([, [a = ""]], [, [b = ""]]) => order.indexOf(a) - order.indexOf(b));
}

export function readQuery(question: Pick<Question, "text" | "previous" | "at">, known: Iterable<string>): Query {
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
  add(wordsOf(middle), MIDDLE_WEIGHT, parts.length);

  // A speaker's name is in what others say to them, so it picks the speaker and is no word to look for.
  const speakers = namedIn(words, known);
  const names = new Set(speakers.flatMap(([, name]) => name));
  const unnamed = [...words.values()].filter(({ word }) => !names.has(word));

  return {
    language,
    unspaced: subjects.filter(isUnspaced).length > subjects.length / 2,
    words: unnamed.length > 0 ? unnamed : [...words.values()],
    gist: context ? `${tail(context, END_CHARS)} ${ends}` : ends,
    speakers: speakers.map(([speaker]) => speaker),
    periods: periodsIn(ends, language, question.at),
    intents: Object.fromEntries(Object.entries(INTENTS).map(([name, cue]) => [name, cue.test(ends)])) as Intents,
  };
}
