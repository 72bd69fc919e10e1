import { z } from "zod";
import { machineRoute, textAnswer } from "../../http/route.ts";
import { eventSchema, notice, opening, placeSchema, questionSchema, recall } from "./host.ts";

export const hookRoutes = [
  machineRoute({
    path: "/v1/hooks/opening",
    summary: "For an agent's hooks: get the opening for a new or compacted conversation.",
    input: placeSchema,
    output: textAnswer,
    handle: async (place, { engine }) => ({ text: await opening(engine, place) }),
  }),
  machineRoute({
    path: "/v1/hooks/recall",
    summary: "For an agent's hooks: get the block for a prompt.",
    input: questionSchema,
    output: textAnswer,
    handle: async (question, { engine }) => ({ text: await recall(engine, question) }),
  }),
  machineRoute({
    path: "/v1/hooks/event",
    summary: "For an agent's hooks: report a prompt, a reply, a compaction or the end of a conversation.",
    input: eventSchema,
    output: z.object({}),
    spooled: true,
    handle: (event, { engine }) => notice(engine, event).then(() => ({})),
  }),
  machineRoute({
    path: "/v1/hooks/threshold",
    summary: "For an agent's hooks: learn how long a tool's result must be to be shortened.",
    output: z.object({ threshold_chars: z.int().optional().describe("Absent while nothing is to be shortened.") }),
    async handle(_, { engine }) {
      const { enabled, threshold_chars } = engine.settings.outputs;
      return enabled && !(await engine.isPaused()) ? { threshold_chars } : {};
    },
  }),
] as const;
