// The ways in which text comes to be stored. Each masks it first.
import type { z } from "zod";
import { counted } from "../base/wording.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { indexInput, Stored, storeInput } from "./schemas.ts";
import type { Part, Shelf } from "./shelf.ts";
import { isExternal } from "./sources.ts";
import { plainText } from "./text/clean.ts";
import { clip, fitList } from "./text/clip.ts";
import { firstView, VIEW_CHARS } from "./view/index.ts";

const LABEL_CHARS = 300;

/** What a view may come to as a JSON string, in which Hermes hands it to the model. */
const ESCAPED_VIEW_CHARS = 3200;

/** Hermes puts a warning of about this length around a result from outside. */
const WARNING_CHARS = 250;

/** Colour codes can hide a credential, so a text that holds one loses them. Any other stays exactly as it is. */
function masked(text: string): string {
  const plain = plainText(text);
  const safe = maskSecrets(plain);
  if (safe !== plain || plain.length === text.length) return safe;
  return text.includes("\x1b") ? maskSecrets(text) : text;
}

const labelOf = (text: string): string => clip(masked(text).trim(), LABEL_CHARS).toWellFormed();

const shellHint = (handle: string): string =>
  `[Stored whole. For the rest: keryx outputs search --handle ${handle} QUERY, or keryx outputs read ${handle} --from LINE]`;

export function storeOutput(shelf: Shelf, input: z.output<typeof storeInput>): Stored {
  const { conversation, tool, exit_code } = input;
  const output = masked(input.output);
  const command = labelOf(input.command ?? "");
  const handle = shelf.add({ conversation, tool, label: command || tool, exit_code }, [{ name: "", text: output }]);
  const request = {
    tool,
    command,
    exitCode: exit_code,
    output,
    handle,
    hint: input.shell ? shellHint(handle) : undefined,
  };
  return { handle, view: outputView(request) };
}

export function outputView(request: Parameters<typeof firstView>[0]): string {
  const view = firstView(request);
  const escaped = JSON.stringify(view).length;
  const room = ESCAPED_VIEW_CHARS - (isExternal(request.tool) ? WARNING_CHARS : 0);
  if (escaped <= room) return view;
  // The lines that stay may need more escapes than those that go.
  const maxChars = Math.floor((0.97 * view.length * room) / escaped);
  return firstView({ ...request, maxChars });
}

export function indexFiles(shelf: Shelf, { conversation, files, ...input }: z.output<typeof indexInput>): Stored {
  const tool = "ctx_index";
  const label = labelOf(input.label);
  const parts = files.map(({ name, text }) => ({ name: labelOf(name), text: masked(text).toWellFormed() }));
  const handle = shelf.add({ conversation, tool, label }, parts);
  return { handle, view: filesView(handle, parts) };
}

export function filesView(handle: string, parts: Part[]): string {
  const [only] = parts;
  if (only && parts.length === 1)
    return firstView({ tool: "ctx_index", command: only.name, output: only.text, handle });
  const head = `Stored ${counted(parts.length, "file")} as handle "${handle}". ctx_search covers them all; ctx_read takes one, such as "${handle}:1".\n`;
  const names = parts.map(({ name }, index) => `${index + 1} ${name}`);
  return head + fitList(names, names.length, VIEW_CHARS - head.length, "\n");
}
