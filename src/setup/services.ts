import { parse } from "smol-toml";
import { z } from "zod";
import { type Setting, withSetting } from "../base/config-file.ts";
import { KeryxError, messageOf } from "../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../base/files.ts";
import type { Home } from "../base/paths.ts";
import { type Config, configSchema, loadConfig } from "../config.ts";
import { everosProvider } from "../hosts/everos/provider.ts";
import { endpointChat, greet } from "../models/chat.ts";
import { type Endpoint, postJson } from "../models/endpoint.ts";
import { loadEndpointEmbedder } from "../models/endpoint-embedder.ts";
import type { EndpointSettings } from "../models/settings.ts";
import { mindgraphProvider } from "../providers/mindgraph.ts";
import { HERMES_MODEL, SERVICE_LIST, SERVICES, type ServiceName } from "./service-list.ts";

/** How to reach a service. What is left out stays as it was. */
export interface Access {
  url?: string | undefined;
  model?: string | undefined;
  key?: string | undefined;
}

/** Changes to Keryx's own config. `false` disconnects a service. */
export interface ServiceSetup {
  home: Home;
  services: Partial<Record<ServiceName, Access | false>>;
  agentMemory?: boolean;
}

/** Long enough for a local server to load its model. */
const TEST_MS = 60_000;

const settingsOf = (config: Config, name: ServiceName): EndpointSettings =>
  name === "everos" || name === "mindgraph" ? config.providers[name] : config[name];

export const addressOf = (config: Config, name: ServiceName): string | undefined =>
  name === "llm" && config.llm.hermes ? HERMES_MODEL : settingsOf(config, name).base_url;

const originOf = (url = ""): string => (URL.canParse(url) ? new URL(url).origin : url);

function changesFor(name: ServiceName, access: Access | false, config: Config): Record<string, Setting> {
  const former = addressOf(config, name);
  const noKey = { api_key: undefined, api_key_env: undefined };
  const nothing = { base_url: undefined, model: undefined, hermes: undefined, ...noKey };
  // With no address, `[embedding]` may name a local model, which stays.
  if (access === false) return former === undefined ? {} : nothing;
  const { url = former, model = former && settingsOf(config, name).model, key } = access;
  if (url === undefined)
    throw new KeryxError("invalid_input", `${SERVICES[name].label} needs an address: --${name} URL.`);
  if (name === "llm" && url === HERMES_MODEL) return { ...nothing, hermes: true };
  return {
    base_url: url,
    model,
    hermes: undefined,
    // A key is for one host, and must not follow the address to another.
    ...((key || originOf(url) !== originOf(former)) && { ...noKey, api_key: key || undefined }),
    ...(name === "embedding" && { enabled: undefined }),
  };
}

/** The config as it would be after setup. Nothing is written. Throws if it would not be valid. */
function draftConfig({ home, services, agentMemory }: ServiceSetup): { text: string; config: Config } {
  const current = loadConfig(home.config);
  let text = readTextIfPresent(home.config) ?? "";
  for (const [name, { table }] of SERVICE_LIST) {
    const access = services[name];
    const changes = access === undefined ? [] : Object.entries(changesFor(name, access, current));
    // Each key goes in just under the table's heading, so the last comes first.
    for (const [key, value] of changes.reverse()) text = withSetting(home, text, table, key, value);
  }
  if (agentMemory !== undefined && agentMemory !== current.consolidation.agent_memory) {
    text = withSetting(home, text, "consolidation", "agent_memory", agentMemory);
  }
  const result = configSchema.safeParse(parse(text));
  if (result.success) return { text, config: result.data };
  const faults = result.error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`);
  throw new KeryxError("invalid_input", faults.join("\n"));
}

/** One real call each, with none of the user's text. */
const TESTS: Record<ServiceName, (endpoint: Endpoint, signal: AbortSignal) => unknown> = {
  everos: (endpoint, signal) => everosProvider(endpoint).isAvailable({ signal }),
  mindgraph: (endpoint, signal) => mindgraphProvider(endpoint).isAvailable({ signal }),
  llm: (endpoint, signal) => greet(endpointChat(endpoint), signal),
  embedding: (endpoint, signal) => loadEndpointEmbedder(endpoint, { signal, onDownload() {} }),
  rerank: (endpoint, signal) =>
    postJson(endpoint, {
      path: "/rerank",
      body: { model: endpoint.model, query: "hello", documents: ["hello"] },
      answer: z.object({ results: z.array(z.object({ relevance_score: z.number() })).min(1) }),
      signal,
    }),
};

/** Tries each endpoint that the setup sets, and throws for the first that does not work. */
export async function testServices(setup: ServiceSetup): Promise<void> {
  const { config } = draftConfig(setup);
  for (const [name, { label }] of SERVICE_LIST) {
    const settings = settingsOf(config, name);
    if (!setup.services[name] || !settings.base_url) continue;
    try {
      await TESTS[name](settings as Endpoint, AbortSignal.timeout(TEST_MS));
    } catch (error) {
      throw new KeryxError("unavailable", `${label} failed its test: ${messageOf(error)}`);
    }
  }
}

/** The file is made private to the user, as it may now hold keys. */
export function saveServices(setup: ServiceSetup): void {
  const { text } = draftConfig(setup);
  const path = setup.home.config;
  if (text !== (readTextIfPresent(path) ?? "")) replaceFile(path, text);
}
