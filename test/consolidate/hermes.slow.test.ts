import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { connect } from "../../src/client/connect.ts";
import { Hermes } from "../support/hermes.ts";
import { Gateway } from "../support/hermes-gateway.ts";
import { addKeryx, type Keryx, recallIn } from "../support/hermes-keryx.ts";
import { Messenger, type Sender } from "../support/hermes-messenger.ts";
import { WORDS_ONLY } from "../support/server.ts";

const METRIC = "From now on, always give me measurements in metric units";
const IMPERIAL = "Actually, use imperial from now on";
const GOAL = "My goal is to run a marathon in October.";

let hermes: Hermes;
let keryx: Keryx;
let messenger: Messenger;

beforeAll(async () => {
  hermes = await Hermes.create();
  keryx = await addKeryx(hermes, WORDS_ONLY);
  messenger = await Messenger.install(hermes);
  await Gateway.start(hermes);
});

afterAll(() => hermes.close());

const newSender = (): Sender => ({ id: randomUUID().slice(0, 8), name: "Ada" });
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000, interval: 100 });

async function say(sender: Sender, text: string, reply = `Reply ${randomUUID().slice(0, 8)}.`) {
  hermes.model.fallback = reply;
  const turn = await messenger.chat(sender, text);
  await keryx.stored(reply, `testchat:${sender.id}`);
  return turn.last;
}

async function inNewConversation(sender: Sender, text = "Hello again") {
  await messenger.send(sender, "/new");
  return say(sender, text);
}

test("a rule and a goal open the next conversation, the assistant's words do not, and a new rule takes the old one's place", async () => {
  const [user, listener] = [newSender(), newSender()];
  const first = await say(user, METRIC);
  expect((await say(user, GOAL)).system).toBe(first.system);
  await say(listener, "Say something.", `${METRIC}. ${GOAL}`);

  const next = await inNewConversation(user, "Which measurements do I want, metric units?");
  expect(next.system).toContain(METRIC);
  expect(next.system).toContain(GOAL);
  expect(recallIn(next)).not.toContain(METRIC);
  expect((await inNewConversation(listener)).system).not.toMatch(/metric units|marathon/);

  expect((await say(user, IMPERIAL)).system).toBe(next.system);
  const { system } = await inNewConversation(user);
  expect(system).toContain(IMPERIAL);
  expect(system).toContain(GOAL);
  expect(system).not.toContain("metric units");
});

test("while the server is down a conversation opens with the last good copy, less what was forgotten, and nobody else's", async () => {
  const [user, stranger] = [newSender(), newSender()];
  await say(user, METRIC);
  await say(user, GOAL);
  await inNewConversation(user);
  const owner = `testchat:${user.id}`;
  const goal = (await keryx.items(owner)).find(({ text }) => text === GOAL)!;
  await (await keryx.client()).call("/v1/forget", { owner, ids: [goal.id] });
  await messenger.send(user, "/new");

  const { pid } = await (await keryx.client()).get("/v1/status");
  process.kill(pid, "SIGSTOP");
  try {
    const { system } = (await messenger.chat(user, "Hello")).last;
    expect(system).toContain(METRIC);
    expect(system).not.toContain("marathon");
    expect((await messenger.chat(stranger, "Hello")).last.system).not.toContain(METRIC);
  } finally {
    process.kill(pid, "SIGCONT");
  }
});

test("in a repository a turn records its project and its case, and Hermes's own model summarises it with no second key", async () => {
  await keryx.stop();
  writeFileSync(keryx.home.config, `${readFileSync(keryx.home.config)}[llm]\nhermes = true\n`);
  const [repository, rule] = [join(hermes.userHome, "billing"), "In this repo, always use pnpm."];
  mkdirSync(join(repository, ".git"), { recursive: true });
  const commands = ["ls no-such-folder", "mkdir build", "ls build"];
  hermes.model.script(
    ...commands.map((command) => ({ tool: "terminal", args: { command } })),
    "The build folder is ready.",
  );
  hermes.model.sideReply = JSON.stringify({
    subject: "The build folder",
    summary: "A build folder was made.",
    notes: [],
  });
  await hermes.spawn("hermes", ["chat", "-Q", "-q", `${rule} Make a build folder.`], { cwd: repository });

  const client = await connect(keryx.home);
  const list = async (kind: "case" | "episode") => (await client.call("/v1/list", { kinds: [kind] })).results;
  await eventually(async () => expect(await list("case")).toMatchObject([{ project: repository }]));
  expect((await list("case"))[0]!.text).toMatch(
    /Failed:\n- terminal: ls no-such-folder → .*No such file.*\n\nWorked:\n- terminal: mkdir build/,
  );
  await client.call("/v1/flush", {});
  await eventually(async () =>
    expect(await list("episode")).toMatchObject([{ subject: "The build folder", origin: "llm" }]),
  );
  expect((await client.get("/v1/status")).llm!.tokens_today).toBeGreaterThan(0);

  hermes.model.fallback = "Hello.";
  const before = hermes.model.requests.length;
  await hermes.spawn("hermes", ["chat", "-Q", "-q", "Hello"], { cwd: repository });
  expect(hermes.model.requests[before]!.system).toContain(rule);
  expect((await client.call("/v1/opening", {})).text).toBe("");
});
