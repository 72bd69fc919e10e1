// The work that a task's commit cannot hold: files that git ignores, nested repositories, and edits in submodules.

import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../../base/files.ts";
import { paced } from "../../base/pace.ts";
import { PLAN_FOLDER } from "../paths.ts";
import { Git } from "./git.ts";
import type { LeftOut } from "./schemas.ts";

/** Files and folders that tools write by themselves, and can write again. They are nobody's work. */
const CACHES = [
  ...["node_modules", ".next", ".turbo", ".gradle", "target/debug", "target/release", PLAN_FOLDER],
  ...["__pycache__", ".venv", "venv", ".tox", ".pytest_cache", ".mypy_cache", ".ruff_cache", "*.egg-info"],
  ...[".DS_Store", "*.pyc", "*.tsbuildinfo", ".eslintcache", ".coverage"],
];
const NOT_CACHES = ["--", ...CACHES.flatMap((name) => [`:(exclude,glob)**/${name}`, `:(exclude,glob)**/${name}/**`])];

const SUBMODULE_MODE = "160000";

/** The state of what lies outside git's view in a worktree, by path. */
export interface Snapshot {
  /** A stamp that changes when the file is written. */
  files: Record<string, string>;
  /** The commit that is checked out, if any, and a description of the edits, which is empty if there are none. */
  submodules: Record<string, { head: string | undefined; edits: string }>;
}

export const EMPTY_SNAPSHOT: Snapshot = { files: {}, submodules: {} };

const submodulesIn = async (git: Git): Promise<{ path: string; object: string }[]> =>
  (await git.entries("--stage")).filter(({ mode }) => mode === SUBMODULE_MODE);

/** Git overlooks whatever is written into the folder of a submodule that was never fetched. */
async function stateOfSubmodule(folder: string): Promise<Snapshot["submodules"][string]> {
  if (!existsSync(join(folder, ".git"))) return { head: undefined, edits: namesIn(folder).join("\n") };
  const git = new Git(folder);
  const edits = await git.run(["status", "--porcelain", "--untracked-files=all", "--ignored", ...NOT_CACHES]);
  return { head: await git.resolve("HEAD"), edits };
}

/** `copied` are files that are never committed, whether or not git ignores them. */
export async function takeSnapshot(git: Git, copied: string[]): Promise<Snapshot> {
  const ignored = await git.list(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", ...NOT_CACHES]);
  const snapshot: Snapshot = { files: {}, submodules: {} };
  await paced([...ignored, ...copied], (path) => {
    const stats = lstatSync(join(git.folder, path), { throwIfNoEntry: false });
    if (stats) snapshot.files[path] = `${stats.size} ${stats.mtimeMs}`;
  });
  for (const { path } of await submodulesIn(git))
    snapshot.submodules[path] = await stateOfSubmodule(join(git.folder, path));
  return snapshot;
}

/**
 * The staged submodules that must stay as the target has them. Committing one would record a commit that nobody else
 * can fetch, a repository that `.gitmodules` does not name, or a checkout that has merely fallen behind the target.
 */
export async function submodulesToHoldBack(git: Git, base: string, atStart: Snapshot): Promise<string[]> {
  const submodules = await submodulesIn(git);
  if (submodules.length === 0) return [];
  const settings = await git.list(["config", "-z", "--file", ".gitmodules", "--get-regexp", "\\.path$"]);
  const declared = settings.map((setting) => setting.slice(setting.indexOf("\n") + 1));
  const heldBack: string[] = [];
  for (const { path, object } of submodules) {
    const folder = join(git.folder, path);
    if (!existsSync(join(folder, ".git")) || object === (await git.resolve(`${base}:${path}`))) continue;
    const unpushed = await new Git(folder).run(["rev-list", "--max-count=1", object, "--not", "--remotes"]);
    if (unpushed || !declared.includes(path) || object === atStart.submodules[path]?.head) heldBack.push(path);
  }
  return heldBack;
}

/** What has been written since the worktree was set up, and is not staged because it cannot be. */
export async function findLeftOut(git: Git, copied: string[], atStart: Snapshot): Promise<LeftOut[]> {
  const now = await takeSnapshot(git, copied);
  const untracked = await git.list(["ls-files", "-z", "--others", "--exclude-standard"]);
  const edited = (await submodulesIn(git)).filter(({ path, object }) => {
    const [before, { head, edits = "" } = {}] = [atStart.submodules[path], now.submodules[path]];
    return (edits !== "" && edits !== before?.edits) || ![undefined, object, before?.head].includes(head);
  });
  const written = Object.keys(now.files).filter((path) => now.files[path] !== atStart.files[path]);
  return [
    ...edited.map(({ path }) => ({ path, cause: "submodule" as const })),
    // Git lists a folder in place of its files only when it is a repository.
    ...untracked.filter((path) => path.endsWith("/")).map((path) => ({ path, cause: "repository" as const })),
    ...summarised(written).map((path) => ({ path, cause: "ignored" as const })),
  ];
}

const MAX_NAMED_FILES = 10;

/** Many files are named by their top folders, so that a build's output takes one line. */
const summarised = (paths: string[]): string[] =>
  paths.length <= MAX_NAMED_FILES ? paths : [...new Set(paths.map((path) => path.replace(/\/.*/s, "/")))];
