import type { NoteType } from "../../../store/records.ts";

/** What a form of words amounts to. */
export interface Kind {
  type: NoteType;
  confidence: number;
  /** It is worth a note only if it overturns one: "Actually, use imperial", "I finished the course". */
  onlyAsChange?: boolean;
}

/** A group that matches any of these comma-separated phrases, each of which is a regular expression. */
export const anyOf = (phrases: string): string => `(?:${phrases.trim().split(/,\s+/).join("|").replace(/\n\s*/g, "")})`;

/** A regular expression for `plain` text, written over several lines: line breaks and their indentation are not part of it. */
export const pattern = (parts: TemplateStringsArray, ...values: string[]): RegExp =>
  new RegExp(String.raw(parts, ...values).replace(/\n\s*/g, ""));

/** For text that has not been made `plain`. */
export const inAnyCase = ({ source }: RegExp): RegExp => new RegExp(source, "i");

const CONTRACTIONS: [RegExp, string][] = [
  [/[’`´]/g, "'"],
  [/\bcan(?:'?t| not)\b/g, "cannot"],
  [/\bwon't\b/g, "will not"],
  [/\b(do|does|did|is|are|was|have|has|would|should|could)n'?t\b/g, "$1 not"],
  [/\bi'?m\b/g, "i am"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/\b(it|that|here|name)'s\b/g, "$1 is"],
  [/\b(never|always),? (?:ever|\1)\b/g, "$1"],
  [/\b(?:pls|plz)\b/g, "please"],
  [/\*+|\p{Extended_Pictographic}/gu, ""],
];

/** The form that patterns are written for: lower case, with contractions spelled out. */
export const plain = (text: string): string =>
  CONTRACTIONS.reduce((result, [short, long]) => result.replace(short, long), text.toLowerCase()).trim();
