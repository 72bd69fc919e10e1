import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { errnoOf, KeryxError } from "../../base/errors.ts";
import {
  draftOf,
  makePrivateFolder,
  PRIVATE_FILE,
  readIfPresent,
  replaceFile,
  syncFolder,
  syncFolderAsync,
} from "../../base/files.ts";
import { isFolderName } from "../../base/names.ts";

const fsync = promisify(fs.fsync);
const fdatasync = promisify(fs.fdatasync);

/** Changes whenever a file does. */
export interface Version {
  size: number;
  modifiedAt: number;
}

export const sameVersion = (a: Version | undefined, b: Version | undefined): boolean =>
  a?.size === b?.size && a?.modifiedAt === b?.modifiedAt;

export interface Seen {
  content: Buffer | string;
  version: Version;
}

export interface Patch {
  offset: number;
  text: string;
}

/** Someone saved the file after Keryx last read it, so Keryx has left it as it is. */
export class SavedMeanwhile extends KeryxError {
  constructor(file: string) {
    super("conflict", `Another program keeps changing ${file}. Try again when it has finished.`);
  }
}

export const OWNER_FILE = "owner.json";

export const isPageName = (name: string): boolean => /^[^.].*\.(md|markdown)$/i.test(name);

const DRAFT_NAME = /^\..*\.(md|markdown)\.draft$/i;

/** File times advance in ticks. Dating our writes further back than one makes any later edit look different. */
const CLOCK_TICK_MS = 20;

/**
 * One owner's Markdown files, by relative path, and a disposable copy of each as Keryx last saw it.
 * The copies tell what a person changed while no server was watching.
 */
export class Folder {
  constructor(
    readonly root: string,
    private readonly copies: string | undefined,
    /** Whether the files that lie beside the owners' folders are this owner's too. Their paths start with `..`. */
    private readonly takesLooseFiles: boolean,
  ) {}

  list(): { pages: string[]; folders: string[] } {
    return walk(this.root, this.takesLooseFiles);
  }

  /** A draft that a crash left may hold text that is forgotten later. */
  discardDrafts(): void {
    for (const path of walk(this.root, this.takesLooseFiles).drafts) fs.rmSync(join(this.root, path), { force: true });
  }

  listCopies(): string[] {
    return this.copies ? walk(this.copies, this.takesLooseFiles).pages : [];
  }

  version(path: string): Version | undefined {
    return versionOf(join(this.root, path));
  }

  read(path: string): Buffer | undefined {
    return readIfPresent(join(this.root, path));
  }

  copyIsCurrent(path: string, version: Version | undefined): boolean {
    return this.copies === undefined || sameVersion(versionOf(join(this.copies, path)), version);
  }

  readCopy(path: string): Buffer | undefined {
    return this.copies ? readIfPresent(join(this.copies, path)) : undefined;
  }

