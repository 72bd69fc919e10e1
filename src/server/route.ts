import type { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import { parseInput } from "../base/input.ts";
import type { HermesControl } from "../hosts/hermes/control.ts";
import { type Answer, type Contract, type NoInput, type Route, routesOf } from "../http/route.ts";
import type { Services } from "./services.ts";

export type ServerRoute = Route<Services>;

/** Routes that are about the server itself, and not about memory. */
export const serverRoute = routesOf<Services>("machine");
export const operatorServerRoute = routesOf<Services>("operator");

/** A route of the control plane, for the operator alone. */
export const operatorRoute = <Path extends string, Output extends z.ZodType, Input extends z.ZodType = NoInput>(
  definition: Contract<Path, Input, Output> & {
    handle(input: z.output<Input>, control: HermesControl): Answer<Output>;
  },
): Route<Services, Path, Input, Output> =>
  operatorServerRoute({
    ...definition,
    handle: async (input, { control }) => definition.handle(input, await control.open()),
  });

/** Validates `body`, then has it answered here or, in remote mode, where the route says. */
export async function dispatch(route: ServerRoute, body: unknown, services: Services): Promise<unknown> {
  const input = parseInput(route.input, body);
  const { engine } = services;
  const { url } = engine.settings.remote;
  if (url && route.remote === "refuse")
    throw new KeryxError("conflict", `The memory is kept at ${url}. Do this on that server.`);
  if (url && route.remote === "forward")
    return engine.admin.forward(route.path, body as object, route.spooled === true);
  return route.handle(input, services);
}
