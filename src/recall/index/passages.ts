import type { MemoryRecord } from "../../store/records.ts";
import { head, piecesOf, sentencesOf, tail } from "../../text/cut.ts";

/** About the 128 tokens that the embedder reads. */
const PASSAGE_CHARS = 520;
/** A shorter sentence says too little by itself, and joins the next. In bytes, since some scripts say more in a character. */
const MIN_SENTENCE_BYTES = 20;
/** In a long text, sentences are joined so that there are about this many. */
const MAX_SENTENCES = 8;
/** A longer text is mostly pasted, and only this much of each end is embedded. */
const END_CHARS = 1200;
/** Replies are most of all text and seldom what is sought. Their start names the subject, and words find the rest. */
const REPLY_CHARS = 360;

/** A person's own words and notes, as against replies, tool output and summaries. */
export const isFirstHand = (record: MemoryRecord): boolean =>
  record.kind === "message" ? record.role === "user" : record.kind === "note";

export const nameOf = (record: MemoryRecord): string => ("name" in record && record.name) || "";

/** What a person might type when a note matters. Cues are searched, and never shown. */
export const cuesOf = (record: MemoryRecord): string[] => ("cues" in record && (record.cues as string[])) || [];

/** The pieces of a record's text that each get a vector: the start of the whole, then any sentences of a person's own. */
export function passagesOf(record: MemoryRecord): string[] {
  const text = record.text.trim();
  if (!isFirstHand(record)) return [head(text, text.length > PASSAGE_CHARS ? REPLY_CHARS : PASSAGE_CHARS)];
  const ends = text.length > 2 * END_CHARS ? [head(text, END_CHARS), tail(text, END_CHARS)] : [text];
  const sentences = ends.flatMap((end) => joinedSentences(end, MAX_SENTENCES / ends.length));
  return sentences.length > 1 ? [head(text, PASSAGE_CHARS), ...sentences] : [text];
}

/** The passages and then the cues, as the embedder is given them. */
export function textsToEmbed(record: MemoryRecord): string[] {
  const name = nameOf(record);
  return [...passagesOf(record).map((passage) => (name ? `${name}: ${passage}` : passage)), ...cuesOf(record)];
}

/** The first and last sentences stand alone if they can, since that is where people write around what they paste. */
function joinedSentences(text: string, count: number): string[] {
  const sentences = sentencesOf(text);
  const usualBytes = Buffer.byteLength(text) / count;
  const starts = [0];
  let end = 0;
  for (const [place, sentence] of sentences.slice(0, -1).entries()) {
    end = text.indexOf(sentence, end) + sentence.length;
    const bytes = Buffer.byteLength(text.slice(starts.at(-1), end));
    const isAtEdge = starts.length === 1 || place === sentences.length - 2;
    const leavesEnough = Buffer.byteLength(text.slice(end)) >= MIN_SENTENCE_BYTES / 2;
    if (bytes >= MIN_SENTENCE_BYTES && (isAtEdge || bytes >= usualBytes) && leavesEnough) starts.push(end);
  }
  return starts
    .flatMap((start, place) => [...piecesOf(text.slice(start, starts[place + 1]).trim(), PASSAGE_CHARS)])
    .map((piece) => piece.trim())
    .filter(Boolean);
}
