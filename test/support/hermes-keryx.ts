import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { connect } from "../../src/client/connect.ts";
import { ownCommand, stopServer } from "../../src/client/lifecycle.ts";
import { installPlugin, PLUGIN_NAME } from "../../src/hosts/hermes/plugin-files.ts";
import type { Hermes } from "./hermes.ts";
import { modelEnv } from "./model.ts";
import type { ModelRequest } from "./scripted-model.ts";
import { WORDS_ONLY } from "./server.ts";

/** For tests of a turn's recall, which leaves out a fact that the opening context has already given. */
export const NO_OPENING = "[consolidation]\nopening_chars = 0\n";

/** Installs the plugin, for the built Keryx, and switches it on. Its server is stopped when Hermes is closed. */
export async function addKeryx(hermes: Hermes, config = "") {
  if (!config.includes(WORDS_ONLY)) await modelEnv();
  const home = homeAt(join(hermes.home, "keryx"));
  mkdirSync(home.root, { mode: 0o700 });
  writeFileSync(home.config, config, { mode: 0o600 });
  installPlugin(hermes.home, { command: ownCommand(), dataFolder: home.root });
  hermes.configure({ "memory.provider": PLUGIN_NAME });
  hermes.enablePlugin(PLUGIN_NAME);
  hermes.onClose(() => stopServer(home));

  /** An owner's records, oldest first. */
  async function items(owner = "me") {
    return (await (await connect(home)).call("/v1/list", { owner, limit: 1000 })).results.reverse();
  }
  const texts = async (owner?: string) => (await items(owner)).map(({ text }) => text);

  return {
    home,
    client: () => connect(home),
    stop: () => stopServer(home),
    items,
    texts,
    /** Waits for a text to be stored, since Hermes captures a turn after it has replied. */
    stored: (text: string, owner?: string) =>
      vi.waitFor(async () => expect(await texts(owner)).toContain(text), { timeout: 20_000, interval: 20 }),
  };
}

/** Has the plugin and Hermes wait for a server that is starting for as long as a busy machine needs. */
export function waitForColdStarts(hermes: Hermes) {
  const patience = `
START_SECONDS = 120.0
__import__("agent.memory_manager").memory_manager._EXTERNAL_PREFETCH_TIMEOUT_S = START_SECONDS
`;
  appendFileSync(join(hermes.home, "plugins/keryx/bridge/server.py"), patience);
}

export type Keryx = Awaited<ReturnType<typeof addKeryx>>;

/** What recall added to the latest user message. */
export const recallIn = (request: ModelRequest) =>
  /<memory-context>(.*)<\/memory-context>/s.exec(request.user)?.[1] ?? "";
