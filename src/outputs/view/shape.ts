import type { Rows } from "../text/rows.ts";

/** An output that is better described than excerpted, such as a table or a diff. */
export interface Shape {
  describe(maxChars: number): string;
  /** Whether the description accounts for a row. The others, such as errors among the data, are excerpted. */
  covers(row: number): boolean;
  /** A text that makes up most of the output, such as a page inside a JSON reply, and deserves a view of its own. */
  enclosed?: string;
}

/** What is known of how an output came about. */
export interface Origin {
  tool: string;
  command: string;
  hasFailed: boolean;
}

export type Recogniser = (rows: Rows, origin: Origin) => Shape | undefined;

/** `title` and as many of `lines` as fit in `maxChars`, starting on a new line. Empty if none fits. */
export function titled(title: string, lines: string[], maxChars: number): string {
  let text = `\n${title}`;
  let kept = 0;
  for (const line of lines) {
    if (text.length + line.length + 1 > maxChars) break;
    text += `\n${line}`;
    kept++;
  }
  return kept > 0 ? text : "";
}
