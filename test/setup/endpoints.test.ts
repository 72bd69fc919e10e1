import { expect, test } from "vitest";
import { endpointChat, greet } from "../../src/models/chat.ts";
import { serve } from "../models/support.ts";

const signal = new AbortController().signal;
const SAID = "My dentist is on Mill Lane, next to the bakery.";
const ask = { messages: [{ role: "user" as const, content: SAID }], maxTokens: 1500, signal };

test.each([
  ["apart", { content: null, reasoning_content: "Hm." }],
  ["in tags", { content: "<think>Hm." }],
])("a model that thinks %s gets room for its reply, within what is left to spend", async (_, thought) => {
  const limits: number[] = [];
  const { url } = await serve((_, { max_tokens }) => {
    limits.push(max_tokens);
    const choice =
      max_tokens < 4000 ? { message: thought, finish_reason: "length" } : { message: { content: "Done." } };
    return { choices: [choice], usage: { total_tokens: Math.min(max_tokens, 4000) } };
  });
  const chat = endpointChat({ base_url: url, model: "m" });

  expect(await chat.complete({ ...ask, thinkingTokens: 5000 })).toEqual({ text: "Done.", tokens: 5500 });
  await chat.complete({ ...ask, thinkingTokens: 3000 });
  expect(limits).toEqual([1500, 5000, 4500]);
});

test("a model that refuses a limit which its thinking has used up passes setup's probe", async () => {
  const { url } = await serve((_, body, response) => {
    if (body.max_completion_tokens > 2000) return { choices: [{ message: { content: "Hello." } }] };
    const message = body.max_tokens
      ? "Unsupported parameter: 'max_tokens'."
      : "Could not finish the message because max_tokens or model output limit was reached.";
    response.writeHead(400).end(JSON.stringify({ error: { message } }));
  });
  await expect(greet(endpointChat({ base_url: url, model: "m" }), signal)).resolves.toBeUndefined();
});

test.each([
  [
    { error: { message: "model 'a-model-with-a-long-name' not found" } },
    "(model 'a-model-with-a-long-name' not found)",
  ],
  [{ error: "Incorrect key: plainwords" }, "(Incorrect key: [masked])"],
  [{ detail: [{ msg: "Field required", input: SAID }] }, "(Field required)"],
  [[{ error: { message: `Cannot encode "${SAID}" here` } }], "(Cannot encode …"],
  ["upstream\nis down", "(upstream is down)"],
  ["<html>Bad gateway</html>", "422. See its log."],
])("an endpoint's own reason is shown, without the key or the user's words: %j", async (answer, shown) => {
  const body = typeof answer === "string" ? answer : JSON.stringify(answer);
  const { url } = await serve((_, __, response) => void response.writeHead(422).end(body));
  const chat = endpointChat({ base_url: url, model: "a-model-with-a-long-name", api_key: "plainwords" });
  const { message } = await chat.complete(ask).catch((error) => error);

  expect(message).toContain(shown);
  expect(message).not.toMatch(/plainwords|Mill Lane/);
});
