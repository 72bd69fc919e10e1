import type { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import type { ApiOutput, ApiPath } from "../../client/client.ts";
import type { Route } from "../route.ts";
import type { AnyRoute } from "../routes/index.ts";
import { forgetRecords } from "../routes/memory.ts";
import type { Services } from "../services.ts";
import { covers, type Token } from "./schemas.ts";

/** What a request touches. */
interface Reach {
  owners: string[];
  writes: boolean;
}

interface Scope<Input, Output> {
  /** Undefined refuses the request. */
  reach(input: Input): Reach | undefined;
  /** Stands in for a handler that would touch more than memory. */
  handle?(input: Input, services: Services): Promise<Output>;
  /** The part of the answer that is the token's. */
  narrow?(output: Output, token: Token): Output;
}

const reads = { reach: ({ owner }: { owner: string }): Reach => ({ owners: [owner], writes: false }) };
const writes = { reach: ({ owner }: { owner: string }): Reach => ({ owners: [owner], writes: true }) };
const nobody = { reach: (): Reach => ({ owners: [], writes: false }) };

const TOOLS = new Map([
  ["keryx_search", reads],
  ["keryx_list", reads],
  ["keryx_add", writes],
  ["keryx_forget", writes],
  ["keryx_flush", writes],
]);

const ownLinks = <T extends ApiOutput<"/v1/link">>(output: T, token: Token): T => ({
  ...output,
  links: output.links.filter(({ account, owner }) => covers(token, account) && covers(token, owner)),
});

type Scopes = { [Path in ApiPath]?: Scope<z.output<Extract<AnyRoute, { path: Path }>["input"]>, ApiOutput<Path>> };

/**
 * All that a token from `keryx token create` may do. A route or a tool that is not here is refused: so are those that
 * read the server's disk, keep tool output, start runs, spend on a language model or concern every owner.
 */
const SCOPES: Scopes = {
  "/v1/ping": {
    ...nobody,
    narrow: (output, { owners, prefixes, read_only }) => ({ ...output, reach: { owners, prefixes, read_only } }),
  },
  "/v1/check/model": nobody,
  "/v1/messages": writes,
  "/v1/history": { reach: ({ owner, shared_with }) => ({ owners: [owner, shared_with ?? owner], writes: true }) },
  "/v1/notes": writes,
  "/v1/search": reads,
  "/v1/recall": reads,
  "/v1/list": reads,
  "/v1/forget": {
    ...writes,
    handle: (input, { memory, spool }) => spool.drain().then(() => forgetRecords(memory, input)),
  },
  "/v1/opening": reads,
  "/v1/conversations": reads,
  "/v1/conversations/end": writes,
  "/v1/show": reads,
  "/v1/edit": writes,
  "/v1/profile": reads,
  "/v1/profile/edit": writes,
  "/v1/reflect": writes,
  "/v1/reflect/undo": writes,
  "/v1/cases": writes,
  "/v1/skills": reads,
  "/v1/export": reads,
  "/v1/import": { reach: ({ parcel, pauses }) => (parcel && !pauses ? writes.reach(parcel) : undefined) },
  "/v1/import/records": writes,
  "/v1/owners": {
    ...nobody,
    narrow: (output, token) => ({
      ...ownLinks(output, token),
      owners: output.owners.filter((owner) => covers(token, owner)),
      pauses: [],
    }),
  },
  "/v1/link": { reach: ({ account, owner }) => ({ owners: [account, owner], writes: true }), narrow: ownLinks },
  "/v1/unlink": { reach: ({ account }) => writes.reach({ owner: account }), narrow: ownLinks },
  "/v1/tools/call": { reach: (call) => (call.hermes_home ? undefined : TOOLS.get(call.name)?.reach(call)) },
  "/v1/agent/tool": { reach: (call) => TOOLS.get(call.name)?.reach(call) },
  "/v1/agent/opening": reads,
  "/v1/agent/recall": reads,
  "/v1/agent/messages": reads,
  "/v1/agent/window": reads,
  "/v1/agent/status": reads,
  "/v1/agent/turn": writes,
  "/v1/agent/end": writes,
  "/v1/agent/mirror": writes,
  "/v1/agent/check": writes,
};

export const scopeOf = (path: string): Scope<unknown, unknown> | undefined =>
  SCOPES[path as ApiPath] as Scope<unknown, unknown> | undefined;

const refusal = (reason: string): KeryxError => new KeryxError("forbidden", `This token ${reason}.`);

/** Answers a request that came with a token, or throws. A route that is closed to it never has its body read. */
export async function answerWithin(
  token: Token,
  route: Route,
  readJson: () => Promise<unknown>,
  services: Services,
): Promise<unknown> {
  // With the memory elsewhere, this server could not tell whom a link reaches.
  const scope = services.remote ? undefined : scopeOf(route.path);
  if (!scope) throw refusal(`may not call ${route.path}`);
  const input = parseInput(route.input, await readJson());
  const reach = scope.reach(input);
  if (!reach) throw refusal("reaches only its owners' memory");
  if (reach.writes && token.read_only) throw refusal("is read-only");
  const check = (): void => {
    services.tokens.confirm(token);
    for (const owner of reach.owners) {
      if (!covers(token, owner)) throw refusal(`does not reach ${owner}`);
      if (!services.memory.people.membersOf(owner).every((member) => covers(token, member)))
        throw refusal(`does not reach every account that is linked with ${owner}`);
    }
  };
  // The body may have been slow to arrive. A read learns of what has changed as it runs, and its answer can be withheld.
  if (reach.writes) await services.memory.refresh();
  check();
  const handle = async (): Promise<unknown> => (scope.handle ?? route.handle)(input, services);
  const output = await handle().finally(check);
  return scope.narrow ? scope.narrow(output, token) : output;
}
