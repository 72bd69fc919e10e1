export interface Piece {
  text: string;
  start: number;
  end: number;
}

/** Front matter and comments, which are not statements. */
const HIDDEN = /^\ufeff?---[ \t]*[\r\n][\s\S]*?[\r\n]---[ \t]*(?=[\r\n]|$)|<!--[\s\S]*?(?:-->|$)/g;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const HEADING = /^\ufeff?#{1,6}[ \t\u00a0]+(.*)/;
const LIST_MARKER = /^\ufeff?(?:[-*+]|\d+[.)])[ \t\u00a0]+/;
/** A rule, a heading's underline, or an empty heading or list item. */
const BARE_MARKUP = /^[\s#*_=+-]*$/;
const FENCE = /^\s*(?:```|~~~)/;
/** Every statement under a heading repeats this much of it. */
const SUBJECT_CHARS = 200;

/**
 * Splits free Markdown into statements: one for each paragraph or top-level list item.
 * With `underHeadings`, each starts with the heading above it, which often names its subject.
 */
export function splitProse(markdown: string, underHeadings: boolean): Piece[] {
  const visible = markdown.replace(HIDDEN, (hidden) => hidden.replace(/[^\r\n]/g, " "));
  const pieces: Piece[] = [];
  let subject = "";
  let open: Piece | undefined;
  let fenced = false;
  for (const { 0: whole, 1: line = "", index: start } of visible.matchAll(LINE)) {
    const heading = fenced ? null : HEADING.exec(line);
    if (heading && underHeadings) subject = `${heading[1]?.trim().slice(0, SUBJECT_CHARS).toWellFormed()}: `;
    if (heading || (!fenced && BARE_MARKUP.test(line))) {
      open = undefined;
    } else if (open && (fenced || !LIST_MARKER.test(line))) {
      open.text += `\n${line.trimEnd()}`;
      open.end = start + whole.length;
    } else {
      open = { text: subject + line.replace(LIST_MARKER, "").trim(), start, end: start + whole.length };
      pieces.push(open);
    }
    if (FENCE.test(line)) fenced = !fenced;
  }
  // A fence that is never closed takes in the blank lines at the end, whose number an append changes.
  if (fenced && open) open.text = open.text.trimEnd();
  return pieces;
}
