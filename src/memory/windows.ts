import { appendFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { makePrivateFolder, PRIVATE_FILE, readTextIfPresent } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import type { Recalled } from "../recall/types.ts";
import type { MemoryRecord } from "../store/records.ts";

const eventSchema = z.object({
  window: z.string(),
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

type WindowEvent = z.infer<typeof eventSchema>;
type Sent = NonNullable<WindowEvent["sent"]>;

export interface WindowName {
  owner: string;
  conversation: string;
}

/** What a caller has seen of the history that the model is sent. It overrules what the journal suggests. */
export interface View {
  /** No earlier turn is sent. */
  empty: boolean;
  /** The digest of each recall block in it. */
  blocks: string[];
}

const MAX_WINDOWS = 2000;
/** The journal is rewritten from memory once it has grown by this many lines. */
const MAX_APPENDS = 20_000;

const keyOf = ({ owner, conversation }: WindowName): string => digest(JSON.stringify([owner, conversation]));

/** A record that was corrected after it was sent is news again. */
const versionOf = (record: MemoryRecord): string => `${record.id}:${digest(record.text, 6)}`;

/**
 * What the model can still see in each conversation, so that recall sends only what is new.
 * The journal outlives an idle exit. It holds no text, and losing it only means that something is sent twice.
 */
export class Windows {
  readonly #events = new LRUCache<string, WindowEvent[]>({ max: MAX_WINDOWS });
  #appends = 0;

  constructor(private readonly journal: string) {
    try {
      for (const line of readTextIfPresent(journal)?.split("\n") ?? []) this.#replay(line);
    } catch {
      this.#appends = MAX_APPENDS;
    }
  }

  /** Whether the model has a record: as a live message of the conversation, or from an earlier recall. */
  contents(name: WindowName, view?: View): (record: MemoryRecord) => boolean {
    if (view?.empty) return () => false;
    const events = this.#eventsOf(name);
    const clearedIndex = events.findIndex((event) => event.cleared);
    const voided = new Set(events.map((event) => event.voided));
    const blocks = view && new Set(view.blocks);
    const isInView = (sent: Sent, index: number): boolean =>
      blocks ? blocks.has(sent.block) : index > clearedIndex && !voided.has(sent.turn);
    const versions = new Set(events.flatMap(({ sent }, index) => (sent && isInView(sent, index) ? sent.versions : [])));
    const ids = new Set([...versions].map((version) => version.slice(0, version.lastIndexOf(":"))));
    const cleared = events[clearedIndex]?.cleared;
    const inherited = events.flatMap((event) => event.inherits ?? []);
    return (record) => {
      if (ids.has(record.id) && versions.has(versionOf(record))) return true;
      if (record.kind !== "message") return false;
      const isHistory =
        record.conversation === name.conversation ||
        inherited.some(({ conversation, before }) => record.conversation === conversation && record.at < before);
      return isHistory && (!cleared || record.at > cleared.at || cleared.kept.includes(digest(record.text)));
    };
  }

  send(name: WindowName, turn: string, { text, hits }: Recalled): void {
    if (hits.length === 0) return;
    const versions = hits.map(({ record }) => versionOf(record));
    this.#record({ window: keyOf(name), sent: { turn, block: digest(text), versions } });
  }

  /** Records the ids of the notes with which the conversation's system prompt opens. */
  open(name: WindowName, ids: string[]): void {
    if (this.openingOf(name)?.join() !== ids.join()) this.#record({ window: keyOf(name), opened: ids });
  }

  openingOf(name: WindowName): string[] | undefined {
    return this.#eventsOf(name).findLast(({ opened }) => opened)?.opened;
  }

  /** Takes back what a turn was sent, whether or not the server has answered that turn yet. */
  void(name: WindowName, turn: string): void {
    this.#record({ window: keyOf(name), voided: turn });
  }

  /** After a compaction: all that came before `at` has left the window, but for messages with the `kept` texts, as stored. */
  clear(name: WindowName, at: number, kept: string[] = []): void {
    if (this.#eventsOf(name).some(({ cleared }) => cleared && cleared.at >= at)) return;
    this.#record({ window: keyOf(name), cleared: { at, kept: kept.map((text) => digest(text)) } });
  }

  /** A branch starts with all that its parent's window held. */
  branch(name: WindowName, parent: string, at: number): void {
    if (this.#eventsOf(name).some(({ inherits }) => inherits?.conversation === parent)) return;
    const window = keyOf(name);
    for (const event of this.#eventsOf({ ...name, conversation: parent })) this.#record({ ...event, window });
    this.#record({ window, inherits: { conversation: parent, before: at } });
  }

  #eventsOf(name: WindowName): WindowEvent[] {
    return this.#events.get(keyOf(name)) ?? [];
  }

  #replay(line: string): void {
    if (line === "") return;
    this.#apply(eventSchema.parse(JSON.parse(line)));
    this.#appends++;
  }

  #apply(event: WindowEvent): void {
    const events = this.#events.get(event.window) ?? [];
    this.#events.set(event.window, [...(event.cleared ? events.filter(({ cleared }) => !cleared) : events), event]);
  }

  #record(event: WindowEvent): void {
    this.#apply(event);
    const line = (item: WindowEvent): string => `${JSON.stringify(item)}\n`;
    try {
      if (++this.#appends > MAX_APPENDS) {
        makePrivateFolder(dirname(this.journal));
        writeFileSync(
          this.journal,
          [...this.#events.rvalues()]
            .flatMap((events) => events ?? [])
            .map(line)
            .join(""),
          { mode: PRIVATE_FILE },
        );
        this.#appends = 0;
      } else {
        appendFileSync(this.journal, line(event), { mode: PRIVATE_FILE });
      }
    } catch {
      // Memory still has it. The journal is written afresh next time.
      this.#appends = MAX_APPENDS;
    }
  }
}
