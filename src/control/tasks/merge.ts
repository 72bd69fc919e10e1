import { KeryxError } from "../../base/errors.ts";
import { checkCheckout, type Limits } from "./checks.ts";
import { Git } from "./git.ts";
import type { Check, TaskRecord, Workspace } from "./schemas.ts";
import { hasChanges, Worktree } from "./worktree.ts";

/** How often the target may move while the checks run before the merge gives up. */
const ATTEMPTS = 3;

/** `merged` is absent if the checks failed on top of a target that had moved. */
export interface MergeOutcome {
  merged?: string;
  check?: Check;
}

const refusal = (message: string): KeryxError => new KeryxError("conflict", `${message} Nothing was merged.`);

/** The checkout that has the target branch out, if one has. Rejects if it has changes. */
async function cleanCheckoutOf({ repository, target }: Workspace): Promise<Git | undefined> {
  const entries = (await new Git(repository).run(["worktree", "list", "--porcelain"])).split("\n\n");
  const lines = entries.map((entry) => entry.split("\n")).find((each) => each.includes(`branch refs/heads/${target}`));
  if (!lines?.[0]) return undefined;
  const checkout = new Git(lines[0].slice("worktree ".length));
  if (await hasChanges(checkout)) throw refusal(`${checkout.folder} has uncommitted changes. Commit or stash them.`);
  return checkout;
}

/** The target's tip, if it holds the task's commit already. */
export async function findMerged({ repository, target, commit }: Workspace): Promise<string | undefined> {
  const git = new Git(repository);
  const tip = await git.tipOf(target);
  return tip && commit && (await git.isAncestor(commit, tip)) ? tip : undefined;
}

/** Makes and checks the merge commit out of sight. */
function rehearse(task: TaskRecord, workspace: Workspace, tip: string, commit: string, limits: Limits): Promise<Check> {
  return new Worktree(workspace).withScratch(commit, async (git) => {
    const conflicts = await git.mergeIn(workspace.base, tip);
    if (conflicts.length > 0) {
      const fix = `\`keryx task revise ${task.id}\` has the agent resolve that.`;
      throw refusal(`The work conflicts with ${workspace.target} in ${conflicts.join(", ")}. ${fix}`);
    }
    // After a rewrite of the target, the task's commit as a parent would bring back the commits that were dropped.
    const parents = (await git.isAncestor(workspace.base, tip)) ? [tip, commit] : [tip];
    const merged = await git.commitTree(parents, `Merge task ${task.id}: ${task.title}\n`);
    await git.run(["reset", "--quiet", merged]);
    return { ...(await checkCheckout(task.checks, git.folder, workspace, limits)), commit: merged };
  });
}

/** Moves the target forward to a commit that has been checked, or else leaves it and its checkout as they were. */
export async function mergeWork(task: TaskRecord, workspace: Workspace, limits: Limits): Promise<MergeOutcome> {
  const { repository, target, base, commit = base } = workspace;
  const git = new Git(repository);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tip = await git.tipOf(target);
    if (!tip) throw refusal(`The branch ${target} no longer exists.`);
    if (commit === base || (await git.isAncestor(commit, tip))) return { merged: tip };
    await cleanCheckoutOf(workspace);
    const check = tip === base ? undefined : await rehearse(task, workspace, tip, commit, limits);
    if (check?.verdict === "failed") return { check };

    const merged = check?.commit ?? commit;
    const checkout = await cleanCheckoutOf(workspace);
    if ((await git.tipOf(target)) !== tip) continue;
    limits.signal?.throwIfAborted();
    // A branch's own merge options, such as --squash, would change what a fast-forward does.
    const forward = ["merge", "--quiet", "--ff-only", "--no-squash", "--no-autostash", "--no-overwrite-ignore"];
    await (checkout
      ? checkout.run([...forward, merged])
      : git.run(["update-ref", `refs/heads/${target}`, merged, tip]));
    return { merged, check };
  }
  throw refusal(`${target} kept moving while the checks ran. Try again.`);
}
