import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { errnoOf, KeryxError } from "../../base/errors.ts";
import {
  draftOf,
  followLink,
  isFolder,
  makePrivateFolder,
  PRIVATE_FILE,
  readIfPresent,
  renameOver,
  replaceFile,
  syncFolder,
  syncFolderAsync,
} from "../../base/files.ts";
import { isFolderName } from "../../base/names.ts";
import { paced } from "../../base/pace.ts";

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
  #isShortOfSpace = false;

  constructor(
    readonly root: string,
    private readonly copies: string | undefined,
    /** Whether the files that lie beside the owners' folders are this owner's too. Their paths start with `..`. */
    private readonly takesLooseFiles: boolean,
  ) {}

  list(): Listing {
    return walk(this.root, this.takesLooseFiles, this.copies);
  }

  /** Whether the cache knows anything of this folder. */
  get wasSeen(): boolean {
    return this.copies !== undefined && fs.existsSync(this.copies);
  }

  /** A draft that a crash left may hold text that is forgotten later. */
  discardDrafts(): void {
    for (const path of this.list().drafts) fs.rmSync(join(this.root, path), { force: true });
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
      if (!seen || (this.#isShortOfSpace && isPageName(basename(path)))) return fs.rmSync(copy, { force: true });
      makePrivateFolder(dirname(copy));
      fs.writeFileSync(copy, seen.content, { mode: PRIVATE_FILE });
      setModified(copy, seen.version.modifiedAt);
    });
  }

  /** Runs `work` with the space of the pages' copies free, and then makes them again, as far as there is room. */
  async withoutCopies(work: () => Promise<void>): Promise<void> {
    const paths = this.listCopies();
    for (const path of paths) this.remember(path, undefined);
    this.#isShortOfSpace = true;
    try {
      await work();
    } finally {
      this.#isShortOfSpace = false;
      await paced(paths, (path) => {
        const [version, content] = [this.version(path), this.read(path)];
        if (version && content) this.remember(path, { content, version });
      });
    }
  }

  /** Keeps a file of Keryx's own among the copies, if there is room. `readCopy` reads it. */
  keep(name: string, content: string): void {
    this.remember(name, { content, version: { size: 0, modifiedAt: Date.now() } });
  }

  /** Adds to such a file. Returns false if it is not there to be added to. */
  extendKept(name: string, text: string): boolean {
    if (this.copies === undefined) return true;
    if (!fs.existsSync(join(this.copies, name))) return false;
    this.#updateCopy(name, (copy) => fs.appendFileSync(copy, text));
    return true;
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
      renameOver(draft, file);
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
    const target = followLink(file);
    for (const path of [draftOf(target), target, file]) fs.rmSync(path, { force: true });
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

/** Undefined for a file that is not there, or a link that leads nowhere. */
export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (["ELOOP", "ENOTDIR"].includes(errnoOf(error) ?? "")) return undefined;
    throw error;
  }
}

function versionOf(file: string): Version | undefined {
  const stats = statOf(file);
  return stats && { size: stats.size, modifiedAt: Math.round(stats.mtimeMs) };
}

export interface Listing {
  pages: string[];
  folders: string[];
  drafts: string[];
  /** Symbolic links, whether or not they lead anywhere just now. */
  links: string[];
}

/**
 * Follows symbolic links, but lists no folder twice and never enters another owner's, or the folder `outside`.
 * Hidden names are editors' own: swap files, `.obsidian`, `.git`.
 */
function walk(root: string, withLoose: boolean, outside?: string): Listing {
  const folders = (withLoose ? ["", ".."] : [""]).filter((folder) => isFolder(join(root, folder)));
  const listing: Listing = { pages: [], folders, drafts: [], links: [] };
  const visited = new Set([...folders.map((folder) => join(root, folder)), dirname(outside ?? "/")].map(followLink));
  const enter = (path: string, isLink: boolean): void => {
    const holds = (name: string): boolean => fs.existsSync(join(root, path, name));
    const isLoose = path.startsWith("..");
    if ((isLoose && isFolderName(basename(path))) || ((isLoose || isLink) && holds(OWNER_FILE))) return;
    const real = followLink(join(root, path));
    if (!visited.has(real)) folders.push(path);
    visited.add(real);
  };
  // Links come last, so that a folder which is reached both ways keeps its own name.
  const linked: string[] = [];
  for (let next = 0; next < folders.length || linked.length > 0; ) {
    const folder = folders[next];
    if (folder === undefined) {
      enter(linked.shift() ?? "", true);
      continue;
    }
    next++;
    for (const entry of entriesOf(join(root, folder))) {
      const path = join(folder, entry.name);
      if (DRAFT_NAME.test(entry.name)) listing.drafts.push(path);
      if (entry.name.startsWith(".")) continue;
      if (entry.isSymbolicLink()) listing.links.push(path);
      if (entry.isDirectory()) enter(path, false);
      else if (entry.isSymbolicLink() && statOf(join(root, path))?.isDirectory()) linked.push(path);
      else if (isPageName(entry.name)) listing.pages.push(path);
    }
  }
  return listing;
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return [];
    throw error;
  }
}
