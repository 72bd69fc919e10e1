import { digest } from "../base/hash.ts";
import type { Block } from "../recall/types.ts";
import type { MemoryRecord } from "../store/records.ts";
import type { WindowEvent, WindowJournal } from "./window-journal.ts";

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

const keyOf = ({ owner, conversation }: WindowName): string => digest(JSON.stringify([owner, conversation]));

/** A record that was corrected after it was sent is news again. */
const versionOf = (record: MemoryRecord): string => `${record.id}:${digest(record.text, 6)}`;

const openingIn = (events: WindowEvent[]): string[] | undefined => events.findLast(({ opened }) => opened)?.opened;

/** Whether the model has a record: as a live message of the conversation, or from an earlier recall. */
function holder(name: WindowName, events: WindowEvent[], view?: View): (record: MemoryRecord) => boolean {
  if (view?.empty) return () => false;
  const clearedIndex = events.findLastIndex((event) => event.cleared);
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

/** What the model can still see in each conversation, so that recall sends only what is new. */
export class Windows {
  constructor(private readonly journal: WindowJournal) {}

  async contents(
    name: WindowName,
    view?: View,
  ): Promise<{ holds(record: MemoryRecord): boolean; opening: string[] | undefined }> {
    const events = await this.journal.read(keyOf(name));
    return { holds: holder(name, events, view), opening: openingIn(events) };
  }

  async send(name: WindowName, turn: string, { text, hits }: Block): Promise<void> {
    if (hits.length === 0) return;
    const versions = hits.map(({ record }) => versionOf(record));
    await this.journal.append(keyOf(name), [{ sent: { turn, block: digest(text), versions } }]);
  }

  /** Records the ids of the notes with which the conversation's system prompt opens. */
  async open(name: WindowName, ids: string[]): Promise<void> {
    if ((await this.openingOf(name))?.join() !== ids.join()) await this.journal.append(keyOf(name), [{ opened: ids }]);
  }

  async openingOf(name: WindowName): Promise<string[] | undefined> {
    return openingIn(await this.journal.read(keyOf(name)));
  }

  /** Takes back what a turn was sent, whether or not the server has answered that turn yet. */
  async void(name: WindowName, turn: string): Promise<void> {
    await this.journal.append(keyOf(name), [{ voided: turn }]);
  }

  /** After a compaction: all that came before `at` has left the window, but for messages with the `kept` texts, as stored. */
  async clear(name: WindowName, at: number, kept: string[] = []): Promise<void> {
    if ((await this.journal.read(keyOf(name))).some(({ cleared }) => cleared && cleared.at >= at)) return;
    await this.journal.append(keyOf(name), [{ cleared: { at, kept: kept.map((text) => digest(text)) } }]);
  }

  /** A branch starts with all that its parent's window held. */
  async branch(name: WindowName, parent: string, at: number): Promise<void> {
    if ((await this.journal.read(keyOf(name))).some(({ inherits }) => inherits?.conversation === parent)) return;
    const inherited = await this.journal.read(keyOf({ ...name, conversation: parent }));
    await this.journal.append(keyOf(name), [...inherited, { inherits: { conversation: parent, before: at } }]);
  }
}
