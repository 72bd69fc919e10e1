import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ownCommand } from "../../src/client/lifecycle.ts";
import { MEMORY_PROMPT } from "../../src/hosts/hermes/plugin-files.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { wire } from "../../src/hosts/hermes/setup/wiring.ts";
import { Hermes } from "../support/hermes.ts";
import { Gateway } from "../support/hermes-gateway.ts";
import { addKeryx, type Keryx } from "../support/hermes-keryx.ts";
import { capturedTurn, Messenger, newSender, ownerOf, type Sender } from "../support/hermes-messenger.ts";
import { startPython } from "../support/hermes-python.ts";
import type { ModelRequest } from "../support/scripted-model.ts";

const FACT = "My sister Ingrid keeps bees in Tromsø.";
const QUESTION = "Where does my sister Ingrid keep her bees?";
const RULE = "From now on, always give me measurements in metric units.";
const RIVAL = `from agent.memory_provider import MemoryProvider

class Rival(MemoryProvider):
    name = "rival"
    def is_available(self): return True
    def initialize(self, session_id, **kwargs): pass
    def get_tool_schemas(self): return []
    def prefetch(self, query, **kwargs): return "The rival remembers."

def register(ctx): ctx.register_memory_provider(Rival())
`;
const ALMANAC = `export default {
  isAvailable: () => true,
  sessionContext: () => "The almanac is open.",
  turnContext: (query) => (query.includes("bees") ? "Bees swarm in June." : undefined),
};`;

let hermes: Hermes;
let keryx: Keryx;
let gateway: Gateway;
let messenger: Messenger;

beforeAll(async () => {
  hermes = await Hermes.create({ "compression.protect_last_n": 2 });
  // With no notes drawn, the fact always comes by recall, and never in the opening context.
  keryx = await addKeryx(
    hermes,
    '[consolidation]\nenabled = false\n[providers.modules.almanac]\npath = "almanac.mjs"\nowners = ["*"]\n',
  );
  writeFileSync(join(keryx.home.root, "almanac.mjs"), ALMANAC);
  mkdirSync(join(hermes.home, "plugins/rival"));
  writeFileSync(join(hermes.home, "plugins/rival/__init__.py"), RIVAL);
  hermes.configure({ "memory.provider": "rival" });
  messenger = await Messenger.install(hermes);
  const client = await keryx.client();
  await client.call("/v1/messages", { conversation: "past", messages: [{ id: "1", role: "user", text: FACT }] });
  gateway = await Gateway.start(hermes);
});

afterAll(() => hermes.close());

const memoryTools = ({ tools }: ModelRequest) => tools.map(({ name }) => name).filter((name) => /^keryx_/.test(name));
const search = { tool: "keryx_search", args: { query: "Ingrid's bees" } };

const say = (sender: Sender, text: string) => capturedTurn({ hermes, messenger, keryx }, sender, text);

async function linkedSender() {
  const sender = newSender();
  await (await keryx.client()).call("/v1/link", { account: ownerOf(sender), owner: "me" });
  return sender;
}

test("beside another provider, a direct chat is captured, opened and recalled, each thing once", async () => {
  const ada = newSender();
  await say(ada, FACT);
  await (await keryx.client()).call("/v1/notes", { owner: ownerOf(ada), text: RULE, type: "rule" });
  await messenger.send(ada, "/new");

  const asked = await say(ada, QUESTION);
  expect(asked.first.user).toContain("The rival remembers.");
  const again = await say(ada, "Tell me again where my sister Ingrid keeps bees.");
  for (const text of [`user: ${FACT}`, "metric units", MEMORY_PROMPT, "The almanac is open.", "Bees swarm in June."]) {
    expect([asked.first.count(text), again.first.count(text)], text).toEqual([1, 1]);
  }
  const said = (await keryx.items(ownerOf(ada))).filter(({ role }) => role === "user").map(({ text }) => text);
  expect(said).toEqual([FACT, QUESTION, "Tell me again where my sister Ingrid keeps bees."]);
});

test("the tools reach the sender's own memory, and an undone turn is forgotten", async () => {
  const [user, stranger] = [await linkedSender(), newSender()];
  hermes.model.script(search);
  expect((await say(user, "Look it up.")).last.toolResult).toContain(FACT);
  hermes.model.script(search);
  expect((await say(stranger, QUESTION)).last.text).not.toContain("Tromsø");

  await say(stranger, "My locker is number 41.");
  await messenger.send(stranger, "/undo");
  await say(stranger, "Never mind.");
  expect(await keryx.texts(ownerOf(stranger))).not.toContain("My locker is number 41.");
});