  /** Records `content` as last seen; undefined when the file is gone. */
  remember(path: string, seen: Seen | undefined): void {
    this.#updateCopy(path, (copy) => {
      if (!seen) return fs.rmSync(copy, { force: true });
      makePrivateFolder(dirname(copy));
      fs.writeFileSync(copy, seen.content, { mode: PRIVATE_FILE });
      setModified(copy, seen.version.modifiedAt);
    });
  }

  /** Makes a file whole and durably. An import makes thousands, so recall must not wait while the disk works. */
  async create(path: string, content: string): Promise<Version> {
    const file = join(this.root, path);
    const draft = draftOf(file);
    const made = makePrivateFolder(dirname(file));
    const version = { size: Buffer.byteLength(content), modifiedAt: Date.now() - CLOCK_TICK_MS };
    try {
      const descriptor = fs.openSync(draft, "w", PRIVATE_FILE);
      try {
        fs.writeFileSync(descriptor, content);
        await fsync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
      setModified(draft, version.modifiedAt);
      fs.renameSync(draft, file);
    } finally {
      fs.rmSync(draft, { force: true });
    }
    await syncFolderAsync(dirname(file));
    if (made) await syncFolderAsync(dirname(made));
    this.remember(path, { content, version });
    return version;
  }

  /** Throws `SavedMeanwhile` unless the file is at this version. Each change to a file asks at the last moment. */
  expect(path: string, version: Version | undefined): void {
    if (!sameVersion(this.version(path), version)) throw new SavedMeanwhile(join(this.root, path));
  }

  replace(path: string, before: Version | undefined, content: string): Version {
    const version = { size: Buffer.byteLength(content), modifiedAt: Date.now() - CLOCK_TICK_MS };
    replaceFile(join(this.root, path), content, (draft) => {
      setModified(draft, version.modifiedAt);
      this.expect(path, before);
    });
    this.remember(path, { content, version });
    return version;
  }

  delete(path: string, before: Version | undefined): void {
    const file = join(this.root, path);
    this.expect(path, before);
    for (const path of [draftOf(file), file]) fs.rmSync(path, { force: true });
    syncFolder(dirname(file));
    this.remember(path, undefined);
  }

  /** Adds `text` to the end of a file, then applies `patch`, durably. A failed append leaves the file as it was. */
  async append(path: string, before: Version, text: string, patch: Patch): Promise<Version> {
    const version = { size: before.size + Buffer.byteLength(text), modifiedAt: Date.now() - CLOCK_TICK_MS };
    // The text goes to wherever the end is by then, so that it cannot land inside a save that slips in.
    const extend = (file: string, descriptor: number): void => {
      fs.appendFileSync(file, text, { mode: PRIVATE_FILE });
      fs.writeSync(descriptor, patch.text, patch.offset);
      fs.futimesSync(descriptor, new Date(), new Date(version.modifiedAt));
    };

    this.expect(path, before);
    const descriptor = fs.openSync(join(this.root, path), "r+");
    try {
      extend(join(this.root, path), descriptor);
      await fdatasync(descriptor);
    } catch (error) {
      fs.ftruncateSync(descriptor, before.size);
      throw error;
    } finally {
      fs.closeSync(descriptor);
    }

    if (!this.copyIsCurrent(path, before)) {
      this.remember(path, { content: this.read(path) ?? "", version });
    } else {
      this.#updateCopy(path, (copy) => {
        const copyDescriptor = fs.openSync(copy, "r+");
        try {
          extend(copy, copyDescriptor);
        } finally {
          fs.closeSync(copyDescriptor);
        }
      });
    }
    return version;
  }

  /** A copy that cannot be kept right is dropped: the file itself is safe, and the copy is made again at next load. */
  #updateCopy(path: string, update: (copy: string) => void): void {
    if (this.copies === undefined) return;
    const copy = join(this.copies, path);
    try {
      update(copy);
    } catch {
      if (fs.existsSync(copy)) fs.rmSync(copy, { force: true, recursive: true });
    }
  }
}

const setModified = (file: string, at: number): void => fs.utimesSync(file, new Date(), new Date(at));

function versionOf(file: string): Version | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats && { size: stats.size, modifiedAt: Math.round(stats.mtimeMs) };
}

/** Hidden names are editors' own: swap files, `.obsidian`, `.git`. */
function walk(root: string, withLoose: boolean): { pages: string[]; folders: string[]; drafts: string[] } {
  const pages: string[] = [];
  const drafts: string[] = [];
  const folders = (withLoose ? ["", ".."] : [""]).filter((folder) => fs.existsSync(join(root, folder)));
  const isOwned = (folder: string, name: string): boolean =>
    folder.startsWith("..") && (isFolderName(name) || fs.existsSync(join(root, folder, name, OWNER_FILE)));
  for (const folder of folders) {
    try {
      for (const entry of fs.readdirSync(join(root, folder), { withFileTypes: true })) {
        if (entry.isDirectory()) {
          if (!entry.name.startsWith(".") && !isOwned(folder, entry.name)) folders.push(join(folder, entry.name));
        } else if (isPageName(entry.name)) pages.push(join(folder, entry.name));
        else if (DRAFT_NAME.test(entry.name)) drafts.push(join(folder, entry.name));
      }
    } catch (error) {
      if (errnoOf(error) !== "ENOENT") throw error;
    }
  }
  return { pages, folders, drafts };
}
