// Folders in the user's cache carry a manifest of checksums, so that one is either whole or made again.
import { readFileSync, statSync } from "node:fs";
import { chmod, open, readdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { makePrivateFolder, PRIVATE_FILE } from "../../base/files.ts";
import { hashFile } from "../../base/hash.ts";

const MANIFEST = "keryx-manifest.json";
/** Every file is given this time of change, so that one `stat` shows whether it has been touched since. */
const VERIFIED_MTIME = new Date("2020-01-01T00:00:00Z");

interface Entry {
  path: string;
  bytes: number;
  sha256: string;
}

const readManifest = (folder: string): Entry[] => JSON.parse(readFileSync(join(folder, MANIFEST), "utf8"));

/** The quick check, made at every start. */
export function isUntouched(folder: string): boolean {
  try {
    return readManifest(folder).every(({ path, bytes }) => {
      const { size, mtimeMs } = statSync(join(folder, path));
      return size === bytes && mtimeMs === VERIFIED_MTIME.getTime();
    });
  } catch {
    return false;
  }
}

/** Whether every file still has its checksum, as in a cache that was copied. If so, it counts as untouched again. */
export async function verifyChecksums(folder: string): Promise<boolean> {
  try {
    for (const { path, sha256 } of readManifest(folder)) {
      if ((await hashFile(join(folder, path))) !== sha256) return false;
      await utimes(join(folder, path), new Date(), VERIFIED_MTIME);
    }
    return true;
  } catch {
    return false;
  }
}

/** Fills a new folder, then puts it in place with one rename. The caller holds the install lock. */
export async function writeVerifiedFolder(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${folder}.partial`;
  await rm(draft, { recursive: true, force: true });
  makePrivateFolder(draft);
  try {
    await fill(draft);
    const manifest: Entry[] = [];
    for (const entry of await readdir(draft, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      await chmod(path, entry.isFile() ? PRIVATE_FILE : 0o700);
      if (!entry.isFile()) continue;
      const file = await open(path, "r+");
      await file.sync().finally(() => file.close());
      manifest.push({ path: relative(draft, path), bytes: statSync(path).size, sha256: await hashFile(path) });
      await utimes(path, new Date(), VERIFIED_MTIME);
    }
    await writeFile(join(draft, MANIFEST), JSON.stringify(manifest), { mode: PRIVATE_FILE });
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
