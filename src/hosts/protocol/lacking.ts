import { z } from "zod";
import { head, inert } from "../../text/cut.ts";
import type { Call } from "./front.ts";

export const lackingSchema = z.array(z.object({ protocol: z.string(), route: z.string(), calls: z.number() }));

/** Anyone who can reach a port chooses these, so they are few and short. */
const MAX_ROUTES = 20;
const ROUTE_CHARS = 100;

/** The calls to routes that a protocol's port lacks. A client often hides that it was refused, so `status` tells. */
export class LackingRoutes {
  readonly all: z.infer<typeof lackingSchema> = [];

  add(protocol: string, { req }: Call): void {
    const route = inert(head(`${req.method} ${new URL(req.url).pathname}`, ROUTE_CHARS));
    const known = this.all.find((entry) => entry.protocol === protocol && entry.route === route);
    if (known) known.calls++;
    else if (this.all.push({ protocol, route, calls: 1 }) > MAX_ROUTES) this.all.shift();
  }
}
