import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { copiesHermesHolds } from "../../src/hosts/hermes/history/copies.ts";
import { importHermesHistory } from "../../src/hosts/hermes/history/import.ts";
import { Hermes } from "../support/hermes.ts";
import { addKeryx, type Keryx, NO_OPENING, recallIn, waitForColdStarts } from "../support/hermes-keryx.ts";
import { type Python, startPython } from "../support/hermes-python.ts";
import { filesHolding } from "../support/scratch.ts";

const EARLIER = "I am allergic to hazelnuts.";
const FACT = "Ingrid keeps bees in Tromsø.";
const QUESTION = "Where does my sister Ingrid keep her bees?";

let hermes: Hermes;
let keryx: Keryx;
let earlierSession: string;

beforeAll(async () => {
  hermes = await Hermes.create({ "approvals.destructive_slash_confirm": false, "approvals.timeout": 1 });
  earlierSession = (await hermes.chat(EARLIER)).session;
  keryx = await addKeryx(hermes, NO_OPENING);
  waitForColdStarts(hermes);
  await importHermesHistory(await keryx.client(), hermes.home);
});

afterAll(() => hermes.close());

describe("hermes chat", () => {
  test("history from before Keryx is there, and a new fact arrives in the next conversation, once", async () => {
    const told = await hermes.chat(`${FACT} Also, which nuts am I allergic to?`);
    expect(told.first.count(EARLIER)).toBe(1);

    await keryx.stop();
    const asked = await hermes.chat(QUESTION);
    expect(recallIn(asked.first)).toContain(FACT);

    await keryx.stop();
    const resumed = await hermes.chat("Remind me where Ingrid keeps bees.", { resume: asked.session });
    expect(resumed.first.count(FACT)).toBe(1);
    expect(resumed.first.system).toBe(asked.first.system);

    const forgotten = (await keryx.items()).filter(({ text }) => text === EARLIER);
    const holders = [earlierSession, told.session];
    expect(copiesHermesHolds(hermes.home, forgotten).sessions).toEqual(holders);
  });

  test("a kanban worker may search and save, but its prompt is not the user's words, and it cannot forget", async () => {
    const { id } = (await keryx.items()).find(({ text }) => text === EARLIER)!;
    hermes.model.script(
      { tool: "keryx_search", args: { query: "allergic to hazelnuts" } },
      { tool: "keryx_add", args: { content: "The linter needs Python 3.11." } },
      { tool: "keryx_forget", args: { ids: [id] } },
    );
    const { requests } = await hermes.chat("work kanban task t_1234", { env: { HERMES_KANBAN_TASK: "t_1234" } });
    expect(requests[0]!.user).not.toContain("<memory-context>");
    expect(requests[1]!.toolResult).toContain(EARLIER);
    expect(requests[3]!.toolResult).toContain("BLOCKED");

    await importHermesHistory(await keryx.client(), hermes.home);
    const texts = await keryx.texts();
    expect(texts).toEqual(expect.arrayContaining([EARLIER, "The linter needs Python 3.11."]));
    expect(texts.join()).not.toContain("kanban");
  });

  test("a profile that was given a copy of the plugin has a memory of its own", async () => {
    const profile = join(hermes.home, "profiles/work");
    mkdirSync(profile, { recursive: true });
    for (const name of ["config.yaml", "plugins"])
      cpSync(join(hermes.home, name), join(profile, name), { recursive: true });
    const home = homeAt(join(profile, "keryx"));
    hermes.onClose(() => stopServer(home));

    const { first } = await hermes.chat("Which nuts am I allergic to, for the office canteen?", { profile: "work" });
    expect(first.tools.map(({ name }) => name)).toContain("keryx_search");
    expect(first.text).not.toContain("hazelnuts");
    expect(filesHolding(home.memory, "office canteen")).not.toEqual([]);
    expect(filesHolding(keryx.home.root, "office canteen")).toEqual([]);
  });
});

