// Checks a statement in a model's or the agent's words against what the user said. It compares words, and so works the
// same in every language, with or without an embedder.
import type { Message } from "../../store/records.ts";
import { sentencesOf } from "../../text/cut.ts";
import { languageOf } from "../../text/language.ts";
import { isUnspaced, wordSet, wordsOf } from "../../text/words.ts";
import { shared, shareIn, without } from "../terms.ts";

/** The shares of a statement's terms that its own sentences must hold, and that those and their context must. */
const SHARE = { own: 0.5, withContext: 0.7 };
const MAX_SENTENCES = 3;
const READ_CHARS = 4000;
/** Short, since a statement that is put in other words is also inflected in other ways. */
const STEM_CHARS = 4;

/** One of these turns a statement round, and leaves the rest of its words as they were. Folded, as `wordsOf` gives them. */
const NEGATIONS =
  wordSet(`not no never cannot without dont doesnt cant wont nunca jamas sin ni jamais pas sans nicht nie
  niemals kein keine keinen ohne nao sem non mai senza niet nooit geen zonder inte aldrig ikke degil asla нет не никогда
  без لا नहीं 不 别 没 勿 禁 ない ませ 안 않 못`);

/** Pairs of characters span the edges of words, which any rewording moves. Hiragana is mostly endings. */
const isTerm = (word: string): boolean =>
  !isUnspaced(word) || word.length === 1 || !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u.test(word);

const stemOf = (word: string): string =>
  /^\d+(?=\p{L}{1,2}$)/u.exec(word)?.[0] ?? (/\d/.test(word) ? word : word.slice(0, STEM_CHARS));

const termsIn = (text: string): Set<string> => new Set(wordsOf(text.slice(0, READ_CHARS)).filter(isTerm).map(stemOf));

function claimedIn(statement: string): Set<string> {
  const words = wordsOf(statement);
  const { functionWords } = languageOf(words);
  return new Set(words.flatMap((word) => (isTerm(word) && !functionWords.has(word) ? stemOf(word) : [])));
}

const isNegated = (text: string): boolean => wordsOf(text).some((word) => NEGATIONS.has(word));

/** A number, an address or a name is never a paraphrase. */
const particularsIn = (statement: string): Set<string> =>
  termsIn(statement.match(/[!-~]*[\d@/][!-~]*|(?<=[\p{L},] )(?!User\b)\p{Lu}\p{L}+/gu)?.join(" ") ?? "");

/** Whether a statement denies what a sentence affirms, or affirms what its clause denies. */
function isReversed(statement: string, claimed: Set<string>, sentences: string[]): boolean {
  if (isNegated(statement)) return !sentences.some(isNegated);
  const denied = sentences.flatMap((sentence) => sentence.split(/[,;，、；]/)).filter(isNegated);
  const affirmed = sentences.flatMap((sentence) => sentence.split(/[,;，、；]/)).filter((clause) => !isNegated(clause));
  return shared(claimed, termsIn(denied.join(" "))).length > shared(claimed, termsIn(affirmed.join(" "))).length;
}

/**
 * The sentences of a user's message that bear a statement out, the weightiest first, or none if it says anything else.
 * `context` has other words of the user's, from which the statement may take what makes it stand alone.
 */
export function supportFor(statement: string, message: Message, context: string[] = []): string[] {
  if (message.role !== "user") return [];
  const claimed = claimedIn(statement);
  const said = sentencesOf(message.text.slice(0, READ_CHARS)).map((text) => ({ text, terms: termsIn(text) }));
  const sentences: string[] = [];
  let left = claimed;
  while (sentences.length < MAX_SENTENCES) {
    const [best] = said.toSorted((a, b) => shared(left, b.terms).length - shared(left, a.terms).length);
    if (!best || shared(left, best.terms).length === 0) break;
    sentences.push(best.text);
    left = without(left, best.terms);
  }
  const known = new Set([message.text, ...context].flatMap((text) => [...termsIn(text)]));
  const isSupported =
    1 - left.size / claimed.size >= SHARE.own &&
    shareIn(claimed, known) >= SHARE.withContext &&
    without(particularsIn(statement), known).size === 0 &&
    !isReversed(statement, claimed, sentences);
  return isSupported ? sentences : [];
}
