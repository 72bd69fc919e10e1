import type { MemoryRecord } from "../store/records.ts";
import { head, piecesOf, sentencesOf, tail } from "../text/cut.ts";

/** About the 128 tokens that the embedder reads. */
const PASSAGE_CHARS = 520;
/** A shorter sentence says too little by itself, and joins the next. */
const MIN_SENTENCE_CHARS = 40;
/** Up to this length a person's text is embedded by sentence too, since an aside is lost in the whole. */
const BY_SENTENCE_CHARS = 1000;
/** Of longer text, which is mostly pasted, this many passages from each end are embedded. */
const PASSAGES_PER_END = 3;
const SUMMARY_CHARS = 360;

/** A person's own words and notes, as against replies, tool output and summaries. */
export const isFirstHand = (record: MemoryRecord): boolean =>
  record.kind === "message" ? record.role === "user" : record.kind === "note";

/** The pieces of a record's text that each get a vector. The first stands for the record as a whole. */
export const piecesToEmbed = (record: MemoryRecord): string[] => [
  ...new Set(isFirstHand(record) ? statementPassages(record.text) : [summaryPassage(record.text)]),
];

/** The pieces as the embedder is given them. */
export function passagesOf(record: MemoryRecord): string[] {
  const speaker = "name" in record && record.name ? `${record.name}: ` : "";
  return piecesToEmbed(record).map((piece) => speaker + piece.trim());
}

function statementPassages(text: string): string[] {
  if (text.length <= BY_SENTENCE_CHARS) return [head(text.trim(), PASSAGE_CHARS), ...longSentences(text)];
  const reach = Math.min(PASSAGE_CHARS * PASSAGES_PER_END, text.length / 2);
  return [
    ...piecesOf(head(text, Math.floor(reach)), PASSAGE_CHARS),
    ...piecesOf(tail(text, Math.ceil(reach)), PASSAGE_CHARS),
    ...longSentences(tail(text, PASSAGE_CHARS / 2)).slice(-2),
  ].filter((passage, index) => index === 0 || passage.length >= MIN_SENTENCE_CHARS / 2);
}

/** Replies are most of all text and seldom what is sought. Their start names the subject, and words find the rest. */
const summaryPassage = (text: string): string => (text.length <= PASSAGE_CHARS ? text : head(text, SUMMARY_CHARS));

function longSentences(text: string): string[] {
  const sentences: string[] = [];
  let open = "";
  for (const sentence of sentencesOf(text)) {
    open = `${open} ${sentence}`.trimStart();
    if (open.length < MIN_SENTENCE_CHARS) continue;
    sentences.push(...piecesOf(open, PASSAGE_CHARS));
    open = "";
  }
  if (open) sentences.push(open.length >= MIN_SENTENCE_CHARS / 2 ? open : `${sentences.pop() ?? ""} ${open}`.trim());
  return sentences;
}
