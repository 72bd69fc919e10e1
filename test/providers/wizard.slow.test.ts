import { statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { loadConfig } from "../../src/config.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { type ServiceSetup, saveServices } from "../../src/setup/services.ts";
import { read, scratchUser, snapshot, write } from "../setup/support.ts";
import { scratchHermes } from "../support/hermes.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";
import { CLI, WORDS_ONLY } from "../support/server.ts";
import { MINDGRAPH_KEY, mindgraphStandIn, standIn } from "./support.ts";

const KEY = "key-for-the-models";
const ENTER = "\r";
const DOWN = "\u001b[B";

const models = () =>
  standIn(({ path, key, body }) => {
    if (key !== KEY) return 401;
    if (path === "/v1/embeddings") return { data: body.input.map(() => ({ embedding: [1, 2, 3] })) };
    if (path === "/v1/chat/completions") return { choices: [{ message: { content: "Hello." } }] };
    if (path !== "/v1/rerank") return 404;
    return { results: body.documents.map((_: string, index: number) => ({ index, relevance_score: 1 })) };
  });

test("flags set up each endpoint after testing it, and keys reach only the private config", async () => {
  const [endpoint, mindgraph] = [await models(), await mindgraphStandIn()];
  const { keryx, addProfile, dataOf, env, home } = scratchUser();
  addProfile();
  Object.assign(env, { MODELS: KEY, GRAPH: MINDGRAPH_KEY, WRONG: "a-wrong-key" });
  const flags = (name: string, from = "MODELS") => [
    `--${name}`,
    `${endpoint.url}/v1`,
    `--${name}-model`,
    `${name}-1`,
    `--${name}-key-from`,
    from,
  ];

  const before = snapshot(home);
  for (const [args, message] of [
    [flags("llm", "WRONG"), /A language model failed its test.*401/],
    [flags("rerank", "WRONG"), /A reranking endpoint failed its test.*401/],
    [flags("embedding", "WRONG"), /An embedding endpoint failed its test.*401/],
    [["--everos", `${endpoint.url}/v1`], /EverOS failed its test/],
    [["--llm", endpoint.url], /llm.model is needed/],
    [flags("llm", KEY), /--llm-key-from must name an environment variable/],
  ] as const) {
    const { stderr, exitCode } = await keryx("setup", "--yes", ...args);
    expect([stderr, exitCode]).toEqual([expect.stringMatching(message), 1]);
    expect(stderr).not.toMatch(/a-wrong-key|key-for/);
  }
  expect(snapshot(home)).toEqual(before);

  const graph = ["--mindgraph", mindgraph.url, "--mindgraph-key-from", "GRAPH"];
  const all = [...["llm", "embedding", "rerank"].flatMap((name) => flags(name)), ...graph, "--no-agent-memory"];
  const { stdout, stderr, exitCode } = await keryx("setup", "--yes", ...all);
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/embedding-1.*mindgraph is available/s), 0]);
  expect(stdout + stderr).not.toContain(KEY);
  expect(loadConfig(dataOf().config)).toMatchObject({
    llm: { model: "llm-1", api_key: KEY },
    embedding: { model: "embedding-1", enabled: true },
    rerank: { model: "rerank-1" },
    consolidation: { agent_memory: false },
  });
  expect(filesHolding(home, KEY)).toEqual([dataOf().config]);
  expect(statSync(dataOf().config).mode & 0o777).toBe(0o600);
});

test("in a terminal, a key is typed unseen, a failed test can be tried again, and unticking disconnects", async () => {
  const endpoint = await models();
  const { converse, addProfile, dataOf } = scratchUser();
  addProfile();
  write(dataOf().config, `${read(dataOf().config)}[providers.everos] # old\nbase_url = "${endpoint.url}"\n`);
  const attempt = (key: string): [string, string][] => [
    ["its address", `${endpoint.url}/v1${ENTER}`],
    ["name there", `small${ENTER}`],
    ["API key", key + ENTER],
  ];
  const { stdout, exitCode } = await converse(
    ["setup", "--memory"],
    [
      ["write Keryx's notes", "n"],
      ["any of these", ` ${DOWN}${DOWN} ${ENTER}`],
      ...attempt(""),
      ["Try again?", "y"],
      ...attempt(KEY),
      ["solved tasks", ENTER],
      ["Go ahead?", ENTER],
    ],
  );
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/answered 401.*Keryx is set up/s), 0]);
  expect(stdout).not.toContain(KEY);
  const { llm, providers } = loadConfig(dataOf().config);
  expect([llm.model, llm.api_key, providers.everos.base_url]).toEqual(["small", KEY, undefined]);
});

test("Hermes's own model is tried through real Hermes, with no key of its own", async () => {
  const hermes = await scratchHermes();
  const home = homeAt(join(hermes.home, "keryx"));
  write(home.config, WORDS_ONLY);
  hermes.onClose(() => stopServer(home));
  const options = { env: hermes.env, extendEnv: false };
  const { stdout } = await execa(process.execPath, [CLI, "setup", "--yes", "--quick", "--llm", "hermes"], options);
  expect(stdout).toContain("Hermes's own answers");
  expect(hermes.model.sideRequests.map(({ user }) => user)).toEqual(["Say hello."]);
  expect(loadConfig(home.config).llm.hermes).toBe(true);
});

const LLM = '# Mine\n[llm]\nbase_url = "https://one.example/v1" # fast\nmodel = "m"\napi_key = "k"\ndaily_tokens = 5\n';

test.each<[string, ServiceSetup["services"], string]>([
  ["another model keeps the key", { llm: { model: "n" } }, LLM.replace('"m"', '"n"')],
  [
    "another host does not get the key",
    { llm: { url: "https://two.example/v1" } },
    LLM.replace("one.", "two.").replace('api_key = "k"\n', ""),
  ],
  [
    "Hermes's model takes the endpoint's place",
    { llm: { url: "hermes" } },
    "# Mine\n[llm]\nhermes = true\ndaily_tokens = 5\n",
  ],
  ["disconnecting leaves other settings", { llm: false, rerank: false }, "# Mine\n[llm]\ndaily_tokens = 5\n"],
])("in the config, %s", (_, services, after) => {
  const profile = profileAt(scratchFolder());
  write(profile.home.config, LLM);
  saveServices({ home: profile.home, services });
  expect(read(profile.home.config)).toBe(after);
});
