import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { KeryxError, messageOf } from "../../../base/errors.ts";
import { makePrivateFolder, PRIVATE_FILE, readTextIfPresent, replaceFile } from "../../../base/files.ts";
import { procStat, withUsersUmask } from "../../../base/processes.ts";
import { controlPaths } from "../../../control/paths.ts";
import { maskSecrets } from "../../../text/secrets.ts";

const START_MS = 100_000;
const GRACE_MS = 8000;
const POLL_MS = 100;
const EXCERPT_LINES = 10;
const WINDOWS = process.platform === "win32";

/** Below the ports that a system hands out by itself, one of which could be taken while Hermes starts. */
const anyPort = (): number => randomInt(20_000, 30_000);

/** `port` if it is free on the loopback address, or else one that is. */
export async function freePort(port = anyPort(), triesLeft = 20): Promise<number> {
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (triesLeft === 0) throw error;
    return freePort(anyPort(), triesLeft - 1);
  }
  const bound = server.address() as AddressInfo;
  await once(server.close(), "close");
  return bound.port;
}

/** When a live process began. With its id, that tells it from a later one that was given the same id. */
function birthOf(pid: number): string | undefined {
  try {
    if (process.platform === "linux") {
      const { state, startTime } = procStat(pid);
      return state === "Z" ? undefined : startTime;
    }
    const args = ["LC_ALL=C", "TZ=UTC", "ps", "-o", "lstart=", "-p", String(pid)];
    return execFileSync("env", args, { encoding: "utf8", stdio: "pipe" }).trim() || undefined;
  } catch {
    // Each way of asking fails when there is no such process.
    return undefined;
  }
}

/** PowerShell takes most of a second to answer, so it is asked only when a process is started or is to be ended. */
async function birthOnWindows(pid: number): Promise<string | undefined> {
  const { execa } = await import("execa");
  const command = `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`;
  return (await execa("powershell", ["-NoProfile", "-Command", command], { reject: false })).stdout || undefined;
}

export function isAlive(pid: number): boolean {
  // Elsewhere, a process that has died still takes signals until its parent collects it.
  if (!WINDOWS) return birthOf(pid) !== undefined;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** It leads a process group, or on Windows a tree under `hermes.cmd`, which holds its helpers too. */
async function end({ pid, birth }: Running, signal: NodeJS.Signals): Promise<void> {
  if (WINDOWS) {
    const { execa } = await import("execa");
    if ((await birthOnWindows(pid)) === birth)
      await execa("taskkill", ["/pid", `${pid}`, "/t", "/f"], { reject: false });
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch {
    // It has just ended by itself.
  }
}

/** Hermes may give the cause first, or last. */
export function excerptOf(output: string): string {
  const lines = maskSecrets(stripVTControlCharacters(output))
    .split("\n")
    .filter((line) => line.trim());
  const isShort = lines.length <= 2 * EXCERPT_LINES;
  return (isShort ? lines : [...lines.slice(0, EXCERPT_LINES), "…", ...lines.slice(-EXCERPT_LINES)]).join("\n");
}

interface Running {
  pid: number;
  birth: string;
  url: string;
  plugin?: string;
}

export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  url: string;
  /** A digest of the plugin that it loads as it starts. */
  plugin?: string;
}

/** A gateway or dashboard that Keryx started. It outlives the server, so that a restart does not end its runs. */
export class OwnProcess {
  readonly #folder: string;
  readonly #record: string;
  readonly log: string;

  constructor(
    dataFolder: string,
    readonly name: "gateway" | "dashboard",
  ) {
    this.#folder = controlPaths(dataFolder).hermes;
    this.#record = join(this.#folder, `${name}.json`);
    this.log = join(this.#folder, `${name}.log`);
  }

  /** Undefined unless the very process that Keryx started is alive. */
  find(): Running | undefined {
    try {
      const { pid, url, plugin, birth, folder } = JSON.parse(readFileSync(this.#record, "utf8"));
      // A record that came with a copy of the data folder names the original's process.
      const isOurs = folder === realpathSync(this.#folder) && Number.isInteger(pid) && birth;
      return isOurs && (WINDOWS ? isAlive(pid) : birthOf(pid) === birth) ? { pid, birth, url, plugin } : undefined;
    } catch {
      return undefined;
    }
  }

  async launch({ program, args, cwd, env, url, plugin }: Launch): Promise<void> {
    const { execa } = await import("execa");
    makePrivateFolder(this.#folder);
    const log = openSync(this.log, "w", PRIVATE_FILE);
    const child = execa(...withUsersUmask(program, args), {
      ...{ cwd, env, extendEnv: false, detached: true, cleanup: false, reject: false },
      // execa's types name only the standard descriptors, though it takes any.
      stdio: ["ignore", log as 1, log as 2],
    });
    closeSync(log);
    child.unref();
    const { pid } = child;
    if (pid === undefined) {
      const { cause } = await child;
      throw new KeryxError("unavailable", `Cannot run ${program}: ${messageOf(cause)}. Run \`keryx connect\`.`);
    }
    const birth = WINDOWS ? await birthOnWindows(pid) : birthOf(pid);
    replaceFile(this.#record, JSON.stringify({ pid, url, plugin, birth, folder: realpathSync(this.#folder) }));
  }

  /** Resolves once `answers` does. If the process ends first, the error quotes its output. */
  async waitUntil(answers: () => Promise<boolean>): Promise<void> {
    for (const deadline = performance.now() + START_MS; performance.now() < deadline; await setTimeout(POLL_MS)) {
      if (await answers()) return;
      if (this.find()) continue;
      const said = excerptOf(readTextIfPresent(this.log) ?? "");
      throw new KeryxError("unavailable", `Hermes's ${this.name} did not start.\n${said}`);
    }
    throw new KeryxError(
      "unavailable",
      `Hermes's ${this.name} is not answering. See ${this.log}; \`keryx stop\` ends it.`,
    );
  }

  /** Resolves, once it has ended, to whether it was running. */
  async stop(): Promise<boolean> {
    const wasRunning = this.find() !== undefined;
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      const running = this.find();
      if (!running) break;
      await end(running, signal);
      const deadline = performance.now() + GRACE_MS;
      while (this.find() && performance.now() < deadline) await setTimeout(POLL_MS / 4);
    }
    rmSync(this.#record, { force: true });
    return wasRunning;
  }
}

/** Ends the gateway and dashboard that Keryx started for a data folder, and no others. Resolves to their names. */
export async function stopOwnProcesses(dataFolder: string): Promise<string[]> {
  const names = ["gateway", "dashboard"] as const;
  const stopped = await Promise.all(names.map((name) => new OwnProcess(dataFolder, name).stop()));
  return names.filter((_, index) => stopped[index]);
}
