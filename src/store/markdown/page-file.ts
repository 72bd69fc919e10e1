import { isUtf8 } from "node:buffer";
import { basename, extname, sep } from "node:path";
import { toKeryxError } from "../../base/errors.ts";
import type { MemoryRecord } from "../records.ts";
import { type Destination, type Found, type PageContext, readRecords, renderRecord, type Stored } from "./entries.ts";
import { type Folder, SavedMeanwhile, type Seen, sameVersion, type Version } from "./folder.ts";
import {
  formatLast,
  type Header,
  LAST_PREFIX,
  mergeHeaders,
  type Page,
  parsePage,
  renderHeader,
  replaceHeader,
  UnreadablePage,
} from "./page.ts";
import { untangle } from "./untangle.ts";

/** What a page needs to know about the owner's other pages. */
export interface Neighbours {
  owner: string;
  /** The file that holds this id. */
  holder(id: string): PageFile | undefined;
  /** Whether the entry is of a forgotten record, and must go. */
  isForbidden(stored: Stored): boolean;
  hasTombstone(id: string): boolean;
  /** Whether a note with this text, or a message with it in this conversation, has been forgotten or corrected. */
  isErased(text: string, conversation: string | undefined): boolean;
  /** A version of this record's text, less the sentences that were forgotten of it. */
  withoutForgotten(id: string, text: string): string;
  isSynced(): boolean;
  mask(text: string): string;
}

type Listed = Stored & Partial<Pick<Found, "isDuplicate" | "borrowedId">>;

type Edit = (record: MemoryRecord) => MemoryRecord | undefined;

/** One Markdown file, and the records that Keryx knows to be in it. */
export class PageFile {
  stored: Stored[] = [];
  /** The ids of records that it holds copies of. It is read again, or edited, along with those records' files. */
  duplicates: string[] = [];
  header: Header | undefined;
  /** Set while the file cannot be read. It is then left alone, and its last good records stay in use. */
  fault: Error | undefined;
  #version: Version | undefined;
  /** Where the header's count lies, in bytes; undefined when an edit has put it out of shape. */
  #lastOffset: number | undefined;
  /** The count before an append into which a save fell. The header's may then cover entries that the save never held. */
  #countBeforeRace: number | undefined;
  /** It is empty or all zeros, as a crash or a stray `>` leaves a file. That counts as missing. */
  #isBlank = false;
  /** By id; made only when another file repeats one of them. */
  #texts: Map<string, string> | undefined;

  constructor(
    readonly path: string,
    private readonly folder: Folder,
    private readonly neighbours: Neighbours,
  ) {}

  get exists(): boolean {
    return this.#version !== undefined && !this.#isBlank;
  }

