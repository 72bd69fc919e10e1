import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { KeryxError } from "../../../base/errors.ts";
import { procStat } from "../../../base/processes.ts";
import { findHermes } from "../install.ts";
import type { HermesProfile } from "./profiles.ts";
import { recordPath } from "./record.ts";

const RESTART_TIMEOUT_MS = 120_000;

/** The profile's gateway, if it is running. */
export function findGateway({ hermesHome }: HermesProfile): { pid: number; startedAt: number } | undefined {
  const path = join(hermesHome, "gateway.pid");
  try {
    const { pid, start_time: startTime } = JSON.parse(readFileSync(path, "utf8"));
    process.kill(pid, 0);
    // Hermes notes the start to tell its gateway from a later process with the same id.
    if (process.platform === "linux" && startTime !== Number(procStat(pid).startTime)) return undefined;
    return { pid, startedAt: statSync(path).mtimeMs };
  } catch {
    // There is no such file, or its process has ended.
    return undefined;
  }
}

/** Whether a gateway runs that began before setup last changed anything: it loads plugins only at its start. */
export function isGatewayStale(profile: HermesProfile): boolean {
  const changedAt = statSync(recordPath(profile.hermesHome), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return (findGateway(profile)?.startedAt ?? changedAt) < changedAt;
}

export const restartCommand = ({ name }: HermesProfile): string => `\`hermes -p ${name} gateway restart\``;

/** Has Hermes restart the profile's gateway, and waits for the new one. */
export async function restartGateway(profile: HermesProfile, hermes = findHermes(profile.hermesHome)): Promise<void> {
  // Asked to restart a gateway that it cannot find, Hermes ends those of other profiles too.
  const former = findGateway(profile);
  if (!former) return;
  const failure = (reason: string): KeryxError =>
    new KeryxError("unavailable", `The gateway was not restarted: ${reason}. Run ${restartCommand(profile)}.`);
  if (!hermes) throw failure("the `hermes` command was not found");
  // With no service manager, this process itself becomes the gateway, so it must outlive this one.
  const { execa } = await import("execa");
  const child = execa(hermes, ["-p", profile.name, "gateway", "restart"], {
    cwd: homedir(),
    detached: true,
    cleanup: false,
    reject: false,
    windowsHide: true,
    stdio: "ignore",
  });
  if (child.pid === undefined) throw failure(`${hermes} cannot be started`);
  child.unref();
  for (const deadline = performance.now() + RESTART_TIMEOUT_MS; performance.now() < deadline; await setTimeout(100)) {
    if ((findGateway(profile) ?? former).pid !== former.pid) return;
    if (child.exitCode || child.signalCode) throw failure("Hermes reported an error");
  }
  throw failure(`no new one came up in ${RESTART_TIMEOUT_MS / 1000} s`);
}
