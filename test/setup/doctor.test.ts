import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/client/connect.ts";
import { filesHolding } from "../support/scratch.ts";
import { CLI } from "../support/server.ts";
import { scratchUser, snapshot, write } from "./support.ts";

function patient() {
  const user = scratchUser();
  user.addProfile();
  user.wire();
  /** All that is not well, as `profile, check: message fix`. */
  async function complaints(...args: string[]) {
    const { stdout, exitCode } = await user.keryx("doctor", "--json", ...args);
    const found = JSON.parse(stdout).profiles.flatMap(({ profile, findings }) =>
      findings
        .filter(({ status }) => status === "warning" || status === "fault")
        .map(({ check, message, fix }) => `${profile}, ${check}: ${message} ${fix}`),
    );
    expect(exitCode).toBe(found.length > 0 ? 1 : 0);
    return found;
  }
  return { ...user, complaints };
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test("doctor stores and recalls even during a pause, and leaves no trace", async () => {
  const { keryx, dataOf, addProfile } = patient();
  addProfile("unused");
  const client = await connect(dataOf());
  await client.call("/v1/notes", { text: "Something of the user's" });
  await client.call("/v1/pause", { paused: true });
  const state = async () => {
    await client.call("/v1/flush", {});
    return [snapshot(dataOf().memory), await client.get("/v1/status")];
  };
  const before = await state();

  const { stdout, exitCode } = await keryx("doctor");
  expect(stdout).toMatch(/✓ Memory +stored, recalled.*It is paused.*setup --profile unused.*All is well\.$/s);
  expect(exitCode).toBe(0);
  expect(await state()).toEqual(before);
  expect(filesHolding(dataOf().root, "self-test")).toEqual([]);
});

test("a server that answers but cannot store is a fault", async () => {
  const { complaints, dataOf } = patient();
  const client = await connect(dataOf());
  const [ownerFile] = filesHolding(dataOf().memory, '"owner"');
  write(join(ownerFile!, "../conversations"), "A file where a folder belongs");
  await client.get("/v1/ping");
  expect(await complaints()).toEqual(like(/^default, Memory: .*conversations/));
});

test("an embedding endpoint that has stopped answering is named", async () => {
  const { complaints, dataOf } = patient();
  let isUp = true;
  const endpoint = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] };
    const data = [input].flat().map((_, index) => ({ index, embedding: [1, 0, 0, 0] }));
    response.writeHead(isUp ? 200 : 401).end(JSON.stringify({ data }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void endpoint.close());
  await once(endpoint, "listening");
  const { port } = endpoint.address() as AddressInfo;
  write(dataOf().config, `[embedding]\nbase_url = "http://127.0.0.1:${port}/v1"\nmodel = "m"\n`);
  expect(await complaints()).toEqual([]);
  isUp = false;
  expect(await complaints()).toEqual(like(/Model: .*by words alone/));
});

test("a cloned profile that lacks the plugin is named, with its fix", async () => {
  const { complaints, addProfile, config } = patient();
  addProfile("work", config());
  expect(await complaints()).toEqual(like(/^work, Plugin: .*lacks the plugin.*`keryx setup --profile work`/));
  expect(await complaints("--profile", "default")).toEqual([]);
});

test("a moved Node, an edited plugin and a config that drops Keryx are each named", async () => {
  const { complaints, wire, hermesHome, config } = patient();
  wire("default", ["/opt/old/node", CLI]);
  expect(await complaints()).toEqual(like(/Plugin: .*\/opt\/old\/node, which is no longer there.*`keryx setup`/));

  wire();
  appendFileSync(join(hermesHome, "plugins/keryx/__init__.py"), "# edited\n");
  write(join(hermesHome, "config.yaml"), config().replace("- keryx", "").replace("provider: keryx", "provider: ''"));
  expect(await complaints()).toEqual(
    like(/Plugin: .*edited/, /set memory\.provider to keryx/, /add keryx to plugins\.enabled/),
  );
});

test("the server is started as Hermes would start it", async () => {
  const { complaints, wire, home } = patient();
  wire("default", [process.execPath, write(join(home, "damaged.js"), 'require("./missing.js")')]);
  expect(await complaints()).toEqual(like(/Server: The server could not start.*`keryx setup`/s));
});

test("an unreadable file of an owner who is not loaded, and a refused turn, are each named", async () => {
  const { complaints, keryx, dataOf } = patient();
  const messages = [{ id: "1", role: "user" as const, text: "A visitor's words" }];
  await (await connect(dataOf())).call("/v1/messages", { owner: "telegram:7", conversation: "c", messages });
  await keryx("stop");
  const [page] = filesHolding(dataOf().memory, "A visitor's words");
  appendFileSync(page!, Buffer.from("\n\xff\xfe\nmore\n", "latin1"));
  write(join(dataOf().spool, "turn.json"), '{"path": "/v1/messages", "body": {}}');
  expect(await complaints()).toEqual(
    like(/Memory: .*telegram-7.*\.md:\d+: .*Repair/, /Spool: .*turn\.json was refused: conversation.*Delete it/),
  );
});

test("a mistake in either config is named by line", async () => {
  const { complaints, dataOf, hermesHome } = patient();
  write(join(hermesHome, "config.yaml"), "model: x\nmemory: provider: keryx\n");
  expect(await complaints()).toEqual(like(/Hermes's config: .*config\.yaml:2: not valid YAML/));
  appendFileSync(dataOf().config, "colour = 3\n");
  expect(await complaints()).toEqual(like(/Keryx's config: .*config\.toml:3: embedding\.colour/));
});
