import type { MessagePort } from "node:worker_threads";
import type { z } from "zod";
import { parseInput } from "../base/input.ts";
import type { Control } from "../control/control.ts";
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
  /** Refuses the token in `server.json`, which the plugin and the agent's tools hold. */
  operatorOnly?: boolean;
  /** Set by `rawRoute`: `handle` gets the body parked, of up to this many bytes. */
  maxBytes?: number;
  handle(input: z.output<Input>, services: Services): Promise<z.input<Output>> | z.input<Output>;
}

export const route = <Path extends string, Input extends z.ZodType, Output extends z.ZodType>(
  definition: Route<Path, Input, Output>,
): Route<Path, Input, Output> => definition;

/** A route of the control plane, for the operator alone. */
export const operatorRoute = <Path extends string, Input extends z.ZodType, Output extends z.ZodType>(
  definition: Pick<Route<Path, Input, Output>, "method" | "path" | "summary" | "input" | "output"> & {
    handle(input: z.output<Input>, control: Control, services: Services): Promise<z.input<Output>> | z.input<Output>;
  },
): Route<Path, Input, Output> => ({
  ...definition,
  operatorOnly: true,
  handle: async (input, services) => definition.handle(input, await services.control.open(), services),
});

/** A POST whose body is too large to decode on the thread that answers recall. `handle` has it checked elsewhere. */
export const rawRoute = <Path extends string, Input extends z.ZodType, Output extends z.ZodType>(
  definition: Pick<Route<Path, Input, Output>, "path" | "summary" | "input" | "output"> & {
    maxBytes: number;
    handle(body: MessagePort, services: Services): Promise<z.input<Output>>;
  },
): Route<Path, Input, Output> => ({
  ...definition,
  method: "POST",
  handle: (body, services) => definition.handle(body as MessagePort, services),
});

/** Validates `body`, then handles it. */
export async function dispatch(target: Route, body: unknown, services: Services): Promise<unknown> {
  if (services.remote) return services.remote.dispatch(target, body, services);
  return target.handle(parseInput(target.input, body), services);
}
