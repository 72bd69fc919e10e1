import { readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

/** The repository that a folder lies in, if any. A linked worktree belongs to its main checkout. */
export function projectOf(folder: string | null | undefined): string | undefined {
  if (!folder) return undefined;
  try {
    // A home folder under version control is not a project.
    const home = realpathSync(homedir());
    for (let path = realpathSync(folder); path !== home && path !== dirname(path); path = dirname(path)) {
      const git = statSync(join(path, ".git"), { throwIfNoEntry: false });
      if (git) return git.isFile() ? mainCheckout(path) : path;
    }
  } catch {
    // The folder has gone, or lies on another machine.
  }
  return undefined;
}

function mainCheckout(worktree: string): string {
  const gitDir = /^gitdir: (.+)[\\/]\.git[\\/]worktrees[\\/]/.exec(readFileSync(join(worktree, ".git"), "utf8"))?.[1];
  return gitDir ? realpathSync(resolve(worktree, gitDir)) : worktree;
}

export const projectName = (project: string): string => basename(project) || project;
