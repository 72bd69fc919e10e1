import { chmodSync, existsSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { readIfPresent, replaceFile } from "../../../base/files.ts";

/**
 * Notes how some files and folders stand, and returns a function that puts them back. What did not exist is removed
 * again, with any empty folders that were made for it. What a folder held is not noted.
 */
export function snapshotOf(paths: string[]): () => void {
  const steps = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return () => {};
    const bytes = readIfPresent(path);
    if (!stats || !bytes) return removalOf(path);
    return () => {
      if (readIfPresent(path)?.equals(bytes)) return;
      replaceFile(path, bytes.toString());
      chmodSync(path, stats.mode);
    };
  });
  return () => {
    for (const step of steps) step();
  };
}

function removalOf(path: string): () => void {
  const missing: string[] = [];
  for (let folder = dirname(path); !existsSync(folder); folder = dirname(folder)) missing.push(folder);
  return () => {
    rmSync(path, { recursive: true, force: true });
    for (const folder of missing) if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  };
}
