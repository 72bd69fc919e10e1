import { isUtf8 } from "node:buffer";
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { z } from "zod";
import { type ErrorCode, errnoOf, KeryxError } from "./errors.ts";

export const PRIVATE_FILE = 0o600;

/** Returns the first folder that had to be made. */
export const makePrivateFolder = (path: string): string | undefined =>
  mkdirSync(path, { recursive: true, mode: 0o700 });

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** The names in a folder. One that is missing has none. */
export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Text as editors save it: a byte order mark is dropped. */
export function readTextIfPresent(path: string): string | undefined {
  const bytes = readIfPresent(path);
  return bytes && new TextDecoder().decode(bytes);
}

/** As `readTextIfPresent`, for a file that a person saves: one in another encoding is refused, and never misread. */
export function readUtf8IfPresent(path: string, code: ErrorCode = "conflict"): string | undefined {
  const bytes = readIfPresent(path);
  if (!bytes || (isUtf8(bytes) && !bytes.includes(0))) return bytes && new TextDecoder().decode(bytes);
  throw new KeryxError(code, `${path} is not UTF-8 text. Save it as UTF-8.`);
}

/** Makes a new, renamed or deleted file in this folder survive a power cut. Windows cannot, and need not, do this. */
export function syncFolder(path: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

const RENAME_WAITS_MS = [5, 20, 50, 100, 300, 600];

/** Windows refuses to replace a file while an editor, an indexer or a virus scanner has it open, which soon passes. */
export function renameOver(from: string, to: string, platform = process.platform): void {
  for (const waitMs of platform === "win32" ? RENAME_WAITS_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!["EPERM", "EACCES", "EBUSY"].includes(errnoOf(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
  renameSync(from, to);
}

/** Where a path really leads. One that leads nowhere is given back as it is. */
export const followLink = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

/** The name is fixed, so that a draft left by a crash is replaced in turn and keeps no forgotten text. */
export const draftOf = (path: string): string => join(dirname(path), `.${basename(path)}.draft`);

/**
 * Replaces a private file whole and durably, making its folder if need be. It is for files with one writer, unless
 * `lastly`, which runs just before the draft takes the file's place, throws when another has been at it.
 */
export function replaceFile(file: string, content: string, lastly?: (draft: string) => void): void {
  // A rename over a symbolic link would leave the old text in the file that it leads to.
  const path = followLink(file);
  const folder = dirname(path);
  const draft = draftOf(path);
  makePrivateFolder(folder);
  try {
    writeFileSync(draft, content, { mode: PRIVATE_FILE, flush: true });
    lastly?.(draft);
    renameOver(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  syncFolder(folder);
}

/** Replaces a private file with JSON that a person can read. */
export const replaceJson = (file: string, value: unknown): void =>
  replaceFile(file, `${JSON.stringify(value, null, 2)}\n`);

/** Undefined if the file is missing, cannot be read, or is not JSON of this shape. It is for files that Keryx can do without. */
export function readJsonIfSound<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(readTextIfPresent(path) ?? ""));
  } catch {
    return undefined;
  }
}

/** As `syncFolder`, but other work goes on while the disk is busy. */
export async function syncFolderAsync(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}
