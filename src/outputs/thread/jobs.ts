import type { MessagePort } from "node:worker_threads";
import type { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { parseInput, parseJson } from "../../base/input.ts";
import { collect } from "../../base/parked.ts";
import { familyOf } from "../../hosts/hermes/resume/family.ts";
import { recapOf } from "../../hosts/hermes/resume/recap.ts";
import { MAX_LISTED, resumeNote } from "../../hosts/hermes/resume/resume-note.ts";
import { Browser } from "../browse.ts";
import type { SearchReply } from "../find/search.ts";
import { indexFiles, storeOutput } from "../intake.ts";
import { read, search, summaries } from "../lookup.ts";
import {
  type Caller,
  indexInput,
  type Reader,
  type readArguments,
  type Stored,
  type Summary,
  type searchArguments,
  shortenInput,
  storeInput,
  type Usage,
} from "../schemas.ts";
import type { Shelf } from "../shelf.ts";
import { isAskedFor } from "../view/asked-for.ts";

const readableBy = ({ conversation, hermes_home }: Reader): string[] | undefined =>
  conversation === undefined ? undefined : familyOf({ conversation, hermes_home }).readable;

/** The checked body of a request, filed under the conversation that its outputs belong to. */
function received<Schema extends z.ZodType<Caller>>(schema: Schema, body: MessagePort): z.output<Schema> {
  const input = parseInput(schema, parseJson(collect(body)));
  return { ...input, conversation: familyOf(input).keeper };
}

/** Times are epoch milliseconds, and `to` is not included. */
interface Selection {
  handles?: string[] | undefined;
  conversation?: string | undefined;
  from?: number | undefined;
  to?: number | undefined;
}

/** All that the thread does. Requests that carry an output arrive as parked bytes, since even decoding one takes long. */
export class Jobs {
  readonly show: Browser["show"];
  readonly rows: Browser["rows"];

  constructor(private readonly shelf: Shelf) {
    const browser = new Browser(shelf);
    this.show = (request) => browser.show(request);
    this.rows = (request) => browser.rows(request);
  }

  store(body: MessagePort): Stored & { chars: number } {
    const input = received(storeInput, body);
    return { ...storeOutput(this.shelf, input), chars: input.output.length };
  }

  /** No view for what the model asked to read, if it can have that whole. */
  shorten(body: MessagePort): Partial<Stored> {
    const input = received(shortenInput, body);
    return input.fits && isAskedFor(input) ? {} : storeOutput(this.shelf, input);
  }

  index(body: MessagePort): Stored {
    return indexFiles(this.shelf, received(indexInput, body));
  }

  search(request: Reader & z.output<typeof searchArguments>): SearchReply {
    return search(this.shelf, readableBy(request), request);
  }

  read(request: Reader & z.output<typeof readArguments>): { text: string } {
    return read(this.shelf, readableBy(request), request);
  }

  list(request: Reader & { limit: number }): Summary[] {
    return summaries(this.shelf, this.shelf.entries(readableBy(request)).slice(0, request.limit));
  }

  select({ handles, conversation, from = 0, to = Number.POSITIVE_INFINITY }: Selection): Summary[] {
    const entries = this.shelf.entries(conversation === undefined ? undefined : [conversation]);
    const chosen = entries.filter(({ handle, at }) => at >= from && at < to && (handles?.includes(handle) ?? true));
    return summaries(this.shelf, chosen);
  }

  /** Returns how many there were. */
  remove(handles: string[]): number {
    const unwanted = new Set(handles);
    const entries = this.shelf.entries().filter(({ handle }) => unwanted.has(handle));
    for (const entry of entries) this.shelf.remove(entry);
    return entries.length;
  }

  resumeNote(caller: Caller & { can_read_back: boolean }): string {
    const recap = recapOf(caller);
    const readable = caller.can_read_back ? this.shelf.entries(readableBy(caller)) : [];
    const stored = readable.filter(({ at }) => at <= recap.compactedAt);
    return resumeNote(recap, summaries(this.shelf, stored.slice(0, MAX_LISTED)), stored.length);
  }

  trim(): Usage {
    return this.shelf.trim();
  }

  /** Stores a probe, finds a line of it again, and removes it. */
  check(): Usage {
    const conversation = "keryx:check";
    const output = "the first line\nthe probe line\n";
    const { handle } = storeOutput(this.shelf, parseInput(storeInput, { conversation, tool: "check", output }));
    const { text } = search(this.shelf, [conversation], { handle, query: "probe", page: 1 });
    for (const entry of this.shelf.entries([conversation])) this.shelf.remove(entry);
    if (!text.includes("the probe line"))
      throw new KeryxError("internal", "An output was stored, but not found again.");
    return this.shelf.trim();
  }
}
