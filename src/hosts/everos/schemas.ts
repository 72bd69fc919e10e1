// Fields are in EverOS's order, since only the first fault is reported.
import { z } from "zod";
import { type ErrorCode, KeryxError } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { optional, textSchema } from "../../memory/schemas.ts";

// EverOS reads "5" as a number and "true" as a flag, and clients have come to lean on it.
const toNumber = (value: unknown): unknown =>
  typeof value === "boolean" || (typeof value === "string" && value.trim() !== "") ? Number(value) : value;
const numeric = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess(toNumber, schema);
const flag = z
  .preprocess(
    (value) => (["boolean", "number"].includes(typeof value) ? String(value) : value),
    z.stringbool({ truthy: ["true", "t", "yes", "y", "on", "1"], falsy: ["false", "f", "no", "n", "off", "0"] }),
  )
  .default(false);
const share = optional(numeric(z.number().min(0).max(1)));

/** Epoch milliseconds, from a number that may be in seconds. */
export const toMilliseconds = (time: number): number => (time < 1e12 ? time * 1000 : time);

const sessionId = z
  .string()
  .min(1)
  .refine((id) => id.length <= 256 && [...id].length <= 128, "Must have at most 128 characters")
  .refine((id) => id.isWellFormed(), "Holds half of a surrogate pair");

const safeId = z
  .string()
  .min(1)
  .max(128)
  .regex(/^[\w.@+-]+$/, "May hold only letters, digits and _ . @ + -")
  .refine((id) => id !== "." && id !== "..", "Is reserved");

const scopeId = (reserved: string): z.ZodType<string> =>
  safeId.refine((id) => id !== reserved, "Is reserved; use 'default'").default("default");

const optionalText = optional(z.string());

const contentItem = z.strictObject({
  type: z.enum(["text", "image", "audio", "doc", "pdf", "html", "email"]),
  text: optional(textSchema),
  uri: optionalText,
  base64: optionalText,
  ext: optionalText,
  name: optionalText,
  extras: optional(z.record(z.string(), z.unknown())),
});

const toolCall = z.object({
  id: z.string(),
  type: z.string().default("function"),
  function: z.object({ name: z.string(), arguments: z.string() }),
});

const message = z
  .object({
    sender_id: safeId,
    sender_name: optionalText,
    role: z.enum(["user", "assistant", "tool"]),
    timestamp: numeric(z.int().positive())
      .transform(toMilliseconds)
      .refine((at) => at < Date.parse("9999-01-01"), "Must be a time in epoch milliseconds"),
    content: z.preprocess(
      (content) => (typeof content === "string" ? [{ type: "text", text: content }] : content),
      z.array(contentItem, { error: ({ input }) => (input === undefined ? undefined : "Must be text or a list") }),
    ),
    tool_calls: optional(z.array(toolCall)),
    tool_call_id: optionalText,
  })
  .refine(({ role, tool_call_id: id }) => role !== "tool" || id, "A tool's message needs a tool_call_id");

export const flushInput = z.object({
  session_id: sessionId,
  app_id: scopeId("default_app"),
  project_id: scopeId("default_project"),
});

export const addInput = flushInput.extend({
  messages: z.array(z.unknown()).min(1).max(500).pipe(z.array(message)),
  defer_extraction: flag,
  async_mode: flag,
});

const reader = {
  user_id: optional(z.string().min(1)),
  agent_id: optional(z.string().min(1)),
  app_id: z.string().default("default"),
  project_id: z.string().default("default"),
};
const filters = optional(z.custom<Record<string, unknown>>(isRecord, "Must be an object"));

export type Reader = z.output<z.ZodObject<typeof reader>>;

const hasOneOwner = ({ user_id: user, agent_id: agent }: Reader): boolean =>
  (user === undefined) !== (agent === undefined);
const ONE_OWNER = "Give exactly one of user_id / agent_id";

export const searchInput = z
  .strictObject({
    ...reader,
    query: textSchema.min(1),
    method: z.enum(["keyword", "vector", "hybrid", "agentic", "llm_multiround"]).default("hybrid"),
    top_k: numeric(z.int()).default(-1),
    radius: share,
    min_score: share,
    include_profile: flag,
    enable_llm_rerank: flag,
    filters,
  })
  .refine(hasOneOwner, ONE_OWNER)
  .refine(({ top_k: count }) => count === -1 || (count >= 1 && count <= 100), "top_k must be -1, or from 1 to 100");

export const getInput = z
  .strictObject({
    ...reader,
    memory_type: z.enum(["episode", "profile", "agent_case", "agent_skill"]),
    page: numeric(z.int().min(1)).default(1),
    page_size: numeric(z.int().min(1).max(100)).default(20),
    sort_by: z.enum(["timestamp", "updated_at"]).default("timestamp"),
    sort_order: z.enum(["asc", "desc"]).default("desc"),
    filters,
  })
  .refine(hasOneOwner, ONE_OWNER)
  .refine(
    ({ memory_type: type, agent_id: agent }) => type.startsWith("agent_") === (agent !== undefined),
    "memory_type must be episode or profile with user_id, and agent_case or agent_skill with agent_id",
  );

export const triggerInput = z.object({ name: z.string(), timeout: numeric(z.number()).default(120), force: flag });

export const tasksInput = z.object({
  session_id: optionalText,
  status: optional(z.enum(["queued", "processing", "success", "failed"])),
  page: numeric(z.int().min(1)).default(1),
  page_size: numeric(z.int().min(1)).default(20),
  app_id: reader.app_id,
  project_id: reader.project_id,
});

export type SessionName = z.output<typeof flushInput>;
export type WireMessage = z.output<typeof message>;
export type SearchInput = z.output<typeof searchInput>;
export type GetInput = z.output<typeof getInput>;

/** Throws the first fault, as `<what is wrong>: <dotted.path>`. */
export function parse<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body, { error: ({ input }) => (input === undefined ? "Field required" : undefined) });
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const [what, path] =
    issue.code === "unrecognized_keys"
      ? ["Extra inputs are not permitted", [...issue.path, issue.keys[0]]]
      : [issue.message, issue.path];
  const code = issue.code === "custom" && issue.params?.code === "too_large" ? "too_large" : "invalid_input";
  throw new KeryxError(code, path.length > 0 ? `${what}: ${path.join(".")}` : what);
}

/** A fault as EverOS reports it. */
export class EverosError extends Error {
  constructor(
    readonly status: 401 | 403 | 404 | 409 | 413 | 415 | 422 | 500 | 503,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const COUNTERPARTS: Partial<Record<ErrorCode, [EverosError["status"], string]>> = {
  invalid_input: [422, "INVALID_INPUT"],
  unauthorized: [401, "BAD_REQUEST"],
  forbidden: [403, "BAD_REQUEST"],
  not_found: [404, "NOT_FOUND"],
  conflict: [409, "CONFLICT"],
  too_large: [413, "PAYLOAD_TOO_LARGE"],
  invalid_config: [500, "CONFIGURATION_ERROR"],
  unavailable: [503, "EXTERNAL_SERVICE_UNAVAILABLE"],
  disk_full: [503, "EXTERNAL_SERVICE_UNAVAILABLE"],
};

export const toEverosError = ({ code, message }: KeryxError): EverosError =>
  new EverosError(...(COUNTERPARTS[code] ?? [500, "INTERNAL_ERROR"]), message);
