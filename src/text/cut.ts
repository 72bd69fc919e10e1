const GRAPHEMES = new Intl.Segmenter();
/** A title stands before a name, so its full stop ends nothing. */
const TITLE = String.raw`\b(?:Dr|Dra|Mr|Mrs|Ms|Prof|Sr|Sra|Mme|Hr|Fr)`;
const SENTENCE = new RegExp(
  String.raw`[^\n]*?(?:(?:[!?؟۔।॥։።]|\.(?<!${TITLE}\.))[.!?]*["')\]]*(?=\s)|[。！？]+|(?=\n)|$)`,
  "g",
);

/** No emoji or cluster of marks that people type is longer. */
const LONGEST_CHARACTER = 32;
/** How far a cut moves back to fall between words. */
const LONGEST_WORD = 24;

/** The nearest place at or before `offset` where the text can be cut: between words if it can, else between characters. */
export function cutBefore(text: string, offset: number): number {
  if (offset <= 0) return 0;
  if (offset >= text.length) return text.length;
  for (let at = offset; at > Math.max(0, offset - LONGEST_WORD); at--) {
    if (text[at] === " " || text[at] === "\n") return at;
  }
  const from = Math.max(0, offset - LONGEST_CHARACTER);
  return from + (GRAPHEMES.segment(text.slice(from, offset + 2)).containing(offset - from)?.index ?? 0);
}

export const head = (text: string, maxChars: number): string => text.slice(0, cutBefore(text, maxChars));

export const tail = (text: string, chars: number): string => text.slice(cutBefore(text, text.length - chars));

/** The text in consecutive pieces of at most `maxChars`. */
export function* piecesOf(text: string, maxChars: number): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const end = Math.max(start + 1, cutBefore(text, start + maxChars));
    yield text.slice(start, end);
    start = end;
  }
}

export const sentencesOf = (text: string): string[] =>
  (text.match(SENTENCE) ?? []).map((sentence) => sentence.trim()).filter(Boolean);

/** Text on one line, in which nothing can be read as a tag. It is never longer than it was. */
export const inert = (text: string): string =>
  text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ").replace(/<(?= ?\/? ?[\p{L}|])/gu, "‹");
