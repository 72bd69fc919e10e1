export interface Piece {
  text: string;
  start: number;
  end: number;
}

/** Front matter and comments, which are not statements. */
const HIDDEN = /^\ufeff?---\r?\n[\s\S]*?\n---[ \t]*(?=\r?\n|$)|<!--[\s\S]*?(?:-->|$)/g;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const HEADING = /^\ufeff?#{1,6}[ \t]+(.*)/;
const LIST_MARKER = /^\ufeff?(?:[-*+]|\d+[.)])[ \t]+/;
/** A rule, a heading's underline, or an empty heading or list item. */
const BARE_MARKUP = /^[\s#*_=+-]*$/;
const FENCE = /^\s*(?:```|~~~)/;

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
    if (heading && underHeadings) subject = `${heading[1]?.trim()}: `;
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
  return pieces;
}