test("the user's memory stays out of a group, whose turns are kept under each speaker", async () => {
  const inGroup = { ...(await linkedSender()), group: "club", thread: "7" };
  hermes.model.script(search);
  expect((await say(inGroup, QUESTION)).last.text).not.toContain("Tromsø");
  await say({ ...inGroup, id: "bo", name: "Bo" }, "I bring the honey.");
  const said = (await keryx.items("testchat:group:club")).filter(({ role }) => role === "user");
  expect(said.map(({ name, text }) => [name, text])).toEqual([
    ["Ada", QUESTION],
    ["Bo", "I bring the honey."],
  ]);
});

test("a caller of the API server, whom the hooks cannot tell, is recalled nothing and stored apart", async () => {
  await gateway.chat("My cousin Odd keeps goats in Bodø.", { sessionKey: "one" });
  await keryx.stored("My cousin Odd keeps goats in Bodø.", "api-history");
  hermes.model.script({ tool: "keryx_search", args: { query: "goats and bees" } });
  const { last } = await gateway.chat(`${QUESTION} And where does Odd keep goats?`, { sessionKey: "two" });
  expect(last.text).not.toMatch(/Tromsø|Bodø|almanac|swarm/);
  expect(last.toolResult).toContain("cannot tell whose conversation");
});

test("the command line recalls and captures as the user", async () => {
  const { first } = await hermes.chat(QUESTION);
  expect(first.user).toContain(FACT);
  expect(memoryTools(first)).toEqual(["keryx_add", "keryx_flush", "keryx_forget", "keryx_list", "keryx_search"]);
  expect((await keryx.texts()).filter((text) => text === QUESTION)).toHaveLength(1);
});

test("with Keryx in the slot nothing is doubled, and no turn is lost when it gives the slot up", async () => {
  const ada = newSender();
  hermes.configure({ "memory.provider": "keryx" });
  await say(ada, FACT);
  await messenger.send(ada, "/new");
  await say(ada, QUESTION);
  const { first } = await say(ada, "Tell me again where my sister Ingrid keeps bees.");
  hermes.configure({ "memory.provider": "rival" });
  expect(first.system).toContain("The almanac is open.");
  for (const text of [`user: ${FACT}`, MEMORY_PROMPT, "The almanac is open.", "Bees swarm in June."]) {
    expect(first.count(text), text).toBe(1);
  }
  expect(memoryTools(first)).toHaveLength(5);
  expect((await say(ada, "Once more, where does Ingrid keep bees?")).first.count(`user: ${FACT}`)).toBe(1);
  expect((await keryx.items(ownerOf(ada))).filter(({ role }) => role === "user")).toHaveLength(4);
});

test("an agent that keeps Keryx in its slot after the config has changed is served once", async () => {
  hermes.configure({ "memory.provider": "keryx" });
  const python = startPython(hermes);
  await python`
    from run_agent import AIAgent
    agent = AIAgent(base_url=${hermes.model.url}, api_key="test", model="scripted", platform="cli", quiet_mode=True)`;
  hermes.configure({ "memory.provider": "rival" });
  const question = "Is it in Norway that my sister Ingrid keeps bees?";
  await python`agent.run_conversation(${question}) and agent.shutdown_memory_provider()`;
  expect(hermes.model.requests.at(-1)!.count(`user: ${FACT}`)).toBe(1);
  expect((await keryx.texts()).filter((text) => text === question)).toHaveLength(1);
});

test("the tools can be switched off while the hooks go on", async () => {
  appendFileSync(keryx.home.config, "[providers.local]\ntools = false\n");
  const { first } = await hermes.chat("Remind me where Ingrid keeps bees.");
  expect(first.user).toContain(FACT);
  expect(memoryTools(first)).toEqual([]);
});

test("after `setup --no-memory` the hooks neither recall nor capture", async () => {
  const user = await linkedSender();
  wire(profileAt(hermes.home), { memory: false, outputs: true }, ownCommand());
  const { first } = await messenger.chat(user, `Off the record: ${QUESTION}`);
  expect(first.text).not.toMatch(/Tromsø|Keryx memory/);
  await (await keryx.client()).call("/v1/flush", {});
  expect((await keryx.texts()).join()).not.toContain("Off the record");
});
