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
    if (heading || (!fenced && line.trim() === "")) {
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
