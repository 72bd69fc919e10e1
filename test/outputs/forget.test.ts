import { utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Client } from "../../src/client/client.ts";
import { filesHolding } from "../support/scratch.ts";
import { keryx, startServer } from "../support/server.ts";

const output = (conversation: string) => ({ conversation, tool: "terminal", output: `printed in ${conversation}\n` });

async function converse(client: Client, owner: string, conversation: string) {
  await client.call("/v1/messages", { owner, conversation, messages: [{ id: "1", role: "user", text: "Run it." }] });
  return client.call("/v1/outputs", output(conversation));
}

const kept = async (client: Client) =>
  (await client.call("/v1/outputs/list", {})).outputs.map(({ conversation }) => conversation).sort();

test("forgetting a conversation, a handle or an owner erases those outputs, and nobody else's", async () => {
  const { client, home } = await startServer();
  for (const conversation of ["first", "second"]) await converse(client, "me", conversation);
  const { handle } = await converse(client, "me", "third");
  for (const account of ["chat:1", "chat:2", "chat:3"]) await converse(client, account, account);
  await client.call("/v1/link", { account: "chat:3", owner: "me" });
  await client.call("/v1/outputs", output("shell"));

  expect(await client.call("/v1/forget", { all: true, dry_run: true })).toMatchObject({ outputs: 5 });
  await client.call("/v1/forget", { owner: "chat:1", conversation: "first" });
  await client.call("/v1/forget", { owner: "chat:1", ids: [handle] });
  expect(await kept(client)).toHaveLength(7);

  expect(await client.call("/v1/forget", { conversation: "first" })).toEqual({ forgotten: 1, outputs: 1 });
  expect(filesHolding(home.root, "printed in first")).toEqual([]);
  expect((await keryx(home, "forget", handle)).stdout).toContain("1 stored output");
  await client.call("/v1/forget", { owner: "chat:1", all: true });
  expect(await kept(client)).toEqual(["chat:2", "chat:3", "second", "shell"]);
  // A damaged file must not stand in the way.
  for (const path of filesHolding(home.outputs, "printed in shell")) writeFileSync(path, "damaged");
  await client.call("/v1/forget", { all: true });
  expect(await kept(client)).toEqual(["chat:2"]);
});

test("forgetting a range of dates erases the outputs stored in it", async () => {
  const first = await startServer();
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
  for (const days of [1, 3, 5]) {
    await first.client.call("/v1/outputs", output(`day ${days}`));
    for (const path of filesHolding(first.home.outputs, `day ${days}`)) utimesSync(path, daysAgo(days), daysAgo(days));
  }
  await first.stop();
  const { client } = await startServer(first.home);
  await client.call("/v1/forget", { from: daysAgo(4).toISOString(), to: daysAgo(2).toISOString() });
  expect(await kept(client)).toEqual(["day 1", "day 5"]);
});

test("no output is kept in a pause, and a command's output is still printed whole", async () => {
  const { client, home } = await startServer();
  await client.call("/v1/pause", { paused: true });
  expect(await client.call("/v1/hermes/output", { ...output("c"), fits: false })).toEqual({});
  const files = [{ name: "", text: "printed" }];
  await expect(client.call("/v1/outputs/index", { conversation: "c", label: "l", files })).rejects.toThrow("paused");
  const run = await keryx(home, "run", "--", process.execPath, "-p", "'printed '.repeat(1000)");
  expect(run.stdout).toContain("printed ".repeat(999));
  expect(filesHolding(home.root, "printed")).toEqual([]);

  await client.call("/v1/pause", { paused: false });
  expect(await client.call("/v1/hermes/output", { ...output("c"), fits: false })).toHaveProperty("view");
});
