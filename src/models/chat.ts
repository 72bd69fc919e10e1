import { z } from "zod";
import { type Endpoint, EndpointError, postJson } from "./endpoint.ts";

export interface ChatRequest {
  messages: { role: "system" | "user"; content: string }[];
  maxTokens: number;
  /** How many more it may use, if it is a model that thinks before it answers. */
  thinkingTokens?: number;
  signal: AbortSignal;
}

export interface ChatReply {
  text: string;
  /** Sent and received, if the model says. */
  tokens?: number | undefined;
  /** Set if its thinking left too little of the limit for the reply. */
  ranOutThinking?: true | undefined;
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
  choices: z.array(
    z.object({
      message: z.looseObject({ content: z.union([z.string(), parts]).nullish() }),
      finish_reason: z.unknown().optional(),
    }),
  ),
  usage: z
    .object({
      total_tokens: z.number().min(0).nullish(),
      completion_tokens_details: z.object({ reasoning_tokens: z.number() }).optional().catch(undefined),
    })
    .nullish(),
});

/** The most room that a model is given to think in. */
export const THINKING_TOKENS = 12_000;

/**
 * Thinking counts against a reply's limit. A limit that allowed for it from the start would be refused by servers
 * with a small context, so it is raised once a model has run out, and from then on.
 */
export function withRoomToThink({ model, complete }: Chat): Chat {
  let thinks = false;
  return {
    model,
    async complete(request) {
      const { maxTokens, thinkingTokens = 0 } = request;
      if (thinks) return complete({ ...request, maxTokens: maxTokens + thinkingTokens });
      const first = await complete(request);
      if (!first.ranOutThinking) return first;
      thinks = true;
      const left = thinkingTokens - (first.tokens ?? maxTokens);
      if (left <= 0) return first;
      const second = await complete({ ...request, maxTokens: maxTokens + left });
      return { ...second, tokens: second.tokens && second.tokens + (first.tokens ?? maxTokens) };
    },
  };
}

/** A client of OpenAI's `/chat/completions` form. It asks for nothing that only some servers have. */
export function endpointChat(endpoint: Endpoint): Chat {
  // OpenAI's newer models refuse the first name, and many other servers ignore the second.
  let limitName = "max_tokens";
  async function post({ messages, maxTokens, signal }: ChatRequest, name: string): Promise<ChatReply> {
    const body = { model: endpoint.model, messages, [name]: maxTokens };
    const { choices, usage } = await postJson(endpoint, { path: "/chat/completions", body, answer, signal });
    limitName = name;
    const { message, finish_reason } = choices[0] ?? {};
    const text = message?.content ?? "";
    const thought =
      message?.reasoning || message?.reasoning_content || usage?.completion_tokens_details?.reasoning_tokens;
    const ranOut = finish_reason === "length" && (thought || !text.trim() || /<\/?think>/.test(text));
    return { text, tokens: usage?.total_tokens ?? undefined, ranOutThinking: ranOut ? true : undefined };
  }
  return withRoomToThink({
    model: endpoint.model,
    complete: (request) =>
      post(request, limitName)
        .catch((error) => {
          if (!(error instanceof EndpointError) || error.status !== 400 || limitName !== "max_tokens") throw error;
          return post(request, "max_completion_tokens");
        })
        .catch((error) => {
          // OpenAI refuses a request whose limit went on thinking alone.
          if (error instanceof EndpointError && /output limit was reached/.test(error.message))
            return { text: "", ranOutThinking: true };
          throw error;
        }),
  });
}

/** Proves that a model answers, with none of the user's text. */
export async function greet(chat: Chat, signal: AbortSignal): Promise<void> {
  const messages: ChatRequest["messages"] = [{ role: "user", content: "Say hello." }];
  await chat.complete({ messages, maxTokens: 1000, thinkingTokens: THINKING_TOKENS, signal });
}
