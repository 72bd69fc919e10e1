import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { request } from "undici";
import { scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";

export interface Answer {
  status: number;
  body: any;
}

/** Posts a body, as it is if it is a string. With none it is a GET. */
export async function call(url: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
  const response = await request(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : (JSON.stringify(body) ?? null),
  });
  return { status: response.statusCode, body: await json(response.body) };
}

/** The built server with both listeners, and a client of each that gives what a success holds. */
export async function startProtocols(home = scratchHome(WORDS_ONLY), flags: string[] = []) {
  const server = await startServer(home, [], ["--everos-port", "0", "--tencentdb-port", "0", ...flags]);
  const urls: { everos: string; tencentdb: string } = JSON.parse(readFileSync(home.address, "utf8"));
  async function succeed(url: string, input: object) {
    const { status, body } = await call(url, input);
    if (status !== 200) throw new Error(`${status} ${JSON.stringify(body)}`);
    return body;
  }
  return {
    ...server,
    urls,
    everos: async (route: string, input: object) =>
      (await succeed(`${urls.everos}/api/v2/memory/${route}`, input)).data,
    tencentdb: (route: string, input: object) => succeed(`${urls.tencentdb}/${route}`, input),
  };
}

export const MARCH = Date.parse("2026-03-02T10:00:00Z");

export const said = (sender_id: string, content: unknown, timestamp = MARCH, more = {}) => ({
  sender_id,
  role: sender_id === "agent" ? "assistant" : "user",
  timestamp,
  content,
  ...more,
});

/** A call to the terminal, and its result. */
export const ran = (id: string, command: string, result: object = { exit_code: 0, output: "done" }) => [
  said("agent", "", MARCH, {
    tool_calls: [{ id, function: { name: "terminal", arguments: JSON.stringify({ command }) } }],
  }),
  said("agent", JSON.stringify(result), MARCH, { role: "tool", tool_call_id: id }),
];
