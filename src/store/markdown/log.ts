import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { KeryxError } from "../../base/errors.ts";
import { isFolder } from "../../base/files.ts";
import { paced } from "../../base/pace.ts";
import { holdReserve } from "../../base/reserve.ts";
import { contentHash, correctionOf, type MemoryRecord, type MissingRecord, type Tombstone } from "../records.ts";
import { type LogListener, type OwnerLog, type Problem, placeOf, type Write } from "../store.ts";
import { absorbConflictCopy } from "./conflict-copy.ts";
import { type Destination, destinationOf } from "./entries.ts";
import type { Folder, Seen } from "./folder.ts";
import { MissingList } from "./missing.ts";
import { problemOf } from "./page.ts";
import { inOrder, type Neighbours, PageFile } from "./page-file.ts";
import { PROFILE, ProfileFile } from "./profile-file.ts";
import { insisting, makingRoom } from "./retries.ts";
import { machineTag, originalOf } from "./sync.ts";
import { isTombstoneFile, TombstoneFiles } from "./tombstones.ts";
import { PageWatcher, SETTLE_MS } from "./watcher.ts";

export interface LogOptions {
  owner: string;
  folder: Folder;
  listener: LogListener;
  readOnly: boolean;
  mask(text: string): string;
  /** Makes the owner's folder, if it is not there. */
  establish(): void;
  /** The owner's folders that lie under another name, and are not read. */
  misnamed(): Problem[];
  /** The file that holds disk space back for a forget. */
  reserve: string | undefined;
}

const isOwn = (file: PageFile, tag: string | undefined): boolean => tag === undefined || file.path.includes(`_${tag}`);

/** One owner's folder of Markdown files, kept in step with what people do to it. */
export class MarkdownLog implements OwnerLog {
  readonly records = new Map<string, MemoryRecord>();
  changedWhileClosed: string[] = [];
  /** Every path seen since opening. A file that has gone keeps its place, as an editor may be about to put it back. */
  readonly #files = new Map<string, PageFile>();
  readonly #holders = new Map<string, PageFile>();
  /** The file that took the latest entries of each conversation, and by its path each month's file. */
  readonly #latest = new Map<string, PageFile>();
  /** Those whose tombstones have just arrived from elsewhere. */
  #condemned = new Set<string>();
  readonly #tombstones: TombstoneFiles;
  readonly #missing: MissingList;
  readonly #profile: ProfileFile;
  readonly #watcher: PageWatcher;
  readonly #neighbours: Neighbours;

