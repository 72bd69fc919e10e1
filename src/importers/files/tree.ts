import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { errnoOf } from "../../base/errors.ts";

export interface File {
  path: string;
  size: number;
  /** Epoch milliseconds. */
  changedAt: number;
  read(): AsyncIterable<Buffer>;
}

/** Files on disk or in a zip. A path within a zip starts with the zip's own. */
export interface Tree {
  /** Empty for what is not a folder. */
  namesIn(folder: string): string[];
  fileAt(path: string): File | undefined;
  close(): void;
}

export const disk: Tree = {
  namesIn(folder) {
    try {
      return readdirSync(folder);
    } catch (error) {
      if (["ENOENT", "ENOTDIR", "ELOOP"].includes(errnoOf(error) ?? "")) return [];
      throw error;
    }
  },
  fileAt(path) {
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (!stats?.isFile()) return undefined;
    return { path, size: stats.size, changedAt: Math.floor(stats.mtimeMs), read: () => createReadStream(path) };
  },
  close() {},
};

/** What macOS adds to a zip, or to a disk that cannot hold its attributes. */
const LITTER = /^(?:__MACOSX$|\._|\.DS_Store$)/;

export const ANY = /^/;

/** The paths under `folder` that have one name for each pattern, in order of name. */
export function* pathsIn(tree: Tree, folder: string, [pattern, ...deeper]: RegExp[]): Generator<string> {
  if (!pattern) return yield folder;
  const names = tree.namesIn(folder).filter((name) => pattern.test(name) && !LITTER.test(name));
  for (const name of names.sort()) yield* pathsIn(tree, join(folder, name), deeper);
}

export const filesIn = (tree: Tree, folder: string, ...patterns: RegExp[]): File[] =>
  [...pathsIn(tree, folder, patterns)].flatMap((path) => tree.fileAt(path) ?? []);