  get isStale(): boolean {
    return !sameVersion(this.folder.version(this.path), this.#version);
  }

  /** An editor that is saving it has moved it aside, or emptied it, for a moment. */
  get mayBeMidSave(): boolean {
    return this.isStale && !this.folder.version(this.path)?.size;
  }

  get takesAppends(): boolean {
    return this.exists && !this.fault && this.#lastOffset !== undefined;
  }

  /** A save that slips into an append can be left with the size and time that Keryx expects. Its bytes give it away. */
  verify(): void {
    if (!this.#version || this.fault || this.isStale) return;
    const copy = this.folder.readCopy(this.path);
    if (!copy || this.folder.read(this.path)?.equals(copy)) return;
    this.#version = { ...this.#version, modifiedAt: Number.NaN };
    this.folder.remember(this.path, undefined);
  }

  textOf(id: string): string | undefined {
    this.#texts ??= new Map(this.stored.map(({ record }) => [record.id, record.text]));
    return this.#texts.get(id);
  }

  /**
   * Starts from the file as it was last seen, so that `refresh` can tell what was edited.
   * Returns whether it has changed since.
   */
  recall(): boolean {
    const version = this.folder.version(this.path);
    if (version && this.folder.copyIsCurrent(this.path, version)) return false;
    const copy = this.folder.readCopy(this.path);
    if (!copy) return true;
    try {
      const page = parsePage(copy, true);
      this.stored = this.#read(page, Date.now()).map(({ record, n }) => ({ record, n }));
      this.header = page.header;
    } catch {
      // A damaged copy only costs the knowledge of what was edited.
    }
    return true;
  }

  /**
   * Reads the file as it is now. Unless `readOnly`, it also repairs it: a torn end and forgotten entries go, and
   * entries lost to an editor's old buffer come back. Returns what the folder has yet to remember of the file, which
   * must wait until what was removed has its tombstone.
   */
  refresh(readOnly: boolean): Seen | "gone" | undefined {
    const version = this.folder.version(this.path);
    const { isForbidden } = this.neighbours;
    try {
      const content = version && this.folder.read(this.path);
      this.fault = undefined;
      if (!version || !content?.some((byte) => byte !== 0)) {
        this.#adopt([], undefined, "", content && version);
        this.#isBlank = true;
        return "gone";
      }
      const untangled = this.#untangled(content);
      const asSaved = parsePage(untangled ?? content, !this.exists);
      const page = this.#withHeader(asSaved);
      const found = this.#read(page, version.modifiedAt);
      const lost = this.#lostFrom(page, found).filter((item) => !isForbidden(item));
      const repairs = this.#repairs(found);
      const repair: Edit = (record) => (repairs.has(record) ? repairs.get(record) : record);
      if (!readOnly && (untangled || page !== asSaved || page.torn || lost.length > 0 || repairs.size > 0)) {
        this.#rewrite(page, version, found, repair, lost);
        return undefined;
      }
      const kept = found.flatMap((item) => {
        const record = repair(item.record);
        return record ? { ...item, record } : [];
      });
      this.#adopt(kept, page.header, page.source, version);
      return this.folder.copyIsCurrent(this.path, version) ? undefined : { content, version };
    } catch (error) {
      // That save brings another refresh.
      if (error instanceof SavedMeanwhile) return undefined;
      // Any other fault, such as a full disk, may pass: leave the file stale, to be tried again.
      this.#version = error instanceof UnreadablePage ? version : undefined;
      this.stored = this.stored.filter((item) => !isForbidden(item));
      this.fault = error instanceof UnreadablePage ? error : toKeryxError(error);
      return undefined;
    }
  }

  async create({ conversation, title }: Destination, records: MemoryRecord[]): Promise<void> {
    const stored = records.map((record, position) => ({ record, n: position + 1 }));
    const header = { last: stored.length, conversation };
    const source = `${renderHeader(header)}\n# ${title}\n${stored.map(renderRecord).join("")}${this.#ending}`;
    this.#adopt(stored, header, source, await this.folder.create(this.path, source));
  }

  async append(records: MemoryRecord[]): Promise<void> {
    const { header } = this;
    if (!header || !this.#version || this.#lastOffset === undefined) throw new Error(`${this.path} takes no appends`);
    const stored = records.map((record, position) => ({ record, n: header.last + position + 1 }));
    const last = header.last + stored.length;
    const patch = { offset: this.#lastOffset, text: formatLast(last) };
    this.#version = await this.folder.append(
      this.path,
      this.#version,
      stored.map(renderRecord).join("") + this.#ending,
      patch,
    );
    if (this.isStale) this.#countBeforeRace = header.last;
    header.last = last;
    this.#texts = undefined;
    for (const item of stored) this.stored.push(item);
  }

  /** Replaces each record with what `edit` returns, or removes it. All else in the file stays as the person left it. */
  edit(edit: Edit): void {
    this.verify();
    const content = this.folder.read(this.path);
    this.folder.expect(this.path, this.#version);
    const page = parsePage(content ?? Buffer.alloc(0), false);
    this.#rewrite(page, this.#version, this.#read(page, Date.now()), edit, []);
  }

  /** Git merges two changes cleanly only if a line lies between them, such as an edit to the last entry and an append. */
  get #ending(): string {
    return this.neighbours.isSynced() ? "\n" : "";
  }

  /** Puts back a header that was deleted, or the conversation that it named, on which the ids of the messages depend. */
  #withHeader(page: Page): Page {
    const { header } = this;
    if (!header?.conversation || page.header?.conversation === header.conversation) return page;
    const written = page.entries.filter(({ attributes }) => attributes);
    if (written.length === 0) return page;
    if (!page.header) return parsePage(Buffer.from(`${renderHeader(header)}\n${page.source.trimStart()}`), false);
    const known = new Set(this.stored.flatMap(({ record }) => ("key" in record ? `${record.at} ${record.key}` : [])));
    // With none of the same messages, it is another conversation's file that has taken this name.
    if (!written.some(({ at, attributes }) => known.has(`${at} ${attributes?.id}`))) return page;
    return parsePage(
      Buffer.from(replaceHeader(page.source, { ...page.header, conversation: header.conversation })),
      false,
    );
  }

  #untangled(content: Buffer): Buffer | undefined {
    const { isSynced, isErased } = this.neighbours;
    if (!isSynced() || !isUtf8(content) || content.includes("\n>>>>>>> ")) return undefined;
    const source = untangle(content.toString(), {
      entries: () =>
        new Map(
          this.stored
            .filter(({ n }) => n > 0)
            .map(({ record, n }) => [
              record.kind === "message" ? record.key : record.id,
              { heading: renderRecord({ record, n }).split("\n", 2)[1] ?? "", text: record.text },
            ]),
        ),
      isErased: (text) => isErased(text, this.header?.conversation),
    });
    return source === undefined ? undefined : Buffer.from(source);
  }

  /**
   * The records that must change or go: those that are forgotten, and the second versions that a merge has left.
   * Such a version gets an id of its own, after which no tombstone would reach it.
   */
  #repairs(found: Found[]): Map<MemoryRecord, MemoryRecord | undefined> {
    const { isForbidden, isErased, hasTombstone, withoutForgotten, isSynced } = this.neighbours;
    const repairs = new Map<MemoryRecord, MemoryRecord | undefined>();
    for (const item of found) if (isForbidden(item)) repairs.set(item.record, undefined);
    for (const { record, entry, borrowedId } of found) {
      if (!borrowedId || !entry.isAsWritten || !(hasTombstone(borrowedId) || isSynced())) continue;
      const first = found.find((each) => each.record.id === borrowedId);
      if (!first?.entry.isAsWritten) continue;
      const isOld = ({ text }: MemoryRecord): boolean => isErased(text, this.header?.conversation);
      const text = withoutForgotten(borrowedId, record.text);
      if (isForbidden(first) || !text || isOld(record) || text === withoutForgotten(borrowedId, first.record.text)) {
        repairs.set(record, undefined);
      } else if (isOld(first.record)) {
        repairs.set(record, undefined).set(first.record, { ...record, ...identityOf(first.record), text });
      } else if (text !== record.text) repairs.set(record, { ...record, text });
    }
    return repairs;
  }

