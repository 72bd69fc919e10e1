import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import picomatch from "picomatch";
import { hashFile } from "../base/hash.ts";
import { PLAN_FOLDER } from "../control/paths.ts";
import { Git, repositoryOf } from "../control/tasks/git.ts";

const OFF_LIMITS = [PLAN_FOLDER, ".git", "node_modules"];

const offLimitsIn = (path: string): string | undefined =>
  path.split("/").find((part) => OFF_LIMITS.includes(part.toLowerCase()));

const normalised = (entry: string): string => posix.normalize(entry.replaceAll("\\", "/")).replace(/\/$/, "");

/** What is wrong with an entry of a node's allowed surface, if anything. */
export function surfaceFault(entry: string): string | undefined {
  const path = normalised(entry);
  if (win32.isAbsolute(entry) || /^(~|\.\.)(\/|$)/.test(path)) return "must be a relative path inside the folder";
  return offLimitsIn(path) && `is inside ${offLimitsIn(path)}/`;
}

/** An entry is a file, a folder, or a glob for either. */
export function isWithin(surface: string[], path: string): boolean {
  return surface.map(normalised).some((entry) => {
    const isNamed = entry === "." || `${path}/`.startsWith(`${entry}/`);
    return isNamed || picomatch.isMatch(path, [entry, `${entry}/**`], { dot: true, nonegate: true });
  });
}

function walk(folder: string, prefix = ""): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !offLimitsIn(name))
    .flatMap((entry) => (entry.isDirectory() ? walk(folder, `${prefix}${entry.name}/`) : [prefix + entry.name]));
}

/** A project's files by relative path, without those that git ignores. */
export async function projectFiles(folder: string): Promise<string[]> {
  const git = repositoryOf(folder) && new Git(folder);
  // A folder that is itself ignored, as a kanban workspace may be, is no part of the repository around it.
  const isTracked = git && (repositoryOf(folder) === folder || !(await git.ask(["check-ignore", "."])));
  if (!isTracked) return walk(folder);
  const listed = await git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  return [...new Set(listed)].filter((path) => !offLimitsIn(path));
}

/** By path: a stamp that tells cheaply that a file is untouched, and a hash of what it holds. */
export type Snapshot = Map<string, [stamp: string, hash: string]>;

/** Only the files that were touched since `earlier` are read. */
export async function snapshotOf(folder: string, earlier: Snapshot): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  for (const name of await projectFiles(folder)) {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() && !stats?.isSymbolicLink()) continue;
    const stamp = `${stats.size} ${stats.ctimeMs} ${stats.ino}`;
    const known = earlier.get(name);
    snapshot.set(
      name,
      known?.[0] === stamp ? known : [stamp, stats.isFile() ? await hashFile(path, "base64url") : readlinkSync(path)],
    );
  }
  return snapshot;
}

/** The paths that were added, changed or removed. */
export const changesBetween = (before: Snapshot, after: Snapshot): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path)?.[1] !== after.get(path)?.[1]);
