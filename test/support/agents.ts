import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { execa } from "execa";
import { waitForLock } from "../../src/base/lock.ts";
import { userCacheDir } from "../../src/base/paths.ts";
import { quietEnvironment } from "../../src/hosts/hermes/proof/settings.ts";
import type { AgentName } from "../../src/hosts/hooks/link.ts";

const PACKAGES = ["@anthropic-ai/claude-code@2.1.358", "@openai/codex@0.177.4"];

/** The makers' own builds, installed into the user's cache on first use. No copy on the PATH is ever run. */
export async function agentPrograms(): Promise<Record<AgentName, string[]>> {
  const folder = join(userCacheDir(), "agents", PACKAGES.map((name) => name.split("/")[1]).join("_"));
  mkdirSync(folder, { recursive: true });
  const lock = await waitForLock(`${folder}.lock`);
  try {
    if (!existsSync(join(folder, "complete"))) {
      await execa("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...PACKAGES]);
      writeFileSync(join(folder, "complete"), "");
    }
  } finally {
    lock.release();
  }
  return {
    "claude-code": [process.execPath, join(folder, "node_modules/@anthropic-ai/claude-code/cli-wrapper.cjs")],
    codex: [process.execPath, join(folder, "node_modules/@openai/codex/bin/codex.js")],
  };
}

/** What the model does next. With `tokens`, it says that the context has grown that large. */
export type Move = { say: string; tokens?: number } | { tool: string; namespace?: string; args: object };

type Send = (type: string, data?: object) => void;

function asAnthropic(send: Send, id: string, move: Move) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [content_block, delta, stop_reason] =
    "say" in move
      ? [{ type: "text", text: "" }, { type: "text_delta", text: move.say }, "end_turn"]
      : [
          { type: "tool_use", id, name: [move.namespace, move.tool].filter(Boolean).join("__"), input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(move.args) },
          "tool_use",
        ];
  send("message_start", { message: { id, type: "message", role: "assistant", model: "scripted", content: [], usage } });
  send("content_block_start", { index: 0, content_block });
  send("content_block_delta", { index: 0, delta });
  send("content_block_stop", { index: 0 });
  send("message_delta", { delta: { stop_reason }, usage });
  send("message_stop");
}

function asOpenAi(send: Send, id: string, move: Move) {
  const item =
    "say" in move
      ? { type: "message", role: "assistant", id, content: [{ type: "output_text", text: move.say }] }
      : {
          type: "function_call",
          call_id: id,
          namespace: move.namespace,
          name: move.tool,
          arguments: JSON.stringify(move.args),
        };
  const tokens = ("say" in move && move.tokens) || 1;
  send("response.created", { response: { id } });
  send("response.output_item.done", { item });
  send("response.completed", {
    response: { id, usage: { input_tokens: tokens, output_tokens: 0, total_tokens: tokens } },
  });
}

const stringsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : value && typeof value === "object"
      ? Object.values(value).flatMap(stringsIn)
      : [];

/** A model on loopback that speaks both makers' protocols and follows a script. */
export async function startAgentModel() {
  /** The text of the messages of each request. */
  const requests: string[] = [];
  const script: (Move | ((request: string) => Move))[] = [];
  function answer(path: string, body: any, response: ServerResponse) {
    const text = stringsIn(body.messages ?? body.input).join("\n");
    const id = `call_${requests.push(text)}`;
    const step = script.shift() ?? { say: "Noted." };
    const send: Send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    (path === "/v1/messages" ? asAnthropic : asOpenAi)(send, id, typeof step === "function" ? step(text) : step);
    response.end();
  }
  const server = createServer(async (request, response) => {
    const [path = ""] = request.url!.split("?");
    if (request.method !== "POST" || !["/v1/messages", "/v1/responses"].includes(path)) response.writeHead(404).end();
    else answer(path, await json(request), response);
  });
  // It is also the agents' proxy, so that nothing leaves the machine.
  server.on("connect", (_, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    requests,
    script,
    env: {
      ...quietEnvironment(origin),
      HTTP_PROXY: origin,
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      // On a busy machine the first request would otherwise go out before the MCP server has listed its tools.
      MCP_CONNECTION_NONBLOCKING: "0",
      MCP_CONNECT_TIMEOUT_MS: "120000",
      MCP_TIMEOUT: "120000",
    },
    codexConfig: `model = "scripted"
model_provider = "scripted"

[features]
plugins = false

[model_providers.scripted]
name = "scripted"
base_url = "${origin}/v1"
wire_api = "responses"
`,
    close: () => void server.close().closeAllConnections(),
  };
}
