// The server's side of OpenAI's chat completions, for a model that follows a script.
import type { ServerResponse } from "node:http";

export interface ToolCall {
  tool: string;
  args?: object;
}

/** A model says something, or calls tools. */
export type Reply = string | ToolCall | ToolCall[];

export interface CompletionRequest {
  messages: { role: string; content?: unknown }[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
}

const CHARS_PER_TOKEN = 4;

let calls = 0;

function contentOf(reply: Reply): object {
  if (typeof reply === "string") return { content: reply };
  const tool_calls = [reply].flat().map(({ tool, args = {} }, index) => ({
    index,
    id: `call_${++calls}`,
    type: "function",
    function: { name: tool, arguments: JSON.stringify(args) },
  }));
  return { content: null, tool_calls };
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Answers whole or as a stream, whichever the request asks for. */
export function sendReply(response: ServerResponse, request: CompletionRequest, reply: Reply): void {
  const message = { role: "assistant", ...contentOf(reply) };
  const finish_reason = typeof reply === "string" ? "stop" : "tool_calls";
  const tokensIn = (value: object): number => Math.ceil(JSON.stringify(value).length / CHARS_PER_TOKEN);
  const [prompt_tokens, completion_tokens] = [tokensIn(request), tokensIn(message)];
  const usage = { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens };
  const head = { id: "scripted", created: 0, model: "scripted" };
  if (!request.stream) {
    sendJson(response, 200, {
      ...head,
      object: "chat.completion",
      choices: [{ index: 0, message, finish_reason }],
      usage,
    });
    return;
  }
  const events = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end([...events, "[DONE]"].map((data) => `data: ${data}\n\n`).join(""));
}
