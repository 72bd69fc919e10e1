import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import type { Client } from "../../src/client/client.ts";
import { connect } from "../../src/client/connect.ts";
import { loadConfig } from "../../src/config.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { keryx, scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";
import { conversation, MINDGRAPH_KEY, mindgraphStandIn } from "./support.ts";

const BEES = "My sister Ingrid keeps bees in Tromsø.";
const QUESTION = "Where does my sister Ingrid keep her bees?";
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 50 });
const flush = (client: Client) => client.call("/v1/flush", {});
const statusOf = async (client: Client) => (await client.get("/v1/status")).providers;

/** The first block of a language after a heading in the manual. */
function example(heading: string, language: string) {
  const section = readFileSync(packageFile("docs/providers.md"), "utf8").split(`## ${heading}\n`)[1]!;
  return section.split(`\`\`\`${language}\n`)[1]!.split("```")[0]!;
}

test("a service gets the user's masked words, and none of a stranger's, a pause's or an import's", async () => {
  const service = await mindgraphStandIn();
  const { client } = await startServer(scratchHome(WORDS_ONLY + service.config));
  await client.call("/v1/link", { account: "telegram:1", owner: "me" });
  await client.call("/v1/history", { conversation: "old", messages: [{ id: "1", role: "user", text: "Imported" }] });

  const stranger = conversation(client, { sender: "2" });
  const answers = [await stranger.opening(), await stranger.recall("Stranger's printer")];
  expect([...answers, await stranger.search("Stranger's printer")].join()).not.toMatch(/atlas|Ghent/);
  await stranger.say("Stranger's words");

  const user = conversation(client, { sender: "1" });
  await eventually(async () => expect(await user.opening()).toContain("Goal: Ship the atlas"));
  await eventually(async () => expect(await user.search("printer")).toContain("Ghent"));
  await user.recall("My password is hunter2hunter2");
  await user.say("My password is hunter2hunter2");
  await client.call("/v1/pause", { paused: true });
  await user.recall("Paused question");
  await user.search("Paused search");
  await user.say("Paused words");
  await client.call("/v1/pause", { paused: false });
  await user.end();
  // Hermes may report the last turn after the end.
  await user.say("Goodbye");

  await eventually(() => expect(service.transcripts).toHaveLength(1));
  expect(service.transcripts[0]).toBe(
    "user: My password is [masked]\n\nassistant: Noted.\n\nuser: Goodbye\n\nassistant: Noted.",
  );
  await flush(client);
  expect(JSON.stringify(service.requests)).not.toMatch(/hunter2|Stranger|Paused|Imported/);
});

test("while a service is down the local memory goes on, and what was not forgotten reaches it after a restart", async () => {
  const service = await mindgraphStandIn();
  const home = scratchHome(WORDS_ONLY + service.config);
  service.failure = new Promise(() => {});
  const server = await startServer(home);
  const { client } = server;
  const first = conversation(client);
  await first.say(BEES);
  await first.say("A regrettable remark");
  expect(await conversation(client).recall(QUESTION)).toContain(BEES);
  const { results } = await client.call("/v1/search", { query: "regrettable remark", limit: 1 });
  expect((await keryx(home, "forget", results[0]!.id)).stdout).toContain(
    "mindgraph keeps whatever it was already sent",
  );
  await server.stop("SIGKILL");

  service.failure = 503;
  const restarted = await connect(home);
  await flush(restarted);
  expect((await keryx(home, "status")).stdout).toMatch(/mindgraph, failing, 4 waiting.*answered 503/s);
  service.failure = undefined;
  await flush(restarted);
  await eventually(async () => expect(await statusOf(restarted)).toEqual([{ name: "mindgraph", waiting: 0 }]));
  expect(service.transcripts).toEqual([`user: ${BEES}\n\nassistant: Noted.`]);
  expect(filesHolding(home.root, MINDGRAPH_KEY)).toEqual([home.config]);
});

test("silence ends a session, and a later one carries only what is new", async () => {
  const service = await mindgraphStandIn();
  const { client } = await startServer(
    scratchHome(`${WORDS_ONLY}[consolidation]\ngap_minutes = 0.005\n${service.config}`),
  );
  const user = conversation(client);
  for (const [count, text] of ["One", "Two"].entries()) {
    await user.say(text, "Yes.");
    await eventually(() => expect(service.transcripts[count]).toBe(`user: ${text}\n\nassistant: Yes.`));
  }
});

