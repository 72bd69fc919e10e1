import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import {
  approvalSchema,
  choiceSchema,
  eventFilterSchema,
  eventSchema,
  idSchema,
  proposalSchema,
  proposedTasksSchema,
  runSchema,
  runSelectionSchema,
} from "../../control/schemas.ts";
import { connectionStatusSchema, connectSchema } from "../../hosts/hermes/connection/schemas.ts";
import { textAnswer } from "../../http/route.ts";
import { operatorRoute, serverRoute } from "../route.ts";

const byId = z.object({ id: idSchema });
const message = z.string().max(200_000).regex(/\S/, "must not be empty");
const tokenBudget = z.int().positive().optional();

export const runRoutes = [
  operatorRoute({
    path: "/v1/connect",
    summary: "Prepare the Hermes profile for runs, and start or attach to its gateway and the dashboard.",
    input: connectSchema,
    output: connectionStatusSchema,
    handle: (options, { runs, connection }) => connection.connect(options, () => runs.isBusy),
  }),
  operatorRoute({
    path: "/v1/connection",
    summary: "Check each link to Hermes, with no side effects.",
    output: connectionStatusSchema,
    handle: (_, { connection }) => connection.status(),
  }),
  operatorRoute({
    path: "/v1/runs/start",
    summary: "Start a run that belongs to no task, such as a chat with the manager. Its reply arrives as events.",
    input: z
      .object({
        role: runSchema.shape.role.default("manager"),
        folder: z
          .string()
          .min(1)
          .describe("An absolute path. An executor works in it directly, and nothing is checked."),
        message,
        tools: z.array(z.string().min(1).max(128)).max(200).optional().describe("Narrows an executor to these tools."),
        token_budget: tokenBudget,
      })
      .refine(({ role, tools }) => role === "executor" || !tools, { error: "only an executor takes `tools`" }),
    output: runSchema,
    handle: ({ message, token_budget, ...rest }, { runs }) =>
      runs.start({ ...rest, input: message, tokenBudget: token_budget }),
  }),
  operatorRoute({
    path: "/v1/runs/continue",
    summary: "Follow a run up, in its conversation. A task's run is continued by revising the task.",
    input: byId.extend({ message, token_budget: tokenBudget }),
    output: runSchema,
    handle({ id, message, token_budget }, { runs }) {
      const { task } = runs.get(id);
      if (task) throw new KeryxError("conflict", `Run ${id} belongs to a task. Use \`keryx task revise ${task}\`.`);
      return runs.followUp(id, { input: message, tokenBudget: token_budget });
    },
  }),
  operatorRoute({
    path: "/v1/runs/stop",
    summary: "Stop a run, and answer once it has ended.",
    input: byId,
    output: runSchema,
    handle: ({ id }, { runs }) => runs.stop(id),
  }),
  operatorRoute({
    path: "/v1/runs/get",
    summary: "Show a run.",
    input: byId,
    output: runSchema,
    handle: ({ id }, { runs }) => runs.get(id),
  }),
  operatorRoute({
    path: "/v1/runs/list",
    summary: "List runs, newest first.",
    input: runSchema
      .pick({ task: true, conversation: true, role: true, folder: true, status: true })
      .partial()
      .extend({
        before: idSchema.optional().describe("The last id of the page before."),
        limit: z.int().min(1).max(500).default(50),
      }),
    output: z.object({ runs: z.array(runSchema) }),
    handle: (filter, { runs }) => ({ runs: runs.list(filter) }),
  }),
  operatorRoute({
    path: "/v1/runs/forget",
    summary: "Erase past runs, with their events, approvals and proposals, for good. Work under way is left.",
    input: runSelectionSchema
      .extend({ all: z.boolean().optional().describe("Needed when nothing narrows it.") })
      .refine(({ all, conversation, from, to }) => all || (conversation ?? from ?? to) !== undefined, {
        error: "Say what to forget: conversation, from, to or all",
      }),
    output: z.object({ forgotten: z.int() }),
    handle: async (selection, { history }) => ({ forgotten: await history.forget(selection) }),
  }),
  operatorRoute({
    path: "/v1/events",
    summary: "Read a page of the journal, oldest first.",
    input: eventFilterSchema.extend({
      after: z.int().min(0).optional().describe("Gives the earliest events after this id. Without it, the latest."),
      before: z.int().min(0).optional(),
      limit: z.int().min(1).max(1000).default(100),
    }),
    output: z.object({ events: z.array(eventSchema), latest: z.int().describe("The id to follow the stream from.") }),
    handle: (input, { journal }) => ({ events: journal.read(input, input), latest: journal.latestId }),
  }),
  operatorRoute({
    path: "/v1/approvals",
    summary: "List the requests that wait for an answer, oldest first.",
    output: z.object({ approvals: z.array(approvalSchema) }),
    handle: (_, { approvals }) => ({ approvals: approvals.waiting() }),
  }),
  operatorRoute({
    path: "/v1/approvals/answer",
    summary: "Allow a command once, allow its kind for the rest of the run, or deny it.",
    input: byId.extend({ choice: choiceSchema }),
    output: approvalSchema,
    handle: ({ id, choice }, { approvals }) => approvals.answer(id, choice),
  }),
  operatorRoute({
    path: "/v1/proposals",
    summary: "List the manager's proposals that are still open.",
    output: z.object({ proposals: z.array(proposalSchema) }),
    handle: (_, { proposals }) => ({ proposals: proposals.open() }),
  }),
  operatorRoute({
    path: "/v1/proposals/dismiss",
    summary: "Turn a proposal down.",
    input: byId,
    output: proposalSchema,
    handle: ({ id }, { proposals }) => proposals.dismiss(id),
  }),
  serverRoute({
    path: "/v1/hermes/propose",
    summary: "For the plugin: record the tasks that a running manager proposes.",
    input: z.object({ run: idSchema, tasks: proposedTasksSchema }),
    output: textAnswer,
    async handle({ run, tasks }, { control }) {
      const { proposals, runs } = await control.open();
      const { id } = proposals.add(runs.get(run), tasks);
      return { text: `Proposal ${id} is before the operator. No task exists until they accept it.` };
    },
  }),
] as const;
