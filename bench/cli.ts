// How long the command takes from start to exit, against a Node that does nothing. Run it after a build.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { packageFile } from "../src/base/paths.ts";

const ROUNDS = 41;
const main = packageFile("dist/cli/main.js");
const folder = mkdtempSync(join(tmpdir(), "keryx-bench-"));
// Reading extra certificates would slow every start alike, and so flatter the ratios.
const env = { ...process.env, HERMES_HOME: folder, KERYX_HOME: folder, NODE_EXTRA_CA_CERTS: undefined };
const node = (...args: string[]): string => execFileSync(process.execPath, args, { env, encoding: "utf8" });

const cases = [
  { name: "node -e 0", args: ["-e", "0"], target: 1 },
  { name: "keryx --help", args: [main, "--help"], target: 2 },
  { name: "keryx search", args: [main, "search", "when does the backup run"], target: 3 },
].map((item) => ({ ...item, times: [] as number[] }));

try {
  for (let hour = 0; hour < 10; hour++) node(main, "add", `The backup of disk ${hour} runs at ${hour}:30.`);
  while (JSON.parse(node(main, "status", "--json")).embedder === "loading") await setTimeout(200);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { args, times } of cases) {
      const start = performance.now();
      node(...args);
      times.push(performance.now() - start);
    }
  }
} finally {
  node(main, "stop");
  rmSync(folder, { recursive: true });
}

const medians = cases.map(({ times }) => times.sort((one, other) => one - other)[ROUNDS >> 1] ?? 0);
console.table(
  cases.map(({ name, target }, index) => {
    const [base = 0, median = 0] = [medians[0], medians[index]];
    return { command: name, "median ms": Math.round(median), ratio: Number((median / base).toFixed(2)), target };
  }),
);
