import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { KeryxError } from "../../base/errors.ts";
import { readUtf8IfPresent, replaceFile } from "../../base/files.ts";
import { paced } from "../../base/pace.ts";
import { type MemoryRecord, type Tombstone, tombstoneOf } from "../records.ts";
import { type LogListener, type OwnerLog, type Problem, placeOf, type Write } from "../store.ts";
import { type Shelf, shelfOf } from "./entries.ts";
import { type Folder, SavedMeanwhile, type Seen } from "./folder.ts";
import { UnreadablePage } from "./page.ts";
import { type Neighbours, PageFile } from "./page-file.ts";
import { TombstoneFile } from "./tombstones.ts";
import { PageWatcher, SETTLE_MS } from "./watcher.ts";

export interface LogOptions {
  owner: string;
  folder: Folder;
  listener: LogListener;
  readOnly: boolean;
  mask(text: string): string;
  /** Makes the owner's folder, if it is not there. */
  establish(): void;
}

/** The one Markdown file of an owner's that is a document rather than a page of records. */
const PROFILE = "profile.md";

/** How often a write starts over because a file was saved under it. */
const RETRIES = 10;

async function insisting(work: () => Promise<void>): Promise<void> {
  for (let retry = 0; ; retry++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SavedMeanwhile) || retry === RETRIES) throw error;
    }
  }
}

const problemOf = (path: string, fault: Error): Problem => ({
  path,
  line: fault instanceof UnreadablePage ? fault.line : undefined,
  message: fault.message,
});

/** Oldest name first, and a file or folder before its copies, whose names add to its own. */
function inOrder(files: Iterable<PageFile>): PageFile[] {
  const keyed = [...files].map((file) => ({
    file,
    key: file.path.slice(0, file.path.lastIndexOf(".")).replaceAll(sep, "\0"),
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ file }) => file);
}

/** One owner's folder of Markdown files, kept in step with what people do to it. */
export class MarkdownLog implements OwnerLog {
  readonly records = new Map<string, MemoryRecord>();
  /** Every path seen since opening. A file that has gone keeps its place, as an editor may be about to put it back. */
  readonly #files = new Map<string, PageFile>();
  readonly #holders = new Map<string, PageFile>();
  /** The file that took each shelf's latest entries. */
  readonly #shelves = new Map<string, PageFile>();
  readonly #tombstones: TombstoneFile;
  readonly #watcher: PageWatcher;
  readonly #neighbours: Neighbours;

  private constructor(private readonly options: LogOptions) {
    this.#tombstones = new TombstoneFile(options.folder.root);
    this.#watcher = new PageWatcher(options.folder.root, () => options.listener.stale());
    this.#neighbours = {
      owner: options.owner,
      mask: options.mask,
      holder: (id) => this.#holders.get(id),
      isForbidden: (id) => this.#tombstones.isForbidden(id),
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

  get problems(): Problem[] {
    const { root } = this.options.folder;
    const ofPages = [...this.#files.values()].flatMap(({ path, fault }) =>
      fault ? [problemOf(join(root, path), fault)] : [],
    );
    return [...this.#tombstones.problems, ...ofPages];
  }

  async catchUp(): Promise<void> {
    const touched = this.#watcher.takeSettled();
    const isAll = touched.includes(PageWatcher.ALL);
    const pages = touched
      .filter((path) => path !== PROFILE && path !== PageWatcher.ALL)
      .map((path) => this.#file(path));
    await paced(pages, (file) => file.verify());
    await this.#refreshStale(isAll ? this.#survey() : pages);
    if (isAll || touched.includes(PROFILE)) this.options.listener.changed({ put: [], removed: [], profile: true });
  }

  idsWithTombstone(hash: string): readonly string[] {
    return this.#tombstones.idsWith(hash);
  }

  async readProfile(): Promise<string | undefined> {
    return readUtf8IfPresent(join(this.options.folder.root, PROFILE));
  }

  async write({ put = [], remove = [], tombstones = [], profile }: Write): Promise<void> {
    if (put.length + remove.length + tombstones.length === 0 && profile === undefined) return;
    this.options.establish();
    if (profile !== undefined) this.#writeProfile(profile);
    const edits = new Map<string, MemoryRecord | undefined>(remove.map((id) => [id, undefined]));
    for (const record of put) if (this.records.has(record.id)) edits.set(record.id, record);
    await insisting(async () => {
      const files = await this.#editableFiles([...edits.keys()]);
      // Tombstones go first: should the process die next, their entries are erased at the next load.
      this.#tombstones.add(tombstones);
      await paced(files, (file) => this.#edit(file, edits));
    });
    await this.#append(put.filter((record) => !edits.has(record.id)));
  }

  close(): void {
    this.#watcher.close();
  }

  #writeProfile(profile: string): void {
    const { folder } = this.options;
    const before = folder.version(PROFILE);
    try {
      replaceFile(join(folder.root, PROFILE), profile, () => folder.expect(PROFILE, before));
    } catch (error) {
      // A save that came during this write is the later of the two, and stands.
      if (!(error instanceof SavedMeanwhile)) throw error;
    }
    this.#watcher.add("");
  }

  async #load(): Promise<void> {
    const { folder } = this.options;
    const copies = folder.listCopies();
    // With the whole folder gone there is nowhere to leave tombstones, and nothing to compare.
    if (!existsSync(folder.root)) return paced(copies, (path) => folder.remember(path, undefined));
    if (!this.options.readOnly) folder.discardDrafts();
    for (const path of copies) this.#file(path);
    const files = this.#survey();
    await paced(files, (file) => {
      file.recall();
      for (const { record } of file.stored) this.records.set(record.id, record);
    });
    await this.#refresh(files);
  }

  /** Every file, known or new. */
  #survey(): PageFile[] {
    const { folder, readOnly } = this.options;
    if (!readOnly) this.#watcher.follow(folder.list().folders);
    // Listed after the watches are set, so that nothing falls between the two.
    for (const path of folder.list().pages) if (path !== PROFILE) this.#file(path);
    return inOrder(this.#files.values());
  }

  /** The files that hold copies of any of these records, and then these files. */
  #withEchoes(files: PageFile[], ids: string[]): PageFile[] {
    if (ids.length === 0) return files;
    const wanted = new Set(ids);
    const echoing = [...this.#files.values()].filter(({ duplicates }) => duplicates.some((id) => wanted.has(id)));
    return [...new Set([...echoing, ...files])];
  }

  #file(path: string): PageFile {
    const file = this.#files.get(path) ?? new PageFile(path, this.options.folder, this.#neighbours);
    this.#files.set(path, file);
    return file;
  }

  async #refreshStale(files: Iterable<PageFile>): Promise<void> {
    const stale: PageFile[] = [];
    await paced(files, (file) => file.isStale && stale.push(file));
    const ids = stale.flatMap(({ stored }) => stored.map(({ record }) => record.id));
    if (stale.length > 0) await this.#refresh(inOrder(this.#withEchoes(stale, ids)));
  }

