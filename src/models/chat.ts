import { z } from "zod";
import { type Endpoint, EndpointError, postJson } from "./endpoint.ts";

export interface ChatRequest {
  messages: { role: "system" | "user"; content: string }[];
  maxTokens: number;
  signal: AbortSignal;
}

export interface ChatReply {
  text: string;
  /** Sent and received, if the model says. */
  tokens?: number | undefined;
}

export interface Chat {
  model: string;
  /** Throws `EndpointError`. */
  complete(request: ChatRequest): Promise<ChatReply>;
}

/** Mistral's reasoning models answer in parts, of which the thoughts have no `text`. */
const parts = z
  .array(z.object({ text: z.string().nullish() }))
  .transform((all) => all.map(({ text }) => text).join(""));

const answer = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.union([z.string(), parts]).nullish() }) })),
  usage: z.object({ total_tokens: z.number().min(0).nullish() }).nullish(),
});

/** A client of OpenAI's `/chat/completions` form. It asks for nothing that only some servers have. */
export function endpointChat(endpoint: Endpoint): Chat {
  // OpenAI's newer models refuse the first name, and many other servers ignore the second.
  let limitName = "max_tokens";
  async function post({ messages, maxTokens, signal }: ChatRequest, name: string): Promise<ChatReply> {
    const body = { model: endpoint.model, messages, [name]: maxTokens };
    const { choices, usage } = await postJson(endpoint, { path: "/chat/completions", body, answer, signal });
    limitName = name;
    return { text: choices[0]?.message.content ?? "", tokens: usage?.total_tokens ?? undefined };
  }
  return {
    model: endpoint.model,
    complete: (request) =>
      post(request, limitName).catch((error) => {
        if (!(error instanceof EndpointError) || error.status !== 400 || limitName !== "max_tokens") throw error;
        return post(request, "max_completion_tokens");
      }),
  };
}

/** Proves that a model answers, with none of the user's text. */
export async function greet(chat: Chat, signal: AbortSignal): Promise<void> {
  await chat.complete({ messages: [{ role: "user", content: "Say hello." }], maxTokens: 16, signal });
}
