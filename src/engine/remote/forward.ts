import type { z } from "zod";
import { KeryxError, messageOf, toKeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import type { ApiInput, ApiOutput, ApiPath } from "../../client/client.ts";
import { identify } from "../../hosts/hermes/caller.ts";
import { windowOf } from "../../hosts/hermes/provider.ts";
import { prepare } from "../../memory/capture.ts";
import type { Batch } from "../../memory/schemas.ts";
import { forgetOutputs } from "../../outputs/forget.ts";
import { scopeOf } from "../../server/access/scopes.ts";
import type { Route } from "../../server/route.ts";
import type { AnyRoute } from "../../server/routes/index.ts";
import type { Services } from "../../server/services.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";
import { memoryTools } from "../tools/memory.ts";
import type { Peer } from "./peer.ts";
import { speakersAt } from "./speakers.ts";

const STATUS_MS = 5000;
const ME = { owner: DEFAULT_OWNER };

interface Call {
  peer: Peer;
  services: Services;
  /** The body as it came. */
  body: object;
  /** Answers as a server with its own memory would. */
  here(): Promise<unknown>;
}

type Input<Path> = z.output<Extract<AnyRoute, { path: Path }>["input"]>;

/** Masked, dated, and without what was said in a pause on this machine. */
const storing =
  (path: "/v1/messages" | "/v1/history") =>
  async (batch: Batch, { peer, services }: Call): Promise<unknown> => {
    if (path === "/v1/history") await services.spool.drain();
    const messages = (await prepare(batch, services.memory.pauses)).map(({ message, repeats }) => {
      const { key, role, text, name, at } = message;
      return { id: key, role, text, name, at: new Date(at).toISOString(), repeats };
    });
    return peer.deliver(path, { ...batch, messages });
  };

async function runTool(call: ApiInput<"/v1/agent/tool">, { peer, services, here }: Call): Promise<unknown> {
  // The local tool refuses to add in a pause.
  const isPaused = call.name === "keryx_add" && services.memory.pauses.since;
  if (isPaused || !memoryTools.some(({ name }) => name === call.name)) return here();
  return peer.call("/v1/agent/tool", call);
}

function runHermesTool(input: Input<"/v1/hermes/tool">, call: Call): Promise<unknown> {
  const { caller, ...tool } = identify(input, call.services.home.root);
  return runTool({ ...windowOf(caller), ...tool }, call);
}

function onlyThere(_: unknown, { peer }: Call): never {
  throw new KeryxError("conflict", `The memory is kept at ${peer.settings.url}. Do this on that server.`);
}

/** The routes that need more than passing on, or than answering here. */
const SPECIAL: { [Path in ApiPath]?: (input: Input<Path>, call: Call) => Promise<unknown> } = {
  "/v1/ping": (_, { here }) => here(),
  "/v1/messages": storing("/v1/messages"),
  "/v1/history": storing("/v1/history"),
  "/v1/hermes/tool": runHermesTool,
  "/v1/hermes/late-tool": runHermesTool,
  "/v1/tools/call": ({ hermes_home: _, ...tool }, call) => runTool({ ...tool, approved: true }, call),
  "/v1/summarize": onlyThere,
  "/v1/recall/recent": onlyThere,
  "/v1/recall/preview": onlyThere,
  "/v1/tokens/create": onlyThere,
  "/v1/owners": async (_, { peer, services }) => ({ ...(await peer.owners()), pauses: services.memory.pauses.all }),
  async "/v1/forget"(input, { peer, services, body }) {
    await services.spool.drain();
    const outputs = await forgetOutputs(services.outputs, speakersAt(peer), input);
    return { ...(await peer.call("/v1/forget", { ...ME, ...body })), outputs: outputs || undefined };
  },
  async "/v1/import"({ parcel, pauses, dry_run }, { peer, services }) {
    if (pauses && !dry_run) await services.memory.pauses.merge(pauses);
    return parcel ? peer.call("/v1/import", { parcel, dry_run }) : { stored: 0 };
  },
  async "/v1/flush"(_, { peer, here }) {
    const answer = await here();
    // Episodes also end by themselves, and the answer tells of the spool either way.
    await peer.call("/v1/agent/tool", { ...ME, conversation: "flush", name: "keryx_flush" }, STATUS_MS).catch(() => {});
    return answer;
  },
  async "/v1/check"(_, { peer }) {
    await peer.call("/v1/agent/check", ME).catch((error) => {
      // A read-only token can show no more than that it reads.
      if (toKeryxError(error).code !== "forbidden") throw error;
      return peer.call("/v1/agent/status", ME);
    });
    return { problems: [] };
  },
  async "/v1/status"(_, { peer, here }) {
    const there = await peer.call("/v1/agent/status", ME, STATUS_MS).then(
      (status) => ({ reason: undefined, last_capture: undefined, ...status }),
      (error) => ({ embedder: "failed", reason: messageOf(error), records: 0 }),
    );
    return { ...((await here()) as ApiOutput<"/v1/status">), ...there, remote: peer.settings.url };
  },
};

/** Has the other server answer whatever concerns an owner's memory. All else stays on this machine. */
export async function forward(peer: Peer, route: Route, body: unknown, services: Services): Promise<unknown> {
  const input = parseInput(route.input, body);
  const here = async (): Promise<unknown> => route.handle(input, services);
  const special = SPECIAL[route.path as ApiPath];
  if (!special && !scopeOf(route.path)) return here();
  if (!route.spooled && route.method === "POST") await services.spool.drainBriefly();
  if (special) return special(input as never, { peer, services, body: body as object, here });
  return peer.call(route.path as ApiPath, { ...ME, ...(body as object) } as never);
}
