// The ways in which text comes to be stored. Each masks it first.
import type { z } from "zod";
import { counted } from "../base/wording.ts";
import { maskSecrets } from "../text/secrets.ts";
import { VIEW_CHARS } from "./limits.ts";
import type { Delivery } from "./read-backs.ts";
import type { indexInput, Stored, storeInput } from "./schemas.ts";
import type { OutputStore, Part } from "./store.ts";
import { plainText } from "./text/clean.ts";
import { clip, fitList } from "./text/clip.ts";
import { firstView, viewIfWorthIt } from "./view/index.ts";

const LABEL_CHARS = 300;

/** Colour codes can hide a credential, so a text that holds one loses them. Any other stays exactly as it is. */
function masked(text: string): string {
  const plain = plainText(text);
  const safe = maskSecrets(plain);
  if (safe !== plain || plain.length === text.length) return safe;
  return text.includes("\x1b") ? maskSecrets(text) : text;
}

const labelOf = (text: string): string => clip(masked(text).trim(), LABEL_CHARS).toWellFormed();

/**
 * Decides what the model gets of an output, and stores it. An output that passes whole is its own view, and is stored
 * only if `keepsWhole`.
 */
export function takeOutput(
  store: OutputStore,
  input: z.output<typeof storeInput> & { fits?: boolean },
  keepsWhole: boolean,
): Stored & Delivery {
  const { conversation, tool, exit_code, fits, limit_chars: limitChars } = input;
  const output = masked(input.output);
  const command = masked(input.command ?? "").trim();
  const label = labelOf(command);
  const handle = store.newHandle();
  const request = { tool, command, exitCode: exit_code, output, handle, isForShell: input.shell };
  const { kind, view } = viewIfWorthIt(request, { fits, limitChars });
  if (view !== undefined || keepsWhole)
    store.add(handle, { conversation, tool, label: label || tool, exit_code, whole: view === undefined || undefined }, [
      { name: "", text: output },
    ]);
  const viewed = view === undefined ? undefined : handle;
  return { handle, view: view ?? plainText(output), kind, conversation, command: label, chars: output.length, viewed };
}

export function indexFiles(store: OutputStore, { conversation, files, ...input }: z.output<typeof indexInput>): Stored {
  const tool = "ctx_index";
  const label = labelOf(input.label);
  const parts = files.map(({ name, text }) => ({ name: labelOf(name), text: masked(text).toWellFormed() }));
  const handle = store.newHandle();
  store.add(handle, { conversation, tool, label }, parts);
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
