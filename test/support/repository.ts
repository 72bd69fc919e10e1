import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "./scratch.ts";

export type Files = Record<string, string>;

export const git = (folder: string, ...args: string[]) =>
  execFileSync(
    "git",
    ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgSign=false", ...args],
    {
      cwd: folder,
      encoding: "utf8",
      stdio: "pipe",
    },
  ).trimEnd();

export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Writes and commits these files, and gives the commit. */
export function commitFiles(folder: string, files: Files, message = "Change files") {
  writeFiles(folder, files);
  git(folder, "add", "--", ...Object.keys(files));
  git(folder, "commit", "-m", message);
  return git(folder, "rev-parse", "HEAD");
}

/** A git repository with one commit on `main`. */
export function repository(files: Files = { "README.md": "A project\n" }, folder = scratchFolder()) {
  git(folder, "init", "--initial-branch=main");
  commitFiles(folder, files, "Start");
  return folder;
}

export const worktreeCount = (folder: string) => git(folder, "worktree", "list").split("\n").length;
