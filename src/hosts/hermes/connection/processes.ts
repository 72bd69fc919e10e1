import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { KeryxError, messageOf } from "../../../base/errors.ts";
import { makePrivateFolder, PRIVATE_FILE, readTextIfPresent, replaceFile } from "../../../base/files.ts";
import { procStat } from "../../../base/processes.ts";
import { controlPaths } from "../../../control/paths.ts";
import { maskSecrets } from "../../../text/secrets.ts";

const START_MS = 100_000;
const GRACE_MS = 8000;
const POLL_MS = 100;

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
  const ask = (program: string, ...args: string[]): string | undefined =>
    execFileSync(program, args, { encoding: "utf8", stdio: "pipe", windowsHide: true }).trim() || undefined;
  try {
    if (process.platform === "win32")
      return ask("powershell", "-NoProfile", "-Command", `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`);
    if (process.platform !== "linux") return ask("env", "LC_ALL=C", "TZ=UTC", "ps", "-o", "lstart=", "-p", String(pid));
    const { state, startTime } = procStat(pid);
    return state === "Z" ? undefined : startTime;
  } catch {
    // Each way of asking fails when there is no such process.
    return undefined;
  }
}

/** A process that has died still takes signals until its parent collects it, so sending one proves nothing. */
export const isAlive = (pid: number): boolean => birthOf(pid) !== undefined;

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
  find(): { pid: number; url: string; plugin?: string } | undefined {
    try {
      const { pid, url, plugin, birth, folder } = JSON.parse(readFileSync(this.#record, "utf8"));
      // A record that came with a copy of the data folder names the original's process.
      const isOurs = folder === realpathSync(this.#folder) && Number.isInteger(pid) && birth && birthOf(pid) === birth;
      return isOurs ? { pid, url, plugin } : undefined;
    } catch {
      return undefined;
    }
  }

  async launch({ program, args, cwd, env, url, plugin }: Launch): Promise<void> {
    makePrivateFolder(this.#folder);
    const log = openSync(this.log, "w", PRIVATE_FILE);
    const child = spawn(program, args, { cwd, env, detached: true, windowsHide: true, stdio: ["ignore", log, log] });
    closeSync(log);
    child.unref();
    const { pid } = child;
    if (pid === undefined) {
      const [cause] = await once(child, "error");
      throw new KeryxError("unavailable", `Cannot run ${program}: ${messageOf(cause)}. Run \`keryx connect\`.`);
    }
    replaceFile(
      this.#record,
      JSON.stringify({ pid, url, plugin, birth: birthOf(pid), folder: realpathSync(this.#folder) }),
    );
  }

  /** Resolves once `answers` does. If the process ends first, the error quotes its last words. */
  async waitUntil(answers: () => Promise<boolean>): Promise<void> {
    for (const deadline = performance.now() + START_MS; performance.now() < deadline; await setTimeout(POLL_MS)) {
      if (await answers()) return;
      if (this.find()) continue;
      const lines = stripVTControlCharacters(readTextIfPresent(this.log) ?? "")
        .trim()
        .split("\n");
      throw new KeryxError(
        "unavailable",
        `Hermes's ${this.name} did not start.\n${maskSecrets(lines.slice(-8).join("\n"))}`,
      );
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
      const pid = this.find()?.pid;
      if (pid === undefined) break;
      try {
        // It leads a process group, which holds its helpers too.
        process.kill(process.platform === "win32" ? pid : -pid, signal);
      } catch {
        // It has just ended by itself.
      }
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
