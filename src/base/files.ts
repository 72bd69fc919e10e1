import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { errnoOf } from "./errors.ts";

export const PRIVATE_FILE = 0o600;

/** Returns the first folder that had to be made. */
export const makePrivateFolder = (path: string): string | undefined =>
  mkdirSync(path, { recursive: true, mode: 0o700 });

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

/** Replaces a private file whole and durably, making its folder if need be. */
export function replaceFile(path: string, content: string): void {
  makePrivateFolder(dirname(path));
  writeFileAtomic.sync(path, content, { mode: PRIVATE_FILE });
  syncFolder(dirname(path));
}
