// What the Hermes plugin adds to a turn. Run `npm run build`, then `npx tsx bench/plugin.ts`. Exits 1 on a missed target.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { hermesPrograms } from "../scripts/python-environment.ts";
import { homeAt, packageFile } from "../src/base/paths.ts";
import { ownCommand, stopServer } from "../src/client/lifecycle.ts";
import { installPlugin, PLUGIN_NAME } from "../src/hermes/plugin-files.ts";

const TURNS = 500;
const WARM_UP_TURNS = 50;
const OWN_TARGET_MS = 3;
const FROZEN_TARGET_MS = 1500;

interface Timings {
  wall: number[];
  own: number[];
  frozen: number;
  cold: number;
  recalled: boolean;
}

function percentile(values: number[], share: number): number {
  const sorted = values.slice(WARM_UP_TURNS).sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length * share)] ?? Number.NaN;
}

const hermesHome = mkdtempSync(join(tmpdir(), "keryx-bench-"));
const home = homeAt(join(hermesHome, "keryx"));
try {
  installPlugin(hermesHome, { command: ownCommand(), dataFolder: home.root });
  writeFileSync(join(hermesHome, "config.yaml"), `plugins: {enabled: [${PLUGIN_NAME}]}\n`);
  const { stdout } = await execa(
    join(await hermesPrograms(), "python"),
    [packageFile("bench/plugin.py"), String(TURNS)],
    {
      env: { HERMES_HOME: hermesHome },
    },
  );
  const { wall, own, frozen, cold, recalled }: Timings = JSON.parse(stdout);
  const spread = (values: number[]): string =>
    `p50 ${percentile(values, 0.5).toFixed(2)} ms, p95 ${percentile(values, 0.95).toFixed(2)} ms`;
  console.log(`The plugin's own processor time per turn: ${spread(own)} (target: ${OWN_TARGET_MS} ms)`);
  console.log(`Recall and capture, with the server's time: ${spread(wall)}`);
  console.log(`A turn with a frozen server: ${frozen.toFixed(0)} ms (target: ${FROZEN_TARGET_MS} ms)`);
  console.log(
    `Recall that has to start the server: ${cold.toFixed(0)} ms, and it ${recalled ? "found" : "missed"} the fact`,
  );
  if (percentile(own, 0.95) > OWN_TARGET_MS || frozen > FROZEN_TARGET_MS || !recalled) process.exitCode = 1;
} finally {
  await stopServer(home);
  rmSync(hermesHome, { recursive: true, force: true });
}
