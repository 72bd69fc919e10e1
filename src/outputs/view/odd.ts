import { failureIndex } from "../text/signals.ts";

const WORD = /(?<![\p{L}\d])\p{L}{3,}(?![\p{L}\d])/gu;
const MOST_CHARS = 400_000;
const MOST_ODD = 10;

/**
 * The positions of the texts that are the odd ones out, oddest first: those with words that hardly any other has. If many
 * texts have words of their own, only a failure stands out.
 */
export function oddOnesOut(texts: string[]): number[] {
  const mostUsers = Math.min(3, 1 + Math.floor(texts.length / 100));
  const users = new Map<string, number[]>();
  let chars = 0;
  for (const [index, text] of texts.entries()) {
    chars += text.length;
    if (chars > MOST_CHARS) break;
    for (const word of text.match(WORD) ?? []) {
      const known = users.get(word);
      if (!known) users.set(word, [index]);
      else if (known.length <= mostUsers && known.at(-1) !== index) known.push(index);
    }
  }
  const ownWords = new Map<number, number>();
  for (const indexes of users.values())
    if (indexes.length <= mostUsers)
      for (const index of indexes) ownWords.set(index, (ownWords.get(index) ?? 0) + 1 / indexes.length);
  const areFew = ownWords.size <= Math.max(3, texts.length / 20);
  return [...ownWords]
    .filter(([index]) => areFew || failureIndex(texts[index] as string) >= 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_ODD)
    .map(([index]) => index);
}
