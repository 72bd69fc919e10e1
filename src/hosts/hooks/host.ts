import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { paced } from "../../base/pace.ts";
import { projectOf } from "../../base/project.ts";
import type { Step } from "../../consolidate/schemas.ts";
import type { Engine } from "../../engine/engine.ts";
import { LIVE } from "../../engine/schemas.ts";
import { machineRoute, textAnswer } from "../../http/route.ts";
import { nameSchema, optional, textSchema } from "../../memory/schemas.ts";
import { DEFAULT_OWNER, type Message, type Role } from "../../store/records.ts";
import { DIALECTS } from "../dialects.ts";
import { stepOf } from "../steps.ts";
import type { Dialect } from "./dialect.ts";
import { AGENT_NAMES, conversationOf } from "./link.ts";

/** A case keeps a turn's last steps, so the end of a transcript is enough. */
const TAIL_BYTES = 2 * 1024 * 1024;

/** The steps of a turn that has just ended. The turn is stored without them if its transcript cannot be read. */
async function stepsOfTurn(dialect: Dialect, transcript: string, turn: string): Promise<Step[]> {
  const lines: unknown[] = [];
  try {
    const start = Math.max(0, (await stat(transcript)).size - TAIL_BYTES);
    // The last piece is empty or still being written, and the first may begin within a line.
    const whole = (await text(createReadStream(transcript, { start }))).split("\n").slice(start > 0 ? 1 : 0, -1);
    await paced(whole, (line) => lines.push(JSON.parse(line)));
  } catch (error) {
    log("warn", "transcript_skipped", { reason: error instanceof SyntaxError ? "not JSON" : messageOf(error) });
  }
  return dialect.callsIn(lines, turn).map(stepOf);
}

const idSchema = nameSchema.max(200);

const placeSchema = z.object({
  agent: z.enum(AGENT_NAMES),
  session: idSchema,
  folder: z.string().optional().describe("The agent's working folder."),
});

const timeSchema = z.int().min(0).max(1e14).describe("Epoch milliseconds.");

export const questionSchema = placeSchema.extend({ at: timeSchema, prompt: textSchema });

export const eventSchema = placeSchema.extend({
  at: timeSchema,
  happening: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("prompt"), turn: idSchema, text: textSchema, recall_lost: z.boolean() }),
    z.object({ kind: z.literal("reply"), turn: idSchema, text: textSchema, transcript: optional(z.string()) }),
    z.object({ kind: z.enum(["compacted", "opening_lost", "ended"]) }),
  ]),
});

type Place = z.output<typeof placeSchema>;
type HookEvent = z.output<typeof eventSchema>;

/** The id of a turn's message, given how many of that role came before. An import gives the same, and so doubles nothing. */
export const keyOf = (turn: string, role: Role, earlier: number): string => `${turn}-${role}-${earlier}`;

const placeOf = ({
  agent,
  session,
  folder,
}: Place): { owner: string; conversation: string; project?: string | undefined } => ({
  owner: DEFAULT_OWNER,
  conversation: conversationOf(agent, session),
  project: projectOf(folder),
});

export async function opening(engine: Engine, place: Place): Promise<string> {
  return (await engine.opening({ ...placeOf(place), fresh: true }, LIVE)).text;
}

/** A block goes by the time of its prompt, since several prompts may share a turn and only one of them lose its block. */
export async function recall(
  engine: Engine,
  { at, prompt, ...place }: z.output<typeof questionSchema>,
): Promise<string> {
  const query = DIALECTS[place.agent].wordsIn(prompt);
  return query && (await engine.recall({ ...placeOf(place), query, turn: String(at) }, LIVE)).text;
}

/** Safe to repeat. */
export async function notice(engine: Engine, event: HookEvent): Promise<void> {
  const { happening, at } = event;
  const place = placeOf(event);
  switch (happening.kind) {
    case "prompt":
      if (happening.recall_lost) await engine.changeWindow({ ...place, change: { voided: String(at) } });
      return capture(engine, event, happening.turn, "user", DIALECTS[event.agent].wordsIn(happening.text));
    case "reply":
      return capture(engine, event, happening.turn, "assistant", happening.text.trim());
    case "compacted":
      return engine.changeWindow({ ...place, change: { at, kept: [] } });
    case "opening_lost":
      return engine.writing(place.owner, ({ consolidator }) => consolidator.adoptOpening(place, ""));
    case "ended":
      return engine.end(place);
  }
}

/**
 * A prompt is stored when it is sent, since an interrupted turn reports no end. A reply is stored only beside its
 * prompt, so it shares the fate of one that was paused, forgotten or not the user's.
 */
async function capture(engine: Engine, event: HookEvent, turn: string, role: Role, text: string): Promise<void> {
  if (!text) return;
  const place = placeOf(event);
  const stored = await engine.messagesOf(place);
  const said = (by: Role): Message[] => stored.filter((message) => message.key.startsWith(`${turn}-${by}-`));
  const beganAt = role === "user" ? event.at : said("user").at(-1)?.at;
  if (beganAt === undefined || said(role).some(({ at }) => at === event.at)) return;
  const message = { id: keyOf(turn, role, said(role).length), role, text, at: event.at };
  const { agent, happening } = event;
  const transcript = happening.kind === "reply" && happening.transcript;
  const steps = transcript ? await stepsOfTurn(DIALECTS[agent], transcript, turn) : [];
  // A case is drawn from the whole turn. The prompts are not stored again.
  const prompts = role === "user" ? [] : said("user").map(({ key, role, text, at }) => ({ id: key, role, text, at }));
  await engine.capture({ ...place, agent, messages: [...prompts, message], began_at: beganAt, steps });
}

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
