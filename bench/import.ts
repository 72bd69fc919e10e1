// `keryx import` of a made-up ChatGPT export, twice: time and peak memory of the command and of the server.
// Needs a build, and Linux. The server matches by words only, since vectors follow in the background.
//   tsx bench/import.ts [--mb 1000] [--tool-words 15000]
// Each turn is a question of 30 words, a tool's result, and a reply of 250 words.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { homeAt, packageFile } from "../src/base/paths.ts";
import { readAddress } from "../src/client/address.ts";
import { makeFolder, removeFolder } from "../test/support/scratch.ts";
import { usageOf } from "./measure.ts";

const { values } = parseArgs({
  options: { mb: { type: "string", default: "1000" }, "tool-words": { type: "string", default: "15000" } },
});
const TURNS = 10;

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const vocabulary = Array.from({ length: 20_000 }, () =>
  random()
    .toString(36)
    .slice(2, 5 + random() * 6),
);
const words = (count: number): string =>
  Array.from(
    { length: count },
    (_, n) => vocabulary[Math.floor(random() ** 4 * 20_000)] + (n % 15 === 14 ? ".\n" : " "),
  ).join("");
const toolResult = words(Number(values["tool-words"]));

function conversation(number: number): object {
  const said = Array.from({ length: TURNS }, () => [
    ["user", words(30)],
    ["tool", toolResult],
    ["assistant", words(250)],
  ]).flat();
  const nodes = said.map(([role, text], n) => {
    const message = {
      author: { role },
      create_time: 1.7e9 + number * 3600 + n,
      content: { content_type: "text", parts: [text] },
    };
    return [`n${n}`, { parent: `n${n - 1}`, message }];
  });
  return { conversation_id: `c${number}`, current_node: `n${said.length - 1}`, mapping: Object.fromEntries(nodes) };
}

/** CPU seconds so far, and the peak of resident memory. Undefined once the process has ended. */
function usedBy(pid: number | undefined): { cpu_s: number; peak_mb: number } | undefined {
  try {
    const usage = pid === undefined ? undefined : usageOf(pid);
    return usage?.peakKb ? { cpu_s: usage.cpuMs / 1000, peak_mb: Math.round(usage.peakKb / 1024) } : undefined;
  } catch {
    return undefined;
  }
}

const home = homeAt(makeFolder());
const path = join(home.root, "conversations.json");
for (let [number, bytes] = [0, 0]; bytes < Number(values.mb) * 1e6; number++) {
  const json = (number === 0 ? "[" : ",") + JSON.stringify(conversation(number));
  appendFileSync(path, json);
  bytes += json.length;
}
appendFileSync(path, "]");
writeFileSync(home.config, "[embedding]\nenabled = false\n", { mode: 0o600 });

const keryx = (...args: string[]): ReturnType<typeof spawn> =>
  spawn(process.execPath, [packageFile("dist/cli/main.js"), ...args], {
    env: { ...process.env, KERYX_HOME: home.root },
    stdio: "inherit",
  });
const server = keryx("serve");
try {
  while (!readAddress(home) && server.exitCode === null) await setTimeout(50);
  for (const round of ["first", "again"]) {
    const [began, command] = [performance.now(), keryx("import", path)];
    let used = usedBy(command.pid);
    for (; command.exitCode === null && !command.signalCode; await setTimeout(50)) used = usedBy(command.pid) ?? used;
    const seconds = Math.round((performance.now() - began) / 100) / 10;
    console.log(JSON.stringify({ round, seconds, command: used, server_so_far: usedBy(server.pid) }));
  }
} finally {
  if (server.kill()) await once(server, "exit");
  removeFolder(home.root);
}
