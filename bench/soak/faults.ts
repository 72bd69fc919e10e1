import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errnoOf } from "../../src/base/errors.ts";
import { readIfPresent } from "../../src/base/files.ts";
import { below, pick } from "./chance.ts";
import { filesIn } from "./files.ts";
import { eventually, type Target } from "./target.ts";
import type { World } from "./user.ts";

const HOUR_MS = 3_600_000;
const REFUSALS = 40;

const DAMAGE: ((bytes: Buffer) => Buffer)[] = [
  (bytes) => bytes.subarray(0, below(bytes.length)),
  (bytes) => bytes.fill(0, below(bytes.length)),
  (bytes) => randomBytes(bytes.length),
  (bytes) => Buffer.concat([bytes, randomBytes(9)]),
  (bytes) => bytes.fill(below(256), bytes.length >> 1, Math.min(bytes.length, (bytes.length >> 1) + 1)),
];

async function restart(target: Target, meanwhile = (): void => {}): Promise<void> {
  await target.stop("SIGKILL");
  meanwhile();
  await target.start();
}

function damageCache({ home }: Target): void {
  for (const path of filesIn(home.cache)) {
    const bytes = readIfPresent(path);
    if (bytes && below(2) === 0) writeFileSync(path, pick(DAMAGE)(bytes));
  }
}

/** Takes the space away until the server has turned down a number of calls. */
async function starve(target: Target, take: () => void, giveBack: () => void): Promise<void> {
  const enough = target.refused + REFUSALS;
  try {
    take();
    await eventually(
      () => "No call was turned down for want of space",
      () => target.refused >= enough || target.violations.length > 0,
    );
  } finally {
    giveBack();
  }
}

/** Each fault, by name. `volume` is a small file system of the soak's own, which it may fill. */
export function faultsOf({ target, alone }: World, volume?: string): Record<string, () => Promise<void> | void> {
  const limitFiles = (bytes: number | "unlimited"): void =>
    void execFileSync("prlimit", [`--pid=${target.pid}`, `--fsize=${bytes}:`]);
  const faults = {
    kill: () => restart(target),
    "clock ahead": () => target.shiftClock(pick([1, 30, 240]) * HOUR_MS),
    "files cannot grow": () =>
      alone(() =>
        starve(
          target,
          () => limitFiles(below(1500)),
          () => limitFiles("unlimited"),
        ),
      ),
    "corrupt cache": () => alone(() => restart(target, () => damageCache(target))),
    "clock behind": () => target.shiftClock(-pick([1, 30, 9600]) * HOUR_MS),
  };
  if (volume === undefined) return faults;

  const ballast = join(volume, "ballast");
  const fill = (): void => {
    const { bavail, bsize } = statfsSync(volume);
    try {
      writeFileSync(ballast, Buffer.alloc((bavail + 64) * bsize));
    } catch (error) {
      if (errnoOf(error) !== "ENOSPC") throw error;
    }
  };
  return { ...faults, "full disk": () => alone(() => starve(target, fill, () => rmSync(ballast))) };
}