test("modules that are missing, broken, crashing or looping are survived, and named by doctor", async () => {
  const modules = {
    missing: undefined,
    broken: "export default {",
    shapeless: "export default 7",
    exits: "export default { isAvailable: () => true, turnContext: () => process.exit(3) }",
    loops:
      "export default { isAvailable: () => true, turnContext(query) { while (query.includes('bees')); return 'Back' } }",
  };
  const tables = Object.keys(modules).map((name) => `[providers.modules.${name}]\npath = "${name}.mjs"\n`);
  const home = scratchHome(WORDS_ONLY + tables.join(""));
  for (const [name, code] of Object.entries(modules)) if (code) writeFileSync(join(home.root, `${name}.mjs`), code);
  const { client } = await startServer(home);
  await client.call("/v1/providers/check", {});
  await client.call("/v1/messages", { conversation: "old", messages: [{ id: "1", role: "user", text: BEES }] });

  expect(await conversation(client).recall(QUESTION)).toContain(BEES);
  await eventually(async () => expect(await conversation(client).recall("Hello")).toContain("- Back"));
  const { stdout, exitCode } = await keryx(home, "doctor");
  expect(exitCode).toBe(1);
  for (const line of [
    /missing failed.*Cannot find/,
    /broken failed/,
    /shapeless failed.*default export/,
    /exits failed.*code 3/,
  ]) {
    expect(stdout).toMatch(line);
  }
});

test("with its hooks off the local memory stores and answers searches, but adds nothing", async () => {
  const { client } = await startServer(scratchHome(`${WORDS_ONLY}[providers.local]\nhooks = false\n`));
  await conversation(client).say(`${BEES} From now on, always answer in French.`);
  const later = conversation(client);
  expect([await later.opening(), await later.recall(QUESTION)]).toEqual(["", ""]);
  expect(await later.search(QUESTION)).toContain(BEES);
});

test.each([
  ['[providers.modules.local]\npath = "a.mjs"', /providers.modules.local: must be a plain name/],
  [
    '[providers.modules.mine]\npath = "a.mjs"\nowner = "me"',
    /:3: .*unknown key; expected one of path, options, owners/,
  ],
  ['[providers.everos]\nbase_url = "localhost:8000"', /:2: providers.everos.base_url: must be an http/],
])("a mistake in %j is named", (config, message) => {
  expect(() => loadConfig(scratchHome(config).config)).toThrow(message);
});

test("the manual's own provider works as it is written", async () => {
  const file = join(scratchFolder(), "glossary.txt");
  const home = scratchHome(WORDS_ONLY + example("Writing a provider", "toml").replace("/home/you/glossary.txt", file));
  writeFileSync(join(home.root, "glossary.mjs"), example("Writing a provider", "js"));
  const { client } = await startServer(home);
  await conversation(client).say("Define SLO: service level objective");
  await eventually(() => expect(readFileSync(file, "utf8")).toBe("SLO: service level objective\n"));

  const later = conversation(client);
  expect(await later.opening()).toContain("Terms in the user's glossary: 1.");
  expect(await later.recall("Is our SLO met?")).toMatch(/From glossary.*\n- SLO: service level objective$/);
  expect(await later.search("SLO")).toMatch(/From glossary/);
});

test("the manual's TypeScript agent runs against the package", async () => {
  const { client, home } = await startServer();
  await client.call("/v1/messages", { conversation: "old", messages: [{ id: "1", role: "user", text: BEES }] });
  const project = scratchFolder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(packageFile(""), join(project, "node_modules/keryx"));
  writeFileSync(join(project, "agent.mts"), example("In a TypeScript agent", "ts"));

  const { stdout } = await execa(packageFile("node_modules/.bin/tsx"), ["agent.mts"], {
    cwd: project,
    env: { KERYX_HOME: home.root },
  });
  expect(stdout).toContain(BEES);
  expect((await client.call("/v1/list", { conversation: "monday" })).total).toBe(2);
});
