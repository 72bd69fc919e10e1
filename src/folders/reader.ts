import { lstatSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { errnoOf, messageOf } from "../base/errors.ts";
import { readUtf8IfPresent } from "../base/files.ts";
import { holdsRules, type IsIgnored, isAlwaysIgnored, OBSIDIAN, withRulesOf } from "./ignored.ts";
import { type Note, readNote } from "./note.ts";
import { type FolderStatus, NOTE_NAME } from "./schemas.ts";
import { Watcher } from "./watcher.ts";

const MAX_FILE_MB = 1;
const MAX_FOLDER_MB = 100;

const REASONS: Record<string, string> = {
  EACCES: "Keryx is not allowed to read it.",
  EPERM: "Keryx is not allowed to read it.",
  ENOENT: "It does not exist.",
  invalid_input: "It is not UTF-8 text.",
};

export interface NoteFile extends Note {
  path: string;
  /** When it was last changed, in epoch milliseconds. */
  at: number;
  /** Changes when the file does. */
  version: string;
}

interface Scan {
  notes: Map<string, NoteFile>;
  skipped: FolderStatus["skipped"];
  bytes: number;
}

/** The notes of one folder, as of the last scan. It opens nothing for writing. */
export class FolderReader {
  #last: Scan = { notes: new Map(), skipped: [], bytes: 0 };
  readonly #watcher: Watcher;

  /** `dataFolder` is never read, or what was forgotten could come back. `onChange` says that a scan is due. */
  constructor(
    private readonly root: string,
    private readonly dataFolder: string,
    onChange: () => void,
  ) {
    this.#watcher = new Watcher(onChange);
  }

  get notes(): NoteFile[] {
    return [...this.#last.notes.values()];
  }

  get skipped(): Scan["skipped"] {
    return this.#last.skipped;
  }

  /** Reads the files that are new or changed, with a pause allowed after each. An unchanged one keeps its object. */
  *scan(): Generator<void> {
    const scan: Scan = { notes: new Map(), skipped: [], bytes: 0 };
    yield* this.#walk(this.root, (path) => path === this.dataFolder, scan);
    this.#watcher.endScan();
    this.#last = scan;
  }

  close(): void {
    this.#watcher.close();
  }

  *#walk(folder: string, above: IsIgnored, scan: Scan): Generator<void> {
    // The watch comes first, so that a file saved during the scan is not missed.
    this.#watcher.add(folder, (name) => holdsRules(name) || !isAlwaysIgnored(name) || name === basename(folder));
    const listing = attempt(folder, scan, () => {
      const entries = readdirSync(folder, { withFileTypes: true });
      const names = entries.map(({ name }) => name);
      if (names.includes(OBSIDIAN)) this.#watcher.add(join(folder, OBSIDIAN), holdsRules);
      return { entries, isIgnored: withRulesOf(folder, names, above) };
    });
    if (!listing) return;
    for (const entry of listing.entries) {
      const path = join(folder, entry.name);
      if (isAlwaysIgnored(entry.name) || listing.isIgnored(path, entry.isDirectory())) continue;
      if (entry.isDirectory()) yield* this.#walk(path, listing.isIgnored, scan);
      else if (entry.isSymbolicLink()) scan.skipped.push({ path, reason: "It is a link, which is not followed." });
      else if (entry.isFile() && NOTE_NAME.test(entry.name)) attempt(path, scan, () => this.#read(path, scan));
      yield;
    }
  }

  #read(path: string, scan: Scan): void {
    const { size, mtimeMs, ctimeMs, ino } = lstatSync(path);
    if (size > MAX_FILE_MB * 2 ** 20) throw new Error(`It is over the limit of ${MAX_FILE_MB} MB.`);
    if (scan.bytes + size > MAX_FOLDER_MB * 2 ** 20)
      throw new Error(`The folder's notes are over the limit of ${MAX_FOLDER_MB} MB.`);
    const version = [size, mtimeMs, ctimeMs, ino].join();
    let note = this.#last.notes.get(path);
    if (note?.version !== version) {
      const text = readUtf8IfPresent(path, "invalid_input") ?? "";
      note = { path, at: Math.min(Math.round(mtimeMs), Date.now()), version, ...readNote(path, text) };
    }
    scan.notes.set(path, note);
    scan.bytes += size;
  }
}

/** Names the path as skipped if the work on it fails. */
function attempt<T>(path: string, scan: Scan, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    scan.skipped.push({ path, reason: REASONS[errnoOf(error) ?? ""] ?? messageOf(error) });
    return undefined;
  }
}
