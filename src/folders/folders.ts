import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import { KeryxError, messageOf } from "../base/errors.ts";
import { followLink, isFolder, readTextIfPresent, replaceJson } from "../base/files.ts";
import { log } from "../base/log.ts";
import { briefly, finish } from "../base/pace.ts";
import type { Home } from "../base/paths.ts";
import { isOverheard } from "../memory/audience.ts";
import type { SearchInput } from "../memory/schemas.ts";
import type { Vectors } from "../models/types.ts";
import type { RecallQuestion } from "../recall/types.ts";
import { PassageIndex } from "./passage-index.ts";
import { packQuotes, type Quote } from "./quotes.ts";
import { FolderReader } from "./reader.ts";
import { THRESHOLDS } from "./relevance.ts";
import { type Folder, type FolderStatus, folderSchema } from "./schemas.ts";

/** The most of a block that quotations may take. Memories have the rest. */
const BLOCK_SHARE = 0.5;
const MAX_QUOTES = 3;
const SEARCH_TIMEOUT_MS = 5000;
/** Just after a start, a search waits this long for the folders to be read. A turn waits for half of its time. */
const START_WAIT_MS = 20_000;

export interface FoldersOptions {
  home: Home;
  vectors: Vectors;
  /** An owner, and all who share a memory with them. */
  membersOf(owner: string): string[];
}

/** The folders of notes that are part of recall. They belong to this data folder, and no store knows of them. */
export class Folders {
  readonly #readers = new Map<Folder, FolderReader>();
  readonly #index: PassageIndex;
  readonly #listFile: string;
  readonly #inTurn = pLimit(1);
  /** The readers whose scan is waiting for its turn. */
  readonly #due = new Set<FolderReader>();
  #starting: Promise<void> | undefined;
  #fault: KeryxError | undefined;

  constructor(private readonly options: FoldersOptions) {
    const { home, vectors } = options;
    this.#index = new PassageIndex(join(home.cache, "folders"), vectors);
    this.#listFile = join(home.root, "folders.json");
  }

  get isBusy(): boolean {
    return this.#inTurn.activeCount > 0;
  }

  /** Reads the folders in the background. A damaged list leaves recall without them, and is never written over. */
  start(): void {
    try {
      const saved = readTextIfPresent(this.#listFile);
      if (saved === undefined) return;
      const readers = z
        .array(folderSchema)
        .parse(JSON.parse(saved))
        .map((folder) => this.#open(folder));
      this.#starting = this.#inBackground(() => this.#scan(readers)).then(() => (this.#starting = undefined));
    } catch (error) {
      this.#fault = new KeryxError("conflict", `${this.#listFile} is damaged. Mend or delete it, and restart Keryx.`);
      log("error", "folders_not_read", { reason: messageOf(error) });
    }
  }

  /** Resolves once its notes are searchable by words. Adding a folder again for an owner changes its project. */
  add(given: Folder): Promise<FolderStatus> {
    return this.#whenSound(async () => {
      const folder = { ...given, path: this.#checked(given) };
      const former = this.#find(folder);
      replaceJson(this.#listFile, [...this.#folders.filter((other) => other !== former), folder]);
      if (former) this.#drop(former);
      await this.#scan([this.#open(folder)]);
      return this.#statusOf(folder);
    });
  }

  /** Resolves, once nothing of its notes is left, to the folder. */
  remove({ path, owner }: Pick<Folder, "path" | "owner">): Promise<Folder> {
    return this.#whenSound(async () => {
      const folder = this.#find({ path, owner }) ?? this.#find({ path: followLink(path), owner });
      if (!folder)
        throw new KeryxError("not_found", `${path} is not a notes folder of ${owner}. See \`keryx folders list\`.`);
      replaceJson(
        this.#listFile,
        this.#folders.filter((other) => other !== folder),
      );
      this.#drop(folder);
      await this.#scan([]);
      return folder;
    });
  }

  list(): Promise<FolderStatus[]> {
    return this.#whenSound(async () => this.#folders.map((folder) => this.#statusOf(folder)));
  }

