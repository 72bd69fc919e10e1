// What keeps two machines that sync one memory folder from getting in each other's way.
import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { followLink } from "../../base/files.ts";
import { digest } from "../../base/hash.ts";

/** By what each puts at the top of a folder that it syncs. */
const SYNC_TOOLS = { ".git": "Git", ".stfolder": "Syncthing", ".dropbox": "Dropbox" };

/** The tools that sync a folder, each with the folder at the top of what it syncs. */
export function syncToolsOf(folder: string): { tool: string; top: string }[] {
  const here = Object.entries(SYNC_TOOLS).flatMap(([sign, tool]) =>
    existsSync(join(folder, sign)) ? { tool, top: folder } : [],
  );
  return dirname(folder) === folder ? here : [...here, ...syncToolsOf(dirname(folder))];
}

/**
 * In a synced folder, a machine adds only to files with its own tag in their names, so that no two add to one file.
 * Elsewhere there is no tag. It needs no storing: should it change, the machine merely starts new files.
 */
export function machineTag(folder: string): string | undefined {
  const real = followLink(folder);
  return syncToolsOf(real).length > 0 ? digest(`${hostname()}\n${real}`, 6) : undefined;
}

/** Two machines may still change the same file. Git then keeps both sides, and Keryx sorts them out as it reads. */
export const GIT_ATTRIBUTES = [
  "/conversations/[0-9]*.md",
  "/notes/[0-9]*.md",
  "/episodes/[0-9]*.md",
  "/cases/[0-9]*.md",
  "/profile.md",
  "/forgotten*.jsonl",
]
  .map((pattern) => `${pattern} merge=union\n`)
  .join("");

const CONFLICT_SUFFIX = /(?:\.sync-conflict-\d{8}-\d{6}-\w+| \([^()/\\]*conflicted copy[^()/\\]*\))(?=\.\w+$)/;

/** The path of the file of which this is Syncthing's or Dropbox's conflict copy, if it is one. */
export const originalOf = (path: string): string | undefined =>
  CONFLICT_SUFFIX.test(path) ? path.replace(CONFLICT_SUFFIX, "") : undefined;
