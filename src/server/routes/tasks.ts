import { z } from "zod";
import { idSchema, proposalSchema } from "../../control/schemas.ts";
import {
  acceptanceSchema,
  changesSchema,
  diffSchema,
  newTaskSchema,
  reviewSchema,
  runOptionsSchema,
  statusSchema,
  taskFilterSchema,
  taskSchema,
} from "../../control/tasks/schemas.ts";
import { boardStatusSchema, syncReportSchema } from "../../hosts/hermes/board/schemas.ts";
import { parsePlan } from "../../plans/folder.ts";
import { phaseOf } from "../../plans/graph.ts";
import { phaseSchema, planSchema } from "../../plans/schemas.ts";
import { operatorRoute } from "../route.ts";

const byId = z.object({ id: idSchema });

export const taskRoutes = [
  operatorRoute({
    path: "/v1/tasks/add",
    summary: "Add a task. It does not start until it is run.",
    input: newTaskSchema,
    output: taskSchema,
    handle: (fields, { tasks }) => tasks.add(fields),
  }),
  operatorRoute({
    path: "/v1/proposals/accept",
    summary: "Make a task of each that the manager proposed.",
    input: byId,
    output: z.object({ proposal: proposalSchema, tasks: z.array(taskSchema) }),
    handle({ id }, { proposals, tasks }) {
      const proposal = proposals.accept(id, (accepted) => tasks.addProposed(accepted));
      return { proposal, tasks: proposal.task_ids.map((task) => tasks.get(task)) };
    },
  }),
  operatorRoute({
    path: "/v1/tasks/list",
    summary: "List tasks, newest first.",
    input: taskFilterSchema,
    output: z.object({
      tasks: z.array(taskSchema),
      next: z.string().optional().describe("Present if there are more."),
      counts: z.record(statusSchema, z.int()).describe("Of all tasks that are not dropped, whatever the filter."),
    }),
    handle: (filter, { tasks }) => tasks.list(filter),
  }),
  operatorRoute({
    path: "/v1/tasks/get",
    summary: "Show a task, with what may be done to it now and why not.",
    input: byId,
    output: taskSchema,
    handle: ({ id }, { tasks }) => tasks.get(id),
  }),
  operatorRoute({
    path: "/v1/tasks/edit",
    summary: "Change the given fields. New checks have to pass before a merge.",
    input: byId.extend(changesSchema.shape),
    output: taskSchema,
    handle: ({ id, ...changes }, { tasks }) => tasks.edit(id, changes),
  }),
  operatorRoute({
    path: "/v1/tasks/run",
    summary: "Hand a task to an executor. Answers once its run has started, or at once if it has to wait its turn.",
    input: byId.extend(runOptionsSchema.shape),
    output: taskSchema,
    handle: ({ id, ...options }, { tasks }) => tasks.run(id, options),
  }),
  operatorRoute({
    path: "/v1/tasks/revise",
    summary: "Send a task back to its executor with a message, comments on lines of its diff, or both.",
    input: byId.extend({ ...reviewSchema.shape, ...runOptionsSchema.shape }),
    output: taskSchema,
    handle: ({ id, retries, token_budget, ...review }, { tasks }) =>
      tasks.revise(id, review, { retries, token_budget }),
  }),
  operatorRoute({
    path: "/v1/tasks/stop",
    summary:
      "Stop a task's run or checks, or take it out of the queue. Its work is kept, and a request for changes that is still waiting is cancelled.",
    input: byId,
    output: taskSchema,
    handle: ({ id }, { tasks }) => tasks.stop(id),
  }),
  operatorRoute({
    path: "/v1/tasks/check",
    summary: "Commit a task's files as they stand, run its checks, and answer once they have ended.",
    input: byId,
    output: taskSchema,
    handle: ({ id }, { tasks }) => tasks.check(id),
  }),
  operatorRoute({
    path: "/v1/tasks/diff",
    summary: "Show what a task's commit changes.",
    input: byId,
    output: diffSchema,
    handle: ({ id }, { tasks }) => tasks.diff(id),
  }),
  operatorRoute({
    path: "/v1/tasks/merge",
    summary: "Merge a task's checked commit and mark it done. If the target has moved, the checks run again first.",
    input: byId.extend(acceptanceSchema.shape),
    output: taskSchema,
    handle: ({ id, ...acceptance }, { tasks }) => tasks.merge(id, acceptance),
  }),
  operatorRoute({
    path: "/v1/tasks/publish",
    summary: "Push a task's checked commit, and open or update its pull request. It is done when that is merged.",
    input: byId.extend(acceptanceSchema.shape),
    output: taskSchema,
    handle: ({ id, ...acceptance }, { tasks }) => tasks.publish(id, acceptance),
  }),
  operatorRoute({
    path: "/v1/tasks/refresh",
    summary: "Ask the forge now how a task's pull request stands.",
    input: byId,
    output: taskSchema,
    handle: ({ id }, { tasks }) => tasks.refresh(id),
  }),
  operatorRoute({
    path: "/v1/tasks/clean",
    summary: "Delete the worktree that a merge or drop kept, with the unsaved work in it.",
    input: byId,
    output: taskSchema,
    handle: ({ id }, { tasks }) => tasks.clean(id),
  }),
  operatorRoute({
    path: "/v1/tasks/plan",
    summary: "Show the graph of the plan that a task's executor follows, if it has made one.",
    input: byId,
    output: z.object({ phase: phaseSchema, plan: planSchema.optional() }),
    handle({ id }, { tasks }) {
      const plan = parsePlan(tasks.planOf(id));
      return { phase: phaseOf(plan), plan };
    },
  }),
  operatorRoute({
    path: "/v1/tasks/drop",
    summary: "Give a task up and remove its worktree. Its work stays on its branch, or in a folder that has no git.",
    input: byId.extend({ discard: z.boolean().default(false).describe("Delete the work too, saved or not.") }),
    output: taskSchema,
    handle: ({ id, discard }, { tasks }) => tasks.drop(id, discard),
  }),
  operatorRoute({
    path: "/v1/tasks/reopen",
    summary: "Put a dropped, blocked or reviewed task back in `todo`, with its work.",
    input: byId,
    output: taskSchema,
    handle: ({ id }, { tasks }) => tasks.reopen(id),
  }),
  operatorRoute({
    path: "/v1/tasks/move",
    summary: "Do what the task's `moves` give for a column, or say why not.",
    input: byId.extend({ to: statusSchema }),
    output: taskSchema,
    handle: ({ id, to }, { tasks }) => tasks.move(id, to),
  }),

  operatorRoute({
    path: "/v1/board/sync",
    summary: "Sync the tasks with Hermes's kanban board, both ways.",
    input: z.object({}),
    output: syncReportSchema,
    handle: (_, { board }) => board.sync(),
  }),
  operatorRoute({
    path: "/v1/board",
    summary: "Show how the sync with Hermes's kanban board stands, without calling Hermes.",
    output: boardStatusSchema,
    handle: (_, { board }) => board.status(),
  }),
] as const;
