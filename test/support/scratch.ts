import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A new empty folder that the caller removes. */
export const makeFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "keryx-test-")));

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** A new empty folder, removed when the current test ends. */
export function scratchFolder() {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** A running server renames its drafts into place, so the search starts again when a listed file has gone. */
export function filesHolding(folder: string, text: string): string[] {
  try {
    return filesUnder(folder).filter((path) => readFileSync(path).includes(text));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || !existsSync(folder)) throw error;
    return filesHolding(folder, text);
  }
}
