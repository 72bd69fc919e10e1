// Times every feature through each interface that offers it, at a usual size and at ten times that.
//   npm run bench -- [PART...] [--keryx PATH]
// PATH is the `keryx` command of an installed package; without it, this checkout's build is timed.
// The table goes to standard output, and a missed target or a failed part makes the exit code 1.
// A row names its usual size, if it has one of its own. Otherwise that is 2,000 messages, 100,000 events, 1,000 tasks,
// or a plan of 20 nodes in a project of 200 files.
import { realpathSync } from "node:fs";
import { parseArgs } from "node:util";
import { packageFile } from "../../src/base/paths.ts";
import { events } from "./parts/events.ts";
import { hooks } from "./parts/hooks.ts";
import { capture, consolidation, forget, list, notes, recall, search } from "./parts/memory.ts";
import { outputs } from "./parts/outputs.ts";
import { plans } from "./parts/plans.ts";
import { startup } from "./parts/startup.ts";
import { tasks } from "./parts/tasks.ts";
import { transfer } from "./parts/transfer.ts";
import { type Part, Site } from "./site.ts";
import { isMissed, tableOf } from "./table.ts";

/** In the order in which they run: reads before the writes that would change their size. */
const PARTS: Record<string, Part> = {
  ...{ recall, search, list, capture, notes, forget, consolidation, transfer },
  ...{ outputs, plans, events, tasks, hooks, startup },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { keryx: { type: "string" } } });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part named "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const program = realpathSync(values.keryx ?? packageFile("dist/cli/main.js"));
const sites = [new Site(program, 1), new Site(program, 10)] as const;
const close = (): Promise<unknown> => Promise.all(sites.map((site) => site.close()));
process.once("SIGINT", () => void close().finally(() => process.exit(130)));
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`${Math.round(performance.now() / 1000)} s: ${name}`);
  // Part by part, so that a machine whose speed drifts treats both sizes alike.
  for (const site of sites) {
    // The other parts' figures are still worth having.
    await part(site).catch((error) => {
      console.error(`The part "${name}" failed at ${site.scale} times the usual size.`, error);
      process.exitCode = 1;
    });
  }
}
console.log(tableOf(sites[0].figures, sites[1].figures));
await close();
if (sites.some(({ figures }) => figures.some(isMissed))) process.exitCode = 1;
