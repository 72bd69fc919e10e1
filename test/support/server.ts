import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { onTestFinished, vi } from "vitest";
import { type Home, homeAt, packageFile } from "../../src/base/paths.ts";
import { type Address, readAddress } from "../../src/client/address.ts";
import { Client } from "../../src/client/client.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { scratchFolder } from "./scratch.ts";

export const CLI = packageFile("dist/cli/main.js");

/** For tests that are not about ranking: the server starts sooner with no model to load. */
export const WORDS_ONLY = "[embedding]\nenabled = false\n";

/** A data folder for the current test. Any server on it is stopped when the test ends. */
export function scratchHome(config = WORDS_ONLY): Home {
  const home = homeAt(`${scratchFolder()}/keryx`);
  mkdirSync(home.root, { mode: 0o700 });
  writeFileSync(home.config, config, { mode: 0o600 });
  onTestFinished(async () => void (await stopServer(home)));
  return home;
}

export interface TestServer {
  home: Home;
  address: Address;
  client: Client;
  process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs the built `keryx serve` on a data folder. `wrapper` is a command to run it under. */
export async function startServer(
  home: Home = scratchHome(),
  wrapper: string[] = [],
  flags: string[] = [],
): Promise<TestServer> {
  const [program, ...args] = [...wrapper, process.execPath, CLI, "serve", ...flags];
  const child = spawn(program!, args, {
    env: { ...process.env, KERYX_HOME: home.root },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(child, "exit");
  const address = await vi.waitUntil(
    () => {
      if (child.exitCode !== null) throw new Error("The server exited");
      const found = readAddress(home);
      return found?.pid === child.pid && found;
    },
    { timeout: 30_000, interval: 10 },
  );
  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    await exited;
  }
  return { home, address, client: new Client(address), process: child, stop };
}

/** Runs the built command on a data folder, and gives its result whatever the exit code. */
export const keryx = (home: Home, ...args: string[]) =>
  execa(process.execPath, [CLI, ...args], {
    env: { KERYX_HOME: home.root, HERMES_HOME: `${home.root}/..`, XDG_DATA_HOME: `${home.root}/../data` },
    stdin: "ignore",
    reject: false,
  });

/** Waits until every record has its vector. */
export const settle = (client: Client) =>
  vi.waitUntil(
    async () => {
      const { embedder, pending, reason } = await client.get("/v1/status");
      if (embedder === "failed" || embedder === "off") throw new Error(`The embedder is ${embedder}: ${reason}`);
      return embedder === "ready" && pending === 0;
    },
    { timeout: 240_000, interval: 25 },
  );
