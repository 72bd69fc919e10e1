import { randomBytes } from "node:crypto";
import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent, replaceFile } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import { DAY_MS } from "../base/time.ts";
import type { Summary, Usage } from "./schemas.ts";
import type { OutputSettings } from "./settings.ts";

export type Quota = Pick<OutputSettings, "max_age_days" | "max_megabytes">;

export type Heading = Pick<Summary, "conversation" | "tool" | "label" | "exit_code" | "whole">;

/** A tool's output is one part with no name. An indexed folder has one for each file. */
export interface Part {
  name: string;
  text: string;
}

export interface Entry {
  handle: string;
  /** The digest of its conversation. */
  scope: string;
  /** Epoch milliseconds. */
  at: number;
  bytes: number;
}

export const HANDLE_PREFIX = "out-";

const FILE_NAME = /^(out-[0-9a-f]{10})\.([0-9a-f]{16})\.txt$/;

/** What a crash leaves of a write. */
const DRAFT_NAME = /^\.out-.*\.draft$/;

/** More than the longest heading. */
const HEADING_BYTES = 16_384;

/**
 * The stored outputs of a data folder, under an age and size quota. Each is one file: a line of JSON for the heading,
 * another for the names and lengths of the parts, and then the text as it is.
 */
export class OutputStore {
  /** Oldest first. */
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;

  constructor(
    private readonly folder: string,
    private readonly quota: Quota,
  ) {
    const found: Entry[] = [];
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const [, handle, scope] = FILE_NAME.exec(name) ?? [];
      if (handle && scope) found.push(this.#entryOf(handle, scope));
      else if (DRAFT_NAME.test(name)) rmSync(join(folder, name));
    }
    for (const entry of found.sort((one, other) => one.at - other.at)) this.#keep(entry);
  }

  newHandle(): string {
    const handle = HANDLE_PREFIX + randomBytes(5).toString("hex");
    return this.#entries.has(handle) ? this.newHandle() : handle;
  }

  /** Returns once the output would survive a power cut. */
  add(handle: string, heading: Heading, parts: Part[]): void {
    const lengths = parts.map(({ name, text }) => [name, text.length]);
    const content = [`${JSON.stringify(heading)}\n${JSON.stringify(lengths)}\n`, ...parts.map(({ text }) => text)].join(
      "",
    );
    const scope = digest(heading.conversation);
    replaceFile(this.#pathOf({ handle, scope }), content);
    this.#keep(this.#entryOf(handle, scope));
    this.trim();
  }

  /** Newest first: those of some conversations, or else all. */
  entries(conversations?: string[]): Entry[] {
    this.trim();
    const scopes = conversations && new Set(conversations.map((conversation) => digest(conversation)));
    return [...this.#entries.values()].filter(({ scope }) => scopes?.has(scope) ?? true).reverse();
  }

  /** Undefined if someone has deleted or damaged the file. */
  load(entry: Entry): { heading: Heading; parts: Part[] } | undefined {
    const content = readIfPresent(this.#pathOf(entry))?.toString();
    if (content === undefined) return void this.remove(entry);
    const [heading = "", lengths = ""] = content.split("\n", 2);
    let end = heading.length + lengths.length + 2;
    const parts = this.#parsed<[string, number][]>(entry, lengths)?.map(([name, length]) => {
      end += length;
      return { name, text: content.slice(end - length, end) };
    });
    const parsed = this.#parsed<Heading>(entry, heading);
    return parsed && parts && { heading: parsed, parts };
  }

  /** Undefined if someone has deleted or damaged the file. */
  summary(entry: Entry): Summary | undefined {
    if (!existsSync(this.#pathOf(entry))) return void this.remove(entry);
    const start = Buffer.alloc(HEADING_BYTES);
    const descriptor = openSync(this.#pathOf(entry), "r");
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
    const heading = this.#parsed<Heading>(entry, start.toString("utf8", 0, start.indexOf("\n")));
    return heading && { handle: entry.handle, at: new Date(entry.at).toISOString(), bytes: entry.bytes, ...heading };
  }

  remove(entry: Entry): void {
    rmSync(this.#pathOf(entry), { force: true });
    if (this.#entries.delete(entry.handle)) this.#bytes -= entry.bytes;
  }

  /** Removes the oldest outputs until the rest are within the quota. */
  trim(): Usage {
    const cutoff = Date.now() - this.quota.max_age_days * DAY_MS;
    for (const entry of this.#entries.values()) {
      if (entry.at >= cutoff && this.#bytes <= this.quota.max_megabytes * 2 ** 20) break;
      this.remove(entry);
    }
    return { stored: this.#entries.size, bytes: this.#bytes };
  }

  /** A damaged file expires at once, or it would fail every search and forget that meets it. */
  #parsed<T>(entry: Entry, line: string): T | undefined {
    try {
      return JSON.parse(line);
    } catch {
      return void this.remove(entry);
    }
  }

  #keep(entry: Entry): void {
    this.#entries.set(entry.handle, entry);
    this.#bytes += entry.bytes;
  }

  #entryOf(handle: string, scope: string): Entry {
    const { mtimeMs, size } = statSync(this.#pathOf({ handle, scope }));
    return { handle, scope, at: mtimeMs, bytes: size };
  }

  #pathOf({ handle, scope }: Pick<Entry, "handle" | "scope">): string {
    return join(this.folder, `${handle}.${scope}.txt`);
  }
}
