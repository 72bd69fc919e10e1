import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { sendJson, sendReply, type ToolCall } from "../../src/hosts/hermes/proof/model.ts";

export type { ToolCall };

/** What the model does next: says something, calls tools, or fails with an HTTP status. */
export type Reply = string | ToolCall | ToolCall[] | { status: number };

/** A reply, or a function that picks one when the request arrives. It may wait. */
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

const textOf = (content: any): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");

/** One request, as the model received it. */
export class ModelRequest {
  constructor(readonly body: any) {}

  /** The text of each message, or of those in one role. */
  texts(role?: string): string[] {
    return this.body.messages
      .filter((message: any) => role === undefined || message.role === role)
      .map((message: any) => textOf(message.content));
  }

  get text() {
    return this.texts().join("\n");
  }

  get system() {
    return this.texts("system").join("\n");
  }

  /** The latest user message, with whatever Hermes appended to it. */
  get user() {
    return this.texts("user").at(-1) ?? "";
  }

  get toolResult() {
    return this.texts("tool").at(-1) ?? "";
  }

  get tools(): { name: string; description: string; parameters: any }[] {
    return (this.body.tools ?? []).map((tool: any) => tool.function);
  }

  /** How often the text occurs in all the messages. */
  count(text: string) {
    return this.text.split(text).length - 1;
  }
}

/** Calls a tool through tool search, in the form that this release takes. */
export const viaSearch =
  (name: string, args = {}) =>
  (request: ModelRequest) => {
    const takesList = request.tools.find((tool) => tool.name === "tool_call")!.parameters.properties.calls;
    return { tool: "tool_call", args: takesList ? { calls: [{ name, arguments: args }] } : { name, arguments: args } };
  };

/** An OpenAI-compatible endpoint that follows a script and records what it is sent. */
export class ScriptedModel {
  /** The agent's requests, which offer tools, or stream and have a system prompt. */
  readonly requests: ModelRequest[] = [];
  /** Other requests, such as the one for a summary. */
  readonly sideRequests: ModelRequest[] = [];
  /** Used once the script has run out. */
  fallback: Step = "Noted.";
  sideReply: Step = "A summary of the conversation so far.";
  private readonly steps: Step[] = [];
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch((error) => response.writeHead(400).end(String(error)));
  });

  static async start() {
    const model = new ScriptedModel();
    await once(model.server.listen(0, "127.0.0.1"), "listening");
    return model;
  }

  get origin() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get url() {
    return `${this.origin}/v1`;
  }

  /** Queues one step for each of the agent's next requests. */
  script(...steps: Step[]) {
    this.steps.push(...steps);
  }

  /** Forgets the script and what was sent, for the next test. */
  reset() {
    for (const list of [this.steps, this.requests, this.sideRequests]) list.length = 0;
  }

  async close() {
    this.server.close();
    this.server.closeAllConnections();
    await once(this.server, "close");
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse) {
    const send = (status: number, body: object) => sendJson(response, status, body);
    if (incoming.url === "/v1/models") return send(200, { object: "list", data: [{ id: "scripted" }] });
    if (incoming.url !== "/v1/chat/completions") return send(404, {});

    const request = new ModelRequest(await json(incoming));
    const isTurn = request.body.tools || (request.body.stream && request.system !== "");
    (isTurn ? this.requests : this.sideRequests).push(request);
    const step = isTurn ? (this.steps.shift() ?? this.fallback) : this.sideReply;
    const reply = typeof step === "function" ? await step(request) : step;
    if (typeof reply === "object" && "status" in reply) return send(reply.status, { error: { message: "Scripted" } });
    return sendReply(response, request.body, reply);
  }
}