  private constructor(private readonly options: LogOptions) {
    const { owner, mask, folder, readOnly } = options;
    this.#tombstones = new TombstoneFiles(folder, readOnly);
    this.#missing = new MissingList(folder);
    this.#profile = new ProfileFile(folder);
    this.#watcher = new PageWatcher(folder.root, () => options.listener.stale());
    this.#neighbours = {
      ...{ owner, mask },
      holder: (id) => this.#holders.get(id),
      // A person may type again what was forgotten. That is new, unless the entry is known to be from before.
      isForbidden: ({ record: { id }, n }) =>
        this.#tombstones.isForbidden(id) && (n > 0 || this.#condemned.has(id) || this.#missing.byId.has(id)),
      hasTombstone: (id) => this.#tombstones.byId.has(id),
      isErased: (text, conversation) => this.#tombstones.holdsText(text, conversation),
      withoutForgotten: (id, text) => this.#tombstones.withoutForgotten(id, text),
      isSynced: () => machineTag(folder.root) !== undefined,
    };
  }

  static async open(options: LogOptions): Promise<MarkdownLog> {
    const log = new MarkdownLog(options);
    try {
      await log.#load();
    } catch (error) {
      log.close();
      throw error;
    }
    return log;
  }

  get tombstones(): ReadonlyMap<string, readonly Tombstone[]> {
    return this.#tombstones.byId;
  }

  get tombstoneRevision(): number {
    return this.#tombstones.revision;
  }

  get missing(): ReadonlyMap<string, MissingRecord> {
    return this.#missing.byId;
  }

  get problems(): Problem[] {
    const { root } = this.options.folder;
    const ofPages = [...this.#files.values()].flatMap(({ path, fault }) =>
      fault ? [problemOf(join(root, path), fault)] : [],
    );
    return [...this.#tombstones.problems, ...this.#profile.problems, ...ofPages, ...this.options.misnamed()];
  }

  async catchUp(isThorough = false): Promise<void> {
    const touched = this.#watcher.takeSettled();
    const arrived = this.#tombstones.reload();
    const isAll =
      isThorough || arrived.length > 0 || touched.some((path) => path === PageWatcher.ALL || originalOf(path));
    const pages = touched
      .filter((path) => path !== PROFILE && path !== PageWatcher.ALL && !isTombstoneFile(path))
      .map((path) => this.#file(path));
    await paced(pages, (file) => file.verify());
    const files = isAll ? this.#survey() : pages;
    if (isThorough && files.some((file) => file.mayBeMidSave)) await setTimeout(SETTLE_MS);
    if (isAll) this.#absorbConflictCopies(files);
    await this.#refreshStale(files, arrived);
    if (!isAll && !touched.includes(PROFILE)) return;
    this.options.listener.changed({ put: [], removed: [], profile: true, isExternal: arrived.length > 0 });
  }

  idsWithTombstone(hash: string): readonly string[] {
    return this.#tombstones.idsWith(hash);
  }

  async readProfile(): Promise<string | undefined> {
    return this.#profile.read();
  }

  async write({ put = [], remove = [], tombstones = [], profile }: Write): Promise<void> {
    if (put.length + remove.length + tombstones.length === 0 && profile === undefined) return;
    if (this.records.size > 0 && !isFolder(this.options.folder.root)) {
      // The folder has just gone. A profile that was drawn from its records is no reason to make another in its place.
      await this.#refreshStale(this.#survey());
      if (put.length + tombstones.length === 0) return;
    }
    const edits = new Map<string, MemoryRecord | undefined>(remove.map((id) => [id, undefined]));
    for (const record of put) if (this.records.has(record.id)) edits.set(record.id, record);
    this.options.establish();
    await makingRoom(this.options, async () => {
      if (profile !== undefined) this.#profile.write(profile);
      const files = await this.#editableFiles([...edits.keys()]);
      // Tombstones go first: should the process die next, their entries are erased at the next load.
      this.#tombstones.add(tombstones);
      await paced(files, (file) => this.#edit(file, edits));
    });
    this.#watcher.add("");
    await this.#append(put.filter((record) => !edits.has(record.id)));
    if (tombstones.length > 0 || put.some(({ id }) => this.#missing.byId.has(id))) this.#updateMissing([]);
  }

  close(): void {
    this.#watcher.close();
  }

  async #load(): Promise<void> {
    const { folder, readOnly } = this.options;
    const { wasSeen } = folder;
    if (!readOnly) folder.discardDrafts();
    const arrived = this.#tombstones.reload();
    for (const path of folder.listCopies()) this.#file(path);
    const files = this.#survey();
    const changed: PageFile[] = [];
    await paced(files, (file) => {
      if (file.recall() && wasSeen) changed.push(file);
      for (const { record } of file.stored) this.records.set(record.id, record);
    });
    const recalled = new Map(this.records);
    this.#absorbConflictCopies(files);
    await this.#refresh(files, arrived);
    this.changedWhileClosed = changed.flatMap(({ stored }) =>
      stored.flatMap(({ record }) => (isDeepStrictEqual(record, recalled.get(record.id)) ? [] : record.id)),
    );
  }

  /** Every file, known or new. */
  #survey(): PageFile[] {
    const { folder, readOnly } = this.options;
    if (!readOnly) this.#watcher.follow(folder.list());
    // Listed after the watches are set, so that nothing falls between the two.
    for (const path of folder.list().pages) if (path !== PROFILE) this.#file(path);
    if (!readOnly) this.#watcher.poll(this.#missing.byId.size > 0);
    return inOrder(this.#files.values());
  }

  #absorbConflictCopies(files: PageFile[]): void {
    const { readOnly, folder } = this.options;
    for (const { path } of readOnly ? [] : files) absorbConflictCopy(folder, path, this.#neighbours, this.#tombstones);
  }

  /** The files that hold duplicates of any of these records, and then these files. */
  #withDuplicates(files: PageFile[], ids: string[]): PageFile[] {
    if (ids.length === 0) return files;
    const wanted = new Set(ids);
    const others = [...this.#files.values()].filter(({ duplicates }) => duplicates.some((id) => wanted.has(id)));
    return [...new Set([...others, ...files])];
  }

  #file(path: string): PageFile {
    const file = this.#files.get(path) ?? new PageFile(path, this.options.folder, this.#neighbours);
    this.#files.set(path, file);
    return file;
  }

  async #refreshStale(files: Iterable<PageFile>, arrived: Tombstone[] = []): Promise<void> {
    const stale = new Set(arrived.flatMap(({ id }) => this.#holders.get(id) ?? []));
    await paced(files, (file) => file.isStale && stale.add(file));
    if (stale.size === 0) return;
    const withRelated = (some: PageFile[]): PageFile[] =>
      inOrder(
        this.#withDuplicates(
          some,
          some.flatMap(({ stored }) => stored.map(({ record }) => record.id)),
        ),
      );
    await this.#refresh(withRelated([...stale]), arrived);
    // Of two files with one record, the first by name holds it, as at a load, whichever of them came first.
    const rivals = [...stale].flatMap((file) =>
      [...new Set(file.duplicates.flatMap((id) => this.#holders.get(id) ?? []))].filter(
        (holder) => holder !== file && inOrder([file, holder])[0] === file,
      ),
    );
    if (rivals.length > 0) await this.#refresh(withRelated([...new Set(rivals)]), arrived);
  }

  /** For a write, which cannot wait for the watcher, and must not take a save that is under way for a deletion. */
  async #refreshForWrite(files: PageFile[]): Promise<void> {
    if (files.some((file) => file.mayBeMidSave)) await setTimeout(SETTLE_MS);
    await this.#refreshStale(files);
  }

  /** Takes the files in together, so that an entry moved from one to another is not seen as removed. */
  async #refresh(files: PageFile[], arrived: Tombstone[]): Promise<void> {
    const { folder, readOnly } = this.options;
    const before = files.flatMap((file) => file.stored.map((stored) => ({ ...stored, file, path: file.path })));
    for (const { record } of before) this.#holders.delete(record.id);
    const put: MemoryRecord[] = [];
    const sightings: [string, Seen | undefined][] = [];
    const gone = new Set<PageFile>();
    const tag = machineTag(folder.root);
    this.#condemned = new Set(arrived.map(({ id }) => id));
    await paced(files, (file) => {
      const held = file.header?.conversation;
      const seen = file.refresh(readOnly);
      // Another conversation's file was saved over it, which is an accident and no edit.
      const isDisplaced = held !== undefined && held !== (file.header?.conversation ?? held);
      if (seen === "gone" || isDisplaced) gone.add(file);
      if (seen) sightings.push([file.path, seen === "gone" ? undefined : seen]);
      // New turns stay out of a copy, which is likely to be deleted.
      if (file.header && isOwn(file, tag) && (tag || file.duplicates.length === 0))
        this.#latest.set(file.header.conversation ?? file.path, file);
      for (const { record } of file.stored) {
        this.#holders.set(record.id, file);
        if (!isDeepStrictEqual(this.records.get(record.id), record)) put.push(record);
      }
    });
    const left = before.filter(({ record }) => !this.#holders.has(record.id));
    this.#updateMissing(left.filter(({ file }) => gone.has(file)));
    this.#announce(
      put,
      left.map(({ record }) => record.id),
      true,
    );

    // Only an edit to a file that is still there is for good. Another machine's comes with its own tombstone.
    const arrivals = new Set(put.map(contentHash));
    const edited = before.filter(({ record, n, file }) => {
      const now = this.records.get(record.id);
      if (gone.has(file) || this.#condemned.has(record.id)) return false;
      // A merge of two corrections keeps both texts, one of them under a new id.
      return now ? now.text !== record.text && !arrivals.has(contentHash(record)) : !file.header?.dropped?.includes(n);
    });
    this.#condemned.clear();
    if (edited.length > 0) {
      this.options.establish();
      await makingRoom(this.options, async () =>
        this.#tombstones.add(edited.map(({ record }) => correctionOf(record))),
      );
    }
    await paced(sightings, ([path, seen]) => folder.remember(path, seen));
  }

  #updateMissing(gone: Parameters<MissingList["update"]>[0]): void {
    if (this.#missing.byId.size === 0 && gone.length === 0) return;
    // A typed entry stays listed until its file is back, since only that tells it from one that is typed anew.
    this.#missing.update(
      gone,
      ({ id, path, isTyped }) =>
        this.#holders.has(id) ||
        (this.#files.get(path)?.exists && !this.#files.get(path)?.fault) ||
        (!isTyped && this.#tombstones.isForbidden(id)),
    );
    if (!this.options.readOnly) this.#watcher.poll(this.#missing.byId.size > 0);
  }

  async #editableFiles(ids: string[]): Promise<PageFile[]> {
    const holders = (): PageFile[] =>
      this.#withDuplicates(
        ids.flatMap((id) => this.#holders.get(id) ?? []),
        ids,
      );
    await this.#refreshForWrite(holders());
    const files = holders();
    for (const { path, fault } of files) {
      if (!fault) continue;
      if (fault instanceof KeryxError && fault.code === "disk_full") throw fault;
      const place = placeOf(problemOf(join(this.options.folder.root, path), fault));
      throw new KeryxError("conflict", `Nothing was changed, because ${place} cannot be read. ${fault.message}`);
    }
    return files;
  }

  #edit(file: PageFile, edits: Map<string, MemoryRecord | undefined>): void {
    const ids = file.stored.map(({ record }) => record.id).filter((id) => edits.has(id));
    file.edit((record) => (edits.has(record.id) ? edits.get(record.id) : record));
    const removed = ids.filter((id) => !edits.get(id));
    for (const id of removed) this.#holders.delete(id);
    this.#announce(
      ids.flatMap((id) => edits.get(id) ?? []),
      removed,
    );
  }

  async #append(records: MemoryRecord[]): Promise<void> {
    if (records.length === 0) return;
    // Space that comes free goes to the reserve before it goes to new records.
    if (this.options.reserve) holdReserve(this.options.reserve);
    const tag = machineTag(this.options.folder.root);
    const groups = new Map<string, { destination: Destination; records: MemoryRecord[] }>();
    for (const record of records) {
      const destination = destinationOf(record, tag);
      const key = destination.conversation ?? join(destination.folder, `${destination.stem}.md`);
      const group = groups.get(key) ?? { destination, records: [] };
      group.records.push(record);
      groups.set(key, group);
    }
    for (const [key, group] of groups)
      await insisting(() => this.#appendTo(key, group.destination, group.records, tag));
  }

  async #appendTo(key: string, destination: Destination, records: MemoryRecord[], tag?: string): Promise<void> {
    let file = this.#latest.get(key);
    if (file?.isStale) await this.#refreshForWrite([file]);
    if (file?.takesAppends && isOwn(file, tag) && file.header?.conversation === destination.conversation)
      await file.append(records);
    else file = await this.#create(destination, records);
    this.#latest.set(key, file);
    for (const { id } of records) this.#holders.set(id, file);
    this.#announce(records, []);
    // A save during the append may have taken the records out again, and they are about to be acknowledged.
    if (file.isStale) await this.#refreshForWrite([file]);
  }

  /** Always under a name that no file has had, so that nothing is overwritten and no editor has it open. */
  async #create(destination: Destination, records: MemoryRecord[]): Promise<PageFile> {
    const { folder, stem } = destination;
    for (let part = 1; ; part++) {
      const path = join(folder, `${stem}${part === 1 ? "" : `_${String(part).padStart(3, "0")}`}.md`);
      if (this.#files.has(path) || this.options.folder.version(path) || this.#missing.awaits(path)) continue;
      const file = this.#file(path);
      await file.create(destination, records);
      this.#watcher.add(dirname(path));
      return file;
    }
  }

  #announce(put: MemoryRecord[], removed: string[], isExternal = false): void {
    for (const id of removed) this.records.delete(id);
    for (const record of put) this.records.set(record.id, record);
    if (put.length + removed.length > 0)
      this.options.listener.changed({ put, removed, ...(isExternal && { isExternal }) });
  }
}
