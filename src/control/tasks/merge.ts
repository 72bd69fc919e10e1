import { KeryxError } from "../../base/errors.ts";
import { checkCheckout, type Limits } from "./checks.ts";
import { Git } from "./git.ts";
import type { Check, TaskRecord, Workspace } from "./schemas.ts";
import { Worktree } from "./worktree.ts";

/** How often the target may move while the checks run before the merge gives up. */
const ATTEMPTS = 3;

/** `merged` is absent if the target had moved, and the work conflicts with it or fails its checks on top of it. */
export interface MergeOutcome {
  merged?: string;
  check?: Check;
  conflicts?: string[];
}

/** The checkout that has the target branch out, if one has. Rejects if it has changes. */
async function cleanCheckoutOf({ repository, target }: Workspace): Promise<Git | undefined> {
  const entries = (await new Git(repository).run(["worktree", "list", "--porcelain"])).split("\n\n");
  const lines = entries.map((entry) => entry.split("\n")).find((each) => each.includes(`branch refs/heads/${target}`));
  if (!lines?.[0]) return undefined;
  const checkout = new Git(lines[0].slice("worktree ".length));
  if (await checkout.hasChanges())
    throw new KeryxError("conflict", `${checkout.folder} has uncommitted changes. Commit or stash them.`);
  return checkout;
}

/** The target's tip, if it holds the task's commit already. */
export async function findMerged({ repository, target, commit }: Workspace): Promise<string | undefined> {
  const git = new Git(repository);
  const tip = await git.tipOf(target);
  return tip && commit && (await git.isAncestor(commit, tip)) ? tip : undefined;
}

/** Makes and checks the merge commit out of sight. */
function tryMerge(
  task: TaskRecord,
  workspace: Workspace,
  tip: string,
  commit: string,
  limits: Limits,
): Promise<MergeOutcome> {
  return new Worktree(workspace).withScratch(commit, async (git) => {
    const conflicts = await git.mergeIn(workspace.base, tip);
    if (conflicts.length > 0) return { conflicts };
    // After a rewrite of the target, the task's commit as a parent would bring back the commits that were dropped.
    const parents = (await git.isAncestor(workspace.base, tip)) ? [tip, commit] : [tip];
    const merged = await git.commitTree(parents, `Merge task ${task.id}: ${task.title}\n`);
    await git.run(["reset", "--quiet", merged]);
    const check = { ...(await checkCheckout(task.checks, git.folder, workspace, limits)), commit: merged };
    return check.verdict === "failed" ? { check } : { check, merged };
  });
}

/** Fast-forwards the target, and its checkout if it has one. Resolves to false if the target is no longer at `from`. */
export async function advanceTarget(workspace: Workspace, from: string, to: string): Promise<boolean> {
  const { repository, target } = workspace;
  const git = new Git(repository);
  const checkout = await cleanCheckoutOf(workspace);
  if ((await git.tipOf(target)) !== from) return false;
  // A branch's own merge options, such as --squash, would change what a fast-forward does.
  const forward = ["merge", "--quiet", "--ff-only", "--no-squash", "--no-autostash", "--no-overwrite-ignore"];
  await (checkout ? checkout.run([...forward, to]) : git.run(["update-ref", `refs/heads/${target}`, to, from]));
  return true;
}

/** Moves the target forward to a commit that has been checked, or else leaves it and its checkout as they were. */
export async function mergeWork(task: TaskRecord, workspace: Workspace, limits: Limits): Promise<MergeOutcome> {
  const { repository, target, base, commit = base } = workspace;
  const git = new Git(repository);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tip = await git.tipOf(target);
    if (!tip) throw new KeryxError("conflict", `The branch ${target} no longer exists.`);
    if (commit === base || (await git.isAncestor(commit, tip))) return { merged: tip };
    await cleanCheckoutOf(workspace);
    const outcome = tip === base ? { merged: commit } : await tryMerge(task, workspace, tip, commit, limits);
    limits.signal?.throwIfAborted();
    if (!outcome.merged || (await advanceTarget(workspace, tip, outcome.merged))) return outcome;
  }
  throw new KeryxError("conflict", `${target} kept moving while the checks ran. Try again.`);
}
