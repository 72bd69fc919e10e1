import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import pLimit from "p-limit";
import { KeryxError } from "../../base/errors.ts";
import { makePrivateFolder, readTextIfPresent, replaceFile } from "../../base/files.ts";
import { jsonIn } from "../../base/json.ts";
import { slug } from "../../base/names.ts";
import { PLAN_FOLDER } from "../paths.ts";
import { clearDecided, describeUnresolved, noteConflicts, unresolvedIn } from "./conflicts.ts";
import { Git, repositoryOf } from "./git.ts";
import { EMPTY_SNAPSHOT, findLeftOut, type Snapshot, submodulesToHoldBack, takeSnapshot } from "./left-out.ts";
import { copyFiles, filesToCopy, readProject } from "./project.ts";
import type { Diff, LeftOut, LineComment, TaskRecord, Workspace } from "./schemas.ts";
import { describeFailure, runShell, type ShellOptions } from "./shell.ts";

const MAX_PATCH_CHARS = 5_000_000;

/** A project's settings may otherwise hide from a comparison that a submodule has moved. */
const WITH_SUBMODULES = "--ignore-submodules=none";

/** Git can stumble on a worktree that another git is half-way through adding. */
const oneAtATime = pLimit(1);

/** Chooses where a task will work, and makes nothing. Undefined means in place: the folder has no git. */
export async function chooseWorkspace(
  task: TaskRecord,
  folder: string,
  parent: string,
): Promise<Workspace | undefined> {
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

export const worksInPlace = ({ workspace, folder }: TaskRecord): boolean =>
  !workspace && !!folder && !repositoryOf(folder);

export const PLAN_GRAPH = "graph.json";

/** The text of the graph of the plan in the folder that a task works in, if there is one. */
export function readPlanOf(task: TaskRecord): string | undefined {
  const { workspace, folder, run } = task;
  const project = workspace
    ? join(workspace.path, workspace.subfolder)
    : run && worksInPlace(task)
      ? folder
      : undefined;
  return project && readTextIfPresent(join(project, PLAN_FOLDER, PLAN_GRAPH));
}

/** A task's worktree and branch. Each method is safe to repeat after a kill. */
export class Worktree {
  readonly #repository: Git;
  /** Lists the files that were copied in. It is kept outside the worktree. */
  readonly #copiedList: string;
  /** Exists once the worktree is whole and set up, and holds a snapshot of that moment. */
  readonly #snapshotFile: string;
  readonly #scratchPath: string;

  constructor(readonly workspace: Workspace) {
    this.#repository = new Git(workspace.repository);
    this.#copiedList = `${workspace.path}.copied`;
    this.#snapshotFile = `${workspace.path}.ready`;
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
    if (this.exists && existsSync(this.#snapshotFile)) return;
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
    replaceFile(this.#snapshotFile, JSON.stringify(await takeSnapshot(this.#git, this.#copied())));
  }

  /** Brings what the target has gained into committed work. The next commit records any conflicts. */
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
    const { branch, target, commit: previous } = this.workspace;
    const git = this.#git;
    const base = await this.#latestBase();
    const isNeverCommitted = this.#neverCommitted();
    const update = (option: string, paths: string[]): Promise<string> =>
      git.run(["update-index", option, "-z", "--stdin"], { input: paths.map((path) => `${path}\0`).join("") });

    const isMerging = (await git.resolve("MERGE_HEAD")) !== undefined;
    if (isMerging) await noteConflicts(git, target);
    await git.run(["add", "--update"]);
    await update("--add", await this.#newFiles());
    const added = await git.list(["diff-index", "-z", "--cached", "--name-only", "--diff-filter=A", base]);
    await update("--force-remove", added.filter(isNeverCommitted));
    for (const path of await submodulesToHoldBack(git, base, this.#snapshot()))
      await git.run(["--literal-pathspecs", "reset", "--quiet", base, "--", path]);
    if (previous && !isMerging) await clearDecided(git, previous);

    const isStaged = async (commit: string): Promise<boolean> =>
      (await git.ask(["diff-index", "--cached", "--quiet", WITH_SUBMODULES, commit])) !== undefined;
    const unchanged = previous && base === this.workspace.base && (await isStaged(previous)) ? previous : undefined;
    const commit = (await isStaged(base)) ? base : (unchanged ?? (await git.commitTree([base], message)));
    await git.run(["update-ref", `refs/heads/${branch}`, commit]);
    await git.run(["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
    await git.run(["reset", "--quiet"]);
    return { ...this.workspace, base, commit };
  }

  /** Gives the committed work another message. Its files, and so its checks, stay as they are. */
  async reword(message: string): Promise<Workspace> {
    const { branch, base, commit: previous = base } = this.workspace;
    const git = this.#repository;
    const held = await git.run(["rev-list", "--max-count=1", "--format=%B", previous]);
    if (previous === base || held.slice(held.indexOf("\n")).trim() === message.trim()) return this.workspace;
    const commit = await git.commitTree([base], message, `${previous}^{tree}`);
    // A branch that has gained commits since the check keeps them.
    if ((await git.tipOf(branch)) === previous) await git.run(["update-ref", `refs/heads/${branch}`, commit, previous]);
    return { ...this.workspace, commit };
  }

  /** The committed files that hold conflict markers. */
  unresolved(): Promise<string[]> {
    const { base, commit = base } = this.workspace;
    return unresolvedIn(this.#repository, commit);
  }

  async requireResolved(): Promise<void> {
    const unresolved = await this.unresolved();
    if (unresolved.length > 0) throw new KeryxError("conflict", describeUnresolved(unresolved));
  }

  /** The work that a commit cannot hold. */
  leftOut(): Promise<LeftOut[]> {
    return findLeftOut(this.#git, this.#copied(), this.#snapshot());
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

  /** Removes the worktree, unless it holds work that is on no branch and is not told to `discard` that. */
  async remove(discard: boolean): Promise<"removed" | "kept"> {
    if (!discard && this.exists && (await this.#hasUnsavedWork())) return "kept";
    await this.#forget();
    return "removed";
  }

  /** Removes the branch, unless it holds work that is not in `merged` and is not told to `discard` that. */
  async removeBranch(discard: boolean, merged = this.workspace.base): Promise<"removed" | "kept"> {
    const { branch } = this.workspace;
    const tip = await this.#repository.tipOf(branch);
    if (tip && tip !== merged && !discard) return "kept";
    if (tip) await this.#repository.run(["branch", "--delete", "--force", branch]);
    return "removed";
  }

  /** A line of a file, before or after the work. Undefined if there is no such line. */
  async lineAt({ path, line, side }: Omit<LineComment, "text">): Promise<string | undefined> {
    const { base, commit = base } = this.workspace;
    const blob = await this.#repository.resolve(`${side === "old" ? base : commit}:${path}`);
    return blob && (await this.#repository.run(["cat-file", "-p", blob])).split(/\r?\n/)[line - 1];
  }

  async diff(): Promise<Diff> {
    const { base, commit = base } = this.workspace;
    const compare = (...options: string[]): string[] => ["diff-tree", "-r", WITH_SUBMODULES, ...options, base, commit];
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

  #snapshot(): Snapshot {
    return (jsonIn(readTextIfPresent(this.#snapshotFile) ?? "") as Snapshot | undefined) ?? EMPTY_SNAPSHOT;
  }

  #neverCommitted(): (path: string) => boolean {
    const copied = new Set(this.#copied());
    return (path) => copied.has(path) || path.split("/").includes(PLAN_FOLDER);
  }

  async #newFiles(): Promise<string[]> {
    const isNeverCommitted = this.#neverCommitted();
    return (await this.#git.list(["ls-files", "-z", "--others", "--exclude-standard"])).filter(
      (path) => !isNeverCommitted(path),
    );
  }

  async #hasUnsavedWork(): Promise<boolean> {
    const isOnBranch = (await this.#git.ask(["symbolic-ref", "--quiet", "HEAD"])) !== undefined;
    if (!isOnBranch || (await this.#git.hasChanges("--ignore-submodules"))) return true;
    return (await this.#newFiles()).length + (await this.leftOut()).length > 0;
  }

  #add(args: string[]): Promise<string> {
    makePrivateFolder(dirname(this.workspace.path));
    return oneAtATime(() => this.#repository.run(["worktree", "add", "--quiet", ...args]));
  }

  /** These two files go first, so that a worktree that is half removed is never taken for work. */
  async #forget(): Promise<void> {
    for (const file of [this.#snapshotFile, this.#copiedList]) await rm(file, { force: true });
    await this.#removeCheckout(this.workspace.path);
  }

  async #removeCheckout(path: string): Promise<void> {
    await rm(path, { recursive: true, force: true, maxRetries: 3 });
    // It fails when git does not know the path. `worktree prune` would also forget the user's unmounted worktrees.
    await oneAtATime(() => this.#repository.run(["worktree", "remove", "--force", "--force", path])).catch(() => {});
  }
}
