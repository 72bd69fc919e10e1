import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { Client } from "../../src/client/client.ts";

export interface Received {
  method: string;
  path: string;
  key: string | undefined;
  body: any;
}

/** A JSON service for the current test. `answer` gives a body, or a status to fail with. It may wait. */
export async function standIn(answer: (request: Received) => unknown) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse((await text(incoming)) || "null");
    const key = incoming.headers.authorization?.replace("Bearer ", "");
    const request = { method: incoming.method!, path: incoming.url!, key, body };
    requests.push(request);
    const reply = await answer(request);
    response.writeHead(typeof reply === "number" ? reply : 200).end(JSON.stringify(reply ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

export const MINDGRAPH_KEY = "mg_stand_in_key";

/** Stands in for the hosted service, with the routes and forms of its published clients. */
export async function mindgraphStandIn() {
  const node = (label: string, summary = "") => ({ uid: label, label, summary });
  const hit = (label: string, leg: string, score: number) => ({
    node: node(label),
    score: 1 / 61,
    legs: [{ leg, rank: 1, score }],
  });
  const state = { failure: undefined as number | Promise<never> | undefined, transcripts: [] as string[] };
  const answers: Record<string, (body: any) => unknown> = {
    "GET /stats": () => ({ live_nodes: 7 }),
    "GET /goals": () => [node("Ship the atlas", "The print run is in May.")],
    "GET /decisions": () => [node("Which paper stock?")],
    "GET /claims/weak": () => [node("Readers want an index")],
    "GET /nodes?node_type=Policy&limit=5": () => ({ items: [node("Never print without a proof")] }),
    "POST /retrieve": ({ query }) => [
      hit("The printer is in Ghent", "vec", query.includes("printer") ? 0.7 : 0.2),
      hit("The word the", "fts", 9),
    ],
    "POST /memory/session": ({ idempotency_key }) => ({ uid: `uid-${idempotency_key}` }),
    "POST /ingest/session": ({ content }) => ({ job_id: `job-${state.transcripts.push(content)}` }),
  };
  const service = await standIn(({ method, path, key, body }) =>
    key === MINDGRAPH_KEY ? (state.failure ?? answers[`${method} ${path}`]?.(body) ?? 404) : 401,
  );
  const config = `[providers.mindgraph]\nbase_url = "${service.url}"\napi_key = "${MINDGRAPH_KEY}"\n`;
  return Object.assign(state, service, { config });
}

/** A conversation as the Hermes plugin reports it: on the command line, or with `sender` a direct chat on Telegram. */
export function conversation(client: Client, { sender = "", session = randomUUID() as string } = {}) {
  const chat = sender ? { platform: "telegram", user_id: sender, chat_id: sender, chat_type: "dm" } : {};
  const caller = { hermes_home: `${client.endpoint.home}/..`, session, platform: "cli", ...chat };
  const copies = { personal: "0".repeat(32), project: "1".repeat(32) };
  return {
    session,
    opening: async () => (await client.call("/v1/hermes/opening", { caller, fresh: false, copies })).text,
    recall: async (query: string) =>
      (await client.call("/v1/hermes/recall", { caller, turn: randomUUID(), query, first: false })).text,
    say(said: string, reply = "Noted.") {
      const now = Date.now() / 1000;
      const messages = [
        { role: "user" as const, text: said },
        { role: "assistant" as const, text: reply },
      ];
      return client.call("/v1/hermes/turn", { caller, id: randomUUID(), started_at: now, ended_at: now, messages });
    },
    end: () => client.call("/v1/hermes/event", { caller, event: "ended", at: Date.now() / 1000 }),
    async search(query: string) {
      const answer = await client.call("/v1/hermes/tool", { caller, name: "keryx_search", args: { query } });
      return "text" in answer ? answer.text : "";
    },
  };
}
