// Copies of the memory's files that lie in its folder and are not read.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { isFolder } from "../../base/files.ts";
import { folderName, isFolderName } from "../../base/names.ts";
import { OWNER_FILE, statOf } from "./folder.ts";
import { readJson } from "./state.ts";
import { escapeText } from "./syntax.ts";

/** What an editor or a merge tool keeps beside a page, such as `a.md~`, `a.md.orig` or `.a.md.swp`. */
const SIDE_FILE = /\.(?:md|markdown)\W/i;

export const ownerOf = (folder: string): string | undefined =>
  readJson(join(folder, OWNER_FILE), z.object({ owner: z.string() }))?.owner;

/** Owners' folders that were renamed or copied. */
export function misnamedFolders(root: string): { path: string; owner: string }[] {
  return (isFolder(root) ? readdirSync(root) : []).flatMap((name) => {
    const path = join(root, name);
    const owner = !isFolderName(name) && isFolder(path) ? ownerOf(path) : undefined;
    // An owner's own folder may be a link to this one.
    return owner === undefined || statOf(join(root, folderName(owner)))?.ino === statOf(path)?.ino
      ? []
      : { path, owner };
  });
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return path;
    return entry.isDirectory() && !entry.name.startsWith(".") ? filesIn(path) : [];
  });

/** Those of these files that hold one of the texts. It never throws, since it only adds to a forget that is done. */
export function straysHolding(root: string, texts: string[]): string[] {
  try {
    const paths = [
      ...filesIn(root).filter((path) => SIDE_FILE.test(basename(path))),
      ...misnamedFolders(root).flatMap(({ path }) => filesIn(path)),
    ];
    const written = paths.length > 0 ? texts.map(escapeText) : [];
    return [...new Set(paths)].filter((path) => {
      const content = readFileSync(path, "utf8");
      return written.some((text) => content.includes(text));
    });
  } catch {
    return [];
  }
}