  /** For a write, which cannot wait for the watcher, and must not take a save that is under way for a deletion. */
  async #refreshForWrite(files: PageFile[]): Promise<void> {
    if (files.some((file) => file.mayBeMidSave)) await setTimeout(SETTLE_MS);
    await this.#refreshStale(files);
  }

  /** Takes the files in together, so that an entry moved from one to another is not seen as removed. */
  async #refresh(files: PageFile[]): Promise<void> {
    const before = files.flatMap((file) => file.stored.map(({ record }) => record));
    for (const { id } of before) this.#holders.delete(id);
    const put: MemoryRecord[] = [];
    const sightings: [string, Seen | undefined][] = [];
    await paced(files, (file) => {
      const seen = file.refresh(this.options.readOnly);
      if (seen) sightings.push([file.path, seen === "gone" ? undefined : seen]);
      // New turns stay out of a copy, which is likely to be deleted.
      if (file.header && file.duplicates.length === 0) this.#shelves.set(file.header.conversation ?? file.path, file);
      for (const { record } of file.stored) {
        this.#holders.set(record.id, file);
        if (!isDeepStrictEqual(this.records.get(record.id), record)) put.push(record);
      }
    });
    const removed = before.map(({ id }) => id).filter((id) => !this.#holders.has(id));
    this.#announce(put, removed);

    const outdated = before.filter((record) => this.records.get(record.id)?.text !== record.text);
    if (outdated.length > 0 && existsSync(this.options.folder.root)) {
      this.#tombstones.add(outdated.map((record) => ({ ...tombstoneOf(record), byHand: true })));
    }
    await paced(sightings, ([path, seen]) => this.options.folder.remember(path, seen));
  }

  async #editableFiles(ids: string[]): Promise<PageFile[]> {
    const holders = (): PageFile[] =>
      this.#withEchoes(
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
    const groups = new Map<string, { shelf: Shelf; records: MemoryRecord[] }>();
    for (const record of records) {
      const shelf = shelfOf(record);
      const key = shelf.conversation ?? join(shelf.folder, `${shelf.stem}.md`);
      const group = groups.get(key) ?? { shelf, records: [] };
      group.records.push(record);
      groups.set(key, group);
    }
    for (const [key, group] of groups) await insisting(() => this.#shelve(key, group.shelf, group.records));
  }

  async #shelve(key: string, shelf: Shelf, records: MemoryRecord[]): Promise<void> {
    let file = this.#shelves.get(key);
    if (file?.isStale) await this.#refreshForWrite([file]);
    if (file?.takesAppends && file.header?.conversation === shelf.conversation) await file.append(records);
    else file = await this.#create(shelf, records);
    this.#shelves.set(key, file);
    for (const { id } of records) this.#holders.set(id, file);
    this.#announce(records, []);
    // A save during the append may have taken the records out again, and they are about to be acknowledged.
    if (file.isStale) await this.#refreshForWrite([file]);
  }

  /** Always under a name that no file has had, so that nothing is overwritten and no editor has it open. */
  async #create(shelf: Shelf, records: MemoryRecord[]): Promise<PageFile> {
    for (let part = 1; ; part++) {
      const path = join(shelf.folder, `${shelf.stem}${part === 1 ? "" : `_${String(part).padStart(3, "0")}`}.md`);
      if (this.#files.has(path) || this.options.folder.version(path)) continue;
      const file = this.#file(path);
      await file.create(shelf, records);
      this.#watcher.add("");
      this.#watcher.add(dirname(path));
      return file;
    }
  }

  #announce(put: MemoryRecord[], removed: string[]): void {
    for (const id of removed) this.records.delete(id);
    for (const record of put) this.records.set(record.id, record);
    if (put.length + removed.length > 0) this.options.listener.changed({ put, removed });
  }
}
