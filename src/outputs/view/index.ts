import { counted } from "../../base/wording.ts";
import { plainText } from "../text/clean.ts";
import { clip } from "../text/clip.ts";
import { Rows } from "../text/rows.ts";
import { diffShape } from "./diff.ts";
import { digest } from "./digest.ts";
import { documentShape } from "./document.ts";
import { jsonShape } from "./json.ts";
import { listingShape } from "./listing.ts";
import type { Origin } from "./shape.ts";
import { tableShape } from "./table.ts";
import { xmlShape } from "./xml.ts";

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

/** The surest signs come first. */
const RECOGNISERS = [diffShape, jsonShape, listingShape, tableShape, documentShape, xmlShape];

function bodyOf(rows: Rows, origin: Origin, maxChars: number, isEnclosed = false): string {
  for (const recognise of RECOGNISERS) {
    const shape = recognise(rows, origin);
    if (!shape) continue;
    const rest =
      shape.enclosed && !isEnclosed
        ? enclosedView(shape.enclosed, origin, maxChars * 0.75)
        : digest(rows, maxChars * 0.45, shape.covers);
    const description = shape.describe(maxChars - rest.length - 1);
    return (origin.hasFailed ? [rest, description] : [description, rest]).filter(Boolean).join("\n");
  }
  return digest(rows, maxChars);
}

/** Line numbers are left out, because they would not be those of the stored output. */
function enclosedView(text: string, origin: Origin, maxChars: number): string {
  const title = `The longest string, of ${counted(text.length, "character")}:\n`;
  return title + bodyOf(new Rows(plainText(text)), origin, maxChars - title.length, true).replace(/^\d+\|/gm, "");
}

/** What stands in for a large output: its outcome and failures, or its shape, and how to get the rest. */
export function firstView({
  tool,
  command = "",
  exitCode,
  output,
  handle,
  maxChars = VIEW_CHARS,
  hint,
}: ViewRequest): string {
  const rows = new Rows(plainText(output));
  const status = typeof exitCode === "number" ? `Exit code ${exitCode}. ` : "";
  const head = `[${status}Shortened from ${counted(rows.lineCount, "line")}, ${counted(rows.text.length, "character")}.]`;
  const foot =
    hint ??
    `[Stored whole as handle "${handle}": ctx_search finds anything in it, ctx_read gives lines or a JSON path.]`;
  const room = maxChars - head.length - foot.length - 2;
  const body = clip(bodyOf(rows, { tool, command, hasFailed: Boolean(exitCode) }, room), room);
  return clip([head, body, foot].filter(Boolean).join("\n"), maxChars).toWellFormed();
}
