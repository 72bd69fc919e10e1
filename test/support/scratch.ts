import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { errnoOf } from "../../src/base/errors.ts";

/** How long another process gets to finish what it is doing in a folder. */
const SETTLE_MS = 3000;

const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);

/** A new empty folder that the caller removes. */
export const makeFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "keryx-test-")));

/** A process on its way in or out may still add a file. `rmSync`'s own retries would not list the folder again. */
export function removeFolder(folder: string) {
  for (const deadline = performance.now() + SETTLE_MS; ; pause()) {
    try {
      return rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}

/** A new empty folder, removed when the current test ends. */
export function scratchFolder() {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/**
 * Reads each file under a folder that a server may be writing to. It starts again when a listed file has gone, or is
 * a draft on its way into place. A draft that stays is read like any other file.
 */
export function readEach<T>(folder: string, read: (path: string) => T): [path: string, value: T][] {
  for (const deadline = performance.now() + SETTLE_MS; ; pause()) {
    const isLate = performance.now() > deadline;
    try {
      const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name));
      if (isLate || !paths.some((path) => path.endsWith(".draft"))) return paths.map((path) => [path, read(path)]);
    } catch (error) {
      if (errnoOf(error) !== "ENOENT" || isLate || !existsSync(folder)) throw error;
    }
  }
}

const filesWhere = (folder: string, holds: (path: string) => boolean) =>
  readEach(folder, holds).flatMap(([path, isSo]) => (isSo ? [path] : []));

/** Where a server may be running, use `readEach` to look into them. */
export const filesUnder = (folder: string) => filesWhere(folder, () => true);

export const filesHolding = (folder: string, text: string) =>
  filesWhere(folder, (path) => readFileSync(path).includes(text));

/** The files that anyone but their owner may use. */
export const sharedFiles = (folder: string) => filesWhere(folder, (path) => (statSync(path).mode & 0o077) !== 0);
