import { KeryxError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { detectForge, Forge, type Listed } from "./forge.ts";
import { Git } from "./git.ts";
import { advanceTarget } from "./merge.ts";
import { readProject } from "./project.ts";
import { commitMessageOf } from "./prompts.ts";
import type { PullRequest, TaskRecord, Workspace } from "./schemas.ts";

type Destination = Pick<PullRequest, "remote" | "forge">;

/** Only the commit message and the names of the checks are published. The task's body may be private. */
function textOf(task: TaskRecord): { title: string; body: string } {
  const [title = "", ...rest] = commitMessageOf(task).split("\n");
  // In an indented block, a forge takes nothing for a mention, markup or a command of its own.
  const passed = (task.check?.results ?? [])
    .filter(({ setup }) => !setup)
    .map(({ command }) => command.replace(/^/gm, "    "));
  const checks = passed.length > 0 ? `These checks passed:\n\n${passed.join("\n")}` : "No checks were run.";
  return { title, body: `${rest.join("\n").trim()}\n\n${checks}`.trim() };
}

/** A task's branch on the project's remote, and its pull request there. */
export class Upstream {
  readonly #git: Git;

  constructor(
    private readonly workspace: Workspace,
    private readonly signal: AbortSignal,
  ) {
    this.#git = new Git(workspace.repository);
  }

  /** Pushes the task's commit, and opens a pull request unless one is open. Safe to repeat. */
  async publish(task: TaskRecord, commit: string, onPushed: () => void): Promise<PullRequest> {
    const { branch, target, pushed = "" } = this.workspace;
    const destination = task.pull_request?.state === "open" ? task.pull_request : await this.#chooseDestination();
    const { remote, forge: name } = destination;
    const forge = await this.#forgeAt(destination);
    // The forge is asked first, so that nothing is pushed when its command is missing or signed out.
    const open = (await forge.list(branch)).find(({ state }) => state === "open");
    await this.#requireBaseOn(remote);
    // Each revision replaces the commit. The lease keeps it from replacing anyone else's.
    const lease = `--force-with-lease=refs/heads/${branch}:${pushed}`;
    const held = await this.#remoteTip(remote, branch);
    if (held && held !== pushed && held !== commit)
      throw new KeryxError(
        "conflict",
        `Someone else has pushed to ${branch} on ${remote}, so Keryx did not replace it.`,
      );
    const options = ["--quiet", "--no-follow-tags", "--recurse-submodules=no", ...(held ? [lease] : [])];
    await this.#git.run(["push", ...options, "--", remote, `${commit}:refs/heads/${branch}`], { signal: this.signal });
    onPushed();
    const url = open?.url ?? (await forge.create({ branch, target, ...textOf(task) }));
    return { url, state: "open", remote, forge: name };
  }

  /** How a pull request stands now. */
  async lookUp(pullRequest: PullRequest): Promise<Listed> {
    const listed = await (await this.#forgeAt(pullRequest)).list(this.workspace.branch);
    const found = listed.find(({ url }) => url === pullRequest.url);
    if (found) return found;
    throw new KeryxError("unavailable", `The forge does not list ${pullRequest.url}.`);
  }

  /** Brings the local target up to the remote's, as `git pull --ff-only` would. */
  async pull(remote: string): Promise<void> {
    const { target } = this.workspace;
    const [theirs, ours] = [await this.#fetchTarget(remote), await this.#git.tipOf(target)];
    if (!ours || (await this.#git.isAncestor(theirs, ours))) return;
    if (!(await this.#git.isAncestor(ours, theirs)) || !(await advanceTarget(this.workspace, ours, theirs)))
      throw new KeryxError("conflict", `${target} has commits that ${remote} does not.`);
  }

  async #chooseDestination(): Promise<Destination> {
    const { repository, target } = this.workspace;
    const settings = readProject(repository).pull_request;
    const tracked = await this.#git.ask(["config", `branch.${target}.remote`]);
    const remote = settings.remote ?? (tracked && tracked !== "." ? tracked : "origin");
    return { remote, forge: settings.forge ?? detectForge(await this.#urlOf(remote)) };
  }

  async #forgeAt({ remote, forge }: Destination): Promise<Forge> {
    return new Forge(forge, await this.#urlOf(remote), { cwd: this.workspace.repository, cancelSignal: this.signal });
  }

  async #urlOf(remote: string): Promise<string> {
    if (await this.#git.ask(["config", `remote.${remote}.url`]))
      return this.#git.run(["remote", "get-url", "--", remote]);
    throw new KeryxError("conflict", `${this.workspace.repository} has no remote named ${remote} to push to.`);
  }

  async #remoteTip(remote: string, branch: string): Promise<string | undefined> {
    const row = await this.#git.run(["ls-remote", "--", remote, `refs/heads/${branch}`], { signal: this.signal });
    return row.split("\t")[0] || undefined;
  }

  async #fetchTarget(remote: string): Promise<string> {
    const { target } = this.workspace;
    const copy = `refs/remotes/${remote}/${target}`;
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", remote];
    await this.#git.run([...args, `+refs/heads/${target}:${copy}`], { signal: this.signal });
    return this.#git.run(["rev-parse", copy]);
  }

  /** Pushing the task's commit would also publish any of the user's own commits that lie under it. */
  async #requireBaseOn(remote: string): Promise<void> {
    const { target, base } = this.workspace;
    const count = Number(await this.#git.run(["rev-list", "--count", base, "--not", await this.#fetchTarget(remote)]));
    if (count === 0) return;
    const fault = `The work builds on ${counted(count, "commit")} that ${target} on ${remote} does not have.`;
    throw new KeryxError("conflict", `${fault} Push ${target} first. Nothing was pushed.`);
  }
}
