import { boundary } from "./clip.ts";

const LONGEST_ROW = 4000;
const SHORTEST_PIECE = 120;
const LONGEST_PIECE = 480;

/**
 * A text as rows of bounded length, so that no later step meets a 10 MB line. A row is a line, one redraw of a
 * line (what lies between carriage returns), or a piece of a very long line, cut between records where possible.
 */
export class Rows {
  readonly count: number;
  readonly lineCount: number;
  private starts: Int32Array = new Int32Array(1024);
  private lines: Int32Array = new Int32Array(1024);

  constructor(readonly text: string) {
    let count = 0;
    let line = 1;
    let newline = -1;
    let redraw = -1;
    for (let start = 0; start < text.length; ) {
      if (newline < start) newline = indexOrEnd(text, "\n", start);
      if (redraw < start) redraw = indexOrEnd(text, "\r", start);
      const end = Math.min(newline, redraw);
      if (end - start > LONGEST_ROW) {
        for (; end - start > LONGEST_PIECE; start = pieceEnd(text, start)) this.record(count++, start, line);
      }
      this.record(count++, start, line);
      start = end + 1;
      if (end === newline) line++;
    }
    this.record(count, text.length, 0);
    this.count = count;
    this.lineCount = count === 0 ? 0 : this.lineNumber(count - 1);
  }

  start(row: number): number {
    return this.starts[row] as number;
  }

  /** The end of the row's text, before any line break. */
  end(row: number): number {
    const next = this.start(row + 1);
    return isBreak(this.text.charCodeAt(next - 1)) ? next - 1 : next;
  }

  /** The row's text; empty outside the text. */
  at(row: number): string {
    return row < 0 || row >= this.count ? "" : this.text.slice(this.start(row), this.end(row));
  }

  lineNumber(row: number): number {
    return this.lines[row] as number;
  }

  /** Whether the row is a piece of a long line, other than its first. */
  isContinued(row: number): boolean {
    return row > 0 && !isBreak(this.text.charCodeAt(this.start(row) - 1));
  }

  /** Whether a terminal would have drawn the next row over this one. */
  isRedrawn(row: number): boolean {
    return this.text.charCodeAt(this.start(row + 1) - 1) === 13;
  }

  /** The first `width` characters of up to `limit` rows that are not blank, taken from all over the text. */
  sample(limit: number, width = 300): string[] {
    const size = Math.min(limit, this.count);
    // Uneven steps, because output that repeats in step with even ones would show only one of its lines.
    const rowAt = (index: number): number => Math.floor(((index + ((index * 0.618) % 1)) * this.count) / size);
    return Array.from({ length: size }, (_, index) => this.at(rowAt(index)).slice(0, width)).filter((row) =>
      row.trim(),
    );
  }

  private record(row: number, start: number, line: number): void {
    if (row === this.starts.length) {
      this.starts = grown(this.starts);
      this.lines = grown(this.lines);
    }
    this.starts[row] = start;
    this.lines[row] = line;
  }
}

/** The share of `rows` that match `pattern`. */
export const shareOf = (rows: string[], pattern: RegExp): number =>
  rows.filter((row) => pattern.test(row)).length / Math.max(1, rows.length);

const isBreak = (code: number): boolean => code === 10 || code === 13;

function grown(values: Int32Array): Int32Array {
  const larger = new Int32Array(values.length * 4);
  larger.set(values);
  return larger;
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

/** Where to cut a long line: at an escaped line break, at its least nested comma or closing tag, or at a space. */
function pieceEnd(text: string, start: number): number {
  let depth = 0;
  let shallowest = Number.POSITIVE_INFINITY;
  let cut = 0;
  let space = 0;
  let escapedBreak = 0;
  let closing = false;
  for (let index = start; index < start + LONGEST_PIECE - 1; index++) {
    const code = text.charCodeAt(index);
    let isJoint = false;
    if (code === 123 || code === 91) depth++;
    else if (code === 125 || code === 93) depth--;
    else if (code === 44) isJoint = true;
    else if (code === 32) space = index + 1;
    else if (code === 92 && text.charCodeAt(index + 1) === 110) escapedBreak = index + 2;
    else if (code === 60) {
      closing = text.charCodeAt(index + 1) === 47;
      if (!closing) depth++;
    } else if (code === 62 && (closing || text.charCodeAt(index - 1) === 47)) {
      depth--;
      isJoint = true;
    }
    if (isJoint && depth <= shallowest && index >= start + SHORTEST_PIECE) {
      shallowest = depth;
      cut = index + 1;
    }
  }
  if (escapedBreak > start + LONGEST_PIECE / 2) return escapedBreak;
  return cut || (space > start + SHORTEST_PIECE ? space : boundary(text, start + LONGEST_PIECE));
}
