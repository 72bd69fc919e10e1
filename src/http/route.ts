import type { MessagePort } from "node:worker_threads";
import { z } from "zod";
import { ERROR_STATUS, type KeryxError, toKeryxError } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Engine } from "../engine/engine.ts";

/**
 * Who may call a route. `memory` is open to every token, and the engine holds each to its owners. `machine` needs one
 * of the data folder's own two tokens. `operator` refuses the one in `server.json`, which the agent's tools hold.
 */
export type Reach = "memory" | "machine" | "operator";

/**
 * What becomes of a call when another server keeps the memory. `forward` passes it on whole, and `refuse` sends the
 * caller there. `local` answers it here, and the engine asks the other server for whatever it needs.
 */
export type RemoteMode = "local" | "forward" | "refuse";

/** What a route says of itself. Its schemas give validation, the client's types and the OpenAPI document. */
export interface Contract<Path extends string, Input extends z.ZodType, Output extends z.ZodType> {
  path: Path;
  summary: string;
  /** The JSON body of a POST. A route that has none is a GET. */
  input?: Input;
  output: Output;
  remote?: RemoteMode;
  /** A client may leave this call in the spool. It must be safe to repeat. */
  spooled?: boolean;
}

export type Answer<Output extends z.ZodType> = Promise<z.input<Output>> | z.input<Output>;

/** One call of the HTTP API. `Context` is all that its handler may use. */
export interface Route<
  Context,
  Path extends string = string,
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> extends Contract<Path, Input, Output> {
  method: "GET" | "POST";
  input: Input;
  reach: Reach;
  /** Set by `rawRoute`: `handle` gets the body parked, of up to this many bytes. */
  maxBytes?: number;
  handle(input: z.output<Input>, context: Context): Answer<Output>;
}

/** The engine comes with the caller's rights. */
export interface EngineContext {
  engine: Engine;
}

const NO_INPUT = z.object({});

export type NoInput = typeof NO_INPUT;

/** Makes the function that defines routes of one reach, whose handlers are given a `Context`. */
export const routesOf =
  <Context>(reach: Reach, remote: RemoteMode = "local") =>
  <Path extends string, Output extends z.ZodType, Input extends z.ZodType = NoInput>(
    definition: Contract<Path, Input, Output> & Pick<Route<Context, Path, Input, Output>, "handle" | "maxBytes">,
  ): Route<Context, Path, Input, Output> => {
    const { input = NO_INPUT as z.ZodType as Input } = definition;
    return { remote, ...definition, method: definition.input ? "POST" : "GET", input, reach };
  };

export const memoryRoute = routesOf<EngineContext>("memory");
/** A route about memory that, in remote mode, the server which keeps the memory answers. */
export const forwardedRoute = routesOf<EngineContext>("memory", "forward");
export const machineRoute = routesOf<EngineContext>("machine");

/** A POST whose body is too large to decode on the thread that answers recall. `handle` has it checked elsewhere. */
export const rawRoute = <Path extends string, Input extends z.ZodType, Output extends z.ZodType>(
  definition: Contract<Path, Input, Output> & {
    maxBytes: number;
    handle(body: MessagePort, context: EngineContext): Promise<z.input<Output>>;
  },
): Route<EngineContext, Path, Input, Output> =>
  machineRoute({ ...definition, handle: (body, context) => definition.handle(body as MessagePort, context) });

export const textAnswer = z.object({ text: z.string() });

/** The fault to answer a request with. One that is not the caller's is logged. */
export function faultOf(cause: Error, path: string): KeryxError {
  const fault = toKeryxError(cause);
  const { code, message } = fault;
  if (ERROR_STATUS[code] >= 500)
    log("error", "request_failed", { path, code, reason: code === "unavailable" ? message : cause.stack });
  return fault;
}
