// biome-ignore-all lint/suspicious/noControlCharactersInRegex: this file removes terminal control codes

import { unescaped } from "./json.ts";

/** Terminal escape sequences: colours and cursor moves, titles and links, and the short forms. None spans lines. */
const ESCAPE = /\x1b(?:\[[0-?]{0,64}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|[()][0AB]|[78=>DEMc])/g;
/** Manual pages print bold and underline by striking a character twice. */
const OVERSTRIKE = /[^\n\x08]\x08/gu;

/** The text without colour codes, a byte order mark or Windows line ends. Every line keeps its number. */
export function plainText(output: string): string {
  let text = output.startsWith("\ufeff") ? output.slice(1) : output;
  if (text.includes("\x1b")) text = text.replace(ESCAPE, "");
  if (text.includes("\x08")) text = text.replace(OVERSTRIKE, "");
  return text.includes("\r\n") ? text.replace(/\r\r?\n/g, "\n") : text;
}

/** One line made fit to show: JSON escapes become letters, rules and padding shrink, control characters go. */
export const tidy = (line: string): string =>
  line
    .trimEnd()
    .replace(/\\u(?!00[0-7])[\da-fA-F]{4}/g, unescaped)
    .replace(/[\x00-\x08\x0b-\x1f\x7f]+/g, " ")
    .replace(/([-=_*~#.^+\u2500-\u259f⎯])\1{7,}/g, "$1$1$1")
    .replace(/^[ \t]{5,}/, "    ")
    .replace(/ {13,}/g, "  ");
