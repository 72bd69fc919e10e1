import { z } from "zod";
import { idSchema } from "../schemas.ts";

const time = z.iso.datetime();

export const statusSchema = z.enum(["todo", "running", "blocked", "review", "done"]);
export type Status = z.infer<typeof statusSchema>;

export const actionSchema = z.enum([
  "run",
  "stop",
  "revise",
  "check",
  "merge",
  "publish",
  "refresh",
  "drop",
  "clean",
  "reopen",
  "edit",
]);
export type TaskAction = z.infer<typeof actionSchema>;

const checkResultSchema = z.object({
  command: z.string(),
  setup: z.boolean().optional().describe("Set for the project's set-up command, which comes before the checks."),
  passed: z.boolean(),
  exit_code: z.int().optional().describe("Absent if it was ended, as at its time limit."),
  duration_ms: z.int(),
  view: z.string().describe("Its output, masked, or a first view of that if it is long."),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

const checkSchema = z.object({
  verdict: z.enum(["passed", "failed", "unchecked"]).describe("`unchecked` when the task has no check commands."),
  commit: z.string().optional().describe("What was checked. Absent in a folder with no git."),
  results: z.array(checkResultSchema).describe("In order, up to the first failure."),
  at: time,
});
export type Check = z.infer<typeof checkSchema>;

const workspaceSchema = z.object({
  repository: z.string(),
  path: z.string().describe("The task's worktree, until it is removed."),
  subfolder: z.string().describe("Where the task's folder lies in the repository."),
  branch: z.string(),
  target: z.string().describe("The branch that it will be merged into."),
  base: z.string().describe("The commit of the target that the work builds on."),
  commit: z.string().optional().describe("All of the work so far, as one commit on `base`."),
  pushed: z.string().optional().describe("The commit that Keryx last pushed for a pull request."),
});
export type Workspace = z.infer<typeof workspaceSchema>;

const leftOutSchema = z.object({ path: z.string(), cause: z.enum(["ignored", "repository", "submodule"]) });
export type LeftOut = z.infer<typeof leftOutSchema>;

export const forgeSchema = z.enum(["github", "gitlab"]);
export type ForgeName = z.infer<typeof forgeSchema>;

const pullRequestSchema = z.object({
  url: z.string(),
  state: z.enum(["open", "merged", "closed"]).describe("As last seen."),
  remote: z.string(),
  forge: forgeSchema,
  fault: z.string().optional().describe("Why the forge could not be asked, if the latest try failed."),
});
export type PullRequest = z.infer<typeof pullRequestSchema>;

const cardSchema = z.object({
  id: z.string(),
  status: z.string().describe("`todo` stands for `triage` and `ready` too."),
  assignee: z.string().optional(),
});

const recordSchema = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  criteria: z.array(z.string()),
  checks: z.array(z.string()),
  after: z.array(z.string()).describe("The tasks that must be done first."),
  priority: z.int(),
  folder: z.string().optional().describe("The project. A task that came from the board may have none."),
  tools: z.array(z.string()).optional(),
  token_budget: z.int(),
  tokens: z.int().describe("Used by all of its runs."),
  status: statusSchema,
  step: z
    .enum(["queued", "preparing", "working", "checking", "merging", "publishing", "cleaning"])
    .optional()
    .describe("What Keryx is doing with it now."),
  reason: z.string().optional().describe("Why it is blocked, or what else the operator should know."),
  retries: z.int().describe("How many more times a failed check goes back to the agent."),
  request: z.string().optional().describe("The changes asked for, until a run has taken them up."),
  reviews: z
    .array(z.object({ run: z.string(), text: z.string() }))
    .optional()
    .describe("The earlier requests for changes, each with the run that took it up."),
  run: z.string().optional().describe("Its latest run."),
  workspace: workspaceSchema.optional(),
  check: checkSchema.optional().describe("Absent until Keryx has checked the latest work."),
  left_out: z.array(leftOutSchema).optional().describe("Work in the worktree that its commit cannot hold."),
  commit_message: z.string().optional(),
  refusal: z
    .object({ reason: z.string(), conflicts: z.array(z.string()).optional() })
    .optional()
    .describe("Why the latest merge or pull request was refused, with the files in conflict if that was the cause."),
  pull_request: pullRequestSchema.optional(),
  kept: z.string().optional().describe("Its worktree, if that was spared at the merge or drop for the work in it."),
  merged: z.string().optional().describe("The commit that the merge left the target at."),
  card: cardSchema.optional().describe("Its card on Hermes's board, as last seen."),
  created_at: time,
  updated_at: time,
  dropped_at: time.optional(),
});
export type TaskRecord = z.infer<typeof recordSchema>;

