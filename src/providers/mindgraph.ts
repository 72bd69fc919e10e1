import { LRUCache } from "lru-cache";
import { z } from "zod";
import { getJson, postJson } from "../models/endpoint.ts";
import { mindgraphSettings } from "./settings.ts";
import type { Call, Provider, Said } from "./types.ts";

export type MindgraphOptions = Omit<z.input<typeof mindgraphSettings>, "hooks" | "tools"> & { base_url: string };

const AGENT = "keryx";
const NODES_PER_LIST = 5;
const NODES_PER_TURN = 6;

const OPENING_LISTS = [
  { label: "Policy", path: "/nodes", query: { node_type: "Policy", limit: `${NODES_PER_LIST}` } },
  { label: "Goal", path: "/goals" },
  { label: "Open decision", path: "/decisions" },
  { label: "Weak claim", path: "/claims/weak" },
];

const nodeSchema = z.object({ label: z.string(), summary: z.string().nullish() });
const nodesAnswer = z.union([
  z.array(nodeSchema),
  z.object({ items: z.array(nodeSchema) }).transform(({ items }) => items),
]);
const resultsAnswer = z.array(
  z.object({ node: nodeSchema, legs: z.array(z.object({ leg: z.string(), score: z.number() })).nullish() }),
);

const textOf = ({ label, summary }: z.infer<typeof nodeSchema>): string =>
  !summary || summary.includes(label) ? summary || label : `${label}. ${summary}`;

/** Indented, so that no line of a message reads as another speaker's. */
const lineOf = ({ role, name, text }: Said): string => `${name ?? role}: ${text}`.replaceAll("\n", "\n  ");

/** A client of MindGraph. A key opens one graph with no users in it, so the provider serves one owner. */
export function mindgraphProvider(options: MindgraphOptions): Provider {
  const { owner, min_score, ...access } = mindgraphSettings.parse(options);
  const endpoint = { ...access, base_url: options.base_url };
  const uids = new LRUCache<string, string>({ max: 1000 });

  const post = <T>(path: string, body: object, answer: z.ZodType<T>, { signal }: Call): Promise<T> =>
    postJson(endpoint, { path, body, answer, signal });

  async function open(call: Call): Promise<string> {
    const body = { action: "open", label: "Conversation", agent_id: AGENT, idempotency_key: `${call.id}-open` };
    const uid = uids.get(call.id) ?? (await post("/memory/session", body, z.object({ uid: z.string() }), call)).uid;
    uids.set(call.id, uid);
    return uid;
  }

  async function retrieve(query: string, call: Call, isRelevant: (similarity: number) => boolean): Promise<string[]> {
    if (call.owner !== owner) return [];
    const body = { action: "hybrid", query, k: NODES_PER_TURN, explain: true };
    // The fused score only ranks: the best of six poor matches has a high one.
    return (await post("/retrieve", body, resultsAnswer, call))
      .filter(({ legs }) => isRelevant(legs?.find(({ leg }) => leg === "vec")?.score ?? 0))
      .map(({ node }) => textOf(node));
  }

  return {
    name: "mindgraph",
    // Its health route would not try the key.
    isAvailable: ({ signal }) => getJson(endpoint, { path: "/stats", answer: z.object({}), signal }).then(() => true),
    onSessionStart: (call) => call.owner === owner && open(call),
    async sessionContext({ signal, ...call }) {
      if (call.owner !== owner) return [];
      const lists = await Promise.all(
        OPENING_LISTS.map(async ({ label, ...request }) =>
          (await getJson(endpoint, { ...request, answer: nodesAnswer, signal })).map(
            (node) => `${label}: ${textOf(node)}`,
          ),
        ),
      );
      // One of each kind first, since the budget may cut the rest.
      return Array.from({ length: NODES_PER_LIST }, (_, place) => lists.flatMap((list) => list[place] ?? [])).flat();
    },
    turnContext: (query, call) => retrieve(query, call, (similarity) => similarity >= min_score),
    search: (query, call) => retrieve(query, call, () => true),
    async onSessionEnd(transcript, call) {
      if (call.owner !== owner) return;
      const session = { session_uid: await open(call), agent_id: AGENT };
      // Closing is safe to repeat and ingesting is not, so that comes last.
      await post(
        "/memory/session",
        { ...session, action: "close", idempotency_key: `${call.id}-close` },
        z.unknown(),
        call,
      );
      const [first] = transcript;
      if (!first) return;
      const content = transcript.map(lineOf).join("\n\n");
      await post(
        "/ingest/session",
        { ...session, content, occurred_at: new Date(first.at).toISOString() },
        z.unknown(),
        call,
      );
    },
  };
}
