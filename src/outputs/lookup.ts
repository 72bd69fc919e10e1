// Reading stored outputs back. `conversations` are those whose outputs may be read; the operator gives none.
import type { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import { readOutput } from "./find/read.ts";
import { REPLY_CHARS, type SearchedOutput, type SearchReply, searchOutputs } from "./find/search.ts";
import type { readArguments, Summary, searchArguments } from "./schemas.ts";
import type { Entry, Shelf } from "./shelf.ts";
import { clip, counted } from "./text/clip.ts";

const READ_CHARS = 10_000;

/** A search with no handle covers the newest outputs up to this size, so that it answers within a turn's deadline. */
const SEARCHED_BYTES = 32 * 2 ** 20;

/** The files of an indexed folder are searched and read one by one, each under the handle and its number. */
function textsOf(shelf: Shelf, entry: Entry): SearchedOutput[] {
  const loaded = shelf.load(entry);
  if (!loaded) return [];
  return loaded.parts.map(({ name, text }, index) =>
    loaded.parts.length === 1
      ? { handle: entry.handle, label: loaded.heading.label, text }
      : { handle: `${entry.handle}:${index + 1}`, label: name, text },
  );
}

/** Another conversation's handle gets the same answer as one that never existed. */
function named(
  shelf: Shelf,
  conversations: string[] | undefined,
  given: string,
): [SearchedOutput, ...SearchedOutput[]] {
  const wanted = given.replace(/[\s"'`[\]]/g, "").toLowerCase();
  const entry = shelf.entries(conversations).find(({ handle }) => handle === wanted.split(":")[0]);
  const [first, ...rest] = (entry ? textsOf(shelf, entry) : []).filter(
    ({ handle }) => !wanted.includes(":") || handle === wanted,
  );
  if (first) return [first, ...rest];
  throw new KeryxError(
    "not_found",
    `No stored output has the handle ${JSON.stringify(clip(given, 60))}. It may have expired.`,
  );
}

export function search(
  shelf: Shelf,
  conversations: string[] | undefined,
  { handle, query, page }: z.output<typeof searchArguments>,
): SearchReply {
  if (handle) return searchOutputs(named(shelf, conversations, handle), query, { page });
  const entries = shelf.entries(conversations);
  if (entries.length === 0) return { text: "No outputs are stored.", total: 0, pages: 0 };
  let bytes = 0;
  const newest = entries.filter((entry) => {
    bytes += entry.bytes;
    return bytes <= SEARCHED_BYTES;
  });
  const older = entries.length - newest.length;
  const note = older > 0 ? `\n[Not searched: ${counted(older, "older output")}. Name a handle to search one.]` : "";
  const texts = newest.flatMap((entry) => textsOf(shelf, entry));
  const source = texts.length === 1 ? `[${texts[0]?.handle}] ` : "";
  const reply = searchOutputs(texts, query, { page, maxChars: REPLY_CHARS - source.length - note.length });
  return { ...reply, text: source + reply.text + note };
}

export function read(
  shelf: Shelf,
  conversations: string[] | undefined,
  { handle, from, to, path, offset }: z.output<typeof readArguments>,
): { text: string } {
  const texts = named(shelf, conversations, handle);
  if (texts.length > 1) {
    const range = `"${texts[0].handle}" to "${texts.at(-1)?.handle}"`;
    throw new KeryxError("invalid_input", `That handle holds ${counted(texts.length, "file")}. Name one: ${range}.`);
  }
  // Models fill the arguments that they do not need with empty text.
  return { text: readOutput(texts[0].text, { from, to, path: path || undefined, offset }, READ_CHARS).text };
}

export const summaries = (shelf: Shelf, entries: Entry[]): Summary[] =>
  entries.flatMap((entry) => shelf.summary(entry) ?? []);