const permissionSchema = z.object({ allowed: z.boolean(), reason: z.string().optional().describe("Why not.") });

export const taskSchema = recordSchema.extend({
  commit_message: z.string(),
  in_place: z.boolean().describe("Whether its folder has no git, so that the work is done there."),
  actions: z.record(actionSchema, permissionSchema),
  moves: z
    .record(
      statusSchema,
      permissionSchema.extend({
        action: actionSchema.extract(["reopen", "run", "stop", "check", "merge", "publish"]).optional(),
      }),
    )
    .describe("For each column, what moving the task there would do."),
});
export type Task = z.infer<typeof taskSchema>;

/** Text that can be handed to git, a shell or Hermes as it is. */
export const text = (maxChars: number): z.ZodString =>
  z
    .string()
    .max(maxChars)
    .refine((value) => value.isWellFormed() && !value.includes("\0"), "must be text, with no NUL");

const lines = z.array(text(2000).trim().min(1)).max(20);

export const changesSchema = z
  .object({
    title: text(200).trim().min(1),
    body: text(100_000),
    criteria: lines.describe("What must be true when it is done."),
    checks: lines.describe("Shell commands that exit 0 only when it is done."),
    after: z.array(idSchema).max(100),
    priority: z.int32().describe("Of the tasks that wait their turn, the highest starts first."),
    folder: text(4096).min(1).describe("The project's absolute path."),
    tools: z.array(text(200).min(1)).min(1).max(100).describe("Narrows the executor to these tools."),
    token_budget: z.int().positive(),
  })
  .partial();
export type Changes = z.infer<typeof changesSchema>;

export const newTaskSchema = changesSchema.required({ title: true, folder: true });

export const acceptanceSchema = z.object({
  commit: z.string().optional().describe("Refuse unless this is the task's commit."),
  message: text(20_000).trim().min(1).optional().describe("A new message for the commit. Its files stay the same."),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

const commentSchema = z.object({
  path: text(4096).min(1).describe("As the diff names it."),
  line: z.int().positive(),
  side: z.enum(["new", "old"]).default("new").describe("`old` numbers the line as it was before the change."),
  text: text(10_000).trim().min(1),
});
export type LineComment = z.infer<typeof commentSchema>;

export const reviewSchema = z.object({
  message: text(100_000).trim().optional(),
  comments: z.array(commentSchema).max(200).optional().describe("Comments on lines of the diff."),
  commit: acceptanceSchema.shape.commit,
});
export type Review = z.infer<typeof reviewSchema>;

export const runOptionsSchema = z.object({
  retries: z.int().min(0).max(20).default(0).describe("How many times a failed check goes back to the agent."),
  token_budget: z.int().positive().optional().describe("A new budget for the task."),
});
export type RunOptions = z.infer<typeof runOptionsSchema>;

export const taskFilterSchema = z.object({
  status: statusSchema.optional(),
  folder: z.string().optional(),
  dropped: z.boolean().default(false).describe("Lists the dropped tasks in place of the others."),
  before: idSchema.optional().describe("The `next` of the page before."),
  limit: z.int().min(1).max(500).default(50),
});
export type TaskFilter = z.infer<typeof taskFilterSchema>;

export const diffSchema = z.object({
  base: z.string(),
  commit: z.string(),
  files: z.array(z.object({ path: z.string(), added: z.int(), removed: z.int(), binary: z.boolean() })),
  patch: z.string().describe("A unified diff."),
  truncated: z.boolean().describe("Whether `patch` was cut short. `files` is always whole."),
});
export type Diff = z.infer<typeof diffSchema>;
