// The ways in which text comes to be stored. Each masks it first.
import type { z } from "zod";
import { maskSecrets } from "../memory/secrets.ts";
import type { indexInput, Stored, storeInput } from "./schemas.ts";
import type { Shelf } from "./shelf.ts";
import { clip, counted, fitList } from "./text/clip.ts";
import { firstView, VIEW_CHARS } from "./view/index.ts";

const LABEL_CHARS = 300;

/** What a view may come to as a JSON string, in which Hermes hands it to the model. */
const ESCAPED_VIEW_CHARS = 3200;

const labelOf = (text: string): string => clip(maskSecrets(text).trim(), LABEL_CHARS).toWellFormed();

const shellHint = (handle: string): string =>
  `[Stored whole. For the rest: keryx outputs search --handle ${handle} QUERY, or keryx outputs read ${handle} --from LINE]`;

export function storeOutput(shelf: Shelf, input: z.output<typeof storeInput>): Stored {
  const { conversation, tool, exit_code } = input;
  const output = maskSecrets(input.output);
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
  const view = firstView(request);
  const escaped = JSON.stringify(view).length;
  if (escaped <= ESCAPED_VIEW_CHARS) return { handle, view };
  return {
    handle,
    view: firstView({ ...request, maxChars: Math.floor((view.length * (VIEW_CHARS + 100)) / escaped) }),
  };
}

export function indexFiles(shelf: Shelf, { conversation, files, ...input }: z.output<typeof indexInput>): Stored {
  const tool = "ctx_index";
  const label = labelOf(input.label);
  const parts = files.map(({ name, text }) => ({ name: labelOf(name), text: maskSecrets(text).toWellFormed() }));
  const handle = shelf.add({ conversation, tool, label }, parts);
  const [only] = parts;
  if (only && parts.length === 1)
    return { handle, view: firstView({ tool, command: only.name, output: only.text, handle }) };
  const head = `Stored ${counted(parts.length, "file")} as handle "${handle}". ctx_search covers them all; ctx_read takes one, such as "${handle}:1".\n`;
  const names = parts.map(({ name }, index) => `${index + 1} ${name}`);
  return { handle, view: head + fitList(names, names.length, VIEW_CHARS - head.length, "\n") };
}
