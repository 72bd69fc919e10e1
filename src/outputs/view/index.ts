import { counted, shellWord } from "../../base/wording.ts";
import type { Selection } from "../find/read.ts";
import { HERMES_CUT_CHARS, VIEW_CHARS } from "../limits.ts";
import type { OutputKind } from "../schemas.ts";
import { plainText } from "../text/clean.ts";
import { clip } from "../text/clip.ts";
import { Rows } from "../text/rows.ts";
import { isAskedFor, isBuildOrTest, isExternal, isSelection, namesLog } from "./command.ts";
import { isWorthShortening, READ_BACK_CHANCE, runChance } from "./cost.ts";
import { diffShape } from "./diff.ts";
import { digest } from "./digest.ts";
import { documentShape } from "./document.ts";
import { jsonShape } from "./json.ts";
import { describeLines } from "./lines.ts";
import { listingShape } from "./listing.ts";
import { matchesShape } from "./matches.ts";
import { tableShape } from "./records.ts";
import type { Description, Missing, Origin, Recogniser } from "./shape.ts";
import { xmlShape } from "./xml.ts";

export interface ViewRequest {
  tool: string;
  command?: string | undefined;
  exitCode?: number | null | undefined;
  output: string;
  handle: string;
  maxChars?: number;
  /** Whether the last line names commands for a shell, in place of tools. */
  isForShell?: boolean | undefined;
  /** The last line, for an output that is not stored. */
  hint?: string;
}

interface Body extends Description {
  kind: OutputKind;
  /** How likely the model is to need what the view leaves out. */
  readBackChance: number;
}

/** The room of a view. A run or log needs little. Any other output may use `data`. */
interface Room {
  run: number;
  data: number;
}

/** The surest signs come first. */
const RECOGNISERS = [diffShape, jsonShape, matchesShape, listingShape, tableShape, documentShape, xmlShape];

/** The lines of a build or a log may happen to look like a listing, a table or a document. */
function recognisersFor({ command }: Origin): Recogniser[] {
  if (isSelection(command)) return RECOGNISERS;
  if (namesLog(command)) return [diffShape];
  return isBuildOrTest(command) ? [diffShape, jsonShape, xmlShape] : RECOGNISERS;
}

/** The last line is longer when it says what is missing. */
const MISSING_CHARS = 420;

function bodyOf(rows: Rows, origin: Origin, room: Room, isEnclosed = false): Body {
  const dataChars = room.data - Math.min(MISSING_CHARS, room.data / 4);
  for (const recognise of recognisersFor(origin)) {
    const shape = recognise(rows, origin);
    if (!shape) continue;
    const enclosed = isEnclosed ? undefined : shape.enclosed;
    const rest = enclosed
      ? enclosedView(enclosed, origin, { run: room.run * 0.75, data: dataChars * 0.75 })
      : digest(rows, room.run * 0.45, shape.covers);
    const { text, missing } = shape.describe(enclosed ? room.run * 0.2 : dataChars - rest.length - 1);
    const isComplete = !missing && rest === "";
    return {
      kind: shape.kind,
      text: (origin.hasFailed ? [rest, text] : [text, rest]).filter(Boolean).join("\n"),
      missing: isComplete
        ? undefined
        : { what: missing?.what ?? "some of the other lines", read: missing?.read ?? { from: 1, to: rows.lineCount } },
      readBackChance: isComplete ? READ_BACK_CHANCE.compressed : READ_BACK_CHANCE.partial,
    };
  }
  const run = runChance(rows, origin);
  if (run) return { ...run, text: digest(rows, room.run) };
  return { kind: "text", ...describeLines(rows, dataChars), readBackChance: READ_BACK_CHANCE.partial };
}

/** Line numbers are left out, because they would not be those of the stored output. */
function enclosedView(text: string, origin: Origin, { run, data }: Room): string {
  const title = `The longest string, of ${counted(text.length, "character")}:\n`;
  const room = { run: run - title.length, data: data - title.length };
  return title + bodyOf(new Rows(plainText(text)), origin, room, true).text.replace(/^\d+\|/gm, "");
}

