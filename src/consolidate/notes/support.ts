import type { Message, Note } from "../../store/records.ts";
import { wordsOf } from "../../text/words.ts";
import { drawnFrom } from "../sources.ts";
import { shared, shareIn, without } from "../terms.ts";
import { ownSentences } from "./english/own-words.ts";
import { pattern, plain } from "./english/patterns.ts";
import { isAssertion, readSentence } from "./english/sentence.ts";
import { MAX_STATEMENT_CHARS, readGist } from "./gist.ts";

/** The share of a statement's terms that its source must hold. The rest allows for paraphrase. */
const SUPPORTED_SHARE = 0.7;

/** In languages other than English, whose negations the gist reads. */
const NEGATION = pattern`
  (?:^|\s)(?:nunca|jamás|jamais|pas|nicht|nie|niemals|kein\w*|não|non|mai|niet|nooit|не|никогда)(?!\w)|[不别没]|ない`;

/** The sentence in which a person asserts what `statement` says, in their own voice and for more than the moment. */
export function supportFor(statement: string, message: Message): string | undefined {
  if (message.role !== "user") return undefined;
  const claimed = readGist(statement);
  const sentences = ownSentences(message.text).flatMap((sentence) =>
    isAssertion(sentence) ? sentence : readSentence(sentence).map(({ text }) => text),
  );
  return sentences.find((sentence) => {
    const said = readGist(sentence);
    const words = new Set(wordsOf(sentence));
    const isReversed =
      shared(without(claimed.wanted, said.wanted), said.unwanted).length > 0 ||
      shared(without(claimed.unwanted, said.unwanted), said.wanted).length > 0 ||
      (NEGATION.test(plain(statement)) !== NEGATION.test(plain(sentence)) && said.unwanted.size === 0);
    // A number, name or address is never a paraphrase.
    const particulars = wordsOf(statement.match(/\S*[\d@/]\S*|(?<=\S )(?!User\b)\p{Lu}\p{L}+/gu)?.join(" ") ?? "");
    return (
      shareIn(claimed.terms, said.terms) >= SUPPORTED_SHARE &&
      !isReversed &&
      particulars.every((word) => words.has(word))
    );
  });
}

const ASKS_TO_KEEP = pattern`
  \b(?:(?<!\b(?:i|we|not|cannot|never|do you|still|barely) )remember(?! (?:to|when|how|what)\b)
    |memori[sz]e|(?:make|take) a note|note that|save (?:this|that)|keep in mind
    |recuerda|a partir de (?:ahora|agora)|retiens|souviens|désormais|dorénavant|merke?\b|ab (?:jetzt|sofort)
    |lembr|ricorda|onthoud)
  |记住|以后|覚えて|今後|기억|запомни`;

/** A sentence this short asks to keep the one beside it: "Please remember that." */
const BARE_ASK_WORDS = 6;
/** Beyond English, the agent's word for "the user" is one. */
const MAX_ADDED_TERMS = 1;

function isAskedToKeep(sentence: string, message: Message): boolean {
  const isBare = (other: string): boolean =>
    wordsOf(other).length <= BARE_ASK_WORDS &&
    !/\b(?:that|remember) (?!that\b|this\b|it\b|for\b|please\b)\w/.test(plain(other));
  return [sentence, ...ownSentences(message.text).filter(isBare)].some((asked) => ASKS_TO_KEEP.test(plain(asked)));
}

/**
 * The agent's note, tied to the message that bears it out, if this one does. It stands as the user's only where they
 * asked for it to be kept, and their own sentence has not become a note already.
 */
export function tiedTo(note: Note, message: Message): Note | undefined {
  const sentence = note.text.length > MAX_STATEMENT_CHARS ? undefined : supportFor(note.text, message);
  if (sentence === undefined) return undefined;
  const [reading] = readSentence(sentence);
  const added = without(readGist(note.text).terms, readGist(sentence).terms);
  const stands = !reading && !message.name && added.size <= MAX_ADDED_TERMS && isAskedToKeep(sentence, message);
  return { ...note, ...drawnFrom([message]), type: reading?.type ?? note.type, ...(stands && { confidence: 0.8 }) };
}
