import { isUtf8 } from "node:buffer";
import type { z } from "zod";
import { KeryxError } from "./errors.ts";

const FAULTS_SHOWN = 5;

/** An empty body is an empty object. */
export function parseJson(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw new KeryxError("invalid_input", "The body is not UTF-8.");
  try {
    return JSON.parse(bytes.toString().trimStart() || "{}");
  } catch (error) {
    // The parser's own message may quote the body.
    const position = /position \d+/.exec(String(error));
    throw new KeryxError("invalid_input", `The body is not valid JSON${position ? `, at ${position[0]}` : ""}.`);
  }
}

/** Gathering the faults of a million items would use up the heap, so a body with a longer list stops at the first. */
const LONG_LIST = 1000;

const hasLongList = (value: unknown, depth = 4): boolean =>
  typeof value === "object" &&
  value !== null &&
  depth > 0 &&
  ((Array.isArray(value) && value.length > LONG_LIST) ||
    Object.values(value).some((member) => hasLongList(member, depth - 1)));

const UNITS: Record<string, string> = { string: " characters", array: " items" };

/** Plain words for the faults that people meet in a form or a flag. Any other keeps Zod's message. */
const wordFault: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type") {
    if (issue.input === undefined) return "is required";
    return { int: "must be a whole number", number: "must be a number" }[issue.expected as string];
  }
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  if (issue.code !== "too_small" && issue.code !== "too_big") return undefined;
  const unit = UNITS[issue.origin] ?? "";
  if (unit && issue.code === "too_small" && issue.minimum === 1) return "must not be empty";
  const [bound, limit] =
    issue.code === "too_small"
      ? [issue.inclusive === false ? "more than" : "at least", issue.minimum]
      : [issue.inclusive === false ? "less than" : "at most", issue.maximum];
  return `must ${unit ? "have" : "be"} ${bound} ${limit}${unit}`;
};

/** Throws a `KeryxError` that names what is wrong with it. */
export function parseInput<Input extends z.ZodType>(schema: Input, body: unknown): z.output<Input> {
  // Zod declares this option only for its own `validate`, which gives no message.
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: hasLongList(body), error: wordFault };
  const result = schema.safeParse(body, context);
  if (result.success) return result.data;
  const { issues } = result.error;
  const faults = issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  const isTooLarge = issues.some((issue) => issue.code === "custom" && issue.params?.code === "too_large");
  throw new KeryxError(isTooLarge ? "too_large" : "invalid_input", faults.join("; "));
}

export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

export const requestTooLarge = (maxBytes = MAX_REQUEST_BYTES): KeryxError =>
  new KeryxError("too_large", `The request is over the limit of ${maxBytes / 2 ** 20} MB.`);
