import type { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Services } from "./services.ts";

/** One call of the HTTP API. Its schemas give validation, the client's types and the OpenAPI document. */
export interface Route<
  Path extends string = string,
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> {
  /** A GET takes no input, and a POST takes a JSON body. */
  method: "GET" | "POST";
  path: Path;
  summary: string;
  input: Input;
  output: Output;
  /** A client may leave this call in the spool. It must be safe to repeat. */
  spooled?: boolean;
  handle(input: z.output<Input>, services: Services): Promise<z.input<Output>> | z.input<Output>;
}

export const route = <Path extends string, Input extends z.ZodType, Output extends z.ZodType>(
  definition: Route<Path, Input, Output>,
): Route<Path, Input, Output> => definition;

const FAULTS_SHOWN = 5;

/** Validates `body`, then handles it. */
export async function dispatch(target: Route, body: unknown, services: Services): Promise<unknown> {
  return target.handle(parseInput(target.input, body), services);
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
