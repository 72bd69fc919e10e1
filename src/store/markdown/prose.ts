// Markdown as people write it, with none of Keryx's own markup.
import { NOTE_TYPES, type NoteType } from "../records.ts";

export interface Piece {
  text: string;
  /** The type of note that a heading above it names. */
  type?: NoteType | undefined;
  start: number;
  end: number;
}

export type Range = [start: number, end: number];

/** Front matter and comments, which are not statements. */
const HIDDEN = /^\ufeff?---[ \t]*[\r\n][\s\S]*?[\r\n]---[ \t]*(?=[\r\n]|$)|<!--[\s\S]*?(?:-->|$)/g;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const HEADING = /^\ufeff? {0,3}(#{1,6})[ \t\u00a0]+(.*)/;
const LIST_MARKER = /^\ufeff?(?:[-*+]|\d+[.)])[ \t\u00a0]+/;
/** A rule, a heading's underline, or an empty heading or list item. */
const BARE_MARKUP = /^[\s#*_=+-]*$/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})(.*)/;
/** Every statement under a heading repeats this much of it. */
const SUBJECT_CHARS = 200;

const TYPE_HEADING = new RegExp(
  String.raw`^[*_]*(?:(?:my|our|open|standing)\s+)?(note|${NOTE_TYPES.join("|")})s?[*_]*(?:[\s#]*$|\s*[:：][*_]*(.*))`,
  "i",
);

/** The type of note that a heading such as "Rules", "rule:" or "Goal: run a marathon" names, and what follows it. */
function typeHeading(heading: string): { type: NoteType; rest: string } | undefined {
  const [, word, rest = ""] = TYPE_HEADING.exec(heading.trim()) ?? [];
  if (word === undefined) return undefined;
  return { type: NOTE_TYPES.find((type) => type === word.toLowerCase()) ?? "fact", rest: rest.trim() };
}

/** The code fences that are closed. One that is left open hides nothing, since it may be a slip. */
export function fencesIn(markdown: string): Range[] {
  if (!/```|~~~/.test(markdown)) return [];
  const fences: Range[] = [];
  let open: { marker: string; start: number } | undefined;
  for (const { 0: whole, 1: line = "", index } of markdown.matchAll(LINE)) {
    const [, marker, info = ""] = FENCE.exec(line) ?? [];
    if (!marker) continue;
    if (!open) open = { marker, start: index };
    else if (marker.startsWith(open.marker) && info.trim() === "") {
      fences.push([open.start, index + whole.length]);
      open = undefined;
    }
  }
  return fences;
}

interface Line {
  text: string;
  start: number;
  end: number;
  isFenced: boolean;
  heading?: { depth: number; text: string } | undefined;
}

function* linesOf(markdown: string): Generator<Line> {
  const fences = fencesIn(markdown).reverse();
  for (const { 0: whole, 1: text = "", index: start } of markdown.matchAll(LINE)) {
    if ((fences.at(-1)?.[1] ?? Number.POSITIVE_INFINITY) <= start) fences.pop();
    const isFenced = (fences.at(-1)?.[0] ?? Number.POSITIVE_INFINITY) <= start;
    const [, hashes, title = ""] = (isFenced ? null : HEADING.exec(text)) ?? [];
    const heading = hashes ? { depth: hashes.length, text: title.trim() } : undefined;
    yield { text, start, end: start + whole.length, isFenced, heading };
  }
}

/** Where the first heading that names a type of note starts, or else the text's end. */
export function firstTypeHeading(markdown: string): number {
  for (const { heading, start } of linesOf(markdown)) if (heading && typeHeading(heading.text)) return start;
  return markdown.length;
}

/**
 * Splits free Markdown into statements: one for each paragraph or top-level list item.
 * With `underHeadings`, each starts with the heading above it, which often names its subject.
 */
export function splitProse(markdown: string, underHeadings: boolean): Piece[] {
  const visible = markdown.replace(HIDDEN, (hidden) => hidden.replace(/[^\r\n]/g, " "));
  const pieces: Piece[] = [];
  let subject = "";
  let section: { type: NoteType; depth: number } | undefined;
  let open: Piece | undefined;
  /** A heading such as "Rule: be brief" is itself the statement, unless text follows it. */
  let headingAlone: Piece | undefined;
  for (const { text, start, end, isFenced, heading } of linesOf(visible)) {
    if (heading && underHeadings) {
      const typed = typeHeading(heading.text);
      if (typed || heading.depth <= (section?.depth ?? 0))
        section = typed && { type: typed.type, depth: heading.depth };
      const topic = typed?.rest ?? heading.text;
      subject = topic && `${topic.slice(0, SUBJECT_CHARS).toWellFormed()}: `;
      headingAlone = typed?.rest ? { text: typed.rest, type: typed.type, start, end } : undefined;
      if (headingAlone) pieces.push(headingAlone);
    }
    if (heading || (!isFenced && BARE_MARKUP.test(text))) {
      open = undefined;
    } else if (open && (isFenced || !LIST_MARKER.test(text))) {
      open.text += `\n${text.trimEnd()}`;
      open.end = end;
    } else {
      if (headingAlone && pieces.at(-1) === headingAlone) pieces.pop();
      open = { text: subject + text.replace(LIST_MARKER, "").trim(), type: section?.type, start, end };
      pieces.push(open);
    }
  }
  return pieces;
}
