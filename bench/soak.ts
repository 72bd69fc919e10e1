// Sixteen clients and an editor work on one server. For the first half of the time it is killed, starved of disk, given
// a corrupt cache and a clock that jumps; for the second it is left alone, so that a leak would show. It fails if
// anything acknowledged is lost or doubled, anything forgotten comes back, or what the server holds goes on growing.
// Run it after a build, on Linux: tsx bench/soak.ts [--minutes 30] [--tmpfs]
// With --tmpfs, which needs root, the data lies on a small file system that is really filled.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { homeAt } from "../src/base/paths.ts";
import { byQuarter, type Gauges, MAY_GROW, readGauges } from "./soak/gauges.ts";
import { soak } from "./soak/run.ts";
import type { Target } from "./soak/target.ts";

/** How much more the last quarter of the calm may hold than the second. */
const MAX_GROWTH = 1.1;
const READINGS = 120;

const { values } = parseArgs({
  options: {
    minutes: { type: "string", default: "30" },
    "pause-ms": { type: "string", default: "800" },
    tmpfs: { type: "boolean" },
  },
});
const halfMs = Number(values.minutes) * 30_000;
const readings: Gauges[] = [];

async function calm(target: Target): Promise<void> {
  while (readings.length < READINGS && target.violations.length === 0) {
    await setTimeout(halfMs / READINGS);
    readings.push(readGauges(target));
  }
}

const folder = mkdtempSync(join(tmpdir(), "keryx-soak-"));
const volume = values.tmpfs ? folder : undefined;
if (volume) execFileSync("mount", ["-t", "tmpfs", "-o", "size=128m", "tmpfs", volume]);
try {
  const { violations, counts, log } = await soak(homeAt(join(folder, "keryx")), {
    ...{ size: 8, racesEdits: true, pauseMs: Number(values["pause-ms"]), callsBetweenFaults: 200 },
    ...{ stormMs: halfMs, calm, volume },
  });
  const quarters = byQuarter(readings);
  const growing = Object.entries(quarters).flatMap(([name, [, second = 0, , last = 0]]) =>
    !MAY_GROW.includes(name) && last > second * MAX_GROWTH ? `Still growing: ${name}` : [],
  );
  console.table(counts);
  console.table(quarters);
  if (violations.length > 0) {
    cpSync(folder, `${folder}-failed`, { recursive: true, preserveTimestamps: true });
    writeFileSync(join(`${folder}-failed`, "log"), log);
    console.error(`The data and the log are kept in ${folder}-failed.`);
  }
  for (const fault of [...violations, ...growing]) console.error(fault);
  process.exitCode = violations.length + growing.length > 0 ? 1 : 0;
} finally {
  if (volume) execFileSync("umount", [volume]);
  rmSync(folder, { recursive: true });
}
