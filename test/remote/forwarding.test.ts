import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replaceFile } from "../../src/base/files.ts";
import type { ApiInput } from "../../src/client/client.ts";
import { conversation, mindgraphStandIn } from "../providers/support.ts";
import { scratchFolder } from "../support/scratch.ts";
import { scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";

async function startPair(grant: ApiInput<"/v1/tokens/create">, farConfig = "") {
  const far = await startServer(scratchHome(WORDS_ONLY + farConfig));
  const { token } = await far.client.asOperator().call("/v1/tokens/create", grant);
  const remote = `[remote]\nurl = "${far.address.url}"\ntoken = "${token}"\nprefix = "ann/"\n`;
  return { far, near: await startServer(scratchHome(WORDS_ONLY + remote)) };
}

const said = (owner: string, conversation = "c") => ({
  ...{ owner, conversation },
  messages: [{ id: "1", role: "user" as const, text: "Hello" }],
});

test("a notes folder is added on the server that recalls, and refused on a machine that only forwards", async () => {
  const { far, near } = await startPair({ prefixes: ["ann/"] });
  const path = scratchFolder();
  writeFileSync(join(path, "boiler.md"), "The Vaillant boiler should read 1.5 bar.");
  await expect(near.client.asOperator().call("/v1/folders/add", { path })).rejects.toThrow("Do this on that server");
  await far.client.asOperator().call("/v1/folders/add", { path, owner: "ann/me" });
  const { results } = await near.client.call("/v1/search", { query: "Vaillant boiler" });
  expect(results).toMatchObject([{ kind: "file", path: join(path, "boiler.md") }]);
});

test("forgetting also erases the owner's tool outputs on this machine, and nobody else's", async () => {
  const { client } = (await startPair({ prefixes: ["ann/"] })).near;
  for (const owner of ["me", "telegram:1", "telegram:2"]) await client.call("/v1/messages", said(owner, owner));
  await client.call("/v1/link", { account: "telegram:1" });
  for (const conversation of ["me", "telegram:1", "telegram:2", "a command"])
    await client.call("/v1/outputs", { conversation, tool: "terminal", output: "Quenby\n".repeat(9000) });
  const forget = (owner: string, dry_run = false) => client.call("/v1/forget", { owner, all: true, dry_run });
  expect(await forget("telegram:1", true)).toMatchObject({ forgotten: 1, outputs: 1 });
  expect(await forget("me")).toEqual({ forgotten: 2, outputs: 3 });
  expect(await forget("telegram:2")).toEqual({ forgotten: 1, outputs: 1 });
});

test("a turn waits while the server's operator can mend its refusal, and is set aside if not", async () => {
  const { far, near } = await startPair({ owners: ["ann/me"] });
  await far.client.call("/v1/link", { account: "bob", owner: "ann/me" });
  for (const owner of ["me", "stranger"])
    replaceFile(join(near.home.spool, `${owner}.json`), JSON.stringify({ path: "/v1/messages", body: said(owner) }));
  expect((await near.client.call("/v1/flush", {})).spool).toMatchObject({
    waiting: 1,
    stalled: expect.stringContaining("linked"),
    refused: [{ reason: expect.stringContaining("does not reach ann/stranger") }],
  });
  await far.client.call("/v1/unlink", { account: "bob" });
  await expect.poll(async () => (await near.client.call("/v1/flush", {})).spool.waiting, { timeout: 30_000 }).toBe(0);
  expect((await far.client.call("/v1/list", { owner: "ann/me" })).total).toBe(1);
});

test("what is asked in a pause on this machine is neither recorded by the server nor passed to its providers", async () => {
  const service = await mindgraphStandIn();
  const { far, near } = await startPair({ prefixes: ["ann/"] }, `${service.config}owner = "ann/me"\n`);
  const user = conversation(near.client);

  await near.client.call("/v1/pause", { paused: true });
  await user.recall("Paused question");
  await user.search("Paused search");
  await near.client.call("/v1/recall", { conversation: "c", query: "Paused command" });
  await near.client.call("/v1/pause", { paused: false });
  await near.client.call("/v1/recall", { conversation: "c", query: "Open question" });
  await expect.poll(() => user.search("printer"), { timeout: 30_000 }).toContain("Ghent");

  expect((await far.client.asOperator().call("/v1/recall/recent", { owner: "ann/me" })).recalls).toHaveLength(1);
  expect(JSON.stringify(service.requests)).not.toContain("Paused");
});
