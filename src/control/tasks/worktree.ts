import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import pLimit from "p-limit";
import { KeryxError } from "../../base/errors.ts";
import { makePrivateFolder, readTextIfPresent, replaceFile } from "../../base/files.ts";
import { slug } from "../../base/names.ts";
import { PLAN_FOLDER } from "../paths.ts";
import { Git, repositoryOf } from "./git.ts";
import { copyFiles, filesToCopy, readProject } from "./project.ts";
import type { Diff, TaskRecord, Workspace } from "./schemas.ts";
import { describeFailure, runShell, type ShellOptions } from "./shell.ts";

const MAX_PATCH_CHARS = 5_000_000;

/** Git can stumble on a worktree that another git is half-way through adding. */
const oneAtATime = pLimit(1);

/** Chooses where a task will work, and makes nothing. Undefined means in place: the folder has no git. */
export async function planWorkspace(task: TaskRecord, folder: string, parent: string): Promise<Workspace | undefined> {
  const repository = repositoryOf(folder);
  if (!repository) return undefined;
  const git = new Git(repository);
  const target = (await git.ask(["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "");
  if (!target) throw new KeryxError("conflict", `${repository} is on no branch. Check out the one to merge into.`);
  const base = await git.tipOf(target);
  const subfolder = relative(repository, folder).replaceAll(sep, "/");
  if (!base || !(await git.resolve(`${base}:${subfolder}`)))
    throw new KeryxError("conflict", `Nothing in ${folder} is committed, so a task has nothing to start from.`);
  const branch = `keryx/${task.id}-${slug(task.title)}`;
  return { repository, path: join(parent, task.id), subfolder, branch, target, base };
}

/** A task's worktree and branch. Each method is safe to repeat after a kill. */
export class Worktree {
  readonly #repository: Git;
  /** Lists the files that were copied in. It is kept outside the worktree. */
  readonly #copiedList: string;
  /** Exists once the worktree is whole and set up. */
  readonly #readyMark: string;
  readonly #scratchPath: string;

  constructor(readonly workspace: Workspace) {
    this.#repository = new Git(workspace.repository);
    this.#copiedList = `${workspace.path}.copied`;
    this.#readyMark = `${workspace.path}.ready`;
    this.#scratchPath = `${workspace.path}-check`;
  }

  get exists(): boolean {
    return existsSync(this.#copiedList) && existsSync(this.workspace.path);
  }

  /** Without its link to the repository, git would act on whichever repository lies above the worktree. */
  get #git(): Git {
    const { path, repository } = this.workspace;
    if (existsSync(join(path, ".git"))) return new Git(path);
    throw new KeryxError("conflict", `${path} has lost its .git file. Run \`git worktree repair\` in ${repository}.`);
  }

  /** Makes the worktree if need be, copies the project's files in, and runs its set-up command until that passes. */
  async prepare(limits: Omit<ShellOptions, "folder">): Promise<void> {
    const { repository, path, branch, base, commit } = this.workspace;
    if (this.exists && existsSync(this.#readyMark)) return;
    const project = readProject(repository);
    const files = await filesToCopy(repository, project);
    if (!this.exists) {
      await this.#forget();
      const start = (await this.#repository.tipOf(branch)) ? [path, branch] : ["-b", branch, path, commit ?? base];
      await this.#add(start);
    }
    replaceFile(this.#copiedList, JSON.stringify([...new Set([...this.#copied(), ...files])]));
    await copyFiles(files, repository, path);
    const result = project.setup && (await runShell(project.setup, { ...limits, folder: path }));
    if (result && !result.passed) throw new KeryxError("conflict", `The set-up command ${describeFailure(result)}`);
    replaceFile(this.#readyMark, "");
  }

  /** Brings what the target has gained into committed work. A conflict leaves its markers in the files. */
  async catchUp(): Promise<void> {
    const { base, target } = this.workspace;
    const tip = await this.#repository.tipOf(target);
    if (tip && tip !== base) await this.#git.mergeIn(base, tip);
  }

  /**
   * Saves the files as one commit on the target's history. Any commits of the agent's own are folded into it,
   * so what must never be committed cannot arrive by way of them.
   */
  async commit(message: string): Promise<Workspace> {
    const { branch, commit: previous } = this.workspace;
    const git = this.#git;
    const base = await this.#latestBase();
    const isLeftOut = this.#leftOut();
    const update = (option: string, paths: string[]): Promise<string> =>
      git.run(["update-index", option, "-z", "--stdin"], { input: paths.map((path) => `${path}\0`).join("") });

    await git.run(["add", "--update"]);
    await update("--add", await this.#newFiles());
    const added = await git.list(["diff-index", "-z", "--cached", "--name-only", "--diff-filter=A", base]);
    await update("--force-remove", added.filter(isLeftOut));

    const isStaged = async (commit: string): Promise<boolean> =>
      (await git.ask(["diff-index", "--cached", "--quiet", commit])) !== undefined;
    const unchanged = previous && base === this.workspace.base && (await isStaged(previous)) ? previous : undefined;
    const commit = (await isStaged(base)) ? base : (unchanged ?? (await git.commitTree([base], message)));
    await git.run(["update-ref", `refs/heads/${branch}`, commit]);
    await git.run(["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
    await git.run(["reset", "--quiet"]);
    return { ...this.workspace, base, commit };
  }

  /** The committed files that still hold the markers that `catchUp` left. */
  unresolved(): Promise<string[]> {
    const { base, commit = base } = this.workspace;
    return this.#repository.unresolvedIn(commit);
  }

  /** Lends a checkout of a commit and nothing else, which is removed afterwards. */
  async withScratch<T>(commit: string, use: (git: Git) => Promise<T>): Promise<T> {
    await this.removeScratch();
    try {
      await this.#add(["--detach", this.#scratchPath, commit]);
      return await use(new Git(this.#scratchPath));
    } finally {
      await this.removeScratch();
    }
  }

  removeScratch(): Promise<void> {
    return this.#removeCheckout(this.#scratchPath);
  }

  /**
   * Removes the worktree, unless it holds work that is on no branch, and then the branch, unless it holds work that
   * was not merged. `discard` removes both whatever they hold. Resolves to a note of what was kept.
   */
  async remove({ discard, isMerged }: { discard: boolean; isMerged: boolean }): Promise<string | undefined> {
    const { path, branch, base, commit } = this.workspace;
    if (!discard && this.exists && (await this.#hasUnsavedWork()))
      return `Its worktree holds unsaved work, so it was kept: ${path}`;
    await this.#forget();
    const tip = await this.#repository.tipOf(branch);
    if (!tip) return undefined;
    if (!discard && tip !== (isMerged ? (commit ?? base) : base))
      return `Work that was not merged is kept on the branch ${branch}.`;
    await this.#repository.run(["branch", "--delete", "--force", branch]);
    return undefined;
  }

  async diff(): Promise<Diff> {
    const { base, commit = base } = this.workspace;
    const compare = (...options: string[]): string[] => ["diff-tree", "-r", ...options, base, commit];
    const files = (await this.#repository.list(compare("-z", "--numstat"))).map((row) => {
      const [added, removed, ...path] = row.split("\t");
      return { path: path.join("\t"), added: Number(added) || 0, removed: Number(removed) || 0, binary: added === "-" };
    });
    const patch = await this.#repository.run(compare("--patch"), { maxChars: MAX_PATCH_CHARS });
    return { base, commit, files, patch: patch && `${patch}\n`, truncated: patch.length >= MAX_PATCH_CHARS - 1 };
  }

  /** The newest commit of the target that the work has taken in. */
  async #latestBase(): Promise<string> {
    const { base, target } = this.workspace;
    const [tip, merging] = [await this.#git.tipOf(target), await this.#git.resolve("MERGE_HEAD")];
    const shared = tip && (await this.#git.ask(["merge-base", tip, "HEAD", merging ?? "HEAD"]));
    if (!shared) return base;
    return (merging && shared === tip) || (await this.#git.isAncestor(base, shared)) ? shared : base;
  }

  #copied(): string[] {
    return JSON.parse(readTextIfPresent(this.#copiedList) ?? "[]");
  }

  #leftOut(): (path: string) => boolean {
    const copied = new Set(this.#copied());
    return (path) => copied.has(path) || path.split("/").includes(PLAN_FOLDER);
  }

  async #newFiles(): Promise<string[]> {
    const isLeftOut = this.#leftOut();
    return (await this.#git.list(["ls-files", "-z", "--others", "--exclude-standard"])).filter(
      (path) => !isLeftOut(path),
    );
  }

  async #hasUnsavedWork(): Promise<boolean> {
    const isOnBranch = (await this.#git.ask(["symbolic-ref", "--quiet", "HEAD"])) !== undefined;
    return !isOnBranch || (await hasChanges(this.#git)) || (await this.#newFiles()).length > 0;
  }

  #add(args: string[]): Promise<string> {
    makePrivateFolder(dirname(this.workspace.path));
    return oneAtATime(() => this.#repository.run(["worktree", "add", "--quiet", ...args]));
  }

  /** The marks go first, so that a worktree that is half removed is never taken for work. */
  async #forget(): Promise<void> {
    for (const mark of [this.#readyMark, this.#copiedList]) await rm(mark, { force: true });
    await this.#removeCheckout(this.workspace.path);
  }

  async #removeCheckout(path: string): Promise<void> {
    await rm(path, { recursive: true, force: true, maxRetries: 3 });
    // It fails when git does not know the path. `worktree prune` would also forget the user's unmounted worktrees.
    await oneAtATime(() => this.#repository.run(["worktree", "remove", "--force", "--force", path])).catch(() => {});
  }
}

/** Whether a tracked file differs from the last commit. */
export const hasChanges = async (git: Git): Promise<boolean> =>
  (await git.run(["status", "--porcelain", "--untracked-files=no"])) !== "";
