import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { replaceFile } from "../../src/base/files.ts";
import type { Client } from "../../src/client/client.ts";
import { connect } from "../../src/client/connect.ts";
import { scratchUser } from "../setup/support.ts";
import { scratchHermes } from "../support/hermes.ts";
import { addKeryx } from "../support/hermes-keryx.ts";
import { filesHolding } from "../support/scratch.ts";
import { startServer, WORDS_ONLY } from "../support/server.ts";

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const texts = async (client: Client, owner = "me") =>
  (await client.call("/v1/list", { owner })).results.map(({ text }) => text);

async function startRemote() {
  const server = await startServer();
  const { token } = await server.client.asOperator().call("/v1/tokens/create", { prefixes: ["ann/"] });
  return { server, token, url: server.address.url };
}

test("Hermes recalls, through a remote server, what a second Hermes home stored while that was away", async () => {
  const FACT = "My sister Ingrid keeps bees in Tromsø.";
  const { server, token, url } = await startRemote();
  const machine = async (name: string) => {
    const hermes = await scratchHermes();
    const remote = `[remote]\nurl = "${url}"\ntoken = "${token}"\nprefix = "ann/"\nmachine = "${name}"\n`;
    const keryx = await addKeryx(hermes, WORDS_ONLY + remote);
    return { hermes, keryx, local: await keryx.client() };
  };
  const [laptop, desk] = await Promise.all([machine("laptop"), machine("desk")]);
  await server.stop();
  await laptop.hermes.chat(FACT);
  expect((await laptop.local.get("/v1/status")).spool.waiting).toBeGreaterThan(0);

  const { client } = await startServer(server.home, [], ["--port", new URL(url).port]);
  await eventually(async () => expect(await texts(client, "ann/me")).toContain(FACT));
  const asked = await desk.hermes.chat("Where does my sister Ingrid keep her bees?");
  // Whether it comes in the opening or in the turn's block depends on whether it has become a note by now.
  expect(asked.first.count(FACT)).toBe(1);
  await eventually(() => expect(filesHolding(laptop.keryx.home.root, "Ingrid")).toEqual([]));
});

test("setup --url keeps profiles apart, and outputs and pauses on the machine", async () => {
  const { server, token, url } = await startRemote();
  const user = scratchUser();
  for (const profile of ["default", "work"]) user.addProfile(profile);
  const setUp = (given: string) => user.keryx("setup", "--yes", "--all-profiles", "--url", url, "--token", given);
  expect((await setUp("keryx_wrong")).stderr).toContain("missing, wrong or revoked");
  const single = await server.client.asOperator().call("/v1/tokens/create", { owners: ["ann"] });
  expect((await setUp(single.token)).stderr).toContain("Several profiles would share");
  expect((await setUp(token)).stdout).toContain("stored, recalled and erased");

  const [home, work] = [await connect(user.dataOf()), await connect(user.dataOf("work"))];
  await home.call("/v1/tools/call", { conversation: "c", name: "keryx_add", args: { content: "At home" } });
  expect(await work.call("/v1/notes", { text: "At work" })).toMatchObject({ owner: "me" });
  await work.call("/v1/link", { account: "telegram:1" });
  expect([await texts(home), await texts(work, "telegram:1")]).toEqual([["At home"], ["At work"]]);
  expect(await texts(server.client, "ann/profile:work/me")).toEqual(["At work"]);
  expect(await home.get("/v1/owners")).toMatchObject({ owners: ["me"], links: [] });
  expect(await work.get("/v1/status")).toMatchObject({ remote: url, records: 1 });

  await work.call("/v1/pause", { paused: true });
  const said = { conversation: "c", messages: [{ id: "1", role: "user" as const, text: "Hello" }] };
  expect([await work.call("/v1/messages", said), await home.call("/v1/messages", said)]).toEqual([
    { stored: 0 },
    { stored: 1 },
  ]);

  // A token that has been revoked loses no turn either.
  const operator = server.client.asOperator();
  for (const { id } of (await operator.get("/v1/tokens")).tokens) await operator.call("/v1/tokens/revoke", { id });
  replaceFile(join(user.dataOf().spool, "1.json"), JSON.stringify({ path: "/v1/messages", body: said }));
  expect((await home.call("/v1/flush", {})).spool).toMatchObject({ waiting: 1, refused: [] });
  const output = {
    conversation: "c",
    tool: "terminal",
    command: "make",
    exit_code: 0,
    output: "Quenby\n".repeat(9000),
  };
  expect((await home.call("/v1/outputs", output)).handle).toBeTruthy();
  expect(filesHolding(server.home.root, "Quenby")).toEqual([]);
});
