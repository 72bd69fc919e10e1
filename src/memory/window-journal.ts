import { appendFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { makePrivateFolder, PRIVATE_FILE, readTextIfPresent } from "../base/files.ts";
import type { SharedJournal } from "../store/store.ts";

const eventSchema = z.object({
  /** Recall gave this turn these records, in a block with this digest. */
  sent: z.object({ turn: z.string(), block: z.string(), versions: z.array(z.string()) }).optional(),
  /** What recall gave this turn never reached the model, or has been undone. */
  voided: z.string().optional(),
  /** The window was emptied at this time, but for the messages with these hashes. */
  cleared: z.object({ at: z.number(), kept: z.array(z.string()) }).optional(),
  /** The system prompt opens with these notes. */
  opened: z.array(z.string()).optional(),
  /** The window also holds this conversation's messages from before this time. */
  inherits: z.object({ conversation: z.string(), before: z.number() }).optional(),
});

export type WindowEvent = z.infer<typeof eventSchema>;

/** Each window's events, oldest first. It holds no text, and losing it only means that something is sent twice. */
export interface WindowJournal {
  read(window: string): Promise<WindowEvent[]> | WindowEvent[];
  append(window: string, events: WindowEvent[]): Promise<void> | void;
}

export const sharedJournal = (journal: SharedJournal): WindowJournal => ({
  read: async (window) => eventSchema.array().parse(await journal.read(window)),
  append: (window, events) => journal.append(window, events),
});

const MAX_WINDOWS = 2000;
/** The file is rewritten from memory once it has grown by this many lines. */
const MAX_APPENDS = 20_000;

const lineSchema = eventSchema.extend({ window: z.string() });

const linesOf = (window: string, events: WindowEvent[]): string =>
  events.map((event) => `${JSON.stringify({ window, ...event })}\n`).join("");

/** Held in memory, with a file that outlives an idle exit. */
export class FileJournal implements WindowJournal {
  readonly #events = new LRUCache<string, WindowEvent[]>({ max: MAX_WINDOWS });
  #appends = 0;
  #unwritten = "";

  constructor(private readonly path: string) {
    try {
      for (const line of readTextIfPresent(path)?.split("\n") ?? []) {
        if (line === "") continue;
        const { window, ...event } = lineSchema.parse(JSON.parse(line));
        this.#hold(window, [event]);
      }
    } catch {
      this.#appends = MAX_APPENDS;
    }
  }

  read(window: string): WindowEvent[] {
    return this.#events.get(window) ?? [];
  }

  append(window: string, events: WindowEvent[]): void {
    this.#hold(window, events);
    // After the answer has gone out.
    if (this.#unwritten === "") setImmediate(() => this.#write());
    this.#unwritten += linesOf(window, events);
  }

  #write(): void {
    const lines = this.#unwritten;
    this.#unwritten = "";
    try {
      if (this.#appends > MAX_APPENDS) {
        makePrivateFolder(dirname(this.path));
        const held = [...this.#events.entries()].reverse().map((entry) => linesOf(...entry));
        writeFileSync(this.path, held.join(""), { mode: PRIVATE_FILE });
        this.#appends = 0;
      } else {
        appendFileSync(this.path, lines, { mode: PRIVATE_FILE });
      }
    } catch {
      // Memory still has it. The file is written afresh next time.
      this.#appends = MAX_APPENDS;
    }
  }

  #hold(window: string, events: WindowEvent[]): void {
    this.#events.set(window, [...this.read(window), ...events]);
    this.#appends += events.length;
  }
}
