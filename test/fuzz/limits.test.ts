import { expect, test } from "vitest";
import type { Client } from "../../src/client/client.ts";
import { scratchHome, startServer } from "../support/server.ts";

const MB = 2 ** 20;
const letters = (count: number) => "a".repeat(count);
const output = { conversation: "c", tool: "terminal" };

/** Each limit, and a call of a given size. */
const LIMITS: [string, number, (client: Client, size: number) => Promise<unknown>][] = [
  [
    "message",
    2 * MB,
    (client, size) =>
      client.call("/v1/messages", { conversation: "c", messages: [{ id: "1", role: "user", text: letters(size) }] }),
  ],
  ["note", 2 * MB, (client, size) => client.call("/v1/notes", { text: letters(size) })],
  ["query", 2 * MB, (client, size) => client.call("/v1/search", { query: letters(size) })],
  ["request", 32 * MB, (client, size) => client.call("/v1/list", { x: letters(size - '{"x":""}'.length) } as object)],
  ["owner", 512, (client, size) => client.call("/v1/notes", { owner: "é".repeat(size), text: "Hello" })],
  ["output", 16 * MB, (client, size) => client.call("/v1/outputs", { ...output, output: letters(size) })],
  [
    "files",
    500,
    (client, size) =>
      client.call("/v1/outputs/index", { ...output, label: "x", files: Array(size).fill({ name: "a", text: "b" }) }),
  ],
];

const startWithSmallHeap = () => startServer(scratchHome(), ["env", "NODE_OPTIONS=--max-old-space-size=256"]);

test("with a heap of 256 MB, input at each limit is taken, and one more is refused by that limit", async () => {
  const { client } = await startWithSmallHeap();
  for (const [name, limit, call] of LIMITS) {
    await call(client, limit);
    await expect(call(client, limit + 1), name).rejects.toThrow(limit >= MB ? `${limit / MB} MB` : `${limit}`);
  }
});

test("a million malformed messages are refused by the first", async () => {
  const { client } = await startWithSmallHeap();
  const batch = { conversation: "c", messages: Array(1e6).fill({}) };
  await expect(client.call("/v1/messages", batch)).rejects.toThrow("messages.0.id");
});