function readCall({ handle, isForShell }: ViewRequest, read: Selection): string {
  if (!isForShell) return `ctx_read ${JSON.stringify({ handle, ...read })}`;
  const flags = Object.entries(read).map(([name, value]) => `--${name} ${shellWord(String(value))}`);
  return `keryx outputs read ${handle} ${flags.join(" ")}`;
}

function footOf(request: ViewRequest, missing?: Missing): string {
  const { handle, isForShell, hint } = request;
  const lack = missing ? `Not shown: ${missing.what}. ` : "";
  if (hint) return lack ? `[${lack.trim()}]\n${hint}` : hint;
  const search = `keryx outputs search --handle ${handle} QUERY`;
  if (missing?.read)
    return `[${lack}To read on: ${readCall(request, missing.read)}. To find one thing: ${isForShell ? search : "ctx_search"}.]`;
  return isForShell
    ? `[${lack}Stored whole. For the rest: ${search}, or keryx outputs read ${handle} --from LINE]`
    : `[${lack}Stored whole as handle "${handle}": ctx_search finds anything in it, ctx_read gives lines or a JSON path.]`;
}

function viewOf(request: ViewRequest, rows: Rows, room: Room): Body {
  const { tool, command = "", exitCode } = request;
  const status = typeof exitCode === "number" ? `Exit code ${exitCode}. ` : "";
  const size = `${counted(rows.lineCount, "line")}, ${counted(rows.text.length, "character")}`;
  const frame = `[${status}Shortened from ${size}.]\n\n${footOf(request)}`.length;
  const origin = { tool, command, hasFailed: Boolean(exitCode) };
  const body = bodyOf(rows, origin, { run: room.run - frame, data: room.data - frame });
  const isRun = body.kind === "run" || body.kind === "log";
  const maxChars = isRun ? room.run : room.data;
  const head =
    isRun || body.missing
      ? `[${status}Shortened from ${size}.]`
      : `[${status}Compressed from ${size}. Nothing is left out.]`;
  const exact = footOf(request, body.missing);
  const foot = exact.length < maxChars / 3 ? exact : footOf(request);
  const text = [head, clip(body.text, maxChars - head.length - foot.length - 2), foot].filter(Boolean).join("\n");
  return { ...body, text: clip(text, maxChars).toWellFormed() };
}

/** What stands in for an output in `maxChars`: its outcome and failures, or its items, and how to get the rest. */
export function firstView(request: ViewRequest): string {
  const { output, maxChars = VIEW_CHARS } = request;
  return viewOf(request, new Rows(plainText(output)), { run: maxChars, data: maxChars }).text;
}

/** What the view of a run may come to as a JSON string, in which Hermes hands it to the model. */
const ESCAPED_VIEW_CHARS = 3200;

/** Hermes puts a warning of about this length around a result from outside. */
const WARNING_CHARS = 250;

interface Host {
  /** How much of an output the host sends before it cuts it. */
  limitChars?: number | undefined;
  /** Whether the host would send this output whole. By default, whether it is within the limit. */
  fits?: boolean | undefined;
}

/** Decides what the model gets. There is no view if the output is better passed whole. */
export function viewIfWorthIt(request: ViewRequest, host: Host): { kind: OutputKind; view?: string } {
  const { limitChars = HERMES_CUT_CHARS, fits = request.output.length <= limitChars } = host;
  const rows = new Rows(plainText(request.output));
  const room = { run: VIEW_CHARS, data: Math.max(VIEW_CHARS, Math.min(limitChars, HERMES_CUT_CHARS) / 2) };
  const { kind, text, readBackChance } = viewOf(request, rows, room);
  if (fits && (!isWorthShortening(request.output.length - text.length, readBackChance) || isAskedFor(request, rows)))
    return { kind };
  const escaped = JSON.stringify(text).length;
  const escapedRoom = ESCAPED_VIEW_CHARS - (isExternal(request.tool) ? WARNING_CHARS : 0);
  if (escaped <= escapedRoom || (kind !== "run" && kind !== "log")) return { kind, view: text };
  // The lines that stay may need more escapes than those that go.
  const run = Math.floor((0.97 * text.length * escapedRoom) / escaped);
  return { kind, view: viewOf(request, rows, { ...room, run }).text };
}
