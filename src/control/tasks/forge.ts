// Keryx reaches a forge only through its own command, so it never holds the user's credentials.
import { execa } from "execa";
import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { jsonAs } from "../../base/json.ts";
import { findProgram } from "../../base/processes.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { inheritedEnvironment } from "./git.ts";
import type { ForgeName, PullRequest } from "./schemas.ts";

const TIMEOUT_MS = 60_000;

/** A pull request as its forge reports it. */
export interface Listed extends Pick<PullRequest, "url" | "state"> {
  /** The commit that its merge made. */
  merged: string | undefined;
}

export interface NewPullRequest {
  branch: string;
  target: string;
  title: string;
  body: string;
}

interface Dialect {
  program: string;
  create(request: NewPullRequest): string[];
  list(branch: string): string[];
  listed: z.ZodType<Listed[]>;
}

const state = z
  .string()
  .toLowerCase()
  .transform((name): PullRequest["state"] => (name === "merged" || name === "closed" ? name : "open"));
const url = z.url({ protocol: /^https?$/ });
const commit = z.string().nullish();

const DIALECTS: Record<ForgeName, Dialect> = {
  github: {
    program: "gh",
    create: ({ branch, target, title, body }) => [
      ...["pr", "create", `--head=${branch}`, `--base=${target}`],
      ...[`--title=${title}`, `--body=${body}`],
    ],
    list: (branch) => ["pr", "list", `--head=${branch}`, "--state=all", "--json=url,state,mergeCommit"],
    listed: z.array(
      z
        .object({ url, state, mergeCommit: z.object({ oid: commit }).nullish() })
        .transform(({ mergeCommit, ...rest }) => ({ ...rest, merged: mergeCommit?.oid ?? undefined })),
    ),
  },
  gitlab: {
    program: "glab",
    create: ({ branch, target, title, body }) => [
      ...["mr", "create", `--source-branch=${branch}`, `--target-branch=${target}`],
      ...[`--title=${title}`, `--description=${body}`, "--yes"],
    ],
    list: (branch) => ["mr", "list", `--source-branch=${branch}`, "--all", "--output=json"],
    listed: z.array(
      z.object({ web_url: url, state, merge_commit_sha: commit, squash_commit_sha: commit }).transform((found) => ({
        url: found.web_url,
        state: found.state,
        merged: found.merge_commit_sha || found.squash_commit_sha || undefined,
      })),
    ),
  },
};

/** The forge that a remote's host is named after, or else the only one whose command is installed. */
export function detectForge(remoteUrl: string): ForgeName {
  const names = Object.keys(DIALECTS) as ForgeName[];
  const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]*)/.exec(remoteUrl)?.[1] ?? "";
  const installed = names.filter((name) => findProgram(DIALECTS[name].program));
  const forge = names.find((name) => host.includes(name)) ?? (installed.length === 1 ? installed[0] : undefined);
  if (forge) return forge;
  const fix = 'Set `forge = "github"` or `"gitlab"` under `[pull_request]` in keryx.toml.';
  throw new KeryxError("conflict", `Keryx cannot tell whether the remote is on GitHub or GitLab. ${fix}`);
}

/** One repository on a forge. */
export class Forge {
  readonly #dialect: Dialect;

  constructor(
    name: ForgeName,
    private readonly remoteUrl: string,
    private readonly options: { cwd: string; cancelSignal: AbortSignal | undefined },
  ) {
    this.#dialect = DIALECTS[name];
  }

  /** A branch's pull requests, in any state. */
  async list(branch: string): Promise<Listed[]> {
    const { program, list, listed } = this.#dialect;
    const found = jsonAs(listed, await this.#run(list(branch)));
    if (found) return found;
    throw new KeryxError("unavailable", `\`${program}\` did not answer with a list of pull requests. Upgrade it.`);
  }

  /** Resolves to the new pull request's address. */
  async create(request: NewPullRequest): Promise<string> {
    const { program, create } = this.#dialect;
    const address = (await this.#run(create(request))).match(/https?:\/\/\S+/g)?.at(-1);
    if (address) return address;
    throw new KeryxError("unavailable", `\`${program}\` did not print the address of a pull request.`);
  }

  async #run(args: string[]): Promise<string> {
    const { program } = this.#dialect;
    // A token in the remote's address would show in the list of processes.
    const repository = this.remoteUrl.replace(/^(https?:\/\/)[^@/]*@/, "$1");
    const result = await execa(program, [...args, `--repo=${repository}`], {
      ...this.options,
      env: { ...inheritedEnvironment(), NO_COLOR: "1" },
      extendEnv: false,
      stdin: "ignore",
      timeout: TIMEOUT_MS,
      reject: false,
    });
    this.options.cancelSignal?.throwIfAborted();
    if (!result.failed) return result.stdout;
    if (result.code === "ENOENT")
      throw new KeryxError(
        "unavailable",
        `Pull requests need \`${program}\`. Install it, then run \`${program} auth login\`.`,
      );
    const cause = result.timedOut ? "it did not answer in time" : result.stderr || `exit code ${result.exitCode}`;
    throw new KeryxError("unavailable", `\`${program}\` failed: ${maskSecrets(cause)}`);
  }
}
