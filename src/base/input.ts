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

/** Throws a `KeryxError` that names what is wrong with it. */
export function parseInput<Input extends z.ZodType>(schema: Input, body: unknown): z.output<Input> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const { issues } = result.error;
  const faults = issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  const isTooLarge = issues.some((issue) => issue.code === "custom" && issue.params?.code === "too_large");
  throw new KeryxError(isTooLarge ? "too_large" : "invalid_input", faults.join("; "));
}
