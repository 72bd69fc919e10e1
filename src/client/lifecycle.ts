import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, existsSync, openSync, rmSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { KeryxError } from "../base/errors.ts";
import { makePrivateFolder, PRIVATE_FILE, readIfPresent } from "../base/files.ts";
import { tryLock } from "../base/lock.ts";
import { type Home, packageFile } from "../base/paths.ts";
import { readAddress } from "./address.ts";
import { Client } from "./client.ts";
import { findServer } from "./connect.ts";

const START_TIMEOUT_MS = 60_000;
const STOP_TIMEOUT_MS = 10_000;
const POLL_MS = 15;

/** The command that starts this Keryx, by absolute paths. */
export const ownCommand = (): string[] => [process.execPath, packageFile("dist/cli/main.js")];

/** Starts a server on demand. Any number of clients may do so at once: the lock picks one, and the rest exit. */
export async function startServer(home: Home, command = ownCommand()): Promise<Client> {
  makePrivateFolder(home.root);
  const logStart = statSync(home.log, { throwIfNoEntry: false })?.size ?? 0;
  const deadline = performance.now() + START_TIMEOUT_MS;
  let child = launch(home, command);
  while (performance.now() < deadline) {
    await setTimeout(POLL_MS);
    const found = await findServer(home);
    if (found) return found.client;
    if (child.exitCode || child.signalCode) {
      const lines = readIfPresent(home.log)?.subarray(logStart).toString().trim().split("\n") ?? [];
      throw new KeryxError("unavailable", `The server could not start.\n${lines.slice(-10).join("\n")}`);
    }
    // It lost the lock to a server that was on its way out.
    if (child.exitCode === 0 && !isLocked(home)) child = launch(home, command);
  }
  throw new KeryxError("unavailable", `The server did not start within ${START_TIMEOUT_MS / 1000} s. See ${home.log}.`);
}

function launch(home: Home, [program = "", ...rest]: string[]): ChildProcess {
  const log = openSync(home.log, "a", PRIVATE_FILE);
  const child = spawn(program, [...rest, "serve", "--on-demand"], {
    cwd: home.root,
    env: { ...process.env, KERYX_HOME: home.root },
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", log],
  });
  closeSync(log);
  child.unref();
  return child;
}

function isLocked(home: Home): boolean {
  if (!existsSync(home.lock)) return false;
  const lock = tryLock(home.lock);
  lock?.release();
  return lock === undefined;
}

/** Resolves, once the folder is free, to whether a server was running. One that does not stop when asked is killed. */
export async function stopServer(home: Home): Promise<boolean> {
  if (!isLocked(home)) return false;
  const deadline = performance.now() + STOP_TIMEOUT_MS;
  let pid: number | undefined;
  while (isLocked(home) && performance.now() < deadline) {
    // A server deletes the address as soon as it has the lock, so this one is its own, and the process id is safe to use.
    const address = readAddress(home);
    if (address && address.pid !== pid) {
      if (pid !== undefined) return true;
      pid = address.pid;
      const answered = await new Client(address).call("/v1/stop", {}, 2000).catch(() => undefined);
      if (!answered && readAddress(home)?.pid === pid) break;
    }
    await setTimeout(POLL_MS);
  }
  if (!isLocked(home)) return true;
  if (pid === undefined)
    throw new KeryxError("conflict", `A process holds ${home.lock} but has written no server.json.`);
  process.kill(pid, "SIGKILL");
  rmSync(home.address, { force: true });
  for (let tries = 0; tries < 200 && isLocked(home); tries++) await setTimeout(POLL_MS);
  return true;
}
