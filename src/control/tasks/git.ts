import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { KeryxError } from "../../base/errors.ts";
import { withUsersUmask } from "../../base/processes.ts";
import { maskSecrets } from "../../text/secrets.ts";

const TIMEOUT_MS = 600_000;

/** Hooks and a file monitor are programs that the agent could have planted, and may wait for a person. */
const SETTINGS = [`core.hooksPath=${devNull}`, "core.fsmonitor=false", "core.quotePath=false"];

/** Git copies a merged commit's name into conflict markers. This ending tells them from any that a project holds. */
export const MERGE_LABEL = "^{commit}";

/** A server started from a git hook inherits these, which would point every command at that hook's repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

export const inheritedEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));

/** The top of the checkout that holds a folder. Git is not asked, so a fault of git never reads as "no git here". */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

interface GitOptions {
  input?: string;
  /** Output past this many characters is left out. */
  maxChars?: number;
  signal?: AbortSignal;
}

interface IndexEntry {
  mode: string;
  object: string;
  /** In a conflict, 2 is our side and 3 is theirs. */
  stage: number;
  path: string;
}

/** Git in one folder. Users' text may reach it only as `input`, after `--`, or inside a full ref name. */
export class Git {
  constructor(readonly folder: string) {}

  /** Rejects with git's own words. */
  async run(args: string[], { input = "", maxChars, signal }: GitOptions = {}): Promise<string> {
    const command = withUsersUmask("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args]);
    const result = await execa(...command, {
      cwd: this.folder,
      env: { ...inheritedEnvironment(), GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" },
      extendEnv: false,
      input,
      timeout: TIMEOUT_MS,
      cancelSignal: signal,
      reject: false,
      ...(maxChars && { maxBuffer: { stdout: maxChars } }),
    });
    if (!result.failed || (maxChars && result.isMaxBuffer)) return result.stdout;
    signal?.throwIfAborted();
    const words = maskSecrets(result.stderr || result.stdout || result.shortMessage || "");
    throw new KeryxError("conflict", `git failed in ${this.folder}: ${words}`, { cause: result });
  }

  /** For a command that answers "no" with exit code 1. */
  ask(args: string[]): Promise<string | undefined> {
    return this.run(args).catch((error) => (error.cause?.exitCode === 1 ? undefined : Promise.reject(error)));
  }

  /** For a command that has been given `-z`. */
  async list(args: string[]): Promise<string[]> {
    return ((await this.ask(args)) ?? "").split("\0").filter(Boolean);
  }

  async entries(which: "--stage" | "--unmerged"): Promise<IndexEntry[]> {
    return (await this.list(["ls-files", "-z", which])).map((row) => {
      const [mode = "", object = "", stage] = row.split(/\s/, 3);
      return { mode, object, stage: Number(stage), path: row.slice(row.indexOf("\t") + 1) };
    });
  }

  resolve(name: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--quiet", "--verify", name]);
  }

  tipOf(branch: string): Promise<string | undefined> {
    return this.resolve(`refs/heads/${branch}`);
  }

  async isAncestor(earlier: string, later: string): Promise<boolean> {
    return (await this.ask(["merge-base", "--is-ancestor", earlier, later])) !== undefined;
  }

  /** Whether a tracked file differs from the last commit. */
  async hasChanges(...options: string[]): Promise<boolean> {
    return (await this.run(["status", "--porcelain", "--untracked-files=no", ...options])) !== "";
  }

  /** Makes a commit of a tree, by default what is staged, and moves no branch. */
  async commitTree(parents: string[], message: string, tree?: string): Promise<string> {
    const args = [
      "commit-tree",
      tree ?? (await this.run(["write-tree"])),
      ...parents.flatMap((parent) => ["-p", parent]),
    ];
    return this.run([...(await this.#identity()), ...args], { input: message });
  }

  /**
   * Brings the changes from `base` to `tip` into the files and the index, without committing, and resolves to the
   * paths in conflict. If history was rewritten between the two, what it dropped is dropped here too.
   */
  async mergeIn(base: string, tip: string): Promise<string[]> {
    const isRewritten = !(await this.isAncestor(base, tip));
    const commit = isRewritten ? await this.commitTree([base, tip], "Rewritten", `${tip}^{tree}`) : tip;
    const options = ["--no-ff", "--no-commit", "--no-squash", "--no-autostash", "--no-verify-signatures"];
    try {
      await this.run([
        ...(await this.#identity()),
        "-c",
        "rerere.enabled=false",
        "merge",
        ...options,
        commit + MERGE_LABEL,
      ]);
      return [];
    } catch (error) {
      const conflicts = await this.list(["diff", "-z", "--name-only", "--diff-filter=U"]);
      if (conflicts.length === 0) throw error;
      return conflicts;
    }
  }

  /** The user's own name and address where git has them. */
  async #identity(): Promise<string[]> {
    const settings: string[] = [];
    for (const [key, fallback] of Object.entries({ "user.name": "Keryx", "user.email": "keryx@localhost" }))
      if (!(await this.ask(["config", key]))) settings.push("-c", `${key}=${fallback}`);
    return settings;
  }
}
