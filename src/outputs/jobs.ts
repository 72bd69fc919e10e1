import { type MessagePort, workerData } from "node:worker_threads";
import type { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import { parseInput, parseJson } from "../base/input.ts";
import { collect } from "../base/parked.ts";
import { answerCalls } from "../base/thread.ts";
import { Browser } from "./browse.ts";
import type { SearchReply } from "./find/search.ts";
import { indexFiles, takeOutput } from "./intake.ts";
import { read, search, summaries } from "./lookup.ts";
import type { Delivery } from "./read-backs.ts";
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
} from "./schemas.ts";
import { OutputStore, type Quota } from "./store.ts";

/** What only the agent's host knows about a conversation. */
export interface Host {
  /** The conversation that its new outputs belong to, and those whose outputs it may read. */
  familyOf(caller: Caller): { keeper: string; readable: string[] };
  /** `storedBy` gives up to `limit` of the outputs that the caller could read at a time, and how many there were. */
  resumeNote(caller: Caller, storedBy: (at: number, limit: number) => { newest: Summary[]; count: number }): string;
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

  constructor(
    private readonly outputs: OutputStore,
    private readonly host: Host,
  ) {
    const browser = new Browser(outputs);
    this.show = (request) => browser.show(request);
    this.rows = (request) => browser.rows(request);
  }

  store(body: MessagePort): Stored & Delivery {
    return takeOutput(this.outputs, this.#received(storeInput, body), true);
  }

  shorten(body: MessagePort): Stored & Delivery {
    return takeOutput(this.outputs, this.#received(shortenInput, body), false);
  }

  index(body: MessagePort): Stored {
    return indexFiles(this.outputs, this.#received(indexInput, body));
  }

  search(request: Reader & z.output<typeof searchArguments>): SearchReply {
    return search(this.outputs, this.#readableBy(request), request);
  }

  read(request: Reader & z.output<typeof readArguments>): { text: string } {
    return read(this.outputs, this.#readableBy(request), request);
  }

  list(request: Reader & { limit: number }): Summary[] {
    return summaries(this.outputs, this.outputs.entries(this.#readableBy(request)).slice(0, request.limit));
  }

  select({ handles, conversation, from = 0, to = Number.POSITIVE_INFINITY }: Selection): Summary[] {
    const entries = this.outputs.entries(conversation === undefined ? undefined : [conversation]);
    const chosen = entries.filter(({ handle, at }) => at >= from && at < to && (handles?.includes(handle) ?? true));
    return summaries(this.outputs, chosen);
  }

  /** Returns how many there were. */
  remove(handles: string[]): number {
    const unwanted = new Set(handles);
    const entries = this.outputs.entries().filter(({ handle }) => unwanted.has(handle));
    for (const entry of entries) this.outputs.remove(entry);
    return entries.length;
  }

  resumeNote(caller: Caller & { can_read_back: boolean }): string {
    return this.host.resumeNote(caller, (time, limit) => {
      const readable = caller.can_read_back ? this.outputs.entries(this.#readableBy(caller)) : [];
      const stored = readable.filter(({ at }) => at <= time);
      return { newest: summaries(this.outputs, stored.slice(0, limit)), count: stored.length };
    });
  }

  trim(): Usage {
    return this.outputs.trim();
  }

  /** Stores a probe, finds a line of it again, and removes it. */
  check(): Usage {
    const conversation = "keryx:check";
    const output = "the first line\nthe probe line\n";
    const { handle } = takeOutput(this.outputs, parseInput(storeInput, { conversation, tool: "check", output }), true);
    const { text } = search(this.outputs, [conversation], { handle, query: "probe", page: 1 });
    for (const entry of this.outputs.entries([conversation])) this.outputs.remove(entry);
    if (!text.includes("the probe line"))
      throw new KeryxError("internal", "An output was stored, but not found again.");
    return this.outputs.trim();
  }

  #readableBy({ conversation, hermes_home }: Reader): string[] | undefined {
    return conversation === undefined ? undefined : this.host.familyOf({ conversation, hermes_home }).readable;
  }

  /** The checked body of a request, filed under the conversation that its outputs belong to. */
  #received<Schema extends z.ZodType<Caller>>(schema: Schema, body: MessagePort): z.output<Schema> {
    const input = parseInput(schema, parseJson(collect(body)));
    return { ...input, conversation: this.host.familyOf(input).keeper };
  }
}

export interface Setup {
  folder: string;
  quota: Quota;
}

export interface Request {
  job: keyof Jobs;
  input: unknown;
}

/** Answers the requests of an `OutputThread`, from inside the thread that it started. */
export function serveJobs(host: Host): void {
  const { folder, quota } = workerData as Setup;
  let jobs: Jobs | undefined;
  answerCalls(({ job, input }: Request) => {
    jobs ??= new Jobs(new OutputStore(folder, quota), host);
    return jobs[job](input as never);
  });
}
