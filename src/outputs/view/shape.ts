import type { Selection } from "../find/read.ts";
import type { OutputKind } from "../schemas.ts";
import type { Rows } from "../text/rows.ts";

/** What a view leaves out, and the arguments of the one read that fetches it, if that is not a read of all lines. */
export interface Missing {
  what: string;
  read?: Selection | undefined;
}

export interface Description {
  text: string;
  /** Absent if the text holds all that the output says. */
  missing?: Missing | undefined;
}

/** An output that has a structure, such as a table or a diff, and so can be compressed or outlined. */
export interface Shape {
  kind: OutputKind;
  describe(maxChars: number): Description;
  /** Whether the description accounts for a row. The others, such as errors among the data, are excerpted. */
  covers(row: number): boolean;
  /** A text that makes up most of the output, such as a page inside a JSON reply, and deserves a view of its own. */
  enclosed?: string | undefined;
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
