import { plainText } from "../text/clean.ts";
import { clip, counted } from "../text/clip.ts";
import { Rows } from "../text/rows.ts";
import { digest } from "./digest.ts";

export interface ViewRequest {
  tool: string;
  command?: string;
  exitCode?: number | null;
  output: string;
  handle: string;
  maxChars?: number;
  /** The last line, on how to get the rest. By default it names `ctx_search`, `ctx_read` and the handle. */
  hint?: string;
}

export const VIEW_CHARS = 3000;

/** What stands in for a large output: its outcome and failures, or its shape, and how to get the rest. */
export function firstView({ exitCode, output, handle, maxChars = VIEW_CHARS, hint }: ViewRequest): string {
  const rows = new Rows(plainText(output));
  const status = typeof exitCode === "number" ? `Exit code ${exitCode}. ` : "";
  const head = `[${status}Shortened from ${counted(rows.lineCount, "line")}, ${counted(rows.text.length, "character")}.]`;
  const foot =
    hint ??
    `[Stored whole as handle "${handle}": ctx_search finds anything in it, ctx_read gives lines or a JSON path.]`;
  const room = maxChars - head.length - foot.length - 2;
  const body = clip(digest(rows, room), room);
  return clip([head, body, foot].filter(Boolean).join("\n"), maxChars).toWellFormed();
}