  #read(page: Page, at: number): Found[] {
    const context: PageContext = {
      owner: this.neighbours.owner,
      conversation: basename(this.path, extname(this.path)),
      at,
      textElsewhere: (id) => {
        const holder = this.neighbours.holder(id);
        return holder === this ? undefined : holder?.textOf(id);
      },
      mask: this.neighbours.mask,
    };
    const found = readRecords(page, context);
    if (this.stored.length === 0) return found;
    // An entry typed with no time keeps the one it got when first seen.
    const firstSeen = new Map(this.stored.map(({ record }) => [record.id, record.at]));
    for (const { record, entry } of found) record.at = entry.at ?? firstSeen.get(record.id) ?? record.at;
    return found;
  }

  #lostFrom(page: Page, found: Stored[]): Stored[] {
    if (!page.header || page.header.conversation !== this.header?.conversation || this.stored.length === 0) return [];
    const ceiling = page.torn ? Number.POSITIVE_INFINITY : this.#countBeforeRace;
    const last = ceiling === undefined ? page.header.last : highest(found.filter(({ n }) => n <= ceiling));
    const present = new Set(found.map(({ record }) => record.id));
    // A number that has gone to a new entry shows that the file went on elsewhere, and never held this one.
    const known = new Set(this.stored.map(({ record }) => record.id));
    const taken = new Set(found.flatMap(({ record, n }) => (n > 0 && !known.has(record.id) ? n : [])));
    // The same text under the same number is the same entry, whose id was damaged here or in the cache.
    const numbered = new Map(found.map(({ record, n }) => [n, record.text]));
    return this.stored
      .filter(({ record, n }) => (n > last || taken.has(n)) && numbered.get(n) !== record.text)
      .filter(({ record }) => !present.has(record.id) && !this.neighbours.holder(record.id))
      .map(({ record, n }) => ({ record, n: taken.has(n) ? 0 : n }));
  }

  #rewrite(page: Page, version: Version | undefined, found: Found[], edit: Edit, added: Listed[]): void {
    let last = Math.max(page.header?.last ?? 0, this.header?.last ?? 0, highest(found));
    for (const item of added) item.n ||= ++last;
    const stored: Listed[] = [];
    const dropped: number[] = [];
    const changedTexts = new Set<string>();
    let source = "";
    let cursor = 0;
    for (const { record, n, entry, isDuplicate, borrowedId } of found) {
      const edited = edit(record);
      // Typed duplicates are told apart by their order, so one that outlives the other needs its id written down.
      // So does a changed copy, which would otherwise be taken for its original once that has gone.
      const isUntouched = edited === record && !borrowedId && (n > 0 || !changedTexts.has(record.text));
      const item = edited && { record: edited, n: isUntouched ? n : n || ++last, isDuplicate };
      // A heading amid free prose would take in the prose after it, so such an entry moves to the end.
      const stays = item && (isUntouched || !entry.isProse);
      if (item) (stays ? stored : added).push(item);
      else if (n > 0 && !this.neighbours.hasTombstone(record.id)) dropped.push(n);
      if (isUntouched) continue;
      changedTexts.add(record.text);
      source += page.source.slice(cursor, entry.start);
      // Text typed on the header's line takes that line's end with it.
      if (source.endsWith("-->")) source += "\n";
      if (stays) source += `${renderRecord(item).trimStart()}\n`;
      cursor = entry.end;
    }
    source = `${(source + page.source.slice(cursor)).trimEnd()}\n${added.map(renderRecord).join("")}${page.header ? this.#ending : ""}`;
    const all = [...stored, ...added];
    const header = page.header && mergeHeaders(page.header, { last, dropped });
    if (header) source = replaceHeader(source, header);

    // Git cannot merge a file that one machine deletes while another adds to it, as may happen to any month's.
    const mustStay = (): boolean => header !== undefined && !header.conversation && this.neighbours.isSynced();
    if (all.length === 0 && (header || source.trim() === "") && !mustStay()) {
      this.folder.delete(this.path, version);
      this.#adopt([], undefined, "", undefined);
    } else {
      this.#adopt(all, header, source, this.folder.replace(this.path, version, source));
    }
  }

  #adopt(listed: Listed[], header: Header | undefined, source: string, version: Version | undefined): void {
    const position = header ? source.indexOf(`${LAST_PREFIX}${formatLast(header.last)}"`) : -1;
    this.#lastOffset = position < 0 ? undefined : Buffer.byteLength(source.slice(0, position)) + LAST_PREFIX.length;
    // Numbers are never reused, or an old buffer's count would cover entries that it never held.
    this.header = header && { ...header, last: Math.max(header.last, this.header?.last ?? 0, highest(listed)) };
    this.stored = listed.filter(({ isDuplicate }) => !isDuplicate).map(({ record, n }) => ({ record, n }));
    this.duplicates = listed.flatMap(({ record, isDuplicate, borrowedId }) =>
      isDuplicate ? record.id : (borrowedId ?? []),
    );
    this.#texts = undefined;
    this.#countBeforeRace = undefined;
    this.#version = version;
    this.#isBlank = false;
  }
}

const identityOf = (record: MemoryRecord): { id: string; key?: string } =>
  record.kind === "message" ? { id: record.id, key: record.key } : { id: record.id };

const highest = (stored: Stored[]): number => stored.reduce((last, { n }) => Math.max(last, n), 0);

/** Oldest name first, and a file or folder before its copies, whose names add to its own. */
export function inOrder(files: Iterable<PageFile>): PageFile[] {
  const keyed = [...files].map((file) => ({
    file,
    key: file.path.slice(0, file.path.lastIndexOf(".")).replaceAll(sep, "\0"),
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ file }) => file);
}