describe("Hermes's commands", () => {
  test("memory setup switches the provider on, and memory status shows it", async () => {
    hermes.configure({ "memory.provider": "" });
    await hermes.run("memory", "setup", "keryx");
    const { stdout } = await hermes.run("memory", "status");
    expect(stdout).toMatch(/Provider: +keryx/);
    expect(stdout).toContain(keryx.home.root);
    expect(stdout).toMatch(/Status: +available/);
  });

  test("keryx status and keryx search run on this profile's memory", async () => {
    expect(JSON.parse((await hermes.run("keryx", "status", "--json")).stdout).home).toBe(keryx.home.root);
    expect((await hermes.run("keryx", "search", "allergic", "hazelnuts", "--limit", "1")).stdout).toContain(EARLIER);
  });
});

describe("the interactive command line", () => {
  let python: Python;

  beforeAll(async () => {
    hermes.configure({ "model.context_length": 64_000, "compression.protect_last_n": 4 });
    python = startPython(hermes, { HERMES_INTERACTIVE: "1" });
    await python`
      from cli import HermesCLI
      shell = HermesCLI()`;
  });

  const settle = () => python`shell.agent and shell.agent._memory_manager.flush_pending()`;

  async function command(line: string): Promise<string> {
    await python`shell.process_command(${line})`;
    await settle();
    return python`shell.session_id`;
  }

  const say = (text: string) =>
    hermes.turn(async () => {
      const reply = await python`shell.chat(${text})`;
      await settle();
      return { reply, session: await python`shell.session_id` };
    });

  const saidIn = async (conversation: string) =>
    (await keryx.items())
      .filter(({ role, sources }) => role === "user" && sources[0]!.conversation === conversation)
      .map(({ text }) => text);

  test("turns follow /new, /resume and /branch", async () => {
    const first = (await say("The first.")).session;
    const second = await command("/new");
    await say("The second.");
    await command(`/resume ${first}`);
    await say("Back in the first.");
    const branch = await command("/branch");
    await say("In the branch.");

    await importHermesHistory(await keryx.client(), hermes.home);
    expect(await saidIn(first)).toEqual(["The first.", "Back in the first."]);
    expect(await saidIn(second)).toEqual(["The second."]);
    expect(await saidIn(branch)).toEqual(["In the branch."]);
  });

  test("/undo removes the turns at once, and what they were sent can be recalled again", async () => {
    const session = await command("/new");
    await say("Good morning.");
    await say("Which nuts am I allergic to?");
    await say("My locker number is 88.");
    await command("/undo 2");
    expect(await saidIn(session)).toEqual(["Good morning."]);
    expect(filesHolding(keryx.home.root, "locker number")).toEqual([]);
    expect((await say("Which nuts am I allergic to?")).first.count(EARLIER)).toBe(1);
  });

  test("a compaction in the middle of a turn lets earlier turns in, and doubles nothing", async () => {
    const session = await command("/new");
    const said = ["Hello.", "yes", "The greenhouse thermostat is set to 19 degrees.", "yes", "Read the logs."];
    for (const text of said.slice(0, -1)) await say(text);
    const logs = Array.from({ length: 8 }, (_, index) => join(hermes.userHome, `${index}.log`));
    for (const path of logs) writeFileSync(path, `${path} is a line of a log that goes on\n`.repeat(330));
    hermes.model.script(...logs.map((path) => ({ tool: "read_file", args: { path } })), "They are fine.");
    const { last } = await say("Read the logs.");
    expect(last.text).toContain("[CONTEXT COMPACTION");
    expect(last.text).not.toContain("thermostat");

    const question = "What is the greenhouse thermostat set to?";
    expect(recallIn((await say(question)).first)).toContain("19 degrees");
    expect(await importHermesHistory(await keryx.client(), hermes.home)).toMatchObject({ messages: 0 });
    expect(await saidIn(session)).toEqual([...said, question]);

    await (await keryx.client()).call("/v1/forget", { owner: "me", conversation: session });
    expect(await importHermesHistory(await keryx.client(), hermes.home)).toMatchObject({ messages: 0 });
  });
});