  /** Like the rest of a search, it covers every project. Filters select records, so with one it finds nothing. */
  async search(input: SearchInput): Promise<Quote[]> {
    const { owner, query: text, at = Date.now(), limit = 10, method = "hybrid", ...filters } = input;
    const folders = this.#openTo(owner);
    if (folders.length === 0 || Object.values(filters).some((value) => value !== undefined)) return [];
    if (this.#starting) await briefly(this.#starting, START_WAIT_MS);
    return this.#index.search({
      folders,
      text,
      at,
      limit,
      method,
      timeoutMs: SEARCH_TIMEOUT_MS,
      least: THRESHOLDS.search,
    });
  }

  /** The quotations for a turn, given the question that its block answers. */
  async recall(owner: string, question: RecallQuestion): Promise<{ text: string; hits: Quote[] }> {
    const { text, at, recent, project, maxChars, isSent } = question;
    const folders = this.#openTo(owner).filter((folder) => (folder.project ?? project) === project);
    if (folders.length === 0) return { text: "", hits: [] };
    const timeoutMs = question.timeoutMs / 2;
    if (this.#starting) await briefly(this.#starting, timeoutMs);
    const found = await this.#index.search({
      ...{ folders, text, at, recent, timeoutMs },
      ...{ limit: MAX_QUOTES, method: "hybrid", least: THRESHOLDS.turn },
    });
    return packQuotes(found, maxChars * BLOCK_SHARE, isSent);
  }

  close(): Promise<void> {
    return this.#inTurn(() => {
      for (const folder of this.#folders) this.#drop(folder);
      return this.#index.close();
    });
  }

  get #folders(): Folder[] {
    return [...this.#readers.keys()];
  }

  /** An owner whom others may hear gets no notes, even if linked to someone who does. */
  #openTo(owner: string): Folder[] {
    if (this.#readers.size === 0 || isOverheard(owner)) return [];
    const members = this.options.membersOf(owner);
    return this.#folders.filter((folder) => members.includes(folder.owner));
  }

  #find({ path, owner }: Pick<Folder, "path" | "owner">): Folder | undefined {
    return this.#folders.find((folder) => folder.path === path && folder.owner === owner);
  }

  /** The folder's real path, if it may be added. */
  #checked({ path, owner }: Folder): string {
    const refusal = (reason: string): KeryxError => new KeryxError("invalid_input", reason);
    if (isOverheard(owner)) throw refusal(`Notes are never sent to ${owner}, where others may be listening.`);
    if (!isAbsolute(path)) throw refusal(`${path} is not an absolute path.`);
    if (!existsSync(path)) throw new KeryxError("not_found", `${path} does not exist.`);
    if (!isFolder(path)) throw refusal(`${path} is a file. Add the folder that holds it.`);
    const real = realpathSync.native(path);
    if ((real + sep).startsWith(followLink(this.options.home.root) + sep))
      throw refusal(`${path} is part of Keryx's own data folder.`);
    return real;
  }

  #open(folder: Folder): FolderReader {
    const reader: FolderReader = new FolderReader(folder.path, followLink(this.options.home.root), () => {
      if (this.#due.has(reader)) return;
      this.#due.add(reader);
      void this.#inBackground(async () => {
        if (this.#due.delete(reader)) await this.#scan([reader]);
      });
    });
    this.#readers.set(folder, reader);
    return reader;
  }

  #drop(folder: Folder): void {
    const reader = this.#readers.get(folder) as FolderReader;
    reader.close();
    this.#due.delete(reader);
    this.#readers.delete(folder);
  }

  async #scan(readers: FolderReader[]): Promise<void> {
    for (const reader of readers) await finish(reader.scan());
    await this.#index.update([...this.#readers].map(([folder, { notes }]) => [folder, notes]));
  }

  #statusOf(folder: Folder): FolderStatus {
    const { notes, skipped } = this.#readers.get(folder) as FolderReader;
    return { ...folder, notes: notes.length, skipped };
  }

  #whenSound<T>(work: () => Promise<T>): Promise<T> {
    return this.#fault ? Promise.reject(this.#fault) : this.#inTurn(work);
  }

  #inBackground(work: () => Promise<void>): Promise<void> {
    return this.#inTurn(work).catch((error) => log("error", "folders_not_read", { reason: messageOf(error) }));
  }
}
